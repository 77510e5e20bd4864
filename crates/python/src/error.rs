//! The libraries' errors as Python's.

use std::io;
use std::path::Path;

use loopwise_games::{ReadError, ring, table};
use loopwise_text::printable;
use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;

use crate::terms::worded;

pyo3::create_exception!(
    loopwise,
    LimitError,
    PyValueError,
    "A question is past a limit on its size, time or memory."
);

/// An exception. Unlike `PyErr`, it can be converted to from the libraries' errors.
pub(crate) struct Raise(PyErr);

pub(crate) type Fallible<T> = Result<T, Raise>;

impl From<Raise> for PyErr {
    fn from(raise: Raise) -> Self {
        raise.0
    }
}

impl From<PyErr> for Raise {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

pub(crate) fn bad_value(message: impl ToString) -> Raise {
    Raise(PyValueError::new_err(message.to_string()))
}

pub(crate) fn past_limit(message: impl ToString) -> Raise {
    Raise(LimitError::new_err(message.to_string()))
}

impl From<loopwise_dice::Error> for Raise {
    fn from(error: loopwise_dice::Error) -> Self {
        use loopwise_dice::Error::*;
        match error {
            TooSlow { .. }
            | TooBig { .. }
            | TooNarrow
            | SetTooBig
            | TooManyFaces
            | TooManyValues => past_limit(error),
            _ => bad_value(error),
        }
    }
}

impl From<loopwise_games::Error> for Raise {
    fn from(error: loopwise_games::Error) -> Self {
        use loopwise_games::Error::*;
        match error {
            TooBig { .. } | Memory { .. } | TooDeep => past_limit(error),
            _ => bad_value(error),
        }
    }
}

impl From<ring::Error> for Raise {
    fn from(error: ring::Error) -> Self {
        match error {
            ring::Error::Cells { cells: 2.., .. } => past_limit(error),
            _ => bad_value(error),
        }
    }
}

/// From its number, Python picks the class, such as `FileNotFoundError`.
pub(crate) fn of_system(path: &Path, error: io::Error) -> Raise {
    let message = error.to_string();
    let cause = message.split(" (os error").next().unwrap_or_default().to_owned();
    Raise(match error.raw_os_error().filter(|_| cfg!(unix)) {
        Some(number) => PyOSError::new_err((number, cause, path.as_os_str().to_owned())),
        None => io::Error::new(error.kind(), in_file(path, cause)).into(),
    })
}

pub(crate) fn of_table(path: &Path, error: table::Error) -> Raise {
    match error {
        table::Error::Read(error) | table::Error::Write(error) => of_system(path, error),
        table::Error::Game(error) => error.into(),
        error => bad_value(in_file(path, error)),
    }
}

pub(crate) fn of_text(path: &Path, error: ReadError) -> Raise {
    match error {
        ReadError::Io(error) => of_system(path, error),
        error => bad_value(in_file(path, worded(&error.message()))),
    }
}

pub(crate) fn in_file(path: &Path, message: impl std::fmt::Display) -> String {
    format!("{}: {message}", printable(&path.to_string_lossy()))
}
