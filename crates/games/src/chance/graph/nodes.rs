//! A game whose positions are numbers, and whose steps are all listed in memory.

use std::ops::Range;

use foldhash::HashMap;

use crate::chance::{Game, Payoff, Score, Step};
use crate::explicit::link::Link;

/// What happens at a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::chance) enum Kind {
    Moves,
    Roll,
    Over,
}

/// A step's weight and points. Few of these differ, so steps share them. A move's weight is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::chance) struct Terms {
    pub(in crate::chance) weight: u128,
    pub(in crate::chance) points: Score,
}

/// Steps are numbered too, with each position's in a row.
#[derive(Clone, Debug, Default)]
pub(in crate::chance) struct Nodes {
    pub(in crate::chance) kinds: Vec<Kind>,
    /// Where each position's steps end.
    pub(in crate::chance) step_ends: Vec<u32>,
    pub(in crate::chance) payoffs: HashMap<u32, Payoff>,
    pub(in crate::chance) links: Vec<Link>,
    /// The place of each step's terms in `terms`.
    pub(in crate::chance) term_places: Vec<u32>,
    pub(in crate::chance) terms: Vec<Terms>,
}

impl Nodes {
    pub(in crate::chance) fn len(&self) -> usize {
        self.kinds.len()
    }

    #[inline(always)]
    pub(in crate::chance) fn kind(&self, node: u32) -> Kind {
        self.kinds[node as usize]
    }

    /// The numbers of a position's steps.
    #[inline(always)]
    pub(in crate::chance) fn steps_of(&self, node: u32) -> Range<usize> {
        let start = node.checked_sub(1).map_or(0, |before| self.step_ends[before as usize]);
        start as usize..self.step_ends[node as usize] as usize
    }

    /// A step, and its weight.
    #[inline(always)]
    pub(in crate::chance) fn step(&self, number: usize) -> (u128, Step<u32>) {
        let link = self.links[number];
        let Terms { weight, points } = self.terms[self.term_places[number] as usize];
        (weight, Step { to: link.position(), again: link.again(), points })
    }

    pub(in crate::chance) fn is_scored(&self) -> bool {
        self.terms.iter().any(|terms| !terms.points.is_zero())
            || self.payoffs.values().any(|payoff| payoff.is_a_score())
    }
}

impl Game for Nodes {
    type Position = u32;

    fn start(&self) -> u32 {
        0
    }

    #[inline(always)]
    fn roll(&self, &node: &u32, mut add: impl FnMut(u128, Step<u32>)) {
        if self.kind(node) == Kind::Roll {
            for number in self.steps_of(node) {
                let (weight, step) = self.step(number);
                add(weight, step);
            }
        }
    }

    #[inline(always)]
    fn moves(&self, &node: &u32, mut add: impl FnMut(Step<u32>)) {
        self.steps_of(node).for_each(|number| add(self.step(number).1));
    }

    fn ending(&self, node: &u32) -> Option<Payoff> {
        (self.kind(*node) == Kind::Over).then(|| self.payoffs[node])
    }
}

/// Gathers [`Nodes`], a position at a time and in order.
#[derive(Default)]
pub(in crate::chance) struct NodesBuilder {
    pub(in crate::chance) nodes: Nodes,
    places: HashMap<Terms, u32>,
}

impl NodesBuilder {
    /// Adds a step to the current position. Where it leads may be said later, by `add_link`.
    #[inline]
    pub(in crate::chance) fn add_terms(&mut self, weight: u128, points: Score) {
        let Nodes { terms: all, term_places, .. } = &mut self.nodes;
        let terms = Terms { weight, points };
        let place = match term_places.last() {
            Some(&last) if all[last as usize] == terms => last,
            _ => *self.places.entry(terms).or_insert_with(|| {
                all.push(terms);
                all.len() as u32 - 1
            }),
        };
        term_places.push(place);
    }

    /// Says where the first step that lacks a link leads.
    #[inline]
    pub(in crate::chance) fn add_link(&mut self, to: u32, again: bool) {
        self.nodes.links.push(Link::new(to, again));
    }

    /// Whether the current position has any steps yet.
    #[inline]
    pub(in crate::chance) fn has_steps(&self) -> bool {
        self.nodes.term_places.len() as u32 > self.nodes.step_ends.last().copied().unwrap_or(0)
    }

    /// Finishes a position, whose steps are a roll's outcomes or else moves. With none, it is lost.
    #[inline]
    pub(in crate::chance) fn end_steps(&mut self, is_roll: bool) {
        match (self.has_steps(), is_roll) {
            (false, _) => self.add_ending(Payoff::Lose),
            (true, true) => self.end_position(Kind::Roll),
            (true, false) => self.end_position(Kind::Moves),
        }
    }

    /// Adds a position at which the game is over.
    pub(in crate::chance) fn add_ending(&mut self, payoff: Payoff) {
        self.nodes.payoffs.insert(self.nodes.len() as u32, payoff);
        self.end_position(Kind::Over);
    }

    #[inline]
    fn end_position(&mut self, kind: Kind) {
        self.nodes.kinds.push(kind);
        self.nodes.step_ends.push(self.nodes.term_places.len() as u32);
    }
}
