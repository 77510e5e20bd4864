//! Games with dice and scores, solved with proved bounds.
//!
//! A *payoff* is for the player to move: 1 for a win, −1 for a loss, 0 for a draw and for endless
//! play, or any stated score. A position's *value* is its expected payoff under best play, with the
//! points that are gained on the way. Each value is given as [`Bounds`] that are sure to hold it.
//!
//! | A game from | Is solved by |
//! | --- | --- |
//! | Rules in Rust, as a [`Game`] | [`solve`] or [`Solver::solve`] |
//! | The same with an [index](Indexed), for a big game | [`Solver::solve_indexed`] |
//! | A [`Graph`] in JSON | [`Solver::solve_graph`] |
//!
//! A [`Matchup`] holds a player to a rule of thumb, and [`Length`] counts how long play lasts. Both
//! are games themselves.
//!
//! ```
//! use loopwise_games::catalog::Pig;
//! use loopwise_games::chance::Solver;
//!
//! let piglet = Pig::with_die(2, [(0, 1), (1, 1)])?;
//! let solution = Solver::new().exact().solve_indexed(piglet)?;
//! let start = solution.start()?;
//! assert_eq!(start.exact().unwrap().to_string(), "1/7");
//! assert!((start.win_chance().unwrap() - 4.0 / 7.0).abs() < 1e-9);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod backup;
mod bounds;
mod fraction;
pub(crate) mod graph;
mod length;
mod matchup;
mod random_play;
mod rules;
mod solution;
mod solver;
mod table;

pub use bounds::Bounds;
pub use fraction::Fraction;
pub use graph::Graph;
#[doc(hidden)]
pub use graph::GraphBuilder;
pub use length::{Length, Unit};
pub use matchup::{Matchup, Seat};
#[doc(hidden)]
pub use random_play::{RandomPlay, Sample};
pub use rules::{Game, Indexed, Notation, Payoff, Score, ScoreError, Step};
pub(crate) use rules::{Turn, exact_decimal};
pub use solution::{Branch, Branches, Fault, Solution, Value};
#[doc(hidden)]
pub use solver::Steps;
pub use solver::{MOST_EXACT_POSITIONS, Solver, Stage, solve};
