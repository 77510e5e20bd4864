//! Finds outcomes without levels, by a worklist algorithm over words of 64 cells.
//!
//! Outcomes are the least fixed point of the two rules, so the rules may be applied in any
//! order, and only distances need levels. When every step is shorter than a word, one way round
//! or the other, a word's outcomes depend only on itself and its two neighbours. So a word is
//! taken to its own fixed point in registers, and if it changed, its neighbours join the worklist.

use std::collections::VecDeque;

use super::half::Half;
use crate::ring::cell_set::{CellSet, add_mod};
use crate::ring::{Player, Ring};

/// A visit to a word takes as long as the methods with levels take to decide this many cells.
const VISIT_COST: u32 = 3;
/// The credit that even the smallest ring starts with.
const LEAST_CREDIT: u32 = 1000;

/// Solves a half. It gives `None` if a step is too long, if the ring has fewer cells than a
/// word, or if so few cells are decided at each visit that levels would be faster.
pub(super) fn solve(ring: &Ring, attacker: Player) -> Option<Half> {
    let cells = ring.cells;
    let attack = ShortSteps::new(ring, attacker)?;
    let defence = ShortSteps::new(ring, attacker.opponent())?;
    let spreads_up = !attack.up.is_empty() || !defence.up.is_empty();
    let spreads_down = !attack.down.is_empty() || !defence.down.is_empty();

    let mut half = Half { unwon: CellSet::full(cells), lost: CellSet::of(cells, [0]) };
    // A word is known by its first cell. The list is first in, first out, because a stack would
    // race round the ring many times, and decide only a cell or so in each word.
    let mut worklist = VecDeque::from([0, cells - 64]);
    // Each decided cell earns a credit and each visit spends some. It gives up when they run out.
    let mut credit = LEAST_CREDIT + cells / 64;
    while let Some(start) = worklist.pop_front() {
        credit = credit.checked_sub(VISIT_COST)?;
        let below = add_mod(start, cells - 64, cells);
        let above = add_mod(start, 64, cells);
        let won_by_neighbours = attack.reaching_neighbours(&half.lost, below, above);
        let saved_by_neighbours = defence.reaching_neighbours(&half.unwon, below, above);
        let hole = half.unwon.hole_in_word_at(start);

        let unwon_before = half.unwon.word_at(start);
        let lost_before = half.lost.word_at(start);
        let mut unwon = unwon_before;
        let mut lost = lost_before;
        loop {
            let won = won_by_neighbours | attack.reaching_within(lost);
            unwon &= !won | hole;
            let saved = saved_by_neighbours | defence.reaching_within(unwon);
            let newly_lost = !(saved | lost);
            if newly_lost == 0 {
                break;
            }
            lost |= newly_lost;
        }

        let wins = unwon ^ unwon_before;
        let losses = lost ^ lost_before;
        if (wins | losses) != 0 {
            credit += wins.count_ones() + losses.count_ones();
            half.unwon.toggle_word_at(start, wins);
            half.lost.toggle_word_at(start, losses);
            if spreads_up {
                worklist.push_back(above);
            }
            if spreads_down {
                worklist.push_back(below);
            }
        }
    }
    Some(half)
}

/// One player's steps, as how far above or below a cell its predecessors are, from 1 to 63.
struct ShortSteps {
    up: Vec<u32>,
    down: Vec<u32>,
}

impl ShortSteps {
    /// `None` if a step is too long, or the ring has fewer cells than a word.
    fn new(ring: &Ring, player: Player) -> Option<Self> {
        let back_steps = ring.back_steps(player);
        let (up, down) = back_steps.split_at(back_steps.partition_point(|&step| step < 64));
        let down = down.iter().map(|step| ring.cells - step);
        if ring.cells < 64 || down.clone().any(|distance| distance >= 64) {
            return None;
        }
        Some(Self { up: up.to_vec(), down: down.collect() })
    }

    /// The cells of a word that have a move to one of the `targets` in the same word.
    #[inline(always)]
    fn reaching_within(&self, targets: u64) -> u64 {
        let mut reaching = 0;
        for distance in &self.up {
            reaching |= targets << distance;
        }
        for distance in &self.down {
            reaching |= targets >> distance;
        }
        reaching
    }

    /// The cells of a word that have a move to a target in one of its neighbours, which start
    /// at `below` and `above`.
    #[inline(always)]
    fn reaching_neighbours(&self, targets: &CellSet, below: u32, above: u32) -> u64 {
        let targets_below = targets.word_at(below);
        let targets_above = targets.word_at(above);
        let mut reaching = 0;
        for distance in &self.up {
            reaching |= targets_below >> (64 - distance);
        }
        for distance in &self.down {
            reaching |= targets_above << (64 - distance);
        }
        reaching
    }
}
