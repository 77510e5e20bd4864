//! A game with dice or scores that has been opened, and the way from each kind to its solution.

use loopwise_dice::Die;
use loopwise_games::chance::{self, Graph, Solver, Stage};
use loopwise_games::table::{self, Table};

use super::Solution;
use super::built_in::BuiltIn;
use crate::games::{Error, Kind, Settings, Step};

pub(in crate::games) enum ChanceGame {
    BuiltIn(BuiltIn),
    Graph(Box<Graph>),
    /// It comes with its game, if that is a user's own.
    Table(Table, Option<BuiltIn>),
}

impl ChanceGame {
    /// Whether a table is such a game's.
    pub(in crate::games) fn is_in(table: &Table) -> bool {
        matches!(table.kind(), table::Kind::ChanceGraph | table::Kind::ChanceIndexed)
    }

    pub(in crate::games) fn kind(&self) -> Kind {
        match self {
            Self::BuiltIn(_) => Kind::BuiltIn,
            Self::Graph(_) => Kind::Graph,
            Self::Table(..) => Kind::Table,
        }
    }

    /// That of its tables, if it has one.
    pub(in crate::games) fn title(&self) -> &str {
        match self {
            Self::BuiltIn(game) | Self::Table(_, Some(game)) => &game.name,
            Self::Table(table, None) => table.title(),
            Self::Graph(_) => "",
        }
    }

    pub(in crate::games) fn built_in(&self) -> Option<&BuiltIn> {
        if let Self::BuiltIn(game) = self { Some(game) } else { None }
    }

    pub(in crate::games) fn set_die(&mut self, die: &Die) -> Result<(), Error> {
        *self = Self::BuiltIn(self.built_in().ok_or(Error::NoDie)?.with_die(die)?);
        Ok(())
    }

    pub(in crate::games) fn check_position(&self, name: &str) -> Result<(), Error> {
        self.built_in().map_or(Ok(()), |game| game.rules.look_at(Some(name)).map(drop))
    }

    pub(in crate::games) fn check_memory(&self, megabytes: Option<u64>) -> Result<(), Error> {
        self.built_in().map_or(Ok(()), |game| {
            game.rules.check_size(&solver(&mut Settings::new().megabytes(megabytes)))
        })
    }

    pub(in crate::games) fn solve(self, settings: &mut Settings<'_>) -> Result<Solution, Error> {
        let solution = match self {
            Self::BuiltIn(game) => {
                #[cfg(feature = "files")]
                if let Some(path) = settings.table {
                    return game
                        .rules
                        .solve_to(solver(settings), path)?
                        .starting_from(settings.start);
                }
                game.rules.solve(solver(settings))?
            }
            Self::Graph(mut graph) => {
                if let Some(start) = settings.start {
                    graph.set_start(start)?;
                }
                solver(settings).solve_graph(*graph)?.into()
            }
            Self::Table(table, own) => consult(table, own, settings)?,
        };
        #[cfg(feature = "files")]
        if let Some(path) = settings.table {
            settings.announce(Step::Saving);
            solution.save(path)?;
        }
        solution.starting_from(settings.start)
    }
}

fn consult(
    mut table: Table,
    own: Option<BuiltIn>,
    settings: &Settings<'_>,
) -> Result<Solution, Error> {
    if let Some(megabytes) = settings.megabytes {
        table = table.megabytes(megabytes);
    }
    let solution = if let Some(game) = own {
        game.rules.open_table(table)?
    } else if table.kind() == table::Kind::ChanceGraph {
        chance::Solution::graph_in_table(table)?.into()
    } else {
        let game = BuiltIn::of_title(table.title())
            .ok_or_else(|| Error::UnknownRules(table.title().to_owned()))?;
        game.rules.open_table(table)?
    };
    let facts = solution.probes.facts();
    let is_too_wide = settings.within.is_some_and(|within| within < facts.widest);
    if is_too_wide || settings.is_exact && !facts.is_exact {
        return Err(Error::TableTooLoose { widest: facts.widest });
    }
    Ok(solution.in_a_table())
}

/// The solver that the settings ask for.
pub(in crate::games) fn solver<'a>(settings: &'a mut Settings<'_>) -> Solver<'a> {
    let mut solver = Solver::new();
    if let Some(within) = settings.within {
        solver = solver.within(within);
    }
    if settings.is_exact {
        solver = solver.exact();
    }
    if let Some(megabytes) = settings.megabytes {
        solver = solver.megabytes(megabytes);
    }
    #[cfg(feature = "files")]
    if let Some(interval) = settings.checkpoint_interval {
        solver = solver.checkpoint_every(interval);
    }
    solver.on_progress(|stage| {
        (settings.callback)(match stage {
            Stage::Search(found) => Step::Search(found),
            Stage::Resumed => Step::Resumed,
            Stage::Solving(share) => Step::Bounds(share),
            _ => Step::Saving,
        })
    })
}
