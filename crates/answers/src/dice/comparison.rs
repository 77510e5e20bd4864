//! What every question about a whole set of dice starts from.

use std::ops::ControlFlow;

use loopwise_dice::{Beats, Contest, DiceSet};

/// A set of dice, and how they are compared.
///
/// Its questions are [`odds`](Self::odds), [`trend`](Self::trend) and [`pick`](Self::pick).
/// They have the limits of a [`Contest`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Comparison<'a> {
    pub(super) set: &'a DiceSet,
    pub(super) contest: Contest<'a>,
    pub(super) rule: Beats,
}

impl<'a> Comparison<'a> {
    /// Each die is rolled once, and beats another if it wins more often than it loses.
    pub fn new(set: &'a DiceSet) -> Self {
        Self { set, contest: Contest::new(set.dice()), rule: Beats::default() }
    }

    /// Compares the sums of so many rolls of each die.
    pub fn rolls(self, rolls: u32) -> Self {
        Self { contest: self.contest.rolls(rolls), ..self }
    }

    /// Says when one die beats another.
    pub fn beats(self, rule: Beats) -> Self {
        Self { rule, ..self }
    }

    /// Tells `callback` what share of the work is done, as [`Contest::on_progress`] does.
    pub fn on_progress(
        self,
        callback: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        Self { contest: self.contest.on_progress(callback), ..self }
    }
}
