//! The traits that let a ring's solution be queried, played and checked like any other.

use super::steps::Choice;
use super::{Player, Ring, Solution};
use crate::{Error, Move, Moves, Named, Outcome, Solved, Value};

/// A position is a cell and the player to move. The hole's two are included.
impl Solved for Solution {
    type Position = (usize, Player);

    fn start(&self) -> Option<Self::Position> {
        None
    }

    fn positions(&self) -> impl Iterator<Item = Self::Position> {
        self.ring().positions()
    }

    #[inline]
    fn value(&self, &(cell, mover): &Self::Position) -> Option<Value> {
        match self.outcome(cell, mover)? {
            Outcome::Win => self.distance(cell, mover).map(Value::Win),
            Outcome::Lose => self.distance(cell, mover).map(Value::Lose),
            Outcome::Draw => Some(Value::Draw),
        }
    }

    fn rules(
        &self,
        &position: &Self::Position,
        moves: &mut Moves<Self::Position>,
    ) -> Option<Outcome> {
        self.ring().rules(position, moves)
    }

    fn is_over(&self, &(cell, _): &Self::Position) -> bool {
        cell == 0
    }

    fn best_move(&self, &(cell, mover): &Self::Position) -> Option<Move<Self::Position>> {
        let Choice { index, step } = self.best_choice(cell, mover)?;
        Some(Move {
            to: self.ring().after((cell, mover), step),
            again: false,
            value: self.value(&(cell, mover))?,
            index,
        })
    }
}

/// A position's name is like `3/1`, and a move's like `+2`.
impl Named for Solution {
    fn name(&self, position: &Self::Position) -> String {
        Ring::name(*position)
    }

    fn find(&self, name: &str) -> Result<Self::Position, Error> {
        self.ring().find(name)
    }

    fn move_name(
        &self,
        from: &Self::Position,
        choice: &Move<Self::Position>,
        _swapped: bool,
    ) -> Option<String> {
        Some(self.ring().move_name(*from, choice.to))
    }
}
