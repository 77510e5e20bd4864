//! Interval iteration: guarantees that start out true, and rise until the bounds meet.
//!
//! It is slower than sweeps with a margin, but it copes with end components, and it can stop at any time.

use super::certain::{raise_by_forcing, raise_by_stalling};
use super::endless::Endless;
use super::{Arena, Owner, bounds, raise};
use crate::Error;
use crate::chance::solver::pace::{Effort, Pace, Watch};
use crate::chance::solver::sweeps::Goal;

/// Finds true guarantees to start from in a component with inner points, where no exit gives a floor.
///
/// Both players are taken to work against ours, and every step that isn't endless costs a wide
/// margin. Each end component has one guarantee of at most 0, so the margin can't add up for ever.
pub(in crate::chance::solver) fn raise_to_a_floor(
    arena: &Arena<'_>,
    guarantees: &mut [f64],
    effort: Effort,
    watch: &mut Watch<'_>,
) -> Result<(), Error> {
    let Endless { is_endless, leaders, .. } = Endless::find(arena, watch)?;
    let margin = arena.edges.iter().fold(1.0, |most, edge| edge.gain.abs().max(most));
    let mut floors = vec![0.0; guarantees.len()];
    let worst = |node: usize, floors: &[f64]| {
        let mut edges = arena.edges_of(node).filter(|&edge| !is_endless[edge]).peekable();
        match (arena.owners[node], edges.peek()) {
            (Owner::Chance, Some(_)) => arena.backup(node, floors),
            _ => edges.map(|edge| arena.edges[edge].worth(floors)).fold(f64::INFINITY, f64::min),
        }
    };
    let mut pace = Pace::new(effort);
    while margin.is_finite() {
        watch.tick(10 * arena.edges.len() as u64)?;
        let mut next = floors.clone();
        let mut least_slack = f64::INFINITY;
        for node in arena.nodes() {
            let worst = worst(node, &floors);
            least_slack = least_slack.min(worst - floors[node]);
            let leader = &mut next[leaders[node] as usize];
            *leader = leader.min(worst - margin);
        }
        if least_slack > 0.0 {
            raise(guarantees, &floors);
            break;
        } else if pace.is_crawling(margin - least_slack, margin) {
            break;
        }
        floors = leaders.iter().map(|&leader| next[leader as usize]).collect();
    }
    Ok(())
}

/// Raises true guarantees until the bounds meet the goal, or until it crawls.
pub(in crate::chance::solver) fn narrow(
    arena: &Arena<'_>,
    guarantees: &mut [f64],
    goal: Goal,
    effort: Effort,
    watch: &mut Watch<'_>,
) -> Result<(), Error> {
    // The searches of the graph cost as much as many sweeps do.
    const SWEEPS_A_SEARCH: u32 = 8;
    let mut pace = Pace::new(effort);
    for sweep in 0_u32.. {
        if sweep.is_multiple_of(SWEEPS_A_SEARCH) {
            raise_by_forcing(arena, guarantees);
            raise_by_stalling(arena, guarantees);
        }
        // Going each way in turn carries news along a chain in both directions.
        for step in arena.nodes() {
            let node = if sweep.is_multiple_of(2) { step } else { guarantees.len() - 1 - step };
            guarantees[node] = guarantees[node].max(arena.backup(node, guarantees));
        }
        watch.tick(10 * arena.edges.len() as u64)?;

        let widest = goal.widest_among(bounds(guarantees));
        let too_wide =
            bounds(guarantees).map(|bounds| bounds.width()).filter(|&width| width > widest);
        let error: f64 = too_wide.sum();
        if error == 0.0 || pace.is_crawling(error, widest) {
            break;
        }
    }
    Ok(())
}
