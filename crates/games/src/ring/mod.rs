//! The ring game of Codeforces 786A, "Berzerk".
//!
//! Cells 0 to n − 1 form a ring, and cell 0 is a hole. Two players take turns
//! to push one token clockwise by one of their own steps, and whoever pushes
//! it onto the hole wins. Passing over the hole does nothing.

mod best_step;
mod cell_set;
mod judge;
mod rules;
mod solution;
mod solved;
mod solver;
mod steps;

pub use solution::{Outcomes, Solution};
use steps::Steps;

use crate::support::memory::Budget;

/// The most cells that a ring may have.
const MAX_CELLS: usize = 100_000_000;

/// One of the ring's two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The player whose steps are given first.
    One,
    /// The player whose steps are given second.
    Two,
}

impl Player {
    pub(crate) const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// The other player.
    #[must_use]
    pub fn opponent(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

/// Displays as `1` or `2`.
impl std::fmt::Display for Player {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        (*self as usize + 1).fmt(formatter)
    }
}

/// Why a ring can't be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The ring has too few or too many cells.
    #[error("a ring can't have {cells} cells; use 2 to {MAX_CELLS}")]
    #[non_exhaustive]
    Cells {
        /// The number asked for.
        cells: usize,
    },
    /// A step is zero, or goes all the way round.
    #[error("player {player} can't step {step} on a ring of {cells} cells; use 1 to {}", cells - 1)]
    #[non_exhaustive]
    Step {
        /// Whose step it is.
        player: Player,
        /// The step.
        step: usize,
        /// The ring's size.
        cells: usize,
    },
    /// A player could never move.
    #[error("player {player} has no steps; give each player at least one")]
    #[non_exhaustive]
    NoSteps {
        /// The player who has none.
        player: Player,
    },
}

/// A ring game: its size and each player's steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ring {
    cells: u32,
    steps: [Steps; 2],
}

impl Ring {
    /// Makes a ring of `cells` cells, the hole included. Steps may come in any
    /// order, and repeated ones count once.
    ///
    /// # Errors
    ///
    /// Unless there are 2 to 100,000,000 cells, each player has a step, and
    /// every step is from 1 to `cells - 1`.
    pub fn new(
        cells: usize,
        one: impl IntoIterator<Item = usize>,
        two: impl IntoIterator<Item = usize>,
    ) -> Result<Self, Error> {
        if !(2..=MAX_CELLS).contains(&cells) {
            return Err(Error::Cells { cells });
        }
        let one = checked_steps(cells, Player::One, one)?;
        let two = checked_steps(cells, Player::Two, two)?;
        Ok(Self { cells: cells as u32, steps: [one, two] })
    }

    /// The number of cells, the hole included.
    pub fn cells(&self) -> usize {
        self.cells as usize
    }

    /// A player's distinct steps, smallest first.
    pub fn steps(&self, player: Player) -> impl ExactSizeIterator<Item = usize> + '_ {
        self.steps[player as usize].forward().map(|step| step as usize)
    }

    /// How far clockwise of a cell its predecessors are, when `player` makes the move.
    #[inline]
    fn back_steps(&self, player: Player) -> &[u32] {
        self.steps[player as usize].back()
    }

    /// Finds every position's outcome.
    ///
    /// With n cells and k steps it takes O(n k) time at worst, and far less
    /// when the steps are many. The result holds half a byte a cell.
    pub fn solve(&self) -> Outcomes {
        solver::solve(self, &solver::Tuning::new(), None)
    }

    /// Refuses a ring whose distances the system has no memory for. The solve itself takes more,
    /// by an amount that depends on how play goes.
    ///
    /// # Errors
    ///
    /// [`Error::Memory`](crate::Error::Memory), if so.
    pub fn check_memory(&self) -> Result<(), crate::Error> {
        // Each cell has two distances, two counts of moves and a few bits.
        const BYTES_A_CELL: u64 = 11;
        Budget::default().allow(BYTES_A_CELL * u64::from(self.cells), 0)
    }

    /// Finds every position's outcome and distance, from which best steps follow.
    ///
    /// It works as [`solve`](Self::solve) does, and the result holds eight
    /// more bytes a cell and a copy of the steps.
    pub fn solve_with_distances(&self) -> Solution {
        Solution::new(self, &solver::Tuning::new())
    }
}

fn checked_steps(
    cells: usize,
    player: Player,
    steps: impl IntoIterator<Item = usize>,
) -> Result<Steps, Error> {
    let mut checked = Vec::new();
    for step in steps {
        if !(1..cells).contains(&step) {
            return Err(Error::Step { player, step, cells });
        }
        checked.push(step as u32);
    }
    if checked.is_empty() {
        return Err(Error::NoSteps { player });
    }
    Ok(Steps::new(cells as u32, checked))
}
