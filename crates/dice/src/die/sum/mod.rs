//! Sums of rolls, as powers of a polynomial.
//!
//! A die is a polynomial with a term count · x^face for each face, and the sum of n rolls is its
//! nth power. There are two ways to take that power, and a [`Plan`] picks the cheaper. The
//! [`recurrence`] suits faces that are few or far apart, and [`kronecker`] substitution suits many
//! that are close together.

mod kronecker;
mod recurrence;
mod size;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_int::ops::Gcd;

use super::Die;
use crate::limits::{MAX_ROLLS, MAX_SUM};
use crate::support::progress::Meter;
use crate::support::work::{Work, bits};
use crate::{Count, Error};
pub(crate) use size::Size;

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

/// Refuses too many rolls or none, and sums that would be too far from zero.
pub(super) fn check_rolls(die: &Die, rolls: u32) -> Result<(), Error> {
    if !(1..=MAX_ROLLS).contains(&rolls) || die.reach() > MAX_SUM / i64::from(rolls) {
        return Err(Error::Rolls { rolls });
    }
    Ok(())
}

/// A term of a polynomial. In a list of terms, the exponents start at zero and rise.
struct Term {
    exponent: u64,
    coefficient: UBig,
}

/// The highest exponent of a polynomial.
fn degree(polynomial: &[Term]) -> u64 {
    polynomial[polynomial.len() - 1].exponent
}

#[derive(Clone, Copy, Debug)]
enum Method {
    /// The sum of one roll is the die itself.
    Copy,
    Recurrence,
    Kronecker,
}

/// How to sum a die's rolls, and what that will cost.
pub(crate) struct Plan<'a> {
    die: &'a Die,
    rolls: u32,
    /// The greatest common divisor of the gaps between faces. A face's exponent is the number of
    /// these steps from the lowest face, which keeps the polynomial as short as it can be.
    step: u64,
    method: Method,
    /// The size of the sum.
    pub(crate) size: Size,
    pub(crate) work: Work,
}

impl<'a> Plan<'a> {
    pub(crate) fn new(die: &'a Die, rolls: u32) -> Result<Self, Error> {
        check_rolls(die, rolls)?;
        Ok(if rolls == 1 { Self::for_one_roll(die) } else { Self::for_several_rolls(die, rolls) })
    }

    fn for_one_roll(die: &'a Die) -> Self {
        let size = Size { faces: die.counts.len() as f64, bits: bits(&die.sides.0) };
        let work = Work { nanos: 10.0 * size.faces, bytes: size.bytes() };
        Self { die, rolls: 1, step: 1, method: Method::Copy, size, work }
    }

    fn for_several_rolls(die: &'a Die, rolls: u32) -> Self {
        let lowest = *die.range().start();
        let offsets = Vec::from_iter(die.counts().map(|(face, _)| face.abs_diff(lowest)));
        let step = offsets[1..].iter().copied().reduce(Gcd::gcd).unwrap_or(1);
        let exponents = Vec::from_iter(offsets.iter().map(|offset| offset / step));
        let size = Size {
            faces: size::most_sums(&exponents, rolls),
            bits: f64::from(rolls) * bits(&die.sides.0),
        };

        let degree = exponents[exponents.len() - 1] * u64::from(rolls);
        let by_kronecker = kronecker::work(degree, size.bits);
        let by_recurrence = recurrence::work(exponents.len(), rolls, size);
        let (method, mut work) = if by_kronecker.nanos < by_recurrence.nanos {
            (Method::Kronecker, by_kronecker)
        } else {
            (Method::Recurrence, by_recurrence)
        };
        work.bytes += size.bytes();
        Self { die, rolls, step, method, size, work }
    }

    /// Makes the sum.
    pub(crate) fn run(&self, meter: &Meter) -> Result<Die, Error> {
        let power = match self.method {
            Method::Copy => return Ok(self.die.clone()),
            Method::Recurrence => {
                let term_nanos = self.work.nanos / self.size.faces;
                recurrence::power(&self.polynomial(), self.rolls, || meter.advance(term_nanos))?
            }
            Method::Kronecker => {
                let advance = |share| meter.advance(share * self.work.nanos);
                kronecker::power(&self.polynomial(), self.rolls, advance)?
            }
        };
        Ok(self.die_of(power))
    }

    fn polynomial(&self) -> Vec<Term> {
        let lowest = *self.die.range().start();
        let terms = self.die.counts().map(|(face, count)| Term {
            exponent: face.abs_diff(lowest) / self.step,
            coefficient: count.0.clone(),
        });
        terms.collect()
    }

    /// Turns the exponents of the power back into faces.
    fn die_of(&self, power: Vec<Term>) -> Die {
        let lowest_sum = self.die.range().start() * i64::from(self.rolls);
        let counts = power.into_iter().map(|term| {
            let face = lowest_sum + (term.exponent * self.step) as i64;
            (face, Count(term.coefficient))
        });
        Die::from_sorted(counts.collect()).over(self.die.denominator)
    }
}

/// Estimates how many ties the planned sums allow. Each face counts once for each ordered pair of
/// dice that both have it.
pub(crate) fn most_ties(plans: &[Plan<'_>]) -> f64 {
    if plans.iter().any(|plan| plan.rolls > 1) {
        // The sums aren't made yet, so assume that every die shares each of its faces.
        let faces: f64 = plans.iter().map(|plan| plan.size.faces).sum();
        return faces * (plans.len() - 1) as f64;
    }
    let mut dice_with_face = BTreeMap::<i64, f64>::new();
    for plan in plans {
        for (face, _) in plan.die.counts() {
            *dice_with_face.entry(face).or_default() += 1.0;
        }
    }
    dice_with_face.values().map(|dice| dice * (dice - 1.0)).sum()
}
