//! What can go wrong with a table.

use std::io;
use std::path::PathBuf;

use loopwise_text::{Problem, printable, quote};

use super::format::VERSION;

/// Why a table can't be saved or read.
///
/// Each displays its cause and a remedy, and is safe to print.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.problem())]
#[non_exhaustive]
pub enum Error {
    /// The system failed to read the file.
    Read(io::Error),
    /// The system failed to write the file. Any earlier one is as it was.
    Write(io::Error),
    /// The file is something else.
    NotATable,
    /// A later release wrote it, in a later format.
    #[non_exhaustive]
    Newer {
        /// That format.
        version: u32,
    },
    /// The end of the file is missing.
    #[non_exhaustive]
    CutOff {
        /// The bytes that are there.
        length: u64,
        /// The bytes that should be, if enough is left to tell.
        whole: Option<u64>,
    },
    /// A checksum fails, or there are bytes past the end.
    #[non_exhaustive]
    Damaged {
        /// Where that part starts.
        offset: u64,
    },
    /// The checksums hold, but the contents contradict each other.
    Malformed,
    /// It belongs to another game, or is of another [`Kind`](super::Kind).
    #[non_exhaustive]
    OtherGame {
        /// What it is.
        found: String,
        /// What it was opened as.
        wanted: String,
    },
    /// The game has the same title, but its rules or its index have changed.
    #[non_exhaustive]
    OtherRules {
        /// The game's title.
        title: String,
    },
    /// A solution can't be put in a table.
    Unfit(String),
    /// A solve's checkpoint is there, but can't be used.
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
    /// One of the files of a [folder](crate::slices) is missing, damaged or foreign.
    #[non_exhaustive]
    InFolder {
        /// Its name within the folder.
        file: String,
        /// What is wrong with it.
        cause: String,
    },
}

impl Error {
    /// Its cause and its remedy.
    pub(crate) fn problem(&self) -> Problem {
        const COPY_AGAIN: &str = "copy it again, or solve the game again";
        const SOLVE_AGAIN: &str = "solve the game again";
        match self {
            Self::Read(error) => {
                Problem::new(error.to_string(), "check that it is there, and that you can read it")
            }
            Self::Write(error) => {
                Problem::new(error.to_string(), "check the path, and that there is room")
            }
            Self::NotATable => {
                Problem::new("this is not a loopwise table", "make one by saving a solution")
            }
            Self::Newer { version } => Problem::new(
                format!(
                    "this table is in format {version}, and this release reads up to {VERSION}"
                ),
                "update loopwise",
            ),
            Self::CutOff { length, whole } => {
                let whole = whole.map(|whole| format!(" of its {whole}")).unwrap_or_default();
                Problem::new(
                    format!("this table is cut off after {length}{whole} bytes"),
                    COPY_AGAIN,
                )
            }
            Self::Damaged { offset } => {
                let cause = format!("this table is damaged in the part from byte {offset}");
                Problem::new(cause, COPY_AGAIN)
            }
            Self::Malformed => {
                Problem::new("this table's contents don't fit together", SOLVE_AGAIN)
            }
            Self::OtherGame { found, wanted } => {
                Problem::new(format!("this is {found}, and not {wanted}"), "name another file")
            }
            Self::OtherRules { title } => {
                let name = quote(super::name_in(title));
                let cause = format!("this table was made under other rules for `{name}`");
                Problem::new(cause, SOLVE_AGAIN)
            }
            // The reason has its own remedy.
            Self::Unfit(why) => Problem::new(format!("the solution can't be saved, as {why}"), ""),
            Self::Checkpoint { path, cause } => Problem::new(
                format!("can't resume from {}: {cause}", printable(&path.to_string_lossy())),
                "remove it to start afresh",
            ),
            Self::InFolder { file, cause } => Problem::new(
                format!("the folder's {file} can't be used: {cause}"),
                "run the solve into this folder again, which redoes only what it must",
            ),
            Self::Game(error) => error.problem(),
        }
    }
}
