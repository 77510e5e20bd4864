//! Solves games whose moves are all listed in memory.
//!
//! [`discovery`] numbers the positions, the moves into each one are gathered in [`lists`], and
//! [`retrograde`] works back from the endings. Games too big for that go to a
//! [`tablebase`](crate::tablebase).

#[doc(hidden)]
pub mod discovery;
pub(crate) mod explore;
pub(crate) mod index;
pub(crate) mod link;
pub(crate) mod lists;
pub(crate) mod numbered;
#[doc(hidden)]
pub mod recording;
pub(crate) mod retrograde;
