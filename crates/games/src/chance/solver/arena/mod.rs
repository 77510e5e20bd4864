//! One component of a game, seen from one player's side, for the methods that take over where sweeps fail.
//!
//! Each position becomes two nodes: one where *our* player is to move, and one where the other is.
//! A node's *guarantee* is what our player can be sure of there. That is the position's lower bound
//! at the first node, and minus its upper bound at the second. So one number for each node, which
//! is only ever rounded down, stands for both bounds.

mod attractor;
pub(super) mod best_moves;
pub(super) mod certain;
mod elimination;
pub(super) mod endless;
pub(super) mod replies;
pub(super) mod rising;
pub(super) mod strategies;

use std::ops::Range;

use dashu_ratio::RBig;

use crate::chance::bounds::{Mean, add_down, weight_as_float};
use crate::chance::graph::nodes::{Kind, Nodes};
use crate::chance::{Bounds, Step};

/// Who picks the edge that leaves a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Owner {
    /// Our player.
    Max,
    /// The other one.
    Min,
    Chance,
}

pub(super) struct Edge {
    pub(super) from: u32,
    /// The node that it leads to, unless it is an exit from the component.
    to: Option<u32>,
    weight: f64,
    /// The least that our player gains by it. An exit's gain includes all that follows.
    gain: f64,
    has_points: bool,
    /// The step that it stands for.
    step: u32,
}

impl Edge {
    fn to(&self) -> Option<usize> {
        self.to.map(|to| to as usize)
    }

    /// What our player can be sure of by taking it.
    fn worth(&self, guarantees: &[f64]) -> f64 {
        self.to().map_or(self.gain, |to| add_down(self.gain, guarantees[to]))
    }
}

pub(super) struct Arena<'a> {
    game: &'a Nodes,
    owners: Vec<Owner>,
    edges: Vec<Edge>,
    /// Where each node's edges start, and then their number.
    edge_starts: Vec<usize>,
    /// The edges into each node, with the nodes in order.
    edges_in: Vec<u32>,
    edge_in_starts: Vec<usize>,
}

/// Whether our player is the one to move at a node.
fn is_ours(node: usize) -> bool {
    node.is_multiple_of(2)
}

impl<'a> Arena<'a> {
    /// `place` gives a position's place among the `members`, and `outside` the bounds of any other.
    pub(super) fn new(
        game: &'a Nodes,
        members: &[u32],
        place: impl Fn(u32) -> Option<usize>,
        outside: impl Fn(u32) -> Bounds,
    ) -> Self {
        let mut owners = Vec::new();
        let mut edges = Vec::new();
        let mut edge_starts = vec![0];
        for node in 0..2 * members.len() {
            let position = members[node / 2];
            owners.push(match game.kind(position) {
                Kind::Roll => Owner::Chance,
                _ if is_ours(node) => Owner::Max,
                _ => Owner::Min,
            });
            for number in game.steps_of(position) {
                let (weight, step) = game.step(number);
                let is_theirs_next = is_ours(node) != step.again;
                let to = place(step.to).map(|place| 2 * place as u32 + u32::from(is_theirs_next));
                let after = if to.is_some() { Bounds::point(0.0) } else { outside(step.to) };
                let for_mover = after.through(&step);
                edges.push(Edge {
                    from: node as u32,
                    to,
                    weight: weight_as_float(weight),
                    gain: if is_ours(node) { for_mover.low } else { -for_mover.high },
                    has_points: !step.points.is_zero(),
                    step: number as u32,
                });
            }
            edge_starts.push(edges.len());
        }

        let is_inner = |edge: &u32| edges[*edge as usize].to.is_some();
        let mut edges_in = Vec::from_iter((0..edges.len() as u32).filter(is_inner));
        edges_in.sort_by_cached_key(|&edge| edges[edge as usize].to);
        let mut edge_in_starts = vec![0; owners.len() + 1];
        edges.iter().filter_map(Edge::to).for_each(|to| edge_in_starts[to + 1] += 1);
        (0..owners.len()).for_each(|node| edge_in_starts[node + 1] += edge_in_starts[node]);
        Self { game, owners, edges, edge_starts, edges_in, edge_in_starts }
    }

    fn nodes(&self) -> Range<usize> {
        0..self.owners.len()
    }

    pub(super) fn edge_count(&self) -> usize {
        self.edges.len()
    }

    fn edges_of(&self, node: usize) -> Range<usize> {
        self.edge_starts[node]..self.edge_starts[node + 1]
    }

    fn edges_into(&self, node: usize) -> &[u32] {
        &self.edges_in[self.edge_in_starts[node]..self.edge_in_starts[node + 1]]
    }

    /// Each exit's number, and its gain.
    fn exits(&self) -> impl Iterator<Item = (usize, f64)> {
        let exits = self.edges.iter().enumerate().filter(|(_, edge)| edge.to.is_none());
        exits.map(|(number, edge)| (number, edge.gain))
    }

    /// Whether points can change hands while play stays in the component.
    pub(super) fn has_inner_points(&self) -> bool {
        self.edges.iter().any(|edge| edge.to.is_some() && edge.has_points)
    }

    /// A node's guarantee, from those of the nodes that follow it.
    fn backup(&self, node: usize, guarantees: &[f64]) -> f64 {
        let edges = &self.edges[self.edges_of(node)];
        let worths = edges.iter().map(|edge| edge.worth(guarantees));
        match self.owners[node] {
            Owner::Max => worths.fold(f64::NEG_INFINITY, f64::max),
            Owner::Min => worths.fold(f64::INFINITY, f64::min),
            Owner::Chance => {
                let mut mean = Mean::EMPTY;
                edges
                    .iter()
                    .zip(worths)
                    .for_each(|(edge, worth)| mean.add(edge.weight, Bounds::point(worth)));
                mean.bounds().map_or(f64::NEG_INFINITY, |mean| mean.low)
            }
        }
    }

    /// Each edge's gain with no rounding. `outside` gives our player's guarantee at a position
    /// outside the component, if it is finite, given whether that player is to move there.
    pub(super) fn exact_gains(
        &self,
        outside: impl Fn(u32, bool) -> Option<RBig>,
    ) -> Option<Vec<RBig>> {
        let gain = |edge: &Edge| {
            let (_, Step { to, again, points }) = self.game.step(edge.step as usize);
            let is_our_step = is_ours(edge.from as usize);
            let points = if is_our_step { points.exactly() } else { -points.exactly() };
            Some(if edge.to.is_some() {
                points
            } else {
                points + outside(to, is_our_step == again)?
            })
        };
        self.edges.iter().map(gain).collect()
    }
}

/// The guarantees that some positions' bounds stand for.
pub(super) fn guarantees(bounds: &[Bounds]) -> Vec<f64> {
    bounds.iter().flat_map(|bounds| [bounds.low, -bounds.high]).collect()
}

/// The bounds that some guarantees stand for.
pub(super) fn bounds(guarantees: &[f64]) -> impl Iterator<Item = Bounds> + Clone {
    guarantees.as_chunks().0.iter().map(|&[ours, theirs]| Bounds { low: ours, high: -theirs })
}

/// Of two true guarantees, the greater is true.
pub(super) fn raise(guarantees: &mut [f64], others: &[f64]) {
    guarantees
        .iter_mut()
        .zip(others)
        .for_each(|(guarantee, &other)| *guarantee = guarantee.max(other));
}
