//! Exact values.

use std::fmt;
use std::ops::Add;

use dashu_ratio::RBig;

use super::Score;

/// A fraction of any size. It displays as `p/q` in lowest terms, even if it is whole.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fraction(pub(super) RBig);

impl Fraction {
    /// The nearest floating-point number.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().value()
    }

    /// For a value between −1 and 1, the chance of winning that it stands for: (1 + value) / 2.
    #[must_use]
    pub fn as_win_chance(&self) -> Self {
        Self((&self.0 + RBig::ONE) / RBig::from(2))
    }
}

impl Add for Fraction {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}/{}", self.0.numerator(), self.0.denominator())
    }
}

impl fmt::LowerHex for Fraction {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:x}/{:x}", self.0.numerator(), self.0.denominator())
    }
}

/// Bounds that are exact fractions. They are equal where the value itself is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct ExactBounds {
    pub(super) low: RBig,
    pub(super) high: RBig,
}

impl ExactBounds {
    pub(super) fn of(score: Score) -> Self {
        Self { low: score.exactly(), high: score.exactly() }
    }
}
