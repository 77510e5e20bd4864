//! What a player gets: a result, or a number of points.

use std::fmt;
use std::str::FromStr;

use dashu_int::IBig;
use dashu_ratio::RBig;
use loopwise_text::quote;
use num_integer::Integer;

use crate::Outcome;

/// What the player to move gets when the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Payoff {
    /// It is worth 1.
    Win,
    /// It is worth −1.
    Lose,
    /// It is worth 0.
    Draw,
    /// The other player gets as much less.
    Score(Score),
}

impl Payoff {
    /// What it is worth.
    #[inline(always)]
    pub fn score(self) -> Score {
        match self {
            Self::Win => 1.into(),
            Self::Lose => (-1).into(),
            Self::Draw => Score::ZERO,
            Self::Score(score) => score,
        }
    }

    #[inline(always)]
    pub(in crate::chance) fn is_a_score(self) -> bool {
        matches!(self, Self::Score(_))
    }
}

impl From<Outcome> for Payoff {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win => Self::Win,
            Outcome::Lose => Self::Lose,
            Outcome::Draw => Self::Draw,
        }
    }
}

/// A whole number or a fraction of points. It is written as `-3`, `7/2` or `0.25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Score {
    numerator: i64,
    /// It has no factor in common with the numerator.
    denominator: u64,
}

impl Score {
    /// No points.
    pub const ZERO: Self = Self { numerator: 0, denominator: 1 };

    /// A fraction, unless the denominator is 0.
    pub fn fraction(numerator: i64, denominator: u64) -> Option<Self> {
        let common = (denominator > 0).then(|| numerator.unsigned_abs().gcd(&denominator))?;
        Some(Self {
            numerator: (i128::from(numerator) / i128::from(common)) as i64,
            denominator: denominator / common,
        })
    }

    /// Its numerator, in lowest terms.
    #[inline(always)]
    pub fn numerator(self) -> i64 {
        self.numerator
    }

    /// Its denominator, in lowest terms.
    #[inline(always)]
    pub fn denominator(self) -> u64 {
        self.denominator
    }

    /// Whether it is no points.
    #[inline(always)]
    pub fn is_zero(self) -> bool {
        self.numerator == 0
    }

    pub(in crate::chance) fn exactly(self) -> RBig {
        RBig::from_parts(self.numerator.into(), self.denominator.into())
    }
}

impl From<i64> for Score {
    #[inline(always)]
    fn from(numerator: i64) -> Self {
        Self { numerator, denominator: 1 }
    }
}

impl From<i32> for Score {
    #[inline(always)]
    fn from(points: i32) -> Self {
        i64::from(points).into()
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.denominator {
            1 => write!(formatter, "{}", self.numerator),
            denominator => write!(formatter, "{}/{denominator}", self.numerator),
        }
    }
}

/// Why a text is no [`Score`]. It displays its cause and a remedy, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}; {remedy}")]
pub struct ScoreError {
    pub(crate) cause: String,
    pub(crate) remedy: &'static str,
}

impl FromStr for Score {
    type Err = ScoreError;

    fn from_str(text: &str) -> Result<Self, ScoreError> {
        let refuse =
            |fault, remedy| ScoreError { cause: format!("`{}` {fault}", quote(text)), remedy };
        let not_a_number = || {
            refuse("is not a number of points", r#"write a number, or a fraction such as "7/2""#)
        };
        let number = match text.split_once('/') {
            Some((above, below)) => {
                let (above, below) =
                    exact_decimal(above).zip(exact_decimal(below)).ok_or_else(not_a_number)?;
                if below.is_zero() {
                    return Err(refuse("divides by zero", "correct its denominator"));
                }
                above / below
            }
            None => exact_decimal(text).ok_or_else(not_a_number)?,
        };
        let parts = number.numerator().try_into().ok().zip(number.denominator().try_into().ok());
        let too_long = || {
            refuse(
                "has too many digits",
                r#"write a fraction such as "1/3000", with up to 18 above and below"#,
            )
        };
        parts.map(|(numerator, denominator)| Self { numerator, denominator }).ok_or_else(too_long)
    }
}

/// A number as JSON and Python write them, such as `-3`, `0.25` or `1e-05`.
pub(crate) fn exact_decimal(text: &str) -> Option<RBig> {
    let text = text.trim();
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, part) = digits.split_once('.').unwrap_or((digits, ""));
    let unsigned = whole.strip_prefix(['-', '+']).unwrap_or(whole);
    if text.len() > 1000 || !unsigned.bytes().chain(part.bytes()).all(|byte| byte.is_ascii_digit())
    {
        return None;
    }
    let number = RBig::from(format!("{whole}{part}").parse::<IBig>().ok()?);
    let exponent = i32::from(exponent.parse::<i16>().ok()?) - part.len() as i32;
    let scale = RBig::from(IBig::from(10).pow(exponent.unsigned_abs() as usize));
    Some(if exponent < 0 { number / scale } else { number * scale })
}

#[test]
fn scores_are_read_exactly() {
    let read = |text: &str| text.parse::<Score>().map(|score| score.to_string()).ok();
    for (text, score) in [
        ("-3", "-3"),
        ("6/4", "3/2"),
        ("-0.25", "-1/4"),
        (" +2.0", "2"),
        ("0/5", "0"),
        ("1e-05", "1/100000"),
        ("1.5E+3", "1500"),
    ] {
        assert_eq!(read(text).as_deref(), Some(score));
    }
    for text in
        ["", "-", "1/0", "NaN", "1e", ".", "1_0", "1e999", "--1", "true", "99999999999999999999"]
    {
        assert_eq!(read(text), None, "{text}");
    }
}
