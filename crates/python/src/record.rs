//! Calls a Python game's rules, once for each position.

use std::collections::HashMap;

use loopwise_games::Outcome;
use loopwise_text::fit;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyMapping, PyString, PyType};

use crate::error::{Fallible, bad_value};
use crate::job;
use crate::limits::Limits;
use crate::numbering::Numbering;
use crate::numbers::Small;
use crate::recorded::Recording;
use crate::solution::Solution;
use crate::step::Step;

struct Recorder<'py> {
    moves: Bound<'py, PyAny>,
    outcome: Option<Bound<'py, PyAny>>,
    canonical: Option<Bound<'py, PyAny>>,
    limits: Limits,
    positions: Bound<'py, PyList>,
    numbers: Numbering,
    labels: HashMap<String, u32>,
    /// The type of the last moves, which needs no checking again.
    kind: Option<Bound<'py, PyType>>,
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
    megabytes: Small<u64>,
) -> Fallible<(Solution, Bound<'py, PyList>, Numbering)> {
    let (py, limits) = (moves.py(), Limits::new(limit.0, megabytes.0)?);
    if roots.is_empty() && start.is_empty() {
        return Err(bad_value("the graph has no positions; give it at least one"));
    }
    let (positions, (numbers, labels, kind, recording)) = (PyList::empty(py), Default::default());
    let mut recorder =
        Recorder { moves, outcome, canonical, limits, positions, numbers, labels, kind, recording };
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
            self.check_kind(&moves)?;
            moves.try_iter()?.try_for_each(|to| self.add(to?))?;
        }
        self.recording.endings.push(ending);
        self.recording.ends.push(self.recording.moves.len() as u32);
        Ok(())
    }

    fn add(&mut self, to: Bound<'py, PyAny>) -> Fallible<()> {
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
            self.labels.insert(name.to_owned(), names.len() as u32);
            names.push(name.to_owned());
            names.len() as u32 - 1
        });
        labels.resize(moves.len(), None);
        labels.push(Some(label));
    }

    fn number(&mut self, position: Bound<'py, PyAny>) -> Fallible<u32> {
        self.tick()?;
        let position = match &self.canonical {
            Some(canonical) => canonical.call1((position,))?,
            None => position,
        };
        let hash = position.hash().map_err(|error| unhashable(&position, error))?;
        if let Some(number) = self.numbers.find(hash, &position, &self.positions)? {
            return Ok(number);
        }
        let number = self.positions.len();
        self.limits.admit(number)?;
        self.numbers.insert(hash, number as u32);
        self.positions.append(position)?;
        Ok(number as u32)
    }

    fn tick(&mut self) -> Fallible<()> {
        self.limits.tick(self.moves.py(), self.recording.moves.len())
    }

    /// Text and mappings can be gone through, but not as their writer meant.
    fn check_kind(&mut self, moves: &Bound<'py, PyAny>) -> PyResult<()> {
        let kind = moves.get_type();
        if self.kind.replace(kind.clone()).is_some_and(|last| last.is(&kind)) {
            return Ok(());
        }
        let is_text = moves.is_instance_of::<PyString>() || moves.is_instance_of::<PyBytes>();
        if is_text || moves.is_none() || moves.is_instance_of::<PyMapping>() {
            let remedy =
                "yield the next positions or give a list of them, with a Step for a named move";
            return Err(PyTypeError::new_err(format!("the moves are {}; {remedy}", shown(moves))));
        }
        Ok(())
    }
}

fn ending(outcome: &Bound<'_, PyAny>) -> Fallible<Option<Outcome>> {
    if outcome.is_none() {
        return Ok(None);
    }
    let message = || {
        format!(
            r#"{} is not an outcome; use "win", "lose" or "draw" for the player to move, or None"#,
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
