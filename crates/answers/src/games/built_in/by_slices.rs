//! Solves a built-in game that has slices as well as an index.

use loopwise_games::Notation;
use loopwise_games::slices::Sliced;
use loopwise_games::table::Table;
use loopwise_games::tablebase::Indexed;

use super::BuiltIn;
use super::solvers::{ByIndex, PositionText, Solver};
#[cfg(feature = "files")]
use crate::games::folder::{Folders, SlicedGame};
use crate::games::{Error, Estimate, Settings, Solution};

/// It is solved whole, as by its index, unless a folder is asked for.
pub(super) struct BySlices<F>(pub(super) ByIndex<F>);

impl<G: Indexed + Sliced + Notation + Send + 'static, F: Fn() -> G + Sync> Solver for BySlices<F> {
    fn look_at(&self, name: Option<&str>) -> Result<PositionText, Error> {
        self.0.look_at(name)
    }

    fn solve(&self, entry: &BuiltIn, settings: &mut Settings<'_>) -> Result<Solution, Error> {
        Ok(Solution::of_sliced_tablebase(self.0.solve_whole(settings)?, entry.scope))
    }

    fn estimate(&self, entry: &BuiltIn) -> Option<Estimate> {
        self.0.estimate(entry)
    }

    fn keeps_checkpoints(&self) -> bool {
        self.0.keeps_checkpoints()
    }

    fn check_memory(&self, megabytes: Option<u64>) -> Result<(), Error> {
        self.0.check_memory(megabytes)
    }

    fn open_table(&self, entry: &BuiltIn, table: Table) -> Result<Solution, Error> {
        Ok(Solution::of_sliced_tablebase(table.try_tablebase((self.0.game)())?, entry.scope)
            .kept_in(table))
    }

    #[cfg(feature = "files")]
    fn folders(&self) -> Option<Box<dyn Folders>> {
        Some(Box::new(SlicedGame((self.0.game)())))
    }
}
