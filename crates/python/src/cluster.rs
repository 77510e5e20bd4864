//! The two steps of a solve that a cluster shares: making the folder, and solving one task.

use std::io::ErrorKind;
use std::path::PathBuf;

use loopwise_answers::games::{Error, Settings};
use loopwise_games::table;
use pyo3::prelude::*;

use crate::error::{Fallible, of_game_in};
use crate::job;
use crate::naming::NamedGame;
use crate::numbers::Small;

/// Its slices' names, the places of the tasks that it needs, and its number of indexes.
type Task = (Vec<String>, Vec<usize>, u64);

#[pyfunction]
pub(crate) fn prepare_folder(
    py: Python<'_>,
    game: NamedGame,
    folder: PathBuf,
    start: Option<String>,
    megabytes: Option<Small<u64>>,
) -> Fallible<Vec<Task>> {
    let game = game.open()?;
    job::run(py, move |_| {
        // The memory that counts is the workers', and not what this machine has.
        let megabytes = megabytes.map_or(u64::MAX, Small::get);
        let settings = Settings::new().megabytes(Some(megabytes)).solve_from(start.as_deref());
        let tasks =
            game.prepare_folder(&folder, settings).map_err(|error| of_game_in(&folder, error))?;
        Ok(tasks.into_iter().map(|task| (task.slices, task.needs, task.indexes)).collect())
    })
}

/// It returns false, having done nothing, while another process is solving that slice.
#[pyfunction]
pub(crate) fn solve_slice(
    py: Python<'_>,
    game: NamedGame,
    folder: PathBuf,
    slice: String,
    megabytes: Option<Small<u64>>,
    threads: usize,
) -> Fallible<bool> {
    let game = game.open()?;
    job::run_on(threads, py, move |stop| {
        let settings = Settings::new().megabytes(megabytes.map(Small::get));
        match game.solve_slice(&folder, &slice, settings.on_progress(|_| stop.check())) {
            Ok(()) => Ok(true),
            Err(Error::Table(table::Error::Write(error)))
                if error.kind() == ErrorKind::ResourceBusy =>
            {
                Ok(false)
            }
            Err(error) => Err(of_game_in(&folder, error)),
        }
    })
}
