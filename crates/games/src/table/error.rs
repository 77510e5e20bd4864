use std::io;
use std::path::PathBuf;

use loopwise_text::{printable, quote};

use super::format::VERSION;

const AGAIN: &str = "copy it again, or solve the game again";

/// Why a table can't be saved or read.
///
/// Each displays its cause and a remedy, and is safe to print.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The system failed to read the file.
    #[error("{0}; check that it is there, and that you can read it")]
    Read(io::Error),
    /// The system failed to write the file. Any earlier one is as it was.
    #[error("{0}; check the path, and that there is room")]
    Write(io::Error),
    /// The file is something else.
    #[error("this is not a loopwise table; make one with `loopwise solve GAME -o FILE`")]
    NotATable,
    /// A later release wrote it, in a later format.
    #[error(
        "this table is in format {version}, and this release reads up to {VERSION}; update loopwise"
    )]
    #[non_exhaustive]
    Newer {
        /// That format.
        version: u32,
    },
    /// The end of the file is missing.
    #[error(
        "this table is cut off after {length}{} bytes; {AGAIN}",
        whole.map(|whole| format!(" of its {whole}")).unwrap_or_default()
    )]
    #[non_exhaustive]
    CutOff {
        /// The bytes that are there.
        length: u64,
        /// The bytes that should be, if enough is left to tell.
        whole: Option<u64>,
    },
    /// A checksum fails, or there are bytes past the end.
    #[error("this table is damaged in the part from byte {offset}; {AGAIN}")]
    #[non_exhaustive]
    Damaged {
        /// Where that part starts.
        offset: u64,
    },
    /// The checksums hold, but the contents contradict each other.
    #[error("this table's contents don't fit together; solve the game again")]
    Malformed,
    /// It belongs to another game, or is of another [`Kind`](super::Kind).
    #[error("this is {found}, and not {wanted}; name another file")]
    #[non_exhaustive]
    OtherGame {
        /// What it is.
        found: String,
        /// What it was opened as.
        wanted: String,
    },
    /// The game has the same title, but its rules or its index have changed.
    #[error("this table was made under other rules for `{}`; solve the game again", quote(title))]
    #[non_exhaustive]
    OtherRules {
        /// The game's title.
        title: String,
    },
    /// A solution can't be put in a table.
    #[error("the solution can't be saved, as {0}")]
    Unfit(String),
    /// A solve's checkpoint is there, but can't be used.
    #[error("can't resume from {}: {cause}; remove it to start afresh", printable(&path.to_string_lossy()))]
    #[non_exhaustive]
    Checkpoint {
        /// The checkpoint's file.
        path: PathBuf,
        /// What is wrong with it.
        cause: String,
    },
    /// There is too little memory, or the solve failed or was stopped.
    #[error(transparent)]
    Game(#[from] crate::Error),
}
