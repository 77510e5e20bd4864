//! Makes a tablebase of a board game from a short rules file, with no code.
//!
//! [`Rules`] are read from TOML. As they stand they are a [`Game`](loopwise_games::Game), which a
//! search can solve. [Compiling](Rules::compile) them derives an index, slices, symmetries and
//! un-moves, which makes a [`Sliced`](loopwise_games::slices::Sliced) game.
//!
//! ```
//! use loopwise_games::slices::Solver;
//! use loopwise_games::{Game, TrySolved, Value};
//! use loopwise_rules::Rules;
//!
//! let rules = Rules::parse(r#"
//!     format = 1
//!     name = "noughts and crosses"
//!     board.grid = "3x3"
//!     pieces.mark = {}
//!     moves = [{ move = "place" }]
//!     endings = [{ line = 3, result = "win" }, { no_move = true, result = "draw" }]
//! "#)?;
//! let solved = Solver::new(rules.compile()?).solve()?;
//! assert_eq!(solved.try_value(&solved.game().start())?, Some(Value::Draw));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The example in the README runs with the other doctests.
#![cfg_attr(doctest, doc = include_str!("../README.md"))]

mod catalog;
mod compiler;
mod describe;
mod error;
mod interpreter;
mod model;
mod notation;
mod read;

pub use compiler::{Compiled, Obstacle, Position};
pub use error::Error;
pub use model::{Rules, State, Warning};
pub use read::RulesFile;
