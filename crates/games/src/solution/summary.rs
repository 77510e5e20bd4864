//! Counts of values.

use crate::Value;

/// How many positions have each value. It comes from [`Solved::count`](crate::Solved::count),
/// or from collecting values.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    by_distance: Vec<Counts>,
    draws: u64,
}

/// The positions that are won and lost at one distance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Counts {
    wins: u64,
    losses: u64,
}

impl Summary {
    /// All the positions.
    pub fn positions(&self) -> u64 {
        self.wins() + self.losses() + self.draws
    }

    /// Those that the player to move wins.
    pub fn wins(&self) -> u64 {
        self.by_distance.iter().map(|counts| counts.wins).sum()
    }

    /// Those that the player to move loses.
    pub fn losses(&self) -> u64 {
        self.by_distance.iter().map(|counts| counts.losses).sum()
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
        let at = |distance: u32| self.by_distance.get(distance as usize);
        match value {
            Value::Win(distance) => at(distance).map_or(0, |counts| counts.wins),
            Value::Lose(distance) => at(distance).map_or(0, |counts| counts.losses),
            Value::Draw => self.draws,
        }
    }

    #[inline]
    pub(crate) fn add(&mut self, value: Value, positions: u64) {
        let Some(distance) = value.distance() else { return self.draws += positions };
        // Adding to both counts saves a branch that can't be predicted.
        let is_win = matches!(value, Value::Win(_));
        let counts = self.at(distance as usize);
        counts.wins += positions * u64::from(is_win);
        counts.losses += positions * u64::from(!is_win);
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        self.draws += other.draws;
        for (distance, more) in other.by_distance.iter().enumerate() {
            let counts = self.at(distance);
            counts.wins += more.wins;
            counts.losses += more.losses;
        }
    }

    #[inline]
    fn at(&mut self, distance: usize) -> &mut Counts {
        if self.by_distance.len() <= distance {
            self.by_distance.resize(distance + 1, Counts::default());
        }
        &mut self.by_distance[distance]
    }
}

impl<'a> std::iter::Sum<&'a Self> for Summary {
    fn sum<I: Iterator<Item = &'a Self>>(parts: I) -> Self {
        let mut total = Self::default();
        parts.for_each(|part| total.merge(part));
        total
    }
}

impl FromIterator<Value> for Summary {
    fn from_iter<I: IntoIterator<Item = Value>>(values: I) -> Self {
        let mut summary = Self::default();
        values.into_iter().for_each(|value| summary.add(value, 1));
        summary
    }
}
