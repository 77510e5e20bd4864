//! The native half of `loopwise.Roll`.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyInt};
use pyo3::{PyTraverseError, PyVisit};

use crate::error::{Fallible, bad_value, past_limit};
use crate::positions::shown;

#[pyclass(frozen, subclass, module = "loopwise._native")]
pub(crate) struct Roll {
    pub(crate) outcomes: Vec<Outcome>,
    /// What a player would call the move that leads to it.
    #[pyo3(get)]
    pub(crate) name: Option<String>,
}

pub(crate) struct Outcome {
    /// A position, a `Step` or another roll.
    pub(crate) to: Py<PyAny>,
    pub(crate) weight: u128,
    pub(crate) name: Option<String>,
}

/// Where an outcome leads, its weight and its name.
type Row<'py> = (Bound<'py, PyAny>, Bound<'py, PyAny>, Option<String>);

#[pymethods]
impl Roll {
    #[new]
    fn new(outcomes: Vec<Row<'_>>, name: Option<String>) -> Fallible<Self> {
        if outcomes.is_empty() {
            return Err(bad_value("the roll is empty; give it at least one outcome"));
        }
        let outcome = |(to, weight, name): Row<'_>| {
            Ok(Outcome { weight: read_weight(&to, &weight)?, to: to.unbind(), name })
        };
        Ok(Self { outcomes: outcomes.into_iter().map(outcome).collect::<Fallible<_>>()?, name })
    }

    /// Where each outcome leads, and its weight.
    #[getter]
    fn outcomes(&self) -> Vec<(&Py<PyAny>, u128)> {
        self.outcomes.iter().map(|outcome| (&outcome.to, outcome.weight)).collect()
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        self.outcomes.iter().try_for_each(|outcome| visit.call(&outcome.to))
    }
}

fn read_weight(to: &Bound<'_, PyAny>, weight: &Bound<'_, PyAny>) -> Fallible<u128> {
    let fault =
        |fault| format!("the weight of {} is {}, which is {fault}", shown(to), shown(weight));
    match weight.extract::<u128>() {
        Ok(whole @ 1..) if !weight.is_instance_of::<PyBool>() => Ok(whole),
        Ok(0) => Err(bad_value(fault("zero; leave that outcome out"))),
        Err(_) if weight.is_instance_of::<PyInt>() && weight.lt(0)? => {
            Err(bad_value(fault("negative; give 1 or more")))
        }
        Err(_) if weight.is_instance_of::<PyInt>() => {
            Err(past_limit(fault("over 10**38; use a smaller die")))
        }
        _ => Err(PyTypeError::new_err(fault(
            "no whole number; for one chance in six, give weights of 1 and 5",
        ))
        .into()),
    }
}
