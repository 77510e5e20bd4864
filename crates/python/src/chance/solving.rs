//! The ways to a solution with bounds: a recording, a built-in game, a file, and a matchup.

use std::fs::File;
use std::path::PathBuf;
use std::sync::OnceLock;

use loopwise_answers::games::chance::{self, Player};
use loopwise_answers::games::{BuiltIn, Error, Game, Settings, Source, open};
use loopwise_games::chance::Unit;
use pyo3::prelude::*;

use super::record::Recording;
use super::solution::{ChanceSolution, Worth, worth};
use crate::die::Die;
use crate::error::{Fallible, Raise, bad_value, of_game_in, of_system};
use crate::job::{self, Stop};
use crate::numbers::Small;
use crate::terms::worded;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Options {
    within: Option<f64>,
    exact: bool,
    megabytes: Option<Small<u64>>,
}

impl Options {
    fn settings<'a>(self, stop: &'a Stop) -> Fallible<Settings<'a>> {
        if let Some(within) = self.within.filter(|within| !(*within > 0.0 && within.is_finite())) {
            return Err(bad_value(format!(
                "bounds can't be within {within}; give a number above 0, or exact=True"
            )));
        }
        let settings = stop.settings().within(self.within).exact(self.exact);
        Ok(settings.megabytes(self.megabytes.map(Small::get)))
    }
}

#[pyfunction]
pub(crate) fn chance_names() -> Vec<&'static str> {
    BuiltIn::chance_names().collect()
}

/// `name` turns a position's key into text for an error.
#[pyfunction]
pub(crate) fn solve_recording(
    py: Python<'_>,
    recording: Py<Recording>,
    name: Bound<'_, PyAny>,
    options: Options,
) -> Fallible<ChanceSolution> {
    let game = Game::from(recording.get().0.clone());
    let mut solved = job::run(py, move |stop| Ok(game.solve_for_bounds(options.settings(&stop)?)))?;
    if let Err(Error::Game(loopwise_games::Error::Unbounded { cycle, .. })) = &mut solved {
        for key in cycle {
            *key = name.call1((&*key,))?.extract()?;
        }
    }
    Ok(ChanceSolution::new(solved?, PathBuf::new()))
}

#[pyfunction]
pub(crate) fn solve_chance_game(
    py: Python<'_>,
    name: &str,
    die: Option<Py<Die>>,
    table: Option<PathBuf>,
    options: Options,
) -> Fallible<ChanceSolution> {
    let mut game = open(Source::BuiltIn(name), &Default::default())?;
    if let Some(die) = die {
        game.set_die(&die.get().die)?;
    }
    job::run(py, move |stop| {
        let solved = game.solve_for_bounds(options.settings(&stop)?.save_to(table.as_deref()));
        Ok(ChanceSolution::new(
            solved.map_err(|error| of_game_in(&table.unwrap_or_default(), error))?,
            PathBuf::new(),
        ))
    })
}

/// A table or a graph file, with any notes on how it was read.
#[pyfunction]
pub(crate) fn load_chance(
    py: Python<'_>,
    path: PathBuf,
    options: Options,
) -> Fallible<(ChanceSolution, Vec<String>)> {
    job::run(py, move |stop| {
        let file = File::open(&path).map_err(|error| of_system(&path, error))?;
        let game =
            open(file.into(), &Default::default()).map_err(|error| of_game_in(&path, error))?;
        let notes = game.notes().iter().map(worded).collect();
        let solved = game
            .solve_for_bounds(options.settings(&stop)?)
            .map_err(|error| of_game_in(&path, error))?;
        Ok((ChanceSolution::new(solved, path), notes))
    })
}

/// How one side plays: best or by reply, or else by a function of a key and the names of the moves.
#[derive(FromPyObject)]
pub(crate) enum Strategy {
    IsBest(bool),
    Rule(Py<PyAny>),
}

#[pyfunction]
pub(crate) fn matchup(
    py: Python<'_>,
    solution: Py<ChanceSolution>,
    strategies: [Strategy; 2],
    options: Options,
) -> Fallible<ChanceSolution> {
    let solved = ask(py, solution, strategies, options, |solution, players, settings| {
        solution.matchup(players, settings)
    })?;
    Ok(ChanceSolution::new(solved, PathBuf::new()))
}

/// There is none if play may never end.
#[pyfunction]
pub(crate) fn length(
    py: Python<'_>,
    solution: Py<ChanceSolution>,
    strategies: [Strategy; 2],
    counts_rolls: bool,
    options: Options,
) -> Fallible<Option<Worth>> {
    let unit = if counts_rolls { Unit::Rolls } else { Unit::Moves };
    let length = ask(py, solution, strategies, options, move |solution, players, settings| {
        solution.length(players, unit, settings)
    })?;
    Ok(length.as_ref().map(worth))
}

/// Asks a question that calls the players' rules. If one raises, the work stops and that is the error.
fn ask<T: Send + 'static>(
    py: Python<'_>,
    solution: Py<ChanceSolution>,
    strategies: [Strategy; 2],
    options: Options,
    question: impl FnOnce(&chance::Solution, [Player<'_>; 2], Settings<'_>) -> Result<T, Error>
    + Send
    + 'static,
) -> Fallible<T> {
    job::run(py, move |stop| {
        let raised = OnceLock::new();
        let rules = strategies.each_ref().map(|strategy| {
            let (raised, stop) = (&raised, &stop);
            move |key: &str, names: &[Option<String>]| {
                let (Strategy::Rule(rule), None) = (strategy, raised.get()) else { return 0 };
                Python::attach(|py| rule.call1(py, (key, names))?.extract(py)).unwrap_or_else(
                    |error: PyErr| {
                        raised.get_or_init(|| error);
                        stop.request();
                        0
                    },
                )
            }
        });
        let players = [0, 1].map(|side| match strategies[side] {
            Strategy::IsBest(true) => Player::Best,
            Strategy::IsBest(false) => Player::Reply,
            Strategy::Rule(_) => Player::Rule(&rules[side]),
        });
        let answer = question(&solution.get().solved, players, options.settings(&stop)?);
        raised.into_inner().map_or_else(|| answer.map_err(Raise::from), |error| Err(error.into()))
    })
}
