//! The questions that every kind of solution answers, whichever solver found it.

pub(crate) mod selection;
pub(crate) mod solved;
pub(crate) mod summary;
pub(crate) mod verify;
