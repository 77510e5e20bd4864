//! The queue method: walk every move into the frontier backwards.

use std::hint::cold_path;
use std::ops::Range;

use super::side::{Sector, Side};
use crate::ring::cell_set::add;
use crate::support::parallel;

/// With this many steps for each sector, it pays to search for those that land in it.
const MANY_STEPS: usize = 64;

/// A move takes about a nanosecond.
#[inline(always)]
pub(super) fn cost(frontier: &[u32], back: &[u32]) -> u64 {
    frontier.len() as u64 * back.len() as u64
}

/// Kept out of line, where the loop has the registers to itself.
#[inline(never)]
pub(super) fn advance(
    side: &mut impl Side,
    cells: u32,
    frontier: &[u32],
    back: &[u32],
    next: &mut Vec<u32>,
) {
    if back.len() >= MANY_STEPS {
        return advance_by_sectors(side, cells, frontier, back, next);
    }
    let mut ring = side.whole();
    for &cell in frontier {
        for &step in back {
            let before = add(cell, step, cells);
            if ring.reach(before, 1) {
                next.push(before);
            }
        }
    }
}

#[inline(never)]
fn advance_by_sectors(
    side: &mut impl Side,
    cells: u32,
    frontier: &[u32],
    back: &[u32],
    next: &mut Vec<u32>,
) {
    let cost = cost(frontier, back);
    let count = parallel::threads(cost).min(back.len() / MANY_STEPS);
    if count == 1 {
        return advance_in(side.whole(), 0..cells, cells, frontier, back, next);
    }
    let size = cells.div_ceil(count as u32).next_multiple_of(64);
    let sectors = Vec::from_iter(side.sectors(size).zip((0..).step_by(size as usize)));
    let found = parallel::map(
        cost,
        sectors,
        || (),
        |(), (sector, first)| {
            let mut found = Vec::new();
            advance_in(sector, first..cells.min(first + size), cells, frontier, back, &mut found);
            found
        },
    );
    found.iter().for_each(|found| next.extend(found));
}

fn advance_in(
    mut sector: impl Sector,
    bounds: Range<u32>,
    cells: u32,
    frontier: &[u32],
    back: &[u32],
    next: &mut Vec<u32>,
) {
    for &cell in frontier {
        for lap in [cells, 0] {
            let [first, end] = [bounds.start, bounds.end]
                .map(|bound| back.partition_point(|step| cell + step < lap + bound));
            let from = cell.wrapping_sub(lap + bounds.start);
            let mut visit = |&step: &u32| {
                if sector.reach(from.wrapping_add(step), 1) {
                    cold_path();
                    next.push(bounds.start + from.wrapping_add(step));
                }
            };
            let (fours, rest) = back[first..end].as_chunks::<4>();
            fours.iter().for_each(|four| four.iter().for_each(&mut visit));
            rest.iter().for_each(visit);
        }
    }
}
