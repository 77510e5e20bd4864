//! Numbers all of Quixo's boards. Saved tables depend on every detail.
//!
//! Each [class](super::classes) has a run of indexes, and a board's offset in the run is its owners.
//! A move changes the marked cubes in the same way whoever owns them, so the moves from one run lead
//! to only a few others, and those stay in cache.

use super::QuixoBoard;
use super::classes::{Canonical, Class, Classes, class_counts};
use super::slides::Slides;
use crate::catalog::grid::Grid;
use crate::catalog::runs::{Location, Runs};

pub(super) struct Numbering {
    /// A set of marked cubes is its own key.
    classes: Classes,
    runs: Runs,
}

/// How many indexes there are. A class with m marked cubes has 2^m.
pub(super) fn size(grid: Grid) -> u64 {
    class_counts(grid).into_iter().zip(0..).map(|(classes, cubes)| classes << cubes).sum()
}

impl Numbering {
    pub(super) fn new(slides: &Slides, grid: Grid) -> Self {
        let classes = Classes::new(slides, grid, 0..1 << grid.cells(), |marked| marked as usize);
        let runs = Runs::new(classes.list().iter().map(|class| 1 << class.marked.count_ones()));
        Self { classes, runs }
    }

    #[inline(always)]
    pub(super) fn index(&self, slides: &Slides, board: QuixoBoard) -> u64 {
        let Canonical { class, owners } =
            self.classes.canonical(slides, board.marked() as usize, board.mover());
        self.runs.start(class) + u64::from(owners)
    }

    /// The board with this index. It is `None` where the marked cubes are symmetric, and
    /// another index has the board's canonical form.
    #[inline(always)]
    pub(super) fn board(&self, slides: &Slides, index: u64) -> Option<QuixoBoard> {
        let (class, mover) = self.locate(index)?;
        class.board(slides, mover)
    }

    /// Fills `boards` with those of the indexes from `first` on.
    pub(super) fn boards_from(
        &self,
        slides: &Slides,
        first: u64,
        boards: &mut [Option<QuixoBoard>],
    ) {
        let mut found = self.locate(first);
        for (next, board) in (first + 1..).zip(boards) {
            *board = found.and_then(|(class, mover)| class.board(slides, mover));
            found = match found {
                // Subtracting a set steps to its next subset.
                Some((class, mover)) if mover != class.marked => {
                    Some((class, mover.wrapping_sub(class.marked) & class.marked))
                }
                _ => self.locate(next),
            };
        }
    }

    /// An index's class, and the mover's cubes.
    #[inline(always)]
    fn locate(&self, index: u64) -> Option<(Class, u32)> {
        let Location { run, offset } = self.runs.locate(index)?;
        let class = self.classes.list()[run];
        Some((class, self.classes.mover(class, offset as u32)))
    }
}
