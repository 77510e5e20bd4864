//! A kit for the two contest problems: tests, a validator, a checker, and a stress test that shrinks.
//!
//! ```
//! use loopwise_answers::contest::Problem;
//!
//! let input = Problem::ring().validate(b"5\n2 3 2\n3 1 2 3\n")?;
//! assert_eq!(input.answer(), "Lose Win Win Loop\nLoop Win Win Win\n");
//! assert!(input.check("Lose Win Win Loop Loop Win Win Win").is_none());
//! assert!(input.check("Lose Win Win Lose\nLoop Win Win Win\n").is_some());
//! # Ok::<(), loopwise_text::ReadError>(())
//! ```

mod check;
mod layout;
mod package;
mod ring;
mod shrinking;
mod stress;
mod third_die;

use std::fmt;
use std::io::Read;
use std::ops::RangeInclusive;
use std::time::Duration;

pub use check::WrongAnswer;
use loopwise_text::ReadError;
pub use package::{PackageFile, Test};
use ring::{RingInput, RingLimits};
pub use stress::{Ending, Failure, Run, Stress, Trial};
pub use third_die::explain_judge;
use third_die::{DiceInput, DiceLimits};

/// One of the problems, with the limits on its input.
#[derive(Clone, Debug)]
pub struct Problem(Limits);

#[derive(Clone, Debug)]
enum Limits {
    Ring(RingLimits),
    ThirdDie(DiceLimits),
}

/// Why a problem can't have some limits. It displays its cause and a remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct LimitError(String);

impl Problem {
    /// Codeforces 786A, with up to 7,000 cells.
    pub fn ring() -> Self {
        Self(Limits::Ring(RingLimits::JUDGES))
    }

    /// The same with up to so many cells, from 2 to 1,000,000.
    pub fn ring_within(cells: usize) -> Result<Self, LimitError> {
        RingLimits::new(cells).map(Limits::Ring).map(Self)
    }

    /// USACO's "Non-Transitive Dice", with up to 10 cases of four faces from 1 to 10.
    pub fn third_die() -> Self {
        Self(Limits::ThirdDie(DiceLimits::JUDGES))
    }

    /// The same with other limits, and the judge's for any that is `None`.
    pub fn third_die_within(
        cases: Option<usize>,
        faces: Option<usize>,
        range: Option<RangeInclusive<i64>>,
    ) -> Result<Self, LimitError> {
        DiceLimits::new(cases, faces, range).map(Limits::ThirdDie).map(Self)
    }

    /// How long its judge lets a solution run.
    pub fn time_limit(&self) -> Duration {
        Duration::from_secs(match self.0 {
            Limits::Ring(_) => 4,
            Limits::ThirdDie(_) => 2,
        })
    }

    /// Reads an input strictly: the judge's layout byte for byte, its limits, and all that its statement promises.
    pub fn validate(&self, input: &[u8]) -> Result<Input, ReadError> {
        Ok(Input(match &self.0 {
            Limits::Ring(limits) => Content::Ring(limits.validate(input)?),
            Limits::ThirdDie(limits) => Content::ThirdDie(limits.validate(input)?),
        }))
    }

    /// Reads an input as leniently as the solvers do.
    pub fn read(&self, input: impl Read) -> Result<Input, ReadError> {
        Ok(Input(match &self.0 {
            Limits::Ring(_) => Content::Ring(RingInput::read(input)?),
            Limits::ThirdDie(limits) => Content::ThirdDie(limits.read(input)?),
        }))
    }
}

/// An input to a problem. It displays in the judge's layout.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Input(Content);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Content {
    Ring(RingInput),
    ThirdDie(DiceInput),
}

impl Input {
    /// The judge's output for it.
    pub fn answer(&self) -> String {
        match &self.0 {
            Content::Ring(input) => input.answer(),
            Content::ThirdDie(input) => input.answer(),
        }
    }
}

impl From<RingInput> for Input {
    fn from(input: RingInput) -> Self {
        Self(Content::Ring(input))
    }
}

impl From<DiceInput> for Input {
    fn from(input: DiceInput) -> Self {
        Self(Content::ThirdDie(input))
    }
}

impl fmt::Display for Input {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Content::Ring(input) => input.fmt(formatter),
            Content::ThirdDie(input) => input.fmt(formatter),
        }
    }
}

/// Numbers with a space between each two.
fn spaced(numbers: &[impl ToString]) -> String {
    Vec::from_iter(numbers.iter().map(ToString::to_string)).join(" ")
}
