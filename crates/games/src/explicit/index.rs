//! A hash table from keys that are kept elsewhere to their numbers.
//!
//! Unlike a general one, it can be asked to fetch a slot ahead of time, which
//! lets a batch of lookups wait for memory together.

/// Not zero, since a page of zeros is faulted in twice: to be read, and then to be written.
const EMPTY: u64 = u64::MAX;

/// A slot is a key's hash over its number.
#[derive(Clone, Debug)]
pub(crate) struct Index {
    slots: Vec<u64>,
    keys: usize,
}

impl Default for Index {
    fn default() -> Self {
        Self { slots: vec![EMPTY; 16], keys: 0 }
    }
}

impl Index {
    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.slots[..])
    }

    /// Slots are in order of hash, so that growing reads and writes in order.
    #[inline]
    fn home(&self, hash: u32) -> usize {
        ((u64::from(hash) * self.slots.len() as u64) >> 32) as usize
    }

    #[inline]
    pub(crate) fn fetch(&self, hashes: impl Iterator<Item = u32>) {
        std::hint::black_box(hashes.fold(0, |all, hash| all ^ self.slots[self.home(hash)]));
    }

    /// The key's number, or else the slot where it belongs.
    #[inline]
    pub(crate) fn find(&self, hash: u32, is_key: impl Fn(u32) -> bool) -> Result<u32, usize> {
        let mut place = self.home(hash);
        loop {
            match self.slots[place] {
                EMPTY => return Err(place),
                slot if (slot >> 32) as u32 == hash && is_key(slot as u32) => {
                    return Ok(slot as u32);
                }
                _ => place = (place + 1) & (self.slots.len() - 1),
            }
        }
    }

    /// Fills the slot that [`find`](Self::find) has just given.
    #[inline]
    pub(crate) fn insert(&mut self, place: usize, hash: u32, number: u32) {
        self.slots[place] = u64::from(hash) << 32 | u64::from(number);
        self.keys += 1;
        if 2 * self.keys > self.slots.len() {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        let doubled = vec![EMPTY; 2 * self.slots.len()];
        for slot in
            std::mem::replace(&mut self.slots, doubled).into_iter().filter(|&slot| slot != EMPTY)
        {
            if let Err(place) = self.find((slot >> 32) as u32, |_| false) {
                self.slots[place] = slot;
            }
        }
    }
}

/// The seed changes from run to run, but no key's number depends on it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hasher(foldhash::quality::RandomState);

impl Hasher {
    #[inline]
    pub(crate) fn hash(&self, key: impl std::hash::Hash) -> u32 {
        (std::hash::BuildHasher::hash_one(&self.0, key) >> 32) as u32
    }
}
