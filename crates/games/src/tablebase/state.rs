//! All that a solve has found so far, and the memory that it takes.

use super::cells::Cells;
use super::legend::{Legend, Status};
use crate::support::memory::{Budget, shortage};
use crate::support::parallel;
use crate::{Error, Value};

/// A rough time for listing one position's moves or un-moves, in nanoseconds.
pub(crate) const POSITION_COST: u64 = 200;
/// A thread's stack, its batches and its pending cells.
const BYTES_A_THREAD: u64 = 200_000;

/// Which pass over the index is in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Survey,
    /// Counting the moves of the positions that were deferred until this level.
    Count(u32),
    /// Working back from the positions at this distance.
    Level(u32),
}

/// Between rounds, this is all that a checkpoint needs.
pub(crate) struct State {
    pub(super) cells: Cells,
    pub(super) legend: Legend,
    pub(super) phase: Phase,
    /// The first index that the phase has not dealt with.
    pub(super) cursor: u64,
    budget: Budget,
}

/// The memory for a solve over `size` indexes, whose cells have `width` bytes.
pub(crate) fn bytes(size: u64, width: u64) -> u64 {
    let threads = parallel::threads(size.saturating_mul(POSITION_COST)) as u64;
    let marks_and_frontier = size / 150;
    size.saturating_mul(width).saturating_add(marks_and_frontier + threads * BYTES_A_THREAD)
}

impl State {
    /// The state before the survey, if the budget and the system allow a byte for each index.
    pub(crate) fn new(size: u64, budget: Budget) -> Result<Self, Error> {
        budget.allow(bytes(size, 1), 0)?;
        let cells = Cells::new(size, 1).ok_or_else(|| shortage(bytes(size, 1), None))?;
        Ok(Self { cells, legend: Legend::default(), phase: Phase::Survey, cursor: 0, budget })
    }

    /// Sets the budget within which the cells may be widened.
    #[cfg(feature = "tables")]
    pub(crate) fn set_budget(&mut self, budget: Budget) {
        self.budget = budget;
    }

    /// The memory that it takes now.
    #[cfg(feature = "tables")]
    pub(crate) fn bytes(&self) -> u64 {
        bytes(self.cells.size(), self.cells.width())
    }

    /// Gives a status a code if it has none, and widens the cells if they have no room for that.
    pub(super) fn code_for(&mut self, status: Status) -> Result<u32, Error> {
        loop {
            if let Some(code) = self.legend.code(status) {
                return Ok(code);
            } else if self.legend.has_room_for(status) {
                self.legend.add(status);
            } else {
                self.widen()?;
            }
        }
    }

    fn widen(&mut self) -> Result<(), Error> {
        let size = self.cells.size();
        let width = self.cells.width();
        if width == 4 {
            return Err(Error::TooDeep);
        }
        let needed = bytes(size, 2 * width);
        self.budget.allow(needed, size * width)?;
        self.cells.widen(self.legend.widen()).ok_or_else(|| shortage(needed, None))
    }

    /// The cells of a finished solve, and the value of each low code. Any other code is a draw.
    pub(crate) fn finish(self) -> (Cells, Vec<Value>) {
        (self.cells, self.legend.values())
    }
}
