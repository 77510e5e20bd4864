//! Solves games whose moves are all listed in memory.
//!
//! Positions get numbers, the moves into each one are gathered in [`lists`], and [`retrograde`]
//! works back from the endings. Games too big for that go to a [`tablebase`](crate::tablebase).

pub(crate) mod explore;
pub(crate) mod index;
pub(crate) mod link;
pub(crate) mod lists;
pub(crate) mod numbered;
pub(crate) mod retrograde;
