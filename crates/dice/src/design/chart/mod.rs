//! A chart of who is to beat whom, and the search for dice that fit it.
//!
//! Only the [`cyclic_part`] of a chart is hard. A [`construction`] always gives dice for that, but
//! with many faces. The search then tries smaller [`sizes`], each with a [`portfolio`] of a
//! [`local_search`] and SAT.

mod construction;
mod cyclic_part;
mod local_search;
mod portfolio;
mod sizes;

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::spec::Link;
use crate::Error;
use crate::limits::MAX_CHART;
pub(super) use local_search::LocalSearch;
pub(super) use sizes::{with_faces, with_fewest_faces};

/// Who is to beat whom, among 2 to 500 dice. A pair that it leaves out may go either way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    dice: usize,
    links: Vec<Link>,
}

impl Chart {
    /// A chart of so many `dice`. Each link is the index of a die and that of a die which it
    /// beats. A link that is repeated counts once.
    ///
    /// # Errors
    ///
    /// [`Error::Contradiction`] if a die beats itself or two beat each other, and
    /// [`Error::Dice`] unless there are 2 to 500 dice.
    ///
    /// # Panics
    ///
    /// If an index is not under `dice`.
    pub fn new(
        dice: usize,
        links: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Self, Error> {
        if dice > MAX_CHART {
            return Err(Error::Dice { dice, most: MAX_CHART });
        }
        let mut distinct = Vec::new();
        // The index at which each link was first given, for the error about a contradiction.
        let mut first_indexes = HashMap::new();
        for (index, (winner, loser)) in links.into_iter().enumerate() {
            assert!(winner.max(loser) < dice, "the link {winner} to {loser} is past the dice");
            if let Entry::Vacant(entry) = first_indexes.entry((winner, loser)) {
                entry.insert(index);
                distinct.push((winner, loser));
            }
            if let Some(&first) = first_indexes.get(&(loser, winner)) {
                return Err(Error::Contradiction { first, second: index });
            }
        }
        if dice < 2 {
            return Err(Error::Dice { dice, most: MAX_CHART });
        }
        Ok(Self { dice, links: distinct })
    }

    /// Paley's tournament, in which die i beats die j if j − i is a non-zero square modulo `order`.
    ///
    /// # Errors
    ///
    /// Unless `order` is a prime under 500 that leaves 3 when divided by 4.
    pub fn paley(order: usize) -> Result<Self, Error> {
        let is_prime = || (2..order).all(|divisor| !order.is_multiple_of(divisor));
        if order > MAX_CHART || order % 4 != 3 || !is_prime() {
            return Err(Error::Paley { order });
        }
        let mut links = Vec::new();
        for die in 0..order {
            // The other half of the roots would give the same squares again.
            for root in 1..=order / 2 {
                links.push((die, (die + root * root) % order));
            }
        }
        links.sort_unstable();
        Ok(Self { dice: order, links })
    }

    /// How many dice it has.
    pub fn dice_count(&self) -> usize {
        self.dice
    }

    /// The links, each a winner and a loser, in the order given.
    pub fn links(&self) -> &[(usize, usize)] {
        &self.links
    }
}
