//! What a solve finds, by the numbers of the positions. It knows nothing of their type.

use std::collections::BTreeMap;

use crate::chance::Bounds;
use crate::chance::fraction::ExactBounds;
use crate::chance::table::SavedBounds;
use crate::table::Error;

pub(in crate::chance) struct Values {
    pub(in crate::chance) store: Store,
    pub(in crate::chance) details: Details,
    pub(in crate::chance) facts: Facts,
}

pub(in crate::chance) enum Store {
    Memory(Vec<Bounds>),
    Table(Box<SavedBounds>),
}

/// What only some positions need, beside their bounds.
#[derive(Clone, Debug, Default)]
pub(in crate::chance) struct Details {
    /// Where a part was solved in fractions. The checker needs them, as the floats around them prove nothing.
    pub(in crate::chance) fractions: BTreeMap<u64, ExactBounds>,
    /// Where the move with the greatest lower bound might circle, the place of one that doesn't.
    pub(in crate::chance) best_moves: BTreeMap<u64, u32>,
}

/// What holds for a whole solution.
#[derive(Clone, Copy, Debug)]
pub(in crate::chance) struct Facts {
    pub(in crate::chance) positions: u64,
    /// How far apart bounds were allowed to be, and how far apart the widest are.
    pub(in crate::chance) within: f64,
    pub(in crate::chance) widest: f64,
    pub(in crate::chance) is_scored: bool,
    pub(in crate::chance) is_exact: bool,
}

impl Facts {
    pub(in crate::chance) fn new(within: f64) -> Self {
        Self { positions: 0, within, widest: 0.0, is_scored: false, is_exact: false }
    }
}

impl Details {
    /// Moves what `other` has for one of its positions to the position with this `number`.
    pub(in crate::chance) fn take_over(&mut self, number: u64, other: &mut Self, its_number: u32) {
        self.fractions
            .extend(other.fractions.remove(&its_number.into()).map(|exact| (number, exact)));
        self.best_moves
            .extend(other.best_moves.remove(&its_number.into()).map(|best| (number, best)));
    }
}

impl Values {
    pub(in crate::chance) fn new(bounds: Vec<Bounds>, details: Details, facts: Facts) -> Self {
        Self { store: Store::Memory(bounds), details, facts }
    }

    /// One more than the greatest number.
    pub(in crate::chance) fn size(&self) -> u64 {
        match &self.store {
            Store::Memory(bounds) => bounds.len() as u64,
            Store::Table(saved) => saved.len(),
        }
    }

    #[inline]
    pub(in crate::chance) fn bounds(&self, number: u64) -> Result<Bounds, Error> {
        match &self.store {
            Store::Memory(bounds) => bounds.get(number as usize).copied().ok_or(Error::Malformed),
            Store::Table(saved) => saved.get(number),
        }
    }
}
