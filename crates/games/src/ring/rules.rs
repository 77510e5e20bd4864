//! A ring's rules and names as any other game's. No move is ever stored.

use super::cell_set::add;
use super::{Player, Ring};
use crate::{Error, Moves, Outcome};

type Position = (usize, Player);

impl Ring {
    pub(crate) fn positions(&self) -> impl Iterator<Item = Position> {
        (0..self.cells()).flat_map(|cell| Player::BOTH.map(|mover| (cell, mover)))
    }

    pub(super) fn after(&self, (cell, mover): Position, step: usize) -> Position {
        (add(cell as u32, step as u32, self.cells) as usize, mover.opponent())
    }

    pub(crate) fn targets(&self, from: Position) -> impl Iterator<Item = Position> {
        self.steps(from.1).map(move |step| self.after(from, step))
    }

    pub(crate) fn rules(&self, position: Position, moves: &mut Moves<Position>) -> Option<Outcome> {
        if position.0 == 0 {
            return Some(Outcome::Lose);
        }
        self.targets(position).for_each(|to| moves.push(to));
        None
    }

    pub(crate) fn name((cell, mover): Position) -> String {
        format!("{cell}/{mover}")
    }

    pub(crate) fn find(&self, name: &str) -> Result<Position, Error> {
        let cells = self.cells();
        let parse = |(cell, mover): (&str, &str)| {
            let mover = Player::BOTH[["1", "2"].iter().position(|&number| number == mover)?];
            Some((cell.parse().ok().filter(|&cell| cell < cells)?, mover))
        };
        let remedy = || {
            format!("write CELL/PLAYER, with a cell from 0 to {} and the player 1 or 2", cells - 1)
        };
        name.split_once('/').and_then(parse).ok_or_else(|| Error::unknown(name, remedy()))
    }

    pub(crate) fn move_name(&self, from: Position, to: Position) -> String {
        format!("+{}", (to.0 + self.cells() - from.0) % self.cells())
    }
}
