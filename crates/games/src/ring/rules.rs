//! A ring's moves and names, which a solution in memory and a saved table share.
//!
//! Moves are worked out from the steps when they are asked for, and are never stored.

use super::cell_set::add_mod;
use super::{Player, Ring};
use crate::{Error, Moves, Outcome};

/// A cell, and the player to move.
type Position = (usize, Player);

impl Ring {
    /// Every position, cell by cell from the hole.
    pub(crate) fn positions(&self) -> impl Iterator<Item = Position> {
        (0..self.cells()).flat_map(|cell| Player::BOTH.map(|mover| (cell, mover)))
    }

    /// The position that a step leads to.
    pub(crate) fn after(&self, (cell, mover): Position, step: usize) -> Position {
        let target = add_mod(cell as u32, step as u32, self.cells);
        (target as usize, mover.opponent())
    }

    /// The positions that the mover's steps lead to, smallest step first.
    pub(crate) fn targets(&self, from: Position) -> impl Iterator<Item = Position> {
        let (_, mover) = from;
        self.steps(mover).map(move |step| self.after(from, step))
    }

    /// Adds the moves from a position, or gives its outcome if the token is on the hole.
    pub(crate) fn rules(&self, position: Position, moves: &mut Moves<Position>) -> Option<Outcome> {
        let (cell, _) = position;
        if cell == 0 {
            return Some(Outcome::Lose);
        }
        for target in self.targets(position) {
            moves.push(target);
        }
        None
    }

    /// A position's name, such as `3/1`.
    pub(crate) fn name((cell, mover): Position) -> String {
        format!("{cell}/{mover}")
    }

    /// The position with this [name](Self::name).
    pub(crate) fn find(&self, name: &str) -> Result<Position, Error> {
        self.parse(name).ok_or_else(|| {
            let last = self.cells() - 1;
            let remedy =
                format!("write CELL/PLAYER, with a cell from 0 to {last} and the player 1 or 2");
            Error::unknown(name, remedy)
        })
    }

    fn parse(&self, name: &str) -> Option<Position> {
        let (cell, mover) = name.split_once('/')?;
        let cell: usize = cell.parse().ok()?;
        let mover = match mover {
            "1" => Player::One,
            "2" => Player::Two,
            _ => return None,
        };
        (cell < self.cells()).then_some((cell, mover))
    }

    /// A move's name, which is its step, such as `+2`.
    pub(crate) fn move_name(&self, (from, _): Position, (to, _): Position) -> String {
        let step = (to + self.cells() - from) % self.cells();
        format!("+{step}")
    }
}
