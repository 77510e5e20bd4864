//! Numbers Quixo's boards. Saved tables depend on every detail.
//!
//! A board's *marked* cubes are those that either player owns. The board is first brought to
//! its canonical form, by the symmetry that makes the set of marked cubes least, with ties
//! going to the least set of the mover's cubes.
//!
//! Each least set of marked cubes stands for a *class*, and has a run of indexes. An offset in
//! the run has a bit for each marked cube, which says whether it is the mover's. A move changes
//! the marked cubes in the same way whoever owns them, so the moves from one run lead to only a
//! few others, and those stay in cache.

use super::QuixoBoard;
use super::slides::Slides;
use crate::catalog::grid::{Grid, INVERSES, SYMMETRIES};
use crate::catalog::runs::{Location, Runs};
use crate::support::bits::ones;

pub(super) struct Numbering {
    cells: u32,
    /// The class of every set of marked cubes, as the bits of a [`Membership`]. They are plain
    /// numbers so that the system can supply the table already zeroed.
    memberships: Vec<u32>,
    classes: Vec<Class>,
    /// The run of each class.
    runs: Runs,
    /// For each byte of a mask and each byte of a set, the set's bits under the mask, packed
    /// together. It is x86's `pext` instruction as a table.
    extracted: Vec<[u8; 256]>,
    /// The reverse of that, which is the `pdep` instruction.
    deposited: Vec<[u8; 256]>,
}

struct Class {
    /// The least set of marked cubes.
    marked: u32,
    /// For each byte of that set, how many cubes the bytes before it have.
    marked_before: [u8; 4],
}

impl Class {
    fn new(marked: u32) -> Self {
        let marked_below = |bit: u32| (marked % (1 << bit)).count_ones() as u8;
        Self { marked, marked_before: [0, 8, 16, 24].map(marked_below) }
    }
}

/// The number of a set's class, above a byte with a bit for each symmetry that makes the set least.
#[derive(Clone, Copy)]
struct Membership(u32);

impl Membership {
    fn new(class: usize, symmetry: usize) -> Self {
        Self(((class as u32) << SYMMETRIES) | (1 << symmetry))
    }

    #[inline(always)]
    fn class(self) -> usize {
        self.0 as usize >> SYMMETRIES
    }

    #[inline(always)]
    fn first_symmetry(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    /// There are others only if the set is itself symmetric, which is rare.
    #[inline(always)]
    fn other_symmetries(self) -> impl Iterator<Item = usize> {
        let without_first = self.0 & (self.0 - 1);
        ones(without_first as u8)
    }
}

/// A board in its canonical form.
struct Canonical {
    class: usize,
    mover: u32,
}

/// How many indexes there are, found by Burnside's lemma without building the tables.
///
/// A class with m marked cubes has 2^m indexes. A symmetry fixes a set if each of its cycles of
/// cells is wholly out of the set, or wholly in it, where a cycle of c cells counts 2^c times.
pub(super) fn size(grid: Grid) -> u64 {
    let mut total = 0;
    for symmetry in 0..SYMMETRIES {
        let mut fixed: u64 = 1;
        let mut cells_left: u32 = (1 << grid.cells()) - 1;
        while cells_left != 0 {
            let cycle = cycle_of(cells_left.trailing_zeros(), grid, symmetry);
            fixed *= 1 + (1 << cycle.count_ones());
            cells_left &= !cycle;
        }
        total += fixed;
    }
    total / SYMMETRIES as u64
}

/// The set of cells to which repeating a symmetry takes a cell. There are at most four.
fn cycle_of(cell: u32, grid: Grid, symmetry: usize) -> u32 {
    let mut cycle = 1 << cell;
    for _ in 0..3 {
        cycle |= grid.image(cycle, symmetry);
    }
    cycle
}

impl Numbering {
    pub(super) fn new(slides: &Slides, grid: Grid) -> Self {
        let cells = grid.cells() as u32;
        let mut memberships = vec![0; 1 << cells];
        let mut classes = Vec::new();
        // The sets come in ascending order, so one that has no class yet is the least of a new class.
        for marked in 0..1_u32 << cells {
            if memberships[marked as usize] != 0 {
                continue;
            }
            for (symmetry, inverse) in INVERSES.into_iter().enumerate() {
                let Membership(bits) = Membership::new(classes.len(), symmetry);
                memberships[slides.image(marked, inverse) as usize] |= bits;
            }
            classes.push(Class::new(marked));
        }
        let runs = Runs::new(classes.iter().map(|class| 1 << class.marked.count_ones()));
        let extracted = extraction_table();
        let deposited = deposit_table();
        Self { cells, memberships, classes, runs, extracted, deposited }
    }

    #[inline(always)]
    pub(super) fn index(&self, slides: &Slides, board: QuixoBoard) -> u64 {
        let canonical = self.canonical(slides, board);
        let class = &self.classes[canonical.class];
        let offset = self.union_over_bytes(|byte| {
            let mask = byte_at(class.marked, 8 * byte);
            let owners = self.extracted[mask][byte_at(canonical.mover, 8 * byte)];
            u32::from(owners) << class.marked_before[byte]
        });
        self.runs.start(canonical.class) + u64::from(offset)
    }

    /// The board with this index. It is `None` where the marked cubes are symmetric, and
    /// another index has the board's canonical form.
    #[inline]
    pub(super) fn board(&self, slides: &Slides, index: u64) -> Option<QuixoBoard> {
        let Location { run, offset } = self.runs.locate(index)?;
        let class = &self.classes[run];
        let mover = self.union_over_bytes(|byte| {
            let mask = byte_at(class.marked, 8 * byte);
            let owners = byte_at(offset as u32, class.marked_before[byte].into());
            u32::from(self.deposited[mask][owners]) << (8 * byte)
        });
        let board = QuixoBoard::new([mover, class.marked ^ mover]);
        (self.canonical(slides, board).mover == mover).then_some(board)
    }

    #[inline(always)]
    fn canonical(&self, slides: &Slides, board: QuixoBoard) -> Canonical {
        let marked = board.mover() | board.opponent();
        let membership = Membership(self.memberships[marked as usize]);
        let mut mover = slides.image(board.mover(), membership.first_symmetry());
        for symmetry in membership.other_symmetries() {
            mover = mover.min(slides.image(board.mover(), symmetry));
        }
        Canonical { class: membership.class(), mover }
    }

    /// The union of what `part` gives for each byte that a set of this board's cells can use.
    #[inline(always)]
    fn union_over_bytes(&self, part: impl Fn(usize) -> u32) -> u32 {
        let low = part(0) | part(1);
        let high = if self.cells > 16 { part(2) | part(3) } else { 0 };
        low | high
    }
}

/// Each mask's row is made from the row of the same mask without its lowest bit.
fn extraction_table() -> Vec<[u8; 256]> {
    let mut table = vec![[0_u8; 256]; 256];
    for mask in 1..256_usize {
        let lowest = mask.trailing_zeros();
        let rest = table[mask & (mask - 1)];
        table[mask] = std::array::from_fn(|set| (rest[set] << 1) | ((set as u8 >> lowest) & 1));
    }
    table
}

/// It is made in the same way as the [`extraction_table`].
fn deposit_table() -> Vec<[u8; 256]> {
    let mut table = vec![[0_u8; 256]; 256];
    for mask in 1..256_usize {
        let lowest = mask.trailing_zeros();
        let rest = table[mask & (mask - 1)];
        table[mask] = std::array::from_fn(|bits| rest[bits >> 1] | ((bits as u8 & 1) << lowest));
    }
    table
}

/// The eight bits of a word from `first_bit` on.
#[inline(always)]
fn byte_at(word: u32, first_bit: usize) -> usize {
    (word >> first_bit) as usize % 256
}
