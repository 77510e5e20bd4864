//! A solution of any kind, as the package's `Solution` asks things of it.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};

use loopwise_answers::games::{self, Choice, Error, Filter, PictureFormat};
use loopwise_games::recording::Recorded;
use loopwise_games::{Outcome, Value};
use loopwise_text::quote;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList};

use crate::error::{Fallible, bad_value, of_game_in};
use crate::job::{self, guarded};
use crate::numbers::Small;
use crate::positions;

/// The keys that are handed to Python at a time.
const BATCH: usize = 4096;

/// An outcome and a distance.
type Worth = (&'static str, Option<u32>);
/// Where a move leads, its worth, whether it keeps the turn, its name and its index.
type Row = (String, Worth, bool, Option<String>, usize);

fn worth(value: Value) -> Worth {
    let outcome = match value.outcome() {
        Outcome::Win => "win",
        Outcome::Lose => "lose",
        Outcome::Draw => "draw",
    };
    (outcome, value.distance())
}

fn row(choice: Choice) -> Row {
    (choice.to, worth(choice.value), choice.again, choice.name, choice.index)
}

fn rows(choices: Vec<Choice>) -> Vec<Row> {
    choices.into_iter().map(row).collect()
}

/// A position goes by a *key*: its name, or its number if the game's rules are Python's.
#[pyclass(frozen, module = "loopwise._native")]
#[derive(Clone)]
pub(crate) struct Solution {
    solved: games::Solution,
    /// The file that it was loaded from, to be named if a probe fails. It is empty if there is none.
    file: PathBuf,
    /// If the rules are Python's, the same solution in a form that can be given real names.
    recorded: Option<Arc<Recorded>>,
}

impl Solution {
    pub(crate) fn new(solved: games::Solution) -> Self {
        Self::from_file(solved, PathBuf::new())
    }

    pub(crate) fn from_file(solved: games::Solution, file: PathBuf) -> Self {
        Self { solved, file, recorded: None }
    }

    pub(crate) fn recorded(recorded: Recorded) -> Self {
        let solved = renamed(&recorded, |number| number.to_string());
        Self { recorded: Some(Arc::new(recorded)), ..Self::new(solved) }
    }

    /// Asks on this thread, which keeps the GIL.
    fn quickly<T>(
        &self,
        question: impl FnOnce(&games::Solution) -> Result<T, Error>,
    ) -> Fallible<T> {
        guarded(|| question(&self.solved).map_err(|error| of_game_in(&self.file, error)))
    }

    /// Asks on other threads, so that Python can run and Ctrl-C is heard.
    fn slowly<T: Send + 'static>(
        &self,
        py: Python<'_>,
        question: impl FnOnce(&games::Solution) -> Result<T, Error> + Send + 'static,
    ) -> Fallible<T> {
        let this = self.clone();
        job::run(py, move |_| this.quickly(question))
    }
}

fn renamed(
    recorded: &Recorded,
    name: impl Fn(u32) -> String + Send + Sync + 'static,
) -> games::Solution {
    games::Solution::new(recorded.renamed(name), "graph")
}

#[pymethods]
impl Solution {
    fn start(&self) -> Fallible<Option<String>> {
        self.quickly(|solved| solved.start())
    }

    fn has_at_most(&self, positions: usize) -> Fallible<bool> {
        self.quickly(|solved| Ok(solved.names().nth(positions).transpose()?.is_none()))
    }

    /// It also gives the key as the game itself writes it.
    fn worth(&self, key: &str) -> Fallible<(String, Worth)> {
        let entry = self.quickly(|solved| solved.entry(key))?;
        Ok((entry.position, worth(entry.value)))
    }

    fn best(&self, key: &str) -> Fallible<Option<Row>> {
        Ok(self.quickly(|solved| solved.best_move(key))?.map(row))
    }

    fn moves(&self, py: Python<'_>, key: String, are_few: bool) -> Fallible<Vec<Row>> {
        let question = move |solved: &games::Solution| solved.moves(&key).map(rows);
        if are_few { self.quickly(question) } else { self.slowly(py, question) }
    }

    fn board(&self, key: &str) -> Fallible<Option<String>> {
        self.quickly(|solved| solved.board(key))
    }

    fn line(&self, py: Python<'_>, key: String) -> Fallible<Vec<Row>> {
        self.slowly(py, move |solved| solved.best_line(&key).map(rows))
    }

    /// Wins, losses, draws and the longest distance.
    fn summary(&self, py: Python<'_>) -> Fallible<(u64, u64, u64, Option<u32>)> {
        let counts = self.slowly(py, |solved| solved.count(Filter::default()))?;
        let summary = counts.summary();
        Ok((summary.wins(), summary.losses(), summary.draws(), summary.longest()))
    }

    fn verify(&self, py: Python<'_>) -> Fallible<usize> {
        let verdict = self.slowly(py, |solved| solved.load().and_then(|()| solved.verify()))?;
        verdict.result().map_err(|name| {
            bad_value(format!("the value of `{}` doesn't follow from the rules", quote(name)))
        })
    }

    /// One player's array for a ring, whose positions alternate between the players from `first`.
    /// A cell has a byte for its outcome, or four for its distance.
    fn alternate<'py>(
        &self,
        py: Python<'py>,
        first: usize,
        distances: bool,
    ) -> Fallible<Bound<'py, PyBytes>> {
        let bytes = self.slowly(py, move |solved| {
            let mut bytes = Vec::new();
            let mut is_wanted = first == 0;
            solved.each_value(|value| {
                if is_wanted && distances {
                    bytes.extend(value.distance().map_or(-1, |plies| plies as i32).to_ne_bytes());
                } else if is_wanted {
                    bytes.push(value.cmp(&Value::Draw) as u8);
                }
                is_wanted = !is_wanted;
            })?;
            Ok(bytes)
        })?;
        Ok(PyBytes::new(py, &bytes))
    }

    fn keys(&self) -> PyResult<Batches> {
        let this = self.clone();
        Batches::of(move |send| this.quickly(|solved| send(&mut solved.names())))
    }

    /// `positions` are a Python game's, to be shown as `str` does.
    fn svg(
        &self,
        py: Python<'_>,
        key: Option<String>,
        most: Small<usize>,
        positions: Option<Py<PyList>>,
    ) -> Fallible<String> {
        let draw = move |solved: &games::Solution| {
            solved.draw(key.as_deref(), most.get(), PictureFormat::Svg)
        };
        let Some((recorded, positions)) = self.recorded.as_ref().zip(positions) else {
            return self.slowly(py, draw);
        };
        // Only the positions that are drawn get a name. Naming can't fail, so any error waits here.
        let failure = Arc::new(Mutex::new(None));
        let failure_slot = failure.clone();
        let name = move |number| {
            let name = Python::attach(|py| positions::name(positions.bind(py), number as usize));
            name.unwrap_or_else(|error| {
                *failure_slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
                String::new()
            })
        };
        let svg = Self::new(renamed(recorded, name)).quickly(draw);
        let failure = failure.lock().unwrap_or_else(PoisonError::into_inner).take();
        failure.map_or(svg, |error| Err(error.into()))
    }

    fn save(
        &self,
        py: Python<'_>,
        path: PathBuf,
        positions: Option<Bound<'_, PyList>>,
    ) -> Fallible<()> {
        let solved = match self.recorded.as_ref().zip(positions) {
            None => self.solved.clone(),
            Some((recorded, positions)) => {
                let name =
                    |number| py.check_signals().and_then(|()| positions::name(&positions, number));
                let names = (0..positions.len()).map(name).collect::<PyResult<Vec<_>>>()?;
                renamed(recorded, move |number| names[number as usize].clone())
            }
        };
        job::run(py, move |_| solved.save(&path).map_err(|error| of_game_in(&path, error)))
    }
}

/// A solution's keys, in lists.
#[pyclass(frozen, module = "loopwise._native")]
pub(crate) struct Batches(Mutex<Receiver<Fallible<Vec<String>>>>);

type SendKeys<'a> =
    &'a dyn Fn(&mut dyn Iterator<Item = Result<String, Error>>) -> Result<(), Error>;

impl Batches {
    /// `list` is given a function to pass the keys to. It runs on a thread that keeps the place among
    /// them, until the batches are dropped.
    pub(crate) fn of(
        list: impl FnOnce(SendKeys<'_>) -> Fallible<()> + Send + 'static,
    ) -> PyResult<Self> {
        let (sender, receiver) = mpsc::sync_channel(1);
        std::thread::Builder::new().spawn(move || {
            let sent = list(&|keys| loop {
                let batch = keys.take(BATCH).collect::<Result<Vec<_>, _>>()?;
                if batch.is_empty() || sender.send(Ok(batch)).is_err() {
                    return Ok(());
                }
            });
            if let Err(error) = sent {
                let _ = sender.send(Err(error));
            }
        })?;
        Ok(Self(Mutex::new(receiver)))
    }
}

#[pymethods]
impl Batches {
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> Fallible<Option<Vec<String>>> {
        job::receive(py, &self.0)?.transpose()
    }
}
