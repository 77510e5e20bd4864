//! Exact win, lose or draw for games whose positions repeat.
//!
//! An [`Outcome`] is for the player to move, and endless play is a draw. A
//! distance counts plies to the end, with the winner hurrying and the loser
//! stalling.
//!
//! | A game from | Is solved by |
//! | --- | --- |
//! | Rules in Rust, as a [`Game`] | [`solve`] or an [`Explorer`] |
//! | The same with an [index](tablebase::Indexed), for a big game | [`tablebase::solve`] |
//! | The same cut into [`slices`], for one that is bigger than memory | [`slices::Solver`] |
//! | The [`catalog`] | One of those |
//! | An edge list, JSON or DOT | [`graph::Graph::solve`] |
//! | Codeforces 786A | [`ring::Ring::solve_with_distances`] |
//!
//! The [`grundy`] values of a solved game say who wins a sum of its positions.
//! Games with dice or scores have a trait and a solver of their own, in [`chance`].
//!
//! Each in the table gives a [`Solved`], which ranks moves, follows lines and checks itself,
//! and which can be saved as a [`table`]. A table answers the same questions through
//! [`TrySolved`]. For bare values from adjacency lists, there is [`solve_numbered`].
//!
//! ```
//! use loopwise_games::graph::Reader;
//! use loopwise_games::{Named, Solved, Value};
//!
//! let solution = Reader::new().read("digraph { a -> b -> a; b -> c }".as_bytes())?.solve();
//! let b = solution.find("b")?;
//! assert_eq!(solution.value(&b), Some(Value::Win(1)));
//! assert_eq!(solution.name(&solution.ranked_moves(&b)[0].to), "c");
//! assert_eq!(solution.verify()?, 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! With the `threads` feature, which is on by default, big games share their
//! work among the threads of the current rayon pool. No answer depends on it.

// The example in the README runs with the other doctests.
#![cfg_attr(doctest, doc = include_str!("../README.md"))]

pub mod answers;
pub mod catalog;
pub mod chance;
#[doc(hidden)]
pub mod diagram;
mod error;
mod explicit;
mod game;
pub mod graph;
pub mod grundy;
mod outcome;
pub mod ring;
pub mod slices;
mod solution;
#[doc(hidden)]
pub mod study;
mod support;
pub mod table;
pub mod tablebase;
mod value;

pub use error::Error;
pub use explicit::explore::{Explored, Explorer, solve};
pub use explicit::numbered::solve_numbered;
#[doc(hidden)]
pub use explicit::{discovery, recording};
pub use game::{Game, Moves, Notation};
pub use loopwise_text::{Message, ReadError, Setting};
pub use outcome::Outcome;
pub use solution::fallible::{TryNamed, TrySolved};
pub use solution::moves::Move;
pub use solution::selection::Selection;
pub use solution::solved::{Named, Solved};
pub use solution::summary::Summary;
#[doc(hidden)]
pub use solution::symmetry::check_symmetry;
pub use solution::verify::Fault;
pub use value::Value;
