//! Tries every deal, depth first, and gives one up once an order is sure to come out too often.

use super::Deal;
use super::orders::{Extension, OrderTable};
use crate::design::session::Session;

const STEPS_BETWEEN_CHECKS: u64 = 1024;

pub(super) enum Outcome {
    Found(Deal),
    Impossible,
    Unfinished,
}

pub(super) fn search(
    table: &OrderTable,
    faces: &[usize],
    most_steps: u64,
    session: &Session<'_>,
) -> Outcome {
    let total: usize = faces.iter().sum();
    let mut counts = table.first_counts();
    let mut left = faces.to_vec();
    let mut deal = Deal::new();
    let mut die = 0;
    for step in 0..most_steps {
        if deal.len() == total {
            return Outcome::Found(deal);
        } else if step.is_multiple_of(STEPS_BETWEEN_CHECKS) && session.is_over() {
            break;
        }
        if die < faces.len() {
            if left[die] == 0 || waits_for_its_twin(die, faces, &left) {
                die += 1;
                continue;
            }
            table.deal(die, &mut counts);
            left[die] -= 1;
            deal.push(die);
            if could_be_fair(table, &counts, &left) {
                die = 0;
                continue;
            }
        }
        let Some(last) = deal.pop() else { return Outcome::Impossible };
        table.take_back(last, &mut counts);
        left[last] += 1;
        die = last + 1;
    }
    Outcome::Unfinished
}

/// Dice of one size can change places, so they may as well get their first numbers in order.
fn waits_for_its_twin(die: usize, faces: &[usize], left: &[usize]) -> bool {
    (0..die).any(|earlier| faces[earlier] == faces[die] && left[earlier] == faces[earlier])
}

/// Each number that a die has yet to get will extend all the rolls that are in order so far. The
/// counts of a whole deal add up to the fair ones, so if none is too high then all are right.
fn could_be_fair(table: &OrderTable, counts: &[u64], left: &[usize]) -> bool {
    table.ending_with.iter().zip(left).all(|(extensions, &left)| {
        extensions.iter().all(|&Extension { order, prefix }| {
            counts[order] + counts[prefix] * left as u64 <= table.fair_counts[order]
        })
    })
}
