//! All the dice rolled at once: which die is [`highest`], and whether all [`orders`] are equally likely.

mod highest;
mod orders;

use std::collections::BTreeMap;

use dashu_int::UBig;

use crate::die::sum::Size;
use crate::support::progress::Meter;
use crate::support::work::{Work, bits, number_bytes, product_nanos};
use crate::{Chance, Die, Error};
use highest::{Holder, Sweep};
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

    /// Whether every order is equally likely. If so, and if the dice can't tie, they
    /// are go-first dice.
    pub fn orders(&self) -> &Orders {
        &self.orders
    }

    /// The cost for dice of these sizes. `ties` is how often two of them share a face.
    pub(super) fn work(sizes: &[Size], ties: f64) -> Work {
        let dice = sizes.len() as f64;
        let faces = Size::total_faces(sizes);
        let die_bits = Size::most_bits(sizes);
        let all_bits = dice * die_bits;
        let prize_bits = highest::most_prize_bits(sizes.len());
        let step_nanos =
            4.0 * product_nanos(all_bits, die_bits) + product_nanos(all_bits, prize_bits);
        Work {
            nanos: (faces + ties) * step_nanos,
            bytes: 150.0 * faces + 5.0 * dice * number_bytes(all_bits + prize_bits),
        }
    }

    pub(super) fn new(dice: &[Die], meter: &Meter) -> Result<Self, Error> {
        let holders_by_face = holders_by_face(dice);
        let most_tied = holders_by_face.values().map(Vec::len).max().unwrap_or(1);
        let rolls: UBig = dice.iter().map(|die| &die.sides.0).product();

        let step_nanos = 5.0 * product_nanos(bits(&rolls), highest::most_prize_bits(dice.len()));
        let mut sweep = Sweep::new(dice.len(), most_tied);
        for holders in holders_by_face.values() {
            meter.advance((holders.len() * holders.len()) as f64 * step_nanos)?;
            sweep.pass_face(holders);
        }

        let all_prizes = &rolls * sweep.prize();
        Ok(Self {
            alone: chances(sweep.wins_alone, &rolls),
            shared: chances(sweep.winnings, &all_prizes),
            can_tie: most_tied > 1,
            orders: orders::compare(dice, &rolls, meter)?,
        })
    }
}

/// For each face of any die, from the lowest, the dice that have it.
fn holders_by_face(dice: &[Die]) -> BTreeMap<i64, Vec<Holder<'_>>> {
    let mut holders = BTreeMap::<_, Vec<_>>::new();
    for (index, die) in dice.iter().enumerate() {
        for (face, count) in die.counts() {
            holders.entry(face).or_default().push(Holder { die: index, sides: &count.0 });
        }
    }
    holders
}

fn chances(counts: Vec<UBig>, total: &UBig) -> Vec<Chance> {
    counts.into_iter().map(|count| Chance::new(count, total.clone())).collect()
}
