//! One handle on any game's solution, in memory or in a table.

mod data;
mod grundy;
mod making;
mod probes;
mod studying;

use std::fmt;
use std::sync::Arc;

pub use data::{Choice, Entry, Filter, PictureFormat};
pub(super) use data::{Finding, LineEnd, Scope};
pub(super) use grundy::{GrundyProbes, Tally};
use loopwise_games::Value;
use loopwise_text::Message;
use probes::Probes;
pub(super) use probes::{CheckClaims, Line, WriteRows};
pub(super) use studying::FoundPuzzles;

use super::Error;
use super::error::{MOST_LISTED_RING_MOVES, MOST_RING_MOVES};
use super::words::shown;

/// A solved game of any kind, from [`Game::solve`](super::Game::solve).
///
/// A position goes by its name. Any method may fail, since a table is read as it is needed.
/// Clones share the solution, and threads may too.
#[derive(Clone)]
pub struct Solution {
    pub(super) probes: Arc<dyn Probes>,
    pub(super) scope: Scope,
    /// That of the game's tables. If the game is from a rules file, this has the rules.
    pub(super) title: Arc<str>,
    /// The start that was asked for, if it is not the game's own.
    other_start: Option<String>,
    /// For a ring, how many moves it has. They are never listed, so they may be very many.
    ring_moves: Option<u64>,
    /// Reads and checks all of a solution that is saved.
    loader: Option<making::Loader>,
    /// Counts each slice by itself, if the game has slices.
    pub(super) slice_counter: Option<making::SliceCounter>,
    /// Checks a sample, if the solution is kept in slices.
    pub(super) sampler: Option<making::Sampler>,
    #[cfg(feature = "files")]
    saver: Option<making::Saver>,
}

impl Solution {
    /// The name of the position where play starts, if there is one.
    pub fn start(&self) -> Result<Option<String>, Error> {
        match &self.other_start {
            Some(start) => Ok(Some(start.clone())),
            None => self.probes.start(),
        }
    }

    /// Whether the game is a ring, whose positions are named `CELL/PLAYER`.
    pub fn is_ring(&self) -> bool {
        self.ring_moves.is_some()
    }

    /// Every position's name, in a fixed order.
    pub fn names(&self) -> impl Iterator<Item = Result<String, Error>> {
        self.probes.names()
    }

    /// Shows `each` every position's value, in that order.
    pub fn each_value(&self, mut each: impl FnMut(Value)) -> Result<(), Error> {
        self.probes.each_value(&mut each)
    }

    /// A position's value.
    pub fn entry(&self, position: &str) -> Result<Entry, Error> {
        self.probes.entry(position)
    }

    /// Its board as lines of text, if the game has one.
    pub fn board(&self, position: &str) -> Result<Option<String>, Error> {
        self.probes.board(position, false)
    }

    /// Its moves, best first, and otherwise in the rules' order.
    pub fn moves(&self, position: &str) -> Result<Vec<Choice>, Error> {
        Ok(self.probes.ranking(position, false, usize::MAX)?.best)
    }

    /// The first of those, unless the game is over.
    pub fn best_move(&self, position: &str) -> Result<Option<Choice>, Error> {
        self.probes.best_move(position)
    }

    /// Best moves to the end of the game or, in a draw, until a position comes up again.
    /// Each is named as it is among the [`moves`](Self::moves) of the position that it leaves.
    pub fn best_line(&self, position: &str) -> Result<Vec<Choice>, Error> {
        let mut moves = Vec::new();
        let line = Line { from: position, most_named: usize::MAX, keeps_sides: false };
        self.probes.best_line(line, &mut |choice| moves.push(choice))?;
        Ok(moves)
    }

    /// Up to `most` moves of that line, all named on the first mover's board.
    pub(super) fn line_on_one_board(
        &self,
        position: &str,
        most: usize,
    ) -> Result<Vec<Choice>, Error> {
        let mut moves = Vec::new();
        let line = Line { from: position, most_named: most, keeps_sides: true };
        self.probes.best_line(line, &mut |choice| moves.push(choice))?;
        Ok(moves)
    }

    /// Draws up to `most` positions round one. With none, it draws the start and then the rest.
    pub fn draw(
        &self,
        position: Option<&str>,
        most: usize,
        format: PictureFormat,
    ) -> Result<String, Error> {
        self.probes.draw(position.or(self.other_start.as_deref()), most, format)
    }

    /// If the solution is in a table or a folder, reads and checks all of it. A table is then
    /// kept in memory, which makes it quicker to go through every position.
    pub fn load(&self) -> Result<(), Error> {
        self.loader.as_ref().map_or(Ok(()), |load| load().map_err(Error::Table))
    }

    /// Saves it as a table, in place of any earlier table or empty file.
    #[cfg(feature = "files")]
    pub fn save(&self, path: &std::path::Path) -> Result<(), Error> {
        let save = self.saver()?;
        super::destination::check(path)?;
        Ok(save(path.into())?)
    }

    /// The bytes of such a table.
    #[cfg(feature = "files")]
    pub fn table_bytes(&self) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        self.saver()?(loopwise_games::table::Destination::Memory(&mut bytes))?;
        Ok(bytes)
    }

    #[cfg(feature = "files")]
    fn saver(&self) -> Result<&making::Saver, Error> {
        self.saver.as_ref().filter(|_| self.loader.is_none()).ok_or(Error::AlreadySaved)
    }

    /// The position that was named, or else the start.
    pub(super) fn named_or_start(&self, position: Option<&str>) -> Result<Entry, Error> {
        if let Some(position) = position {
            return self.entry(position);
        }
        if let Some(start) = self.start()? {
            return self.entry(&start);
        }
        for name in self.names() {
            let name = name?;
            if !self.probes.is_over(&name)? {
                return Err(Error::NoStart { example: Some(shown(&name)) });
            }
        }
        Err(Error::NoStart { example: None })
    }

    /// Refuses a task that goes through every move, if that would take too long.
    pub(super) fn check_moves_for(&self, task: impl Into<Message>) -> Result<(), Error> {
        self.check_moves(task.into(), MOST_RING_MOVES)
    }

    /// The same for a task that keeps every move in memory.
    pub(super) fn check_moves_to_list(&self, task: &str) -> Result<(), Error> {
        self.check_moves(task.into(), MOST_LISTED_RING_MOVES)
    }

    fn check_moves(&self, task: Message, limit: u64) -> Result<(), Error> {
        match self.ring_moves {
            Some(moves) if moves > limit => Err(Error::TooManyMoves { task, moves, limit }),
            _ => Ok(()),
        }
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Solution").field("scope", &self.scope).finish_non_exhaustive()
    }
}
