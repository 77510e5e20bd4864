//! The registry of built-in games. Each front end gets all that are listed here.

mod by_slices;
mod list;
mod solvers;

use by_slices::BySlices;
pub use list::GameList;
use solvers::{ByIndex, BySearch, Solver};

use super::solution::Scope;

/// Declares each file of games, and lists its `GAMES`.
macro_rules! register {
    ($($file:ident,)*) => {
        $(mod $file;)*
        const REGISTRY: &[&[BuiltIn]] = &[$($file::GAMES),*];
    };
}

register! {
    tic_tac_toe,
    mu_torere,
    l_game,
    quixo,
    dobutsu,
}

/// A game that comes with loopwise.
pub struct BuiltIn {
    /// What a user types. It is also the title of the game's tables, so it must never change.
    name: &'static str,
    /// A few sentences, in lines that fit a terminal.
    rules: &'static str,
    /// How a position and a move are written, likewise.
    notation: &'static str,
    /// Which positions are solved, and so counted.
    pub(super) scope: Scope,
    pub(super) solver: &'static dyn Solver,
}

impl BuiltIn {
    /// All of them, in a fixed order.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        REGISTRY.iter().copied().flatten()
    }

    /// The one with this name.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|game| game.name == name)
    }

    /// Its name, such as `quixo:4`.
    pub fn name(&self) -> &'static str {
        self.name
    }
}
