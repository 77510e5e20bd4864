//! The native half of `loopwise.chance`.

pub(crate) mod record;
pub(crate) mod roll;
pub(crate) mod solution;
pub(crate) mod solving;
