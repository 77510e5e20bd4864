//! Counting dice, and the cycles of three among them.
//!
//! There are two methods, and the one that is estimated to be quicker is used. Counting
//! [`patterns`] suits few faces in a range of any width. Counting [`triangles`] suits dice that
//! are few enough to list.

mod patterns;
mod population;
mod triangles;

use std::ops::{ControlFlow, RangeInclusive};

use crate::support::checks::{check_faces, checked_range};
use crate::support::progress::Watcher;
use crate::{Beats, Error};
use patterns::Patterns;
use population::Population;
pub use population::Tally;

/// How to ask for less, when a census is too much work.
const REMEDY: &str = "use fewer faces";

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

    /// Reports progress as [`Contest::on_progress`](crate::Contest::on_progress) does.
    pub fn on_progress(
        self,
        callback: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        Self { watcher: Watcher::new(callback), ..self }
    }

    /// Counts the dice and their cycles. Once the range has three times as many values as a die
    /// has faces, a wider one takes no longer.
    ///
    /// # Errors
    ///
    /// If the work is [past the limits](crate#limits), as it is for more than 13 faces
    /// unless the range is narrow.
    pub fn count(&self) -> Result<Tally, Error> {
        let triangles_work = triangles::work(&self.population);
        if let Some(patterns) = Patterns::new(&self.population, self.rule) {
            let work = patterns.work();
            if work.nanos < triangles_work.nanos {
                return patterns.count(&self.watcher.meter(work.check(REMEDY)?));
            }
        }
        let meter = self.watcher.meter(triangles_work.check(REMEDY)?);
        triangles::count(&self.population, self.rule, &meter)
    }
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
                let expected = triangles::count(&population, rule, &Meter::default());
                assert_eq!(patterns.count(&Meter::default()), expected, "{faces} in {values}");
                if faces < 6 {
                    assert_eq!(patterns.count_in::<u128>(&Meter::default()), expected);
                }
            }
        }
    }
}
