//! Exact numbers that need not be whole.

use std::fmt;

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use crate::Error;
use crate::limits::{MAX_DENOMINATOR, MAX_VALUE};

/// A face, a mean or a percentage: an exact number of any size.
///
/// It parses from, and displays as, `3`, `2.5` or `1/3`.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fraction(pub(crate) RBig);

impl Fraction {
    /// A decimal with more places than this is harder to read than its fraction.
    const MOST_PLACES: u8 = 9;

    pub(crate) fn new(numerator: impl Into<IBig>, denominator: impl Into<UBig>) -> Self {
        Self(RBig::from_parts(numerator.into(), denominator.into()))
    }

    /// Its numerator and its denominator, if it is within the limits of a face.
    pub(crate) fn terms_of_face(&self) -> Result<(i64, i64), Error> {
        let denominator = i64::try_from(self.0.denominator()).ok();
        let denominator =
            denominator.filter(|&it| it <= MAX_DENOMINATOR).ok_or(Error::Denominator)?;
        match i64::try_from(self.0.numerator()) {
            Ok(numerator)
                if numerator.unsigned_abs() <= (MAX_VALUE * denominator).unsigned_abs() =>
            {
                Ok((numerator, denominator))
            }
            _ => Err(Error::FaceValue { face: self.to_i64().unwrap_or(self.to_f64() as i64) }),
        }
    }

    /// It as `p/q` in lowest terms, even if it is whole.
    pub fn to_ratio(&self) -> String {
        format!("{}/{}", self.0.numerator(), self.0.denominator())
    }

    /// The number, if it is whole and fits in 64 bits.
    pub fn to_i64(&self) -> Option<i64> {
        self.0.is_int().then(|| self.0.numerator().try_into().ok())?
    }

    /// The nearest number in floating point.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().value()
    }

    /// It as a decimal, rounded to so many `places`.
    pub fn to_decimal(&self, places: u8) -> String {
        let places = usize::from(places);
        let scaled = (&self.0 * UBig::from(10_u8).pow(places)).round();
        let sign = if scaled < IBig::ZERO { "-" } else { "" };
        let digits = format!("{:0width$}", scaled.unsigned_abs(), width = places + 1);
        let (units, decimals) = digits.split_at(digits.len() - places);
        let point = if places == 0 { "" } else { "." };
        format!("{sign}{units}{point}{decimals}")
    }
}

impl From<i64> for Fraction {
    fn from(number: i64) -> Self {
        Self(number.into())
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_exact =
            |&places: &u8| (UBig::from(10_u64.pow(places.into())) % self.0.denominator()).is_zero();
        match (0..=Self::MOST_PLACES).find(is_exact) {
            Some(places) => formatter.pad(&self.to_decimal(places)),
            None => formatter.pad(&self.to_ratio()),
        }
    }
}

impl fmt::Debug for Fraction {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
