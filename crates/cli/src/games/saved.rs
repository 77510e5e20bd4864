//! Tables: reading one in place of a solve, and keeping one after it.

use std::path::Path;

use loopwise_games::catalog::Dobutsu;
use loopwise_games::table::{self, Error, Table};
use loopwise_text::quote;

use super::Task;
use super::built_in::{BuiltIn, Kind, quixo};
use super::source::{IN_THE_FILE, Source};
use crate::Failure;
use crate::input::Input;
use crate::progress::Progress;

impl Source {
    pub(super) fn consult<T: Task>(&self, task: &T, mut table: Table) -> Result<(), Failure> {
        let refuse = |why: &str| Err(Failure::Refused(format!("{}: {why}", name(self.path()))));
        if task.table().is_some() {
            return refuse("this is a table already; leave out -o, or copy the file");
        }
        if let Some(megabytes) = self.memory {
            table = table.megabytes(megabytes);
        }
        let failed = |error| failure(self.path(), error);
        if T::READS_ALL {
            Progress::during("Reading the table", || table.load()).map_err(failed)?;
        }
        let built_in = BuiltIn::named(table.title());
        let scope = built_in.map_or(IN_THE_FILE, |game| game.scope);
        let done = match (table.kind(), built_in.map(|game| game.kind)) {
            (table::Kind::Graph, _) => {
                table.with_graph(|solved| task.run(&self.game(solved, scope)?))
            }
            (table::Kind::Ring, _) => {
                table.with_ring(|solved| task.run(&self.ring_game(solved, solved.ring())?))
            }
            (table::Kind::Indexed, Some(Kind::Quixo(side))) => {
                table.with_tablebase(quixo(side), |solved| task.run(&self.game(solved, scope)?))
            }
            (table::Kind::Indexed, Some(Kind::Dobutsu)) => table
                .with_tablebase(Dobutsu::default(), |solved| task.run(&self.game(solved, scope)?)),
            (table::Kind::Checkpoint, _) => {
                return refuse(
                    "this is the checkpoint of an unfinished solve; run that solve again to finish it",
                );
            }
            _ => {
                return refuse(&format!(
                    "this is a table of `{}`, whose rules are not built in; open it with the program that made it",
                    quote(table.title())
                ));
            }
        };
        done.map_err(failed)?
    }
}

/// Saves a table, if the task asks for one.
pub(super) fn keep(
    task: &impl Task,
    save: impl FnOnce(&Path) -> Result<(), Error>,
) -> Result<(), Failure> {
    let Some(path) = task.table() else { return Ok(()) };
    Progress::during("Saving the table", || save(path)).map_err(|error| failure(path, error))
}

pub(super) fn failure(path: &Path, error: Error) -> Failure {
    match error {
        Error::Write(error) => Failure::of_writing(&name(path), error),
        Error::Read(_) => Failure::System(format!("{}: {error}", name(path))),
        Error::Checkpoint { .. } => Failure::Refused(error.to_string()),
        _ => Failure::Refused(format!("{}: {error}", name(path))),
    }
}

fn name(path: &Path) -> String {
    Input::from(path.to_owned()).name()
}
