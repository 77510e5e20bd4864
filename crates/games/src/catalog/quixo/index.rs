//! Numbers Quixo's boards. Saved tables depend on every detail.
//!
//! The board is turned to make its set of marked cubes least, and then the mover's.
//! Each least set of marked cubes starts a run of indexes, whose bits say which are
//! the mover's. A move does the same to that set whoever owns the cubes, so the
//! moves from one run lead to few others, and they stay in cache.

use super::slides::Slides;
use crate::catalog::grid::Grid;
use crate::catalog::runs::Runs;
use crate::support::bits::ones;

pub(super) struct Classes {
    cells: u32,
    /// For each set, its class's number over a bit for each symmetry that makes it least.
    of_set: Vec<u32>,
    list: Vec<Class>,
    runs: Runs,
    /// For each byte of a mask and each byte of a set, the set's bits under the mask, closed up.
    gathered: Vec<[u8; 256]>,
    /// The reverse.
    scattered: Vec<[u8; 256]>,
}

struct Class {
    marked: u32,
    /// For each byte, how many cubes before it are marked.
    marked_before: [u8; 4],
}

/// By Burnside's lemma. A symmetry keeps a set if each of its cycles is all in or all out.
pub(super) fn size(grid: Grid) -> u64 {
    let kept = |symmetry| {
        let cycle = |cell: usize| {
            (0..3).fold(1 << cell, |cycle: u32, _| cycle | grid.transform(cycle, symmetry))
        };
        let firsts =
            (0..grid.0 * grid.0).filter(|&cell| cycle(cell).trailing_zeros() as usize == cell);
        firsts.map(|cell| 1 + (1 << cycle(cell).count_ones())).product::<u64>()
    };
    (0..8).map(kept).sum::<u64>() / 8
}

impl Classes {
    pub(super) fn new(slides: &Slides, grid: Grid) -> Self {
        let cells = (grid.0 * grid.0) as u32;
        let (mut of_set, mut list) = (vec![0; 1 << cells], Vec::new());
        for marked in 0..1_u32 << cells {
            if of_set[marked as usize] != 0 {
                continue;
            }
            let number = list.len() as u32;
            for (symmetry, undo) in [0, 1, 2, 3, 4, 6, 5, 7].into_iter().enumerate() {
                of_set[slides.image(marked, undo) as usize] |= number << 8 | 1 << symmetry;
            }
            let marked_before =
                [0, 8, 16, 24].map(|bits| (marked % (1 << bits)).count_ones() as u8);
            list.push(Class { marked, marked_before });
        }
        let runs = Runs::new(list.iter().map(|class| 1 << class.marked.count_ones()));

        let (mut gathered, mut scattered) = (vec![[0; 256]], vec![[0; 256]]);
        for mask in 1..256_usize {
            let (lowest, rest) = (mask.trailing_zeros(), mask & (mask - 1));
            gathered.push(std::array::from_fn(|set| {
                gathered[rest][set] << 1 | (set as u8 >> lowest & 1)
            }));
            scattered.push(std::array::from_fn(|bits| {
                scattered[rest][bits >> 1] | (bits as u8 & 1) << lowest
            }));
        }
        Self { cells, of_set, list, runs, gathered, scattered }
    }

    /// Joins what `part` makes of each byte that the board has.
    #[inline(always)]
    fn by_bytes(&self, part: impl Fn(usize) -> u32) -> u32 {
        part(0) | part(1) | if self.cells > 16 { part(2) | part(3) } else { 0 }
    }

    #[inline(always)]
    pub(super) fn index(&self, slides: &Slides, board: [u32; 2]) -> u64 {
        let (number, mover) = self.turn(slides, board);
        let class = &self.list[number];
        let bits = self.by_bytes(|byte| {
            let bits = self.gathered[byte_of(class.marked, 8 * byte)][byte_of(mover, 8 * byte)];
            u32::from(bits) << class.marked_before[byte]
        });
        self.runs.start(number) + u64::from(bits)
    }

    /// The number of the board's class, and the mover's cubes on the least board.
    #[inline(always)]
    fn turn(&self, slides: &Slides, [mover, other]: [u32; 2]) -> (usize, u32) {
        let entry = self.of_set[(mover | other) as usize];
        let first = slides.image(mover, entry.trailing_zeros() as usize);
        let others =
            ones((entry & (entry - 1)) as u8).map(|symmetry| slides.image(mover, symmetry));
        (entry as usize >> 8, others.fold(first, u32::min))
    }

    /// `None` where the marked cubes are symmetric, and another index has the least board.
    #[inline]
    pub(super) fn board(&self, slides: &Slides, index: u64) -> Option<[u32; 2]> {
        let (class, bits) =
            self.runs.find(index).map(|(number, bits)| (&self.list[number], bits as u32))?;
        let mover = self.by_bytes(|byte| {
            let bits = byte_of(bits, class.marked_before[byte].into());
            u32::from(self.scattered[byte_of(class.marked, 8 * byte)][bits]) << (8 * byte)
        });
        let board = [mover, class.marked ^ mover];
        (self.turn(slides, board).1 == mover).then_some(board)
    }
}

#[inline(always)]
fn byte_of(bits: u32, first: usize) -> usize {
    (bits >> first) as usize % 256
}
