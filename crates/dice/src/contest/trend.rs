//! How the odds change with the number of rolls.

use std::ops::RangeInclusive;

use crate::{Beats, Matrix};

/// The odds of every pair over a range of rolls, from [`Contest::trend`](crate::Contest::trend).
///
/// A pair's winner may change any number of times, so every count is worked out.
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
            let winner = [(a, b), (b, a)].into_iter().find(|&(a, b)| matrix.beats(a, b, rule));
            winner.map(|(winner, _)| winner)
        })
    }

    /// The cycles worth following, at the fewest rolls that have any: the
    /// strongest, and then all the dice in their given order if that is another.
    pub fn first_cycles(&self, rule: Beats) -> Vec<Vec<usize>> {
        let cycles = |matrix: &Matrix| {
            let strongest = matrix.tournament(rule).strongest_cycle()?;
            let given = Vec::from_iter(0..matrix.dice_count());
            let holds = given.iter().all(|&die| matrix.beats(die, (die + 1) % given.len(), rule));
            Some(if holds && given != strongest { vec![strongest, given] } else { vec![strongest] })
        };
        self.matrices.iter().find_map(cycles).unwrap_or_default()
    }

    /// The stretches of rolls over which `cycle` has one fate.
    ///
    /// # Panics
    ///
    /// If there is no such die.
    pub fn fates(&self, cycle: &[usize], rule: Beats) -> Vec<(RangeInclusive<u32>, Fate)> {
        let links = || cycle.iter().zip(cycle.iter().cycle().skip(1));
        self.stretches(|matrix| {
            if links().all(|(&a, &b)| matrix.beats(a, b, rule)) {
                Fate::Holds
            } else if links().all(|(&a, &b)| matrix.beats(b, a, rule)) {
                Fate::Reversed
            } else if matrix.tournament(rule).is_nontransitive() {
                Fate::Replaced
            } else {
                Fate::Vanished
            }
        })
    }

    fn stretches<T: PartialEq>(&self, at: impl Fn(&Matrix) -> T) -> Vec<(RangeInclusive<u32>, T)> {
        let mut stretches: Vec<(RangeInclusive<u32>, T)> = Vec::new();
        for matrix in &self.matrices {
            let (rolls, value) = (matrix.rolls(), at(matrix));
            match stretches.last_mut() {
                Some((stretch, last)) if *last == value => *stretch = *stretch.start()..=rolls,
                _ => stretches.push((rolls..=rolls, value)),
            }
        }
        stretches
    }
}
