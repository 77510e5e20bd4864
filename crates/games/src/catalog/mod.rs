//! Games that come ready to solve. Each is written on the public traits alone.
//! [`Quixo`] and [`Dobutsu`] are big, so solve those with [`tablebase::solve`](crate::tablebase::solve).
//! [`Pig`], [`Ur`] and [`ShutTheBox`] have dice, and are for [`Solver::solve_indexed`](crate::chance::Solver::solve_indexed).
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
mod pig;
mod quixo;
mod runs;
mod shut_the_box;
mod subsets;
mod tic_tac_toe;
mod ur;

pub use dobutsu::{Dobutsu, DobutsuBoard};
pub use l_game::{LGame, LGameBoard};
pub use mu_torere::{MuTorere, MuTorereBoard};
pub use pig::{Pig, PigError, PigPosition};
pub use quixo::{Quixo, QuixoBoard};
pub use shut_the_box::{ShutTheBox, ShutTheBoxPosition};
pub use tic_tac_toe::{TicTacToe, TicTacToeBoard};
pub use ur::{Ur, UrPosition};
