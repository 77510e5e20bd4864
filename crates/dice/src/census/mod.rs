//! Counting dice, and the cycles of three among them.

mod patterns;
mod triangles;

use std::ops::{ControlFlow, RangeInclusive};

use dashu_int::UBig;

use crate::support::checks::{check_faces, checked_range};
use crate::support::progress::Watcher;
use crate::support::work::Work;
use crate::{Beats, Count, Error};
use patterns::Patterns;
use triangles::Population;

/// All the dice of one kind, to be counted. Two orders of the same faces are one die.
///
/// ```
/// use loopwise_dice::{Beats, Census};
///
/// // Project Euler 376.
/// let tally = Census::new(6, 1..=7)?.beats(Beats::OverHalf).count()?;
/// assert_eq!((tally.dice().to_u64(), tally.cycles().to_u64()), (Some(924), Some(9780)));
/// # Ok::<(), loopwise_dice::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Census {
    population: Population,
    rule: Beats,
    watcher: Watcher,
}

/// What a [`Census`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    dice: Count,
    cycles: Count,
}

impl Census {
    /// The dice with so many faces, all in `range`.
    ///
    /// # Errors
    ///
    /// Unless there are 1 to 1,000 faces, and the range is within ±1,000,000,000 and not empty.
    pub fn new(faces: usize, range: RangeInclusive<i64>) -> Result<Self, Error> {
        check_faces(faces)?;
        checked_range(range.clone())?;
        let values = range.end().abs_diff(*range.start()) + 1;
        let population = Population { faces, values, is_proper: false };
        Ok(Self { population, rule: Beats::default(), watcher: Watcher::default() })
    }

    /// The *proper* dice, whose faces are in `1..=faces` and have the same sum as the standard die's.
    ///
    /// # Errors
    ///
    /// Unless there are 1 to 1,000 faces.
    pub fn proper(faces: usize) -> Result<Self, Error> {
        let mut census = Self::new(faces, 1..=faces as i64)?;
        census.population.is_proper = true;
        Ok(census)
    }

    /// Says when one die beats another.
    pub fn beats(self, rule: Beats) -> Self {
        Self { rule, ..self }
    }

    /// As for [`Contest`](crate::Contest::on_progress).
    pub fn on_progress(
        self,
        callback: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        Self { watcher: Watcher::new(callback), ..self }
    }

    /// Past three times the faces, a wider range takes no longer.
    ///
    /// # Errors
    ///
    /// If the work is [past the limits](crate#limits), as it is past 13 faces in all but narrow ranges.
    pub fn count(&self) -> Result<Tally, Error> {
        let (population, by_dice) = (&self.population, self.population.work());
        let patterns = Patterns::new(population, self.rule);
        let by_patterns = patterns.as_ref().map(Patterns::work);
        let check = |work: Work| work.check("use fewer faces");
        match patterns.zip(by_patterns).filter(|(_, work)| work.nanos < by_dice.nanos) {
            Some((patterns, work)) => patterns.count(&self.watcher.meter(check(work)?)),
            None => population.count(self.rule, &self.watcher.meter(check(by_dice)?)),
        }
    }
}

impl Tally {
    /// How many dice there are.
    pub fn dice(&self) -> &Count {
        &self.dice
    }

    /// How many sets of three of them form a cycle.
    pub fn cycles(&self) -> &Count {
        &self.cycles
    }

    /// The share of all sets of three different dice that do, if there are any such sets.
    pub fn share(&self) -> Option<crate::Chance> {
        let sets = binomial(&self.dice.0, 3);
        (!sets.is_zero()).then(|| crate::Chance::new(self.cycles.0.clone(), sets))
    }
}

fn binomial(all: &UBig, some: usize) -> UBig {
    if *all < UBig::from(some) {
        return UBig::ZERO;
    }
    (0..some).fold(UBig::ONE, |ways, taken| ways * (all - taken) / (taken + 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::progress::Meter;

    #[test]
    fn both_methods_agree() {
        for rule in [Beats::MoreOften, Beats::OverHalf] {
            for (faces, values) in [(1, 9), (2, 9), (3, 12), (4, 9), (5, 7), (6, 6), (7, 5), (9, 2)]
            {
                let population = Population { faces, values, is_proper: false };
                let patterns = Patterns::new(&population, rule).unwrap();
                let expected = population.count(rule, &Meter::default());
                assert_eq!(patterns.count(&Meter::default()), expected, "{faces} in {values}");
                if faces < 6 {
                    assert_eq!(patterns.count_in::<u128>(&Meter::default()), expected);
                }
            }
        }
    }
}
