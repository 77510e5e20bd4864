//! Exact answers about nontransitive dice.
//!
//! | Question | Call |
//! | --- | --- |
//! | What does a die such as `4d6dl1` roll? | [`Die::mean`], [`Die::chance_of`] |
//! | How does one die fare against another? | [`Die::odds`] |
//! | Who beats whom in a set, and is there a cycle? | [`Contest::matrix`], [`Matrix::tournament`] |
//! | What changes with more rolls? | [`Contest::rolls`], [`Contest::trend`] |
//! | Who takes a match? | [`Odds::best_of`], [`Contest::best_of`] |
//! | Who is highest when all roll at once? | [`Contest::together`] |
//! | Which die should I pick? | [`Contest::pick`], [`Tournament::best_first_pick`] |
//! | Which third die closes a cycle? | [`complete`], [`Completions`], [`Judge`] |
//! | What is the strongest cycle of these shapes? | [`Designer::cycle`] |
//! | Which dice fit my chart of who beats whom? | [`Designer::tournament`] |
//! | Which dice also meet my brief? | [`Designer::with_brief`] |
//! | Which dice settle who goes first? | [`Designer::go_first`] |
//! | How many cycles are there? | [`Census`] |
//!
//! ```
//! use loopwise_dice::{Beats, Contest, DiceSet};
//!
//! let grime = DiceSet::parse(["grime"])?;
//! let (red, blue) = (0, 1);
//! let once = Contest::new(grime.dice()).matrix()?;
//! let twice = Contest::new(grime.dice()).rolls(2).matrix()?;
//! assert!(once.beats(red, blue, Beats::MoreOften) && twice.beats(blue, red, Beats::MoreOften));
//! assert_eq!(twice.odds(red, blue).win_chance().to_string(), "59/144");
//! # Ok::<(), loopwise_dice::Error>(())
//! ```
//!
//! # Limits
//!
//! A costly question is estimated before it is started. If it would take over 120
//! seconds on one core, or over 2,000 MB, it fails with [`Error::TooSlow`] or
//! [`Error::TooBig`]. The estimate depends on the question alone, not on the machine.
//! Within those limits, it fails with [`Error::Memory`] if the system has too little to spare.

// The example in the README runs with the other doctests.
#![cfg_attr(doctest, doc = include_str!("../README.md"))]

// The foundations. Each module imports only from those that are listed before it.
mod limits;

mod error;

mod support;

mod numbers;

mod die;

mod set;

// The questions. The judge builds on completion, and designs are checked by a contest.
mod census;
mod completion;
mod contest;
#[cfg(feature = "design")]
mod design;
mod judge;

pub use census::{Census, Tally};
pub use completion::{Completions, Obstacle, complete};
pub use contest::{
    Contest, Fate, LongestCycle, Matches, Matrix, Orders, Standing, Strategy, Together, Tournament,
    Trend,
};
#[cfg(feature = "design")]
pub use design::{Brief, Chart, Constraint, Design, Designer, Status, cycle_ceiling};
pub use die::{Beats, CommonScale, Die, Lead, Odds};
pub use error::Error;
pub use judge::{Judge, Verdicts};
pub use loopwise_text::{Encoding, ReadError};
pub use numbers::{Chance, Count, Fraction};
pub use set::{DiceSet, FamousSet, Layout, SetReader};
