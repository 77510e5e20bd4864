//! Errors as data: a place, a cause and a remedy.

use std::{fmt, io};

use crate::{Message, message};

/// Why an input could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The input is at fault.
    #[error("line {line}: {cause}; {remedy}")]
    #[non_exhaustive]
    Invalid {
        /// Where it is wrong, counting from 1.
        line: u64,
        /// What is wrong. Any input that it quotes is safe to print.
        cause: String,
        /// How to put it right, with any setting in plain words.
        remedy: String,
        /// The remedy, with its settings left for a front end to word.
        advice: Message,
    },
    /// The system failed to deliver the input.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl ReadError {
    #[doc(hidden)]
    pub fn at(line: u64, cause: impl Into<String>, remedy: impl Into<Message>) -> Self {
        let advice = remedy.into();
        Self::Invalid { line, cause: cause.into(), remedy: advice.to_string(), advice }
    }

    /// What it displays, with any settings left for a front end to word.
    pub fn message(&self) -> Message {
        match self {
            Self::Invalid { line, cause, advice, .. } => {
                message![format!("line {line}: {cause}; "), advice.clone()]
            }
            Self::Io(error) => error.to_string().into(),
        }
    }

    /// Adds a remark to the cause.
    pub(crate) fn adding(mut self, remark: &str) -> Self {
        if let Self::Invalid { cause, .. } = &mut self {
            *cause += &format!(" ({remark})");
        }
        self
    }
}

/// What is wrong and how to put it right, before it has a place in a file.
///
/// The libraries' errors convert to it, and display through it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// What is wrong. Any input that it quotes is safe to print.
    pub cause: String,
    /// It is empty if there is nothing to put right.
    pub remedy: Message,
}

impl Problem {
    /// Makes one from its two parts.
    pub fn new(cause: impl Into<String>, remedy: impl Into<Message>) -> Self {
        Self { cause: cause.into(), remedy: remedy.into() }
    }

    /// Gives it a place.
    pub fn at(self, line: u64) -> ReadError {
        ReadError::at(line, self.cause, self.remedy)
    }

    /// The cause and then the remedy, with any settings left for a front end to word.
    pub fn message(&self) -> Message {
        if self.remedy.is_empty() {
            return self.cause.as_str().into();
        }
        message![format!("{}; ", self.cause), self.remedy.clone()]
    }
}

impl From<(String, &'static str)> for Problem {
    fn from((cause, remedy): (String, &'static str)) -> Self {
        Self::new(cause, remedy)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(formatter)
    }
}
