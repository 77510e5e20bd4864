//! Calls a Python game's rules, once for each position.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use loopwise_games::Outcome;
use loopwise_text::fit;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList, PyString};
use pyo3::{PyTraverseError, PyVisit, intern};

use crate::error::{Fallible, Raise, bad_value, past_limit};
use crate::job;
use crate::numbering::Numbering;
use crate::numbers::Small;
use crate::recorded::Recording;
use crate::solution::Solution;

const MOST_POSITIONS: usize = 1_000_000_000;
const MOST_MOVES: usize = 1_900_000_000;
// A game may be endless in its moves, or in the size of its positions, before it is in their number.
const MOVES_A_POSITION: usize = 40;
const BYTES_A_POSITION: usize = 400;
const LEAST_ALLOWANCE: usize = 1_000_000;
/// One position in this many is measured.
const SAMPLE: usize = 61;
/// A thread asks for the GIL only after waiting 5 ms in a row, so letting go more often would starve it.
const TURN: Duration = Duration::from_millis(20);

/// A move with more to it than where it leads, for ``moves`` to yield.
///
/// With ``again=True`` the same player moves next. A ``name`` comes back in
/// ``Move.name``, and labels the move in pictures.
#[pyclass(frozen, generic, module = "loopwise")]
pub(crate) struct Step {
    /// The position that it leads to.
    #[pyo3(get)]
    to: Py<PyAny>,
    /// Whether the same player moves next.
    #[pyo3(get)]
    again: bool,
    /// What a player would call it.
    #[pyo3(get)]
    name: Option<String>,
}

#[pymethods]
impl Step {
    #[new]
    #[pyo3(signature = (to, *, again = false, name = None))]
    fn new(to: Py<PyAny>, again: bool, name: Option<String>) -> Self {
        Self { to, again, name }
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let again = if self.again { ", again=True" } else { "" };
        let name = self.name.as_ref().map(|name| PyString::new(py, name).repr()).transpose()?;
        let name = name.map(|name| format!(", name={name}")).unwrap_or_default();
        Ok(format!("Step({}{again}{name})", self.to.bind(py).repr()?))
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.to)
    }
}

struct Recorder<'py> {
    moves: Bound<'py, PyAny>,
    outcome: Option<Bound<'py, PyAny>>,
    canonical: Option<Bound<'py, PyAny>>,
    limit: usize,
    positions: Bound<'py, PyList>,
    numbers: Numbering,
    labels: HashMap<String, u32>,
    /// An estimate of what the positions take.
    bytes: usize,
    /// Counts positions and moves, round and round.
    ticks: u8,
    /// When other threads last had a turn.
    turn: Instant,
    recording: Recording,
}

/// Solves all that play can reach from `roots` and the start, of which there is one or none.
/// It also gives the positions, and the number of each.
#[pyfunction]
pub(crate) fn record<'py>(
    roots: Vec<Bound<'py, PyAny>>,
    start: Vec<Bound<'py, PyAny>>,
    moves: Bound<'py, PyAny>,
    outcome: Option<Bound<'py, PyAny>>,
    canonical: Option<Bound<'py, PyAny>>,
    limit: Small<usize>,
) -> Fallible<(Solution, Bound<'py, PyList>, Numbering)> {
    let (py, Small(limit)) = (moves.py(), limit);
    if !(1..=MOST_POSITIONS).contains(&limit) {
        return Err(bad_value(format!("the limit can't be {limit}; use 1 to {MOST_POSITIONS}")));
    } else if roots.is_empty() && start.is_empty() {
        return Err(bad_value("the graph has no positions; give it at least one"));
    }
    let (positions, (numbers, labels, bytes, ticks, recording)) =
        (PyList::empty(py), Default::default());
    let mut recorder = Recorder {
        moves,
        outcome,
        canonical,
        limit,
        positions,
        numbers,
        labels,
        bytes,
        ticks,
        turn: Instant::now(),
        recording,
    };
    roots.into_iter().try_for_each(|root| recorder.number(root).map(drop))?;
    recorder.recording.start =
        start.into_iter().next().map(|start| recorder.number(start)).transpose()?;
    while recorder.recording.ends.len() < recorder.positions.len() {
        let position = recorder.positions.get_item(recorder.recording.ends.len())?;
        recorder.explore(&position).map_err(|error| at(&position, error.into()))?;
    }
    let Recorder { positions, numbers, recording, .. } = recorder;
    let solved = job::run(py, |_| Ok(recording.solve()))?;
    Ok((Solution::recorded(solved), positions, numbers))
}

impl<'py> Recorder<'py> {
    fn explore(&mut self, position: &Bound<'py, PyAny>) -> Fallible<()> {
        self.tick()?;
        let ending = self
            .outcome
            .as_ref()
            .map_or(Ok(None), |outcome| ending(&outcome.call1((position,))?))?;
        if ending.is_none() {
            let moves = self.moves.call1((position,))?;
            // These can be gone through, but not as their writer meant.
            let is_unclear = moves.is_instance_of::<PyString>()
                || moves.is_instance_of::<PyBytes>()
                || moves.is_instance_of::<PyDict>();
            if is_unclear || moves.is_none() {
                let message = format!(
                    "the moves are {}; yield the next positions, or return a list of them",
                    shown(&moves)
                );
                return Err(PyTypeError::new_err(message).into());
            }
            moves.try_iter()?.try_for_each(|to| self.add(to?))?;
        }
        self.recording.endings.push(ending);
        self.recording.ends.push(self.recording.moves.len() as u32);
        Ok(())
    }

    fn add(&mut self, to: Bound<'py, PyAny>) -> Fallible<()> {
        self.tick()?;
        let link = match to.cast_exact::<Step>().map(|step| step.get()) {
            Err(_) => self.number(to)? << 1,
            Ok(step) => {
                step.name.iter().for_each(|name| self.label(name));
                self.number(step.to.bind(to.py()).clone())? << 1 | u32::from(step.again)
            }
        };
        self.recording.moves.push(link);
        Ok(())
    }

    /// Names the next move.
    fn label(&mut self, name: &str) {
        let Recording { labels, names, moves, .. } = &mut self.recording;
        let label = self.labels.get(name).copied().unwrap_or_else(|| {
            self.bytes += 2 * (size_of::<String>() + name.len());
            self.labels.insert(name.to_owned(), names.len() as u32);
            names.push(name.to_owned());
            names.len() as u32 - 1
        });
        labels.resize(moves.len(), None);
        labels.push(Some(label));
    }

    fn number(&mut self, position: Bound<'py, PyAny>) -> Fallible<u32> {
        let position = match &self.canonical {
            Some(canonical) => canonical.call1((position,))?,
            None => position,
        };
        let hash = position.hash().map_err(|error| unhashable(&position, error))?;
        if let Some(number) = self.numbers.find(hash, &position, &self.positions)? {
            return Ok(number);
        }
        let number = self.positions.len();
        if number == self.limit {
            return Err(too_big(format!("{number} positions")));
        } else if number.is_multiple_of(SAMPLE) {
            let size = position.call_method0(intern!(position.py(), "__sizeof__"));
            self.bytes = self.bytes.saturating_add(
                size.and_then(|size| size.extract()).unwrap_or(0_usize).saturating_mul(SAMPLE),
            );
        }
        self.numbers.insert(hash, number as u32);
        self.positions.append(position)?;
        Ok(number as u32)
    }

    /// Rules that are all C, such as a dict's lookup, would never let other threads or Ctrl-C in.
    #[inline]
    fn tick(&mut self) -> Fallible<()> {
        self.ticks = self.ticks.wrapping_add(1);
        if self.ticks > 0 {
            return Ok(());
        } else if self.turn.elapsed() > TURN {
            self.turn = self.moves.py().detach(Instant::now);
        }
        self.moves.py().check_signals()?;
        let allowance = self.limit.max(LEAST_ALLOWANCE);
        let [moves, bytes] =
            [MOVES_A_POSITION, BYTES_A_POSITION].map(|each| allowance.saturating_mul(each));
        let moves = moves.min(MOST_MOVES);
        if self.recording.moves.len() > moves {
            Err(too_big(format!("{moves} moves")))
        } else if self.bytes > bytes {
            Err(too_big(format!("{} MB of positions", bytes / 1_000_000)))
        } else {
            Ok(())
        }
    }
}

fn too_big(amount: String) -> Raise {
    past_limit(format!(
        "the game has over {amount}; check that it isn't endless, and raise `limit`"
    ))
}

fn ending(outcome: &Bound<'_, PyAny>) -> Fallible<Option<Outcome>> {
    if outcome.is_none() {
        return Ok(None);
    }
    let message = || {
        format!(
            r#"{} is not an outcome; return "win", "lose" or "draw" for the player to move, or None"#,
            shown(outcome)
        )
    };
    match outcome.extract::<&str>().map_err(|_| PyTypeError::new_err(message()))? {
        "win" => Ok(Some(Outcome::Win)),
        "lose" => Ok(Some(Outcome::Lose)),
        "draw" => Ok(Some(Outcome::Draw)),
        _ => Err(bad_value(message())),
    }
}

fn shown(object: &Bound<'_, PyAny>) -> String {
    object.repr().map_or_else(|_| "something".to_owned(), |text| fit(&text.to_string_lossy(), 200))
}

fn unhashable(position: &Bound<'_, PyAny>, error: PyErr) -> PyErr {
    let py = position.py();
    if !error.is_instance_of::<PyTypeError>(py) || error.traceback(py).is_some() {
        return error;
    }
    let better = PyTypeError::new_err(format!(
        "{} can't be a position, as it can't be hashed; use tuples, strings or frozensets",
        shown(position)
    ));
    better.set_cause(py, Some(error));
    better
}

fn at(position: &Bound<'_, PyAny>, error: PyErr) -> PyErr {
    // Python 3.10 has no notes.
    let note = format!("at the position {}", shown(position));
    let _ = error.value(position.py()).call_method1("add_note", (note,));
    error
}
