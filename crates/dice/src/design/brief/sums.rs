//! Sums of a few rolls in machine words, for the searches to test a reversal by.

use super::task::{Rank, Task};
use crate::Beats;

/// A die's sums, for each number of rolls at which the links must reverse.
#[derive(Clone, Default)]
pub(super) struct Sums(Vec<Counts>);

/// Each total, from the lowest, with the number of ways to roll it.
type Counts = Vec<(i64, u64)>;

impl Sums {
    /// Whether a die of so many faces can be summed without overflow.
    pub(super) fn fits(faces: usize, rolls: u32) -> bool {
        (faces as i64).checked_pow(rolls).is_some()
    }

    /// `faces` must be sorted.
    pub(super) fn new(task: &Task<'_>, faces: &[Rank]) -> Self {
        let runs = faces.chunk_by(|a, b| a == b);
        let die = Vec::from_iter(runs.map(|run| (task.values[run[0]], run.len() as u64)));
        let sum = |&rolls: &u32| (1..rolls).fold(die.clone(), |sum, _| add(&sum, &die));
        Self(task.brief.reversals.iter().map(sum).collect())
    }

    /// For each number of rolls at which this die fails to beat `other`, the share of the rolls
    /// that it would have to gain.
    pub(super) fn shortfalls(&self, other: &Self, rule: Beats) -> impl Iterator<Item = f64> {
        self.0.iter().zip(&other.0).filter_map(move |(ours, theirs)| {
            let rolls = u128::from(sides(ours)) * u128::from(sides(theirs));
            let won = wins(ours, theirs);
            let to_outnumber =
                if rule == Beats::OverHalf { rolls - won } else { wins(theirs, ours) };
            (won <= to_outnumber).then(|| (to_outnumber - won) as f64 / (2.0 * rolls as f64))
        })
    }
}

fn sides(counts: &Counts) -> u64 {
    counts.iter().map(|(_, ways)| ways).sum()
}

fn add(a: &Counts, b: &Counts) -> Counts {
    let mut sums = Vec::with_capacity(a.len() * b.len());
    for (face, count) in b {
        sums.extend(a.iter().map(|(total, ways)| (total + face, ways * count)));
    }
    sums.sort_unstable_by_key(|&(total, _)| total);
    sums.chunk_by(|x, y| x.0 == y.0)
        .map(|run| (run[0].0, run.iter().map(|(_, ways)| ways).sum()))
        .collect()
}

fn wins(a: &Counts, b: &Counts) -> u128 {
    let mut wins = 0;
    let mut lower = 0;
    let mut next = 0;
    for &(total, ways) in a {
        while next < b.len() && b[next].0 < total {
            lower += b[next].1;
            next += 1;
        }
        wins += u128::from(ways) * u128::from(lower);
    }
    wins
}
