//! A ring's table: its size, each player's steps, and a value for each cell and mover.

use super::format::FACTS;
use super::{Column, Error, Kind, Table};
use crate::ring::{Player, Ring};
use crate::solution::moves::value_of;
use crate::{Move, Moves, Outcome, TryNamed, TrySolved, Value};

// The columns that follow the title and the facts.
const STEPS_OF_ONE: usize = 2;
const STEPS_OF_TWO: usize = 3;
const VALUES: usize = 4;

/// A cell and the player to move.
type Position = (usize, Player);

/// Saves a ring and its solution.
///
/// # Errors
///
/// If the file can't be written.
#[cfg(feature = "tables")]
pub fn save_ring(
    solution: &crate::ring::Solution,
    path: impl AsRef<std::path::Path>,
) -> Result<(), Error> {
    save_ring_to(solution, path.as_ref().into())
}

/// The same, to a file or to memory.
#[cfg(feature = "tables")]
pub fn save_ring_to(
    solution: &crate::ring::Solution,
    destination: super::Destination<'_>,
) -> Result<(), Error> {
    use super::format::encode;
    use super::writer::{self, Head};

    let ring = solution.ring();
    let head = Head { kind: Kind::Ring, title: "ring", facts: &[ring.cells() as u32] };
    writer::save(destination, head, |writer| {
        for player in Player::BOTH {
            writer.numbers(&Vec::from_iter(ring.steps(player).map(|step| step as u32)))?;
        }
        writer.column(2 * ring.cells() as u64, &|indexes, block| {
            for index in indexes {
                let position = (index as usize / 2, Player::BOTH[index as usize % 2]);
                block.push(encode(value_of(solution, &position)?));
            }
            Ok(())
        })
    })
}

/// A ring's solution as a table has it. See [`TrySolved`] and [`TryNamed`].
pub struct RingTable {
    ring: Ring,
    values: Column,
}

impl Table {
    /// What [`save_ring`] saved.
    ///
    /// # Errors
    ///
    /// If it is of another kind, or a part that is needed is damaged.
    pub fn try_ring(&self) -> Result<RingTable, Error> {
        self.expect(Kind::Ring, None)?;
        let cells = u64::from(self.column(FACTS).get(0)?);
        let values = self.column(VALUES);

        // The steps may be millions, so they go straight into the ring, and any error waits.
        let failure = std::cell::OnceCell::new();
        let steps = |column| {
            let column = self.column(column);
            let numbers = (0..column.len().min(cells)).map(move |index| column.get(index));
            numbers
                .map_while(|step| step.map_err(|error| failure.set(error)).ok())
                .map(|step| step as usize)
        };
        let ring = Ring::new(cells as usize, steps(STEPS_OF_ONE), steps(STEPS_OF_TWO));
        match (failure.into_inner(), ring) {
            (Some(error), _) => Err(error),
            (None, Ok(ring)) if values.len() == 2 * cells => Ok(RingTable { ring, values }),
            _ => Err(Error::Malformed),
        }
    }
}

impl RingTable {
    /// The ring that was solved.
    pub fn ring(&self) -> &Ring {
        &self.ring
    }
}

impl TrySolved for RingTable {
    type Position = Position;

    fn try_start(&self) -> Result<Option<Position>, Error> {
        Ok(None)
    }

    fn try_positions(&self) -> impl Iterator<Item = Result<Position, Error>> {
        self.ring.positions().map(Ok)
    }

    #[inline]
    fn try_value(&self, &(cell, mover): &Position) -> Result<Option<Value>, Error> {
        if cell >= self.ring.cells() {
            return Ok(None);
        }
        let index = 2 * cell as u64 + mover as u64;
        self.values.value(self.values.len(), index).map(Some)
    }

    fn try_rules(
        &self,
        &position: &Position,
        moves: &mut Moves<Position>,
    ) -> Result<Option<Outcome>, Error> {
        Ok(self.ring.rules(position, moves))
    }

    fn try_is_over(&self, &(cell, _): &Position) -> Result<bool, Error> {
        Ok(cell == 0)
    }

    /// The steps may be millions, so this stops at the first best one without listing the rest.
    fn try_best_move(&self, position: &Position) -> Result<Option<Move<Position>>, Error> {
        let Some(value) = self.try_value(position)? else { return Ok(None) };
        if self.try_is_over(position)? {
            return Ok(None);
        }
        for (index, to) in self.ring.targets(*position).enumerate() {
            if value_of(self, &to)?.before(false) == value {
                return Ok(Some(Move { to, again: false, value, index }));
            }
        }
        Ok(None)
    }
}

impl TryNamed for RingTable {
    fn try_name(&self, position: &Position) -> Result<String, Error> {
        Ok(Ring::name(*position))
    }

    fn try_find(&self, name: &str) -> Result<Position, Error> {
        Ok(self.ring.find(name)?)
    }

    fn try_move_name(
        &self,
        from: &Position,
        choice: &Move<Position>,
        _swapped: bool,
    ) -> Result<Option<String>, Error> {
        Ok(Some(self.ring.move_name(*from, choice.to)))
    }
}
