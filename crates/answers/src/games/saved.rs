//! From a table to the solution that it holds.

use loopwise_games::table::{self, Table};

use super::rules::RulesGame;
use super::solution::Scope;
use super::{BuiltIn, Error, Solution};

/// `own` is the game that the table must be of, if that is a user's own.
pub(super) fn consult(
    mut table: Table,
    own: Option<&'static BuiltIn>,
    megabytes: Option<u64>,
) -> Result<Solution, Error> {
    if let Some(megabytes) = megabytes {
        table = table.megabytes(megabytes);
    }
    if let Some(game) = own {
        return game.solver.open_table(game, table);
    }
    let built_in = BuiltIn::named(table.title());
    let solution = match table.kind() {
        table::Kind::Graph => {
            let has_rules = RulesGame::of_title(table.title()).is_some();
            let scope = built_in
                .map_or(if has_rules { Scope::Reachable } else { Scope::File }, |game| game.scope);
            Solution::of_saved_graph(table.try_graph()?, scope)
        }
        table::Kind::Ring => Solution::of_saved_ring(table.try_ring()?),
        #[cfg(feature = "files")]
        table::Kind::Sliced => return consult_slices(table),
        table::Kind::Checkpoint | table::Kind::ChanceCheckpoint => {
            return Err(Error::UnfinishedSolve);
        }
        table::Kind::Slice | table::Kind::Manifest => return Err(Error::PartOfFolder),
        _ => match built_in {
            Some(game) => return game.solver.open_table(game, table),
            None => return Err(Error::UnknownRules(table.title().to_owned())),
        },
    };
    Ok(solution.kept_in(table))
}

#[cfg(feature = "files")]
fn consult_slices(table: Table) -> Result<Solution, Error> {
    use loopwise_games::slices;

    let game = RulesGame::of_title(table.title()).and_then(|game| game.compiled().ok().cloned());
    let game = game.ok_or_else(|| Error::UnknownRules(table.title().to_owned()))?;
    let solved = slices::Solution::in_table(table, game)?;
    Ok(Solution::of_saved_slices(solved, Scope::Index, slices::Solution::check))
}
