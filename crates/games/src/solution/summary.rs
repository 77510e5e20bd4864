//! Counts of values.

use crate::Value;

/// How many positions have each value. It comes from [`Solved::count`](crate::Solved::count),
/// or from collecting values.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    by_distance: Vec<[u64; 2]>,
    draws: u64,
}

impl Summary {
    /// All the positions.
    pub fn positions(&self) -> u64 {
        self.wins() + self.losses() + self.draws
    }

    /// Those that the player to move wins.
    pub fn wins(&self) -> u64 {
        self.by_distance.iter().map(|[wins, _]| wins).sum()
    }

    /// Those that the player to move loses.
    pub fn losses(&self) -> u64 {
        self.by_distance.iter().map(|[_, losses]| losses).sum()
    }

    /// Those that are drawn.
    pub fn draws(&self) -> u64 {
        self.draws
    }

    /// The greatest distance of any that is won or lost.
    pub fn longest(&self) -> Option<u32> {
        self.by_distance.len().checked_sub(1).map(|longest| longest as u32)
    }

    /// The positions with just this value.
    pub fn count(&self, value: Value) -> u64 {
        let Some(distance) = value.distance() else { return self.draws };
        let counts = self.by_distance.get(distance as usize);
        counts.map_or(0, |counts| counts[usize::from(matches!(value, Value::Lose(_)))])
    }

    #[inline]
    pub(crate) fn add(&mut self, value: Value) {
        let Some(distance) = value.distance() else { return self.draws += 1 };
        if self.by_distance.len() <= distance as usize {
            self.by_distance.resize(distance as usize + 1, [0; 2]);
        }
        self.by_distance[distance as usize][usize::from(matches!(value, Value::Lose(_)))] += 1;
    }

    pub(crate) fn merged(mut self, other: &Self) -> Self {
        self.by_distance.resize(self.by_distance.len().max(other.by_distance.len()), [0; 2]);
        let counts = self.by_distance.as_flattened_mut().iter_mut();
        counts.zip(other.by_distance.as_flattened()).for_each(|(count, more)| *count += more);
        Self { draws: self.draws + other.draws, ..self }
    }
}

impl FromIterator<Value> for Summary {
    fn from_iter<I: IntoIterator<Item = Value>>(values: I) -> Self {
        let mut summary = Self::default();
        values.into_iter().for_each(|value| summary.add(value));
        summary
    }
}
