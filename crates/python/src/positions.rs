//! Python's objects as positions: how they are hashed, compared and shown.

use loopwise_games::discovery::{self, Hasher};
use loopwise_text::fit;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyList;

/// The number of each position in a list that the caller keeps.
///
/// It holds no object, so the garbage collector need not know of it.
#[pyclass(frozen, module = "loopwise._native")]
pub(crate) struct Numbering {
    pub(crate) numbers: discovery::Numbering,
    pub(crate) hasher: Hasher,
}

#[pymethods]
impl Numbering {
    fn get(
        &self,
        position: Bound<'_, PyAny>,
        positions: Bound<'_, PyList>,
    ) -> PyResult<Option<u32>> {
        let hash = self.hasher.hash(position.hash()?);
        self.numbers.find(hash, |number| is_at(&positions, number, &position))
    }
}

/// Whether a dict would take `position` for the one with this number.
#[inline]
pub(crate) fn is_at(
    positions: &Bound<'_, PyList>,
    number: u32,
    position: &Bound<'_, PyAny>,
) -> PyResult<bool> {
    let known = positions.get_item(number as usize)?;
    if known.is(position) {
        return Ok(true);
    }
    // Only part of each hash is kept, so now and then objects are compared that a dict would tell
    // apart by their hashes alone. An `__eq__` that expects its own type may then raise.
    known
        .eq(position)
        .or_else(|error| if known.hash()? == position.hash()? { Err(error) } else { Ok(false) })
}

/// Python's hash of a position, with a remedy if it has none.
#[inline]
pub(crate) fn hash(position: &Bound<'_, PyAny>) -> PyResult<isize> {
    position.hash().map_err(|error| unhashable(position, error))
}

fn unhashable(position: &Bound<'_, PyAny>, error: PyErr) -> PyErr {
    let py = position.py();
    // An error with a traceback is from the user's own `__hash__`, and says more than ours would.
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

pub(crate) fn shown(object: &Bound<'_, PyAny>) -> String {
    object.repr().map_or_else(|_| "something".to_owned(), |text| fit(&text.to_string_lossy(), 200))
}
