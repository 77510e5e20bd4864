//! Dice made from other dice: negated, added and exploded.

use std::collections::BTreeMap;

use dashu_int::UBig;

use super::{CommonScale, Die, check_distinct};
use crate::support::work::{bits, product_nanos};
use crate::{Count, Error};

impl Die {
    /// The die with the sign of every face changed.
    pub(crate) fn negated(mut self) -> Self {
        self.counts.reverse();
        self.counts.iter_mut().for_each(|(face, _)| *face = -*face);
        self
    }

    /// Roughly how long [`plus`](Self::plus) takes.
    pub(crate) fn plus_nanos(&self, other: &Self) -> f64 {
        let pairs = self.counts.len() as f64 * other.counts.len() as f64;
        pairs * (50.0 + product_nanos(bits(&self.sides.0), bits(&other.sides.0)))
    }

    /// The sum of one roll of each.
    pub(crate) fn plus(self, other: Self) -> Result<Self, Error> {
        let both = [self, other];
        let scale = CommonScale::new(&both)?;
        let mut sums = BTreeMap::<i64, Count>::new();
        for (face, count) in scale.dice()[0].counts() {
            for (other_face, other_count) in scale.dice()[1].counts() {
                sums.entry(face + other_face).or_default().0 += &count.0 * &other_count.0;
            }
            check_distinct(sums.len())?;
        }
        Ok(Self::from_sorted(sums.into_iter().collect()).over(scale.denominator))
    }

    /// Roughly how long [`exploded`](Self::exploded) takes.
    pub(crate) fn explosion_nanos(&self, limit: u32) -> f64 {
        let rolls = f64::from(limit) + 1.0;
        let die_bits = bits(&self.sides.0);
        rolls
            * self.counts.len() as f64
            * (100.0 + product_nanos(rolls * die_bits, rolls * die_bits))
    }

    /// The total if the die is rolled again, at most `limit` times, whenever it shows its highest face.
    pub(crate) fn exploded(&self, limit: u32) -> Result<Self, Error> {
        super::sum::check_rolls(self, limit + 1)?;
        let (top, top_count) = &self.counts[self.counts.len() - 1];
        let mut totals = BTreeMap::<i64, Count>::new();
        for again in 0..=limit {
            // The rolls that are never made may show anything, which keeps all sides equally likely.
            let unmade = (limit - again) as usize;
            let ways: UBig = top_count.0.pow(again as usize) * self.sides.0.pow(unmade);
            for (face, count) in self.counts().filter(|(face, _)| face < top || again == limit) {
                totals.entry(i64::from(again) * top + face).or_default().0 += &ways * &count.0;
            }
            check_distinct(totals.len())?;
        }
        Ok(Self::from_sorted(totals.into_iter().collect()).over(self.denominator))
    }
}
