//! Games with dice or scores, whose answers are bounds.
//!
//! [`open`](super::open()) opens them as it does any game. If one [`has_chance`](super::Game::has_chance),
//! [`solve_for_bounds`](super::Game::solve_for_bounds) gives its [`Solution`].
//!
//! ```
//! use loopwise_answers::games::{Settings, Source, open};
//!
//! let solution = open(Source::BuiltIn("pig:20"), &Default::default())?.solve_for_bounds(Settings::new())?;
//! let moves = solution.next("0,0,19")?;
//! assert_eq!(moves.choices()[0].label(), "roll");
//! # Ok::<(), loopwise_answers::games::Error>(())
//! ```

pub(super) mod built_in;
pub(super) mod game;
mod matchup;
mod play;
mod probes;
mod questions;
pub(super) mod rules;
mod solution;
mod words;

pub use matchup::{Player, Rule};
pub use play::Play;
pub use questions::query::Query;
pub use questions::study::Study;
pub use questions::summary::Summary;
pub use questions::verify::Verdict;
pub use solution::{Choice, Next, Solution};
