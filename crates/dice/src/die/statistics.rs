//! The middle of a die, and its spread.

use dashu_int::{IBig, UBig};

use super::Die;
use crate::{Chance, Fraction};

impl Die {
    /// The average roll.
    ///
    /// ```
    /// let die: loopwise_dice::Die = "4d6dl1".parse()?;
    /// assert_eq!(die.mean().to_ratio(), "15869/1296");
    /// assert_eq!(die.median().to_string(), "12");
    /// # Ok::<(), loopwise_dice::Error>(())
    /// ```
    pub fn mean(&self) -> Fraction {
        self.moment(1)
    }

    /// The average of the square of a roll's distance from the mean.
    pub fn variance(&self) -> Fraction {
        Fraction(self.moment(2).0 - self.mean().0.sqr())
    }

    /// The face of the middle side or, if two sides share the middle, the number halfway between.
    pub fn median(&self) -> Fraction {
        let lower = self.face_of_side(&((&self.sides.0 - 1_u8) / 2_u8));
        let upper = self.face_of_side(&(&self.sides.0 / 2_u8));
        Fraction::new(lower + upper, 2 * self.denominator())
    }

    /// The chance of rolling `value` or more.
    pub fn at_least(&self, value: &Fraction) -> Chance {
        let first = self.counts.partition_point(|(face, _)| self.value(*face) < *value);
        self.chance_of(self.counts.get(first).map_or(i64::MAX, |(face, _)| *face)..=i64::MAX)
    }

    /// The chance of rolling `value` or less.
    pub fn at_most(&self, value: &Fraction) -> Chance {
        let past = self.counts.partition_point(|(face, _)| self.value(*face) <= *value);
        self.chance_of(i64::MIN..=self.counts[..past].last().map_or(i64::MIN, |(face, _)| *face))
    }

    /// The average of this `power` of a roll.
    fn moment(&self, power: usize) -> Fraction {
        let total: IBig =
            self.counts().map(|(face, count)| IBig::from(face).pow(power) * &count.0).sum();
        Fraction::new(total, UBig::from(self.denominator()).pow(power) * &self.sides.0)
    }

    /// The sides are numbered from 0, starting with the lowest.
    fn face_of_side(&self, side: &UBig) -> i64 {
        let mut sides_so_far = UBig::ZERO;
        let found = self.counts().find(|(_, count)| {
            sides_so_far += &count.0;
            sides_so_far > *side
        });
        found.expect("the die has that many sides").0
    }
}
