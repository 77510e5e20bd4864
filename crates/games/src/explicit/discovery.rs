//! Finds every position that play can reach, and numbers them in the order that they are found.
//!
//! This breadth-first search is the first stage for any game that is given by its rules, whether
//! in Rust or in Python. It serves the other loopwise crates, and may change.

pub use super::index::Hasher;
use super::index::Index;

/// Moves are looked up in batches of about this many, so that their cache misses overlap.
const BATCH: usize = 256;
/// A position with more moves than this has them looked up as they come, in case they never end.
const MOST_PENDING: usize = 16 * BATCH;

/// Where the positions and moves that are found are kept.
pub trait Store {
    type Position;
    type Error;

    /// Whether this is the position with that number. Their hashes are equal.
    fn is_at(&self, number: u32, position: &Self::Position) -> Result<bool, Self::Error>;

    /// Keeps a new position, which takes the next number.
    fn add_position(&mut self, position: Self::Position) -> Result<(), Self::Error>;

    /// Keeps a move. Moves come in the order that the rules gave them.
    fn add_move(&mut self, from: u32, to: u32, again: bool);

    /// Adds to an error of the above that it came from a move of this position.
    fn blame(&self, _from: u32, error: Self::Error) -> Self::Error {
        error
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    /// The positions that have a number.
    pub found: usize,
    /// Those whose moves have been listed.
    pub explored: usize,
    /// The fewest plies from a root to the last of those.
    pub depth: u32,
}

pub struct Discovery<S: Store> {
    pub store: S,
    index: Index,
    progress: Progress,
    pending: Vec<PendingMove<S::Position>>,
}

/// A move whose target is yet to be looked up.
struct PendingMove<P> {
    from: u32,
    to: P,
    hash: u32,
    again: bool,
}

impl<S: Store> Discovery<S> {
    pub fn new(store: S) -> Self {
        Self { store, index: Index::default(), progress: Progress::default(), pending: Vec::new() }
    }

    /// The position's number. If it is new, it is kept and will be explored.
    ///
    /// The high bits of `hash` must be well mixed, as those of a [`Hasher`] are.
    #[inline]
    pub fn number(&mut self, hash: u32, position: S::Position) -> Result<u32, S::Error> {
        match self.index.try_find(hash, |number| self.store.is_at(number, &position))? {
            Ok(number) => Ok(number),
            Err(vacancy) => {
                let number = self.progress.found as u32;
                self.store.add_position(position)?;
                self.index.insert(vacancy, hash, number);
                self.progress.found += 1;
                Ok(number)
            }
        }
    }

    /// Explores every position that has a number, and all that they lead to.
    ///
    /// `explore` is called once for each, in order, and calls [`add_move`](Self::add_move) for each
    /// of its moves. `check` is called every few hundred moves, and may end the search.
    #[inline]
    pub fn run(
        &mut self,
        mut explore: impl FnMut(&mut Self, u32) -> Result<(), S::Error>,
        mut check: impl FnMut(&Self) -> Result<(), S::Error>,
    ) -> Result<(), S::Error> {
        let mut depth_end = self.progress.found;
        while self.progress.explored < self.progress.found {
            if self.progress.explored == depth_end {
                self.progress.depth += 1;
                depth_end = self.progress.found;
            }
            let batch_end = depth_end.min(self.progress.explored + BATCH);
            while self.progress.explored < batch_end && self.pending.len() < BATCH {
                explore(self, self.progress.explored as u32)?;
                self.progress.explored += 1;
            }
            self.look_up_pending()?;
            check(self)?;
        }
        Ok(())
    }

    /// Adds a move from the position that is being explored.
    #[inline]
    pub fn add_move(&mut self, hash: u32, to: S::Position, again: bool) -> Result<(), S::Error> {
        let from = self.progress.explored as u32;
        self.pending.push(PendingMove { from, to, hash, again });
        if self.pending.len() < MOST_PENDING { Ok(()) } else { self.look_up_pending() }
    }

    fn look_up_pending(&mut self) -> Result<(), S::Error> {
        let mut pending = std::mem::take(&mut self.pending);
        self.index.fetch(pending.iter().map(|pending| pending.hash));
        for PendingMove { from, to, hash, again } in pending.drain(..) {
            let to = self.number(hash, to).map_err(|error| self.store.blame(from, error))?;
            self.store.add_move(from, to, again);
        }
        self.pending = pending;
        Ok(())
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    pub(super) fn index_bytes(&self) -> usize {
        self.index.bytes()
    }

    pub fn finish(self) -> (S, Numbering) {
        (self.store, Numbering(self.index))
    }
}

/// The numbers that a search gave, by the positions' hashes.
#[derive(Clone, Debug)]
pub struct Numbering(Index);

impl Numbering {
    /// A position's number, if it has one. `is_at` says whether it is the one with some number.
    #[inline]
    pub fn find<E>(
        &self,
        hash: u32,
        is_at: impl Fn(u32) -> Result<bool, E>,
    ) -> Result<Option<u32>, E> {
        Ok(self.0.try_find(hash, is_at)?.ok())
    }
}
