//! A mix of dice in whole numbers, and how each die fares against it.

use std::cmp::Ordering;

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, UBig};

use super::payoff;
use super::simplex::Tableau;
use crate::Chance;
use crate::contest::Matrix;

/// Each die is picked in proportion to its weight times its sides.
pub(super) struct Mix {
    pub(super) weights: Vec<UBig>,
    /// The sum of those products.
    total: UBig,
}

impl Mix {
    pub(super) fn at_vertex(tableau: &Tableau<IBig>, matrix: &Matrix) -> Self {
        let dice = 0..matrix.dice_count();
        Self::new(dice.map(|die| tableau.weight(die).unsigned_abs()).collect(), matrix)
    }

    pub(super) fn new(weights: Vec<UBig>, matrix: &Matrix) -> Self {
        let total =
            weights.iter().enumerate().map(|(die, weight)| weight * matrix.sides(die)).sum();
        Self { weights, total }
    }

    /// How `die` does against the mix, compared with breaking even. Only `picked` dice have weights.
    pub(super) fn result_of(&self, die: usize, picked: &[usize], matrix: &Matrix) -> Ordering {
        let scores = picked.iter().map(|&other| payoff(matrix, die, other) * &self.weights[other]);
        scores.sum::<UBig>().cmp(&(&self.total * matrix.sides(die)))
    }

    /// The dice that break even against it, or do better.
    pub(super) fn unbeaten(&self, picked: &[usize], matrix: &Matrix) -> Vec<usize> {
        (0..matrix.dice_count())
            .filter(|&die| self.result_of(die, picked, matrix).is_ge())
            .collect()
    }

    /// Whether this optimal vertex is the only optimal mix. By Tucker's theorem, some optimal mix picks
    /// every die that breaks even against it. If this one does so, no slack is left for another to use.
    pub(super) fn is_unique(&self, breaking_even: &[usize]) -> bool {
        breaking_even.iter().all(|&die| !self.weights[die].is_zero())
    }

    /// How often each die is picked.
    pub(super) fn chances(&self, matrix: &Matrix) -> Vec<Chance> {
        let chance = |(die, weight)| Chance::new(weight * matrix.sides(die), self.total.clone());
        self.weights.iter().enumerate().map(chance).collect()
    }
}
