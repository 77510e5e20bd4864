//! The classes of a solution that has no index, numbered and with their moves listed.

use foldhash::HashMap;

use super::{ClassGraph, Classes, Edge, Node};
use crate::explicit::link::Link;
use crate::solution::moves::value_of;
use crate::support::memory::Budget;
use crate::table::Error;
use crate::{Moves, Outcome, TrySolved, Value};

/// The memory is checked whenever so many more classes or moves have been listed.
const BETWEEN_CHECKS: usize = 1 << 20;
/// A game has symmetry if that shows among the moves of so many classes, or among its own positions.
const SAMPLES: usize = 200;

pub(crate) struct ListedClasses<'a, S: TrySolved + ?Sized> {
    solved: &'a S,
    numbers: Numbers<S>,
    /// The first solved position of each class. Its canonical one may not have been solved.
    members: Vec<S::Position>,
    graph: ListedGraph,
    is_folded: bool,
}

/// Each class's number, by its canonical position. It stays empty if the solution has numbers of its own.
pub(crate) struct Numbers<S: TrySolved + ?Sized>(HashMap<S::Position, u32>);

impl<S: TrySolved + ?Sized> Numbers<S> {
    #[inline]
    pub(crate) fn get(&self, solved: &S, canonical: &S::Position) -> Option<u32> {
        solved.try_listed_place(canonical).or_else(|| self.0.get(canonical).copied())
    }

    #[inline]
    fn insert(&mut self, solved: &S, canonical: S::Position, number: u32) {
        if solved.try_listed_place(&canonical).is_none() {
            self.0.insert(canonical, number);
        }
    }
}

#[derive(Default)]
pub(crate) struct ListedGraph {
    values: Vec<Value>,
    /// Where each class's moves end in `links`.
    move_ends: Vec<usize>,
    links: Vec<Link>,
}

impl<'a, S: TrySolved + ?Sized> ListedClasses<'a, S> {
    pub(crate) fn new(solved: &'a S) -> Result<Self, Error> {
        let mut listed = Self {
            solved,
            numbers: Numbers(HashMap::default()),
            members: Vec::new(),
            graph: ListedGraph::default(),
            is_folded: false,
        };
        for position in solved.try_positions() {
            let position = position?;
            let canonical = solved.try_canonical(position.clone())?;
            listed.is_folded |= canonical != position;
            listed.number(canonical, Some(position))?;
        }
        listed.list_moves()?;
        listed.is_folded |= listed.has_moves_to_images()?;
        Ok(listed)
    }

    /// A position that has an extra turn, or that ends the game other than as a loss.
    pub(crate) fn first_outside_normal_play(&self) -> Option<S::Position> {
        let is_outside = |&class: &usize| match self.graph.links_of(class) {
            [] => self.graph.values[class].outcome() != Outcome::Lose,
            links => links.iter().any(|link| link.again()),
        };
        (0..self.members.len()).find(is_outside).map(|class| self.members[class].clone())
    }

    /// Each class's number by its canonical position, and the moves between the classes.
    pub(crate) fn into_parts(self) -> (Numbers<S>, ListedGraph) {
        (self.numbers, self.graph)
    }

    /// The number of the class that has this canonical position. A new one is stood for by `member`.
    #[inline]
    fn number(
        &mut self,
        canonical: S::Position,
        member: Option<S::Position>,
    ) -> Result<u32, Error> {
        let number = self.members.len();
        let known = self.numbers.get(self.solved, &canonical);
        if let Some(known) = known.filter(|&known| (known as usize) < number) {
            return Ok(known);
        }
        let member = member.unwrap_or_else(|| canonical.clone());
        self.graph.values.push(value_of(self.solved, &member)?);
        self.members.push(member);
        self.numbers.insert(self.solved, canonical, number as u32);
        self.check_memory_at(number)?;
        Ok(number as u32)
    }

    fn list_moves(&mut self) -> Result<(), Error> {
        let mut moves = Moves::default();
        while let Some(member) = self.members.get(self.graph.move_ends.len()) {
            self.solved.try_class_rules(member, &mut moves)?;
            for (to, again) in moves.0.drain(..) {
                let link = Link::new(self.number(to, None)?, again);
                self.graph.links.push(link);
                self.check_memory_at(self.graph.links.len())?;
            }
            self.graph.move_ends.push(self.graph.links.len());
        }
        Ok(())
    }

    fn has_moves_to_images(&self) -> Result<bool, Error> {
        let mut moves = Moves::default();
        for member in self.members.iter().take(SAMPLES) {
            self.solved.try_rules(member, &mut moves)?;
        }
        for (to, _) in moves.0 {
            if self.solved.try_canonical(to.clone())? != to {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The lists may soon double, so there must be as much again to spare.
    fn check_memory_at(&self, count: usize) -> Result<(), Error> {
        if !count.is_multiple_of(BETWEEN_CHECKS) {
            return Ok(());
        }
        let class_bytes = 3 * size_of::<S::Position>() + 24;
        self.graph.allow((self.members.len() * class_bytes + 4 * self.graph.links.len()) as u64)
    }
}

impl ListedGraph {
    #[inline]
    pub(crate) fn links_of(&self, class: usize) -> &[Link] {
        let first = class.checked_sub(1).map_or(0, |before| self.move_ends[before]);
        &self.links[first..self.move_ends[class]]
    }

    /// Where each of a class's moves leads.
    #[inline]
    pub(crate) fn targets(&self, class: u32) -> impl ExactSizeIterator<Item = u32> + '_ {
        self.links_of(class as usize).iter().map(|link| link.position())
    }

    pub(crate) fn link_count(&self) -> usize {
        self.links.len()
    }
}

impl ClassGraph for ListedGraph {
    fn size(&self) -> u64 {
        self.values.len() as u64
    }

    fn has(&self, _number: u64) -> bool {
        true
    }

    fn allow(&self, bytes: u64) -> Result<(), Error> {
        Ok(Budget::default().allow(bytes, 0)?)
    }

    fn visit(
        &self,
        classes: &mut dyn Iterator<Item = u64>,
        wanted: Option<Value>,
        each: &mut dyn FnMut(Node<'_>),
    ) -> Result<(), Error> {
        let edge = |link: &Link| Edge {
            to: Some(link.position().into()),
            again: link.again(),
            value: self.values[link.position() as usize].before(link.again()),
        };
        let mut edges = Vec::new();
        for class in classes {
            let place = class as usize;
            let value = self.values[place];
            let links = self.links_of(place);
            if !links.is_empty() && wanted.is_none_or(|wanted| wanted == value) {
                edges.clear();
                edges.extend(links.iter().map(edge));
                each(Node { class, value, edges: &edges });
            }
        }
        Ok(())
    }
}

impl<S: TrySolved + ?Sized> Classes<S::Position> for ListedClasses<'_, S> {
    fn graph(&self) -> &dyn ClassGraph {
        &self.graph
    }

    fn class(&self, position: &S::Position) -> Result<Option<u64>, Error> {
        let canonical = self.solved.try_canonical(position.clone())?;
        Ok(self.numbers.get(self.solved, &canonical).map(u64::from))
    }

    fn position(&self, class: u64) -> Option<S::Position> {
        self.members.get(class as usize).cloned()
    }

    fn after_a_win(&self, position: &S::Position) -> Result<Option<S::Position>, Error> {
        let best = self.solved.try_best_move(position)?;
        Ok(best.filter(|best| best.value.outcome() == Outcome::Win).map(|best| best.to))
    }

    fn is_folded(&self) -> bool {
        self.is_folded
    }

    fn may_miss_images(&self, _start: &S::Position) -> bool {
        self.is_folded
    }
}
