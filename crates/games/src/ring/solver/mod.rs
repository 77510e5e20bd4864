//! Retrograde analysis of the ring.
//!
//! The game splits into two halves that never meet: in each, one player
//! attacks and the other defends. [`half`] solves one a level at a time, and
//! [`level`] picks the [`queue`], [`bitset`] or [`convolution`] method for each
//! level. A costly game is first given the [`numbering`] that suits them best.
//!
//! Games of millions of tiny levels get bitsets of a single word: [`narrow`]
//! keeps to levels, and [`ripple`] drops them when no distance is wanted.
//!
//! Costs throughout are rough nanoseconds. They steer speed, never an answer.

mod arcs;
mod backlog;
mod bitset;
mod convolution;
mod half;
mod level;
mod narrow;
mod numbering;
mod queue;
mod ripple;
mod side;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::OnceLock;

use super::{Outcomes, Player, Ring};
use crate::support::parallel;
use level::Method;
use numbering::Numbering;

/// No numbering handles a cell in less time than the queue takes for this many moves.
const UNAVOIDABLE_MOVES: usize = 3;
/// A level of a few scattered cells waits on memory for this many moves' time.
const MOVES_A_LEVEL: u64 = 32;

/// The choices that the solver makes for itself, and that tests override.
pub(super) struct Tuning<'a> {
    simd: fearless_simd::Level,
    /// Methods to use in turn, whatever they cost. Empty, the cheapest is used.
    script: &'a [Method],
    /// Avoidable moves, for each cell of the ring, that a half may make before
    /// a better numbering is sought. The search costs about as much again.
    renumber_after: u64,
}

impl Tuning<'_> {
    pub(super) fn new() -> Self {
        Self { simd: fearless_simd::Level::new(), script: &[], renumber_after: 2 }
    }
}

/// Is told the cell, mover and distance of every won or lost position but the
/// hole, at least once.
type Record<'a> = &'a (dyn Fn(u32, Player, u32) + Sync);

pub(super) fn solve(ring: &Ring, tuning: &Tuning<'_>, record: Option<Record<'_>>) -> Outcomes {
    let search = OnceLock::new();
    let better_numbering = || match search.get_or_init(|| Numbering::find(ring, tuning.simd)) {
        Some(numbering) => Break(numbering),
        None => Continue(()),
    };
    let numbering = match solve_halves(ring, tuning, record, better_numbering) {
        Continue(outcomes) => return outcomes,
        Break(numbering) => numbering,
    };
    let record = record.map(|record| {
        move |cell, mover, distance| record(numbering.original(cell), mover, distance)
    });
    let record = record.as_ref().map(|record| record as Record<'_>);
    let carry_on = || Continue::<std::convert::Infallible>(());
    let Continue(outcomes) = solve_halves(&numbering.apply(ring), tuning, record, carry_on);
    numbering.restore(&outcomes)
}

/// Solves both halves, unless `when_costly` calls one off.
fn solve_halves<B: Send>(
    ring: &Ring,
    tuning: &Tuning<'_>,
    record: Option<Record<'_>>,
    when_costly: impl Fn() -> ControlFlow<B> + Sync,
) -> ControlFlow<B, Outcomes> {
    // With the same steps, each half is the other's mirror image.
    let mirrored = ring.steps[0] == ring.steps[1];
    let solve_half = |attacker: Player| {
        if record.is_none()
            && tuning.script.is_empty()
            && let Some(half) = ripple::solve(ring, attacker)
        {
            return Continue(half);
        }
        let mut moves_left = tuning.renumber_after * u64::from(ring.cells);
        half::solve(ring, attacker, tuning, |cells, mover, distance| {
            if let Some(record) = record {
                let movers = &[mover, mover.opponent()][..1 + usize::from(mirrored)];
                for &mover in movers {
                    cells.iter().for_each(|&cell| record(cell, mover, distance));
                }
            }
            let steps = ring.steps[mover.opponent() as usize].back().len();
            let moves =
                MOVES_A_LEVEL + cells.len() as u64 * steps.saturating_sub(UNAVOIDABLE_MOVES) as u64;
            if moves > moves_left {
                moves_left = u64::MAX;
                when_costly()?;
            }
            moves_left -= moves;
            Continue(())
        })
    };
    let [one, two] = if mirrored {
        let half = solve_half(Player::One)?;
        [half.clone(), half]
    } else {
        let cost = 4 * u64::from(ring.cells);
        let [one, two] = parallel::both(cost, |attacker| solve_half(Player::BOTH[attacker]));
        [one?, two?]
    };
    Continue(Outcomes { unwon: [one.unwon, two.unwon], lost: [two.lost, one.lost] })
}
