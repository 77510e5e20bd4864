//! The set of nodes from which play can be brought to some edges, grown backwards from those.

use super::{Arena, Owner};

/// A node joins the set when one of its edges is *marked*, or all of them, depending on its owner.
/// The edges into a node that has joined are marked in turn.
pub(super) struct Attractor<'a> {
    arena: &'a Arena<'a>,
    /// Whether each edge counts, and is yet to be marked.
    is_open: Vec<bool>,
    /// How many more marks each node needs.
    missing: Vec<u32>,
    /// Whether an edge that has points is marked when the node that it leads to joins.
    crosses_points: bool,
    is_locked: Vec<bool>,
    has_joined: Vec<bool>,
    /// The edge whose mark was each node's last.
    last_marks: Vec<Option<u32>>,
    /// The nodes that have joined, in order.
    joined: Vec<u32>,
    /// How many of those have had the edges into them marked.
    spread: usize,
}

impl<'a> Attractor<'a> {
    /// A node needs all of its edges marked if its owner is among `needs_all`. Only the edges that
    /// `count` are looked at.
    pub(super) fn new(
        arena: &'a Arena<'a>,
        needs_all: &[Owner],
        counts: impl Fn(usize) -> bool,
    ) -> Self {
        let is_open = Vec::from_iter((0..arena.edges.len()).map(counts));
        let needed = |node: usize| {
            if needs_all.contains(&arena.owners[node]) {
                arena.edges_of(node).filter(|&edge| is_open[edge]).count() as u32
            } else {
                1
            }
        };
        let nodes = arena.owners.len();
        Self {
            arena,
            missing: arena.nodes().map(needed).collect(),
            is_open,
            crosses_points: true,
            is_locked: vec![false; nodes],
            has_joined: vec![false; nodes],
            last_marks: vec![None; nodes],
            joined: Vec::new(),
            spread: 0,
        }
    }

    /// Leaves the edges that have points to be marked by the caller, as exits are.
    pub(super) fn short_of_points(self) -> Self {
        Self { crosses_points: false, ..self }
    }

    /// Keeps a node out, whatever its marks, until it is unlocked.
    pub(super) fn lock(&mut self, node: usize) {
        self.is_locked[node] = true;
    }

    pub(super) fn unlock(&mut self, node: usize) {
        self.is_locked[node] = false;
        self.admit_if_ready(node);
    }

    pub(super) fn mark(&mut self, edge: usize) {
        let node = self.arena.edges[edge].from as usize;
        if std::mem::take(&mut self.is_open[edge]) && self.missing[node] > 0 {
            self.missing[node] -= 1;
            self.last_marks[node] = Some(edge as u32);
            self.admit_if_ready(node);
        }
    }

    fn admit_if_ready(&mut self, node: usize) {
        if self.missing[node] == 0 && !self.is_locked[node] {
            self.admit(node);
        }
    }

    /// Puts a node in the set, whatever its marks.
    pub(super) fn admit(&mut self, node: usize) {
        if !std::mem::replace(&mut self.has_joined[node], true) {
            self.joined.push(node as u32);
        }
    }

    /// Grows the set as far as it goes, breadth first, and gives the nodes that are new since the last call.
    pub(super) fn grow(&mut self) -> &[u32] {
        let first_new = self.spread;
        while let Some(&node) = self.joined.get(self.spread) {
            self.spread += 1;
            for &edge in self.arena.edges_into(node as usize) {
                if self.crosses_points || !self.arena.edges[edge as usize].has_points {
                    self.mark(edge as usize);
                }
            }
        }
        &self.joined[first_new..]
    }

    pub(super) fn has(&self, node: usize) -> bool {
        self.has_joined[node]
    }

    pub(super) fn is_open(&self, edge: usize) -> bool {
        self.is_open[edge]
    }

    pub(super) fn last_mark(&self, node: usize) -> Option<usize> {
        self.last_marks[node].map(|edge| edge as usize)
    }
}
