//! The bitset method: test a whole block of cells against one step with a shift and a mask.
//!
//! A cell has a move into a set just when it is a member of the set plus a backward step. So
//! shifting the set's bits by each backward step in turn finds all such cells. Addition
//! commutes, so the steps may as well be the bitset, and the set's members the shifts.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*, u64x8};

use crate::ring::cell_set::{BLOCK_CELLS, BLOCK_WORDS, Block, CellSet, Window, add_mod};
use crate::support::parallel;

/// The cost of one shift of one block.
const SHIFT_COST: u64 = 2;
/// The shifts in a batch. A block is checked for being empty once a batch.
const BATCH_SHIFTS: usize = 8;
/// The loops are tiled, with so many blocks and batches that a tile's reads fit in the
/// first-level cache.
const TILE_BLOCKS: usize = 128;
const TILE_BATCHES: usize = 8;
/// A budget is divided by this to give what may be spent in the hope that blocks empty early.
const TRIAL_DIVISOR: u64 = 4;
/// 2^32 divided by the golden ratio.
const GOLDEN_FRACTION: u64 = 0x9E37_79B9;

/// A block, and those of its undecided cells that no shift has reached so far.
pub(super) struct Candidates {
    pub(super) block: u32,
    pub(super) unreached: Block,
}

impl Candidates {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.unreached == [0; BLOCK_WORDS]
    }
}

/// The cost of a sweep in which no block empties early.
pub(super) fn worst_cost(blocks: usize, shifts: usize) -> u64 {
    blocks as u64 * shifts as u64 * SHIFT_COST
}

/// How a [`sweep`] ended.
pub(super) struct Sweep {
    /// Whether it applied every shift. If not, the candidates tell nothing.
    pub(super) finished: bool,
    /// What it cost.
    pub(super) spent: u64,
}

/// Removes from `candidates` every cell that is a member of `set` plus one of the `shifts`, or
/// gives up early if that looks like costing more than `budget`.
///
/// A dense set empties most blocks within a few shifts, but only trying tells whether it will.
/// So the sweep goes in rounds that double in length, until even the worst case fits the budget.
pub(super) fn sweep(
    simd: Level,
    candidates: &mut [Candidates],
    set: &CellSet,
    shifts: &[u32],
    budget: u64,
) -> Sweep {
    let batches = Batches::new(shifts);
    let mut done = 0;
    let mut spent = 0;
    let mut live_blocks = candidates.len();
    loop {
        let cost_until = |end: usize| worst_cost(live_blocks, batches.mean_shifts_in(end - done));
        let mut end = batches.count;
        if spent + cost_until(end) > budget {
            end = end.min(2 * done + 2);
            if spent + cost_until(end) > budget / TRIAL_DIVISOR {
                return Sweep { finished: false, spent };
            }
        }
        let shifts_made = parallel::sum_over_pieces(
            cost_until(end),
            candidates,
            |piece| dispatch!(simd, simd => remove_in_tiles(simd, piece, set, &batches, done..end)),
        );
        spent += SHIFT_COST * shifts_made;
        if end == batches.count {
            return Sweep { finished: true, spent };
        }
        live_blocks = candidates.iter().filter(|block| !block.is_empty()).count();
        done = end;
    }
}

/// Applies the batches with these `numbers`, and returns how many shifts that took.
///
/// Neighbouring blocks read neighbouring memory, so they go through a few batches together.
#[inline(always)]
fn remove_in_tiles<S: Simd>(
    simd: S,
    candidates: &mut [Candidates],
    set: &CellSet,
    batches: &Batches<'_>,
    numbers: Range<usize>,
) -> u64 {
    let mut shifts_made = 0;
    for tile in candidates.chunks_mut(TILE_BLOCKS) {
        for first in numbers.clone().step_by(TILE_BATCHES) {
            let end = numbers.end.min(first + TILE_BATCHES);
            let shifts = remove_reached(simd, tile, set, batches, first..end);
            if shifts == 0 && tile.iter().all(Candidates::is_empty) {
                break;
            }
            shifts_made += shifts;
        }
    }
    shifts_made
}

/// Applies the batches with these `numbers` to one block after another, each until it is empty.
/// Returns how many shifts that took.
#[inline(always)]
fn remove_reached<S: Simd>(
    simd: S,
    candidates: &mut [Candidates],
    set: &CellSet,
    batches: &Batches<'_>,
    numbers: Range<usize>,
) -> u64 {
    let cells = set.cells();
    let mut shifts_made = 0;
    for Candidates { block, unreached } in candidates {
        let mut left = u64x8::from_slice(simd, unreached);
        for number in numbers.clone() {
            if left.simd_eq(0).all_true() {
                break;
            }
            let batch = batches.get(number);
            for &shift in batch {
                // These are the members that the shift moves onto this block.
                let start = add_mod(*block * BLOCK_CELLS, cells - shift, cells);
                left &= !load_window(simd, set, start as i32);
                // A window that runs past the end of the ring goes on from cell 0.
                if start + BLOCK_CELLS > cells {
                    left &= !load_window(simd, set, start as i32 - cells as i32);
                }
            }
            shifts_made += batch.len() as u64;
        }
        left.store_slice(unreached);
    }
    shifts_made
}

/// A block's worth of the set's cells from `start`, in a vector.
#[inline(always)]
fn load_window<S: Simd>(simd: S, set: &CellSet, start: i32) -> u64x8<S> {
    let Window { words, first_bit } = set.window(start);
    let low = u64x8::from_slice(simd, &words[..BLOCK_WORDS]);
    let high = u64x8::from_slice(simd, &words[1..]);
    // The left shift is made in two parts, since processors disagree on a shift by 64.
    (low >> first_bit) | ((high << 1) << (63 - first_bit))
}

/// The shifts in batches, which are taken in the low-discrepancy order of the golden ratio.
///
/// Neighbouring steps tend to reach the same cells, so this order empties a block much sooner
/// than sorted order does.
struct Batches<'a> {
    shifts: &'a [u32],
    /// The number of batches, rounded up to a power of two so that any odd stride visits each once.
    count: usize,
    stride: usize,
}

impl<'a> Batches<'a> {
    fn new(shifts: &'a [u32]) -> Self {
        let count = shifts.len().div_ceil(BATCH_SHIFTS).next_power_of_two();
        let golden_share = ((count as u64 * GOLDEN_FRACTION) >> 32) as usize;
        Self { shifts, count, stride: golden_share | 1 }
    }

    /// The shifts of a batch. The batches that only round the count up are empty.
    #[inline(always)]
    fn get(&self, number: usize) -> &'a [u32] {
        let sorted_place = number.wrapping_mul(self.stride) & (self.count - 1);
        let first = sorted_place * BATCH_SHIFTS;
        let end = self.shifts.len().min(first + BATCH_SHIFTS);
        self.shifts.get(first..end).unwrap_or_default()
    }

    /// How many shifts so many batches hold, on average.
    fn mean_shifts_in(&self, batches: usize) -> usize {
        ((batches as u64 * self.shifts.len() as u64) >> self.count.ilog2()) as usize
    }
}
