//! A solved game, in memory or in a table.

mod branches;
mod value;
mod values;
mod verify;

use std::fmt;
use std::sync::Arc;

pub use branches::{Branch, Branches};
pub use value::Value;
pub(super) use values::{Details, Facts, Store, Values};
pub use verify::Fault;

use super::backup::{Estimate, estimate};
use super::graph::distinct_names;
use super::graph::search::Found;
use super::rules::Turn;
use super::table::Identity;
use super::{Game, Graph, Indexed, Notation};
use crate::table::Error;

/// A [`Game`] with bounds on the value of every position that was solved.
///
/// It may be in a table, which is read as it is needed, so every probe returns a `Result`.
pub struct Solution<G: Game> {
    pub(super) game: G,
    numbering: Numbering<G>,
    /// What tells the game's tables from others', if it was solved over its index.
    pub(super) identity: Option<Identity>,
    pub(super) values: Arc<Values>,
    /// Only a graph may have none.
    has_start: bool,
}

/// The way between positions and the numbers that their bounds are stored by.
enum Numbering<G: Game> {
    Search(Box<Found<G::Position>>),
    Index {
        index: fn(&G, &G::Position) -> Option<u64>,
        position: fn(&G, u64) -> Option<G::Position>,
    },
}

impl<G: Indexed> Solution<G> {
    pub(super) fn of_index(game: G, values: Values) -> Self {
        let numbering = Numbering::Index { index: G::index, position: G::position };
        Self {
            identity: Some(Identity::of(&game)),
            game,
            numbering,
            values: Arc::new(values),
            has_start: true,
        }
    }
}

impl Solution<Graph> {
    pub(super) fn of_graph(game: Graph, values: impl Into<Arc<Values>>) -> Self {
        let numbering = Numbering::<Graph>::Index {
            index: |_, &position| Some(position.into()),
            position: |_, number| number.try_into().ok(),
        };
        Self {
            has_start: game.start.is_some(),
            game,
            numbering,
            identity: None,
            values: values.into(),
        }
    }

    /// The same solution, with another name for each position in turn, unless two are the same.
    #[doc(hidden)]
    pub fn renamed(&self, names: impl IntoIterator<Item = String>) -> Result<Self, Error> {
        let names = Arc::new(distinct_names(names).map_err(Error::Unfit)?);
        let game = Graph { names, ..self.game.clone() };
        Ok(Self::of_graph(game, self.values.clone()))
    }
}

impl<G: Game> Solution<G> {
    pub(super) fn of_search(game: G, found: Found<G::Position>, values: Values) -> Self {
        Self {
            game,
            numbering: Numbering::Search(Box::new(found)),
            identity: None,
            values: Arc::new(values),
            has_start: true,
        }
    }

    /// The game that was solved.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Whether the game says where play starts. A [`Graph`] may not, and its first position then stands in.
    pub fn has_start(&self) -> bool {
        self.has_start
    }

    /// What the start is worth to the player who moves first.
    pub fn start(&self) -> Result<Value, Error> {
        self.value(&self.game.start())
    }

    /// The positions that have bounds of their own: those that a search found, or that have an index.
    pub fn positions(&self) -> impl Iterator<Item = G::Position> {
        (0..self.values.size()).filter_map(|number| self.position(number))
    }

    /// How many of those there are.
    pub fn position_count(&self) -> u64 {
        self.values.facts.positions
    }

    /// Those of them that play can reach from a position, in the same order.
    pub fn reachable_from(
        &self,
        start: &G::Position,
    ) -> impl Iterator<Item = G::Position> + use<'_, G> {
        let mut is_reached = vec![false; self.values.size() as usize];
        let mut stack = vec![start.clone()];
        while let Some(position) = stack.pop() {
            let seen =
                self.number(&position).and_then(|number| is_reached.get_mut(number as usize));
            if !seen.is_some_and(|seen| std::mem::replace(seen, true)) {
                stack.extend(
                    Turn::at(&self.game, &position).into_steps().into_iter().map(|step| step.to),
                );
            }
        }
        (0..)
            .zip(is_reached)
            .filter(|&(_, is_reached)| is_reached)
            .filter_map(|(number, _)| self.position(number))
    }

    /// How far apart the bounds were allowed to be.
    pub fn tolerance(&self) -> f64 {
        self.values.facts.within
    }

    /// How far apart the widest of them are.
    pub fn widest(&self) -> f64 {
        self.values.facts.widest
    }

    /// Whether they all came close enough. If not, they are true all the same.
    pub fn is_within_tolerance(&self) -> bool {
        self.widest() <= self.tolerance()
    }

    /// Whether the game has scores or points, so that its values are no chances of winning.
    pub fn is_scored(&self) -> bool {
        self.values.facts.is_scored
    }

    /// Whether each value is known as a fraction.
    pub fn is_exact(&self) -> bool {
        self.values.facts.is_exact
    }

    /// Reads, checks and keeps the whole of its table, if it is in one. Call it before going through all the positions.
    pub fn load(&self) -> Result<(), Error> {
        match &self.values.store {
            Store::Memory(_) => Ok(()),
            Store::Table(saved) => saved.load(),
        }
    }

    #[inline]
    pub(super) fn number(&self, position: &G::Position) -> Option<u64> {
        match &self.numbering {
            Numbering::Search(found) => found.number(position).map(u64::from),
            Numbering::Index { index, .. } => index(&self.game, position),
        }
    }

    fn position(&self, number: u64) -> Option<G::Position> {
        match &self.numbering {
            Numbering::Search(found) => found.positions.get(number as usize).cloned(),
            Numbering::Index { position, .. } => position(&self.game, number),
        }
    }

    /// Only an index may leave positions out, to be worked out from those that follow.
    fn check_solved(&self, position: &G::Position) -> Result<(), crate::Error> {
        if self.identity.is_some()
            || self.number(position).is_some_and(|number| number < self.values.size())
        {
            return Ok(());
        }
        Err(crate::Error::unknown(&format!("{position:?}"), "name one that play can reach"))
    }

    fn estimate(&self, position: &G::Position) -> Result<Estimate, Error> {
        self.check_solved(position)?;
        let stored = |position: &G::Position| {
            self.number(position).map(|number| self.values.bounds(number)).transpose()
        };
        estimate(&self.game, position, &stored, 0)
    }
}

impl<G: Notation> Solution<G> {
    /// The position with this name, if it was solved.
    pub fn find(&self, name: &str) -> Result<G::Position, crate::Error> {
        let position =
            self.game.parse(name).map_err(|remedy| crate::Error::unknown(name, remedy))?;
        self.check_solved(&position)
            .map_err(|_| crate::Error::unknown(name, "play never reaches it"))?;
        Ok(position)
    }
}

impl<G: Game> fmt::Debug for Solution<G> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Solution")
            .field("facts", &self.values.facts)
            .finish_non_exhaustive()
    }
}
