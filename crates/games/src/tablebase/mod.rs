//! Games with too many positions for a hash table, solved over a computed index.
//!
//! A game opts in with [`Indexed`], and [`solve`] then takes about a byte a position.
//!
//! ```
//! use loopwise_games::catalog::Quixo;
//! use loopwise_games::tablebase::{self, self_test};
//! use loopwise_games::{Game, Selection, Solved, Value};
//!
//! let quixo = Quixo::new(3).expect("a side of 3 to 5");
//! self_test(&quixo, 1000)?;
//! let solution = tablebase::solve(quixo)?;
//! assert_eq!(solution.value(&solution.game().start()), Some(Value::Win(7)));
//! assert_eq!(solution.count(Selection::all())?.wins(), 12_748);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "tables")]
mod checkpoint;
mod indexed;
mod legend;
mod links;
mod outbox;
mod reach;
#[cfg(feature = "tables")]
mod saving;
mod search;
mod selector;
mod self_test;
mod shard;
mod solver;
mod worker;

use std::fmt;

#[cfg(feature = "tables")]
pub use checkpoint::checkpoint_path;
pub use indexed::Indexed;
use indexed::{list_images, settled};
use search::POSITION_COST;
use selector::Selector;
pub use self_test::{Flaw, self_test};
pub use solver::{Solver, Stage, solve};

use crate::solution::verify;
use crate::support::memory::Budget;
use crate::support::parallel;
use crate::{
    Error, Fault, Move, Moves, Named, Notation, Outcome, Selection, Solved, Summary, Value, game,
};

/// The indexes that a thread takes at a time.
const PIECE: u64 = 1 << 13;

/// An [`Indexed`] game with the value of every position. See [`Solved`].
///
/// Its [`positions`](Solved::positions) are those of the index, in its order,
/// each followed by its images. Any settled position has a value too.
pub struct Tablebase<G> {
    game: G,
    size: u64,
    /// The value for each code.
    legend: Vec<Value>,
    cells: Cells,
    budget: Budget,
}

enum Cells {
    Solved(shard::Shards),
    #[cfg(feature = "tables")]
    Saved(crate::table::Column),
}

impl<G: Indexed> Tablebase<G> {
    /// The game that was solved.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The value of the open position with this index.
    #[inline]
    fn stored(&self, index: u64) -> Value {
        let code = match &self.cells {
            Cells::Solved(shards) => shards.code(index),
            #[cfg(feature = "tables")]
            Cells::Saved(column) => column.under(self.legend.len() as u64, index),
        };
        self.legend[code as usize]
    }

    fn positions_in(&self, indexes: std::ops::Range<u64>) -> impl Iterator<Item = G::Position> {
        let (mut positions, mut images) =
            (indexes.filter_map(|index| self.game.position(index)), Vec::new());
        std::iter::from_fn(move || {
            if images.is_empty() {
                list_images(&self.game, positions.next()?, &mut images);
                images.reverse();
            }
            images.pop()
        })
    }
}

impl<G: Indexed> Solved for Tablebase<G> {
    type Position = G::Position;

    fn start(&self) -> Option<G::Position> {
        Some(self.game.start()).filter(|start| self.value(start).is_some())
    }

    fn positions(&self) -> impl Iterator<Item = G::Position> {
        self.positions_in(0..self.size)
    }

    #[inline]
    fn value(&self, position: &G::Position) -> Option<Value> {
        settled(&self.game, position).or_else(|| {
            Some(self.stored(self.game.index(position).filter(|&index| index < self.size)?))
        })
    }

    #[inline]
    fn rules(&self, position: &G::Position, moves: &mut Moves<G::Position>) -> Option<Outcome> {
        game::rules(&self.game, position, moves)
    }

    fn canonical(&self, position: G::Position) -> G::Position {
        let index = self.game.index(&position).filter(|&index| index < self.size);
        let stored = index.and_then(|index| self.game.position(index));
        stored.unwrap_or_else(|| self.game.canonical(position))
    }

    fn select(
        &self,
        selection: Selection<G::Position>,
    ) -> Result<impl Iterator<Item = G::Position>, Error> {
        let (selector, mut scratch) = (Selector::new(self, selection)?, Default::default());
        Ok(selector.settled_start().map(|(start, _)| start).into_iter().chain(
            (0..self.size).flat_map(move |index| {
                let mut positions = Vec::new();
                selector.visit(index, &mut scratch, |position, _| positions.push(position.clone()));
                positions
            }),
        ))
    }

    fn count(&self, selection: Selection<G::Position>) -> Result<Summary, Error> {
        let selector = Selector::new(self, selection)?;
        let count = |(summary, scratch): &mut (Summary, _), indexes: std::ops::Range<u64>| {
            indexes.for_each(|index| selector.visit(index, scratch, |_, value| summary.add(value)));
        };
        let shares = parallel::over_ranges(self.size * POSITION_COST, self.size, PIECE, count);
        let start = Summary::from_iter(selector.settled_start().map(|(_, value)| value));
        Ok(shares.fold(start, |total, (share, _)| total.merged(&share)))
    }

    fn verify(&self) -> Result<usize, Fault<G::Position>> {
        let check = |(count, faults): &mut (usize, Option<_>), indexes: std::ops::Range<u64>| {
            let (start, rules) =
                (indexes.start, |position: &_, moves: &mut _| self.rules(position, moves));
            match verify::check(self.positions_in(indexes), rules, |position| self.value(position))
            {
                Ok(more) => *count += more,
                Err(fault) => *faults = earliest([faults.take(), Some((start, fault))]),
            }
        };
        let shares = parallel::over_ranges(self.size * POSITION_COST, self.size, PIECE, check);
        let (counts, faults): (Vec<_>, Vec<_>) = shares.unzip();
        earliest(faults).map_or(Ok(counts.iter().sum()), |(_, fault)| Err(fault))
    }
}

/// The fault that one thread alone would name. Each comes after the start of its piece.
fn earliest<P>(
    faults: impl IntoIterator<Item = Option<(u64, Fault<P>)>>,
) -> Option<(u64, Fault<P>)> {
    faults.into_iter().flatten().min_by_key(|(start, fault)| (fault.level(), *start))
}

impl<G: Indexed + Notation> Named for Tablebase<G> {
    fn name(&self, position: &G::Position) -> String {
        self.game.name(position)
    }

    fn find(&self, name: &str) -> Result<G::Position, Error> {
        let position = self.game.parse(name).map_err(|remedy| Error::unknown(name, remedy))?;
        match self.value(&position) {
            Some(_) => Ok(position),
            None => Err(Error::unknown(name, "the index has no place for it")),
        }
    }

    fn move_name(
        &self,
        from: &G::Position,
        choice: &Move<G::Position>,
        swapped: bool,
    ) -> Option<String> {
        self.game.move_name(from, &choice.to, choice.index, swapped)
    }

    fn picture(&self, position: &G::Position, swapped: bool) -> Option<String> {
        self.game.picture(position, swapped)
    }
}

impl<G: Indexed> fmt::Debug for Tablebase<G> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Tablebase");
        fields.field("game", &self.game.title()).field("size", &self.size).finish_non_exhaustive()
    }
}
