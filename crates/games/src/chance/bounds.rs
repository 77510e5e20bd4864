//! Intervals of floating-point numbers, and arithmetic on them that always rounds outward.

use dashu_ratio::RBig;

use super::fraction::ExactBounds;
use super::{Score, Step};

/// Two numbers that a value is proved to lie between, ends included.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    pub(super) low: f64,
    pub(super) high: f64,
}

impl Bounds {
    pub(super) const UNKNOWN: Self = Self { low: f64::NEG_INFINITY, high: f64::INFINITY };

    #[inline(always)]
    pub(super) const fn point(value: f64) -> Self {
        Self { low: value, high: value }
    }

    /// The value is at least this.
    pub fn low(self) -> f64 {
        // Adding zero turns a negative zero into a plain one.
        self.low + 0.0
    }

    /// The value is at most this.
    pub fn high(self) -> f64 {
        self.high + 0.0
    }

    /// The number halfway between them.
    pub fn middle(self) -> f64 {
        self.low.midpoint(self.high) + 0.0
    }

    /// How far apart they are.
    #[inline(always)]
    pub fn width(self) -> f64 {
        self.high - self.low
    }

    /// Whether a number lies between them.
    pub fn contains(self, number: f64) -> bool {
        (self.low..=self.high).contains(&number)
    }

    #[inline(always)]
    pub(super) fn of_score(score: Score) -> Self {
        const EXACT_IN_A_FLOAT: u64 = 1 << f64::MANTISSA_DIGITS;
        let nearest = score.numerator() as f64 / score.denominator() as f64;
        if score.denominator().is_power_of_two()
            && score.numerator().unsigned_abs() <= EXACT_IN_A_FLOAT
        {
            return Self::point(nearest);
        }
        // Two conversions and a division each err by half an epsilon at most, as does the widening.
        Self::point(nearest).widened(3.0 * f64::EPSILON * nearest.abs())
    }

    pub(super) fn around(exact: &ExactBounds) -> Self {
        Self { low: round_down(&exact.low), high: -round_down(&-&exact.high) }
    }

    /// What a step is worth to the player who takes it, if these are the bounds where it leads.
    #[inline(always)]
    pub(super) fn through<P>(self, step: &Step<P>) -> Self {
        let ours = if step.again { self } else { Self { low: -self.high, high: -self.low } };
        if step.points.is_zero() {
            return ours;
        }
        let points = Self::of_score(step.points);
        Self { low: add_down(ours.low, points.low), high: -add_down(-ours.high, -points.high) }
    }

    /// The bounds on the better of two values.
    #[inline(always)]
    pub(super) fn or_better(self, other: Self) -> Self {
        Self { low: greater(self.low, other.low), high: greater(self.high, other.high) }
    }

    #[inline(always)]
    pub(super) fn widened(self, margin: f64) -> Self {
        Self { low: self.low - margin, high: self.high + margin }
    }

    /// What two true bounds on one value say together.
    #[inline(always)]
    pub(super) fn intersection(self, other: Self) -> Self {
        Self { low: greater(self.low, other.low), high: lesser(self.high, other.high) }
    }

    /// The greatest size that the value could have.
    #[inline(always)]
    pub(super) fn magnitude(self) -> f64 {
        greater(-self.low, self.high)
    }
}

/// Unlike `f64::max`, it ignores NaN, which no bound ever is, and so takes one instruction.
#[inline(always)]
pub(super) fn greater(one: f64, other: f64) -> f64 {
    if one > other { one } else { other }
}

#[inline(always)]
fn lesser(one: f64, other: f64) -> f64 {
    if one < other { one } else { other }
}

/// The sum, rounded down. Knuth's two-sum finds the error of the ordinary sum exactly.
#[inline(always)]
pub(super) fn add_down(one: f64, other: f64) -> f64 {
    let sum = one + other;
    let from_other = sum - one;
    let error = (one - (sum - from_other)) + (other - from_other);
    if error < 0.0 { sum.next_down() } else { sum }
}

/// The greatest float that is at most `exact`.
fn round_down(exact: &RBig) -> f64 {
    let mut float = exact.to_f64().value().min(f64::MAX);
    while RBig::try_from(float).is_ok_and(|float| float > *exact) {
        float = float.next_down();
    }
    float
}

/// A weight, after two roundings at most. A plain cast from 128 bits would be a call.
#[inline(always)]
pub(super) fn weight_as_float(weight: u128) -> f64 {
    match u32::try_from(weight) {
        Ok(small) => small.into(),
        Err(_) => {
            std::hint::cold_path();
            (weight >> 64) as u64 as f64 * (1_u128 << 64) as f64 + weight as u64 as f64
        }
    }
}

/// A weighted mean of bounds, in the making.
pub(super) struct Mean {
    terms: u32,
    weight: f64,
    sum: Bounds,
    /// The weighted sum of the magnitudes, to which the error of rounding is proportional.
    size: f64,
    /// The least and the greatest of all the terms.
    range: Bounds,
}

impl Mean {
    pub(super) const EMPTY: Self = Self {
        terms: 0,
        weight: 0.0,
        sum: Bounds::point(0.0),
        size: 0.0,
        range: Bounds { low: f64::INFINITY, high: f64::NEG_INFINITY },
    };

    #[inline(always)]
    pub(super) fn add(&mut self, weight: f64, term: Bounds) {
        self.terms += 1;
        self.weight += weight;
        self.sum.low += weight * term.low;
        self.sum.high += weight * term.high;
        self.size += weight * term.magnitude();
        self.range.low = lesser(self.range.low, term.low);
        self.range.high = greater(self.range.high, term.high);
    }

    /// It has no bounds if it has no terms.
    ///
    /// With n terms, a term meets at most 2n + 5 roundings of half an epsilon each: n + 2 on its way
    /// into the sum, n + 1 in the total weight, and two in the division. One more comes in the
    /// widening. The least positive number covers any underflow.
    #[inline(always)]
    pub(super) fn bounds(&self) -> Option<Bounds> {
        if self.terms == 0 {
            return None;
        }
        let scale = self.weight.recip();
        let mean = Bounds { low: self.sum.low * scale, high: self.sum.high * scale };
        let error = f64::from(self.terms + 4) * f64::EPSILON * scale * self.size;
        // No mean lies outside its terms, so a roll that can only win is worth exactly 1.
        Some(mean.widened(error + f64::MIN_POSITIVE).intersection(self.range))
    }
}

#[test]
fn rounding_never_loses_the_exact_result() {
    let mut rng = fastrand::Rng::with_seed(1);
    let holds = |bounds: Bounds, exact: &RBig| {
        RBig::try_from(bounds.low).unwrap() <= *exact
            && *exact <= RBig::try_from(bounds.high).unwrap()
    };
    for _ in 0..5000 {
        let (mut mean, mut sum, mut total) = (Mean::EMPTY, RBig::ZERO, RBig::ZERO);
        for _ in 0..rng.usize(1..8) {
            let mut score =
                || Score::fraction(rng.i64(..) >> rng.u32(..64), rng.u64(..) >> rng.u32(..64) | 1);
            let (payoff, points) = score().zip(score()).unwrap();
            let term = Bounds::of_score(payoff).through(&Step::pass(()).with_points(points));
            let exact = points.exactly() - payoff.exactly();
            assert!(holds(term, &exact));

            let weight = rng.u128(..) >> rng.u32(..128) | 1;
            mean.add(weight_as_float(weight), term);
            sum += exact * RBig::from(weight);
            total += RBig::from(weight);
        }
        let exact = sum / total;
        assert!(holds(mean.bounds().unwrap(), &exact));
        let rounded = Bounds::around(&ExactBounds { low: exact.clone(), high: exact.clone() });
        assert!(holds(rounded, &exact) && rounded.high <= rounded.low.next_up());
    }
}
