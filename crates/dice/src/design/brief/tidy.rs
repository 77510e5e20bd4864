//! Plainer faces for dice that a search has found.

use std::collections::{BTreeMap, BTreeSet};

use super::task::Task;
use crate::Die;
use crate::design::session::lower_faces;
use crate::design::spec::Draft;

/// Ways to write a draft that give every link the same odds, with the plainest first. Any of them
/// may break the brief, so each must be checked.
pub(super) fn forms(task: &Task<'_>, draft: Draft) -> Vec<Draft> {
    let lowest = task.values[0];
    match (task.brief.needs_arithmetic(), task.brief.kept.is_empty()) {
        (true, true) => {
            let shift = draft.iter().flatten().min().map_or(0, |least| lowest - least);
            return vec![mapped(&draft, |face| face + shift)];
        }
        (true, false) => return vec![draft],
        (false, false) => return vec![without_gaps(task, &draft)],
        (false, true) => {}
    }
    let mut lowered = draft.clone();
    if task.brief.forbids_ties() {
        let dice = draft.len();
        let all_pairs = Vec::from_iter((0..dice).flat_map(|a| (0..a).map(move |b| (a, b))));
        lower_faces(&mut lowered, &all_pairs, lowest);
    } else {
        lower_faces(&mut lowered, task.links, lowest);
    }
    vec![lowered, without_gaps(task, &draft)]
}

/// Moves each value down to just above the one before it, unless a kept die has it.
fn without_gaps(task: &Task<'_>, draft: &Draft) -> Draft {
    let kept = BTreeSet::from_iter(task.brief.kept.values().flat_map(Die::faces));
    let mut new_values = BTreeMap::new();
    let mut next = task.values[0];
    for value in BTreeSet::from_iter(draft.concat()) {
        if kept.contains(&value) {
            next = value;
        }
        new_values.insert(value, next);
        next += 1;
    }
    mapped(draft, |face| new_values[&face])
}

/// Gives every face a value of its own, from `lowest` up, and keeps their order.
pub(super) fn spread(mut draft: Draft, lowest: i64) -> Draft {
    let mut faces = Vec::from_iter(draft.iter_mut().flatten());
    faces.sort();
    for (face, value) in faces.into_iter().zip(lowest..) {
        *face = value;
    }
    draft
}

fn mapped(draft: &Draft, value: impl Fn(i64) -> i64) -> Draft {
    draft.iter().map(|faces| faces.iter().map(|&face| value(face)).collect()).collect()
}
