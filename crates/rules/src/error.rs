//! What is wrong with a rules file, and where.

use loopwise_text::ReadError;

/// Why rules can't be read.
///
/// Each displays its place, its cause and a remedy, and is safe to print.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The bytes can't be read, or are not text.
    #[error(transparent)]
    Text(#[from] ReadError),
    /// The rules are at fault.
    #[error("line {line}, column {column}: {cause}; {remedy}")]
    #[non_exhaustive]
    Invalid {
        /// The line, counting from 1.
        line: usize,
        /// The character in that line, counting from 1.
        column: usize,
        /// What is wrong.
        cause: String,
        /// How to put it right.
        remedy: String,
    },
    /// A parameter can't be given the value that was asked for.
    #[error("{cause}; {remedy}")]
    #[non_exhaustive]
    Parameter {
        /// What is wrong.
        cause: String,
        /// How to put it right.
        remedy: String,
    },
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// A fault at a byte of the text.
    pub(crate) fn at(
        text: &str,
        offset: usize,
        cause: impl Into<String>,
        remedy: impl Into<String>,
    ) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let column = before.chars().rev().take_while(|&character| character != '\n').count() + 1;
        let line = line_at(text, offset);
        Self::Invalid { line, column, cause: cause.into(), remedy: remedy.into() }
    }

    pub(crate) fn parameter(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self::Parameter { cause: cause.into(), remedy: remedy.into() }
    }
}

pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}
