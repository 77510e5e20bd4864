//! Whether every order of the dice is equally likely.
//!
//! The orders are tried in dictionary order until two differ. The rolls that come out in one order
//! are counted a die at a time, from the lowest die, so each order reuses the counts for the dice
//! that it starts with in common with the order before.

use dashu_int::UBig;

use crate::support::progress::Meter;
use crate::support::work::{bits, product_nanos};
use crate::{Chance, Die, Error};

/// Whether every order of some dice is equally likely. An order lists the dice
/// from highest to lowest, and a roll in which any two tie has none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Orders {
    /// Each order has this chance, which isn't zero.
    Equal(Chance),
    /// These two orders have different chances.
    Unequal([(Vec<usize>, Chance); 2]),
    /// This order never comes up.
    Missing(Vec<usize>),
    /// There are too many orders to try, and those that were tried are equally likely.
    Undecided,
}

/// The estimated time after which the answer is undecided. Unfair dice show it within a few
/// orders, so this is spent only on a large set of fair ones.
const MOST_NANOS: f64 = 10e9;

/// Compares the orders of `dice`, which have so many `rolls` in all.
pub(super) fn compare(dice: &[Die], rolls: &UBig, meter: &Meter) -> Result<Orders, Error> {
    let chance = |count: &UBig| Chance::new(count.clone(), rolls.clone());
    let face_nanos = product_nanos(bits(rolls), bits(rolls) / dice.len() as f64);
    let mut spent_nanos = 0.0;

    // Copies of a die can change places freely, so orders are of their first copies.
    let first_copies = first_copies(dice);
    let mut rising = first_copies.clone();
    rising.sort_unstable();
    let first_order = falling_order(&rising, &first_copies);
    let mut first_count = None;

    // The entry at index k is for the first k dice of `rising`.
    let mut prefixes = vec![RisingRolls::of_no_dice()];
    while spent_nanos < MOST_NANOS {
        for &die in &rising[prefixes.len() - 1..] {
            let nanos = dice[die].counts.len() as f64 * face_nanos;
            spent_nanos += nanos;
            meter.advance(nanos)?;
            prefixes.push(prefixes[prefixes.len() - 1].followed_by(&dice[die]));
        }
        let Some(count) = prefixes[dice.len()].total() else {
            return Ok(Orders::Missing(falling_order(&rising, &first_copies)));
        };
        let first_count = first_count.get_or_insert_with(|| count.clone());
        if count != first_count {
            let order = falling_order(&rising, &first_copies);
            return Ok(Orders::Unequal([
                (first_order, chance(first_count)),
                (order, chance(count)),
            ]));
        }
        match next_permutation(&mut rising) {
            Some(unchanged) => prefixes.truncate(unchanged + 1),
            None => return Ok(Orders::Equal(chance(first_count))),
        }
    }
    Ok(Orders::Undecided)
}

/// The rolls of a list of dice in which each die is higher than the one before it.
struct RisingRolls {
    /// Each face on which such a roll can end, with the number that end on it or on a lower one.
    up_to_face: Vec<(i64, UBig)>,
}

impl RisingRolls {
    /// There is one roll of no dice, and any face can follow it.
    fn of_no_dice() -> Self {
        Self { up_to_face: vec![(i64::MIN, UBig::ONE)] }
    }

    /// The rising rolls of the same list with `die` at its end.
    fn followed_by(&self, die: &Die) -> Self {
        let mut up_to_face = Vec::new();
        let mut total = UBig::ZERO;
        for (face, count) in die.counts() {
            if let Some(rolls) = self.ending_under(face) {
                total += rolls * &count.0;
                up_to_face.push((face, total.clone()));
            }
        }
        Self { up_to_face }
    }

    /// How many of them end under `face`, if any do.
    fn ending_under(&self, face: i64) -> Option<&UBig> {
        let lower_faces = self.up_to_face.partition_point(|&(last, _)| last < face);
        self.up_to_face[..lower_faces].last().map(|(_, rolls)| rolls)
    }

    /// How many there are, if there are any.
    fn total(&self) -> Option<&UBig> {
        self.up_to_face.last().map(|(_, rolls)| rolls)
    }
}

/// For each die, the index of the first die that equals it.
fn first_copies(dice: &[Die]) -> Vec<usize> {
    let first_copy = |die| dice.iter().position(|other| other == die).expect("it equals itself");
    dice.iter().map(first_copy).collect()
}

/// Turns a list of first copies, from lowest to highest, into different dice from highest to lowest.
fn falling_order(rising: &[usize], first_copies: &[usize]) -> Vec<usize> {
    let mut unplaced = Vec::from_iter(0..first_copies.len());
    let mut order = Vec::new();
    for &first_copy in rising.iter().rev() {
        let place = unplaced.iter().position(|&die| first_copies[die] == first_copy);
        order.push(unplaced.remove(place.expect("the list has each die as often as the set does")));
    }
    order
}

/// Moves on to the next permutation in dictionary order, and returns how many items at the start
/// are unchanged. It gives `None` at the last permutation.
fn next_permutation(items: &mut [usize]) -> Option<usize> {
    let pivot = items.windows(2).rposition(|pair| pair[0] < pair[1])?;
    let successor = items.iter().rposition(|&item| item > items[pivot])?;
    items.swap(pivot, successor);
    items[pivot + 1..].reverse();
    Some(pivot)
}
