//! A ring's table: its size, each player's steps, and a value for each cell and mover.

use std::path::Path;

use super::format::{FACTS, encode};
use super::{Column, Error, Kind, Saved, Table, attempt, writer};
use crate::ring::{Player, Ring, Solution};
use crate::{Move, Moves, Named, Outcome, Solved, Value};

const STEPS: [usize; 2] = [2, 3];
const VALUES: usize = 4;

/// Saves a ring and its solution.
///
/// # Errors
///
/// If the file can't be written.
pub fn save_ring(solution: &Solution, path: impl AsRef<Path>) -> Result<(), Error> {
    let (ring, cells) = (solution.ring(), solution.ring().cells());
    writer::save(path.as_ref(), (Kind::Ring, "ring", &[cells as u32]), |writer| {
        for player in Player::BOTH {
            writer.numbers(&Vec::from_iter(ring.steps(player).map(|step| step as u32)))?;
        }
        writer.column(2 * cells as u64, &|indexes, block| {
            let positions =
                indexes.map(|index| (index as usize / 2, Player::BOTH[index as usize % 2]));
            block.extend(positions.filter_map(|position| solution.value(&position)).map(encode));
        })
    })
}

/// A ring's [`Solution`] as a table has it. See [`Solved`] and [`Named`].
pub struct SavedRing {
    ring: Ring,
    values: Column,
}

impl Table {
    /// What [`save_ring`] saved.
    ///
    /// # Errors
    ///
    /// If it is of another kind, or a part that is needed is damaged.
    pub fn ring(&self) -> Result<Saved<SavedRing>, Error> {
        self.expect(Kind::Ring, None)?;
        attempt(|| {
            let (cells, values) = (self.column(FACTS).get(0) as usize, self.column(VALUES));
            let steps = STEPS.map(|column| self.column(column));
            let [one, two] =
                steps.each_ref().map(|steps| steps.iter().take(cells).map(|step| step as usize));
            let ring = Ring::new(cells, one, two).ok().filter(|_| values.len() == 2 * cells as u64);
            Ok(Saved(SavedRing { ring: ring.ok_or(Error::Malformed)?, values }))
        })
    }
}

impl SavedRing {
    /// The ring that was solved.
    pub fn ring(&self) -> &Ring {
        &self.ring
    }
}

impl Solved for SavedRing {
    type Position = (usize, Player);

    fn start(&self) -> Option<Self::Position> {
        None
    }

    fn positions(&self) -> impl Iterator<Item = Self::Position> {
        self.ring.positions()
    }

    #[inline]
    fn value(&self, &(cell, mover): &Self::Position) -> Option<Value> {
        let value = || self.values.value(self.values.len(), 2 * cell as u64 + mover as u64);
        (cell < self.ring.cells()).then(value)
    }

    fn rules(
        &self,
        &position: &Self::Position,
        moves: &mut Moves<Self::Position>,
    ) -> Option<Outcome> {
        self.ring.rules(position, moves)
    }

    fn is_over(&self, &(cell, _): &Self::Position) -> bool {
        cell == 0
    }

    /// Steps may be millions, so it stops at the first that will do.
    fn best_move(&self, position: &Self::Position) -> Option<Move<Self::Position>> {
        let value = self.value(position).filter(|_| !self.is_over(position))?;
        let is_best = |to: &_| self.value(to).map(|value| value.before(false)) == Some(value);
        let (index, to) = self.ring.targets(*position).enumerate().find(|(_, to)| is_best(to))?;
        Some(Move { to, again: false, value, index })
    }
}

impl Named for SavedRing {
    fn name(&self, position: &Self::Position) -> String {
        Ring::name(*position)
    }

    fn find(&self, name: &str) -> Result<Self::Position, crate::Error> {
        self.ring.find(name)
    }

    fn move_name(
        &self,
        from: &Self::Position,
        choice: &Move<Self::Position>,
        _: bool,
    ) -> Option<String> {
        Some(self.ring.move_name(*from, choice.to))
    }
}
