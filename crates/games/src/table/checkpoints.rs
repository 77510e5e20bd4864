//! The file beside a table in which a long solve keeps its state, and when that is written.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use loopwise_system::{Replacement, beside, is_special, partial_path};

use super::{Error, Table};

/// Unless the caller says otherwise, checkpoints are at least this far apart.
const LEAST_INTERVAL: Duration = Duration::from_secs(10);
/// They are further apart if need be, so that the solve takes this many times as long as they do.
const WORK_TO_SAVING: u32 = 20;

/// Where a solve keeps the checkpoint for a table: its path with `.checkpoint` added.
pub fn checkpoint_path(table: impl AsRef<Path>) -> PathBuf {
    beside(table.as_ref(), ".checkpoint")
}

pub(crate) struct Checkpoints {
    path: PathBuf,
    /// A table that goes to a pipe or a device has no place for one beside it.
    has_a_place: bool,
    /// The caller's choice, if there is one.
    interval: Option<Duration>,
    since: Instant,
    wait: Duration,
}

impl Checkpoints {
    /// Claims a table's file. While that is held, no other solve can touch it or its checkpoint.
    pub(crate) fn claim(
        table: &Path,
        interval: Option<Duration>,
    ) -> Result<(Replacement, Self), Error> {
        let file = Replacement::begin(table).map_err(Error::Write)?;
        let checkpoints = Self {
            path: checkpoint_path(table),
            has_a_place: !is_special(table),
            interval,
            since: Instant::now(),
            wait: interval.unwrap_or(LEAST_INTERVAL),
        };
        Ok((file, checkpoints))
    }

    /// Gives the checkpoint to `read`, if there is one.
    pub(crate) fn restore<T>(
        &mut self,
        read: impl FnOnce(Table) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        let restored = self.path.exists().then(|| Table::open(&self.path).and_then(read));
        self.since = Instant::now();
        restored.transpose().map_err(|error| match error {
            Error::Game(_) => error,
            _ => Error::Checkpoint { path: self.path.clone(), cause: error.problem().cause },
        })
    }

    /// Calls `save` with the checkpoint's path, if one is due or the solve is stopping.
    pub(crate) fn save_if(
        &mut self,
        is_stopping: bool,
        save: impl FnOnce(&Path) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if self.has_a_place && (is_stopping || self.since.elapsed() >= self.wait) {
            let began = Instant::now();
            save(&self.path)?;
            self.since = Instant::now();
            self.wait =
                self.interval.unwrap_or(LEAST_INTERVAL.max(WORK_TO_SAVING * began.elapsed()));
        }
        Ok(())
    }

    /// Clears up once the table is saved.
    pub(crate) fn remove(self) {
        for spent in [partial_path(&self.path), self.path] {
            // One that stays does no harm.
            let _ = std::fs::remove_file(spent);
        }
    }
}
