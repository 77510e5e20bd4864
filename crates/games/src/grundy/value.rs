//! A Grundy value, and the arithmetic of sums.

use std::fmt;
use std::iter::Sum;
use std::ops::Add;

use crate::Outcome;

/// What a position is worth in any sum. Adding two gives the value of their sum, even if they are
/// from different games. It displays as `3`, `inf(0 2)` or `inf()`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum GrundyValue {
    /// The position plays as a Nim heap of this size does.
    Finite(u32),
    /// It plays as no Nim heap does. These are the finite values among its moves, from the least.
    Infinite(Vec<u32>),
}

impl GrundyValue {
    /// The outcome for the player to move.
    pub fn outcome(&self) -> Outcome {
        match self {
            Self::Finite(0) => Outcome::Lose,
            Self::Finite(_) => Outcome::Win,
            Self::Infinite(options) if options.contains(&0) => Outcome::Win,
            Self::Infinite(_) => Outcome::Draw,
        }
    }
}

impl Add for GrundyValue {
    type Output = Self;

    #[expect(clippy::suspicious_arithmetic_impl, reason = "Nim heaps add by exclusive or")]
    fn add(self, other: Self) -> Self {
        match (self, other) {
            (Self::Finite(a), Self::Finite(b)) => Self::Finite(a ^ b),
            (Self::Finite(heap), Self::Infinite(mut options))
            | (Self::Infinite(mut options), Self::Finite(heap)) => {
                options.iter_mut().for_each(|option| *option ^= heap);
                options.sort_unstable();
                Self::Infinite(options)
            }
            // One move can't make both finite.
            (Self::Infinite(_), Self::Infinite(_)) => Self::Infinite(Vec::new()),
        }
    }
}

impl Sum for GrundyValue {
    fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
        values.fold(Self::Finite(0), Self::add)
    }
}

impl fmt::Display for GrundyValue {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Finite(value) => value.fmt(formatter),
            Self::Infinite(options) => {
                let options = Vec::from_iter(options.iter().map(u32::to_string));
                formatter.pad(&format!("inf({})", options.join(" ")))
            }
        }
    }
}

/// Finds the *mex* of a set of numbers, which is the least that is not among them.
#[derive(Default)]
pub(super) struct Mex {
    /// For each number, the last call that met it. So nothing needs clearing between calls.
    last_seen: Vec<u32>,
    calls: u32,
}

impl Mex {
    #[inline]
    pub(super) fn of(&mut self, numbers: impl ExactSizeIterator<Item = u32>) -> u32 {
        self.calls += 1;
        // The answer is at most their count, so greater numbers don't matter.
        let most = numbers.len();
        if self.last_seen.len() <= most {
            self.last_seen.resize(most + 1, 0);
        }
        for number in numbers {
            self.last_seen[most.min(number as usize)] = self.calls;
        }
        self.last_seen[..most].iter().position(|&call| call != self.calls).unwrap_or(most) as u32
    }
}
