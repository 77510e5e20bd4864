//! The dice in order of how many others they beat.

use std::cmp::Reverse;

use super::Tournament;

/// A die's row in a [league table](Tournament::league).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// The die's index.
    pub die: usize,
    /// Its place, from 1. Dice with the same score share a place.
    pub place: usize,
    /// How many dice it beats.
    pub wins: usize,
    /// How many dice beat it.
    pub losses: usize,
}

impl Tournament<'_> {
    /// Ranks the dice by how many they beat, less how many beat them.
    pub fn league(&self) -> Vec<Standing> {
        let score = |standing: &Standing| standing.wins as isize - standing.losses as isize;
        let mut league = Vec::from_iter((0..self.matrix.dice_count()).map(|die| Standing {
            die,
            place: 1,
            wins: self.graph.beats[die].count_ones(..),
            losses: self.graph.beaten_by[die].count_ones(..),
        }));
        league.sort_by_key(|standing| Reverse(score(standing)));
        for row in 1..league.len() {
            let is_level = score(&league[row]) == score(&league[row - 1]);
            league[row].place = if is_level { league[row - 1].place } else { row + 1 };
        }
        league
    }

    /// How many sets of three dice form a cycle. Its time is cubic in the dice.
    pub fn cycles_of_three(&self) -> u64 {
        let mut links_in_cycles = 0;
        for (losers, winners) in self.graph.beats.iter().zip(&self.graph.beaten_by) {
            for loser in losers.ones() {
                links_in_cycles += self.graph.beats[loser].intersection_count(winners) as u64;
            }
        }
        links_in_cycles / 3
    }
}
