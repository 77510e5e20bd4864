//! A list of items for each position, gathered in any order.
//!
//! Items go to a bucket by their position's high bits, and each bucket is then
//! sorted in cache. That takes six bytes an item, where pairs and a sorted copy take twelve.

use crate::support::parallel;

/// The positions in a bucket. A position's offset in its bucket fits in 16 bits.
const BUCKET: usize = 1 << 15;

/// A position's bucket, and its offset there.
#[inline]
fn locate(position: u32) -> (usize, usize) {
    (position as usize / BUCKET, position as usize % BUCKET)
}

/// Lists that are still being gathered.
pub(crate) struct Unsorted<T> {
    buckets: Vec<UnsortedBucket<T>>,
    items: usize,
}

/// Items in the order that they came, and beside each the offset of its position.
struct UnsortedBucket<T> {
    offsets: Vec<u16>,
    items: Vec<T>,
}

impl<T> Default for Unsorted<T> {
    fn default() -> Self {
        Self { buckets: Vec::new(), items: 0 }
    }
}

impl<T: Copy + Send> Unsorted<T> {
    /// Has just enough room for an item for each of `positions`.
    pub(crate) fn expecting(positions: impl Iterator<Item = u32>) -> Self {
        let mut sizes = Vec::new();
        positions.map(locate).for_each(|(bucket, _)| {
            sizes.resize(sizes.len().max(bucket + 1), 0);
            sizes[bucket] += 1;
        });
        Self { buckets: sizes.into_iter().map(UnsortedBucket::with_capacity).collect(), items: 0 }
    }

    /// The number of items so far, in all the lists.
    pub(crate) fn len(&self) -> usize {
        self.items
    }

    /// The number of items so far in the list of each of so many positions.
    pub(crate) fn lengths(&self, positions: usize) -> Vec<u32> {
        let mut lengths = vec![0; positions];
        for (bucket, lengths) in self.buckets.iter().zip(lengths.chunks_mut(BUCKET)) {
            for &offset in &bucket.offsets {
                lengths[usize::from(offset)] += 1;
            }
        }
        lengths
    }

    #[inline]
    pub(crate) fn push(&mut self, position: u32, item: T) {
        let (bucket, offset) = locate(position);
        if bucket >= self.buckets.len() {
            // Growing a list copies it, while room that is never touched costs no memory.
            let room = if bucket == 0 { 0 } else { 8 * BUCKET };
            self.buckets.resize_with(bucket + 1, || UnsortedBucket::with_capacity(room));
        }
        let bucket = &mut self.buckets[bucket];
        bucket.offsets.push(offset as u16);
        bucket.items.push(item);
        self.items += 1;
    }

    /// Each list keeps the order in which its items were pushed.
    pub(crate) fn sort(mut self, positions: usize) -> Lists<T> {
        self.buckets.resize_with(positions.div_ceil(BUCKET), || UnsortedBucket::with_capacity(0));
        let cost = 3 * self.items as u64;
        let sort = |spare: &mut Vec<T>, bucket: UnsortedBucket<T>| {
            bucket.sort(positions.min(BUCKET), spare)
        };
        Lists(parallel::map(cost, self.buckets, Vec::new, sort))
    }
}

impl<T: Copy> UnsortedBucket<T> {
    fn with_capacity(items: usize) -> Self {
        Self { offsets: Vec::with_capacity(items), items: Vec::with_capacity(items) }
    }

    /// A counting sort, which borrows `spare` for its copy.
    fn sort(self, positions: usize, spare: &mut Vec<T>) -> Bucket<T> {
        let Self { offsets, mut items } = self;
        if items.is_empty() {
            return Bucket { starts: Vec::new(), items: Vec::new() };
        }
        // The counts begin two places on. Summing them leaves each list's start one place on,
        // and placing its items then moves that to its end, which is the next list's start.
        let mut starts = vec![0_u32; positions + 2];
        for &offset in &offsets {
            starts[usize::from(offset) + 2] += 1;
        }
        for place in 2..starts.len() {
            starts[place] += starts[place - 1];
        }
        spare.clone_from(&items);
        for (&offset, &item) in offsets.iter().zip(&*spare) {
            let next = &mut starts[usize::from(offset) + 1];
            items[*next as usize] = item;
            *next += 1;
        }
        items.shrink_to_fit();
        Bucket { starts, items }
    }
}

/// Lists that can be read.
#[derive(Clone, Debug)]
pub(crate) struct Lists<T>(Vec<Bucket<T>>);

#[derive(Clone, Debug)]
struct Bucket<T> {
    /// Where each position's list starts in `items`. It is empty if there are no items.
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy> Lists<T> {
    #[inline]
    pub(crate) fn of(&self, position: u32) -> &[T] {
        let (bucket, offset) = locate(position);
        let Bucket { starts, items } = &self.0[bucket];
        match starts.get(offset..offset + 2) {
            Some(&[start, end]) => &items[start as usize..end as usize],
            _ => &[],
        }
    }

    pub(crate) fn items(&self) -> impl Iterator<Item = T> {
        self.0.iter().flat_map(|bucket| &bucket.items).copied()
    }
}
