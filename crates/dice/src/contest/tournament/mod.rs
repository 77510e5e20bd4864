//! Who beats whom, and the cycles in that.

mod graph;
mod longest;
mod strongest;

use std::cmp::Reverse;

use crate::{Beats, Matrix};
use graph::Graph;

/// Who beats whom under one rule, from [`Matrix::tournament`].
///
/// A cycle is a list of dice in which each beats the next, and the last beats
/// the first. It starts with its lowest index. [`Beats`] says how strong a link is.
#[derive(Clone, Debug)]
pub struct Tournament<'a> {
    matrix: &'a Matrix,
    rule: Beats,
    graph: Graph,
}

/// The longest cycle that was found, from [`Tournament::longest_cycle`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LongestCycle {
    dice: Vec<usize>,
    proved: bool,
}

impl LongestCycle {
    /// The cycle.
    pub fn dice(&self) -> &[usize] {
        &self.dice
    }

    /// Whether it is certain that none is longer.
    pub fn is_proved(&self) -> bool {
        self.proved
    }
}

impl Matrix {
    /// Who beats whom under `rule`, in time linear in the number of pairs.
    pub fn tournament(&self, rule: Beats) -> Tournament<'_> {
        Tournament::new(self, rule)
    }
}

impl<'a> Tournament<'a> {
    pub(crate) fn new(matrix: &'a Matrix, rule: Beats) -> Self {
        Self {
            matrix,
            rule,
            graph: Graph::new(matrix.dice_count(), |a, b| matrix.beats(a, b, rule)),
        }
    }

    /// How many pairs have a winner.
    pub fn links(&self) -> usize {
        self.graph.beats.iter().map(|victims| victims.count_ones(..)).sum()
    }

    /// Whether some of the dice form a cycle.
    pub fn is_nontransitive(&self) -> bool {
        !self.graph.knots().is_empty()
    }

    /// The cycle whose weakest link is strongest. Of several, it is the
    /// shortest, and then the first in dictionary order.
    pub fn strongest_cycle(&self) -> Option<Vec<usize>> {
        strongest::cycle(self.matrix.dice_count(), |a, b| self.matrix.strength(a, b, self.rule))
    }

    /// A cycle through as many dice as could be found.
    ///
    /// It is proved longest if there are at most 22 dice, if every pair has a
    /// winner, and in most other cases. In general that problem is NP-hard.
    pub fn longest_cycle(&self) -> Option<LongestCycle> {
        longest::cycle(&self.graph)
    }

    /// The dice that no die beats.
    pub fn unbeaten(&self) -> Vec<usize> {
        (0..self.matrix.dice_count()).filter(|&die| self.graph.beaten_by[die].is_clear()).collect()
    }

    /// The die that beats `die` most strongly, and the first of several.
    ///
    /// # Panics
    ///
    /// If there is no such die.
    pub fn best_counter(&self, die: usize) -> Option<usize> {
        Some(self.best_reply(die)).filter(|&reply| self.graph.beats[reply][die])
    }

    /// The other die that does best against `die`, whether or not it beats it,
    /// and the first of several.
    ///
    /// # Panics
    ///
    /// If there is no such die.
    pub fn best_reply(&self, die: usize) -> usize {
        let others = (0..self.matrix.dice_count()).filter(|&other| other != die);
        let reply =
            others.min_by_key(|&other| Reverse(self.matrix.strength(other, die, self.rule)));
        reply.expect("a contest has two dice")
    }

    /// The die to take when the opponent then picks from the rest: the one whose
    /// [best reply](Self::best_reply) is weakest, and the first of several.
    pub fn best_first_pick(&self) -> usize {
        let threat = |&die: &usize| self.matrix.strength(self.best_reply(die), die, self.rule);
        (0..self.matrix.dice_count()).min_by_key(threat).expect("a contest has two dice")
    }
}
