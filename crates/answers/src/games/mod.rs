//! Games: one way to open any of them, one handle on its solution, and the questions to ask of it.
//!
//! ```
//! use loopwise_answers::games::{Settings, Source, open};
//!
//! let solution = open(Source::BuiltIn("tic-tac-toe"), &Default::default())?.solve(Settings::new())?;
//! let query = solution.query(Some("xx./oo./..."), 1)?;
//!
//! let mut json = Vec::new();
//! loopwise_answers::write_json(&query, &mut json)?;
//! assert!(json.starts_with(br#"{"position": "xx./oo./...", "outcome": "win", "distance": 1"#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod built_in;
pub mod chance;
#[cfg(feature = "files")]
mod destination;
mod error;
mod estimate;
#[cfg(feature = "files")]
mod folder;
mod game;
mod open;
#[cfg(feature = "files")]
mod own;
mod play;
mod questions;
mod rules;
mod saved;
mod settings;
mod solution;
mod study;
mod subtraction;
mod words;

pub use built_in::{BuiltIn, GameList};
pub use error::Error;
pub use estimate::Estimate;
#[cfg(feature = "files")]
pub use folder::{Task, is_folder};
pub use game::{Game, Kind};
pub use open::{Source, is_rules_file, open, open_with_parameters};
#[cfg(feature = "files")]
pub use own::OwnGame;
pub use play::{AnyPlay, Opponent, Play, Side, State, View};
pub use questions::check::Check;
pub use questions::count::{Counts, Csv};
pub use questions::grundy::{Grundy, GrundyCounts, GrundySum};
pub use questions::puzzles::Puzzles;
pub use questions::query::Query;
pub use questions::verify::{Claims, Verdict};
pub use settings::{Settings, Step};
pub use solution::{Choice, Entry, Filter, PictureFormat, Solution};
pub use study::{Comparison, RandomPlayMethod, Study};
pub use subtraction::{SubtractionAnswer, subtraction};
