//! A hash table from keys that are kept elsewhere to their numbers.
//!
//! Unlike a general one, it can be asked to fetch a slot ahead of time, which
//! lets a batch of lookups wait for memory together.

use std::convert::Infallible;
use std::hash::{BuildHasher, Hash};

/// A key's hash and its number, in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Slot(u64);

impl Slot {
    /// It isn't zero, since a page of zeros is faulted in twice: to be read, and then to be written.
    const EMPTY: Self = Self(u64::MAX);

    #[inline]
    fn new(hash: u32, number: u32) -> Self {
        Self(u64::from(hash) << 32 | u64::from(number))
    }

    #[inline]
    fn hash(self) -> u32 {
        (self.0 >> 32) as u32
    }

    #[inline]
    fn number(self) -> u32 {
        self.0 as u32
    }
}

/// It uses linear probing, and is never more than half full.
#[derive(Clone, Debug)]
pub(crate) struct Index {
    slots: Vec<Slot>,
    keys: usize,
}

impl Default for Index {
    fn default() -> Self {
        Self { slots: vec![Slot::EMPTY; 16], keys: 0 }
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

    /// Brings the slots for these hashes into the cache.
    #[inline]
    pub(crate) fn fetch(&self, hashes: impl Iterator<Item = u32>) {
        std::hint::black_box(hashes.fold(0, |all, hash| all ^ self.slots[self.home(hash)].0));
    }

    /// The key's number, or else the vacant place where it belongs.
    #[inline]
    pub(crate) fn find(&self, hash: u32, is_key: impl Fn(u32) -> bool) -> Result<u32, usize> {
        let Ok(found) = self.try_find::<Infallible>(hash, |number| Ok(is_key(number)));
        found
    }

    /// As [`find`](Self::find), for keys whose comparison may fail.
    #[inline]
    pub(crate) fn try_find<E>(
        &self,
        hash: u32,
        is_key: impl Fn(u32) -> Result<bool, E>,
    ) -> Result<Result<u32, usize>, E> {
        let mut place = self.home(hash);
        loop {
            let slot = self.slots[place];
            if slot == Slot::EMPTY {
                return Ok(Err(place));
            }
            if slot.hash() == hash && is_key(slot.number())? {
                return Ok(Ok(slot.number()));
            }
            place = (place + 1) & (self.slots.len() - 1);
        }
    }

    /// Fills the vacant place that [`find`](Self::find) has just given.
    #[inline]
    pub(crate) fn insert(&mut self, place: usize, hash: u32, number: u32) {
        self.slots[place] = Slot::new(hash, number);
        self.keys += 1;
        if 2 * self.keys > self.slots.len() {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        let doubled = vec![Slot::EMPTY; 2 * self.slots.len()];
        for slot in std::mem::replace(&mut self.slots, doubled) {
            if slot != Slot::EMPTY
                && let Err(place) = self.find(slot.hash(), |_| false)
            {
                self.slots[place] = slot;
            }
        }
    }
}

/// The seed changes from run to run, but no key's number depends on it.
#[derive(Clone, Debug, Default)]
pub struct Hasher(foldhash::quality::RandomState);

impl Hasher {
    /// All its bits are well mixed.
    #[inline]
    pub fn hash(&self, key: impl Hash) -> u32 {
        (self.0.hash_one(key) >> 32) as u32
    }
}
