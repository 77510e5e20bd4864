//! Quixo's moves, lines and symmetries, from lookup tables.
//!
//! A table for every set of 25 cells would not fit in cache. So a set is cut into a low and a
//! high half, each half is looked up, and the two entries are combined.

use super::QuixoBoard;
use crate::catalog::grid::{Grid, SYMMETRIES};

/// A move, as masks over the bits of a [`QuixoBoard`] on which its maker is the opponent.
#[derive(Clone, Copy, Default)]
pub(super) struct Slide {
    /// The maker's bit for the cube that is taken.
    from: u64,
    /// The maker's bit for the cell where it is pushed back in.
    to: u64,
    /// Both players' bits for the cubes that are pushed along, before the move and after it.
    pushed_from: u64,
    pushed_to: u64,
    /// Both players' bits for the cubes that stay where they are.
    unmoved: u64,
    /// Rotating the pushed bits left by this moves each cube one cell towards `from`. A rotation,
    /// unlike a shift, serves for both directions.
    rotation: u32,
}

impl Slide {
    /// The slide between two cells of a row or a column, whose neighbours are `stride` apart.
    fn new(from: usize, to: usize, stride: usize) -> Self {
        let length = from.abs_diff(to) / stride + 1;
        let cells = line_of_cells(from.min(to), stride, length);
        let for_both = |set: u32| QuixoBoard::new([set, set]).0;
        Self {
            from: QuixoBoard::new([0, 1 << from]).0,
            to: QuixoBoard::new([0, 1 << to]).0,
            pushed_from: for_both(cells & !(1 << from)),
            pushed_to: for_both(cells & !(1 << to)),
            unmoved: !for_both(cells),
            rotation: if to < from { stride } else { 64 - stride } as u32,
        }
    }

    fn taken_cell(&self) -> u32 {
        QuixoBoard(self.from).opponent()
    }

    fn filled_cell(&self) -> u32 {
        QuixoBoard(self.to).opponent()
    }

    /// The board after the mover has made this move, with the turn passed.
    #[inline(always)]
    pub(super) fn make(&self, board: QuixoBoard) -> QuixoBoard {
        let QuixoBoard(cubes) = board.swapped();
        let pushed = (cubes & self.pushed_from).rotate_left(self.rotation);
        QuixoBoard((cubes & self.unmoved) | pushed | self.to)
    }

    /// The two boards from which [`make`](Self::make) gives this one. In the first the cube that
    /// was taken is blank, and in the second it is the mover's already.
    #[inline(always)]
    pub(super) fn take_back(&self, QuixoBoard(cubes): QuixoBoard) -> [QuixoBoard; 2] {
        let pulled = (cubes & self.pushed_to).rotate_right(self.rotation);
        let before = (cubes & self.unmoved) | pulled;
        [QuixoBoard(before).swapped(), QuixoBoard(before | self.from).swapped()]
    }

    pub(super) fn name(&self, grid: Grid) -> String {
        grid.cell_names(self.taken_cell()) + &grid.cell_names(self.filled_cell())
    }
}

/// A side of 5 has 44 slides, and 13 cells in its larger half. Tables of a fixed size need no bounds checks.
const MOST_SLIDES: usize = 64;
const MOST_HALVES: usize = 1 << 13;

/// An entry for each low half of a set, and then one for each high half.
struct Halves<T>(Box<[T; 2 * MOST_HALVES]>);

pub(super) struct Slides {
    /// Every slide, in the order in which moves are listed.
    slides: [Slide; MOST_SLIDES],
    /// How many cells the low half of a set has, and the set of them.
    low_cells: u32,
    low_half: u32,
    /// What each symmetry makes of a half's cells.
    images: Halves<[u32; SYMMETRIES]>,
    /// A bit for each slide that takes none of a half's cells.
    allowed: Halves<u64>,
    /// A bit for each slide that pushes its cube in at one of a half's cells.
    ending: Halves<u64>,
    /// A bit for each winning line that lacks no cell in a half.
    lines: Halves<u16>,
    /// How many cells a half has. Plain x86-64 has no instruction to count them.
    sizes: Halves<u8>,
}

impl<T: Copy + Default> Halves<T> {
    /// `entry` is given a half's cells that are in the set, and then those that are not.
    fn new(grid: Grid, entry: impl Fn(u32, u32) -> T) -> Self {
        // The system supplies zeros for free, so the entries that a small board lacks take no memory.
        let mut entries = vec![T::default(); 2 * MOST_HALVES];
        let low_cells = grid.cells() / 2;
        for (half, first, length) in [(0, 0, low_cells), (1, low_cells, grid.cells() - low_cells)] {
            for bits in 0..1 << length {
                let set = (bits as u32) << first;
                entries[half * MOST_HALVES + bits] =
                    entry(set, line_of_cells(first, 1, length) & !set);
            }
        }
        Self(entries.into_boxed_slice().try_into().ok().expect("it has that length"))
    }
}

impl Slides {
    pub(super) fn new(grid: Grid) -> Self {
        let slides = all_slides(grid);
        let lines = winning_lines(grid);
        let low_cells = grid.cells() as u32 / 2;
        Self {
            slides: std::array::from_fn(|place| slides.get(place).copied().unwrap_or_default()),
            low_cells,
            low_half: (1 << low_cells) - 1,
            images: Halves::new(grid, |set, _| {
                std::array::from_fn(|symmetry| grid.image(set, symmetry))
            }),
            allowed: Halves::new(grid, |set, _| {
                mask_of(&slides, |slide| slide.taken_cell() & set == 0)
            }),
            ending: Halves::new(grid, |set, _| {
                mask_of(&slides, |slide| slide.filled_cell() & set != 0)
            }),
            sizes: Halves::new(grid, |set, _| set.count_ones() as u8),
            lines: Halves::new(grid, |_, absent| mask_of(&lines, |line| line & absent == 0) as u16),
        }
    }

    /// A table's entries for a set's low half and for its high half.
    #[inline(always)]
    fn look_up<'a, T>(&self, Halves(table): &'a Halves<T>, set: u32) -> [&'a T; 2] {
        let low = (set & self.low_half) as usize % MOST_HALVES;
        let high = (set >> self.low_cells) as usize % MOST_HALVES;
        [&table[low], &table[MOST_HALVES + high]]
    }

    /// The slides in a set of them. Knowing their number lets a list make room for all at once.
    #[inline(always)]
    fn listed(&self, mut slides: u64) -> impl Iterator<Item = &Slide> {
        (0..slides.count_ones()).map(move |_| {
            let first = slides.trailing_zeros() as usize % MOST_SLIDES;
            slides &= slides.wrapping_sub(1);
            &self.slides[first]
        })
    }

    /// The slides that take none of the opponent's cubes.
    #[inline(always)]
    pub(super) fn allowed_by(&self, opponent: u32) -> impl Iterator<Item = &Slide> {
        let [low, high] = self.look_up(&self.allowed, opponent);
        self.listed(low & high)
    }

    /// The slides that push their cube in at one of a set's cells.
    #[inline(always)]
    pub(super) fn ending_in(&self, set: u32) -> impl Iterator<Item = &Slide> {
        let [low, high] = self.look_up(&self.ending, set);
        self.listed(low | high)
    }

    /// A bit for each row, column and diagonal that a set holds whole.
    #[inline(always)]
    pub(super) fn lines(&self, set: u32) -> u16 {
        let [low, high] = self.look_up(&self.lines, set);
        low & high
    }

    /// How many cells a set has.
    #[inline(always)]
    pub(super) fn size(&self, set: u32) -> usize {
        let [&low, &high] = self.look_up(&self.sizes, set);
        usize::from(low + high)
    }

    /// A faster [`Grid::image`].
    #[inline(always)]
    pub(super) fn image(&self, set: u32, symmetry: usize) -> u32 {
        let [low, high] = self.look_up(&self.images, set);
        // The remainder spares a bounds check.
        let symmetry = symmetry % SYMMETRIES;
        low[symmetry] | high[symmetry]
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
