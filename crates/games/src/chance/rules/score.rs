//! What a player gets: a result, or a number of points.

use std::fmt;
use std::str::FromStr;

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
        Self::reduced(numerator.into(), denominator.into())
    }

    fn reduced(numerator: i128, denominator: i128) -> Option<Self> {
        let common = (denominator > 0).then(|| numerator.gcd(&denominator))?;
        Some(Self {
            numerator: (numerator / common).try_into().ok()?,
            denominator: (denominator / common).try_into().ok()?,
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
        let unsigned = text.trim().strip_prefix(['-', '+']).unwrap_or(text.trim());
        let (numerator, denominator) = match (unsigned.split_once('/'), unsigned.split_once('.')) {
            (Some((above, below)), _) => (above.trim().to_owned(), below.trim().to_owned()),
            (None, Some((whole, part))) => {
                (format!("{whole}{part}"), format!("1{}", "0".repeat(part.len())))
            }
            (None, None) => (unsigned.to_owned(), "1".to_owned()),
        };
        let is_digits =
            |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        if !is_digits(&numerator) || !is_digits(&denominator) {
            let remedy = r#"write a whole number, a plain decimal, or a fraction such as "7/2""#;
            return Err(refuse("is not a number of points", remedy));
        }
        if denominator.bytes().all(|digit| digit == b'0') {
            return Err(refuse("divides by zero", "correct its denominator"));
        }
        let sign = if text.trim().starts_with('-') { -1 } else { 1 };
        let parts = numerator.parse::<i128>().ok().zip(denominator.parse().ok());
        let score = parts.and_then(|(above, below)| Self::reduced(sign * above, below));
        score.ok_or_else(|| refuse("is too long", "use at most 18 digits above and below the line"))
    }
}

#[test]
fn scores_are_read_exactly() {
    let read = |text: &str| text.parse::<Score>().map(|score| score.to_string()).ok();
    for (text, score) in
        [("-3", "-3"), ("6/4", "3/2"), ("-0.25", "-1/4"), (" +2.0", "2"), ("0/5", "0")]
    {
        assert_eq!(read(text).as_deref(), Some(score));
    }
    for text in
        ["", "-", "1/0", "1/-2", "NaN", "1e3", "1.5/2", "--1", "true", "99999999999999999999"]
    {
        assert_eq!(read(text), None, "{text}");
    }
}
