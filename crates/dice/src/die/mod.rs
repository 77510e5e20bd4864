//! A die: how many of its sides show each face.

mod beats;
pub(crate) mod odds;
pub(crate) mod sum;

use std::ops::RangeInclusive;

use dashu_int::UBig;

use crate::limits::MAX_DISTINCT;
use crate::support::checks::checked_face;
use crate::{Chance, Count, Error};
pub use beats::Beats;
pub use odds::{Lead, Odds};

/// A die whose sides are equally likely, and whose faces are whole numbers.
///
/// It parses from, and displays in, the command line's notation.
///
/// ```
/// use loopwise_dice::Die;
///
/// let red: Die = "4:5,9".parse()?;
/// assert_eq!(red, Die::new([9, 4, 4, 4, 4, 4])?);
/// assert_eq!(red, Die::from_counts([(4, 5), (9, 1)])?);
/// assert_eq!(red.chance_of(1..=6).to_string(), "5/6");
/// assert_eq!(red.sum_of(2)?.to_string(), "8:25,13:10,18");
/// # Ok::<(), loopwise_dice::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Die {
    /// Not empty, with the faces rising and no count zero.
    pub(crate) counts: Vec<(i64, Count)>,
    pub(crate) sides: Count,
}

impl Die {
    /// Makes a die from its faces, in any order, repeats and all.
    ///
    /// # Errors
    ///
    /// Unless there are 1 to 1,000,000 different faces, all within ±1,000,000,000.
    pub fn new(faces: impl IntoIterator<Item = i64>) -> Result<Self, Error> {
        Self::from_counts(faces.into_iter().map(|face| (face, 1)))
    }

    /// Makes a die from faces, each with the number of sides that show it.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new). A face with no sides is left out.
    pub fn from_counts(
        counts: impl IntoIterator<Item = (i64, impl Into<Count>)>,
    ) -> Result<Self, Error> {
        let mut merged = Vec::new();
        for (face, count) in counts {
            merged.push((checked_face(face)?.into(), count.into()));
            // Merging on the way refuses an endless range before it fills memory.
            if merged.len() == 2 * MAX_DISTINCT {
                merge(&mut merged)?;
            }
        }
        merge(&mut merged)?;
        if merged.is_empty() {
            return Err(Error::NoFaces);
        }
        Ok(Self::from_sorted(merged))
    }

    pub(crate) fn from_sorted(counts: Vec<(i64, Count)>) -> Self {
        let sides = Count(counts.iter().map(|(_, count)| &count.0).sum::<UBig>());
        Self { counts, sides }
    }

    /// The faces, lowest first, each as often as the die has it. A sum of many
    /// rolls has too many to go through, so use [`counts`](Self::counts) for that.
    pub fn faces(&self) -> impl Iterator<Item = i64> + '_ {
        let times = |count: &Count| 0..count.to_u64().unwrap_or(u64::MAX);
        self.counts().flat_map(move |(face, count)| times(count).map(move |_| face))
    }

    /// The different faces, lowest first, each with the number of sides that show it.
    pub fn counts(&self) -> impl ExactSizeIterator<Item = (i64, &Count)> + '_ {
        self.counts.iter().map(|(face, count)| (*face, count))
    }

    /// The number of sides.
    pub fn sides(&self) -> &Count {
        &self.sides
    }

    /// From the lowest face to the highest.
    pub fn range(&self) -> RangeInclusive<i64> {
        self.counts[0].0..=self.counts[self.counts.len() - 1].0
    }

    /// The chance of rolling one of `faces`.
    pub fn chance_of(&self, faces: RangeInclusive<i64>) -> Chance {
        let from = self.counts.partition_point(|(face, _)| face < faces.start());
        let within = self.counts[from..].iter().take_while(|(face, _)| face <= faces.end());
        Chance::new(within.map(|(_, count)| &count.0).sum(), self.sides.0.clone())
    }
}

fn merge(counts: &mut Vec<(i64, Count)>) -> Result<(), Error> {
    counts.retain(|(_, count)| !count.is_zero());
    counts.sort_unstable_by_key(|&(face, _)| face);
    counts.dedup_by(|(face, count), (kept, total)| {
        if face == kept {
            total.0 += &count.0;
        }
        face == kept
    });
    if counts.len() > MAX_DISTINCT { Err(Error::TooManyValues) } else { Ok(()) }
}
