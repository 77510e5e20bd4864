//! The exact numbers that answers are given in.

mod chance;
mod count;
mod fraction;

pub use chance::Chance;
pub use count::Count;
pub use fraction::Fraction;
