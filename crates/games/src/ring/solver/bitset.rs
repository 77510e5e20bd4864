//! The bitset method: test a block of cells against one step at a time.
//!
//! A cell has a move into a set if it is a member plus a backward step. The sum
//! is symmetric, so either list can be the bitset that the other one shifts.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*, u64x8};

use crate::ring::cell_set::{BLOCK, Block, CellSet, WORDS, add};
use crate::support::parallel;

/// The cost of one shift of one block.
const SHIFT: u64 = 2;
/// Shifts between looks at whether a block has any cell left.
const BATCH: usize = 8;
/// Blocks and turns whose reads fit in the first-level cache together.
const TILE_BLOCKS: usize = 128;
const TILE_TURNS: usize = 8;
/// Only this fraction of a budget is staked on blocks emptying early.
const STAKE: u64 = 4;

/// A block, and those of its cells that no shift has reached so far.
pub(super) struct Open {
    pub(super) block: u32,
    pub(super) unreached: Block,
}

impl Open {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.unreached == [0; WORDS]
    }
}

/// The cost of a sweep in which no block empties early.
pub(super) fn worst_cost(blocks: usize, shifts: usize) -> u64 {
    blocks as u64 * shifts as u64 * SHIFT
}

pub(super) struct Sweep {
    pub(super) finished: bool,
    pub(super) spent: u64,
}

/// Strikes from `open` every cell that is a member of `set` plus a shift, or
/// gives up early if that looks like costing more than `budget`.
///
/// Dense sets empty most blocks within a few shifts, but only trying tells. So
/// it works in doubling rounds until even the worst case fits the budget.
pub(super) fn sweep(
    simd: Level,
    open: &mut [Open],
    set: &CellSet,
    shifts: &[u32],
    budget: u64,
) -> Sweep {
    let order = Scattered::new(shifts);
    let (mut done, mut spent, mut live) = (0, 0, open.len());
    loop {
        let cost_until = |turn| worst_cost(live, order.shifts_in(turn - done));
        let mut until = order.turns;
        if spent + cost_until(until) > budget {
            until = until.min(2 * done + 2);
            if spent + cost_until(until) > budget / STAKE {
                return Sweep { finished: false, spent };
            }
        }
        spent += SHIFT
            * parallel::sum_over_pieces(
                cost_until(until),
                open,
                |open| dispatch!(simd, simd => strike_in_tiles(simd, open, set, &order, done..until)),
            );
        if until == order.turns {
            return Sweep { finished: true, spent };
        }
        live = open.iter().filter(|open| !open.is_empty()).count();
        done = until;
    }
}

/// Applies the shifts of some turns, and returns how many it took. Neighbouring
/// blocks read neighbouring memory, so they take a few turns at a time together.
#[inline(always)]
fn strike_in_tiles<S: Simd>(
    simd: S,
    open: &mut [Open],
    set: &CellSet,
    order: &Scattered<'_>,
    turns: Range<usize>,
) -> u64 {
    let mut shifted = 0;
    for open in open.chunks_mut(TILE_BLOCKS) {
        for first in turns.clone().step_by(TILE_TURNS) {
            match strike(simd, open, set, order, first..turns.end.min(first + TILE_TURNS)) {
                0 if open.iter().all(Open::is_empty) => break,
                shifts => shifted += shifts,
            }
        }
    }
    shifted
}

#[inline(always)]
fn strike<S: Simd>(
    simd: S,
    open: &mut [Open],
    set: &CellSet,
    order: &Scattered<'_>,
    turns: Range<usize>,
) -> u64 {
    let cells = set.cells();
    let mut shifted = 0;
    for Open { block, unreached } in open {
        let mut left = u64x8::from_slice(simd, unreached);
        for turn in turns.clone() {
            if left.simd_eq(0).all_true() {
                break;
            }
            let batch = order.batch(turn);
            for &shift in batch {
                let start = add(*block * BLOCK, cells - shift, cells);
                left &= !window(simd, set, start as i32);
                if start + BLOCK > cells {
                    left &= !window(simd, set, start as i32 - cells as i32);
                }
            }
            shifted += batch.len() as u64;
        }
        left.store_slice(unreached);
    }
    shifted
}

#[inline(always)]
fn window<S: Simd>(simd: S, set: &CellSet, start: i32) -> u64x8<S> {
    let (words, bit) = set.window(start);
    let low = u64x8::from_slice(simd, &words[..WORDS]);
    let high = u64x8::from_slice(simd, &words[1..]);
    // In two steps, since a shift by 64 differs from one processor to another.
    low >> bit | high << 1 << (63 - bit)
}

/// Batches of shifts in golden-ratio order. Neighbouring steps tend to reach
/// the same cells, so this empties a block much sooner than sorted order does.
struct Scattered<'a> {
    shifts: &'a [u32],
    /// A power of two, so that any odd stride visits each batch once.
    turns: usize,
    stride: usize,
}

impl<'a> Scattered<'a> {
    fn new(shifts: &'a [u32]) -> Self {
        let turns = shifts.len().div_ceil(BATCH).next_power_of_two();
        let stride = ((turns as u64 * 0x9E37_79B9) >> 32) as usize | 1;
        Self { shifts, turns, stride }
    }

    /// Empty for the turns that pad the count to a power of two.
    #[inline(always)]
    fn batch(&self, turn: usize) -> &'a [u32] {
        let first = (turn.wrapping_mul(self.stride) & (self.turns - 1)) * BATCH;
        let end = self.shifts.len().min(first + BATCH);
        self.shifts.get(first..end).unwrap_or_default()
    }

    /// On average.
    fn shifts_in(&self, turns: usize) -> usize {
        ((turns as u64 * self.shifts.len() as u64) >> self.turns.ilog2()) as usize
    }
}
