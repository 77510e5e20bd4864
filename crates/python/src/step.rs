//! `loopwise.Step`

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyString, PyTuple};
use pyo3::{PyTraverseError, PyVisit};

/// A move with more to it than where it leads, for ``moves`` to yield.
///
/// With ``again=True`` the same player moves next. A ``name`` comes back
/// as a string in ``Move.name``, and labels the move in pictures.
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
}

impl Step {
    fn parts<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (&self.to, self.again, &self.name).into_pyobject(py)
    }
}

#[pymethods]
impl Step {
    #[new]
    #[pyo3(signature = (to, *, again = false, name = None))]
    fn new(to: Py<PyAny>, again: bool, name: Option<Bound<'_, PyAny>>) -> PyResult<Self> {
        let name = name.map(|name| name.str().map(|name| name.to_string_lossy().into_owned()));
        Ok(Self { to, again, name: name.transpose()? })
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
        Ok(((&self.to,), keywords))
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
