//! The exact numbers that answers are given in.

mod chance;
mod count;

pub use chance::Chance;
pub use count::Count;
