//! The queue method, which is the textbook's: walk every move into the frontier backwards.

use std::hint::cold_path;
use std::ops::Range;

use super::side::{Sector, Side};
use crate::ring::cell_set::add_mod;
use crate::support::parallel;

/// With this many steps for each sector, a binary search for those that land in it pays off.
const MANY_STEPS: usize = 64;

/// A move takes about a nanosecond, so the cost is the number of moves.
#[inline(always)]
pub(super) fn cost(frontier: &[u32], back_steps: &[u32]) -> u64 {
    frontier.len() as u64 * back_steps.len() as u64
}

/// Adds to `next` the cells that `frontier` decides.
///
/// This is kept out of line, so that its loop has the registers to itself.
#[inline(never)]
pub(super) fn advance(
    side: &mut impl Side,
    cells: u32,
    frontier: &[u32],
    back_steps: &[u32],
    next: &mut Vec<u32>,
) {
    if back_steps.len() >= MANY_STEPS {
        return advance_by_sectors(side, cells, frontier, back_steps, next);
    }
    let mut ring = side.whole_ring();
    for &cell in frontier {
        for &step in back_steps {
            let predecessor = add_mod(cell, step, cells);
            if ring.count_moves(predecessor, 1) {
                next.push(predecessor);
            }
        }
    }
}

/// Gives each thread a sector of the ring, and has it walk the moves that start there.
#[inline(never)]
fn advance_by_sectors(
    side: &mut impl Side,
    cells: u32,
    frontier: &[u32],
    back_steps: &[u32],
    next: &mut Vec<u32>,
) {
    let cost = cost(frontier, back_steps);
    let threads = parallel::threads(cost).min(back_steps.len() / MANY_STEPS);
    if threads == 1 {
        return advance_in_sector(side.whole_ring(), 0..cells, cells, frontier, back_steps, next);
    }
    let size = cells.div_ceil(threads as u32).next_multiple_of(64);
    let first_cells = (0..).step_by(size as usize);
    let sectors = Vec::from_iter(side.sectors(size).zip(first_cells));
    let no_scratch = || ();
    let decided_by_sector = parallel::map(cost, sectors, no_scratch, |(), (sector, first)| {
        let bounds = first..cells.min(first + size);
        let mut decided = Vec::new();
        advance_in_sector(sector, bounds, cells, frontier, back_steps, &mut decided);
        decided
    });
    for decided in &decided_by_sector {
        next.extend(decided);
    }
}

/// Walks back the moves that start in a sector, whose cells are those within `bounds`.
fn advance_in_sector(
    mut sector: impl Sector,
    bounds: Range<u32>,
    cells: u32,
    frontier: &[u32],
    back_steps: &[u32],
    next: &mut Vec<u32>,
) {
    for &cell in frontier {
        // The steps that wrap round the ring are taken apart from those that don't, so that the
        // inner loop needs only an addition.
        for wrap in [cells, 0] {
            let first = back_steps.partition_point(|step| cell + step < wrap + bounds.start);
            let end = back_steps.partition_point(|step| cell + step < wrap + bounds.end);
            // Adding a step to this gives the predecessor's number within the sector.
            let base = cell.wrapping_sub(wrap + bounds.start);
            let mut visit = |&step: &u32| {
                let offset = base.wrapping_add(step);
                if sector.count_moves(offset, 1) {
                    cold_path();
                    next.push(bounds.start + offset);
                }
            };
            // The loop is unrolled four times.
            let (fours, rest) = back_steps[first..end].as_chunks::<4>();
            for four in fours {
                four.iter().for_each(&mut visit);
            }
            rest.iter().for_each(visit);
        }
    }
}
