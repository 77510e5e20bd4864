//! Quixo's moves, lines and symmetries, from lookup tables.
//!
//! A table for every set of 25 cells would not fit in cache. So a set is cut into a low and a
//! high half, each half is looked up, and the two entries are combined.

use super::QuixoBoard;
use crate::catalog::grid::{Grid, SYMMETRIES};
use crate::support::bits::ones;

/// A move, as masks over the bits of a [`QuixoBoard`].
pub(super) struct Slide {
    /// The mover's bit for the cube that is taken.
    from: u64,
    /// The mover's bit for the cell where it is pushed back in.
    to: u64,
    /// Both players' bits for the cubes that are pushed along.
    pushed: u64,
    /// Rotating those bits left by this moves each cube one cell towards `from`. A rotation,
    /// unlike a shift, serves for both directions.
    rotation: u32,
}

impl Slide {
    /// The slide between two cells of a row or a column, whose neighbours are `stride` apart.
    fn new(from: usize, to: usize, stride: usize) -> Self {
        let length = from.abs_diff(to) / stride + 1;
        let pushed = line_of_cells(from.min(to), stride, length) & !(1 << from);
        let rotation = if to < from { stride } else { 64 - stride };
        Self {
            from: 1 << from,
            to: 1 << to,
            pushed: QuixoBoard::new([pushed, pushed]).0,
            rotation: rotation as u32,
        }
    }

    /// The board after the move, with the same player still counted as the mover.
    #[inline(always)]
    pub(super) fn make(&self, QuixoBoard(cubes): QuixoBoard) -> QuixoBoard {
        let unmoved = cubes & !(self.pushed | self.from);
        let moved = (cubes & self.pushed).rotate_left(self.rotation);
        QuixoBoard(unmoved | moved | self.to)
    }

    /// The two boards from which [`make`](Self::make) gives this one. In the first the cube that
    /// was taken is blank, and in the second it is the mover's already.
    #[inline(always)]
    pub(super) fn take_back(&self, QuixoBoard(cubes): QuixoBoard) -> [QuixoBoard; 2] {
        let pushed = self.pushed.rotate_left(self.rotation);
        let unmoved = cubes & !(pushed | self.to);
        let moved_back = (cubes & pushed).rotate_right(self.rotation);
        let before = unmoved | moved_back;
        [QuixoBoard(before), QuixoBoard(before | self.from)]
    }

    pub(super) fn name(&self, grid: Grid) -> String {
        grid.cell_names(self.from as u32) + &grid.cell_names(self.to as u32)
    }
}

pub(super) struct Slides {
    /// Every slide, in the order in which moves are listed.
    slides: Vec<Slide>,
    /// How many cells the low half of a set has.
    low_cells: usize,
    /// An entry for each low half of a set, and then one for each high half.
    halves: Vec<Half>,
}

/// What is known from one half of a set.
struct Half {
    /// What each symmetry makes of these cells.
    images: [u32; SYMMETRIES],
    /// A bit for each slide that takes none of these cells.
    allowed: u64,
    /// A bit for each slide that pushes its cube in at one of these cells.
    ending: u64,
    /// A bit for each winning line that lacks no cell in this half.
    lines: u16,
}

impl Slides {
    pub(super) fn new(grid: Grid) -> Self {
        let slides = all_slides(grid);
        let lines = winning_lines(grid);
        let low_cells = grid.cells() / 2;
        let high_cells = grid.cells() - low_cells;

        let mut halves = Vec::with_capacity((1 << low_cells) + (1 << high_cells));
        for (first, length) in [(0, low_cells), (low_cells, high_cells)] {
            let whole_half = line_of_cells(first, 1, length);
            for bits in 0..1_u32 << length {
                let set = bits << first;
                let absent = whole_half & !set;
                halves.push(Half {
                    images: std::array::from_fn(|symmetry| grid.image(set, symmetry)),
                    allowed: mask_of(&slides, |slide| slide.from & u64::from(set) == 0),
                    ending: mask_of(&slides, |slide| slide.to & u64::from(set) != 0),
                    lines: mask_of(&lines, |line| line & absent == 0) as u16,
                });
            }
        }
        Self { slides, low_cells, halves }
    }

    /// The entries for a set's low half and for its high half.
    #[inline(always)]
    fn halves(&self, set: u32) -> [&Half; 2] {
        let low_entries = 1 << self.low_cells;
        let low = set as usize & (low_entries - 1);
        let high = set as usize >> self.low_cells;
        [&self.halves[low], &self.halves[low_entries + high]]
    }

    /// The slides that take none of the opponent's cubes.
    #[inline(always)]
    pub(super) fn allowed_by(&self, opponent: u32) -> impl Iterator<Item = &Slide> {
        let [low, high] = self.halves(opponent);
        ones(low.allowed & high.allowed).map(|slide| &self.slides[slide])
    }

    /// The slides that push their cube in at one of a set's cells.
    #[inline(always)]
    pub(super) fn ending_in(&self, set: u32) -> impl Iterator<Item = &Slide> {
        let [low, high] = self.halves(set);
        ones(low.ending | high.ending).map(|slide| &self.slides[slide])
    }

    /// Whether a set holds a whole row, column or diagonal.
    #[inline(always)]
    pub(super) fn has_line(&self, set: u32) -> bool {
        let [low, high] = self.halves(set);
        low.lines & high.lines != 0
    }

    /// A faster [`Grid::image`].
    #[inline(always)]
    pub(super) fn image(&self, set: u32, symmetry: usize) -> u32 {
        let [low, high] = self.halves(set);
        // The remainder spares a bounds check.
        let symmetry = symmetry % SYMMETRIES;
        low.images[symmetry] | high.images[symmetry]
    }
}

/// From each border cell in reading order, the slides to the left, right, top and bottom.
fn all_slides(grid: Grid) -> Vec<Slide> {
    let side = grid.side;
    let last = side - 1;
    let mut slides = Vec::new();
    for from in 0..grid.cells() {
        let row = from / side;
        let column = from % side;
        let is_on_border = row == 0 || row == last || column == 0 || column == last;
        if !is_on_border {
            continue;
        }
        let row_ends = [row * side, row * side + last];
        let column_ends = [column, last * side + column];
        for (ends, stride) in [(row_ends, 1), (column_ends, side)] {
            for to in ends {
                if to != from {
                    slides.push(Slide::new(from, to, stride));
                }
            }
        }
    }
    slides
}

/// The rows, the columns and the two diagonals.
fn winning_lines(Grid { side }: Grid) -> Vec<u32> {
    let mut lines = Vec::new();
    for place in 0..side {
        lines.push(line_of_cells(place * side, 1, side));
        lines.push(line_of_cells(place, side, side));
    }
    lines.push(line_of_cells(0, side + 1, side));
    lines.push(line_of_cells(side - 1, side - 1, side));
    lines
}

/// The set of `length` cells that start at `first` and are `stride` apart.
fn line_of_cells(first: usize, stride: usize, length: usize) -> u32 {
    (0..length).map(|place| 1 << (first + place * stride)).sum()
}

/// A bit for each of the items that passes a test.
fn mask_of<T>(items: &[T], test: impl Fn(&T) -> bool) -> u64 {
    let mut mask = 0;
    for item in items.iter().rev() {
        mask = (mask << 1) | u64::from(test(item));
    }
    mask
}
