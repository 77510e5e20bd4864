//! The libraries' errors as Python's.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use loopwise_answers::games;
use loopwise_games::{ReadError, ring, table};
use loopwise_text::printable;
use pyo3::PyErrArguments;
use pyo3::exceptions::{PyFileExistsError, PyKeyError, PyOSError, PyValueError};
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
            | Memory { .. }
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
            TooBig { .. }
            | Memory { .. }
            | SliceTooBig { .. }
            | TooDeep
            | TooBigForFractions { .. } => past_limit(error),
            UnknownPosition { .. } => Self(PyKeyError::new_err(error.to_string())),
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

impl From<games::Error> for Raise {
    fn from(error: games::Error) -> Self {
        match error {
            games::Error::Game(error) | games::Error::Table(table::Error::Game(error)) => {
                error.into()
            }
            error @ games::Error::TooManyMoves { .. } => past_limit(worded(&error.message())),
            error => bad_value(worded(&error.message())),
        }
    }
}

/// As the conversion above, but it names the file if that is at fault.
pub(crate) fn of_game_in(path: &Path, error: games::Error) -> Raise {
    use games::Error::{
        PartOfFolder, Rules, Table, Text, UnfinishedSolve, UnknownRules, WouldOverwrite,
    };
    match error {
        Text(error) => of_text(path, error),
        Table(table::Error::Read(error) | table::Error::Write(error)) => of_system(path, error),
        Table(table::Error::Game(error)) => error.into(),
        WouldOverwrite => Raise(PyFileExistsError::new_err(in_file(path, error))),
        Table(_) | Rules(_) | UnfinishedSolve | UnknownRules(_) | PartOfFolder => {
            bad_value(in_file(path, worded(&error.message())))
        }
        error => error.into(),
    }
}

/// From an error's number, Python picks the class, such as `FileNotFoundError`, and the words.
pub(crate) fn of_system(path: &Path, error: io::Error) -> Raise {
    let error = match error.downcast::<PyErr>() {
        Ok(raised_by_the_user) => return Raise(raised_by_the_user),
        Err(error) => error,
    };
    let Some(number) = error.raw_os_error().filter(|_| cfg!(unix)) else {
        return Raise(io::Error::new(error.kind(), in_file(path, error)).into());
    };
    Raise(PyOSError::new_err(OsErrorArguments { number, path: path.into() }))
}

/// These are made only when the error is raised, as the work that failed doesn't hold the GIL.
struct OsErrorArguments {
    number: i32,
    path: OsString,
}

impl PyErrArguments for OsErrorArguments {
    fn arguments(self, py: Python<'_>) -> Py<PyAny> {
        let cause = py.import("os").and_then(|os| os.call_method1("strerror", (self.number,)));
        let cause = cause.map(|cause| cause.to_string()).unwrap_or_default();
        (self.number, cause, self.path).arguments(py)
    }
}

pub(crate) fn of_text(path: &Path, error: ReadError) -> Raise {
    match error {
        ReadError::Io(error) => of_system(path, error),
        error => bad_value(in_file(path, worded(&error.message()))),
    }
}

fn in_file(path: &Path, message: impl std::fmt::Display) -> String {
    format!("{}: {message}", printable(&path.to_string_lossy()))
}
