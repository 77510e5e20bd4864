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

pub(crate) mod cells;
#[cfg(feature = "tables")]
mod checkpoint;
pub(crate) mod exits;
pub(crate) mod indexed;
mod legend;
mod links;
mod marks;
mod probes;
pub(crate) mod reach;
pub(crate) mod saving;
pub(crate) mod search;
mod selector;
pub(crate) mod self_test;
mod shortcuts;
mod solver;
pub(crate) mod state;
mod worker;

use std::fmt;

#[cfg(feature = "tables")]
pub use crate::table::checkpoints::checkpoint_path;
pub use indexed::Indexed;
pub use probes::TryTablebase;
#[cfg(feature = "tables")]
pub(crate) use probes::verify_in_pieces;
pub use self_test::{Flaw, self_test};
#[doc(hidden)]
pub use shortcuts::{Glance, Shortcuts};
pub use solver::{Solver, Stage, solve};

use crate::table::unwinding::{or_game_error, or_unwind};
use crate::{
    Error, Fault, Move, Moves, Named, Notation, Outcome, Selection, Solved, Summary, TryNamed,
    TrySolved, Value,
};

/// The indexes that a thread takes at a time.
pub(crate) const PIECE: u64 = 1 << 13;

/// An [`Indexed`] game with the value of every position. See [`Solved`].
///
/// Its [`positions`](Solved::positions) are those of the index, in its order,
/// each followed by its images. Any settled position has a value too.
pub struct Tablebase<G>(pub(crate) TryTablebase<G>);

impl<G: Indexed> Tablebase<G> {
    /// The game that was solved.
    pub fn game(&self) -> &G {
        self.0.game()
    }
}

impl<G> From<Tablebase<G>> for TryTablebase<G> {
    fn from(tablebase: Tablebase<G>) -> Self {
        tablebase.0
    }
}

// A probe can fail only for a tablebase that `Saved::read` has lent, which catches the unwinding.
impl<G: Indexed> Solved for Tablebase<G> {
    type Position = G::Position;

    fn start(&self) -> Option<G::Position> {
        or_unwind(self.0.try_start())
    }

    fn positions(&self) -> impl Iterator<Item = G::Position> {
        self.0.try_positions().map(or_unwind)
    }

    #[inline]
    fn value(&self, position: &G::Position) -> Option<Value> {
        or_unwind(self.0.try_value(position))
    }

    #[inline]
    fn rules(&self, position: &G::Position, moves: &mut Moves<G::Position>) -> Option<Outcome> {
        or_unwind(self.0.try_rules(position, moves))
    }

    fn canonical(&self, position: G::Position) -> G::Position {
        or_unwind(self.0.try_canonical(position))
    }

    fn select(
        &self,
        selection: Selection<G::Position>,
    ) -> Result<impl Iterator<Item = G::Position>, Error> {
        Ok(or_game_error(self.0.try_select(selection))?.map(or_unwind))
    }

    fn count(&self, selection: Selection<G::Position>) -> Result<Summary, Error> {
        or_game_error(self.0.try_count(selection))
    }

    fn verify(&self) -> Result<usize, Fault<G::Position>> {
        or_unwind(self.0.try_verify())
    }
}

impl<G: Indexed + Notation> Named for Tablebase<G> {
    fn name(&self, position: &G::Position) -> String {
        self.game().name(position)
    }

    fn find(&self, name: &str) -> Result<G::Position, Error> {
        or_game_error(self.0.try_find(name))
    }

    fn move_name(
        &self,
        from: &G::Position,
        choice: &Move<G::Position>,
        swapped: bool,
    ) -> Option<String> {
        or_unwind(self.0.try_move_name(from, choice, swapped))
    }

    fn picture(&self, position: &G::Position, swapped: bool) -> Option<String> {
        self.game().picture(position, swapped)
    }
}

impl<G: Indexed> fmt::Debug for Tablebase<G> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
