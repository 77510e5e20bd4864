//! Finds the blocks of the ring that a level can touch, by interval arithmetic.
//!
//! A cell of the next level is a cell of the frontier plus a backward step. If a few intervals
//! cover each of those lists, the sums of the intervals cover the level.

use std::ops::Range;

use crate::ring::cell_set::BLOCK_CELLS;

/// A stretch of the ring, with its first and last cells included.
#[derive(Clone, Copy)]
pub(super) struct Interval {
    first: u32,
    last: u32,
}

/// Fills `intervals` with a cover of some sorted cells. A gap that is too short to hold a whole
/// block would save nothing, so it is covered too.
pub(super) fn cover(sorted: &[u32], intervals: &mut Vec<Interval>) {
    intervals.clear();
    for run in sorted.chunk_by(|cell, next| next - cell <= BLOCK_CELLS) {
        intervals.push(Interval { first: run[0], last: run[run.len() - 1] });
    }
}

/// Fills `blocks` with those that hold a sum of a cell from `left` and one from `right`, as
/// sorted ranges that don't overlap.
pub(super) fn blocks_of_sums(
    cells: u32,
    left: &[Interval],
    right: &[Interval],
    blocks: &mut Vec<Range<u32>>,
) {
    blocks.clear();
    for a in left {
        for b in right {
            let first = a.first + b.first;
            let last = a.last + b.last;
            // The sums may run past the end of the ring, and so come in two parts.
            if last >= cells {
                blocks.push(blocks_between(first.saturating_sub(cells), last - cells));
            }
            if first < cells {
                blocks.push(blocks_between(first, last.min(cells - 1)));
            }
        }
    }
    merge_overlapping(blocks);
}

fn blocks_between(first_cell: u32, last_cell: u32) -> Range<u32> {
    first_cell / BLOCK_CELLS..last_cell / BLOCK_CELLS + 1
}

fn merge_overlapping(ranges: &mut Vec<Range<u32>>) {
    ranges.sort_unstable_by_key(|range| range.start);
    ranges.dedup_by(|later, kept| {
        let touches = later.start <= kept.end;
        if touches {
            kept.end = kept.end.max(later.end);
        }
        touches
    });
}
