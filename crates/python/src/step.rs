//! `loopwise.Step`

use loopwise_games::chance::{Score, ScoreError};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyString, PyTuple};
use pyo3::{PyTraverseError, PyVisit};

use crate::error::bad_value;

/// A move with more to it than where it leads, for ``moves`` to yield.
///
/// With ``again=True`` the same player moves next. A ``name`` comes back
/// as a string in ``Move.name``, and labels the move in pictures. In a game for
/// ``loopwise.chance``, the player gains its ``points``, and the other loses them.
#[pyclass(frozen, generic, module = "loopwise")]
pub(crate) struct Step {
    /// The position that it leads to.
    #[pyo3(get)]
    pub(crate) to: Py<PyAny>,
    /// Whether the same player moves next.
    #[pyo3(get)]
    pub(crate) again: bool,
    /// What a player would call it.
    #[pyo3(get)]
    pub(crate) name: Option<String>,
    pub(crate) points: Score,
}

/// An `int`, a `Fraction`, or a decimal just as it prints.
pub(crate) fn read_score(number: &Bound<'_, PyAny>) -> PyResult<Score> {
    number.str()?.to_string_lossy().parse().map_err(|error: ScoreError| bad_value(error).into())
}

impl Step {
    fn parts<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (&self.to, self.again, &self.name, self.points.numerator(), self.points.denominator())
            .into_pyobject(py)
    }
}

#[pymethods]
impl Step {
    #[new]
    #[pyo3(signature = (to, *, again = false, name = None, points = None))]
    fn new(
        to: Py<PyAny>,
        again: bool,
        name: Option<Bound<'_, PyAny>>,
        points: Option<Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let name = name.map(|name| name.str().map(|name| name.to_string_lossy().into_owned()));
        let points = points.as_ref().map_or(Ok(Score::ZERO), read_score)?;
        Ok(Self { to, again, name: name.transpose()?, points })
    }

    /// What the player gains by it, as a ``Fraction``.
    #[getter]
    fn points<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        py.import("fractions")?
            .call_method1("Fraction", (self.points.numerator(), self.points.denominator()))
    }

    fn __eq__(&self, py: Python<'_>, other: &Self) -> PyResult<bool> {
        self.parts(py)?.eq(other.parts(py)?)
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.parts(py)?.hash()
    }

    fn __getnewargs_ex__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<((&Py<PyAny>,), Bound<'py, PyDict>)> {
        let keywords = [("again", self.again)].into_py_dict(py)?;
        keywords.set_item("name", &self.name)?;
        if !self.points.is_zero() {
            keywords.set_item("points", self.points(py)?)?;
        }
        Ok(((&self.to,), keywords))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let again = if self.again { ", again=True" } else { "" };
        let name = self.name.as_ref().map(|name| PyString::new(py, name).repr()).transpose()?;
        let name = name.map(|name| format!(", name={name}")).unwrap_or_default();
        let points =
            if self.points.is_zero() { String::new() } else { format!(", points={}", self.points) };
        Ok(format!("Step({}{again}{name}{points})", self.to.bind(py).repr()?))
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(&self.to)
    }
}
