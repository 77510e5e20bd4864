//! An inverted index from each value to the cells that have it.
//!
//! The best step is the first that two sorted lists have in common: the player's steps, and the
//! distances to the cells of the wanted value. A leapfrog join finds it, by having each list in
//! turn skip ahead to the other with a binary search.
//!
//! A leapfrog join is slow only when its lists interleave without meeting, as odd steps do with
//! even distances. So the steps and the cells are both grouped by their residue modulo the
//! steps' [period](super::period), and a group of steps is joined only with the cells it can reach.

use std::collections::HashMap;

use super::SHORT_SCAN;
use super::period::StepGroups;
use crate::ring::steps::Steps;

pub(super) struct Index {
    cells: u32,
    steps: StepGroups,
    /// The cells of each class, in ascending order.
    classes: HashMap<Class, Vec<u32>, foldhash::fast::RandomState>,
}

/// The cells that have one reply, and one residue modulo the period.
#[derive(PartialEq, Eq, Hash)]
struct Class {
    reply: u32,
    residue: u32,
}

impl Index {
    pub(super) fn new(steps: &Steps, replies: &impl Fn(u32) -> u32) -> Self {
        let cells = steps.cells();
        let steps = StepGroups::new(steps.forward().collect());
        let mut classes = HashMap::<_, Vec<_>, _>::default();
        for cell in 0..cells {
            let class = Class { reply: replies(cell), residue: cell % steps.period };
            classes.entry(class).or_default().push(cell);
        }
        Self { cells, steps, classes }
    }

    /// The smallest step from `cell` to a cell whose reply is `wanted`.
    pub(super) fn smallest_step(
        &self,
        replies: &impl Fn(u32) -> u32,
        cell: u32,
        wanted: u32,
    ) -> Option<u32> {
        let mut best = None;
        for steps in &self.steps.groups {
            let limit = best.unwrap_or(self.cells);
            let smaller = &steps[..steps.partition_point(|&step| step < limit)];
            // A step that reaches or passes the hole lands as if it had started a lap earlier.
            let (short, wrapping) =
                smaller.split_at(smaller.partition_point(|&step| cell + step < self.cells));
            let lap_earlier = cell.wrapping_sub(self.cells);
            best = self
                .leapfrog(replies, cell, short, wanted)
                .or_else(|| self.leapfrog(replies, lap_earlier, wrapping, wanted))
                .or(best);
        }
        best
    }

    /// The first of some steps of one group that leads from `origin` to the wanted reply. The
    /// origin may be negative, in two's complement, but every step must land on the ring.
    fn leapfrog(
        &self,
        replies: &impl Fn(u32) -> u32,
        origin: u32,
        mut steps: &[u32],
        wanted: u32,
    ) -> Option<u32> {
        let landing = |step: u32| origin.wrapping_add(step);
        let residue = landing(*steps.first()?) % self.steps.period;
        let mut targets = self.classes.get(&Class { reply: wanted, residue })?.as_slice();
        loop {
            let next_landing = landing(*steps.first()?);
            targets = &targets[targets.partition_point(|&target| target < next_landing)..];
            let next_target = *targets.first()?;
            steps = &steps[steps.partition_point(|&step| landing(step) < next_target)..];

            // A short scan after each leap keeps the join nearly as fast as a plain scan, even
            // where the leaps skip nothing.
            let (scanned, rest) = steps.split_at(steps.len().min(SHORT_SCAN));
            if let Some(&step) = scanned.iter().find(|&&step| replies(landing(step)) == wanted) {
                return Some(step);
            }
            steps = rest;
        }
    }
}
