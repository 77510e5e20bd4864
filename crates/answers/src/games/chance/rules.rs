//! The rules in Rust of a game with dice or scores, behind one trait that hides their type.

use loopwise_games::chance::{self, Indexed, Notation, Solver};
use loopwise_games::table::Table;

use super::Solution;
use crate::games::Error;
use crate::games::built_in::PositionText;

pub(in crate::games) trait AnyRules: Send + Sync {
    /// The size of its index, if it has one.
    fn indexes(&self) -> Option<u64>;
    /// A position or the start, as text.
    fn look_at(&self, name: Option<&str>) -> Result<PositionText, Error>;
    fn check_size(&self, solver: &Solver<'_>) -> Result<(), Error>;
    fn solve(self: Box<Self>, solver: Solver<'_>) -> Result<Solution, Error>;
    #[cfg(feature = "files")]
    fn solve_to(
        self: Box<Self>,
        solver: Solver<'_>,
        path: &std::path::Path,
    ) -> Result<Solution, Error>;
    fn open_table(self: Box<Self>, table: Table) -> Result<Solution, Error>;
}

fn look_at<G: Notation>(game: &G, name: Option<&str>) -> Result<PositionText, Error> {
    let parse =
        |name| game.parse(name).map_err(|remedy| loopwise_games::Error::unknown(name, remedy));
    let position = name.map_or_else(|| Ok(game.start()), parse)?;
    Ok(PositionText {
        name: game.name(&position),
        board: game.picture(&position, false).unwrap_or_default(),
    })
}

impl<G: Indexed<Position: Send + Sync> + Notation + Send + 'static> AnyRules for G {
    fn indexes(&self) -> Option<u64> {
        Some(self.size())
    }

    fn look_at(&self, name: Option<&str>) -> Result<PositionText, Error> {
        look_at(self, name)
    }

    fn check_size(&self, solver: &Solver<'_>) -> Result<(), Error> {
        Ok(solver.check_size(self)?)
    }

    fn solve(self: Box<Self>, solver: Solver<'_>) -> Result<Solution, Error> {
        Ok(solver.solve_indexed(*self)?.into())
    }

    #[cfg(feature = "files")]
    fn solve_to(
        self: Box<Self>,
        solver: Solver<'_>,
        path: &std::path::Path,
    ) -> Result<Solution, Error> {
        Ok(solver.solve_indexed_to(*self, path)?.into())
    }

    fn open_table(self: Box<Self>, table: Table) -> Result<Solution, Error> {
        Ok(chance::Solution::in_table(table, *self)?.into())
    }
}

/// A game with no index, which is solved by a search from its start.
#[cfg(feature = "files")]
pub(in crate::games) struct Searched<G>(pub(in crate::games) G);

#[cfg(feature = "files")]
impl<G: Notation<Position: Send + Sync> + Send + Sync + 'static> AnyRules for Searched<G> {
    fn indexes(&self) -> Option<u64> {
        None
    }

    fn look_at(&self, name: Option<&str>) -> Result<PositionText, Error> {
        look_at(&self.0, name)
    }

    fn check_size(&self, _: &Solver<'_>) -> Result<(), Error> {
        Ok(())
    }

    fn solve(self: Box<Self>, solver: Solver<'_>) -> Result<Solution, Error> {
        Ok(solver.solve(self.0)?.into())
    }

    fn solve_to(
        self: Box<Self>,
        solver: Solver<'_>,
        path: &std::path::Path,
    ) -> Result<Solution, Error> {
        let solution = self.solve(solver)?;
        solution.save(path)?;
        Ok(solution)
    }

    /// Such a table has the names and the steps, so the rules give only the boards.
    fn open_table(self: Box<Self>, table: Table) -> Result<Solution, Error> {
        let Self(game) = *self;
        let saved = Solution::from(chance::Solution::graph_in_table(table)?);
        Ok(saved.with_boards(move |name, swapped| {
            Ok(game.parse(name).ok().and_then(|position| game.picture(&position, swapped)))
        }))
    }
}
