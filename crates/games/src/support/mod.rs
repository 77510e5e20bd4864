//! Helpers that know nothing of games.

pub(crate) mod bits;
pub(crate) mod components;
pub(crate) mod memory;
pub(crate) mod parallel;
pub(crate) mod prefetch;
