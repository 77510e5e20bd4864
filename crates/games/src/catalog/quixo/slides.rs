//! Quixo's moves, lines and symmetries, looked up half a board at a time.

use crate::catalog::grid::Grid;
use crate::support::bits::ones;

/// A move. It acts on the mover's cells with the opponent's 32 bits above them.
pub(super) struct Slide {
    /// The bit of the cube that is taken, and of where it is pushed in.
    pub(super) from: u64,
    pub(super) to: u64,
    /// Both players' bits for the cubes that it pushes along, and how far left those rotate.
    pushed: u64,
    rotation: u32,
}

impl Slide {
    #[inline(always)]
    pub(super) fn make(&self, board: u64) -> u64 {
        board & !(self.pushed | self.from)
            | (board & self.pushed).rotate_left(self.rotation)
            | self.to
    }

    /// The cube may have been blank, or the mover's already.
    #[inline(always)]
    pub(super) fn take_back(&self, board: u64) -> [u64; 2] {
        let pushed = self.pushed.rotate_left(self.rotation);
        let blank = board & !(pushed | self.to) | (board & pushed).rotate_right(self.rotation);
        [blank, blank | self.from]
    }
}

pub(super) struct Slides {
    slides: Vec<Slide>,
    /// The cells in the low half of a set.
    low_cells: usize,
    /// For each low half of a set, and then each high half.
    halves: Vec<Half>,
}

struct Half {
    images: [u32; 8],
    /// A bit for each slide that takes none of these cells, and for each that ends in one.
    allowed: u64,
    ending: u64,
    /// A bit for each line whose cells in this half are all here.
    lines: u16,
}

impl Slides {
    pub(super) fn new(grid: Grid) -> Self {
        let (side, cells) = (grid.0, grid.0 * grid.0);
        let run = |first: usize, step: usize, length: usize| {
            (0..length).map(|place| 1_u64 << (first + place * step)).sum::<u64>()
        };
        let mut slides = Vec::new();
        for from in 0..cells {
            let (row, column) = (from / side, from % side);
            let is_border = [row, column].iter().any(|&line| line == 0 || line == side - 1);
            let ends = [
                (from - column, 1),
                (from - column + side - 1, 1),
                (column, side),
                (cells - side + column, side),
            ];
            for (to, step) in ends.into_iter().filter(|&(to, _)| is_border && to != from) {
                let pushed = run(from.min(to), step, from.abs_diff(to) / step + 1) ^ 1 << from;
                let rotation = if to < from { step } else { 64 - step } as u32;
                slides.push(Slide {
                    from: 1 << from,
                    to: 1 << to,
                    pushed: pushed << 32 | pushed,
                    rotation,
                });
            }
        }
        let straight =
            (0..side).flat_map(|line| [run(line * side, 1, side), run(line, side, side)]);
        let lines =
            Vec::from_iter(straight.chain([run(0, side + 1, side), run(side - 1, side - 1, side)]));

        let half = |set: u64, all: u64| Half {
            images: std::array::from_fn(|symmetry| grid.transform(set as u32, symmetry)),
            allowed: mask(&slides, |slide| slide.from & set == 0),
            ending: mask(&slides, |slide| slide.to & set != 0),
            lines: mask(&lines, |line| line & all & !set == 0) as u16,
        };
        let low_cells = cells / 2;
        let halves = [(0, low_cells), (low_cells, cells - low_cells)].into_iter().flat_map(
            |(first, length)| {
                (0..1 << length).map(move |set| half(set << first, run(first, 1, length)))
            },
        );
        Self { halves: halves.collect(), slides, low_cells }
    }

    #[inline(always)]
    fn halves(&self, set: u32) -> [&Half; 2] {
        let (set, lows) = (set as usize, 1 << self.low_cells);
        [&self.halves[set & (lows - 1)], &self.halves[lows + (set >> self.low_cells)]]
    }

    /// The slides that take none of the opponent's cubes.
    #[inline(always)]
    pub(super) fn allowed_by(&self, opponent: u32) -> impl Iterator<Item = &Slide> {
        let [low, high] = self.halves(opponent);
        ones(low.allowed & high.allowed).map(|slide| &self.slides[slide])
    }

    #[inline(always)]
    pub(super) fn ending_in(&self, set: u32) -> impl Iterator<Item = &Slide> {
        let [low, high] = self.halves(set);
        ones(low.ending | high.ending).map(|slide| &self.slides[slide])
    }

    #[inline(always)]
    pub(super) fn has_line(&self, set: u32) -> bool {
        let [low, high] = self.halves(set);
        low.lines & high.lines != 0
    }

    #[inline(always)]
    pub(super) fn image(&self, set: u32, symmetry: usize) -> u32 {
        let [low, high] = self.halves(set);
        low.images[symmetry % 8] | high.images[symmetry % 8]
    }
}

fn mask<T>(items: &[T], is_in: impl Fn(&T) -> bool) -> u64 {
    items.iter().rev().fold(0, |mask, item| mask << 1 | u64::from(is_in(item)))
}
