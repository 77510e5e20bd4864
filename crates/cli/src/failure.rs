//! How a command ends when it has no answer.

use std::io::{self, ErrorKind, Write};

pub(crate) enum Failure {
    /// Bad usage, bad input or a limit passed.
    Refused(String),
    System(String),
    /// The answer, which has been printed, is that something checked is wrong.
    Wrong,
    /// The answer, which has been printed, is that a search ran out of time, or that bounds could not be closed.
    Unknown,
    /// Ctrl-C came, and the work so far was saved.
    Interrupted(String),
    /// Whoever was reading the output has seen enough.
    PipeClosed,
}

impl Failure {
    pub(crate) fn of_output(error: io::Error) -> Self {
        Self::of_writing("the output", error)
    }

    pub(crate) fn of_writing(name: &str, error: io::Error) -> Self {
        let remedy = match error.kind() {
            ErrorKind::BrokenPipe => return Self::PipeClosed,
            ErrorKind::ResourceBusy => "wait for that, or name another file",
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                "free some space"
            }
            _ => "check where it goes",
        };
        Self::System(format!("can't write {name}: {error}; {remedy}"))
    }

    /// Refuses a task for a game with dice or scores.
    pub(crate) fn without_chance(task: &str) -> Self {
        Self::Refused(format!(
            "{task} needs certain wins and losses, and this game has dice or scores; try report or query"
        ))
    }

    /// How a command ends once its answer is `printed`. A verdict stands though no one read it.
    pub(crate) fn after_printing(
        printed: Result<(), Self>,
        verdict: Option<Self>,
    ) -> Result<(), Self> {
        match (printed, verdict) {
            (Ok(()) | Err(Self::PipeClosed), Some(verdict)) => Err(verdict),
            (printed, _) => printed,
        }
    }

    /// Gives the exit status.
    pub(crate) fn report(self) -> u8 {
        let (status, message) = match self {
            Self::Refused(message) => (2, message),
            Self::System(message) => (1, message),
            Self::Interrupted(message) => {
                crate::output::note(&message);
                return 130;
            }
            Self::Wrong => return 1,
            Self::Unknown => return 3,
            Self::PipeClosed => return 0,
        };
        // If standard error fails too, the status is all that is left to say.
        let _ = writeln!(io::stderr(), "error: {message}");
        status
    }
}
