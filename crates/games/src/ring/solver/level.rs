//! Finds one side's next level, by whichever method looks cheapest.
//!
//! The queue and the convolution both count moves, and their costs are known in advance. The
//! cost of bitsets is not. So bitsets get the first try, with the cost of counting as their
//! budget, and the level is counted if they give up.

use std::iter::Cycle;
use std::ops::Range;
use std::slice;

use realfft::RealFftPlanner;

use super::bitset::{self, Candidates};
use super::convolution::{self, Tiling};
use super::intervals::{self, Interval};
use super::side::{Sector, Side};
use super::single_word::CloseSteps;
use super::uncounted::UncountedWins;
use super::{Tuning, queue};
use crate::ring::cell_set::{BLOCK_CELLS, CellSet, members};

/// The cost of setting up a sweep. A level that costs the queue less goes straight to the queue.
const SETUP_COST: u64 = 100;
/// The cost of fetching a block and of storing what was decided in it.
const BLOCK_COST: u64 = 10;
/// The cost of sorting the frontier, for each of its cells.
const SORT_COST: u64 = 10;
/// The cost of finding the blocks under the sum of two intervals.
const INTERVAL_PAIR_COST: u64 = 20;
/// Under this cost, planning a convolution would take much of what it saved.
const WORTH_CONVOLVING: u64 = 50_000;
/// After work is wasted on bitsets, the queue does this many times as much before they are retried.
const BACKOFF: u64 = 32;

/// A way to find a level.
#[derive(Clone, Copy, Debug)]
pub(super) enum Method {
    Queue,
    #[cfg_attr(not(test), expect(dead_code, reason = "only tests force this method"))]
    Bitset,
    Convolution(Tiling),
}

/// Finds the levels of one side of one half.
pub(super) struct LevelFinder<'a> {
    cells: u32,
    back_steps: &'a [u32],
    tuning: &'a Tuning<'a>,
    forced_methods: Cycle<slice::Iter<'a, Method>>,
    /// If the steps lie close together, the single-word method finds every level.
    close_steps: Option<CloseSteps>,

    /// The work that the queue may still do before other methods are weighed again.
    queue_allowance: u64,
    uncounted: UncountedWins,
    /// What bitsets have saved since the counters were last up to date. It lets them go on
    /// through a level that would be cheaper to count, but for the wins that are uncounted.
    savings: u64,

    // These are made on first use and then reused, since there may be millions of levels.
    step_intervals: Vec<Interval>,
    step_set: Option<CellSet>,
    planner: Option<RealFftPlanner<f64>>,
    frontier_intervals: Vec<Interval>,
    /// The blocks that can hold a predecessor of the frontier.
    blocks: Vec<Range<u32>>,
    candidates: Vec<Candidates>,
}

impl<'a> LevelFinder<'a> {
    pub(super) fn new(cells: u32, back_steps: &'a [u32], tuning: &'a Tuning<'a>) -> Self {
        Self {
            cells,
            back_steps,
            tuning,
            forced_methods: tuning.forced_methods.iter().cycle(),
            close_steps: CloseSteps::new(cells, back_steps).filter(|_| tuning.chooses_by_cost()),
            queue_allowance: 0,
            uncounted: UncountedWins::default(),
            savings: 0,
            step_intervals: Vec::new(),
            step_set: None,
            planner: None,
            frontier_intervals: Vec::new(),
            blocks: Vec::new(),
            candidates: Vec::new(),
        }
    }

    /// Fills `next` with the cells that are decided by `frontier`, the other side's newest level.
    ///
    /// `targets` is the set of all the cells that `side` would like to move to. The frontier may
    /// be reordered or added to, and is of no use afterwards.
    #[inline(always)]
    pub(super) fn advance<S: Side>(
        &mut self,
        side: &mut S,
        targets: &CellSet,
        frontier: &mut Vec<u32>,
        next: &mut Vec<u32>,
    ) {
        next.clear();
        if let Some(close_steps) = &self.close_steps {
            return close_steps.advance(side, targets, frontier, next);
        }
        let cost = queue::cost(frontier, self.back_steps);
        let is_cheap = cost <= SETUP_COST + self.queue_allowance;
        let counters_are_current = !S::NEEDS_EVERY_MOVE || self.uncounted.is_empty();
        if is_cheap && counters_are_current && self.tuning.chooses_by_cost() {
            self.queue_allowance = self.queue_allowance.saturating_sub(cost);
            queue::advance(side, self.cells, frontier, self.back_steps, next);
        } else if !frontier.is_empty() {
            self.advance_by_best_method(side, targets, frontier, next);
        }
    }

    /// This is kept out of line, so that the loop over millions of cheap levels stays small.
    #[inline(never)]
    fn advance_by_best_method<S: Side>(
        &mut self,
        side: &mut S,
        targets: &CellSet,
        frontier: &mut Vec<u32>,
        next: &mut Vec<u32>,
    ) {
        let forced = self.forced_methods.next().copied();
        let mut spent = self.find_blocks(frontier);
        let blocks = self.blocks.iter().map(Range::len).sum();
        let budget = match forced {
            Some(Method::Bitset) => u64::MAX,
            Some(_) => 0,
            None => self.bitset_budget::<S>(frontier, blocks),
        };
        let fetching = BLOCK_COST * blocks as u64;
        if spent + fetching < budget {
            spent += fetching;
            let sweep = self.sweep(side, targets, frontier, budget - spent);
            spent += sweep.spent;
            if sweep.finished {
                self.decide_candidates(side, next);
                if S::NEEDS_EVERY_MOVE {
                    self.uncounted.add(self.cells, frontier);
                    self.savings = budget.saturating_sub(spent);
                }
                return;
            }
        }

        // Bitsets were too costly, so the level is counted, along with the wins that they skipped.
        self.uncounted.drain_into(frontier);
        self.savings = 0;
        let method = forced.unwrap_or_else(|| self.cheaper_way_to_count(frontier));
        if let Method::Convolution(tiling) = method {
            self.convolve(side, tiling, frontier, next);
        } else {
            self.queue_allowance = BACKOFF * spent;
            queue::advance(side, self.cells, frontier, self.back_steps, next);
        }
    }

    fn convolve(
        &mut self,
        side: &mut impl Side,
        tiling: Tiling,
        frontier: &mut [u32],
        next: &mut Vec<u32>,
    ) {
        frontier.sort();
        let planner = self.planner.get_or_insert_with(RealFftPlanner::new);
        let lists = [&*frontier, self.back_steps];
        let mut ring = side.whole_ring();
        convolution::count_sums(planner, tiling, self.cells, lists, |cell, moves| {
            if ring.count_moves(cell, moves) {
                next.push(cell);
            }
        });
    }

    /// Chooses between the queue and a convolution. It may sort the frontier.
    fn cheaper_way_to_count(&self, frontier: &mut [u32]) -> Method {
        let queue_cost = queue::cost(frontier, self.back_steps);
        // With few steps, the sorting alone would take half as long as the queue does.
        let is_worth_sorting = self.back_steps.len() as u64 > 2 * SORT_COST;
        if queue_cost > WORTH_CONVOLVING && is_worth_sorting {
            frontier.sort();
            let tiling = Tiling::cheapest(frontier, self.back_steps);
            if tiling.cost < queue_cost {
                return Method::Convolution(tiling);
            }
        }
        Method::Queue
    }

    /// What bitsets may spend on a level that lies in so many `blocks`.
    fn bitset_budget<S: Side>(&self, frontier: &mut [u32], blocks: usize) -> u64 {
        let queue_cost = queue::cost(frontier, self.back_steps);
        let worst_sweep = bitset::worst_cost(blocks, self.back_steps.len());
        let counting_cost = if worst_sweep < WORTH_CONVOLVING / 2 {
            // No convolution can beat so cheap a sweep, so a guess saves planning one.
            queue_cost.min(2 * WORTH_CONVOLVING)
        } else if let Method::Convolution(tiling) = self.cheaper_way_to_count(frontier) {
            tiling.cost
        } else {
            queue_cost
        };
        // The defender may have to count this frontier after all. Spending half at most keeps
        // the total within one and a half times the cost of counting alone.
        if S::NEEDS_EVERY_MOVE { self.savings + counting_cost / 2 } else { counting_cost }
    }

    /// Finds the blocks that can hold a predecessor of the frontier, and returns what that cost.
    /// Where narrowing them down would cost more than it could save, it takes them all.
    fn find_blocks(&mut self, frontier: &mut [u32]) -> u64 {
        let all_blocks = self.cells.div_ceil(BLOCK_CELLS);
        self.blocks.clear();
        self.blocks.push(0..all_blocks);
        let sorting = SORT_COST * frontier.len() as u64;
        if sorting > bitset::worst_cost(all_blocks as usize, self.back_steps.len()) {
            return SETUP_COST;
        }

        let mut spent = SETUP_COST + frontier.len() as u64;
        if !frontier.is_sorted() {
            frontier.sort();
            spent += sorting;
        }
        if self.step_intervals.is_empty() {
            intervals::cover(self.back_steps, &mut self.step_intervals);
        }
        intervals::cover(frontier, &mut self.frontier_intervals);
        let pairs = self.frontier_intervals.len() as u64 * self.step_intervals.len() as u64;
        if pairs <= u64::from(all_blocks) {
            spent += INTERVAL_PAIR_COST * pairs;
            intervals::blocks_of_sums(
                self.cells,
                &self.frontier_intervals,
                &self.step_intervals,
                &mut self.blocks,
            );
        }
        spent
    }

    /// Leaves in `self.candidates` the undecided cells that have no move to a target.
    fn sweep<S: Side>(
        &mut self,
        side: &S,
        targets: &CellSet,
        frontier: &[u32],
        budget: u64,
    ) -> bitset::Sweep {
        self.gather_candidates(side);

        // Either the targets or the steps can be the shifts, so the shorter list is.
        let steps = self.back_steps.len();
        let few_targets: Vec<u32>;
        let shorter_than_steps = if !S::NEEDS_EVERY_MOVE {
            // Only the newest targets can give the attacker a new win.
            (frontier.len() < steps).then_some(frontier)
        } else if steps > self.cells as usize / 64 && targets.len() < steps {
            // Any target saves the defender. Listing them takes a pass over the set's words,
            // which pays only if the steps outnumber those.
            few_targets = targets.iter().collect();
            Some(&few_targets[..])
        } else {
            None
        };

        let simd = self.tuning.simd;
        let Some(shifts) = shorter_than_steps else {
            return bitset::sweep(simd, &mut self.candidates, targets, self.back_steps, budget);
        };
        let make_step_set = || CellSet::of(self.cells, self.back_steps.iter().copied());
        let step_set = self.step_set.get_or_insert_with(make_step_set);
        bitset::sweep(simd, &mut self.candidates, step_set, shifts, budget)
    }

    fn gather_candidates(&mut self, side: &impl Side) {
        self.candidates.clear();
        for range in &self.blocks {
            for block in range.clone() {
                let candidates = Candidates { block, unreached: side.undecided(block) };
                if !candidates.is_empty() {
                    self.candidates.push(candidates);
                }
            }
        }
    }

    /// Applies the side's rule to what a finished sweep has left, and adds what it decides to `next`.
    fn decide_candidates(&self, side: &mut impl Side, next: &mut Vec<u32>) {
        for Candidates { block, unreached } in &self.candidates {
            let decided = side.decide_block(*block, unreached);
            members(block * BLOCK_CELLS, &decided).for_each(|cell| next.push(cell));
        }
    }
}
