//! Brings a board to its canonical form, which both of Quixo's numberings start from.
//!
//! A board's *marked* cubes are those that either player owns. The canonical form comes from the
//! symmetry that makes the set of marked cubes least, with ties going to the least set of the
//! mover's cubes. Each least set stands for a *class*. Within it, a board is told by its *owners*,
//! which have a bit for each marked cube that says whether it is the mover's.

use super::QuixoBoard;
use super::slides::Slides;
use crate::catalog::grid::{Grid, INVERSES, SYMMETRIES};
use crate::support::bits::ones;

/// The classes of some sets of marked cubes. The caller finds a set's entry by a *key* of its own.
pub(super) struct Classes {
    cells: usize,
    /// The bits of each key's [`Membership`]. They are plain numbers so that the system can
    /// supply the table already zeroed.
    memberships: Vec<u32>,
    list: Vec<Class>,
}

#[derive(Clone, Copy)]
pub(super) struct Class {
    /// The least set of marked cubes.
    pub(super) marked: u32,
    /// For each later byte of that set, how many cubes the bytes before it have.
    marked_before: [u8; 3],
    /// A bit for each symmetry, other than the first, that leaves the set as it is.
    symmetries: u8,
}

impl Class {
    fn new(slides: &Slides, marked: u32) -> Self {
        let marked_below = |bit: u32| (marked % (1 << bit)).count_ones() as u8;
        let keeps_it = |symmetry| u8::from(slides.image(marked, symmetry) == marked) << symmetry;
        Self {
            marked,
            marked_before: [8, 16, 24].map(marked_below),
            symmetries: (1..SYMMETRIES).map(keeps_it).sum(),
        }
    }

    #[inline(always)]
    fn marked_before(self, byte: usize) -> usize {
        if byte == 0 { 0 } else { self.marked_before[byte - 1].into() }
    }

    /// The board on which the mover has these of the marked cubes, unless that isn't its canonical form.
    #[inline(always)]
    pub(super) fn board(self, slides: &Slides, mover: u32) -> Option<QuixoBoard> {
        let is_least = ones(self.symmetries).all(|symmetry| slides.image(mover, symmetry) >= mover);
        is_least.then_some(QuixoBoard::new([mover, self.marked ^ mover]))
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
pub(super) struct Canonical {
    pub(super) class: usize,
    pub(super) owners: u32,
}

impl Classes {
    /// The `sets` must come in ascending order, and their keys must count up from 0.
    pub(super) fn new(
        slides: &Slides,
        grid: Grid,
        sets: impl ExactSizeIterator<Item = u32>,
        key_of: impl Fn(u32) -> usize,
    ) -> Self {
        let mut memberships = vec![0; sets.len()];
        let mut list = Vec::new();
        for (key, marked) in sets.enumerate() {
            // A set that has no class yet is the least of a new class.
            if memberships[key] != 0 {
                continue;
            }
            for (symmetry, inverse) in INVERSES.into_iter().enumerate() {
                let Membership(bits) = Membership::new(list.len(), symmetry);
                memberships[key_of(slides.image(marked, inverse))] |= bits;
            }
            list.push(Class::new(slides, marked));
        }
        Self { cells: grid.cells(), memberships, list }
    }

    #[inline(always)]
    pub(super) fn list(&self) -> &[Class] {
        &self.list
    }

    /// The canonical form of the board whose marked cubes have this key.
    #[inline(always)]
    pub(super) fn canonical(&self, slides: &Slides, key: usize, mover: u32) -> Canonical {
        let membership = Membership(self.memberships[key]);
        let mut least = slides.image(mover, membership.first_symmetry());
        for symmetry in membership.other_symmetries() {
            least = least.min(slides.image(mover, symmetry));
        }
        let class = self.list[membership.class()];
        let owners = self.union_over_bytes(|byte| {
            let bits = EXTRACTED[byte_at(class.marked, 8 * byte)][byte_at(least, 8 * byte)];
            u32::from(bits) << class.marked_before(byte)
        });
        Canonical { class: membership.class(), owners }
    }

    /// The mover's cubes on the board of a class that has these owners.
    #[inline(always)]
    pub(super) fn mover(&self, class: Class, owners: u32) -> u32 {
        self.union_over_bytes(|byte| {
            let bits = byte_at(owners, class.marked_before(byte));
            u32::from(DEPOSITED[byte_at(class.marked, 8 * byte)][bits]) << (8 * byte)
        })
    }

    /// The union of what `part` gives for each byte that a set of this board's cells can use.
    #[inline(always)]
    fn union_over_bytes(&self, part: impl Fn(usize) -> u32) -> u32 {
        let low = part(0) | part(1);
        let high = if self.cells > 16 { part(2) | part(3) } else { 0 };
        low | high
    }
}

/// How many classes have each number of marked cubes, found by Burnside's lemma with no tables.
///
/// A symmetry fixes a set if each of its cycles of cells is wholly in the set or wholly out of it.
pub(super) fn class_counts(grid: Grid) -> Vec<u64> {
    let mut totals = vec![0; grid.cells() + 1];
    for symmetry in 0..SYMMETRIES {
        let mut fixed = vec![0; grid.cells() + 1];
        fixed[0] = 1;
        let mut cells_left: u32 = (1 << grid.cells()) - 1;
        while cells_left != 0 {
            let cycle = cycle_of(cells_left.trailing_zeros(), grid, symmetry);
            let length = cycle.count_ones() as usize;
            for cubes in (length..fixed.len()).rev() {
                fixed[cubes] += fixed[cubes - length];
            }
            cells_left &= !cycle;
        }
        totals.iter_mut().zip(fixed).for_each(|(total, fixed)| *total += fixed);
    }
    totals.into_iter().map(|total: u64| total / SYMMETRIES as u64).collect()
}

/// The set of cells to which repeating a symmetry takes a cell. There are at most four.
fn cycle_of(cell: u32, grid: Grid, symmetry: usize) -> u32 {
    let mut cycle = 1 << cell;
    for _ in 0..3 {
        cycle |= grid.image(cycle, symmetry);
    }
    cycle
}

/// For each byte of a mask and each byte of a set, the set's bits under the mask, packed together.
/// It is x86's `pext` instruction as a table.
static EXTRACTED: [[u8; 256]; 256] = {
    let mut table = [[0; 256]; 256];
    let mut place = 256;
    // Each mask's row is made from the row of the same mask without its lowest bit.
    while place < 256 * 256 {
        let (mask, set): (usize, usize) = (place / 256, place % 256);
        let lowest = (set >> mask.trailing_zeros()) as u8 & 1;
        table[mask][set] = (table[mask & (mask - 1)][set] << 1) | lowest;
        place += 1;
    }
    table
};

/// The reverse of that, which is the `pdep` instruction.
static DEPOSITED: [[u8; 256]; 256] = {
    let mut table = [[0; 256]; 256];
    let mut place = 256;
    while place < 256 * 256 {
        let (mask, bits): (usize, usize) = (place / 256, place % 256);
        let lowest = (bits as u8 & 1) << mask.trailing_zeros();
        table[mask][bits] = table[mask & (mask - 1)][bits >> 1] | lowest;
        place += 1;
    }
    table
};

/// The eight bits of a word from `first_bit` on.
#[inline(always)]
fn byte_at(word: u32, first_bit: usize) -> usize {
    (word >> first_bit) as usize % 256
}
