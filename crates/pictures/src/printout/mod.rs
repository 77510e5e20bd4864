//! Pictures to print: dice to cut out, and sheets to fill in. They are in black and greys.
//!
//! It serves the other loopwise crates, and may change.

mod cutouts;
mod net;
mod sheets;
mod solids;

pub use cutouts::{Cutout, cutout};
pub use sheets::{OutcomeGrid, tally_sheet};

/// The widest that a picture is. That is 17.5 cm, which fits the margins of A4 and of Letter.
const PAGE_WIDTH: f64 = 660.0;
/// These pictures stand close together, so they have only a thin border.
const BORDER: f64 = 8.0;
