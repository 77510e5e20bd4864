//! The ways to solve a game that only users' games need.

use loopwise_games::slices::{self, Sliced};
use loopwise_games::table::Table;
use loopwise_games::{Explorer, Notation, check_symmetry};

use super::BuiltIn;
use super::solvers::{PositionText, Solver};
use crate::games::folder::{self, Folders, SlicedGame};
use crate::games::{Error, Estimate, Settings, Solution};

/// Solves a game by a search that keeps one of each set of symmetric positions.
pub(in crate::games) struct WithSymmetry<G>(pub(in crate::games) G);

impl<G> Solver for WithSymmetry<G>
where
    G: Notation<Position: Send + Sync> + Clone + Send + Sync + 'static,
{
    fn look_at(&self, name: Option<&str>) -> Result<PositionText, Error> {
        PositionText::of(&self.0, name)
    }

    fn solve(&self, entry: &BuiltIn, settings: &mut Settings<'_>) -> Result<Solution, Error> {
        let other_start = settings.start.and_then(|name| self.0.parse(name).ok());
        let explorer = Explorer::new(self.0.clone()).trusting_symmetry().also_from(other_start);
        let solved = settings.explore(explorer)?;
        // Unlike the search itself, this check can name the positions.
        check_symmetry(&solved)?;
        Ok(Solution::new(solved, entry.name).covering(entry.scope))
    }

    fn open_table(&self, entry: &BuiltIn, table: Table) -> Result<Solution, Error> {
        let saved = table.try_graph_with_rules(self.0.clone())?;
        Ok(Solution::of_saved_graph(saved, entry.scope).kept_in(table))
    }
}

/// Solves a game that has slices, and no index of the whole.
pub(in crate::games) struct InSlices<G> {
    pub(in crate::games) game: G,
    pub(in crate::games) nanoseconds_an_index: u64,
}

impl<G: Sliced + Notation + Clone + Send + 'static> Solver for InSlices<G> {
    fn look_at(&self, name: Option<&str>) -> Result<PositionText, Error> {
        PositionText::of(&self.game, name)
    }

    fn solve(&self, _: &BuiltIn, settings: &mut Settings<'_>) -> Result<Solution, Error> {
        Ok(Solution::of_slices_in_memory(folder::solver(self.game.clone(), settings)?.solve()?))
    }

    fn estimate(&self, entry: &BuiltIn) -> Option<Estimate> {
        Some(Estimate::of_slices(entry.name, &self.game, self.nanoseconds_an_index))
    }

    fn check_memory(&self, megabytes: Option<u64>) -> Result<(), Error> {
        let mut settings = Settings::new().megabytes(megabytes);
        Ok(folder::solver(self.game.clone(), &mut settings)?.check_memory()?)
    }

    fn open_table(&self, entry: &BuiltIn, table: Table) -> Result<Solution, Error> {
        let solved = slices::Solution::in_table(table, self.game.clone())?;
        Ok(Solution::of_saved_slices(solved, entry.scope, slices::Solution::check))
    }

    fn folders(&self) -> Option<Box<dyn Folders>> {
        Some(Box::new(SlicedGame(self.game.clone())))
    }
}
