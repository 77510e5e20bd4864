//! How the odds change with the number of rolls.

use std::ops::RangeInclusive;

use super::Matrix;
use crate::Beats;

/// The odds of every pair over a range of rolls, from [`Contest::trend`](crate::Contest::trend).
///
/// A pair's winner may change any number of times, so no number of rolls is skipped.
#[derive(Clone, Debug)]
pub struct Trend {
    matrices: Vec<Matrix>,
}

/// What has become of a cycle at some number of rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fate {
    /// Each of its dice beats the next.
    Holds,
    /// Each of its dice is beaten by the next.
    Reversed,
    /// It is broken, but the set has some other cycle.
    Replaced,
    /// The set has no cycle at all.
    Vanished,
}

impl Trend {
    pub(crate) fn new(matrices: Vec<Matrix>) -> Self {
        Self { matrices }
    }

    /// A matrix for each number of rolls, fewest first. There is at least one.
    pub fn matrices(&self) -> &[Matrix] {
        &self.matrices
    }

    /// The stretches of rolls over which one of two dice beats the other, or neither does.
    ///
    /// # Panics
    ///
    /// If there is no such die.
    pub fn winners(
        &self,
        a: usize,
        b: usize,
        rule: Beats,
    ) -> Vec<(RangeInclusive<u32>, Option<usize>)> {
        self.stretches(|matrix| {
            if matrix.beats(a, b, rule) {
                Some(a)
            } else if matrix.beats(b, a, rule) {
                Some(b)
            } else {
                None
            }
        })
    }

    /// The cycles worth following, taken at the fewest rolls that have a cycle. The first is the
    /// strongest. If all the dice in their given order form another cycle, that is the second.
    pub fn first_cycles(&self, rule: Beats) -> Vec<Vec<usize>> {
        for matrix in &self.matrices {
            let Some(strongest) = matrix.tournament(rule).strongest_cycle() else { continue };
            let given = Vec::from_iter(0..matrix.dice_count());
            let given_is_cycle = links(&given).all(|(a, b)| matrix.beats(a, b, rule));
            if given_is_cycle && given != strongest {
                return vec![strongest, given];
            }
            return vec![strongest];
        }
        Vec::new()
    }

    /// The stretches of rolls over which `cycle` has one fate.
    ///
    /// # Panics
    ///
    /// If there is no such die.
    pub fn fates(&self, cycle: &[usize], rule: Beats) -> Vec<(RangeInclusive<u32>, Fate)> {
        self.stretches(|matrix| {
            if links(cycle).all(|(a, b)| matrix.beats(a, b, rule)) {
                Fate::Holds
            } else if links(cycle).all(|(a, b)| matrix.beats(b, a, rule)) {
                Fate::Reversed
            } else if matrix.tournament(rule).is_nontransitive() {
                Fate::Replaced
            } else {
                Fate::Vanished
            }
        })
    }

    /// Asks `question` of every matrix, and joins the neighbouring rolls that have one answer.
    fn stretches<T: PartialEq>(
        &self,
        question: impl Fn(&Matrix) -> T,
    ) -> Vec<(RangeInclusive<u32>, T)> {
        let mut stretches: Vec<(RangeInclusive<u32>, T)> = Vec::new();
        for matrix in &self.matrices {
            let rolls = matrix.rolls();
            let answer = question(matrix);
            if let Some((stretch, last_answer)) = stretches.last_mut()
                && *last_answer == answer
            {
                *stretch = *stretch.start()..=rolls;
            } else {
                stretches.push((rolls..=rolls, answer));
            }
        }
        stretches
    }
}

/// Each die of a cycle with the next, and the last with the first.
fn links(cycle: &[usize]) -> impl Iterator<Item = (usize, usize)> + '_ {
    (0..cycle.len()).map(|place| (cycle[place], cycle[(place + 1) % cycle.len()]))
}
