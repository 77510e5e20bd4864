//! Questions about games and dice, answered once for every front end.
//!
//! Each answer is data that serde can write, and has a [`Report`] of sentences and tables for
//! people. Nothing here prints, prompts or names a flag: a front end supplies the bytes, lays out
//! the report, and words each [`Setting`] in its own terms.

// The example in the README runs with the other doctests.
#![cfg_attr(doctest, doc = include_str!("../README.md"))]

pub mod contest;
pub mod dice;
pub mod games;
mod json;
mod report;
mod words;

pub use json::write_json;
pub use loopwise_text::{Message, Setting, Terms};
pub use report::{Block, Column, Figure, Report};
