//! Tables: reading one in place of a solve, and keeping one after it.

use std::path::Path;

use loopwise_games::table::{self, Error, Table};

use super::Task;
use super::source::{IN_THE_FILE, Source};
use crate::built_in::BuiltIn;
use crate::input::Input;
use crate::progress::Progress;
use crate::{Failure, with_rules};

impl Source {
    pub(super) fn consult<T: Task>(&self, task: &T, mut table: Table) -> Result<(), Failure> {
        let refusal = |why: &str| Failure::Refused(format!("{}: {why}", name(self.path())));
        if task.table().is_some() {
            return Err(refusal("this is a table already; leave out -o, or copy the file"));
        }
        if let Some(megabytes) = self.memory {
            table = table.megabytes(megabytes);
        }
        let failed = |error| failure(self.path(), error);
        if T::READS_ALL {
            Progress::during("Reading the table", || table.load()).map_err(failed)?;
        }
        let scope = BuiltIn::named(table.title()).map_or(IN_THE_FILE, |game| game.scope);
        let done = match table.kind() {
            table::Kind::Graph => table
                .graph()
                .and_then(|saved| saved.read(|solved| task.run(&self.game(solved, scope)?))),
            table::Kind::Ring => table.ring().and_then(|saved| {
                saved.read(|solved| task.run(&self.ring_game(solved, solved.ring())?))
            }),
            _ => with_rules!(
                BuiltIn::of_table(&table).map_err(|why| refusal(&why))?,
                |_game, _| unreachable!("it is indexed"),
                |game| table
                    .tablebase(game)
                    .and_then(|saved| saved.read(|solved| task.run(&self.game(solved, scope)?))),
            ),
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
