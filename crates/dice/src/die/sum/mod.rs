//! Sums of rolls.
//!
//! A die is a polynomial, with a term count · x^face, and the sum of n rolls is
//! its nth power. The [`recurrence`] suits few faces or far-apart ones, and
//! [`packing`] suits many that are close.

mod packing;
mod recurrence;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_int::ops::Gcd;

use crate::limits::{MAX_ROLLS, MAX_SUM};
use crate::support::progress::Meter;
use crate::support::work::{Work, bits, number_bytes};
use crate::{Count, Die, Error};

impl Die {
    /// The die with a side for every sequence of `rolls` rolls, showing its sum.
    ///
    /// Its cost follows the number of different sums, not the width of their range.
    ///
    /// # Errors
    ///
    /// Unless there are 1 to 100,000 rolls, or if the work is [past the limits](crate#limits).
    pub fn sum_of(&self, rolls: u32) -> Result<Self, Error> {
        let plan = Plan::new(self, rolls)?;
        plan.work.check("use fewer rolls")?;
        plan.run(&Meter::default())
    }
}

/// An exponent and its coefficient. A polynomial's exponents rise from zero.
type Term = (u64, UBig);

#[derive(Clone, Copy, Debug)]
enum Method {
    Copy,
    Recurrence,
    Packing,
}

/// The size of a die that may not have been made yet.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Size {
    /// At least its number of different faces.
    pub(crate) faces: f64,
    /// The logarithm of its number of sides.
    pub(crate) bits: f64,
}

/// How to sum a die's rolls, and what that will cost.
pub(crate) struct Plan<'a> {
    die: &'a Die,
    rolls: u32,
    /// The greatest common divisor of the gaps between faces.
    step: u64,
    method: Method,
    pub(crate) size: Size,
    pub(crate) work: Work,
}

impl<'a> Plan<'a> {
    pub(crate) fn new(die: &'a Die, rolls: u32) -> Result<Self, Error> {
        let (low, high) = die.range().into_inner();
        if !(1..=MAX_ROLLS).contains(&rolls) || high.max(-low) > MAX_SUM / i64::from(rolls) {
            return Err(Error::Rolls { rolls });
        }
        let faces = die.counts.len() as f64;
        let size = Size { faces, bits: f64::from(rolls) * bits(&die.sides.0) };
        let work = Work { nanos: 10.0 * faces, bytes: faces * number_bytes(size.bits) };
        let copy = Self { die, rolls, step: 1, method: Method::Copy, size, work };
        Ok(if rolls == 1 { copy } else { copy.raised() })
    }

    fn raised(self) -> Self {
        let low = *self.die.range().start();
        let offsets = Vec::from_iter(self.die.counts().map(|(face, _)| face.abs_diff(low)));
        let step = offsets[1..].iter().copied().reduce(Gcd::gcd).unwrap_or(1);
        let exponents = Vec::from_iter(offsets.iter().map(|offset| offset / step));
        let size = Size { faces: most_sums(&exponents, self.rolls), ..self.size };

        let slots = (exponents[exponents.len() - 1] * u64::from(self.rolls) + 1) as f64;
        let term_nanos = recurrence::term_nanos(exponents.len(), size.bits, self.rolls);
        let recurrence = Work { nanos: size.faces * term_nanos, bytes: 0.0 };
        let packing = packing::work(slots, size.bits);
        let (method, work) = if packing.nanos < recurrence.nanos {
            (Method::Packing, packing)
        } else {
            (Method::Recurrence, recurrence)
        };
        let result = Work { nanos: 0.0, bytes: size.faces * number_bytes(size.bits) };
        Self { step, method, size, work: work + result, ..self }
    }

    pub(crate) fn run(&self, meter: &Meter) -> Result<Die, Error> {
        let Self { die, rolls, step, .. } = *self;
        let low = *die.range().start();
        let term = |(face, count): (i64, &Count)| (face.abs_diff(low) / step, count.0.clone());
        let terms = || Vec::from_iter(die.counts().map(term));
        let power = match self.method {
            Method::Copy => return Ok(die.clone()),
            Method::Recurrence => {
                let term_nanos = self.work.nanos / self.size.faces;
                recurrence::power(&terms(), rolls, || meter.advance(term_nanos))?
            }
            Method::Packing => {
                packing::power(&terms(), rolls, |share| meter.advance(share * self.work.nanos))?
            }
        };
        let sum = |(exponent, count): Term| {
            (low * i64::from(rolls) + (exponent * step) as i64, Count(count))
        };
        Ok(Die::from_sorted(power.into_iter().map(sum).collect()))
    }
}

/// An upper bound on the number of different sums. If the faces fall into
/// clusters of some width, a sum is settled by how many rolls land in each
/// cluster and by their total offset within clusters.
fn most_sums(exponents: &[u64], rolls: u32) -> f64 {
    let (rolls, whole) = (f64::from(rolls), exponents[exponents.len() - 1]);
    let bound = |width: u64| {
        let (mut ways, mut clusters, mut rest) = (1.0, 0.0, exponents);
        while let Some(first) = rest.first()
            && ways < 1e30
        {
            rest = &rest[rest.partition_point(|exponent| exponent - first <= width)..];
            if clusters > 0.0 {
                ways *= (rolls + clusters) / clusters;
            }
            clusters += 1.0;
        }
        ways * (rolls * width as f64 + 1.0)
    };
    let widths = (0..63).map(|power| (1 << power) - 1).take_while(|&width| width < whole);
    widths.map(bound).fold(bound(whole), f64::min)
}

/// Roughly, how many ordered pairs of the dice have each sum in common, in all.
pub(crate) fn most_ties(plans: &[Plan<'_>]) -> f64 {
    let mut holders = BTreeMap::<i64, f64>::new();
    if plans.iter().all(|plan| plan.rolls == 1) {
        let faces = plans.iter().flat_map(|plan| plan.die.counts());
        faces.for_each(|(face, _)| *holders.entry(face).or_default() += 1.0);
        return holders.values().map(|dice| dice * (dice - 1.0)).sum();
    }
    plans.iter().map(|plan| plan.size.faces).sum::<f64>() * (plans.len() - 1) as f64
}
