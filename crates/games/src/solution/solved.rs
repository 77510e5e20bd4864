//! What a solution in memory answers.

use std::hash::Hash;

use super::fallible::infallibly;
use super::{moves, selection, verify};
use crate::{Error, Fault, Move, Moves, Outcome, Selection, Summary, Value};

/// A game with a value for each of its positions, whichever solver found them.
///
/// The methods that take a position may panic if it has no [`value`](Self::value).
pub trait Solved {
    /// What identifies a position.
    type Position: Clone + Eq + Hash;

    /// Where play starts, if the game says.
    fn start(&self) -> Option<Self::Position>;

    /// Every position that was solved, in a fixed order.
    fn positions(&self) -> impl Iterator<Item = Self::Position>;

    /// `None` if the position is not among those solved, nor symmetric to one.
    fn value(&self, position: &Self::Position) -> Option<Value>;

    /// Adds the moves that the rules allow. If there are none, returns how the game has ended.
    fn rules(
        &self,
        position: &Self::Position,
        moves: &mut Moves<Self::Position>,
    ) -> Option<Outcome>;

    /// The one position that stands for this and all that are symmetric to it.
    fn canonical(&self, position: Self::Position) -> Self::Position {
        position
    }

    /// The values of the [`positions`](Self::positions), in their order.
    fn values(&self) -> impl Iterator<Item = Value> {
        self.positions().filter_map(|position| self.value(&position))
    }

    /// Whether the game has ended there.
    fn is_over(&self, position: &Self::Position) -> bool {
        self.rules(position, &mut Moves::default()).is_some()
    }

    /// Every move, best first, and otherwise in the rules' order.
    fn ranked_moves(&self, position: &Self::Position) -> Vec<Move<Self::Position>> {
        infallibly(moves::ranked(self, position))
    }

    /// The first of the [`ranked_moves`](Self::ranked_moves), unless the game is over.
    fn best_move(&self, position: &Self::Position) -> Option<Move<Self::Position>> {
        infallibly(moves::best(self, position))
    }

    /// A best move. In a draw, it is the first that leaves the opponent the most ways to lose.
    fn trickiest_move(&self, position: &Self::Position) -> Option<Move<Self::Position>> {
        infallibly(moves::trickiest(self, position))
    }

    /// Best moves to the end of the game or, in a draw, until a position comes up a second time.
    fn best_line(&self, position: &Self::Position) -> impl Iterator<Item = Move<Self::Position>> {
        moves::best_line(self, position).map(infallibly)
    }

    /// Some of the positions, in a fixed order.
    ///
    /// # Errors
    ///
    /// If a tablebase has too little memory to mark what is reachable.
    fn select(
        &self,
        selection: Selection<Self::Position>,
    ) -> Result<impl Iterator<Item = Self::Position>, Error> {
        Ok(infallibly(selection::select(self, selection)).map(infallibly))
    }

    /// How many of the [selected](Self::select) positions have each value.
    fn count(&self, selection: Selection<Self::Position>) -> Result<Summary, Error> {
        Ok(self.select(selection)?.filter_map(|position| self.value(&position)).collect())
    }

    /// Checks the solver's values against the rules, and counts the positions.
    fn verify(&self) -> Result<usize, Fault<Self::Position>> {
        self.verify_claims(|position| self.value(position))
    }

    /// Checks anyone's values against the rules, by forward moves alone, and
    /// counts the positions. A position that it names is certainly wrong.
    fn verify_claims(
        &self,
        claim: impl Fn(&Self::Position) -> Option<Value>,
    ) -> Result<usize, Fault<Self::Position>> {
        infallibly(verify::check_all(self, |position| Ok(claim(position))))
    }

    /// Where a position comes in [`positions`](Self::positions). A solution with no symmetry may
    /// give this for all of them, which saves numbering them again in a hash table.
    #[doc(hidden)]
    fn listed_place(&self, _position: &Self::Position) -> Option<u32> {
        None
    }
}

/// A solved game whose positions have names.
pub trait Named: Solved {
    /// A text that [`find`](Self::find) turns back into the position. It may be a user's text.
    fn name(&self, position: &Self::Position) -> String;

    /// The solved position with this name.
    fn find(&self, name: &str) -> Result<Self::Position, Error>;

    /// The move's own name, if it has one, to go with the same [`picture`](Self::picture)
    /// of `from`. It may be a user's text.
    fn move_name(
        &self,
        from: &Self::Position,
        choice: &Move<Self::Position>,
        swapped: bool,
    ) -> Option<String>;

    /// The board, as in [`Notation::picture`](crate::Notation::picture).
    fn picture(&self, position: &Self::Position, swapped: bool) -> Option<String> {
        let _ = (position, swapped);
        None
    }
}
