//! Whole numbers, to and from Python's.

use loopwise_dice::{Chance, Count};
use pyo3::exceptions::{PyOverflowError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt};

/// An `int` that must fit `T`. One that doesn't is a `ValueError`, as one past a stated limit is.
#[derive(Clone, Copy)]
pub(crate) struct Small<T>(pub(crate) T);

impl<T: TryFrom<i128>> FromPyObject<'_, '_> for Small<T> {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let fault = match object.extract::<i128>() {
            Ok(number) => match T::try_from(number) {
                Ok(number) => return Ok(Self(number)),
                Err(_) if number < 0 && T::try_from(-1).is_err() => {
                    format!("{number} can't be negative here")
                }
                Err(_) => format!("{number} is too far from zero"),
            },
            Err(error) if error.is_instance_of::<PyOverflowError>(object.py()) => {
                "this number is too far from zero".to_owned()
            }
            Err(error) => return Err(error),
        };
        Err(PyValueError::new_err(fault))
    }
}

/// An `int` of any size, from zero up. It goes by bytes, since Python limits decimal digits.
pub(crate) struct Big(pub(crate) Count);

impl FromPyObject<'_, '_> for Big {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if let Ok(number) = object.extract::<u64>() {
            return Ok(Self(number.into()));
        }
        let number = object.py().import("operator")?.call_method1("index", (object,))?;
        if number.lt(0)? {
            return Err(PyValueError::new_err("a count can't be negative"));
        }
        let length = number.call_method0("bit_length")?.extract::<usize>()?.div_ceil(8);
        let bytes = number.call_method1("to_bytes", (length, "little"))?;
        Ok(Self(Count::from_le_bytes(bytes.extract()?)))
    }
}

impl<'py> IntoPyObject<'py> for Big {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        match self.0.to_u64() {
            Some(number) => Ok(PyInt::new(py, number).into_any()),
            None => py
                .get_type::<PyInt>()
                .call_method1("from_bytes", (PyBytes::new(py, &self.0.to_le_bytes()), "little")),
        }
    }
}

/// A numerator and a denominator.
pub(crate) type Ratio = (Big, Big);

pub(crate) fn ratio(chance: &Chance) -> Ratio {
    let (over, under) = chance.lowest_terms();
    (Big(over), Big(under))
}
