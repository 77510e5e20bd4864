//! What every kind of solution answers.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use crate::solution::selection;
use crate::solution::verify::{self, Fault};
use crate::{Error, Moves, Outcome, Selection, Summary, Value};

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
        let mut moves = Vec::from_iter(valued_moves(self, position));
        moves.sort_by_key(|choice| Reverse(choice.value));
        moves
    }

    /// The first of the [`ranked_moves`](Self::ranked_moves), unless the game is over.
    fn best_move(&self, position: &Self::Position) -> Option<Move<Self::Position>> {
        let value = self.value(position)?;
        valued_moves(self, position).find(|choice| choice.value == value)
    }

    /// A best move. In a draw, it is the first that leaves the opponent the most ways to lose.
    fn trickiest_move(&self, position: &Self::Position) -> Option<Move<Self::Position>> {
        let loses = |reply: &Move<_>| reply.value.outcome() == Outcome::Lose;
        // Many moves may lead to one position.
        let mut counted = HashMap::new();
        let mut traps = |choice: &Move<Self::Position>| {
            let count = || valued_moves(self, &choice.to).filter(loses).count();
            if choice.again { 0 } else { *counted.entry(choice.to.clone()).or_insert_with(count) }
        };
        match self.value(position)? {
            Value::Draw => {
                let draws =
                    valued_moves(self, position).filter(|choice| choice.value == Value::Draw);
                draws.min_by_key(|choice| Reverse(traps(choice)))
            }
            _ => self.best_move(position),
        }
    }

    /// Best moves to the end of the game or, in a draw, until a position comes up a second time.
    fn best_line(&self, position: &Self::Position) -> impl Iterator<Item = Move<Self::Position>> {
        let (mut at, mut seen) = (position.clone(), HashSet::new());
        std::iter::from_fn(move || {
            let best = self.best_move(&at)?;
            let from = std::mem::replace(&mut at, best.to.clone());
            (best.value != Value::Draw || seen.insert(from)).then_some(best)
        })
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
        Ok(selection::select(self, selection))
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
        let positions =
            self.start().filter(|start| claim(start).is_none()).into_iter().chain(self.positions());
        verify::check(positions, |position, moves| self.rules(position, moves), &claim)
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

/// A move, and what it is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move<P> {
    /// Where it leads.
    pub to: P,
    /// Whether the same player then moves again.
    pub again: bool,
    /// For the player who makes it, with this move counted.
    pub value: Value,
    /// Its place in the rules' order, from 0.
    pub index: usize,
}

impl<P> Move<P> {
    /// For a [`Solved`] that finds its moves in a way of its own.
    pub fn new(to: P, again: bool, value: Value, index: usize) -> Self {
        Self { to, again, value, index }
    }
}

fn valued_moves<'a, S: Solved + ?Sized>(
    solved: &'a S,
    position: &S::Position,
) -> impl Iterator<Item = Move<S::Position>> + use<'a, S> {
    let mut moves = Moves::default();
    solved.rules(position, &mut moves);
    moves.0.into_iter().enumerate().map(|(index, (to, again))| {
        let value = solved.value(&to).expect("a solved position's moves lead to solved positions");
        Move { value: value.before(again), to, again, index }
    })
}
