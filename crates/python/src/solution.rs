//! A solution of any kind, as the package's `Solution` asks things of it.

use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};

use loopwise_answers::games::{self, Choice, Error, Filter, PictureFormat, Settings};
use loopwise_games::recording::Recorded;
use loopwise_games::{Outcome, Value};
use loopwise_text::quote;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::bridged::Bridged;
use crate::error::{Fallible, bad_value, of_game_in};
use crate::grundy::Grundy;
use crate::job::{self, Stop, guarded};
use crate::numbers::Small;
use crate::play::{Play, PlayOptions};
use crate::study::{self, Forms};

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
    /// If the rules are Python's, the same solution in a form that can be bridged to them.
    recorded: Option<Recorded>,
    /// If it is so bridged, what ends its calls to them.
    stop: Option<Stop>,
}

impl Solution {
    pub(crate) fn new(solved: games::Solution) -> Self {
        Self::from_file(solved, PathBuf::new())
    }

    pub(crate) fn from_file(solved: games::Solution, file: PathBuf) -> Self {
        Self { solved, file, recorded: None, stop: None }
    }

    pub(crate) fn recorded(recorded: Recorded) -> Self {
        let solved = games::Solution::new(recorded.clone(), "graph");
        Self { recorded: Some(recorded), ..Self::new(solved) }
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
        self.with_progress(py, |solved, _| question(solved))
    }

    /// The same, with settings by which the question can say how it is going.
    fn with_progress<T: Send + 'static>(
        &self,
        py: Python<'_>,
        question: impl FnOnce(&games::Solution, Settings<'_>) -> Result<T, Error> + Send + 'static,
    ) -> Fallible<T> {
        let this = self.clone();
        let stop = self.stop.clone().unwrap_or_default();
        job::run_with(stop, py, move |stop| {
            this.quickly(|solved| question(solved, stop.settings()))
        })
    }

    /// Asks about a few positions. If that runs the user's code, it does so on the user's thread.
    fn briefly<T: Send + 'static>(
        &self,
        py: Python<'_>,
        question: impl FnOnce(&games::Solution) -> Result<T, Error> + Send + 'static,
    ) -> Fallible<T> {
        if self.stop.is_some() { self.quickly(question) } else { self.slowly(py, question) }
    }

    fn through(
        &self,
        bridge: Py<PyAny>,
        start: Option<u32>,
        has_symmetry: bool,
        has_names: bool,
    ) -> Fallible<Bridged> {
        let recorded =
            self.recorded.clone().ok_or_else(|| bad_value("this game's rules aren't Python's"))?;
        Ok(Bridged {
            recorded,
            bridge,
            start,
            has_symmetry,
            has_names,
            stop: Stop::default(),
            latest: Mutex::default(),
        })
    }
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
        self.briefly(py, move |solved| solved.best_line(&key).map(rows))
    }

    /// Wins, losses, draws and the longest distance.
    fn summary(&self, py: Python<'_>) -> Fallible<(u64, u64, u64, Option<u32>)> {
        let counts = self.slowly(py, |solved| solved.count(Filter::default()))?;
        let summary = counts.summary();
        Ok((summary.wins(), summary.losses(), summary.draws(), summary.longest()))
    }

    fn grundy(&self, py: Python<'_>) -> Fallible<Grundy> {
        self.slowly(py, games::Solution::grundy).map(Grundy)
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

    fn svg(&self, py: Python<'_>, key: Option<String>, most: Small<usize>) -> Fallible<String> {
        self.briefly(py, move |solved| solved.draw(key.as_deref(), most.get(), PictureFormat::Svg))
    }

    fn board_svg(&self, py: Python<'_>, key: String, values: bool) -> Fallible<String> {
        self.briefly(py, move |solved| solved.draw_board(Some(&key), values))
    }

    fn save(&self, py: Python<'_>, path: PathBuf) -> Fallible<()> {
        Self { file: path.clone(), ..self.clone() }.slowly(py, move |solved| solved.save(&path))
    }

    fn play(&self, key: Option<&str>, options: PlayOptions) -> Fallible<(Play, String)> {
        Play::begin(options, |first, opponent| {
            self.quickly(|solved| games::Play::begin(solved.clone(), key, first, opponent))
        })
    }

    fn report(&self, py: Python<'_>, name: String, random_play: &str) -> Fallible<Forms> {
        let method = study::method(random_play)?;
        let study = self.with_progress(py, move |solved, settings| {
            solved.load().and_then(|()| solved.study(&name, method, settings))
        })?;
        Ok(study::forms(study::json(&study)?, &study.report()))
    }

    fn puzzles(
        &self,
        py: Python<'_>,
        name: String,
        win_in: Small<u32>,
        count: Option<Small<usize>>,
    ) -> Fallible<Forms> {
        let (json, report) = self.with_progress(py, move |solved, settings| {
            solved.load()?;
            let puzzles = solved.puzzles(win_in.get(), count.map(Small::get), settings)?;
            let json = study::json(&puzzles);
            puzzles.take_failure().map_or(Ok(()), Err)?;
            Ok((json, puzzles.report(&name)?))
        })?;
        Ok(study::forms(json?, &report))
    }

    /// A Python game's solution as a `Bridge` shows it. Its keys are the bridge's names, or else its numbers.
    fn bridged(
        &self,
        bridge: Py<PyAny>,
        start: Option<u32>,
        has_symmetry: bool,
        has_names: bool,
    ) -> Fallible<Self> {
        let bridged = self.through(bridge, start, has_symmetry, has_names)?;
        let stop = Some(bridged.stop.clone());
        Ok(Self { stop, ..Self::new(games::Solution::new(bridged, "graph")) })
    }

    fn check_symmetry(&self, bridge: Py<PyAny>, start: Option<u32>) -> Fallible<()> {
        let bridged = self.through(bridge, start, true, true)?;
        self.quickly(|_| Ok(loopwise_games::check_symmetry(&bridged)?))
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
        job::receive(py, &self.0, || Ok(()))?.transpose()
    }
}
