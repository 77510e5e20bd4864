//! One player's steps.

use super::cell_set::CellSet;

/// Retrograde analysis walks from a cell to its predecessors, so a step `s` is kept as the
/// *backward step* `cells - s`, which undoes it when it is added to a cell.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Steps {
    cells: u32,
    back: Vec<u32>,
}

/// One of a player's steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    /// Its place among the player's steps, counted from 0 for the smallest.
    pub(crate) index: usize,
    pub(crate) step: usize,
}

impl Steps {
    /// Takes steps in `1..cells`, in any order and with repeats.
    pub(super) fn new(cells: u32, mut steps: Vec<u32>) -> Self {
        for step in &mut steps {
            *step = cells - *step;
        }
        // When a bitset of the ring has no more words than there are steps, passing them through
        // it sorts them faster than comparisons do.
        if steps.len() >= cells as usize / 64 {
            let set = CellSet::of(cells, steps.drain(..));
            set.iter().for_each(|step| steps.push(step));
        } else {
            steps.sort_unstable();
            steps.dedup();
        }
        Self { cells, back: steps }
    }

    /// The size of the ring.
    pub(super) fn cells(&self) -> u32 {
        self.cells
    }

    /// The step at this place among the [forward](Self::forward) steps.
    pub(super) fn choice_at(&self, index: usize) -> Choice {
        let back = self.back[self.back.len() - 1 - index];
        Choice { index, step: (self.cells - back) as usize }
    }

    /// Finds the place of one of the [forward](Self::forward) steps.
    pub(super) fn choice_of(&self, step: u32) -> Choice {
        let not_smaller = self.back.partition_point(|&back| back <= self.cells - step);
        Choice { index: self.back.len() - not_smaller, step: step as usize }
    }

    /// The backward steps, in ascending order and without repeats.
    #[inline]
    pub(super) fn back(&self) -> &[u32] {
        &self.back
    }

    /// The steps as they are played, in ascending order and without repeats.
    pub(super) fn forward(&self) -> impl ExactSizeIterator<Item = u32> + '_ {
        self.back.iter().rev().map(|back| self.cells - back)
    }
}

impl std::fmt::Debug for Steps {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_list().entries(self.forward()).finish()
    }
}
