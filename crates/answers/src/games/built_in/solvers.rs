//! The ways to solve a built-in game, behind one trait that hides the game's type.

use loopwise_games::table::Table;
use loopwise_games::tablebase::{self, Indexed, Stage, TryTablebase};
use loopwise_games::{Explorer, Notation};

use super::BuiltIn;
use crate::games::{Error, Estimate, Settings, Solution, Step};

/// A position as text.
pub(in crate::games) struct PositionText {
    pub(in crate::games) name: String,
    /// It is empty if the game has no board.
    pub(in crate::games) board: String,
}

impl PositionText {
    /// The position with some name, or else the start.
    pub(in crate::games) fn of(game: &impl Notation, name: Option<&str>) -> Result<Self, Error> {
        let parse =
            |name| game.parse(name).map_err(|remedy| loopwise_games::Error::unknown(name, remedy));
        let position = name.map_or_else(|| Ok(game.start()), parse)?;
        Ok(Self {
            name: game.name(&position),
            board: game.picture(&position, false).unwrap_or_default(),
        })
    }
}

/// See [`Game`](crate::games::Game) for what each method does. The defaults suit a small game.
pub(in crate::games) trait Solver: Sync {
    /// A position or the start, as text.
    fn look_at(&self, name: Option<&str>) -> Result<PositionText, Error>;

    fn solve(&self, entry: &BuiltIn, settings: &mut Settings<'_>) -> Result<Solution, Error>;

    fn estimate(&self, _entry: &BuiltIn) -> Option<Estimate> {
        None
    }

    fn keeps_checkpoints(&self) -> bool {
        false
    }

    fn check_memory(&self, _megabytes: Option<u64>) -> Result<(), Error> {
        Ok(())
    }

    /// Opens a table that holds only values, and so needs the rules.
    fn open_table(&self, entry: &BuiltIn, _table: Table) -> Result<Solution, Error> {
        Err(Error::UnknownRules(entry.name.to_owned()))
    }

    /// The game, if it has slices.
    #[cfg(feature = "files")]
    fn folders(&self) -> Option<Box<dyn crate::games::folder::Folders>> {
        None
    }
}

/// Solves a small game by finding the positions that play can reach.
pub(super) struct BySearch<G: Notation> {
    pub(super) game: fn() -> G,
    /// Any positions to solve besides those.
    pub(super) also_from: fn(&G) -> Vec<G::Position>,
}

impl<G> Solver for BySearch<G>
where
    G: Notation<Position: Send + Sync> + Send + Sync + 'static,
{
    fn look_at(&self, name: Option<&str>) -> Result<PositionText, Error> {
        PositionText::of(&(self.game)(), name)
    }

    fn solve(&self, entry: &BuiltIn, settings: &mut Settings<'_>) -> Result<Solution, Error> {
        let game = (self.game)();
        let roots = (self.also_from)(&game);
        // Symmetric positions are kept apart, so that they can be counted either way.
        let explorer = Explorer::new(game).also_from(roots).without_symmetry();
        Ok(Solution::new(settings.explore(explorer)?, entry.name).covering(entry.scope))
    }
}

/// Solves a big game as a tablebase.
pub(in crate::games) struct ByIndex<F> {
    /// Makes the game.
    pub(in crate::games) game: F,
    /// The time that an index takes on one of the benchmarks' cores, for the estimate.
    pub(in crate::games) nanoseconds_an_index: u64,
}

impl<G: Indexed, F: Fn() -> G> ByIndex<F> {
    fn solver<'a>(&self, megabytes: Option<u64>) -> tablebase::Solver<'a, G> {
        let solver = tablebase::Solver::new((self.game)());
        match megabytes {
            Some(megabytes) => solver.megabytes(megabytes),
            None => solver,
        }
    }

    pub(super) fn solve_whole(
        &self,
        settings: &mut Settings<'_>,
    ) -> Result<TryTablebase<G>, Error> {
        let report = |stage, share| (settings.callback)(step(stage, share));
        let solver = self.solver(settings.megabytes).on_progress(report);
        // This solver saves its own table, with checkpoints on the way, so none is left to save.
        #[cfg(feature = "files")]
        if let Some(path) = settings.table.take() {
            let solver = match settings.checkpoint_interval {
                Some(interval) => solver.checkpoint_every(interval),
                None => solver,
            };
            return Ok(solver.solve_to(path)?.into());
        }
        Ok(solver.solve()?.into())
    }
}

impl<G: Indexed + Notation + Send + 'static, F: Fn() -> G + Sync> Solver for ByIndex<F> {
    fn look_at(&self, name: Option<&str>) -> Result<PositionText, Error> {
        PositionText::of(&(self.game)(), name)
    }

    fn solve(&self, entry: &BuiltIn, settings: &mut Settings<'_>) -> Result<Solution, Error> {
        Ok(Solution::of_tablebase(self.solve_whole(settings)?, entry.scope))
    }

    fn estimate(&self, entry: &BuiltIn) -> Option<Estimate> {
        Some(Estimate {
            name: loopwise_text::printable(entry.name),
            indexes: (self.game)().size(),
            nanoseconds_an_index: self.nanoseconds_an_index,
            bytes_an_index: 1,
        })
    }

    fn keeps_checkpoints(&self) -> bool {
        true
    }

    fn check_memory(&self, megabytes: Option<u64>) -> Result<(), Error> {
        Ok(self.solver(megabytes).check_memory()?)
    }

    fn open_table(&self, entry: &BuiltIn, table: Table) -> Result<Solution, Error> {
        Ok(Solution::of_tablebase(table.try_tablebase((self.game)())?, entry.scope).kept_in(table))
    }
}

fn step(stage: Stage, share: f64) -> Step {
    match stage {
        Stage::Resumed => Step::Resumed,
        Stage::Level(distance) => Step::Level(distance, share),
        Stage::Saving => Step::Saving,
        _ => Step::Survey(share),
    }
}
