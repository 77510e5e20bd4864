//! Which groups to solve side by side.
//!
//! The threads of one small group would spend much of their time waiting for each other. So small
//! groups that don't need each other are given a thread each, in a *wave*.

use std::cmp::Reverse;

use crate::slices::plan::{Plan, Task};

/// A group is small if it and the slices that it leads to have fewer indexes than this.
const SMALL_GROUP: u64 = 3_000_000;
/// Such a group fits in this, however wide its cells become.
pub(super) const SMALL_MEGABYTES: u64 = 20;
/// A wave can't be stopped, so it has only about this many indexes for each thread.
const WAVE_INDEXES: u64 = 3_000_000;

/// A group, and those of its slices whose files are wanted.
pub(super) struct Work {
    pub(super) group: usize,
    pub(super) wanted: Vec<usize>,
}

/// Cuts the work into waves for so many threads, each after those that it needs.
pub(super) fn waves(plan: &Plan, mut work: Vec<Work>, threads: usize) -> Vec<Vec<Work>> {
    // Groups with longest chains of one length below them can't lead to each other.
    let mut depths = Vec::<usize>::new();
    for task in &plan.groups {
        depths.push(task.needs().iter().map(|&need| depths[need] + 1).max().unwrap_or(0));
    }
    let task = |work: &Work| &plan.groups[work.group];
    work.sort_by_key(|work| (depths[work.group], Reverse(task(work).indexes())));

    let is_small = |task: &Task| threads > 1 && task.indexes() + task.exit_indexes < SMALL_GROUP;
    let mut waves = Vec::<Vec<Work>>::new();
    let mut wave_indexes = 0;
    for next in work {
        let fits_beside = |first: &Work| {
            let has_room = wave_indexes < WAVE_INDEXES * threads as u64;
            has_room
                && depths[first.group] == depths[next.group]
                && is_small(task(first))
                && is_small(task(&next))
        };
        if !waves.last().is_some_and(|wave| fits_beside(&wave[0])) {
            waves.push(Vec::new());
            wave_indexes = 0;
        }
        wave_indexes += task(&next).indexes();
        waves.last_mut().expect("there is one").push(next);
    }
    waves
}
