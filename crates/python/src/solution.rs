//! A solution of any kind, as the package's `Solution` asks things of it.

use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};

use loopwise_games::Value;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList};

use crate::error::Fallible;
use crate::job::{self, guarded};
use crate::lookup::{Lookup, Row, Store, Worth};
use crate::numbers::Small;
use crate::recorded::Recorded;

const BATCH: usize = 4096;

#[pyclass(frozen, module = "loopwise._native")]
pub(crate) struct Solution {
    store: Arc<dyn Store>,
    /// The same, if its positions are Python's.
    recorded: Option<Arc<Recorded>>,
}

impl Solution {
    pub(crate) fn new(store: impl Store + 'static) -> Self {
        Self { store: Arc::new(store), recorded: None }
    }

    pub(crate) fn recorded(solved: Recorded) -> Self {
        let solved = Arc::new(solved);
        Self { store: solved.clone(), recorded: Some(solved) }
    }

    fn quickly<T>(&self, question: impl FnOnce(&dyn Lookup) -> Fallible<T>) -> Fallible<T> {
        guarded(|| self.store.ask(question))
    }

    fn slowly<T: Send + 'static>(
        &self,
        py: Python<'_>,
        question: impl FnOnce(&dyn Lookup) -> Fallible<T> + Send + 'static,
    ) -> Fallible<T> {
        let store = self.store.clone();
        job::run(py, move |_| store.ask(question))
    }
}

fn text(positions: &Bound<'_, PyList>, number: usize) -> PyResult<String> {
    Ok(positions.get_item(number)?.str()?.to_string_lossy().into_owned())
}

#[pymethods]
impl Solution {
    fn start(&self) -> Fallible<Option<String>> {
        self.quickly(|solved| Ok(solved.start_key()))
    }

    fn has_at_most(&self, positions: usize) -> Fallible<bool> {
        self.quickly(|solved| Ok(solved.keys().nth(positions).is_none()))
    }

    fn worth(&self, key: &str) -> Fallible<(String, Worth)> {
        self.quickly(|solved| solved.worth(key))
    }

    fn best(&self, key: &str) -> Fallible<Option<Row>> {
        self.quickly(|solved| solved.best(key))
    }

    fn moves(&self, py: Python<'_>, key: String, are_few: bool) -> Fallible<Vec<Row>> {
        let store = self.store.clone();
        job::run_unless(are_few, py, move || store.ask(|solved| solved.moves(&key)))
    }

    fn board(&self, key: &str) -> Fallible<Option<String>> {
        self.quickly(|solved| solved.board(key))
    }

    fn line(&self, py: Python<'_>, key: String) -> Fallible<Vec<Row>> {
        self.slowly(py, move |solved| solved.line(&key))
    }

    /// Wins, losses, draws and the longest distance.
    fn summary(&self, py: Python<'_>) -> Fallible<(u64, u64, u64, Option<u32>)> {
        let summary = self.slowly(py, |solved| solved.summary())?;
        Ok((summary.wins(), summary.losses(), summary.draws(), summary.longest()))
    }

    fn verify(&self, py: Python<'_>) -> Fallible<usize> {
        self.slowly(py, |solved| solved.check())
    }

    /// For every other position, starting at `first`: a byte for its outcome, or four for its distance.
    fn alternate<'py>(
        &self,
        py: Python<'py>,
        first: usize,
        distances: bool,
    ) -> Fallible<Bound<'py, PyBytes>> {
        let bytes = self.slowly(py, move |solved| {
            let values = solved.all_values().skip(first).step_by(2);
            let distance = |value: Value| {
                value.distance().map_or(-1, |distance| distance as i32).to_ne_bytes()
            };
            let sign = |value: Value| value.cmp(&Value::Draw) as u8;
            Ok(if distances {
                Vec::from_iter(values.flat_map(distance))
            } else {
                values.map(sign).collect()
            })
        })?;
        Ok(PyBytes::new(py, &bytes))
    }

    /// A thread keeps the place among the positions, until the batches are dropped.
    fn keys(&self) -> PyResult<Batches> {
        let (store, (sender, receiver)) = (self.store.clone(), mpsc::sync_channel(1));
        std::thread::Builder::new().spawn(move || {
            let send_all = |solved: &dyn Lookup| {
                let mut keys = solved.keys().peekable();
                while keys.peek().is_some()
                    && sender.send(Ok(keys.by_ref().take(BATCH).collect())).is_ok()
                {
                }
                Ok(())
            };
            guarded(|| store.ask(send_all)).unwrap_or_else(|error| drop(sender.send(Err(error))));
        })?;
        Ok(Batches(Mutex::new(receiver)))
    }

    /// `positions` are a Python game's, to be shown as `str` does.
    fn svg(
        &self,
        py: Python<'_>,
        key: Option<String>,
        most: Small<usize>,
        positions: Option<Bound<'_, PyList>>,
    ) -> Fallible<String> {
        let Some((solved, positions)) = self.recorded.as_ref().zip(positions) else {
            return self.slowly(py, move |solved| solved.svg(key.as_deref(), most.0));
        };
        let failure = RefCell::new(None);
        let name = |number| {
            text(&positions, number as usize)
                .map_err(|error| failure.replace(Some(error)))
                .unwrap_or_default()
        };
        let svg = guarded(|| solved.labelled(name).svg(key.as_deref(), most.0));
        failure.take().map_or(svg, |error| Err(error.into()))
    }

    fn save(
        &self,
        py: Python<'_>,
        path: PathBuf,
        positions: Option<Bound<'_, PyList>>,
    ) -> Fallible<()> {
        let Some((solved, positions)) = self.recorded.clone().zip(positions) else {
            let store = self.store.clone();
            return job::run(py, move |_| store.save(&path));
        };
        let name = |number| py.check_signals().and_then(|()| text(&positions, number));
        let names = (0..positions.len()).map(name).collect::<PyResult<Vec<_>>>()?;
        job::run(py, move |_| solved.save_as(&path, |number| names[number as usize].clone()))
    }
}

/// A solution's keys, in lists.
#[pyclass(frozen, module = "loopwise._native")]
pub(crate) struct Batches(Mutex<Receiver<Fallible<Vec<String>>>>);

#[pymethods]
impl Batches {
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> Fallible<Option<Vec<String>>> {
        job::receive(py, &self.0)?.transpose()
    }
}
