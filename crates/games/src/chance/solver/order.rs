//! The order in which a listed game's positions are solved.

use std::ops::Range;

use dashu_ratio::RBig;

use super::arena::Arena;
use super::arena::strategies::Exact;
use crate::chance::Bounds;
use crate::chance::fraction::ExactBounds;
use crate::chance::graph::nodes::Nodes;
use crate::chance::solution::Details;
use crate::support::components::for_each_component;

/// Gives each position a *place*. A strongly connected component has a run of places, after those
/// of all that it leads to. Within one, most steps lead to earlier places, which suits sweeps.
pub(super) struct Order {
    nodes: Vec<u32>,
    places: Vec<u32>,
    component_ends: Vec<u32>,
}

impl Order {
    pub(super) fn new(game: &Nodes) -> Self {
        let mut nodes = Vec::with_capacity(game.len());
        let mut component_ends = Vec::new();
        let next = |node: usize| {
            game.links[game.steps_of(node as u32)].iter().map(|link| link.position() as usize)
        };
        for_each_component(game.len(), next, |members| {
            nodes.extend_from_slice(members);
            component_ends.push(nodes.len() as u32);
        });
        let mut places = vec![0; game.len()];
        (0..).zip(&nodes).for_each(|(place, &node)| places[node as usize] = place);
        Self { nodes, places, component_ends }
    }

    #[inline(always)]
    pub(super) fn node(&self, place: usize) -> u32 {
        self.nodes[place]
    }

    #[inline(always)]
    pub(super) fn place(&self, node: u32) -> usize {
        self.places[node as usize] as usize
    }

    /// The places of each component in turn.
    pub(super) fn components(&self) -> impl Iterator<Item = Range<usize>> {
        let starts = [&0].into_iter().chain(&self.component_ends);
        starts.zip(&self.component_ends).map(|(&start, &end)| start as usize..end as usize)
    }

    /// The arena of one component. `outside` gives the bounds of any other position.
    pub(super) fn arena<'a>(
        &self,
        game: &'a Nodes,
        places: &Range<usize>,
        outside: impl Fn(u32) -> Bounds,
    ) -> Arena<'a> {
        let place = |node| {
            Some(self.place(node))
                .filter(|place| places.contains(place))
                .map(|place| place - places.start)
        };
        Arena::new(game, &self.nodes[places.clone()], place, outside)
    }

    /// Keeps a component's exact solution, and gives the floats around each of its values.
    pub(super) fn record(
        &self,
        exact: Exact,
        places: &Range<usize>,
        details: &mut Details,
    ) -> Vec<Bounds> {
        self.record_moves(exact.best_moves, places, details);
        let members = self.nodes[places.clone()].iter().zip(exact.guarantees.as_chunks().0);
        let record = |(&node, [ours, theirs]): (&u32, &[RBig; 2])| {
            let fractions = ExactBounds { low: ours.clone(), high: -theirs };
            let bounds = Bounds::around(&fractions);
            details.fractions.insert(node.into(), fractions);
            bounds
        };
        members.map(record).collect()
    }

    /// Keeps the best moves of a component's positions.
    pub(super) fn record_moves(
        &self,
        moves: Vec<(usize, u32)>,
        places: &Range<usize>,
        details: &mut Details,
    ) {
        let by_number = |(place, choice)| (self.node(places.start + place).into(), choice);
        details.best_moves.extend(moves.into_iter().map(by_number));
    }
}
