//! Retrograde analysis of the ring, which works back from the hole with two rules. A position
//! is won if some move leads to a lost one, and lost if every move leads to a won one.
//!
//! | Term | Means |
//! | --- | --- |
//! | Half | One player's wins with the other's losses. Neither half depends on the other. |
//! | Attacker, defender | The players who win and who lose in a half. Each is a [`side`]. |
//! | Level | The positions of a half that are at one distance from the end |
//! | Frontier | The newest level, from which the next is found |
//! | Cost | A rough time in nanoseconds. Costs choose between methods, and never change an answer. |
//!
//! [`half`] solves a half one level at a time, and [`level`] picks the cheapest method for each
//! level: the [`queue`], [`bitset`]s or a [`convolution`]. A game that proves costly is started
//! again under a [`renumbering`] of the cells that suits those methods better.
//!
//! Two more methods serve games with millions of tiny levels, where choosing would be most of
//! the cost. [`single_word`] keeps to levels, and [`worklist`] drops them when no distance is wanted.

mod bitset;
mod convolution;
mod half;
mod intervals;
mod level;
mod queue;
mod renumbering;
mod side;
mod single_word;
#[cfg(test)]
mod tests;
mod uncounted;
mod worklist;

use std::convert::Infallible;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::OnceLock;

use super::{Outcomes, Player, Ring};
use crate::support::parallel;
use half::Half;
use level::Method;
use renumbering::Renumbering;

/// Under any numbering, a cell takes at least as long as the queue takes for this many moves.
const UNAVOIDABLE_MOVES: usize = 3;
/// A level of a few scattered cells waits on memory for about as long as this many moves take.
const MOVES_A_LEVEL: u64 = 32;
/// The least that solving a half costs for each cell of the ring.
const COST_A_CELL: u64 = 4;

/// The choices that the solver makes for itself, and that tests override.
pub(super) struct Tuning<'a> {
    /// The vector instructions to use.
    simd: fearless_simd::Level,
    /// Methods to use in turn, whatever they cost. If there are none, each level gets the cheapest.
    forced_methods: &'a [Method],
    /// How many avoidable moves a half may make, for each cell of the ring, before a better
    /// numbering is sought. The search costs about as much as those moves did.
    renumber_after: u64,
}

impl Tuning<'_> {
    pub(super) fn new() -> Self {
        Self { simd: fearless_simd::Level::new(), forced_methods: &[], renumber_after: 2 }
    }

    #[inline(always)]
    fn chooses_by_cost(&self) -> bool {
        self.forced_methods.is_empty()
    }
}

/// A callback that is told the cell, the mover and the distance of every won or lost position
/// but the hole. It may be told of a position more than once.
type Record<'a> = &'a (dyn Fn(u32, Player, u32) + Sync);

/// Finds every outcome, and passes the distances to `record` if there is one.
pub(super) fn solve(ring: &Ring, tuning: &Tuning<'_>, record: Option<Record<'_>>) -> Outcomes {
    // Both halves may prove costly, but one search serves them both.
    let search = OnceLock::new();
    let stop_to_renumber = || match search.get_or_init(|| Renumbering::find(ring, tuning.simd)) {
        Some(renumbering) => Break(renumbering),
        None => Continue(()),
    };
    match solve_halves(ring, tuning, record, stop_to_renumber) {
        Continue(outcomes) => outcomes,
        Break(renumbering) => solve_renumbered(ring, renumbering, tuning, record),
    }
}

/// Solves the renumbered ring, and gives the results under the original numbers.
fn solve_renumbered(
    ring: &Ring,
    renumbering: &Renumbering,
    tuning: &Tuning<'_>,
    record: Option<Record<'_>>,
) -> Outcomes {
    let translated = record.map(|record| {
        move |cell, mover, distance| record(renumbering.original(cell), mover, distance)
    });
    let record = translated.as_ref().map(|record| record as Record<'_>);
    let never_stop = || Continue::<Infallible>(());
    let Continue(outcomes) = solve_halves(&renumbering.apply(ring), tuning, record, never_stop);
    renumbering.restore(&outcomes)
}

/// Solves both halves. A half that proves costly calls `when_costly` once, and stops if that breaks.
fn solve_halves<B: Send>(
    ring: &Ring,
    tuning: &Tuning<'_>,
    record: Option<Record<'_>>,
    when_costly: impl Fn() -> ControlFlow<B> + Sync,
) -> ControlFlow<B, Outcomes> {
    // When the players have the same steps, solving one half solves the other too.
    let is_symmetric = ring.steps[0] == ring.steps[1];
    let solve_half = |attacker: Player| -> ControlFlow<B, Half> {
        if record.is_none()
            && tuning.chooses_by_cost()
            && let Some(half) = worklist::solve(ring, attacker)
        {
            return Continue(half);
        }
        let mut moves_left = tuning.renumber_after * u64::from(ring.cells);
        half::solve(ring, attacker, tuning, |level, mover, distance| {
            if let Some(record) = record {
                record_level(record, level, mover, distance);
                if is_symmetric {
                    record_level(record, level, mover.opponent(), distance);
                }
            }
            let moves = avoidable_moves(level, ring.back_steps(mover.opponent()));
            if moves > moves_left {
                // There is no point in asking twice.
                moves_left = u64::MAX;
                when_costly()?;
            }
            moves_left -= moves;
            Continue(())
        })
    };
    let halves = if is_symmetric {
        let half = solve_half(Player::One)?;
        [half.clone(), half]
    } else {
        let cost = COST_A_CELL * u64::from(ring.cells);
        let [one, two] = parallel::both(cost, |attacker| solve_half(Player::BOTH[attacker]));
        [one?, two?]
    };
    Continue(Half::join(halves))
}

#[inline(always)]
fn record_level(record: Record<'_>, level: &[u32], mover: Player, distance: u32) {
    for &cell in level {
        record(cell, mover, distance);
    }
}

/// How much of the work of stepping back from a level a better numbering might save.
#[inline(always)]
fn avoidable_moves(level: &[u32], back_steps: &[u32]) -> u64 {
    let avoidable_steps = back_steps.len().saturating_sub(UNAVOIDABLE_MOVES);
    MOVES_A_LEVEL + level.len() as u64 * avoidable_steps as u64
}
