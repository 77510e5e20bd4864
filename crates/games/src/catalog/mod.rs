//! Games that come ready to solve. Each is written on the public traits alone.
//! [`Quixo`] and [`Dobutsu`] are big, so solve those with [`tablebase::solve`](crate::tablebase::solve).
//!
//! ```
//! use loopwise_games::catalog::TicTacToe;
//! use loopwise_games::{Named, Solved, Value, solve};
//!
//! let solution = solve(TicTacToe::default())?;
//! assert_eq!(solution.value(&solution.find("x../o../...")?), Some(Value::Win(5)));
//! # Ok::<(), loopwise_games::Error>(())
//! ```

mod dobutsu;
mod grid;
mod l_game;
mod mu_torere;
mod quixo;
mod runs;
mod subsets;
mod tic_tac_toe;

pub use dobutsu::{Dobutsu, DobutsuBoard};
pub use l_game::{LGame, LGameBoard};
pub use mu_torere::{MuTorere, MuTorereBoard};
pub use quixo::{Quixo, QuixoBoard};
pub use tic_tac_toe::{TicTacToe, TicTacToeBoard};
