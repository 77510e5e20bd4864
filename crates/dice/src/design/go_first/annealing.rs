//! Simulated annealing on a deal, which swaps numbers that are close together.
//!
//! If every die has an even number of faces, the second half of the deal mirrors the first. That
//! makes every two dice fair, and any four as soon as each three of them are.

use fastrand::Rng;

use super::Deal;
use super::orders::OrderTable;
use crate::design::session::Session;

/// The coldest run and the hottest, as shares of what one swap costs at a fair deal.
const COLDEST: f64 = 0.02;
const HOTTEST: f64 = 0.5;
const STEPS_A_NUMBER: usize = 400;

pub(super) struct Annealing<'a> {
    table: &'a OrderTable,
    faces: &'a [usize],
    is_mirrored: bool,
    rng: Rng,
}

impl<'a> Annealing<'a> {
    pub(super) fn new(table: &'a OrderTable, faces: &'a [usize], seed: u64) -> Self {
        let is_mirrored = faces.iter().all(|faces| faces.is_multiple_of(2));
        Self { table, faces, is_mirrored, rng: Rng::with_seed(seed) }
    }

    /// Makes runs from fresh deals, for about so many steps in all.
    pub(super) fn run_for(&mut self, steps: u64, session: &Session<'_>) -> Option<Deal> {
        let run_length = STEPS_A_NUMBER * self.faces.iter().sum::<usize>();
        for _ in 0..steps.div_ceil(run_length as u64) {
            if let Some(deal) = self.run(run_length, session) {
                return Some(self.whole(&deal).collect());
            } else if session.is_over() {
                break;
            }
        }
        None
    }

    fn run(&mut self, steps: usize, session: &Session<'_>) -> Option<Deal> {
        let mut deal = self.even_deal();
        let mut cost = self.cost(&deal);
        // One swap turns one of two dice's rolls.
        let swap_cost = (deal.len() as f64 / self.faces.len() as f64).powi(-4);
        let temperature = swap_cost * COLDEST * (HOTTEST / COLDEST).powf(self.rng.f64());
        for step in 0..steps {
            if cost == 0.0 {
                return Some(deal);
            } else if step.is_multiple_of(256) && session.is_over() {
                break;
            }
            let a = self.rng.usize(..deal.len());
            let b = (a + self.rng.usize(1..self.faces.len())).min(deal.len() - 1);
            deal.swap(a, b);
            let new_cost = self.cost(&deal);
            if new_cost <= cost - temperature * self.rng.f64().ln() {
                cost = new_cost;
            } else {
                deal.swap(a, b);
            }
        }
        None
    }

    /// A random deal, or its first half, in which each die's numbers are spread evenly.
    fn even_deal(&mut self) -> Deal {
        let mut places = Vec::new();
        for (die, &faces) in self.faces.iter().enumerate() {
            let numbers = if self.is_mirrored { faces / 2 } else { faces };
            places.extend(
                (0..numbers).map(|number| ((number as f64 + self.rng.f64()) / numbers as f64, die)),
            );
        }
        places.sort_by(|a, b| a.0.total_cmp(&b.0));
        places.into_iter().map(|(_, die)| die).collect()
    }

    fn whole<'d>(&self, deal: &'d Deal) -> impl Iterator<Item = usize> + 'd {
        let mirrored = if self.is_mirrored { deal.len() } else { 0 };
        deal.iter().chain(deal.iter().rev().take(mirrored)).copied()
    }

    /// The mean square of the orders' relative errors, for each die. It is zero just for a fair deal.
    fn cost(&self, deal: &Deal) -> f64 {
        let mut counts = self.table.first_counts();
        self.whole(deal).for_each(|die| self.table.deal(die, &mut counts));
        let errors = counts
            .iter()
            .zip(&self.table.fair_counts)
            .map(|(&count, &fair)| count.abs_diff(fair) as f64 / fair as f64);
        errors.map(|error| error * error).sum::<f64>() / counts.len() as f64
    }
}
