//! Cuts Quixo into slices, by how many cubes each player has. Saved folders depend on every detail.
//!
//! A cube never goes back to being blank. So `12v11`, where the mover has 12 cubes and the opponent
//! 11, leads only to `11v12` and `11v13`.
//!
//! Within a slice, each [class](super::classes) has a run of indexes. A board's offset in the run is
//! the [number](subsets) of its owners.

use std::sync::OnceLock;

use super::classes::{Canonical, Classes, class_counts};
use super::{Quixo, QuixoBoard};
use crate::Moves;
use crate::catalog::grid::Grid;
use crate::catalog::subsets;
use crate::slices::Sliced;
use crate::tablebase;

pub(super) struct Slicing {
    shapes: Vec<Shape>,
    /// The classes for each number of marked cubes, which are made when they are first needed.
    /// A set's key is its number.
    classes: [OnceLock<Classes>; 32],
}

#[derive(Clone, Copy)]
struct Shape {
    marked: usize,
    mover: usize,
    /// The indexes in each class's run, and in the whole slice.
    run: u32,
    size: u64,
}

/// Slices are in order of their marked cubes, and then of the mover's.
#[inline(always)]
fn slice_with(mover: usize, opponent: usize) -> usize {
    let marked = mover + opponent;
    marked * (marked + 1) / 2 + mover
}

impl Slicing {
    pub(super) fn new(grid: Grid) -> Self {
        let mut shapes = Vec::new();
        for (marked, classes) in class_counts(grid).into_iter().enumerate() {
            for mover in 0..=marked {
                let run = subsets::count(marked, mover);
                shapes.push(Shape { marked, mover, run, size: classes * u64::from(run) });
            }
        }
        Self { shapes, classes: Default::default() }
    }
}

impl Quixo {
    #[inline(always)]
    fn classes(&self, marked: usize) -> &Classes {
        self.slicing.classes[marked % 32].get_or_init(|| {
            let cells = self.grid.cells();
            let sets = (0..subsets::count(cells, marked))
                .map(|number| subsets::with_number(cells, marked, number));
            Classes::new(&self.slides, self.grid, sets, |set| subsets::number(set) as usize)
        })
    }
}

impl Sliced for Quixo {
    fn title(&self) -> String {
        tablebase::Indexed::title(self)
    }

    fn slices(&self) -> usize {
        self.slicing.shapes.len()
    }

    fn slice_name(&self, slice: usize) -> String {
        let Shape { marked, mover, .. } = self.slicing.shapes[slice];
        format!("{mover}v{}", marked - mover)
    }

    #[inline(always)]
    fn slice_of(&self, board: &QuixoBoard) -> Option<usize> {
        let [mover, opponent] = board.sets().map(|set| self.slides.size(set));
        Some(slice_with(mover, opponent))
    }

    fn next_slices(&self, slice: usize) -> Vec<usize> {
        let Shape { marked, mover, .. } = self.slicing.shapes[slice];
        let opponent = marked - mover;
        let by_own_cube = (mover > 0).then(|| slice_with(opponent, mover));
        let by_blank_cube = (marked < self.grid.cells()).then(|| slice_with(opponent, mover + 1));
        by_own_cube.into_iter().chain(by_blank_cube).collect()
    }

    fn slice_size(&self, slice: usize) -> u64 {
        self.slicing.shapes[slice].size
    }

    #[inline(always)]
    fn index_in(&self, slice: usize, board: &QuixoBoard) -> Option<u64> {
        let shape = &self.slicing.shapes[slice];
        let key = subsets::number(board.marked()) as usize;
        let Canonical { class, owners } =
            self.classes(shape.marked).canonical(&self.slides, key, board.mover());
        Some(class as u64 * u64::from(shape.run) + u64::from(subsets::number(owners)))
    }

    #[inline(always)]
    fn position_in(&self, slice: usize, index: u64) -> Option<QuixoBoard> {
        let Shape { marked, mover, run, .. } = self.slicing.shapes[slice];
        let classes = self.classes(marked);
        let class = *classes.list().get((index / u64::from(run)) as usize)?;
        let owners = subsets::with_number(marked, mover, (index % u64::from(run)) as u32);
        class.board(&self.slides, classes.mover(class, owners))
    }

    fn positions_in(&self, slice: usize, first: u64, boards: &mut [Option<QuixoBoard>]) {
        let Shape { marked, mover, run, .. } = self.slicing.shapes[slice];
        let classes = self.classes(marked);
        let mut class = (first / u64::from(run)) as usize;
        let mut offset = (first % u64::from(run)) as u32;
        let mut owners = subsets::with_number(marked, mover, offset);
        for board in boards {
            let found = classes.list().get(class);
            *board =
                found.and_then(|&class| class.board(&self.slides, classes.mover(class, owners)));
            offset += 1;
            owners = subsets::next(owners);
            if offset == run {
                class += 1;
                offset = 0;
                owners = (1 << mover) - 1;
            }
        }
    }

    fn has_unmoves(&self) -> bool {
        true
    }

    /// A move that took a blank cube came from another slice, and is left out.
    #[inline]
    fn unmoves(&self, &board: &QuixoBoard, unmoves: &mut Moves<QuixoBoard>) {
        unmoves.0.extend(self.slides.ending_in(board.opponent()).map(|slide| {
            let [_, cube_was_marked] = slide.take_back(board);
            (cube_was_marked, false)
        }));
    }

    #[inline(always)]
    fn symmetries(&self) -> usize {
        tablebase::Indexed::symmetries(self)
    }

    #[inline(always)]
    fn image(&self, board: &QuixoBoard, symmetry: usize) -> QuixoBoard {
        tablebase::Indexed::image(self, board, symmetry)
    }
}
