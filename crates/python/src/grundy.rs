//! Grundy values, sums and subtraction games.

use loopwise_answers::games;
use loopwise_games::grundy::{GrundyValue, Subtraction, SubtractionError};
use pyo3::prelude::*;

use crate::error::{Fallible, bad_value, past_limit};
use crate::job::{self, guarded};
use crate::numbers::Small;

/// A finite value is a number, and an infinite one is the list of the finite values among its moves.
#[derive(IntoPyObject)]
enum Value {
    Finite(u32),
    Infinite(Vec<u32>),
}

impl From<GrundyValue> for Value {
    fn from(value: GrundyValue) -> Self {
        match value {
            GrundyValue::Finite(value) => Self::Finite(value),
            GrundyValue::Infinite(options) => Self::Infinite(options),
        }
    }
}

/// A sum's outcome and value, and its best move as a part's index and a key.
type Sum = (String, Value, Option<(usize, String)>);

#[pyclass(frozen, module = "loopwise._native")]
pub(crate) struct Grundy(pub(crate) games::Grundy);

#[pymethods]
impl Grundy {
    fn value(&self, key: &str) -> Fallible<Value> {
        guarded(|| Ok(self.0.value(key)?.into()))
    }

    fn sum(&self, keys: Vec<String>) -> Fallible<Sum> {
        let sum = guarded(|| Ok(self.0.sum(&Vec::from_iter(keys.iter().map(String::as_str)))?))?;
        let best = sum.best().map(|(part, to)| (part, to.to_owned()));
        Ok((sum.value().outcome().to_string(), sum.value().clone().into(), best))
    }
}

/// The preperiod, and the values to the end of the first period.
#[pyfunction]
pub(crate) fn subtraction(py: Python<'_>, steps: Vec<Small<usize>>) -> Fallible<(usize, Vec<u32>)> {
    job::run(py, move |_| match Subtraction::new(steps.into_iter().map(Small::get)) {
        Ok(game) => Ok((game.preperiod(), game.values().to_vec())),
        Err(error @ SubtractionError::TooLong(_)) => Err(past_limit(error)),
        Err(error) => Err(bad_value(error)),
    })
}
