//! A table's list of numbers, for readers that can't return an error.
//!
//! [`Solved`](crate::Solved) has no errors, and any value put in place of one that
//! can't be read would be a wrong answer. So a failed read unwinds to [`attempt`].

use std::ops::Range;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;

use super::Error;
use super::blocks::Blocks;
use super::format::{BLOCK, from_planes, numbers_in};

struct Abandoned(Error);

#[cold]
pub(super) fn abandon(error: Error) -> ! {
    if cfg!(panic = "abort") {
        panic!("{error}");
    }
    // Unlike a panic, this prints nothing.
    panic::resume_unwind(Box::new(Abandoned(error)))
}

/// Gives what `work` does, or the error of the read that ended it.
pub(crate) fn attempt<T>(work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|cause| {
        match cause.downcast::<Abandoned>() {
            Ok(abandoned) => Err(abandoned.0),
            Err(other) => panic::resume_unwind(other),
        }
    })
}

/// A solution that is still in its table, from [`Table::graph`](super::Table::graph) or the like.
#[derive(Debug)]
pub struct Saved<S>(pub(crate) S);

impl<S> Saved<S> {
    /// Lends `work` the solution, which should stay on that thread or in rayon.
    ///
    /// # Errors
    ///
    /// If a block that is needed can't be read. `work` is unwound there and then, so it never sees a wrong value.
    pub fn read<T>(&self, work: impl FnOnce(&S) -> T) -> Result<T, Error> {
        attempt(|| Ok(work(&self.0)))
    }
}

/// It may be read only within [`attempt`].
pub(crate) struct Column {
    blocks: Arc<Blocks>,
    first: u64,
    length: u64,
}

impl Column {
    pub(super) fn new(blocks: &Arc<Blocks>, number: usize) -> Self {
        Self {
            blocks: blocks.clone(),
            first: blocks.firsts[number],
            length: blocks.header.lengths[number],
        }
    }

    pub(crate) fn len(&self) -> u64 {
        self.length
    }

    #[inline]
    pub(crate) fn get(&self, index: u64) -> u32 {
        if index >= self.length {
            abandon(Error::Malformed);
        }
        let (block, place) = (index / BLOCK as u64, index as usize % BLOCK);
        let count = numbers_in(block, self.length);
        let planes =
            self.blocks.get(self.first + block, count).unwrap_or_else(|error| abandon(error));
        from_planes(planes, count, place)
    }

    /// A number that must be under `limit`.
    #[inline]
    pub(crate) fn under(&self, limit: u64, index: u64) -> u32 {
        let number = self.get(index);
        if u64::from(number) < limit { number } else { abandon(Error::Malformed) }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = u32> {
        (0..self.length).map(|index| self.get(index))
    }

    /// The numbers of some whole blocks, which aren't kept.
    pub(crate) fn read_once(&self, range: Range<u64>) -> Result<Vec<u32>, Error> {
        let mut numbers = Vec::new();
        for block in range.step_by(BLOCK).map(|start| start / BLOCK as u64) {
            let count = numbers_in(block, self.length);
            let planes = self.blocks.get_once(self.first + block, count)?;
            numbers.extend((0..count).map(|place| from_planes(&planes, count, place)));
        }
        Ok(numbers)
    }

    /// In a column of where each of some lists ends in `items`, the range of one list.
    ///
    /// It is checked here, since memory is reserved by its length.
    pub(super) fn span(&self, list: u64, items: &Self) -> Range<u64> {
        let end = |list| u64::from(self.under(items.length + 1, list));
        list.checked_sub(1).map_or(0, end)..end(list)
    }

    /// Some numbers that are the bytes of UTF-8.
    pub(super) fn text(&self, range: Range<u64>) -> String {
        let bytes = range.map(|index| self.under(0x100, index) as u8).collect();
        String::from_utf8(bytes).unwrap_or_else(|_| abandon(Error::Malformed))
    }

    /// A value in a game of so many positions, which bounds its distance.
    #[inline]
    pub(crate) fn value(&self, positions: u64, index: u64) -> crate::Value {
        super::format::decode(self.under(positions.saturating_add(1).saturating_mul(2), index))
    }
}
