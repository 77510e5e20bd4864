//! The bitset method in a single word, for steps that lie close together.
//!
//! Such games have millions of levels of a few cells each. One word then holds all the
//! predecessors of a run of the frontier, so there is nothing to plan and no counter to keep.

use super::side::Side;
use crate::ring::cell_set::{CellSet, add_mod, join_words};

/// Steps that are no further apart than this leave room in a word for a run of at least 16 cells.
const WIDEST_SPAN: u32 = 48;

/// Backward steps that all lie from `first` to `first + span`, wrapping round the ring.
pub(super) struct CloseSteps {
    cells: u32,
    first: u32,
    span: u32,
    /// How far each step is before the last.
    shifts: Vec<u8>,
}

impl CloseSteps {
    /// `None` if the steps are too far apart, or the ring has fewer cells than a word.
    pub(super) fn new(cells: u32, back_steps: &[u32]) -> Option<Self> {
        if cells < 64 || back_steps.len() > WIDEST_SPAN as usize + 1 {
            return None;
        }
        // The steps may straddle cell 0, so any of them may be the first.
        for &first in back_steps {
            let offsets = back_steps.iter().map(|&step| add_mod(step, cells - first, cells));
            let span = offsets.clone().max()?;
            if span <= WIDEST_SPAN {
                let shifts = offsets.map(|offset| (span - offset) as u8).collect();
                return Some(Self { cells, first, span, shifts });
            }
        }
        None
    }

    /// Adds to `next` the cells that `frontier` decides.
    #[inline(always)]
    pub(super) fn advance(
        &self,
        side: &mut impl Side,
        targets: &CellSet,
        mut frontier: &[u32],
        next: &mut Vec<u32>,
    ) {
        let Self { cells, first, span, .. } = *self;
        while let [run_start, rest @ ..] = frontier {
            // A run is the cells whose predecessors all lie in the word that starts at `start`.
            let start = add_mod(*run_start, first, cells);
            let is_in_run = |cell: &&u32| cell.wrapping_sub(*run_start) < 64 - span;
            frontier = &rest[rest.iter().take_while(is_in_run).count()..];

            // The moves from that word all end in the two words that start at `lowest`.
            let lowest = add_mod(*run_start, cells - span, cells);
            let low = targets.word_at(lowest);
            let high = targets.word_at(add_mod(lowest, 64, cells));
            let window = join_words(low, high);
            let mut reached = 0;
            for shift in &self.shifts {
                // The remainder changes nothing, but lets the compiler use a cheaper shift.
                reached |= (window >> (shift % 64)) as u64;
            }

            let mut decided = side.decide_word(start, reached);
            while decided != 0 {
                next.push(add_mod(start, decided.trailing_zeros(), cells));
                decided &= decided - 1;
            }
        }
    }
}
