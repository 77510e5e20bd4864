//! The dice that a census counts, and its result.

use dashu_int::UBig;

use crate::{Chance, Count};

/// All the dice with so many faces, out of so many values in a row.
#[derive(Clone, Debug)]
pub(super) struct Population {
    pub(super) faces: usize,
    pub(super) values: u64,
    /// Whether it has only the dice whose mean is the middle of the values.
    pub(super) is_proper: bool,
}

/// What a [`Census`](crate::Census) found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    dice: Count,
    cycles: Count,
}

impl Tally {
    pub(super) fn new(dice: UBig, cycles: UBig) -> Self {
        Self { dice: Count(dice), cycles: Count(cycles) }
    }

    /// How many dice there are.
    pub fn dice(&self) -> &Count {
        &self.dice
    }

    /// How many sets of three of them form a cycle.
    pub fn cycles(&self) -> &Count {
        &self.cycles
    }

    /// The share of all the sets of three different dice that form a cycle. It is `None` if there
    /// are fewer than three dice.
    pub fn share(&self) -> Option<Chance> {
        let sets = binomial(&self.dice.0, 3);
        if sets.is_zero() {
            return None;
        }
        Some(Chance::new(self.cycles.0.clone(), sets))
    }
}

/// The number of ways to choose `k` things from `n`.
pub(super) fn binomial(n: &UBig, k: usize) -> UBig {
    if *n < UBig::from(k) {
        return UBig::ZERO;
    }
    let mut ways = UBig::ONE;
    for chosen in 0..k {
        ways = ways * (n - chosen) / (chosen + 1);
    }
    ways
}
