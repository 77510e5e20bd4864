//! Reads text files as people save them, for the other loopwise crates.
//!
//! [`Decoder`] turns bytes into text, [`Numbers`] turns text into rows of whole
//! numbers, and [`Rows`] into rows of cells. All fail with a [`ReadError`] that
//! gives the line, the cause and the remedy.
//!
//! Only [`Encoding`], [`ReadError`] and [`Message`], with its settings, are meant for other
//! programs, which get them from the crates that return them. The rest is shaped by those crates'
//! needs, and may change.

// The example in the README runs with the other doctests.
#![cfg_attr(doctest, doc = include_str!("../README.md"))]

mod decoder;
mod digits;
mod error;
#[doc(hidden)]
pub mod foreign;
#[doc(hidden)]
pub mod json;
mod numbers;
mod rows;
mod shown;
mod wording;
mod words;
mod workbook;

pub use decoder::{Encoding, UnknownEncoding};
pub use error::ReadError;
pub use wording::{Message, Setting, Terms};
#[doc(hidden)]
pub use {
    decoder::Decoder,
    error::Problem,
    numbers::{Field, Lists, Numbers},
    rows::comments::is_remark,
    rows::punctuation::{Group, after_bullet},
    rows::{Dialect, Rows},
    shown::{fit, nearest, printable, quote},
    wording::Notes,
};
