//! Who is to beat whom.

use std::collections::HashMap;

use fixedbitset::FixedBitSet;

use super::brief::{Draft, Link};
use crate::Error;
use crate::limits::MAX_CHART;

/// Who is to beat whom, among 2 to 500 dice. Pairs that it leaves out are free.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    dice: usize,
    links: Vec<Link>,
}

impl Chart {
    /// Each link is a die's index and that of one it beats. A repeat counts once.
    ///
    /// # Errors
    ///
    /// [`Error::Contradiction`] if a die beats itself or two beat each other, and
    /// [`Error::Dice`] unless there are 2 to 500.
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
        let (mut places, mut distinct) = (HashMap::new(), Vec::new());
        for (second, (winner, loser)) in links.into_iter().enumerate() {
            assert!(winner.max(loser) < dice, "the link {winner} to {loser} is past the dice");
            if *places.entry((winner, loser)).or_insert(second) == second {
                distinct.push((winner, loser));
            }
            if let Some(&first) = places.get(&(loser, winner)) {
                return Err(Error::Contradiction { first, second });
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
        if order > MAX_CHART || order % 4 != 3 || (2..order).any(|by| order.is_multiple_of(by)) {
            return Err(Error::Paley { order });
        }
        let victims = |die| (1..=order / 2).map(move |root| (die, (die + root * root) % order));
        let mut links = Vec::from_iter((0..order).flat_map(victims));
        links.sort_unstable();
        Ok(Self { dice: order, links })
    }

    /// How many dice it has.
    pub fn dice_count(&self) -> usize {
        self.dice
    }

    /// Each die with one that it beats, in the order given.
    pub fn links(&self) -> &[(usize, usize)] {
        &self.links
    }
}

/// The part of a chart that lies on cycles. Any other link is met by putting one die wholly above the other.
pub(super) struct Core {
    /// Its dice, as the whole chart numbers them.
    pub(super) dice: Vec<usize>,
    /// Its links, by places in that list.
    pub(super) links: Vec<Link>,
    /// For each die of the chart, how many it leads down to, itself included.
    heights: Vec<usize>,
}

impl Core {
    pub(super) fn of(chart: &Chart) -> Self {
        let mut below = vec![FixedBitSet::with_capacity(chart.dice); chart.dice];
        (0..chart.dice).for_each(|die| below[die].insert(die));
        chart.links.iter().for_each(|&(winner, loser)| below[winner].insert(loser));
        for via in 0..chart.dice {
            let further = below[via].clone();
            below.iter_mut().filter(|set| set[via]).for_each(|set| set.union_with(&further));
        }
        let links = chart.links.iter().filter(|&&(winner, loser)| below[loser][winner]);
        let mut dice = Vec::from_iter(links.clone().map(|&(winner, _)| winner));
        dice.sort_unstable();
        dice.dedup();
        let place = |die: usize| dice.partition_point(|&other| other < die);
        let links = links.map(|&(winner, loser)| (place(winner), place(loser))).collect();
        Self { dice, links, heights: below.iter().map(|set| set.count_ones(..)).collect() }
    }

    /// From dice for the core, with faces in `0..2^32`, to dice for the chart.
    pub(super) fn complete(&self, core: Draft, faces: usize) -> Draft {
        let mut draft = vec![vec![0; faces]; self.heights.len()];
        self.dice.iter().zip(core).for_each(|(&die, faces)| draft[die] = faces);
        for (faces, &height) in draft.iter_mut().zip(&self.heights) {
            faces.iter_mut().for_each(|face| *face += (height as i64) << 32);
        }
        draft
    }
}
