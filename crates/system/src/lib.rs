//! What the other loopwise crates ask of the operating system. They depend on it only through
//! features, so that they can be built for a browser.
//!
//! Nothing here is meant for other programs, and all of it may change.

#[cfg(feature = "memory")]
mod guard;
#[cfg(feature = "memory")]
mod memory;
#[cfg(feature = "programs")]
#[doc(hidden)]
pub mod programs;
mod replacement;

#[doc(hidden)]
pub use replacement::{Replacement, beside, is_special, partial_path};
#[cfg(feature = "memory")]
#[doc(hidden)]
pub use {
    guard::{Allocator, guard_memory},
    memory::{resident_bytes, spare_bytes},
};
