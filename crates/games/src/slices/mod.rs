//! Games that are bigger than memory, solved a slice at a time into a folder.
//!
//! A game opts in with [`Sliced`], which cuts it along something that never goes back, such as the
//! number of men. A [`Solver`] then holds only the slices that reach each other, and streams those
//! that they lead to. The result is a [`Solution`], which answers as a table does.
//!
//! ```
//! use loopwise_games::catalog::Quixo;
//! use loopwise_games::slices::{Solver, self_test};
//! use loopwise_games::{Game, TrySolved, Value};
//!
//! # let folder = tempfile::tempdir()?;
//! let quixo = Quixo::new(3).expect("a side of 3 to 5");
//! self_test(&quixo, 100)?;
//! let solved = Solver::new(quixo).megabytes(50).solve_to(&folder)?;
//! assert_eq!(solved.try_value(&solved.game().start())?, Some(Value::Win(7)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod plan;
mod self_test;
mod sliced;
mod span;

#[cfg(feature = "tables")]
mod files;
#[cfg(feature = "tables")]
mod solution;
#[cfg(feature = "tables")]
mod solver;

#[doc(hidden)]
pub use plan::strongly_connected_components;
pub use plan::{Task, tasks};
pub use self_test::self_test;
pub use sliced::Sliced;
#[cfg(feature = "tables")]
pub use {
    files::manifest::title_of,
    solution::Solution,
    solver::{Event, Progress, Solver},
};
