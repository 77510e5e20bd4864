//! Faces that aren't whole numbers.
//!
//! A die keeps whole numerators over one denominator. Multiplying every face of every die by the
//! same number changes no odds, so the solvers see only whole numbers.

use std::borrow::Cow;
use std::collections::BTreeMap;

use num_integer::Integer;

use super::Die;
use crate::limits::{MAX_DENOMINATOR, MAX_SUM, MAX_VALUE};
use crate::{Count, Error, Fraction};

impl Die {
    /// As [`from_counts`](Self::from_counts), for faces that need not be whole.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new), and unless the faces have a common denominator up to 1,000,000,000.
    pub fn from_fractions(
        counts: impl IntoIterator<Item = (Fraction, impl Into<Count>)>,
    ) -> Result<Self, Error> {
        let mut merged = BTreeMap::<(i64, i64), Count>::new();
        let mut common = 1;
        for (face, count) in counts {
            let (numerator, denominator) = face.terms_of_face()?;
            let count = count.into();
            if !count.is_zero() {
                common = common_denominator(common, denominator)?;
                merged.entry((numerator, denominator)).or_default().0 += count.0;
                super::check_distinct(merged.len())?;
            }
        }
        let scaled =
            |((numerator, denominator), count)| Ok((numerator * (common / denominator), count));
        Ok(Self::from_unsorted(merged.into_iter().map(scaled))?.over(common))
    }

    /// The least number that makes every face whole when multiplied by it. It is 1 unless the die
    /// was written with decimals or fractions.
    ///
    /// Wherever a die gives or takes a face as an `i64`, that is the numerator over this.
    ///
    /// ```
    /// let die: loopwise_dice::Die = "0.5,2".parse()?;
    /// assert_eq!(die.denominator(), 2);
    /// assert_eq!(Vec::from_iter(die.faces()), [1, 4]);
    /// assert_eq!(die.value(1).to_string(), "0.5");
    /// # Ok::<(), loopwise_dice::Error>(())
    /// ```
    pub fn denominator(&self) -> u64 {
        self.denominator.unsigned_abs()
    }

    /// The number that `face` stands for, which is it over the [denominator](Self::denominator).
    pub fn value(&self, face: i64) -> Fraction {
        Fraction::new(face, self.denominator())
    }

    /// Takes a whole die's faces for numerators, and puts them in lowest terms.
    pub(crate) fn over(mut self, denominator: i64) -> Self {
        if denominator > 1 {
            let common = self.counts().fold(denominator, |common, (face, _)| common.gcd(&face));
            self.counts.iter_mut().for_each(|(face, _)| *face /= common);
            self.denominator = denominator / common;
        }
        self
    }

    /// The size of the numerator that is furthest from zero.
    pub(crate) fn reach(&self) -> i64 {
        self.range().end().abs().max(self.range().start().abs())
    }

    /// Refuses a die that could not have been given as a list of faces.
    pub(crate) fn checked(self) -> Result<Self, Error> {
        super::check_distinct(self.counts.len())?;
        let (lowest, highest) = self.range().into_inner();
        match [lowest, highest].into_iter().find(|end| end.abs() > MAX_VALUE * self.denominator) {
            Some(end) => Err(Error::FaceValue { face: end / self.denominator }),
            None => Ok(self),
        }
    }
}

/// The least denominator that is a multiple of both, unless that is too big.
pub(crate) fn common_denominator(a: i64, b: i64) -> Result<i64, Error> {
    Some(a.lcm(&b)).filter(|&common| common <= MAX_DENOMINATOR).ok_or(Error::Denominator)
}

/// Some dice, multiplied by the least number that makes all their faces whole.
#[derive(Clone, Debug)]
pub struct CommonScale<'a> {
    dice: Cow<'a, [Die]>,
    pub(crate) denominator: i64,
}

impl<'a> CommonScale<'a> {
    /// It copies nothing if the faces are whole already.
    ///
    /// # Errors
    ///
    /// If that number is over 1,000,000,000, or takes a face past ±10^18.
    pub fn new(dice: &'a [Die]) -> Result<Self, Error> {
        let denominator = dice.iter().map(|die| die.denominator).try_fold(1, common_denominator)?;
        if denominator == 1 {
            return Ok(Self { dice: Cow::Borrowed(dice), denominator });
        }
        let multiplied = |die: &Die| {
            let factor = denominator / die.denominator;
            if die.reach() > MAX_SUM / factor {
                return Err(Error::Denominator);
            }
            let counts = die.counts().map(|(face, count)| (face * factor, count.clone()));
            Ok(Die::from_sorted(counts.collect()))
        };
        Ok(Self { dice: dice.iter().map(multiplied).collect::<Result<_, _>>()?, denominator })
    }

    /// The same, with dice of its own.
    pub fn into_owned(self) -> CommonScale<'static> {
        CommonScale { dice: Cow::Owned(self.dice.into_owned()), denominator: self.denominator }
    }

    /// The multiplied dice, in the order given.
    pub fn dice(&self) -> &[Die] {
        &self.dice
    }

    /// The number that one of their faces stands for.
    pub fn value(&self, face: i64) -> Fraction {
        Fraction::new(face, self.denominator.unsigned_abs())
    }
}
