//! A cache of the solver's answers, so that the cases of one shape are solved only once.
//!
//! It is a set-associative cache of a fixed size, which threads share without a lock. A shape and
//! its answer fit in one atomic word, so a race can lose an answer but never give a wrong one.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::shapes::Shape;

const BUCKET_BITS: u32 = 13;
const SLOTS_A_BUCKET: usize = 4;

pub(super) struct Memo {
    /// Each slot holds an [`Entry`].
    slots: Vec<AtomicU64>,
}

/// A shape's number, shifted up by one bit, with its answer in the lowest bit.
#[derive(Clone, Copy, PartialEq)]
struct Entry(u64);

impl Entry {
    /// No shape has the number zero.
    const EMPTY: Self = Self(0);

    fn new(shape: Shape, answer: bool) -> Self {
        Self((shape.number() << 1) | u64::from(answer))
    }

    fn is_for(self, shape: Shape) -> bool {
        self.0 >> 1 == shape.number()
    }

    fn answer(self) -> bool {
        self.0 & 1 == 1
    }
}

impl Memo {
    pub(super) fn new() -> Self {
        let slot_count = SLOTS_A_BUCKET << BUCKET_BITS;
        Self { slots: (0..slot_count).map(|_| AtomicU64::new(Entry::EMPTY.0)).collect() }
    }

    /// The answer for a shape. If that isn't remembered, it comes from `solve`.
    #[inline]
    pub(super) fn answer(&self, shape: Shape, solve: impl FnOnce() -> bool) -> bool {
        let bucket = self.bucket(shape);
        // A new answer goes in the first empty slot or, if the bucket is full, in the last slot.
        let mut slot_to_fill = &bucket[SLOTS_A_BUCKET - 1];
        for slot in bucket {
            let entry = Entry(slot.load(Relaxed));
            if entry == Entry::EMPTY {
                slot_to_fill = slot;
                break;
            }
            if entry.is_for(shape) {
                return entry.answer();
            }
        }
        let answer = solve();
        slot_to_fill.store(Entry::new(shape, answer).0, Relaxed);
        answer
    }

    /// Picks a bucket by Fibonacci hashing, after folding the number's high bits into its low ones.
    #[inline]
    fn bucket(&self, shape: Shape) -> &[AtomicU64; SLOTS_A_BUCKET] {
        /// This is 2^64 divided by the golden ratio.
        const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;

        let number = shape.number();
        let hash = (number ^ (number >> 29)).wrapping_mul(MULTIPLIER);
        let (buckets, _) = self.slots.as_chunks();
        &buckets[(hash >> (u64::BITS - BUCKET_BITS)) as usize]
    }
}
