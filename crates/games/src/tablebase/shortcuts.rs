//! Quicker ways to the same answers, for a game whose index was derived from its rules.

use crate::{Moves, Outcome};

/// What the solver asks of a game in place of its [`ending`](crate::Game::ending) and its
/// [`moves`](crate::Game::moves). Those are then left for the checker, and may be slow.
///
/// Such a game has an index for every position, and its table keeps the values of the endings too.
/// So the solver never tests where a move leads for an ending. Every move passes the turn.
///
/// This is shaped by the needs of `loopwise-rules`, and may change.
pub trait Shortcuts<P>: Sync {
    /// Adds the moves in any order, or else gives the outcome of a game that is over. Those that lead
    /// to one position are one move, though it may be added several times.
    fn list_moves(&self, position: &P, moves: &mut Moves<P>) -> Option<Outcome>;

    /// The same, but it may count the moves that stay in the group, and list only the rest. It also
    /// takes the known position of an index that has none, so that each index is unpacked only once.
    fn glance(&self, position: &P, moves: &mut Moves<P>) -> Glance;

    /// How many different images a position has, counting itself.
    fn count_images(&self, position: &P) -> u64;

    /// The least symmetry that makes a position from the one that its index gives.
    fn symmetry_of(&self, position: &P) -> usize;
}

/// What [`Shortcuts::glance`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glance {
    /// The index has no position after all.
    Absent,
    /// The game is over.
    Over(Outcome),
    /// The moves that stay in the group lead to so many different indexes. The others are listed.
    Counted(u32),
    /// All the moves are listed.
    Listed,
}
