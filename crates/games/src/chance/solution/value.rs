//! What a position or a step is worth.

use crate::chance::{Bounds, Fraction};

/// An expected payoff under best play, for the player to move.
#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    bounds: Bounds,
    exact: Option<Fraction>,
    is_scored: bool,
}

impl Value {
    pub(super) fn new(bounds: Bounds, exact: Option<Fraction>, is_scored: bool) -> Self {
        // With no scores, nothing is better than a win.
        let possible = if is_scored { Bounds::UNKNOWN } else { Bounds { low: -1.0, high: 1.0 } };
        Self { bounds: bounds.intersection(possible), exact, is_scored }
    }

    /// What it is proved to lie between.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// The value itself, if the solve was [exact](crate::chance::Solver::exact).
    pub fn exact(&self) -> Option<&Fraction> {
        self.exact.as_ref()
    }

    /// The best single number for it, which is within its bounds.
    pub fn estimate(&self) -> f64 {
        self.exact.as_ref().map_or_else(|| self.bounds.middle(), Fraction::to_f64)
    }

    /// The chance of winning, with a draw as half. A game with scores or points has none.
    pub fn win_chance(&self) -> Option<f64> {
        (!self.is_scored).then(|| match &self.exact {
            Some(exact) => exact.as_win_chance().to_f64(),
            None => 1_f64.midpoint(self.estimate()),
        })
    }
}
