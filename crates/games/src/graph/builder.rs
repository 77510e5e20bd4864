//! Gathers a graph as a file is read.

use loopwise_text::ReadError;

use super::names::Names;
use super::{Graph, MAX_TEXT};
use crate::Outcome;
use crate::explicit::link::Link;
use crate::explicit::lists::Unsorted;
use crate::explicit::retrograde::{MAX_MOVES, MAX_POSITIONS};
use crate::support::memory::Budget;

#[derive(Default)]
pub(super) struct Builder {
    pub(super) names: Names,
    moves: Unsorted<Link>,
    labels: Unsorted<u32>,
    label_names: Names,
    /// Each position's moves so far. They are counted only from the first that has a label.
    counts: Option<Vec<u32>>,
    undirected: bool,
    /// The size in bytes at which the system is next asked what it has to spare.
    next_memory_check: u64,
}

impl Builder {
    /// If it is `undirected`, [`Self::add_link`] adds the move back too.
    pub(super) fn new(undirected: bool) -> Self {
        Self { undirected, ..Self::default() }
    }

    /// Adds a move, and in an undirected graph the move back. A self-loop is one move.
    #[inline(always)]
    pub(super) fn add_link(&mut self, from: u32, to: u32, again: bool, label: &str) {
        self.add_move(from, to, again, label);
        if self.undirected && from != to {
            self.add_move(to, from, again, label);
        }
    }

    /// An empty `label` is none.
    #[inline]
    pub(super) fn add_move(&mut self, from: u32, to: u32, again: bool, label: &str) {
        if !label.is_empty() || self.counts.is_some() {
            self.add_label(from, label);
        }
        self.moves.push(from, Link::new(to, again));
    }

    fn add_label(&mut self, from: u32, label: &str) {
        let counts = self.counts.get_or_insert_with(|| self.moves.lengths(self.names.len()));
        counts.resize(self.names.len(), 0);
        if !label.is_empty() {
            self.labels.push(from, counts[from as usize]);
            self.labels.push(from, self.label_names.number(label));
        }
        counts[from as usize] += 1;
    }

    pub(super) fn moves(&self) -> usize {
        self.moves.len()
    }

    /// Refuses a graph that is past the limits, or that there would be no memory to solve.
    pub(super) fn check_size(&mut self, line: u64) -> Result<(), ReadError> {
        let bytes = self.names.bytes().max(self.label_names.bytes());
        if self.names.len() > MAX_POSITIONS || self.moves() > MAX_MOVES || bytes > MAX_TEXT {
            let cause = format!(
                "there are over {MAX_POSITIONS} positions, {MAX_MOVES} moves or 4000 MB of names"
            );
            return Err(ReadError::at(line, cause, "solve a smaller game"));
        }
        // Solving it takes about as much again as it holds now.
        let held = bytes as u64 + 6 * self.moves() as u64 + 16 * self.names.len() as u64;
        if held >= self.next_memory_check {
            self.next_memory_check = held + held / 8;
            Budget::default().allow(2 * held, held).map_err(|error| error.problem().at(line))?;
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Graph {
        let Self { names, moves, labels, label_names, .. } = self;
        Graph {
            moves: moves.sort(names.len()),
            labels: labels.sort(names.len()),
            label_names,
            names,
            endings: Default::default(),
            no_move: Outcome::Lose,
            start: None,
            dialect: Default::default(),
            notes: Default::default(),
        }
    }
}
