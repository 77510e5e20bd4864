//! The longest cycle among a few dice, by Bellman, Held and Karp's dynamic programme over subsets.
//!
//! For each subset, it finds the dice at which a path can end, if the path starts at the subset's
//! first die and goes through all of it. The subset is a cycle if such an end beats the first die.

use super::graph::Graph;

/// The search takes four bytes for every subset, which is 17 MB for so many dice.
pub(super) const MOST_DICE: usize = 22;

/// A set of places in the list of dice, with a bit for each.
#[derive(Clone, Copy, PartialEq)]
struct Subset(u32);

impl Subset {
    const EMPTY: Self = Self(0);

    fn len(self) -> u32 {
        self.0.count_ones()
    }

    fn contains(self, place: usize) -> bool {
        (self.0 >> place) & 1 == 1
    }

    fn first(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    /// It takes the condition as an argument so that the search needs no branch for it.
    fn insert_if(&mut self, place: usize, condition: bool) {
        self.0 |= u32::from(condition) << place;
    }

    fn without(self, place: usize) -> Self {
        Self(self.0 & !(1 << place))
    }

    fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    fn meets(self, other: Self) -> bool {
        self.intersection(other) != Self::EMPTY
    }

    /// Its place in a list of all the subsets. Every part of a subset comes before it.
    fn index(self) -> usize {
        self.0 as usize
    }
}

/// The longest cycle among `dice`, of which there are at most [`MOST_DICE`].
pub(super) fn longest_cycle(graph: &Graph, dice: &[usize]) -> Vec<usize> {
    let mut beaten_by = vec![Subset::EMPTY; dice.len()];
    for (winners, &die) in beaten_by.iter_mut().zip(dice) {
        for (place, &other) in dice.iter().enumerate() {
            winners.insert_if(place, graph.beats[other].contains(die));
        }
    }

    let mut path_ends = vec![Subset::EMPTY; 1 << dice.len()];
    let mut longest = Subset::EMPTY;
    for subset in (1..1 << dice.len()).map(Subset) {
        let first = subset.first();
        let others = subset.without(first);
        if others == Subset::EMPTY {
            path_ends[subset.index()] = subset;
            continue;
        }
        let mut ends = Subset::EMPTY;
        for last in (0..dice.len()).filter(|&place| others.contains(place)) {
            let earlier_ends = path_ends[subset.without(last).index()];
            ends.insert_if(last, earlier_ends.meets(beaten_by[last]));
        }
        path_ends[subset.index()] = ends;
        if ends.meets(beaten_by[first]) && subset.len() > longest.len() {
            longest = subset;
        }
    }

    // Trace the cycle backwards from its first die, each time to an end that beats the last found.
    let mut cycle = Vec::new();
    let mut remaining = longest;
    let mut place = longest.first();
    while remaining != Subset::EMPTY {
        place = path_ends[remaining.index()].intersection(beaten_by[place]).first();
        cycle.push(dice[place]);
        remaining = remaining.without(place);
    }
    cycle.reverse();
    cycle
}
