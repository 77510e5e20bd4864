//! Picks, among equally good moves, ones that make progress.
//!
//! In a won position, a move that circles can be worth as much as one that wins. Taking it every
//! time would be worth 0.

use super::attractor::Attractor;
use super::{Arena, Owner};

/// The best move at each position that has a choice, as the places of both.
///
/// `worths` has what each edge is worth, by the `guarantees`.
pub(in crate::chance::solver) fn best_moves<N: PartialOrd>(
    arena: &Arena<'_>,
    guarantees: &[N],
    worths: &[N],
) -> Vec<(usize, u32)> {
    let first_best = |node| {
        arena
            .edges_of(node)
            .reduce(|best, edge| if worths[edge] > worths[best] { edge } else { best })
    };
    let first_bests = Vec::from_iter(arena.nodes().map(first_best));
    let may_be_taken = |edge: usize| {
        let node = arena.edges[edge].from as usize;
        arena.owners[node] != Owner::Max
            || first_bests[node].is_some_and(|best| worths[edge] == worths[best])
    };
    // Play can circle for ever only among nodes that all have one guarantee, and with no points.
    let mut progress = Attractor::new(arena, &[Owner::Min], may_be_taken);
    for (number, edge) in arena.edges.iter().enumerate() {
        if edge.to.is_none() || edge.has_points || worths[number] != guarantees[edge.from as usize]
        {
            progress.mark(number);
        }
    }
    progress.grow();

    let choices = arena
        .nodes()
        .filter(|&node| arena.owners[node] == Owner::Max && arena.edges_of(node).len() > 1);
    let best = |node| {
        Some((
            node / 2,
            (progress.last_mark(node).or(first_bests[node])? - arena.edge_starts[node]) as u32,
        ))
    };
    choices.filter_map(best).collect()
}

/// The same, for guarantees in floating point.
pub(in crate::chance::solver) fn best_moves_by_floats(
    arena: &Arena<'_>,
    guarantees: &[f64],
) -> Vec<(usize, u32)> {
    let worths = Vec::from_iter(arena.edges.iter().map(|edge| edge.worth(guarantees)));
    best_moves(arena, guarantees, &worths)
}
