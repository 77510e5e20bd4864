//! All the dice rolled at once.

mod orders;

use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_int::ops::Gcd;

use crate::die::sum::Plan;
use crate::support::progress::Meter;
use crate::support::work::{Work, number_bytes, product_nanos};
use crate::{Chance, Die, Error};
pub use orders::Orders;

/// What happens when all the dice are rolled at once, from
/// [`Contest::together`](crate::Contest::together).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Together {
    alone: Vec<Chance>,
    shared: Vec<Chance>,
    can_tie: bool,
    orders: Orders,
}

/// For each face, rising, the dice that have it and on how many sides.
type Holders<'a> = BTreeMap<i64, Vec<(usize, &'a UBig)>>;

impl Together {
    /// Each die's chance of being higher than all the others.
    pub fn highest_alone(&self) -> &[Chance] {
        &self.alone
    }

    /// Each die's chance of being highest, with a tie for highest shared
    /// equally. These add up to one.
    pub fn highest_shared(&self) -> &[Chance] {
        &self.shared
    }

    /// Whether any two of the dice have a face in common.
    pub fn can_tie(&self) -> bool {
        self.can_tie
    }

    /// Whether every order is equally likely. If it is and they can't tie, they
    /// are go-first dice.
    pub fn orders(&self) -> &Orders {
        &self.orders
    }

    pub(crate) fn work(plans: &[Plan<'_>]) -> Work {
        let dice = plans.len() as f64;
        let faces = plans.iter().map(|plan| plan.size.faces).sum::<f64>();
        let die_bits = plans.iter().map(|plan| plan.size.bits).fold(0.0, f64::max);
        // The least common multiple of 1 to n has about 1.5 n bits.
        let (bits, share_bits) = (dice * die_bits, 1.5 * dice);
        let step = 4.0 * product_nanos(bits, die_bits) + product_nanos(bits, share_bits);
        let nanos = (faces + crate::die::sum::most_ties(plans)) * step;
        Work { nanos, bytes: 150.0 * faces + 5.0 * dice * number_bytes(bits + share_bits) }
    }

    pub(crate) fn new(dice: &[Die], meter: &Meter) -> Result<Self, Error> {
        let mut holders = Holders::new();
        for (die, counts) in dice.iter().map(Die::counts).enumerate() {
            counts.for_each(|(face, count)| holders.entry(face).or_default().push((die, &count.0)));
        }
        let rolls = dice.iter().map(|die| &die.sides.0).product::<UBig>();
        let most_tied = holders.values().map(Vec::len).max().unwrap_or(1);
        let mut tally = Tally::new(dice.len(), most_tied);
        let step = 5.0 * product_nanos(crate::support::work::bits(&rolls), 1.5 * dice.len() as f64);
        for tied in holders.values() {
            meter.advance((tied.len() * tied.len()) as f64 * step)?;
            tally.add_face(tied);
        }
        let over = |counts: Vec<UBig>, total: &UBig| {
            counts.into_iter().map(|count| Chance::new(count, total.clone())).collect()
        };
        Ok(Self {
            alone: over(tally.alone, &rolls),
            shared: over(tally.shared, &(&rolls * &tally.shares[0])),
            can_tie: most_tied > 1,
            orders: orders::compare(dice, &rolls, meter)?,
        })
    }
}

/// The rolls whose highest face is one of those seen so far.
struct Tally {
    /// A prize that splits evenly, divided by 1, 2, 3, …
    shares: Vec<UBig>,
    /// Each die's sides under the next face.
    under: Vec<UBig>,
    /// The product of those that aren't zero, and how many are.
    product: UBig,
    zeros: usize,
    alone: Vec<UBig>,
    shared: Vec<UBig>,
}

impl Tally {
    fn new(dice: usize, most_tied: usize) -> Self {
        let sharers = || (1..=most_tied).map(UBig::from);
        let prize =
            sharers().fold(UBig::ONE, |prize, sharers| &sharers / (&prize).gcd(&sharers) * prize);
        let none = vec![UBig::ZERO; dice];
        Self {
            shares: sharers().map(|sharers| &prize / sharers).collect(),
            under: none.clone(),
            product: UBig::ONE,
            zeros: dice,
            alone: none.clone(),
            shared: none,
        }
    }

    fn add_face(&mut self, tied: &[(usize, &UBig)]) {
        for &(die, _) in tied {
            if self.under[die].is_zero() {
                self.zeros -= 1;
            } else {
                self.product /= &self.under[die];
            }
        }
        if self.zeros == 0 {
            self.share_out(tied);
        }
        for &(die, count) in tied {
            self.under[die] += count;
            self.product *= &self.under[die];
        }
    }

    /// In Π (under + count · x), the coefficient of x^k counts the rolls in
    /// which k dice show this face and the rest are under it. Dividing out one
    /// die's factor leaves the count for its rivals.
    fn share_out(&mut self, tied: &[(usize, &UBig)]) {
        let mut ways = vec![self.product.clone()];
        for &(die, count) in tied {
            ways.push(UBig::ZERO);
            for k in (1..ways.len()).rev() {
                ways[k] = &ways[k] * &self.under[die] + &ways[k - 1] * count;
            }
            ways[0] *= &self.under[die];
        }
        for &(die, count) in tied {
            // The rolls in which this die is among the k, from the most down.
            let mut among = UBig::ZERO;
            for k in (1..ways.len()).rev() {
                among = &ways[k] - among / count * &self.under[die];
                self.shared[die] += &among * &self.shares[k - 1];
            }
            self.alone[die] += among;
        }
    }
}
