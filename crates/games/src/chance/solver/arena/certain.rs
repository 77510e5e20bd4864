//! Guarantees that follow from the graph alone, whatever the weights of the rolls.
//!
//! Each only ever raises a guarantee. The first two need a component with no inner points.

use super::attractor::Attractor;
use super::{Arena, Owner};
use crate::chance::solver::pace::{Allowance, Halt};

/// Play ends at an exit or goes on for ever, which is worth 0, so nothing is worse than those.
pub(in crate::chance::solver) fn raise_to_the_worst_exit(
    arena: &Arena<'_>,
    guarantees: &mut [f64],
) {
    let worst = arena.exits().fold(0.0, |worst, (_, gain)| gain.min(worst));
    guarantees.iter_mut().for_each(|guarantee| *guarantee = guarantee.max(worst));
}

/// Finds where our player can reach the best exits with probability 1.
pub(in crate::chance::solver) fn raise_to_the_best_exit(
    arena: &Arena<'_>,
    guarantees: &mut [f64],
    allowance: &mut Allowance<'_, '_>,
) -> Result<(), Halt> {
    let best = arena.exits().fold(f64::NEG_INFINITY, |best, (_, gain)| gain.max(best));
    // From these nodes there is some chance of missing the best exits, whatever our player does.
    let mut at_risk = Attractor::new(arena, &[Owner::Max], |_| true);
    arena.exits().filter(|&(_, gain)| gain < best).for_each(|(exit, _)| at_risk.mark(exit));
    at_risk.grow();
    loop {
        allowance.spend(20 * arena.edges.len() as u64)?;
        // From these there is some chance of reaching one, with no such risk on the way.
        let mut hopeful = Attractor::new(arena, &[Owner::Min], |_| true);
        arena.nodes().filter(|&node| at_risk.has(node)).for_each(|node| hopeful.lock(node));
        arena.exits().filter(|&(_, gain)| gain == best).for_each(|(exit, _)| hopeful.mark(exit));
        hopeful.grow();

        arena.nodes().filter(|&node| !hopeful.has(node)).for_each(|node| at_risk.admit(node));
        if at_risk.grow().is_empty() {
            break;
        }
    }
    for node in arena.nodes().filter(|&node| !at_risk.has(node)) {
        guarantees[node] = guarantees[node].max(best);
    }
    Ok(())
}

/// Something that is known to be worth a certain level.
#[derive(Clone, Copy)]
enum Known {
    /// An exit or an edge with points, across which a level can't simply be copied.
    Edge(usize),
    Node(usize),
}

/// Every such edge and every node, from the least worth to the greatest.
fn by_level(arena: &Arena<'_>, guarantees: &[f64]) -> Vec<(f64, Known)> {
    let edges =
        arena.edges.iter().enumerate().filter(|(_, edge)| edge.to.is_none() || edge.has_points);
    let edges = edges.map(|(number, edge)| (edge.worth(guarantees), Known::Edge(number)));
    let nodes = arena.nodes().map(|node| (guarantees[node], Known::Node(node)));
    let mut all = Vec::from_iter(edges.chain(nodes));
    all.sort_unstable_by(|(one, _), (other, _)| one.total_cmp(other));
    all
}

/// Raises each node to the best level that our player can force play to reach, however the dice
/// fall. In a game with no dice, this is retrograde analysis with scores.
pub(in crate::chance::solver) fn raise_by_forcing(arena: &Arena<'_>, guarantees: &mut [f64]) {
    let mut forced =
        Attractor::new(arena, &[Owner::Min, Owner::Chance], |_| true).short_of_points();
    for (level, known) in by_level(arena, guarantees).into_iter().rev() {
        match known {
            Known::Edge(edge) => forced.mark(edge),
            Known::Node(node) => forced.admit(node),
        }
        forced.grow().iter().for_each(|&node| guarantees[node as usize] = level);
    }
}

/// Raises each node to the level, up to 0, below which our player can keep play from ever falling.
///
/// This is what handles end components. A sweep can't see that staying for ever is worth 0, since
/// any one number that is written all round a cycle backs up to itself.
pub(in crate::chance::solver) fn raise_by_stalling(arena: &Arena<'_>, guarantees: &mut [f64]) {
    let mut fallen = Attractor::new(arena, &[Owner::Max], |_| true).short_of_points();
    // No node falls below the guarantee that it has already.
    arena.nodes().for_each(|node| fallen.lock(node));
    for (level, known) in
        by_level(arena, guarantees).into_iter().take_while(|(level, _)| *level < 0.0)
    {
        match known {
            Known::Edge(edge) => fallen.mark(edge),
            Known::Node(node) => fallen.unlock(node),
        }
        fallen.grow().iter().for_each(|&node| guarantees[node as usize] = level);
    }
    for node in arena.nodes().filter(|&node| !fallen.has(node)) {
        guarantees[node] = guarantees[node].max(0.0);
    }
}
