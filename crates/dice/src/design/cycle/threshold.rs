//! How strong a cycle must be to be of interest.

use crate::design::session::Session;
use crate::design::spec::Spec;
use crate::{Beats, Chance};

/// A chance of winning that every link must exceed.
#[derive(Clone, Copy)]
pub(in crate::design) struct Threshold {
    numerator: u64,
    denominator: u64,
}

impl Threshold {
    const ZERO: Self = Self::new(0, 1);
    const HALF: Self = Self::new(1, 2);

    pub(super) const fn new(numerator: u64, denominator: u64) -> Self {
        Self { numerator, denominator }
    }

    /// The weakest link of the best design so far. If there is no design yet, any cycle will do.
    pub(super) fn to_beat(session: &Session<'_>) -> Self {
        match (session.best().weakest_link(), session.designer.rule) {
            (Some(chance), _) => Self::of(chance),
            (None, Beats::MoreOften) => Self::ZERO,
            (None, Beats::OverHalf) => Self::HALF,
        }
    }

    pub(in crate::design) fn of(chance: &Chance) -> Self {
        let (numerator, denominator) = chance.lowest_terms();
        let [numerator, denominator] = [numerator, denominator]
            .map(|term| term.to_u64().expect("two designed dice have at most a million rolls"));
        Self { numerator, denominator }
    }

    pub(super) fn is_under_half(self) -> bool {
        2 * self.numerator < self.denominator
    }

    /// The fewest wins, out of so many rolls, that exceed it.
    pub(in crate::design) fn least_wins(self, rolls: usize) -> usize {
        (rolls as u64 * self.numerator / self.denominator) as usize + 1
    }

    /// For each link, the most rolls that it can lose if it has no ties. Such a link holds only if
    /// it wins over half of its rolls, however low the threshold is.
    pub(super) fn most_losses(self, spec: &Spec<'_>) -> Vec<i64> {
        let threshold = if self.is_under_half() { Self::HALF } else { self };
        let rolls_by_link = spec.links.iter().map(|&link| spec.rolls(link));
        rolls_by_link.map(|rolls| (rolls - threshold.least_wins(rolls)) as i64).collect()
    }
}
