//! Keeps an endless game from filling memory, or from holding up other threads and Ctrl-C.

use std::time::{Duration, Instant};

use loopwise_answers::games::Step;
use loopwise_system::{resident_bytes, spare_bytes};
use pyo3::prelude::*;

use crate::error::{Fallible, Raise, bad_value, past_limit};
use crate::progress::News;

// The solver's own limits, with room for the moves between two checks.
const MOST_POSITIONS: usize = 1_000_000_000;
const MOST_MOVES: usize = 1_900_000_000;
/// A thread asks for the GIL only after waiting 5 ms in a row, so letting go more often would starve it.
const TURN: Duration = Duration::from_millis(20);

pub(crate) struct Limits {
    positions: usize,
    /// How much the process may grow. A count alone would miss positions that get ever bigger.
    megabytes: u64,
    /// The process's size when it was first asked. A quick solve never asks.
    first_bytes: Option<u64>,
    /// The positions so far.
    found: usize,
    ticks: u8,
    turn: Instant,
}

impl Limits {
    pub(crate) fn new(positions: usize, megabytes: u64) -> Fallible<Self> {
        if !(1..=MOST_POSITIONS).contains(&positions) {
            return Err(bad_value(format!(
                "the limit can't be {positions}; use 1 to {MOST_POSITIONS}"
            )));
        }
        Ok(Self {
            positions,
            megabytes,
            first_bytes: None,
            found: 0,
            ticks: 0,
            turn: Instant::now(),
        })
    }

    /// Refuses another position if there are this many already, and that is the limit.
    #[inline]
    pub(crate) fn admit(&mut self, positions: usize) -> Fallible<()> {
        self.found = positions + 1;
        if positions < self.positions {
            Ok(())
        } else {
            Err(too_big(format!("{positions} positions"), "raise `limit`"))
        }
    }

    /// Call it for each position and each move, with the number of moves so far.
    #[inline]
    pub(crate) fn tick(&mut self, py: Python<'_>, moves: usize) -> Fallible<()> {
        self.ticks = self.ticks.wrapping_add(1);
        if self.ticks.is_multiple_of(64) && self.turn.elapsed() > TURN {
            self.take_turn(py, moves)
        } else {
            Ok(())
        }
    }

    /// Rules that are all C, such as a dict's lookup, would never let anything else in.
    #[cold]
    fn take_turn(&mut self, py: Python<'_>, moves: usize) -> Fallible<()> {
        let bytes = py.detach(resident_bytes).unwrap_or(0);
        self.turn = Instant::now();
        py.check_signals()?;
        News { step: Some(Step::Search(self.found)), notes: Vec::new() }.tell(py)?;
        let growth = bytes.saturating_sub(*self.first_bytes.get_or_insert(bytes));
        if growth / 1_000_000 > self.megabytes {
            Err(too_big(format!("{} MB", self.megabytes), "raise `megabytes`"))
        } else if spare_bytes().is_some_and(|spare| spare < room_needed(growth)) {
            Err(too_big("the memory that there is".to_owned(), "allow more"))
        } else if moves > MOST_MOVES {
            Err(too_big(format!("{MOST_MOVES} moves"), "shrink it"))
        } else {
            Ok(())
        }
    }
}

/// The next turn takes some memory, a list that grows asks for as much again, and so does the solve.
fn room_needed(growth: u64) -> u64 {
    16_000_000 + growth / 2
}

fn too_big(amount: String, remedy: &str) -> Raise {
    past_limit(format!("the game has outgrown {amount}; check that it isn't endless, and {remedy}"))
}
