//! Whether every order of the dice is equally likely.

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

/// Unfair dice show it within a few orders, so this is spent only on many fair ones.
const MOST_NANOS: f64 = 10e9;

/// For each face of the last die so far, the ways for the dice to rise to it or less.
type Ways = Vec<(i64, UBig)>;

pub(super) fn compare(dice: &[Die], rolls: &UBig, meter: &Meter) -> Result<Orders, Error> {
    // Copies of a die can change places freely, so one order of them stands for all.
    let kind = |die: usize| dice.iter().position(|other| *other == dice[die]).unwrap_or(die);
    let kinds = Vec::from_iter((0..dice.len()).map(kind));
    let mut rising = kinds.clone();
    rising.sort_unstable();

    let face_nanos = product_nanos(bits(rolls), bits(rolls) / dice.len() as f64);
    let (mut ways, mut first, mut spent) = (vec![vec![(i64::MIN, UBig::ONE)]], None, 0.0);
    while spent < MOST_NANOS {
        for &kind in &rising[ways.len() - 1..] {
            let nanos = dice[kind].counts.len() as f64 * face_nanos;
            spent += nanos;
            meter.advance(nanos)?;
            ways.push(extend(&ways[ways.len() - 1], &dice[kind]));
        }
        let Some((_, count)) = ways[dice.len()].last() else {
            return Ok(Orders::Missing(order(&rising, &kinds)));
        };
        let chance = |count: &UBig| Chance::new(count.clone(), rolls.clone());
        let (first_rising, first_count) =
            first.get_or_insert_with(|| (rising.clone(), count.clone()));
        if count != first_count {
            let both = [(&*first_rising, &*first_count), (&rising, count)];
            return Ok(Orders::Unequal(
                both.map(|(rising, count)| (order(rising, &kinds), chance(count))),
            ));
        }
        match next_permutation(&mut rising) {
            Some(unchanged) => ways.truncate(unchanged + 1),
            None => return Ok(Orders::Equal(chance(first_count))),
        }
    }
    Ok(Orders::Undecided)
}

fn extend(ways: &Ways, die: &Die) -> Ways {
    let mut total = UBig::ZERO;
    let step = |(face, count): &(i64, crate::Count)| {
        let under = ways.partition_point(|(lower, _)| lower < face).checked_sub(1)?;
        total += &ways[under].1 * &count.0;
        Some((*face, total.clone()))
    };
    die.counts.iter().filter_map(step).collect()
}

/// The dice from highest to lowest, given their kinds from lowest to highest.
fn order(rising: &[usize], kinds: &[usize]) -> Vec<usize> {
    let mut unplaced = Vec::from_iter(0..kinds.len());
    let place = |&kind: &usize| {
        let index = unplaced.iter().position(|&die| kinds[die] == kind)?;
        Some(unplaced.remove(index))
    };
    rising.iter().rev().filter_map(place).collect()
}

/// Moves on in dictionary order, and returns how many items at the start stayed put.
fn next_permutation(items: &mut [usize]) -> Option<usize> {
    let pivot = items.windows(2).rposition(|pair| pair[0] < pair[1])?;
    let successor = items.iter().rposition(|&item| item > items[pivot])?;
    items.swap(pivot, successor);
    items[pivot + 1..].reverse();
    Some(pivot)
}
