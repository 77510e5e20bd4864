//! Finds every value as a fraction, once floats have found moves that are best or nearly so.

use super::arena::guarantees;
use super::arena::strategies::solve_in_fractions;
use super::order::Order;
use super::pace::{Allowance, Halt, Watch};
use crate::Error;
use crate::chance::fraction::ExactBounds;
use crate::chance::graph::nodes::Nodes;
use crate::chance::solution::Details;
use crate::chance::{Bounds, Game};

/// The most positions that a game may have to be solved in fractions.
pub const MOST_EXACT_POSITIONS: usize = 200_000;
/// The most arithmetic, in rough nanoseconds. Fractions may grow with every position.
const MOST_WORK: u64 = 30_000_000_000;

/// Replaces `bounds`, which are by the positions' numbers, with the floats around the exact values.
pub(super) fn solve(
    game: &Nodes,
    order: &Order,
    bounds: &mut [Bounds],
    watch: &mut Watch<'_>,
) -> Result<Details, Error> {
    let mut allowance = Allowance { left: MOST_WORK, watch };
    solve_within(game, order, bounds, &mut allowance).map_err(|halt| match halt {
        Halt::GaveUp => Error::TooBigForFractions { positions: game.len() as u64 },
        Halt::Failed(error) => error,
    })
}

fn solve_within(
    game: &Nodes,
    order: &Order,
    bounds: &mut [Bounds],
    allowance: &mut Allowance<'_, '_>,
) -> Result<Details, Halt> {
    let mut details = Details::default();
    for places in order.components() {
        allowance.watch.share = places.start as f64 / game.len() as f64;
        let first = order.node(places.start);
        if let Some(payoff) = game.ending(&first) {
            let exact = ExactBounds::of(payoff.score());
            bounds[first as usize] = Bounds::around(&exact);
            details.fractions.insert(first.into(), exact);
            continue;
        }
        let arena = order.arena(game, &places, |node| bounds[node as usize]);
        let outside = |node: u32, is_ours| {
            let value = &details.fractions.get(&node.into())?.low;
            Some(if is_ours { value.clone() } else { -value })
        };
        let gains = arena.exact_gains(outside).ok_or(Halt::GaveUp)?;
        let members = places.clone().map(|place| order.node(place) as usize);
        let guess = guarantees(&Vec::from_iter(members.clone().map(|node| bounds[node])));
        let exact = solve_in_fractions(&arena, gains, &guess, allowance)?;
        for (node, around) in members.zip(order.record(exact, &places, &mut details)) {
            bounds[node] = around;
        }
    }
    Ok(details)
}
