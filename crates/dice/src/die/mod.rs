//! One die, and what can be asked of one die or of two.
//!
//! A *side* is one of a die's equally likely outcomes, and a *face* is the number that a side
//! shows. A die is stored as the number of sides that show each face, so a sum of many rolls is a
//! die like any other. [`sum`], [`pool`] and [`arithmetic`] make such dice, and [`odds`] compares two dice.

mod arithmetic;
mod beats;
pub(crate) mod odds;
pub(crate) mod pool;
pub(crate) mod scale;
mod statistics;
pub(crate) mod sum;

use std::ops::RangeInclusive;

use dashu_int::UBig;

use crate::limits::MAX_DISTINCT;
use crate::support::checks::checked_face;
use crate::{Chance, Count, Error};
pub use beats::Beats;
pub use odds::{Lead, Odds};
pub use scale::CommonScale;

/// A die whose sides are equally likely. Its faces are whole numbers, over a
/// [denominator](Self::denominator) if it was written with decimals or fractions.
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
    /// Each different face, with the number of sides that show it. There is at least one, the
    /// faces rise, and no count is zero.
    pub(crate) counts: Vec<(i64, Count)>,
    /// The sum of those counts.
    pub(crate) sides: Count,
    /// What every face is over. It has no factor in common with all of them.
    pub(crate) denominator: i64,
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
        let checked = |(face, count): (i64, _)| Ok((checked_face(face)?.into(), Into::into(count)));
        Self::from_unsorted(counts.into_iter().map(checked))
    }

    /// Makes a die from counts in any order, and stops at the first error among them.
    pub(crate) fn from_unsorted(
        counts: impl Iterator<Item = Result<(i64, Count), Error>>,
    ) -> Result<Self, Error> {
        let mut merged = Vec::new();
        for count in counts {
            merged.push(count?);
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

    /// Makes a die from counts whose faces rise, and none of which is zero.
    pub(crate) fn from_sorted(counts: Vec<(i64, Count)>) -> Self {
        let sides = Count(counts.iter().map(|(_, count)| &count.0).sum::<UBig>());
        Self { counts, sides, denominator: 1 }
    }

    /// The faces, lowest first, each as often as the die has it. A sum of many
    /// rolls has too many to go through, so use [`counts`](Self::counts) for that.
    pub fn faces(&self) -> impl Iterator<Item = i64> + '_ {
        self.counts().flat_map(|(face, count)| {
            let sides = count.to_u64().unwrap_or(u64::MAX);
            (0..sides).map(move |_| face)
        })
    }

    /// The different faces, lowest first, each with the number of sides that show it.
    pub fn counts(&self) -> impl ExactSizeIterator<Item = (i64, &Count)> + '_ {
        self.counts.iter().map(|(face, count)| (*face, count))
    }

    /// The number of sides.
    pub fn sides(&self) -> &Count {
        &self.sides
    }

    /// The range from the lowest face to the highest.
    pub fn range(&self) -> RangeInclusive<i64> {
        let (lowest, _) = self.counts[0];
        let (highest, _) = self.counts[self.counts.len() - 1];
        lowest..=highest
    }

    /// The chance of rolling one of `faces`.
    pub fn chance_of(&self, faces: RangeInclusive<i64>) -> Chance {
        let from = self.counts.partition_point(|(face, _)| face < faces.start());
        let within = self.counts[from..].iter().take_while(|(face, _)| face <= faces.end());
        let favourable = within.map(|(_, count)| &count.0).sum();
        Chance::new(favourable, self.sides.0.clone())
    }
}

/// Sorts the counts by face, adds up those of one face, and drops those that are zero.
fn merge(counts: &mut Vec<(i64, Count)>) -> Result<(), Error> {
    counts.retain(|(_, count)| !count.is_zero());
    counts.sort_unstable_by_key(|&(face, _)| face);
    counts.dedup_by(|(face, count), (earlier_face, earlier_count)| {
        let is_repeat = face == earlier_face;
        if is_repeat {
            earlier_count.0 += &count.0;
        }
        is_repeat
    });
    check_distinct(counts.len())
}

fn check_distinct(faces: usize) -> Result<(), Error> {
    if faces > MAX_DISTINCT { Err(Error::TooManyValues) } else { Ok(()) }
}
