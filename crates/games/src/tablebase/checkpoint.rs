//! A solve that keeps its state beside its table, and so outlives its process.

use std::path::Path;
use std::time::Duration;

use super::legend::Status;
use super::marks::PAGE;
use super::saving::{CODES, EARLY, LEGEND, check_game, fingerprint};
use super::state::{Phase, State};
use super::{Indexed, Solver, Stage, Tablebase};
use crate::Value;
use crate::table::checkpoints::Checkpoints;
use crate::table::format::{FACTS, decode, encode};
use crate::table::writer::{self, Head};
use crate::table::{Column, Error, Kind, Table};

impl<G: Indexed> Solver<'_, G> {
    /// Sets the time between checkpoints. It is otherwise ten seconds, or longer if they are slow to write.
    pub fn checkpoint_every(self, interval: Duration) -> Self {
        Self { interval: Some(interval), ..self }
    }

    /// Solves the game and [saves](Tablebase::save) it, with [checkpoints](super::checkpoint_path) on the way.
    ///
    /// It writes one when the callback stops it, too. If it finds one, it goes on
    /// from there, and the table has the same bytes as if it had never stopped.
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve), or if a file can't be written, another solve is writing the
    /// same table, or the checkpoint is unfit.
    pub fn solve_to(mut self, path: impl AsRef<Path>) -> Result<Tablebase<G>, Error> {
        let (table, mut checkpoints) = Checkpoints::claim(path.as_ref(), self.interval)?;
        let mut state = State::new(self.game.size(), self.budget)?;
        let restored =
            checkpoints.restore(|checkpoint| restore(&self.game, &mut state, checkpoint))?;
        if restored.is_some() && (self.callback)(Stage::Resumed, 1.0).is_break() {
            return Err(crate::Error::Stopped.into());
        }

        let title = self.game.title();
        let fingerprint = fingerprint(&self.game);
        let state = self.run(state, |state, is_stopping| {
            checkpoints.save_if(is_stopping, |path| save(state, &title, fingerprint, path))
        })?;

        // Stopping now would take as long as finishing, so the callback's answer is ignored.
        let _ = (self.callback)(Stage::Saving, 0.0);
        let tablebase = self.finish(state);
        tablebase.0.save_to(table.into())?;
        checkpoints.remove();
        Ok(tablebase)
    }
}

/// What a checkpoint holds besides its legend and its codes.
struct Facts {
    fingerprint: u32,
    /// The greatest count of moves.
    counts: u32,
    phase: Phase,
    cursor: u64,
    size: u64,
}

impl Facts {
    /// A 64-bit fact takes two numbers, with its low half first.
    fn to_numbers(&self) -> [u32; 8] {
        let level = match self.phase {
            Phase::Survey => 0,
            Phase::Count(level) | Phase::Level(level) => level + 1,
        };
        [
            // A release that knows nothing of deferred counts must refuse this, and not misread it.
            !self.fingerprint,
            self.counts,
            level,
            self.cursor as u32,
            (self.cursor >> 32) as u32,
            self.size as u32,
            (self.size >> 32) as u32,
            matches!(self.phase, Phase::Count(_)).into(),
        ]
    }

    fn read(column: &Column) -> Result<Self, Error> {
        let small = |index| column.get_under(1 << 30, index);
        let wide = |low| {
            Ok::<_, Error>(u64::from(column.get(low + 1)?) << 32 | u64::from(column.get(low)?))
        };
        let is_counting = column.len() > 7 && column.get(7)? == 1;
        let phase = match small(2)?.checked_sub(1) {
            None => Phase::Survey,
            Some(level) if is_counting => Phase::Count(level),
            Some(level) => Phase::Level(level),
        };
        Ok(Self {
            fingerprint: column.get(0)?,
            counts: small(1)?,
            phase,
            cursor: wide(3)?,
            size: wide(5)?,
        })
    }

    /// How many indexes have their cells so far.
    fn filled(&self) -> u64 {
        if self.phase == Phase::Survey { self.cursor } else { self.size }
    }

    /// In the file, the codes of the early values come first, then the counts, and then these.
    fn first_late_code(&self) -> u32 {
        EARLY.len() as u32 + self.counts
    }
}

/// Marks a loss in the file's legend as the soonest that a deferred position can be lost.
const DEFERRED: u32 = 1 << 31;

fn save(state: &State, title: &str, fingerprint: u32, path: &Path) -> Result<(), Error> {
    let State { ref cells, ref legend, phase, cursor, .. } = *state;
    let facts =
        Facts { fingerprint, counts: legend.most_moves(), phase, cursor, size: cells.size() };
    let number = |status: &Status| match *status {
        Status::Known(value) => encode(value),
        Status::Deferred(distance) => DEFERRED | encode(Value::Lose(distance)),
        Status::Nothing | Status::Count(_) => 0,
    };
    let file_code = |code| match legend.status(code) {
        Status::Nothing => 0,
        Status::Count(moves) => EARLY.len() as u32 - 1 + moves,
        _ => facts.first_late_code() + code,
    };
    let head = Head { kind: Kind::Checkpoint, title, facts: &facts.to_numbers() };
    writer::save(path, head, |writer| {
        writer.numbers(&Vec::from_iter(legend.statuses().iter().map(number)))?;
        writer.column(facts.filled(), &|indexes, block| {
            block.extend(cells.range(indexes).map(file_code));
            Ok(())
        })
    })
}

fn restore<G: Indexed>(game: &G, state: &mut State, table: Table) -> Result<(), Error> {
    check_game(&table, Kind::Checkpoint, game)?;
    let facts = Facts::read(&table.column(FACTS))?;
    let Facts { phase, cursor, size, .. } = facts;
    if size != state.cells.size() {
        return Err(Error::OtherRules { title: game.title() });
    }
    let is_between_pages = cursor == size || (cursor < size && cursor.is_multiple_of(PAGE));
    let codes = table.column(CODES);
    if codes.len() != facts.filled() || !is_between_pages {
        return Err(Error::Malformed);
    }
    state.phase = phase;
    state.cursor = cursor;

    let late = read_statuses(&table.column(LEGEND))?;
    let status_of = |code: u32| match code.checked_sub(facts.first_late_code()) {
        Some(place) => late.get(place as usize).copied().ok_or(Error::Malformed),
        None if code == 0 => Ok(Status::Nothing),
        None => Ok(match EARLY.get(code as usize) {
            Some(&value) => Status::Known(value),
            None => Status::Count(code + 1 - EARLY.len() as u32),
        }),
    };
    for start in (0..codes.len()).step_by(PAGE as usize) {
        let page = codes.read_once(start..codes.len().min(start + PAGE))?;
        for (index, code) in (start..).zip(page) {
            let code = state.code_for(status_of(code)?)?;
            state.cells.set_alone(index, code);
        }
    }
    Ok(())
}

fn read_statuses(column: &Column) -> Result<Vec<Status>, Error> {
    let status = |place| {
        let number = column.get(place)?;
        let value = decode(number & !DEFERRED);
        // Every distance up to the longest has a code, but for the first few.
        let distance = value.distance().unwrap_or(0);
        match u64::from(distance) <= column.len() + 3 {
            true if number & DEFERRED == 0 => Ok(Status::Known(value)),
            true => Ok(Status::Deferred(distance)),
            false => Err(Error::Malformed),
        }
    };
    (0..column.len()).map(status).collect()
}
