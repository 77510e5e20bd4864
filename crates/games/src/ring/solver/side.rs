//! The two rules of retrograde analysis: the attacker's for a win, and the defender's for a loss.
//!
//! Each rule comes in the three forms that the methods need: for a cell, a block and a word. A
//! side's *targets* are the cells that it would like to move to. The attacker's are those where
//! the defender has lost, and the defender's are those where the attacker hasn't won.

use std::ops::AddAssign;

use crate::ring::cell_set::{Block, CellSet};

/// What is known so far of one player's positions in a half, with the rule that decides more.
pub(super) trait Side {
    /// Whether a cell is decided by all of its moves together, or by any one.
    const NEEDS_EVERY_MOVE: bool;

    /// Cuts the ring into sectors of `size` cells, a multiple of 64, so that each thread can
    /// change one of its own.
    fn sectors(&mut self, size: u32) -> impl Iterator<Item = impl Sector>;

    /// The ring as a single sector.
    #[inline(always)]
    fn whole_ring(&mut self) -> impl Sector {
        const BIGGER_THAN_ANY_RING: u32 = 1 << 30;
        self.sectors(BIGGER_THAN_ANY_RING).next().expect("a ring has cells")
    }

    /// The cells of a block that the rule may yet decide.
    fn undecided(&self, block: u32) -> Block;

    /// Applies the rule to a block, given its undecided cells that have no move to a target.
    /// Returns the cells that this decides.
    fn decide_block(&mut self, block: u32, unreached: &Block) -> Block;

    /// Applies the rule to the 64 cells from `start`, given those that have a move to a target.
    /// Returns the cells that this decides.
    fn decide_word(&mut self, start: u32, reached: u64) -> u64;
}

/// A stretch of a [`Side`]'s cells, which are numbered from its first.
pub(super) trait Sector: Send {
    /// Counts so many more `moves` from a cell into the frontier, and tells whether that
    /// decides the cell for the first time.
    fn count_moves(&mut self, cell: u32, moves: u32) -> bool;
}

/// The side that wins a cell with any one move to a cell where the defender has lost.
pub(super) struct Attacker {
    /// The cells that aren't won so far. The hole never leaves this set, because a defender who
    /// can move there is safe.
    pub(super) unwon: CellSet,
}

impl Attacker {
    pub(super) fn new(cells: u32) -> Self {
        Self { unwon: CellSet::full(cells) }
    }
}

impl Side for Attacker {
    const NEEDS_EVERY_MOVE: bool = false;

    #[inline(always)]
    fn sectors(&mut self, size: u32) -> impl Iterator<Item = impl Sector> {
        let sectors = self.unwon.sectors(size).enumerate();
        sectors.map(|(index, unwon)| AttackerSector { unwon, has_hole: index == 0 })
    }

    #[inline]
    fn undecided(&self, block: u32) -> Block {
        let mut cells = *self.unwon.block(block);
        if block == 0 {
            // The hole is never won.
            cells[0] &= !1;
        }
        cells
    }

    #[inline]
    fn decide_block(&mut self, block: u32, unreached: &Block) -> Block {
        let won = xor(&self.undecided(block), unreached);
        *self.unwon.block_mut(block) = xor(self.unwon.block(block), &won);
        won
    }

    #[inline(always)]
    fn decide_word(&mut self, start: u32, reached: u64) -> u64 {
        let hole = self.unwon.hole_in_word_at(start);
        let won = self.unwon.word_at(start) & reached & !hole;
        self.unwon.toggle_word_at(start, won);
        won
    }
}

struct AttackerSector<'a> {
    unwon: &'a mut [u64],
    has_hole: bool,
}

impl Sector for AttackerSector<'_> {
    #[inline(always)]
    fn count_moves(&mut self, cell: u32, _moves: u32) -> bool {
        let word = &mut self.unwon[cell as usize / 64];
        let is_won = (*word >> (cell % 64)) & 1 == 0;
        if is_won {
            return false;
        }
        // A cell is won only once, so few moves get this far.
        std::hint::cold_path();
        let decided = cell != 0 || !self.has_hole;
        *word ^= u64::from(decided) << (cell % 64);
        decided
    }
}

/// The side that loses a cell when every move from it leads to a cell that the attacker has won.
pub(super) struct Defender<C> {
    pub(super) lost: CellSet,
    /// For each cell, how many of its moves are known to lose. They count up from zero, so that
    /// the system need not supply the pages of memory that no method ever counts in.
    losing_moves: Vec<C>,
    /// How many moves every cell has.
    all_moves: C,
}

impl<C: Counter> Defender<C> {
    pub(super) fn new(cells: u32, moves: usize) -> Self {
        Self {
            lost: CellSet::of(cells, [0]),
            losing_moves: vec![C::new(0); cells as usize],
            all_moves: C::new(moves as u32),
        }
    }
}

impl<C: Counter> Side for Defender<C> {
    const NEEDS_EVERY_MOVE: bool = true;

    #[inline(always)]
    fn sectors(&mut self, size: u32) -> impl Iterator<Item = impl Sector> {
        let sectors = self.lost.sectors(size).zip(self.losing_moves.chunks_mut(size as usize));
        sectors.map(|(lost, losing_moves)| DefenderSector {
            lost,
            losing_moves,
            all_moves: self.all_moves,
        })
    }

    #[inline]
    fn undecided(&self, block: u32) -> Block {
        self.lost.absent(block)
    }

    #[inline]
    fn decide_block(&mut self, block: u32, unreached: &Block) -> Block {
        *self.lost.block_mut(block) = xor(self.lost.block(block), unreached);
        *unreached
    }

    #[inline(always)]
    fn decide_word(&mut self, start: u32, reached: u64) -> u64 {
        let lost = !self.lost.word_at(start) & !reached;
        self.lost.toggle_word_at(start, lost);
        lost
    }
}

struct DefenderSector<'a, C> {
    lost: &'a mut [u64],
    losing_moves: &'a mut [C],
    all_moves: C,
}

impl<C: Counter> Sector for DefenderSector<'_, C> {
    #[inline(always)]
    fn count_moves(&mut self, cell: u32, moves: u32) -> bool {
        let losing_moves = &mut self.losing_moves[cell as usize];
        *losing_moves += C::new(moves);
        if *losing_moves != self.all_moves {
            return false;
        }
        // The cell is lost already if it is the hole, or if bitsets found it first.
        let word = &mut self.lost[cell as usize / 64];
        let bit = 1 << (cell % 64);
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }
}

#[inline]
fn xor(a: &Block, b: &Block) -> Block {
    std::array::from_fn(|word| a[word] ^ b[word])
}

/// An integer wide enough to count the defender's steps.
pub(super) trait Counter: Copy + Send + PartialEq + AddAssign {
    fn new(count: u32) -> Self;
}

macro_rules! counters {
    ($($width:ty),*) => {$(
        impl Counter for $width {
            #[inline(always)]
            fn new(count: u32) -> Self {
                debug_assert!(Self::try_from(count).is_ok());
                count as Self
            }
        }
    )*};
}

counters!(u8, u16, u32);
