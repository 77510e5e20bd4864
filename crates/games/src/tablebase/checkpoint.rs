//! A solve that keeps its state beside its table, and so outlives its process.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use loopwise_system::{Replacement, beside, is_special, partial_path};

use super::legend::Legend;
use super::saving::{CODES, check_game, fingerprint, read_legend};
use super::search::State;
use super::shard::Shards;
use super::{Indexed, Solver, Stage, Tablebase};
use crate::support::memory::shortage;
use crate::table::format::{FACTS, encode};
use crate::table::writer::{self, Head};
use crate::table::{Column, Error, Kind, Table};

/// Unless the caller says otherwise, checkpoints are at least this far apart.
const LEAST_INTERVAL: Duration = Duration::from_secs(10);
/// They are further apart if need be, so that the solve takes this many times as long as they do.
const WORK_TO_SAVING: u32 = 20;

/// Where [`Solver::solve_to`] keeps the checkpoint for a table: its path with `.checkpoint` added.
pub fn checkpoint_path(table: impl AsRef<Path>) -> PathBuf {
    beside(table.as_ref(), ".checkpoint")
}

impl<G: Indexed> Solver<'_, G> {
    /// Sets the time between checkpoints. It is otherwise ten seconds, or longer if they are slow to write.
    pub fn checkpoint_every(self, interval: Duration) -> Self {
        Self { interval: Some(interval), ..self }
    }

    /// Solves the game and [saves](Tablebase::save) it, with [checkpoints](checkpoint_path) on the way.
    ///
    /// It writes one when the callback stops it, too. If it finds one, it goes on
    /// from there, and the table has the same bytes as if it had never stopped.
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve), or if a file can't be written, another solve is writing the
    /// same table, or the checkpoint is unfit.
    pub fn solve_to(mut self, path: impl AsRef<Path>) -> Result<Tablebase<G>, Error> {
        let path = path.as_ref();
        let checkpoint = checkpoint_path(path);
        // While the table is claimed, no other solve can touch it or its checkpoint.
        let table = Replacement::begin(path).map_err(Error::Write)?;
        let mut state = State::new(self.game.size(), self.budget)?;
        if checkpoint.exists() {
            self.resume(&mut state, &checkpoint)?;
        }

        let title = self.game.title();
        let fingerprint = fingerprint(&self.game);
        let mut schedule = Schedule::new(self.interval);
        let state = self.run(state, |state, is_stopping| {
            if (is_stopping || schedule.is_due()) && !is_special(path) {
                let began = Instant::now();
                save(state, &title, fingerprint, &checkpoint)?;
                schedule.restart(began.elapsed());
            }
            Ok::<_, Error>(())
        })?;

        // Stopping now would take as long as finishing, so the callback's answer is ignored.
        let _ = (self.callback)(Stage::Saving, 0.0);
        let tablebase = self.finish(state);
        tablebase.0.save_as(table)?;
        for spent in [partial_path(&checkpoint), checkpoint] {
            // One that stays does no harm.
            let _ = std::fs::remove_file(spent);
        }
        Ok(tablebase)
    }

    fn resume(&mut self, state: &mut State, checkpoint: &Path) -> Result<(), Error> {
        restore(&self.game, state, checkpoint).map_err(|error| match error {
            Error::Game(_) => error,
            _ => Error::Checkpoint { path: checkpoint.to_owned(), cause: error.problem().cause },
        })?;
        if (self.callback)(Stage::Resumed, 1.0).is_break() {
            return Err(crate::Error::Stopped.into());
        }
        Ok(())
    }
}

/// When the next checkpoint is due.
struct Schedule {
    /// The caller's choice, if there is one.
    interval: Option<Duration>,
    since: Instant,
    wait: Duration,
}

impl Schedule {
    fn new(interval: Option<Duration>) -> Self {
        Self { interval, since: Instant::now(), wait: interval.unwrap_or(LEAST_INTERVAL) }
    }

    fn is_due(&self) -> bool {
        self.since.elapsed() >= self.wait
    }

    fn restart(&mut self, time_to_save: Duration) {
        self.since = Instant::now();
        self.wait = self.interval.unwrap_or(LEAST_INTERVAL.max(WORK_TO_SAVING * time_to_save));
    }
}

/// What a checkpoint holds besides its legend and its codes.
struct Facts {
    fingerprint: u32,
    counts: u32,
    level: Option<u32>,
    cursor: u64,
    size: u64,
}

impl Facts {
    /// A 64-bit fact takes two numbers, with its low half first.
    fn to_numbers(&self) -> [u32; 7] {
        [
            self.fingerprint,
            self.counts,
            self.level.map_or(0, |level| level + 1),
            self.cursor as u32,
            (self.cursor >> 32) as u32,
            self.size as u32,
            (self.size >> 32) as u32,
        ]
    }

    fn read(column: &Column) -> Result<Self, Error> {
        let small = |index| column.get_under(1 << 30, index);
        let wide = |low| {
            Ok::<_, Error>(u64::from(column.get(low + 1)?) << 32 | u64::from(column.get(low)?))
        };
        Ok(Self {
            fingerprint: column.get(0)?,
            counts: small(1)?,
            level: small(2)?.checked_sub(1),
            cursor: wide(3)?,
            size: wide(5)?,
        })
    }
}

fn save(state: &State, title: &str, fingerprint: u32, path: &Path) -> Result<(), Error> {
    let State { ref shards, ref legend, level, cursor } = *state;
    let facts = Facts { fingerprint, counts: legend.counts, level, cursor, size: shards.size };
    let head = Head { kind: Kind::Checkpoint, title, facts: &facts.to_numbers() };
    writer::save(path, head, |writer| {
        writer.numbers(&Vec::from_iter(legend.late.iter().copied().map(encode)))?;
        writer.column(state.filled(), &|indexes, block| {
            shards.copy(indexes, block);
            Ok(())
        })
    })
}

fn restore<G: Indexed>(game: &G, state: &mut State, path: &Path) -> Result<(), Error> {
    let table = Table::open(path)?;
    check_game(&table, Kind::Checkpoint, game)?;
    let Facts { counts, level, cursor, size, .. } = Facts::read(&table.column(FACTS))?;
    if size != state.shards.size {
        return Err(Error::OtherRules { title: game.title() });
    }
    state.level = level;
    state.cursor = cursor;

    // The survey stops only between shards.
    let is_between_shards =
        cursor == size || (cursor < size && cursor.is_multiple_of(1 << state.shards.bits));
    let codes = table.column(CODES);
    if codes.len() != state.filled() || (level.is_none() && !is_between_shards) {
        return Err(Error::Malformed);
    }
    state.legend = Legend { counts, late: read_legend(&table)? };
    for (number, shard) in state.shards.list.iter_mut().enumerate() {
        let range = Shards::range(size, number);
        let codes = codes.read_once(range.start..range.end.min(codes.len()))?;
        if codes.iter().any(|&code| code > state.legend.greatest_code()) {
            return Err(Error::Malformed);
        }
        shard.extend(&codes).ok_or_else(|| shortage(2 * size, None))?;
    }
    Ok(())
}
