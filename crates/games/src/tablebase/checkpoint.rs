//! A solve that keeps its state beside its table, and so outlives its process.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use loopwise_text::cause_and_remedy;

use super::legend::Legend;
use super::saving::{CODES, check_game, fingerprint, read_legend};
use super::search::State;
use super::shard::Shards;
use super::{Indexed, Solver, Stage, Tablebase};
use crate::support::memory::shortage;
use crate::table::format::{FACTS, encode};
use crate::table::{Error, Kind, Table, atomic, attempt, writer};

/// Unless the caller says, checkpoints are at least this far apart, and take a twentieth of the time at most.
const LEAST_INTERVAL: Duration = Duration::from_secs(10);
const WORK_TO_SAVING: u32 = 20;

/// Where [`Solver::solve_to`] keeps the checkpoint for a table: its path with `.checkpoint` added.
pub fn checkpoint_path(table: impl AsRef<Path>) -> PathBuf {
    atomic::beside(table.as_ref(), ".checkpoint")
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
    /// As for [`solve`](Self::solve), or if a file can't be written, or the checkpoint is unfit.
    pub fn solve_to(mut self, path: impl AsRef<Path>) -> Result<Tablebase<G>, Error> {
        let (path, checkpoint) = (path.as_ref(), checkpoint_path(&path));
        let mut state = State::new(self.game.size(), self.budget)?;
        if checkpoint.exists() {
            self.restore(&mut state, &checkpoint).map_err(|error| match error {
                Error::Game(_) => error,
                _ => Error::Checkpoint {
                    path: checkpoint.clone(),
                    cause: cause_and_remedy(&error).0,
                },
            })?;
            if (self.callback)(Stage::Resumed, 1.0).is_break() {
                return Err(crate::Error::Stopped.into());
            }
        }
        let (title, rules, interval) = (self.game.title(), fingerprint(&self.game), self.interval);
        let (mut saved, mut wait) = (Instant::now(), interval.unwrap_or(LEAST_INTERVAL));
        let state = self.run(state, |state, stops| {
            if (stops || saved.elapsed() >= wait) && !atomic::is_special(path) {
                let start = Instant::now();
                save(state, &title, rules, &checkpoint)?;
                wait = interval.unwrap_or(LEAST_INTERVAL.max(WORK_TO_SAVING * start.elapsed()));
                saved = Instant::now();
            }
            Ok::<_, Error>(())
        })?;
        // Stopping now would take as long as finishing.
        let _ = (self.callback)(Stage::Saving, 0.0);
        let tablebase = self.finish(state);
        tablebase.save(path)?;
        for spent in [atomic::beside(&checkpoint, ".partial"), checkpoint] {
            // One that stays does no harm.
            let _ = std::fs::remove_file(spent);
        }
        Ok(tablebase)
    }

    fn restore(&self, state: &mut State, path: &Path) -> Result<(), Error> {
        let (table, size) = (Table::open(path)?, state.shards.size);
        attempt(|| {
            check_game(&table, Kind::Checkpoint, &self.game)?;
            let (facts, codes) = (table.column(FACTS), table.column(CODES));
            let [counts, level] = [1, 2].map(|fact| facts.under(1 << 30, fact));
            let [cursor, saved_size] =
                [3, 5].map(|low| u64::from(facts.get(low + 1)) << 32 | u64::from(facts.get(low)));
            if saved_size != size {
                return Err(Error::OtherRules { title: self.game.title() });
            }
            (state.level, state.cursor) = (level.checked_sub(1), cursor);
            let is_whole =
                cursor == size || cursor < size && cursor.is_multiple_of(1 << state.shards.bits);
            if codes.len() != state.filled() || (state.level.is_none() && !is_whole) {
                return Err(Error::Malformed);
            }
            state.legend = Legend { counts, late: read_legend(&table) };
            for (number, shard) in state.shards.list.iter_mut().enumerate() {
                let range = Shards::range(size, number);
                let codes = codes.read_once(range.start..range.end.min(codes.len()))?;
                if codes.iter().any(|&code| code > state.legend.greatest_code()) {
                    return Err(Error::Malformed);
                }
                shard.extend(&codes).ok_or_else(|| shortage(2 * size, None))?;
            }
            Ok(())
        })
    }
}

fn save(state: &State, title: &str, rules: u32, path: &Path) -> Result<(), Error> {
    let State { shards, legend, level, cursor } = state;
    let halves = [*cursor, shards.size].map(|number| [number as u32, (number >> 32) as u32]);
    let facts =
        [&[rules, legend.counts, level.map_or(0, |level| level + 1)], halves.as_flattened()]
            .concat();
    writer::save(path, (Kind::Checkpoint, title, &facts), |writer| {
        writer.numbers(&Vec::from_iter(legend.late.iter().copied().map(encode)))?;
        writer.column(state.filled(), &|indexes, block| shards.copy(indexes, block))
    })
}
