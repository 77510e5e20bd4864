//! The classes of a game with an index, which are its indexes. They take no memory.

use std::marker::PhantomData;

use super::{ClassGraph, Classes, Edge, Node};
use crate::support::memory::Budget;
use crate::table::Error;
use crate::tablebase::indexed::{Indexed, is_open, quick_rules, settled};
use crate::{Moves, Outcome, Value};

/// A game, and the value of each of its open positions.
pub(crate) trait Stored<G: Indexed>: Sync {
    fn game(&self) -> &G;
    fn value(&self, index: u64, position: &G::Position) -> Result<Value, Error>;
}

pub(crate) struct IndexedClasses<G, S> {
    stored: S,
    kind: PhantomData<fn() -> G>,
    budget: Budget,
}

impl<G: Indexed, S: Stored<G>> IndexedClasses<G, S> {
    pub(crate) fn new(stored: S, budget: Budget) -> Self {
        Self { stored, kind: PhantomData, budget }
    }

    #[inline(always)]
    fn index(&self, position: &G::Position, size: u64) -> Result<u64, Error> {
        match self.stored.game().index(position) {
            Some(index) if index < size => Ok(index),
            _ => Err(crate::Error::index(position, "play reaches it, but it has no index").into()),
        }
    }

    #[inline(always)]
    fn edge(&self, to: &G::Position, again: bool, size: u64) -> Result<Edge, Error> {
        if let Some(value) = settled(self.stored.game(), to) {
            return Ok(Edge { to: None, again, value: value.before(again) });
        }
        let index = self.index(to, size)?;
        Ok(Edge { to: Some(index), again, value: self.stored.value(index, to)?.before(again) })
    }
}

impl<G: Indexed, S: Stored<G>> ClassGraph for IndexedClasses<G, S> {
    fn size(&self) -> u64 {
        self.stored.game().size()
    }

    fn has(&self, number: u64) -> bool {
        self.stored.game().position(number).is_some()
    }

    fn allow(&self, bytes: u64) -> Result<(), Error> {
        Ok(self.budget.allow(bytes, 0)?)
    }

    fn visit(
        &self,
        classes: &mut dyn Iterator<Item = u64>,
        wanted: Option<Value>,
        each: &mut dyn FnMut(Node<'_>),
    ) -> Result<(), Error> {
        let game = self.stored.game();
        let size = game.size();
        let mut moves = Moves::default();
        let mut edges = Vec::new();
        for class in classes {
            let Some(position) = game.known_position(class) else { continue };
            let value = match settled(game, &position) {
                Some(value) => value,
                None => self.stored.value(class, &position)?,
            };
            if wanted.is_some_and(|wanted| wanted != value)
                || quick_rules(game, &position, &mut moves).is_some()
            {
                continue;
            }
            edges.clear();
            for (to, again) in moves.iter() {
                edges.push(self.edge(to, again, size)?);
            }
            each(Node { class, value, edges: &edges });
        }
        Ok(())
    }
}

impl<G: Indexed, S: Stored<G>> Classes<G::Position> for IndexedClasses<G, S> {
    fn graph(&self) -> &dyn ClassGraph {
        self
    }

    fn class(&self, position: &G::Position) -> Result<Option<u64>, Error> {
        is_open(self.stored.game(), position).then(|| self.index(position, self.size())).transpose()
    }

    fn position(&self, class: u64) -> Option<G::Position> {
        self.stored.game().known_position(class)
    }

    fn after_a_win(&self, position: &G::Position) -> Result<Option<G::Position>, Error> {
        let size = self.size();
        let mut moves = Moves::default();
        quick_rules(self.stored.game(), position, &mut moves);
        for (to, again) in moves.0 {
            if self.edge(&to, again, size)?.value.outcome() == Outcome::Win {
                return Ok(Some(to));
            }
        }
        Ok(None)
    }

    fn is_folded(&self) -> bool {
        self.stored.game().symmetries() > 1
    }

    /// A start that every symmetry keeps leads to all the images of whatever it leads to.
    fn may_miss_images(&self, start: &G::Position) -> bool {
        let game = self.stored.game();
        (1..game.symmetries()).any(|symmetry| game.image(start, symmetry) != *start)
    }
}
