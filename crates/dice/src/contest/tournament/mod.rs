//! Who beats whom, as a directed [`graph`], and its [`strongest`] and [`longest`] cycles.
//!
//! A *link* is an edge of that graph, from a die to one that it beats.

mod graph;
mod league;
mod longest;
mod strongest;
mod subsets;

use std::cmp::Reverse;

use super::matrix::{Matrix, Strength};
use crate::Beats;
use graph::Graph;
pub use league::Standing;
pub use longest::LongestCycle;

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

impl Matrix {
    /// Who beats whom under `rule`, in time linear in the number of pairs.
    pub fn tournament(&self, rule: Beats) -> Tournament<'_> {
        let graph = Graph::new(self.dice_count(), |a, b| self.beats(a, b, rule));
        Tournament { matrix: self, rule, graph }
    }
}

impl Tournament<'_> {
    /// How many pairs have a winner.
    pub fn links(&self) -> usize {
        self.graph.beats.iter().map(|losers| losers.count_ones(..)).sum()
    }

    /// Whether some of the dice form a cycle.
    pub fn is_nontransitive(&self) -> bool {
        !self.graph.cyclic_components().is_empty()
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

    /// The die that beats `die` most strongly. Of several, it is the first.
    ///
    /// # Panics
    ///
    /// If there is no such die.
    pub fn best_counter(&self, die: usize) -> Option<usize> {
        let reply = self.best_reply(die);
        self.graph.beats[reply].contains(die).then_some(reply)
    }

    /// The other die that does best against `die`, whether or not it beats it.
    /// Of several, it is the first.
    ///
    /// # Panics
    ///
    /// If there is no such die.
    pub fn best_reply(&self, die: usize) -> usize {
        let others = (0..self.matrix.dice_count()).filter(|&other| other != die);
        // `max_by_key` would give the last of several.
        let reply = others.min_by_key(|&other| Reverse(self.strength(other, die)));
        reply.expect("a contest has two dice")
    }

    /// The die to take when the opponent then picks from the rest: the one whose
    /// [best reply](Self::best_reply) is weakest. Of several, it is the first.
    pub fn best_first_pick(&self) -> usize {
        let dice = 0..self.matrix.dice_count();
        let pick = dice.min_by_key(|&die| self.strength(self.best_reply(die), die));
        pick.expect("a contest has two dice")
    }

    #[inline]
    fn strength(&self, a: usize, b: usize) -> Strength {
        self.matrix.strength(a, b, self.rule)
    }
}
