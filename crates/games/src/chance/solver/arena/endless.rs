//! End components: the parts of a game in which the players together can keep play for ever.

use std::collections::VecDeque;

use super::attractor::Attractor;
use super::{Arena, Edge, Owner};
use crate::Error;
use crate::chance::solver::pace::Watch;
use crate::support::components::for_each_component;

/// The edges that can be taken again and again for ever, with probability 1.
pub(in crate::chance::solver) struct Endless<'a> {
    arena: &'a Arena<'a>,
    pub(super) is_endless: Vec<bool>,
    /// For each node, one that stands for its whole end component, or else itself.
    pub(super) leaders: Vec<u32>,
}

impl<'a> Endless<'a> {
    pub(in crate::chance::solver) fn find(
        arena: &'a Arena<'a>,
        watch: &mut Watch<'_>,
    ) -> Result<Self, Error> {
        Self::among(arena, |_| true, watch)
    }

    /// The same, if only some edges `may_be_taken`.
    ///
    /// An edge is struck out if it leads out of its strongly connected component. A roll that has
    /// such an edge goes too, as does a choice that has no other. That repeats until nothing changes.
    pub(super) fn among(
        arena: &'a Arena<'a>,
        may_be_taken: impl Fn(usize) -> bool,
        watch: &mut Watch<'_>,
    ) -> Result<Self, Error> {
        // A move that stays put is endless whatever else is, and would only hold up the striking.
        let stays_put = |edge: usize| {
            let Edge { from, to, .. } = arena.edges[edge];
            may_be_taken(edge) && to == Some(from) && arena.owners[from as usize] != Owner::Chance
        };
        let mut struck = Attractor::new(arena, &[Owner::Max, Owner::Min], |edge| {
            may_be_taken(edge) && !stays_put(edge)
        });
        let mut leaving = Vec::from_iter(arena.exits().map(|(exit, _)| exit));
        loop {
            watch.tick(30 * arena.edges.len() as u64)?;
            leaving.iter().for_each(|&edge| struck.mark(edge));
            struck.grow();
            let is_left =
                |edge: usize| struck.is_open(edge) && !struck.has(arena.edges[edge].from as usize);

            let mut leaders = vec![0; arena.owners.len()];
            let next = |node| {
                arena
                    .edges_of(node)
                    .filter(|&edge| is_left(edge))
                    .filter_map(|edge| arena.edges[edge].to())
            };
            for_each_component(arena.owners.len(), next, |members| {
                members.iter().for_each(|&member| leaders[member as usize] = members[0]);
            });
            let crosses = |&edge: &usize| {
                let edge = &arena.edges[edge];
                edge.to().is_some_and(|to| leaders[to] != leaders[edge.from as usize])
            };
            leaving =
                (0..arena.edges.len()).filter(|&edge| is_left(edge)).filter(crosses).collect();
            if leaving.is_empty() {
                return Ok(Self {
                    arena,
                    is_endless: (0..arena.edges.len())
                        .map(|edge| is_left(edge) || stays_put(edge))
                        .collect(),
                    leaders,
                });
            }
        }
    }

    pub(in crate::chance::solver) fn is_empty(&self) -> bool {
        self.edges().next().is_none()
    }

    /// The places of the positions that are in some end component.
    pub(in crate::chance::solver) fn places(&self) -> impl Iterator<Item = usize> {
        self.edges().map(|edge| self.arena.edges[edge].from as usize / 2)
    }

    fn edges(&self) -> impl Iterator<Item = usize> {
        (0..self.is_endless.len()).filter(|&edge| self.is_endless[edge])
    }

    /// The places of the positions round a shortest endless cycle whose first step has points.
    pub(in crate::chance::solver) fn cycle_with_points(&self) -> Option<Vec<usize>> {
        let arena = self.arena;
        let scoring = &arena.edges[self.edges().find(|&edge| arena.edges[edge].has_points)?];
        let first = scoring.from as usize;

        // Searching backwards from the first node tells each other node the way there.
        let mut towards_first = vec![None; arena.owners.len()];
        let mut queue = VecDeque::from([first]);
        while let Some(node) = queue.pop_front() {
            for &edge in
                arena.edges_into(node).iter().filter(|&&edge| self.is_endless[edge as usize])
            {
                let from = arena.edges[edge as usize].from as usize;
                if towards_first[from].is_none() {
                    towards_first[from] = Some(node);
                    queue.push_back(from);
                }
            }
        }
        // The same position with the other player to move closes the cycle just as well.
        let rest = std::iter::successors(scoring.to(), |&node| towards_first[node]);
        let rest = rest.map(|node| node / 2).take_while(|&place| place != first / 2);
        Some([first / 2].into_iter().chain(rest).collect())
    }
}
