//! The part of a chart that lies on cycles, which is the only part that needs a search.
//!
//! Any other link is met by putting the one die wholly above the other. The chart's transitive
//! closure, found by Warshall's algorithm, tells which links those are and how to stack the dice.

use fixedbitset::FixedBitSet;

use super::Chart;
use crate::design::spec::{Draft, Link};

/// The faces that a search finds are all in `0..LAYER`, so dice in different layers never overlap.
const LAYER: i64 = 1 << 32;

pub(super) struct CyclicPart {
    /// Its dice, by their indexes in the whole chart, from the lowest.
    pub(super) dice: Vec<usize>,
    /// Its links, by their dice's places in that list.
    pub(super) links: Vec<Link>,
    /// For each die of the whole chart, how many dice it can reach by links, itself included.
    /// The dice of a cycle share a layer, and every other link leads to a lower one.
    layers: Vec<usize>,
}

impl CyclicPart {
    pub(super) fn of(chart: &Chart) -> Self {
        let reachable = transitive_closure(chart);
        let mut links = chart.links.clone();
        links.retain(|&(winner, loser)| reachable[loser].contains(winner));

        // Every die on a cycle wins one of its links.
        let mut dice = Vec::from_iter(links.iter().map(|&(winner, _)| winner));
        dice.sort_unstable();
        dice.dedup();
        let place = |die: usize| dice.partition_point(|&other| other < die);
        let links =
            links.into_iter().map(|(winner, loser)| (place(winner), place(loser))).collect();

        let layers = reachable.iter().map(|dice| dice.count_ones(..)).collect();
        Self { dice, links, layers }
    }

    /// Turns dice for this part, with so many `faces` each, into dice for the whole chart.
    pub(super) fn extend_to_chart(&self, part: Draft, faces: usize) -> Draft {
        let mut draft = vec![vec![0; faces]; self.layers.len()];
        for (&die, faces) in self.dice.iter().zip(part) {
            draft[die] = faces;
        }
        for (faces, &layer) in draft.iter_mut().zip(&self.layers) {
            for face in faces {
                *face += layer as i64 * LAYER;
            }
        }
        draft
    }
}

/// For each die, the dice that it can reach by links, itself included.
fn transitive_closure(chart: &Chart) -> Vec<FixedBitSet> {
    let mut reachable = vec![FixedBitSet::with_capacity(chart.dice); chart.dice];
    for (die, dice) in reachable.iter_mut().enumerate() {
        dice.insert(die);
    }
    for &(winner, loser) in &chart.links {
        reachable[winner].insert(loser);
    }
    for via in 0..chart.dice {
        let beyond = reachable[via].clone();
        for dice in &mut reachable {
            if dice.contains(via) {
                dice.union_with(&beyond);
            }
        }
    }
    reachable
}
