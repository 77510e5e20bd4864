//! The registry of built-in games. Each front end gets all that are listed here.

mod by_slices;
mod list;
#[cfg(feature = "files")]
mod own_solvers;
mod solvers;

use by_slices::BySlices;
pub(super) use list::Description;
pub use list::GameList;
use loopwise_rules::RulesFile;
#[cfg(feature = "files")]
pub(super) use own_solvers::{InSlices, WithSymmetry};
use solvers::BySearch;
pub(super) use solvers::{ByIndex, PositionText, Solver};

use super::chance::built_in::FAMILIES;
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

/// A game that comes with loopwise, and is written in Rust. The others are rules files.
pub struct BuiltIn {
    /// What a user types. It is also the title of the game's tables, so it must never change.
    pub(super) name: &'static str,
    /// A few sentences, in lines that fit a terminal.
    pub(super) rules: &'static str,
    /// How a position and a move are written, likewise.
    pub(super) notation: &'static str,
    /// Which positions are solved, and so counted.
    pub(super) scope: Scope,
    pub(super) solver: &'static dyn Solver,
}

impl BuiltIn {
    /// All of them, in a fixed order.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        REGISTRY.iter().copied().flatten()
    }

    /// The names of all the built-in games, rules files included. Some stand for a family, such as `hex:4`.
    pub fn names() -> impl Iterator<Item = &'static str> {
        Self::all().map(Self::name).chain(RulesFile::built_in_names())
    }

    /// The names of the built-in games that have dice, which those leave out. A size may follow a colon, as in `pig:50`.
    pub fn chance_names() -> impl Iterator<Item = &'static str> {
        FAMILIES.iter().map(|family| family.name)
    }

    /// Whether a word that could be a file's name stands for a built-in game. A file that exists wins
    /// over a built-in rules file or game with dice, since it may be older. A folder doesn't, as it may be that game's.
    #[cfg(feature = "files")]
    pub fn is_meant_by(word: &str) -> bool {
        let is_a_file = || std::fs::metadata(word).is_ok_and(|file| !file.is_dir());
        let is_newer = RulesFile::built_in(word).is_some()
            || super::chance::built_in::Family::of(word).is_some();
        Self::named(word).is_some() || is_newer && !is_a_file()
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
