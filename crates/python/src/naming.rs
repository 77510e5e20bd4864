//! A game that Python names: a built-in one, a rules file, or the text of one.

use std::fs::File;
use std::path::PathBuf;

use loopwise_answers::games::{BuiltIn, Game, Source, open_with_parameters};
use pyo3::prelude::*;

use crate::error::{Fallible, of_game_in, of_system};

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct NamedGame {
    name: PathBuf,
    /// The rules, if they have been read already. A worker may not be able to reach their file.
    text: Option<String>,
    parameters: Vec<(String, String)>,
}

impl NamedGame {
    pub(crate) fn open(&self) -> Fallible<Game> {
        let Self { name, text, parameters } = self;
        let word = name.to_str().unwrap_or_default();
        let is_a_file =
            !BuiltIn::is_meant_by(word) && (name.is_file() || word.contains(['.', '/']));
        let source = match text {
            Some(text) => Source::Rules(Box::new(text.as_bytes())),
            None if is_a_file => {
                Source::Rules(Box::new(File::open(name).map_err(|error| of_system(name, error))?))
            }
            None => Source::BuiltIn(word),
        };
        open_with_parameters(source, &Default::default(), parameters)
            .map_err(|error| of_game_in(name, error))
    }
}

/// The text of its rules, with its parameters set, unless it is written in Rust.
#[pyfunction]
pub(crate) fn rules_text(game: NamedGame) -> Fallible<Option<String>> {
    Ok(game.open()?.rules_text().ok())
}

#[pyfunction]
pub(crate) fn rules_warnings(game: NamedGame) -> Fallible<Vec<String>> {
    Ok(game.open()?.warnings())
}

/// What `loopwise check --json` prints.
#[pyfunction]
pub(crate) fn check(py: Python<'_>, game: NamedGame) -> Fallible<String> {
    let game = game.open()?;
    crate::job::run(py, move |_| crate::study::json(&game.check(rayon::current_num_threads())?))
}
