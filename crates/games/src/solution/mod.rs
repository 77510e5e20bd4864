//! The questions that every kind of solution answers, whichever solver found it.
//!
//! Each is written once, for [`TrySolved`](crate::TrySolved), since a table may fail to be read.
//! [`Solved`](crate::Solved) is the plainer face of a solution that is in memory.

pub(crate) mod fallible;
pub(crate) mod moves;
pub(crate) mod selection;
pub(crate) mod solved;
pub(crate) mod summary;
pub(crate) mod symmetry;
pub(crate) mod verify;
