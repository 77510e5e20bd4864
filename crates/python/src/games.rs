//! Solutions of the games whose rules aren't Python's: built-in games, files and rings.

use std::fs::File;
use std::path::PathBuf;

use loopwise_answers::games::{BuiltIn, Game, Settings, Source, is_folder, is_rules_file, open};
use loopwise_games::ring::Ring;
use pyo3::prelude::*;

use crate::error::{Fallible, of_game_in, of_system};
use crate::job;
use crate::naming::NamedGame;
use crate::numbers::Small;
use crate::reading::GraphOptions;
use crate::solution::Solution;
use crate::terms::worded;

#[pyfunction]
pub(crate) fn built_in_names() -> Vec<&'static str> {
    BuiltIn::names().collect()
}

#[pyfunction]
pub(crate) fn solve_game(
    py: Python<'_>,
    game: NamedGame,
    megabytes: Option<Small<u64>>,
) -> Fallible<Solution> {
    let game = game.open()?;
    job::run(py, move |stop| {
        Ok(Solution::new(game.solve(stop.settings().megabytes(megabytes.map(Small::get)))?))
    })
}

/// A game that is solved a slice at a time, with any notes on what was in the folder.
#[pyfunction]
pub(crate) fn solve_game_to_folder(
    py: Python<'_>,
    game: NamedGame,
    megabytes: Option<Small<u64>>,
    folder: PathBuf,
    start: Option<String>,
) -> Fallible<(Solution, Vec<String>)> {
    let game = game.open()?;
    job::run(py, move |stop| {
        let mut notes = Vec::new();
        let settings = stop
            .settings()
            .megabytes(megabytes.map(Small::get))
            .save_to_folder(Some(&folder))
            .solve_from(start.as_deref())
            .on_note(|note| notes.push(note.to_owned()));
        let solved = game.solve(settings).map_err(|error| of_game_in(&folder, error))?;
        Ok((Solution::from_file(solved, folder), notes))
    })
}

/// A table, a folder, a rules file or a graph file, with whether it is a ring's, and any notes on how it was read.
#[pyfunction]
pub(crate) fn load(
    py: Python<'_>,
    path: PathBuf,
    options: GraphOptions,
) -> Fallible<(Solution, bool, Vec<String>)> {
    let reader = options.reader()?;
    job::run(py, move |stop| {
        let file = || File::open(&path).map_err(|error| of_system(&path, error));
        let source = if is_folder(&path) {
            Source::Folder(&path)
        } else if is_rules_file(&path) {
            Source::Rules(Box::new(file()?))
        } else {
            file()?.into()
        };
        let mut game = open(source, &reader).map_err(|error| of_game_in(&path, error))?;
        let warnings = game.warnings();
        let notes = game.graph_mut().map(|graph| graph.note_messages()).unwrap_or_default();
        let notes = notes.iter().map(worded).chain(warnings).collect();
        let solved = game.solve(stop.settings()).map_err(|error| of_game_in(&path, error))?;
        let is_ring = solved.is_ring();
        Ok((Solution::from_file(solved, path), is_ring, notes))
    })
}

#[pyfunction]
pub(crate) fn ring(
    py: Python<'_>,
    cells: Small<usize>,
    one: Bound<'_, PyAny>,
    two: Bound<'_, PyAny>,
) -> Fallible<Solution> {
    let Small(cells) = cells;
    // A size or a step that is out of range is refused before an endless list of steps fills memory.
    Ring::new(cells, [1], [1])?;
    let steps = |steps: Bound<'_, PyAny>| {
        let mut list = Vec::new();
        for step in steps.try_iter()? {
            let Small(step) = step?.extract()?;
            list.push(step);
            if step >= cells {
                break;
            }
            py.check_signals()?;
        }
        PyResult::Ok(list)
    };
    let one = steps(one)?;
    let two = steps(two)?;
    job::run(py, move |_| {
        let game = Game::from(Ring::new(cells, one, two)?);
        Ok(Solution::new(game.solve(Settings::new())?))
    })
}
