//! The two results of solving a ring: the outcomes alone, or with their distances.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::best_step::StepFinder;
use super::cell_set::CellSet;
use super::solver::{self, Tuning};
use super::steps::Choice;
use super::{Player, Ring};
use crate::Outcome;

/// The outcome of every position of a ring, from [`Ring::solve`].
///
/// A position is a cell and the player to move. On the hole the game is over,
/// and the player to move has lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcomes {
    /// For each player to move, the cells that are lost or drawn.
    pub(super) unwon: [CellSet; 2],
    /// For each player to move, the cells that are lost.
    pub(super) lost: [CellSet; 2],
}

impl Outcomes {
    /// The number of cells, the hole included.
    pub fn cells(&self) -> usize {
        self.lost[0].cells() as usize
    }

    /// The outcome for `mover` at `cell`, or `None` if there is no such cell.
    #[inline]
    pub fn outcome(&self, cell: usize, mover: Player) -> Option<Outcome> {
        (cell < self.cells()).then(|| self.at(cell as u32, mover))
    }

    /// The outcome for `mover` at each cell, starting with the hole.
    pub fn iter(&self, mover: Player) -> impl ExactSizeIterator<Item = Outcome> + '_ {
        (0..self.cells() as u32).map(move |cell| self.at(cell, mover))
    }

    #[inline]
    pub(super) fn at(&self, cell: u32, mover: Player) -> Outcome {
        if !self.unwon[mover as usize].contains(cell) {
            Outcome::Win
        } else if self.lost[mover as usize].contains(cell) {
            Outcome::Lose
        } else {
            Outcome::Draw
        }
    }
}

/// The outcome, distance and best step of every position of a ring, from
/// [`Ring::solve_with_distances`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    ring: Ring,
    outcomes: Outcomes,
    /// For each player to move, each cell's distance or [`ENDLESS`].
    distances: [Vec<u32>; 2],
    /// One for each player to move.
    step_finders: [StepFinder; 2],
}

/// The distance of a draw. No real distance is this long, since a ring has only two positions a cell.
const ENDLESS: u32 = u32::MAX;

impl Solution {
    pub(super) fn new(ring: &Ring, tuning: &Tuning<'_>) -> Self {
        // The two halves of the game are solved on two threads, and each writes to both lists.
        // They never write to the same entry, so relaxed stores are enough.
        let distances = Player::BOTH.map(|_| initial_distances(ring.cells));
        let record = |cell: u32, mover: Player, distance: u32| {
            distances[mover as usize][cell as usize].store(distance, Relaxed);
        };
        let outcomes = solver::solve(ring, tuning, Some(&record));
        let distances = distances.map(|list| list.into_iter().map(AtomicU32::into_inner).collect());
        Self { ring: ring.clone(), outcomes, distances, step_finders: Default::default() }
    }

    /// The ring that was solved.
    pub fn ring(&self) -> &Ring {
        &self.ring
    }

    /// The outcomes alone.
    pub fn outcomes(&self) -> &Outcomes {
        &self.outcomes
    }

    /// The outcome for `mover` at `cell`, or `None` if there is no such cell.
    #[inline]
    pub fn outcome(&self, cell: usize, mover: Player) -> Option<Outcome> {
        self.outcomes.outcome(cell, mover)
    }

    /// Plies to the end, with the winner hurrying and the loser stalling.
    ///
    /// It is 0 on the hole, and `None` for a draw or if there is no such cell,
    /// which [`outcome`](Self::outcome) tells apart.
    #[inline]
    pub fn distance(&self, cell: usize, mover: Player) -> Option<u32> {
        let distance = *self.distances[mover as usize].get(cell)?;
        (distance != ENDLESS).then_some(distance)
    }

    /// The smallest step that wins fastest, loses slowest or keeps the draw.
    ///
    /// It is `None` on the hole or if there is no such cell. It takes time in
    /// proportion to the number of steps that `mover` has, at worst. Once such
    /// calls have taken long enough, one of them builds an index of about four
    /// bytes a cell, which makes the later calls quick.
    pub fn best_step(&self, cell: usize, mover: Player) -> Option<usize> {
        self.best_choice(cell, mover).map(|choice| choice.step)
    }

    /// The [best step](Self::best_step), with its place among the mover's steps.
    pub(super) fn best_choice(&self, cell: usize, mover: Player) -> Option<Choice> {
        // Wins have odd distances and losses even ones, so a move is a best move just when
        // it leads to the right distance.
        let wanted = match *self.distances[mover as usize].get(cell)? {
            0 => return None,
            ENDLESS => ENDLESS,
            distance => distance - 1,
        };
        let replies = &self.distances[mover.opponent() as usize];
        let reply_at = |cell: u32| replies[cell as usize];
        let steps = &self.ring.steps[mover as usize];
        self.step_finders[mover as usize].find(steps, &reply_at, cell as u32, wanted)
    }
}

/// Before a solve, every cell but the hole counts as a draw.
fn initial_distances(cells: u32) -> Vec<AtomicU32> {
    (0..cells).map(|cell| AtomicU32::new(if cell == 0 { 0 } else { ENDLESS })).collect()
}
