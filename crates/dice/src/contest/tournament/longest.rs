//! The cycle through the most dice.

use std::cmp::Reverse;

use fixedbitset::FixedBitSet;

use super::LongestCycle;
use super::graph::Graph;

/// The exhaustive search takes four bytes for every subset of a knot.
const MOST_TO_SEARCH: usize = 22;
/// Dice of a bigger knot that a cycle is grown from, before settling for the best.
const STARTS: usize = 8;

pub(super) fn cycle(graph: &Graph) -> Option<LongestCycle> {
    let mut knots = graph.knots();
    knots.sort_by_key(|knot| (Reverse(knot.count_ones(..)), knot.minimum()));
    // No cycle is longer than `bound`.
    let (mut dice, mut bound) = (Vec::new(), 0);
    for knot in knots {
        let size = knot.count_ones(..);
        if size <= dice.len() {
            break;
        }
        let mut cycle = Vec::new();
        for start in knot.ones().step_by(size.div_ceil(STARTS)) {
            if cycle.len() < size {
                cycle = longer(cycle, grow(graph, start, &knot));
            }
        }
        if cycle.len() < size && size <= MOST_TO_SEARCH {
            cycle = search(graph, &Vec::from_iter(knot.ones()));
        }
        bound = bound.max(if size <= MOST_TO_SEARCH { cycle.len() } else { size });
        dice = longer(dice, cycle);
    }
    let lowest = (0..dice.len()).min_by_key(|&place| dice[place])?;
    dice.rotate_left(lowest);
    Some(LongestCycle { proved: dice.len() == bound, dice })
}

fn longer(first: Vec<usize>, second: Vec<usize>) -> Vec<usize> {
    if second.len() > first.len() { second } else { first }
}

/// Replaces links with detours until none is left. If every pair has a winner,
/// that takes in the whole knot, which is Camion's theorem.
fn grow(graph: &Graph, start: usize, knot: &FixedBitSet) -> Vec<usize> {
    let mut outside = knot.clone();
    outside.remove(start);
    // Dice only ever join, so a link with no detour is final.
    let (mut cycle, mut ahead) = (vec![start], vec![start]);
    while let (Some(&from), Some(&to)) = (cycle.last(), ahead.last()) {
        match graph.detour([from, to], &outside, usize::MAX) {
            Some(detour) => {
                detour.iter().for_each(|&die| outside.remove(die));
                ahead.extend(detour.into_iter().rev());
            }
            None => cycle.extend(ahead.pop()),
        }
    }
    cycle.pop();
    cycle
}

/// For each subset, finds where a path through it from its first die can end.
fn search(graph: &Graph, knot: &[usize]) -> Vec<usize> {
    let places = |set: u32| (0..knot.len()).filter(move |place| set >> place & 1 == 1);
    let winners = |&die: &usize| {
        knot.iter().rev().fold(0, |set, &other| set << 1 | u32::from(graph.beats[other][die]))
    };
    let beaten_by = Vec::from_iter(knot.iter().map(winners));

    let mut ends = vec![0_u32; 1 << knot.len()];
    let mut best = 0_u32;
    for set in 1..1_u32 << knot.len() {
        let (first, rest) = (set.trailing_zeros() as usize, set & (set - 1));
        let end_at =
            |last: usize| u32::from(ends[(set ^ 1 << last) as usize] & beaten_by[last] != 0);
        let found = places(rest).fold(0, |found, last| found | end_at(last) << last);
        ends[set as usize] = if rest == 0 { set } else { found };
        if found & beaten_by[first] != 0 && set.count_ones() > best.count_ones() {
            best = set;
        }
    }

    let (mut cycle, mut next) = (Vec::new(), best.trailing_zeros() as usize);
    while best != 0 {
        next = (ends[best as usize] & beaten_by[next]).trailing_zeros() as usize;
        cycle.push(knot[next]);
        best ^= 1 << next;
    }
    cycle.reverse();
    cycle
}
