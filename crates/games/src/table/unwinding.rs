//! Tables as a plain [`Solved`], for programs that were written against [`Saved::read`].
//!
//! [`Solved`] has no errors, and any value put in place of one that can't be read would be a
//! wrong answer. So here, and only here, a failed probe unwinds the stack. That ends a program
//! that aborts on panic, which [`Table::try_graph`] and its like never do.

use std::panic::{self, AssertUnwindSafe};

use super::{Error, GraphTable, RingTable, Table};
use crate::graph::Position;
use crate::ring::{Player, Ring};
use crate::tablebase::{Indexed, Tablebase};
use crate::{Move, Moves, Named, Outcome, Solved, TryNamed, TrySolved, Value};

/// A solution that is still in its table, from [`Table::graph`] or the like.
#[derive(Debug)]
pub struct Saved<S>(S);

/// What a failed probe unwinds with.
struct FailedProbe(Error);

impl<S> Saved<S> {
    /// Lends `work` the solution, which should stay on that thread or in rayon.
    ///
    /// # Errors
    ///
    /// If a block that is needed can't be read. `work` is unwound there and then, so it never sees a wrong value.
    pub fn read<T>(&self, work: impl FnOnce(&S) -> T) -> Result<T, Error> {
        let result = panic::catch_unwind(AssertUnwindSafe(|| work(&self.0)));
        result.map_err(|cause| match cause.downcast::<FailedProbe>() {
            Ok(failed) => failed.0,
            Err(other) => panic::resume_unwind(other),
        })
    }
}

#[inline]
pub(crate) fn or_unwind<T>(probe: Result<T, Error>) -> T {
    probe.unwrap_or_else(|error| unwind(error))
}

/// Passes on an error of the game's own, such as an unknown name, and unwinds for any other.
pub(crate) fn or_game_error<T>(probe: Result<T, Error>) -> Result<T, crate::Error> {
    probe.map_err(|error| match error {
        Error::Game(error) => error,
        error => unwind(error),
    })
}

#[cold]
fn unwind(error: Error) -> ! {
    if cfg!(panic = "abort") {
        panic!("{error}");
    }
    // Unlike a panic, this prints nothing.
    panic::resume_unwind(Box::new(FailedProbe(error)))
}

impl Table {
    /// As [`try_graph`](Self::try_graph), but as a [`Solved`].
    pub fn graph(&self) -> Result<Saved<SavedGraph>, Error> {
        Ok(Saved(SavedGraph(self.try_graph()?)))
    }

    /// As [`try_ring`](Self::try_ring), but as a [`Solved`].
    pub fn ring(&self) -> Result<Saved<SavedRing>, Error> {
        Ok(Saved(SavedRing(self.try_ring()?)))
    }

    /// As [`try_tablebase`](Self::try_tablebase), but as a [`Solved`].
    pub fn tablebase<G: Indexed>(&self, game: G) -> Result<Saved<Tablebase<G>>, Error> {
        Ok(Saved(Tablebase(self.try_tablebase(game)?)))
    }
}

/// A [`GraphTable`] as [`Saved::read`] lends it. See [`Solved`] and [`Named`].
pub struct SavedGraph(GraphTable);

/// A [`RingTable`] as [`Saved::read`] lends it. See [`Solved`] and [`Named`].
pub struct SavedRing(RingTable);

impl SavedRing {
    /// The ring that was solved.
    pub fn ring(&self) -> &Ring {
        self.0.ring()
    }
}

/// Implements both traits by passing each question on to the table inside.
macro_rules! solved_by_unwinding {
    ($saved:ty, $position:ty) => {
        impl Solved for $saved {
            type Position = $position;

            fn start(&self) -> Option<$position> {
                or_unwind(self.0.try_start())
            }

            fn positions(&self) -> impl Iterator<Item = $position> {
                self.0.try_positions().map(or_unwind)
            }

            #[inline]
            fn value(&self, position: &$position) -> Option<Value> {
                or_unwind(self.0.try_value(position))
            }

            fn rules(&self, position: &$position, moves: &mut Moves<$position>) -> Option<Outcome> {
                or_unwind(self.0.try_rules(position, moves))
            }

            fn canonical(&self, position: $position) -> $position {
                or_unwind(self.0.try_canonical(position))
            }

            fn is_over(&self, position: &$position) -> bool {
                or_unwind(self.0.try_is_over(position))
            }

            fn best_move(&self, position: &$position) -> Option<Move<$position>> {
                or_unwind(self.0.try_best_move(position))
            }
        }

        impl Named for $saved {
            fn name(&self, position: &$position) -> String {
                or_unwind(self.0.try_name(position))
            }

            fn find(&self, name: &str) -> Result<$position, crate::Error> {
                or_game_error(self.0.try_find(name))
            }

            fn move_name(
                &self,
                from: &$position,
                choice: &Move<$position>,
                swapped: bool,
            ) -> Option<String> {
                or_unwind(self.0.try_move_name(from, choice, swapped))
            }

            fn picture(&self, position: &$position, swapped: bool) -> Option<String> {
                or_unwind(self.0.try_picture(position, swapped))
            }
        }
    };
}

solved_by_unwinding!(SavedGraph, Position);
solved_by_unwinding!(SavedRing, (usize, Player));
