//! A game that has been opened, and the way from each kind to its solution.

use loopwise_games::graph::Graph;
use loopwise_games::ring::Ring;
use loopwise_games::table::{self, Table};

use super::solution::Scope;
use super::{BuiltIn, Error, Estimate, Settings, Solution, Step};

/// A game of any kind that is not yet solved, from [`open`](super::open()).
pub struct Game(Contents);

enum Contents {
    BuiltIn(&'static BuiltIn),
    Graph(Box<Graph>),
    Ring(Ring),
    Table(Table),
}

/// What a [`Game`] is made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// The rules of a [`BuiltIn`] game.
    BuiltIn,
    /// A list of positions and moves.
    Graph,
    /// A ring's size and steps.
    Ring,
    /// A saved solution.
    Table,
}

impl Game {
    /// What it is made from.
    pub fn kind(&self) -> Kind {
        match self.0 {
            Contents::BuiltIn(_) => Kind::BuiltIn,
            Contents::Graph(_) => Kind::Graph,
            Contents::Ring(_) => Kind::Ring,
            Contents::Table(_) => Kind::Table,
        }
    }

    /// Its graph, if it is one, for the notes on how it was read and to be given more endings.
    pub fn graph_mut(&mut self) -> Option<&mut Graph> {
        match &mut self.0 {
            Contents::Graph(graph) => Some(graph),
            _ => None,
        }
    }

    /// What the solve will take, if the game is big enough to be solved over an index.
    pub fn estimate(&self) -> Option<Estimate> {
        self.built_in().and_then(|game| game.solver.estimate(game))
    }

    /// Refuses a name that a long solve would be wasted on. Any other is checked when it is used.
    pub fn check_position(&self, name: &str) -> Result<(), Error> {
        self.built_in().map_or(Ok(()), |game| game.solver.check_position(name))
    }

    /// Refuses a game that has an [`estimate`](Self::estimate), and is sure to need too much memory.
    pub fn check_memory(&self, megabytes: Option<u64>) -> Result<(), Error> {
        self.built_in().map_or(Ok(()), |game| game.solver.check_memory(megabytes))
    }

    /// Finds every position's value or, for a table, gets ready to look them up.
    pub fn solve(self, mut settings: Settings<'_>) -> Result<Solution, Error> {
        #[cfg(feature = "files")]
        match (settings.table, self.kind()) {
            (Some(_), Kind::Table) => return Err(Error::AlreadySaved),
            (Some(path), _) => super::destination::check(path)?,
            (None, _) => {}
        }
        let solution = match self.0 {
            Contents::BuiltIn(game) => game.solver.solve(game, &mut settings)?,
            Contents::Graph(graph) => solve_graph(*graph, &mut settings)?,
            Contents::Ring(ring) => {
                ring.check_memory()?;
                settings.announce(Step::Ring);
                Solution::of_ring(ring.solve_with_distances())
            }
            Contents::Table(table) => consult(table, settings.megabytes)?,
        };
        let solution = solution.starting_from(settings.start)?;
        #[cfg(feature = "files")]
        if let Some(path) = settings.table {
            settings.announce(Step::Saving);
            solution.save(path)?;
        }
        Ok(solution)
    }

    fn built_in(&self) -> Option<&'static BuiltIn> {
        match self.0 {
            Contents::BuiltIn(game) => Some(game),
            _ => None,
        }
    }
}

#[cfg_attr(not(feature = "files"), expect(unused_mut))]
fn solve_graph(mut graph: Graph, settings: &mut Settings<'_>) -> Result<Solution, Error> {
    // An edge list has no way of its own to name a start, so its table keeps this one.
    #[cfg(feature = "files")]
    if let (Some(start), Some(_)) = (settings.start, settings.table) {
        graph.set_start(start)?;
    }
    settings.announce(Step::Graph);
    Ok(Solution::new(graph.solve(), "graph"))
}

fn consult(mut table: Table, megabytes: Option<u64>) -> Result<Solution, Error> {
    if let Some(megabytes) = megabytes {
        table = table.megabytes(megabytes);
    }
    let built_in = BuiltIn::named(table.title());
    let solution = match table.kind() {
        table::Kind::Graph => {
            let scope = built_in.map_or(Scope::File, |game| game.scope);
            Solution::of_saved_graph(table.try_graph()?, scope)
        }
        table::Kind::Ring => Solution::of_saved_ring(table.try_ring()?),
        table::Kind::Checkpoint => return Err(Error::UnfinishedSolve),
        _ => match built_in {
            Some(game) => game.solver.open_indexed_table(game, &table)?,
            None => return Err(Error::UnknownRules(table.title().to_owned())),
        },
    };
    Ok(solution.kept_in(table))
}

impl From<&'static BuiltIn> for Game {
    fn from(game: &'static BuiltIn) -> Self {
        Self(Contents::BuiltIn(game))
    }
}

impl From<Graph> for Game {
    fn from(graph: Graph) -> Self {
        Self(Contents::Graph(Box::new(graph)))
    }
}

impl From<Ring> for Game {
    fn from(ring: Ring) -> Self {
        Self(Contents::Ring(ring))
    }
}

impl From<Table> for Game {
    fn from(table: Table) -> Self {
        Self(Contents::Table(table))
    }
}
