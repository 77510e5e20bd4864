//! A user's game in Rust, served by the same code as a built-in one.

use std::path::Path;

use loopwise_games::slices::{self, Sliced};
use loopwise_games::table::Table;
use loopwise_games::tablebase::{self, Flaw, Indexed};
use loopwise_games::{Notation, chance};

use super::built_in::{ByIndex, InSlices, Solver, WithSymmetry};
use super::chance::built_in as with_dice;
use super::chance::game::ChanceGame;
use super::chance::rules::{AnyRules, Searched};
use super::solution::Scope;
use super::words::shown;
use super::{BuiltIn, Error, Game};

/// So many positions of an index are checked before it is trusted with a solve.
const SAMPLES: u64 = 2000;
/// A guess at the time for an index, from those of the built-in games.
const NANOSECONDS_AN_INDEX: u64 = 450;

/// A game on any of the traits. It is kept until the program ends, as the built-in ones are.
pub struct OwnGame(Rules);

enum Rules {
    Outcomes { game: &'static BuiltIn, self_test: Box<dyn Fn() -> Result<(), Error>> },
    Chance { name: String, rules: Box<dyn Fn() -> Box<dyn AnyRules>> },
}

impl OwnGame {
    /// One that is solved by a search from its start. `name` is the title of its tables.
    pub fn searched<G>(name: &str, game: G) -> Self
    where
        G: Notation<Position: Send + Sync> + Clone + Send + Sync + 'static,
    {
        Self::new(name, Scope::Reachable, WithSymmetry(game), || Ok(()))
    }

    /// One that is solved over its index.
    pub fn indexed<G: Indexed + Notation + Clone + Send + 'static>(game: G) -> Self {
        let tested = game.clone();
        let self_test = move || named_flaw(&tested, tablebase::self_test(&tested, SAMPLES));
        let title = game.title();
        let solver =
            ByIndex { game: move || game.clone(), nanoseconds_an_index: NANOSECONDS_AN_INDEX };
        Self::new(&title, Scope::Index, solver, self_test)
    }

    /// One that is solved a slice at a time, in memory or into a folder.
    pub fn sliced<G: Sliced + Notation + Clone + Send + 'static>(game: G) -> Self {
        let tested = game.clone();
        let samples = SAMPLES.div_ceil(game.slices().max(1) as u64);
        let self_test = move || named_flaw(&tested, slices::self_test(&tested, samples));
        let title = game.title();
        let solver = InSlices { game, nanoseconds_an_index: NANOSECONDS_AN_INDEX };
        Self::new(&title, Scope::Index, solver, self_test)
    }

    /// One with dice or scores that is solved by a search from its start.
    pub fn with_chance<G>(name: &str, game: G) -> Self
    where
        G: chance::Notation<Position: Send + Sync> + Clone + Send + Sync + 'static,
    {
        let rules = Box::new(move || Box::new(Searched(game.clone())) as Box<dyn AnyRules>);
        Self(Rules::Chance { name: name.to_owned(), rules })
    }

    /// One with dice or scores that is solved over its index.
    pub fn indexed_with_chance<G>(game: G) -> Self
    where
        G: chance::Indexed<Position: Send + Sync> + chance::Notation + Clone + Send + 'static,
    {
        let name = game.title();
        Self(Rules::Chance {
            name,
            rules: Box::new(move || Box::new(game.clone()) as Box<dyn AnyRules>),
        })
    }

    fn new(
        name: &str,
        scope: Scope,
        solver: impl Solver + 'static,
        self_test: impl Fn() -> Result<(), Error> + 'static,
    ) -> Self {
        let solver = Box::leak(Box::new(solver));
        let game = BuiltIn { name: name.to_owned().leak(), rules: "", notation: "", scope, solver };
        Self(Rules::Outcomes { game: Box::leak(Box::new(game)), self_test: Box::new(self_test) })
    }

    /// Whether it has dice or scores.
    pub fn has_chance(&self) -> bool {
        matches!(self.0, Rules::Chance { .. })
    }

    /// The game, ready to solve.
    ///
    /// # Errors
    ///
    /// If a sample shows that its index, its un-moves or its symmetries are at fault.
    pub fn open(&self) -> Result<Game, Error> {
        match &self.0 {
            Rules::Outcomes { game, self_test } => self_test().map(|()| Game::from(*game)),
            Rules::Chance { name, rules } => {
                Ok(ChanceGame::BuiltIn(with_dice::BuiltIn::own(name, rules())).into())
            }
        }
    }

    /// The game with the table or the folder that a solve of it saved.
    pub fn open_saved(&self, path: &Path) -> Result<Game, Error> {
        match &self.0 {
            Rules::Outcomes { game, .. } if path.is_dir() => Ok(Game::from(*game).in_folder(path)),
            Rules::Outcomes { game, .. } => Ok(Game::of_own_table(game, Table::open(path)?)),
            Rules::Chance { name, rules } => {
                let game = with_dice::BuiltIn::own(name, rules());
                Ok(ChanceGame::Table(Table::open(path)?, Some(game)).into())
            }
        }
    }
}

fn named_flaw<G: Notation>(game: &G, tested: Result<(), Flaw<G::Position>>) -> Result<(), Error> {
    tested.map_err(|flaw| {
        Error::Flaw(format!("at {}, {}", shown(&game.name(&flaw.position)), flaw.problem))
    })
}
