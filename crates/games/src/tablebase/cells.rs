//! A code for each index, packed into words that all the threads share.
//!
//! A cell is one, two or four bytes wide. Keeping cells in atomic words lets a thread compare
//! eight at once, and change one with a compare-and-swap. No access orders any other memory: the
//! end of a round is what makes one thread's writes certain for the rest.

#[cfg(any(test, feature = "tables"))]
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::support::memory::reserve;
use crate::support::prefetch::prefetch;

/// The cells in a *line*. Bytes make it one line of the processor's cache.
pub(crate) const LINE: u64 = 64;
/// About so many words fit in a processor's caches.
const CACHED_WORDS: usize = 2 << 20;

pub(crate) struct Cells {
    /// They hold whole lines, and the cells past the last index stay 0.
    words: Vec<AtomicU64>,
    size: u64,
    lanes: Lanes,
}

/// How a word is divided into cells.
#[derive(Clone, Copy)]
struct Lanes {
    /// The bytes in a cell.
    width: u64,
    /// The binary logarithm of the bits in a cell.
    bits_log: u32,
    /// The binary logarithm of the cells in a word.
    count_log: u32,
    /// The greatest code.
    mask: u64,
    /// The lowest bit of every cell.
    low_bits: u64,
    /// Multiplying by this gathers those bits at the top of the word.
    gather: u64,
}

impl Lanes {
    /// Bytes are the usual case, so the hottest code is also compiled with these as constants.
    const BYTES: Self = Self::new(1);

    const fn new(width: u64) -> Self {
        let bits = 8 * width as u32;
        let count = 64 / bits;
        let mut gather = 0;
        let mut lane = 0;
        while lane < count {
            gather |= 1 << (64 - count + lane - lane * bits);
            lane += 1;
        }
        let mask = u64::MAX >> (64 - bits);
        Self {
            width,
            bits_log: bits.ilog2(),
            count_log: count.ilog2(),
            mask,
            low_bits: u64::MAX / mask,
            gather,
        }
    }

    /// An index's word, and how far up in it the cell is.
    #[inline(always)]
    fn locate(self, index: u64) -> (usize, u32) {
        ((index >> self.count_log) as usize, (index << self.bits_log) as u32 % 64)
    }

    #[inline(always)]
    fn get(self, words: &[AtomicU64], index: u64) -> u32 {
        let (word, shift) = self.locate(index);
        ((words[word].load(Relaxed) >> shift) & self.mask) as u32
    }

    /// A bit for each cell of a word that is 0.
    #[inline(always)]
    fn zeros(self, word: u64) -> u64 {
        let top_bit = (1 << self.bits_log) - 1;
        let all_but_top = !(self.low_bits << top_bit);
        // Adding carries into a cell's top bit unless the bits under it are all 0.
        let nonzero = ((word & all_but_top) + all_but_top) | word;
        let zeros = (!nonzero >> top_bit) & self.low_bits;
        zeros.wrapping_mul(self.gather) >> (64 - (1 << self.count_log))
    }
}

impl Cells {
    /// Cells of so many bytes, which are all 0. `None` if the system refuses the room.
    pub(crate) fn new(size: u64, width: u64) -> Option<Self> {
        let length = usize::try_from(size.div_ceil(LINE) * (LINE / 8) * width).ok()?;
        let mut words = reserve(length)?;
        words.resize_with(length, AtomicU64::default);
        Some(Self { words, size, lanes: Lanes::new(width) })
    }

    /// The bytes in a cell that can hold so many different codes.
    #[cfg(feature = "tables")]
    pub(crate) fn width_for(codes: usize) -> u64 {
        match codes {
            ..=0x100 => 1,
            0x101..=0x1_0000 => 2,
            _ => 4,
        }
    }

    #[cfg(feature = "tables")]
    pub(crate) fn bytes(&self) -> u64 {
        self.size * self.width()
    }

    /// Sets the cells from the start of a line on, and clears the rest of the last word. No other
    /// thread may be changing those lines.
    #[cfg(feature = "tables")]
    pub(crate) fn fill(&self, first: u64, codes: &[u32]) {
        let Lanes { bits_log, count_log, .. } = self.lanes;
        let (first_word, _) = self.lanes.locate(first);
        for (word, codes) in self.words[first_word..].iter().zip(codes.chunks(1 << count_log)) {
            let packed = codes
                .iter()
                .rev()
                .fold(0, |word, &code| (word << (1 << bits_log)) | u64::from(code));
            word.store(packed, Relaxed);
        }
    }

    /// The number of indexes.
    pub(super) fn size(&self) -> u64 {
        self.size
    }

    /// The bytes in a cell.
    #[inline(always)]
    pub(super) fn width(&self) -> u64 {
        self.lanes.width
    }

    #[inline(always)]
    pub(crate) fn get(&self, index: u64) -> u32 {
        if self.width() == 1 {
            Lanes::BYTES.get(&self.words, index)
        } else {
            self.lanes.get(&self.words, index)
        }
    }

    /// Whether they are too many for the processor's caches.
    #[inline(always)]
    pub(super) fn outgrow_the_cache(&self) -> bool {
        self.words.len() > CACHED_WORDS
    }

    /// Starts to fetch a cell from memory, and doesn't wait for it.
    #[inline(always)]
    pub(super) fn prefetch(&self, index: u64) {
        prefetch(self.words.as_ptr().wrapping_add(self.lanes.locate(index).0));
    }

    /// Replaces `codes` with those of some indexes. The loop does little else, so that many of its
    /// cache misses overlap.
    #[inline(always)]
    pub(super) fn gather(&self, indexes: impl Iterator<Item = u64>, codes: &mut Vec<u32>) {
        let words = &self.words[..];
        codes.clear();
        match self.lanes {
            Lanes { width: 1, .. } => {
                codes.extend(indexes.map(|index| Lanes::BYTES.get(words, index)))
            }
            lanes => codes.extend(indexes.map(|index| lanes.get(words, index))),
        }
    }

    /// The codes of a range of indexes.
    #[cfg(any(test, feature = "tables"))]
    pub(crate) fn range(&self, indexes: Range<u64>) -> impl Iterator<Item = u32> {
        indexes.map(|index| self.get(index))
    }

    /// Sets a cell whose line no other thread is changing.
    #[inline(always)]
    pub(super) fn set_alone(&self, index: u64, code: u32) {
        let (word, shift) = self.lanes.locate(index);
        let word = &self.words[word];
        let others = word.load(Relaxed) & !(self.lanes.mask << shift);
        word.store(others | (u64::from(code) << shift), Relaxed);
    }

    /// Replaces a cell's code with what `change` makes of it, and returns the code that it had.
    #[inline(always)]
    pub(super) fn update(&self, index: u64, change: impl Fn(u32) -> u32) -> u32 {
        let (word, shift) = self.lanes.locate(index);
        let word = &self.words[word];
        let mut before = word.load(Relaxed);
        loop {
            let code = ((before >> shift) & self.lanes.mask) as u32;
            let after = before ^ (u64::from(code ^ change(code)) << shift);
            match word.compare_exchange_weak(before, after, Relaxed, Relaxed) {
                Ok(_) => return code,
                Err(changed) => before = changed,
            }
        }
    }

    /// A bit for each cell that holds `code`, in the line that begins at `line_start`.
    #[inline(always)]
    pub(super) fn find_in_line(&self, line_start: u64, code: u32) -> u64 {
        let find = |lanes: Lanes| {
            let (first, _) = lanes.locate(line_start);
            let words = &self.words[first..][..LINE as usize >> lanes.count_log];
            let pattern = u64::from(code) * lanes.low_bits;
            let mut found = 0;
            for word in words.iter().rev() {
                found =
                    (found << (1 << lanes.count_log)) | lanes.zeros(word.load(Relaxed) ^ pattern);
            }
            found
        };
        if self.width() == 1 { find(Lanes::BYTES) } else { find(self.lanes) }
    }

    /// Doubles the width in place, and passes each code through `renumber`. `None` if the system
    /// refuses the room.
    pub(super) fn widen(&mut self, renumber: impl Fn(u32) -> u32) -> Option<()> {
        let narrow = self.lanes;
        let wide = Lanes::new(2 * self.width());
        let length = self.words.len();
        self.words.try_reserve_exact(length).ok()?;
        self.words.resize_with(2 * length, AtomicU64::default);
        // Going backwards, no word is overwritten before both of its halves have been read.
        for number in (0..2 * length).rev() {
            let half = *self.words[number / 2].get_mut() >> (32 * (number % 2));
            let mut word = 0;
            for lane in 0..1 << wide.count_log {
                let code = (half >> (lane << narrow.bits_log)) & narrow.mask;
                word |= u64::from(renumber(code as u32)) << (lane << wide.bits_log);
            }
            *self.words[number].get_mut() = word;
        }
        self.lanes = wide;
        Some(())
    }
}

#[test]
fn packed_cells_act_as_a_plain_list_at_every_width() {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut cells = Cells::new(200, 1).unwrap();
    let mut list = vec![0; 256];
    for greatest in [0xFF, 0xFFFF, u32::MAX] {
        for _ in 0..2000 {
            let index = rng.usize(..200);
            let code = rng.choice([0, 1, greatest / 2, greatest / 2 + 1, greatest]).unwrap();
            match rng.bool() {
                true => cells.set_alone(index as u64, code),
                false => assert_eq!(cells.update(index as u64, |_| code), list[index]),
            }
            list[index] = code;
            let start = index / 64 * 64;
            let found = (0..64).map(|cell| u64::from(list[start + cell] == code) << cell);
            let expected: u64 = found.sum();
            assert_eq!(cells.find_in_line(start as u64, code), expected);
        }
        if greatest < u32::MAX {
            cells.widen(|code| code).unwrap();
        }
        assert!(cells.range(0..256).eq(list.iter().copied()));
    }
}
