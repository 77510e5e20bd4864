//! The solution of a game with dice or scores, as `loopwise.chance` asks things of it.

use std::path::PathBuf;

use loopwise_answers::games::chance::{self, Choice, Next};
use loopwise_answers::games::{Error, PictureFormat};
use loopwise_games::chance::Value;
use pyo3::prelude::*;

use crate::bridged::carried;
use crate::error::{Fallible, bad_value, of_game_in};
use crate::job::{self, guarded};
use crate::numbers::Small;
use crate::play::{Play, PlayOptions};
use crate::solution::Batches;
use crate::study::{self, Forms};

/// A value, its bounds, the chance of winning, and the value as a fraction in hexadecimal.
pub(crate) type Worth = (f64, f64, f64, Option<f64>, Option<String>);
/// Where a step leads, its worth, whether it keeps the turn, its name, its index, its points, its
/// chance, and whether it may be best.
type Row = (String, Worth, bool, Option<String>, usize, String, Option<String>, bool);

/// Python refuses to read more than some thousands of decimal digits, and has no such limit in hexadecimal.
pub(crate) fn worth(value: &Value) -> Worth {
    let exact = value.exact().map(|exact| format!("{exact:x}"));
    (value.estimate(), value.bounds().low(), value.bounds().high(), value.win_chance(), exact)
}

fn row(choice: &Choice) -> Row {
    let Choice { to, value, again, name, index, points, chance, may_be_best, .. } = choice.clone();
    (
        to,
        worth(&value),
        again,
        name,
        index,
        points.to_string(),
        chance.map(|chance| chance.to_string()),
        may_be_best,
    )
}

/// A position goes by a *key*: its name, or its number if the game's rules are Python's.
#[pyclass(frozen, module = "loopwise._native")]
#[derive(Clone)]
pub(crate) struct ChanceSolution {
    pub(crate) solved: chance::Solution,
    /// The file that it was loaded from, to be named if a probe fails. It is empty if there is none.
    file: PathBuf,
}

impl ChanceSolution {
    pub(crate) fn new(solved: chance::Solution, file: PathBuf) -> Self {
        Self { solved, file }
    }

    /// Asks on this thread, which keeps the GIL.
    fn quickly<T>(
        &self,
        question: impl FnOnce(&chance::Solution) -> Result<T, Error>,
    ) -> Fallible<T> {
        guarded(|| question(&self.solved).map_err(|error| of_game_in(&self.file, error)))
    }

    /// Asks on other threads, so that Python can run and Ctrl-C is heard.
    fn slowly<T: Send + 'static>(
        &self,
        py: Python<'_>,
        question: impl FnOnce(&chance::Solution) -> Result<T, Error> + Send + 'static,
    ) -> Fallible<T> {
        let this = self.clone();
        job::run(py, move |_| this.quickly(question))
    }
}

#[pymethods]
impl ChanceSolution {
    fn start(&self) -> Option<String> {
        self.solved.start()
    }

    fn count(&self) -> u64 {
        self.solved.position_count()
    }

    fn shortfall(&self) -> Option<String> {
        self.solved.shortfall()
    }

    fn keys(&self) -> PyResult<Batches> {
        let this = self.clone();
        Batches::of(move |send| this.quickly(|solved| send(&mut solved.names().map(Ok))))
    }

    /// It also gives the key as the game itself writes it.
    fn worth(&self, key: &str) -> Fallible<(String, Worth)> {
        self.quickly(|solved| solved.entry(key)).map(|(key, value)| (key, worth(&value)))
    }

    /// Whether dice are rolled there, and the outcomes or else the moves.
    fn steps(&self, key: &str) -> Fallible<(bool, Vec<Row>)> {
        let next = self.quickly(|solved| solved.next(key))?;
        Ok((matches!(next, Next::Roll(_)), next.choices().iter().map(row).collect()))
    }

    fn board(&self, key: &str) -> Fallible<Option<String>> {
        self.quickly(|solved| solved.board(key))
    }

    fn verify(&self, py: Python<'_>) -> Fallible<u64> {
        self.slowly(py, |solved| solved.load().and_then(|()| solved.verify()))?
            .result()
            .map_err(bad_value)
    }

    fn svg(&self, key: Option<&str>, most: Small<usize>) -> Fallible<String> {
        self.quickly(|solved| solved.draw(key, most.get(), PictureFormat::Svg))
    }

    fn save(&self, py: Python<'_>, path: PathBuf) -> Fallible<()> {
        Self::new(self.solved.clone(), path.clone()).slowly(py, move |solved| solved.save(&path))
    }

    fn board_svg(&self, key: &str, values: bool) -> Fallible<String> {
        self.quickly(|solved| solved.draw_board(Some(key), values))
    }

    fn play(&self, key: Option<&str>, options: PlayOptions) -> Fallible<(Play, String)> {
        Play::begin(options, |first, opponent| {
            self.quickly(|solved| chance::Play::begin(solved.clone(), key, first, opponent))
        })
    }

    fn report(&self, py: Python<'_>, name: String, random_play: &str) -> Fallible<Forms> {
        let method = study::method(random_play)?;
        let this = self.clone();
        let study = job::run(py, move |stop| {
            this.quickly(|solved| solved.study(&name, method, stop.settings()))
        })?;
        Ok(study::forms(study::json(&study)?, &study.report()))
    }

    /// The same solution, with another name for each position in turn, and a function from a name to its board.
    fn renamed(&self, names: Vec<String>, board: Py<PyAny>) -> Fallible<Self> {
        let board = move |name: &str, _| {
            Ok(Python::attach(|py| board.call1(py, (name,))?.extract(py)).map_err(carried)?)
        };
        Ok(Self::new(
            self.quickly(|solved| solved.renamed(names))?.with_boards(board),
            PathBuf::new(),
        ))
    }
}
