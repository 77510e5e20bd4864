//! The cycle through the most dice.
//!
//! A cycle lies within one strongly connected component. In each component, a cycle is grown by
//! replacing its links with detours. If that takes in the whole component, no cycle there is
//! longer. If it doesn't, and the component is small, a search of every subset finds the longest.

use std::cmp::Reverse;

use fixedbitset::FixedBitSet;

use super::graph::Graph;
use super::subsets;

/// A cycle is grown from at most this many dice of a component, and the longest is kept.
const MOST_STARTS: usize = 8;

/// The longest cycle that was found, from
/// [`Tournament::longest_cycle`](crate::Tournament::longest_cycle).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LongestCycle {
    dice: Vec<usize>,
    proved: bool,
}

impl LongestCycle {
    /// The dice of the cycle, each of which beats the next.
    pub fn dice(&self) -> &[usize] {
        &self.dice
    }

    /// Whether it is certain that no cycle is longer.
    pub fn is_proved(&self) -> bool {
        self.proved
    }
}

pub(super) fn cycle(graph: &Graph) -> Option<LongestCycle> {
    let mut components = graph.cyclic_components();
    components.sort_by_key(|component| (Reverse(component.count_ones(..)), component.minimum()));

    let mut longest = Vec::new();
    // No cycle in the components so far is longer than this.
    let mut upper_bound = 0;
    for component in components {
        let size = component.count_ones(..);
        if size <= longest.len() {
            break;
        }
        let mut cycle = longest_grown(graph, &component);
        if size > subsets::MOST_DICE {
            upper_bound = upper_bound.max(size);
        } else {
            if cycle.len() < size {
                cycle = subsets::longest_cycle(graph, &Vec::from_iter(component.ones()));
            }
            upper_bound = upper_bound.max(cycle.len());
        }
        if cycle.len() > longest.len() {
            longest = cycle;
        }
    }

    let place_of_lowest = (0..longest.len()).min_by_key(|&place| longest[place])?;
    longest.rotate_left(place_of_lowest);
    Some(LongestCycle { proved: longest.len() == upper_bound, dice: longest })
}

/// Grows a cycle from each of a few dice of the component, and gives the longest.
fn longest_grown(graph: &Graph, component: &FixedBitSet) -> Vec<usize> {
    let size = component.count_ones(..);
    let mut longest = Vec::new();
    for start in component.ones().step_by(size.div_ceil(MOST_STARTS)) {
        let cycle = grow(graph, start, component);
        if cycle.len() > longest.len() {
            longest = cycle;
        }
        if longest.len() == size {
            break;
        }
    }
    longest
}

/// Starts with the one die, and replaces links with detours until no link has one. If every pair
/// has a winner, that takes in the whole component, which is Camion's theorem.
fn grow(graph: &Graph, start: usize, component: &FixedBitSet) -> Vec<usize> {
    let mut unused = component.clone();
    unused.remove(start);
    // The cycle runs along `settled`, and then backwards along `pending` to `start` again. Unused
    // dice only get fewer, so a link that has no detour is settled for good.
    let mut settled = vec![start];
    let mut pending = vec![start];
    while let Some(&to) = pending.last() {
        let from = settled[settled.len() - 1];
        if let Some(detour) = graph.shortest_detour(from, to, &unused, usize::MAX) {
            for die in detour.into_iter().rev() {
                unused.remove(die);
                pending.push(die);
            }
        } else {
            pending.pop();
            settled.push(to);
        }
    }
    // The last die is `start` for the second time.
    settled.pop();
    settled
}
