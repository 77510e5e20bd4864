//! Exact probabilities.

use std::cmp::Ordering;
use std::fmt;

use dashu_int::UBig;
use dashu_int::ops::{BitTest, Gcd};

use super::Count;

/// An exact probability. It displays as `p/q` in lowest terms, `0/1` and `1/1` included.
#[derive(Clone)]
pub struct Chance {
    // The fraction is reduced only when its terms are asked for, since that takes quadratic time.
    favourable: UBig,
    possible: UBig,
}

impl Chance {
    pub(crate) fn new(favourable: UBig, possible: UBig) -> Self {
        debug_assert!(favourable <= possible && !possible.is_zero());
        Self { favourable, possible }
    }

    #[cfg(feature = "design")]
    pub(crate) fn certain() -> Self {
        Self::new(UBig::ONE, UBig::ONE)
    }

    /// The chance that it doesn't happen.
    pub(crate) fn complement(&self) -> Self {
        Self::new(&self.possible - &self.favourable, self.possible.clone())
    }

    /// The numerator and the denominator, with no common factor.
    pub fn lowest_terms(&self) -> (Count, Count) {
        let common = (&self.favourable).gcd(&self.possible);
        (Count(&self.favourable / &common), Count(&self.possible / &common))
    }

    /// The probability in floating point, to within 2^−52.
    pub fn to_f64(&self) -> f64 {
        // Only the top 64 bits of the terms matter, and the whole terms might overflow a float.
        let excess = self.possible.bit_len().saturating_sub(64);
        let scaled = ((&self.favourable >> excess) << 64) / (&self.possible >> excess);
        scaled.to_f64().value() / 2_f64.powi(64)
    }

    /// A percentage, rounded to `decimals` places with halves going up.
    ///
    /// Rounding never makes a chance look impossible, even or certain when it
    /// isn't: such a one reads `<0.1%`, `<50.0%`, `>50.0%` or `>99.9%`.
    pub fn percent(&self, decimals: u8) -> String {
        let decimals = usize::from(decimals);
        let (sign, rounded) = self.round(UBig::from(10_u8).pow(decimals + 2));
        let digits = format!("{rounded:0width$}", width = decimals + 1);
        let (units, places) = digits.split_at(digits.len() - decimals);
        let point = if decimals == 0 { "" } else { "." };
        format!("{sign}{units}{point}{places}%")
    }

    /// Rounds to a whole number on a scale from zero to `certain`. The number comes after a `<`
    /// or a `>` if it would mislead by itself.
    fn round(&self, certain: UBig) -> (&'static str, UBig) {
        let scaled = &self.favourable * &certain;
        let rounded = (&scaled + &self.possible / 2_u8) / &self.possible;
        let truth = scaled.cmp(&(&rounded * &self.possible));
        if truth.is_eq() {
            ("", rounded)
        } else if rounded.is_zero() {
            ("<", UBig::ONE)
        } else if rounded == certain {
            (">", rounded - 1_u8)
        } else if rounded == certain / 2_u8 {
            (if truth.is_lt() { "<" } else { ">" }, rounded)
        } else {
            ("", rounded)
        }
    }

    /// Whether it never happens.
    pub fn is_zero(&self) -> bool {
        self.favourable.is_zero()
    }
}

impl Ord for Chance {
    fn cmp(&self, other: &Self) -> Ordering {
        (&self.favourable * &other.possible).cmp(&(&other.favourable * &self.possible))
    }
}

impl PartialOrd for Chance {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Chance {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Chance {}

impl fmt::Display for Chance {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (numerator, denominator) = self.lowest_terms();
        formatter.pad(&format!("{numerator}/{denominator}"))
    }
}

impl fmt::Debug for Chance {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentages_round_without_misleading() {
        for (favourable, possible, decimals, expected) in [
            (2_u32, 3_u32, 2, "66.67%"),
            (1, 8, 0, "13%"),
            (1, 1000, 2, "0.10%"),
            (0, 5, 1, "0.0%"),
            (3, 6, 1, "50.0%"),
            (7, 7, 1, "100.0%"),
            (1, 100_000, 2, "<0.01%"),
            (49_999, 100_000, 2, "<50.00%"),
            (50_001, 100_000, 0, ">50%"),
            (99_999, 100_000, 2, ">99.99%"),
        ] {
            assert_eq!(Chance::new(favourable.into(), possible.into()).percent(decimals), expected);
        }
    }

    #[test]
    fn huge_terms() {
        let third = UBig::from(7_u8).pow(2000);
        let chance = Chance::new(third.clone(), third * 3_u8);
        assert_eq!(chance.to_string(), "1/3");
        assert_eq!(chance.to_f64(), 1.0 / 3.0);
        assert_eq!(Chance::new(UBig::ZERO, 9_u8.into()).to_string(), "0/1");
    }
}
