//! Draws the answers of the loopwise crates as SVG and DOT, with no other program's help.
//!
//! No picture relies on colour alone, and users' text is always escaped. How a
//! picture looks may change between releases.
//!
//! ```
//! use loopwise_dice::{Beats, Contest, DiceSet};
//!
//! let set = DiceSet::parse(["efron"])?;
//! let matrix = Contest::new(set.dice()).matrix()?;
//! let svg = loopwise_pictures::dice::who_beats_whom(&set, &matrix, Beats::MoreOften);
//! assert!(svg.starts_with("<svg") && svg.contains("66.7%"));
//! # Ok::<(), loopwise_dice::Error>(())
//! ```

// The example in the README runs with the other doctests.
#![cfg_attr(doctest, doc = include_str!("../README.md"))]

#[doc(hidden)]
pub mod bars;
#[doc(hidden)]
pub mod board;
pub mod dice;
pub mod games;
#[cfg(feature = "png")]
mod png;
#[doc(hidden)]
pub mod printout;
mod svg;

#[cfg(feature = "png")]
pub use png::png;
