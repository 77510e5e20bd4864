//! Numbers, to and from Python's.

use loopwise_dice::{Chance, Count, Fraction};
use pyo3::exceptions::{PyOverflowError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt};

/// An `int` that must fit `T`. One that doesn't is a `ValueError`, as one past a stated limit is.
#[derive(Clone, Copy)]
pub(crate) struct Small<T>(pub(crate) T);

impl<T> Small<T> {
    pub(crate) fn get(self) -> T {
        self.0
    }
}

impl<T: TryFrom<i128>> FromPyObject<'_, '_> for Small<T> {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let number = match object.extract::<i128>() {
            Err(error) if error.is_instance_of::<PyOverflowError>(object.py()) => {
                return Err(PyValueError::new_err("this number is too far from zero"));
            }
            number => number?,
        };
        T::try_from(number).map(Self).map_err(|_| {
            let is_unsigned = T::try_from(-1).is_err();
            if number < 0 && is_unsigned {
                PyValueError::new_err(format!("{number} can't be negative here"))
            } else {
                PyValueError::new_err(format!("{number} is too far from zero"))
            }
        })
    }
}

/// An `int` of any size, from zero up.
///
/// A long one is passed as bytes, since Python limits how many decimal digits it will convert.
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
        if let Some(number) = self.0.to_u64() {
            return Ok(PyInt::new(py, number).into_any());
        }
        let bytes = PyBytes::new(py, &self.0.to_le_bytes());
        py.get_type::<PyInt>().call_method1("from_bytes", (bytes, "little"))
    }
}

/// Any real number. A float stands for the decimal that it prints as, so 0.1 is one tenth.
pub(crate) struct Face(pub(crate) Fraction);

impl FromPyObject<'_, '_> for Face {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if object.is_instance_of::<PyInt>() || !object.hasattr("as_integer_ratio")? {
            return Ok(Self(object.extract::<Small<i64>>()?.get().into()));
        }
        let number = object.str()?.to_cow()?.parse::<Fraction>();
        number.map(Self).map_err(|error| PyValueError::new_err(error.to_string()))
    }
}

/// A numerator and a denominator.
pub(crate) type Ratio = (Big, Big);

pub(crate) fn ratio(chance: &Chance) -> Ratio {
    let (numerator, denominator) = chance.lowest_terms();
    (Big(numerator), Big(denominator))
}
