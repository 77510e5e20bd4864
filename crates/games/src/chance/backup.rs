//! The Bellman backup: a position's bounds, from those of the positions that follow it.

use super::bounds::{Mean, weight_as_float};
use super::{Bounds, Game, Payoff, Step};
use crate::Error;

/// The most positions in a row that may have no index.
pub(super) const MOST_WITHOUT_AN_INDEX: u32 = 100;

/// The bounds of a position that has no ending. `worth` gives a step's bounds for the player who
/// takes it. There are none if a weight is zero.
#[inline(always)]
pub(super) fn backup<G: Game>(
    game: &G,
    position: &G::Position,
    mut worth: impl FnMut(Step<G::Position>) -> Bounds,
) -> Option<Bounds> {
    let mut mean = Mean::EMPTY;
    let mut has_zero_weight = false;
    game.roll(
        position,
        #[inline(always)]
        |weight, step| {
            has_zero_weight |= weight == 0;
            mean.add(weight_as_float(weight), worth(step));
        },
    );
    if let Some(bounds) = mean.bounds() {
        return (!has_zero_weight).then_some(bounds);
    }

    let mut best = Bounds::point(f64::NEG_INFINITY);
    game.moves(
        position,
        #[inline(always)]
        |step| best = best.or_better(worth(step)),
    );
    let has_moves = best.high > f64::NEG_INFINITY;
    Some(if has_moves { best } else { Bounds::of_score(Payoff::Lose.score()) })
}

/// A position's bounds, and whether they rest on any scores or points.
#[derive(Clone, Copy)]
pub(super) struct Estimate {
    pub(super) bounds: Bounds,
    pub(super) is_scored: bool,
}

/// Backs up a position that has no ending, looking as far ahead as it takes to reach stored bounds.
/// `stored` gives a position's bounds, if it has any.
pub(super) fn look_ahead<G: Game, E: From<Error>>(
    game: &G,
    position: &G::Position,
    stored: &impl Fn(&G::Position) -> Result<Option<Bounds>, E>,
    depth: u32,
) -> Result<Estimate, E> {
    if depth > MOST_WITHOUT_AN_INDEX {
        return Err(Error::too_far_from_an_index(position).into());
    }
    let mut is_scored = Ok(false);
    let bounds = backup(game, position, |step| {
        let Ok(so_far) = is_scored else { return Bounds::UNKNOWN };
        let next = estimate(game, &step.to, stored, depth + 1);
        let bounds = next.as_ref().map_or(Bounds::UNKNOWN, |next| next.bounds.through(&step));
        is_scored = next.map(|next| so_far || next.is_scored || !step.points.is_zero());
        bounds
    });
    Ok(Estimate {
        is_scored: is_scored?,
        bounds: bounds.ok_or_else(|| Error::zero_weight(position))?,
    })
}

/// The same for any position, whose own bounds may be stored.
pub(super) fn estimate<G: Game, E: From<Error>>(
    game: &G,
    position: &G::Position,
    stored: &impl Fn(&G::Position) -> Result<Option<Bounds>, E>,
    depth: u32,
) -> Result<Estimate, E> {
    if let Some(payoff) = game.ending(position) {
        return Ok(Estimate {
            bounds: Bounds::of_score(payoff.score()),
            is_scored: payoff.is_a_score(),
        });
    }
    match stored(position)? {
        Some(bounds) => Ok(Estimate { bounds, is_scored: false }),
        None => look_ahead(game, position, stored, depth),
    }
}

/// What [`look_ahead`] gives, if two steps are enough and nothing is amiss.
///
/// It calls no function, so the compiler keeps all of it in registers. Whatever it can't handle
/// gets an infinite upper bound, which then shows in the result.
#[inline(always)]
pub(super) fn look_two_steps_ahead<G: Game>(
    game: &G,
    position: &G::Position,
    stored: impl Fn(&G::Position) -> Option<Bounds> + Copy,
) -> Option<Estimate> {
    let mut is_scored = false;
    let bounds = backup(
        game,
        position,
        #[inline(always)]
        |first| {
            let after_first = match known(game, &first, stored, &mut is_scored) {
                Some(bounds) => Some(bounds),
                None => backup(
                    game,
                    &first.to,
                    #[inline(always)]
                    |second| {
                        known(game, &second, stored, &mut is_scored)
                            .unwrap_or(Bounds::UNKNOWN)
                            .through(&second)
                    },
                ),
            };
            after_first.unwrap_or(Bounds::UNKNOWN).through(&first)
        },
    )?;
    (bounds.high < f64::INFINITY).then_some(Estimate { bounds, is_scored })
}

/// The bounds where a step leads, if they take no backup.
#[inline(always)]
fn known<G: Game>(
    game: &G,
    step: &Step<G::Position>,
    stored: impl Fn(&G::Position) -> Option<Bounds>,
    is_scored: &mut bool,
) -> Option<Bounds> {
    *is_scored |= !step.points.is_zero();
    let Some(payoff) = game.ending(&step.to) else { return stored(&step.to) };
    *is_scored |= payoff.is_a_score();
    Some(Bounds::of_score(payoff.score()))
}
