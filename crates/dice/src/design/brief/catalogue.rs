//! An exact search that lists every die of each size, for when they are few enough.
//!
//! Every constraint of a brief is on one die or on two. So this is backtracking with forward
//! checking: it picks a die for one place, and strikes out all that clash with it from the lists
//! of the other places. Unlike SAT, it takes means and reversals in its stride.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use super::sums::Sums;
use super::task::{Rank, Target, Task};
use crate::Beats;
use crate::design::spec::{Draft, Verdict};

const MOST_ENTRIES: f64 = 1e6;
const ENTRY_NANOS: f64 = 100.0;
/// The time to test one die against another.
const TEST_NANOS: f64 = 12.0;

pub(super) struct Catalogue<'a> {
    task: &'a Task<'a>,
    entries: Vec<Entry>,
    /// For each two places, the index of the link from the first to the second, if there is one.
    link_between: Vec<Vec<Option<usize>>>,
    /// There is one for each place that has a die, in the order in which they got them.
    choices: Vec<Choice>,
}

/// A die that may be picked.
struct Entry {
    faces: Vec<Rank>,
    /// It has a bit for each of its values.
    values: u128,
    total: i64,
    sums: OnceCell<Sums>,
}

/// The entries that are still possible in a place, in rising order of their totals.
struct Candidates {
    place: usize,
    entries: Vec<u32>,
}

struct Choice {
    candidates: Candidates,
    /// How many of them have been tried. The last of those is the place's die.
    tried: usize,
    /// The places that have no die yet.
    later: Vec<Candidates>,
}

impl<'a> Catalogue<'a> {
    /// The time to list the dice. It is `None` if they are too many, or if some would be missing.
    pub(super) fn listing_nanos(task: &Task<'_>) -> Option<f64> {
        let dice_of_size = |faces: usize| {
            let repeats = if task.brief.has_each_once { 0 } else { faces - 1 };
            let things = (task.values.len() + repeats) as f64;
            (0..faces).map(|face| (things - face as f64) / (face + 1) as f64).product::<f64>()
        };
        let entries: f64 = sizes(task).into_iter().map(dice_of_size).sum();
        let fits = task.has_every_value && task.values.len() <= u128::BITS as usize;
        let listed = entries * task.faces.len() as f64;
        (fits && entries <= MOST_ENTRIES && listed <= 10.0 * MOST_ENTRIES)
            .then_some(entries * ENTRY_NANOS)
    }

    pub(super) fn new(task: &'a Task<'a>) -> Self {
        let places = task.faces.len();
        let mut entries = Vec::new();
        let mut lists =
            Vec::from_iter((0..places).map(|place| Candidates { place, entries: Vec::new() }));
        for size in sizes(task) {
            let first = entries.len();
            list_dice(task, size, &mut Vec::new(), &mut entries);
            entries[first..].sort_by_key(|entry: &Entry| entry.total);
            for place in task.free_dice().filter(|&place| task.faces[place] == size) {
                lists[place].entries = Vec::from_iter(first as u32..entries.len() as u32);
            }
        }
        for (list, kept) in lists.iter_mut().zip(&task.kept) {
            if let Some(faces) = kept {
                list.entries = vec![entries.len() as u32];
                entries.push(Entry::new(task, faces));
            }
        }
        let mut link_between = vec![vec![None; places]; places];
        for (link, &(winner, loser)) in task.links.iter().enumerate() {
            link_between[winner][loser] = Some(link);
        }
        Self { task, entries, link_between, choices: vec![Choice::among(lists)] }
    }

    /// Prepares for higher targets. The first place's earlier dice failed lower ones, so they stay out.
    pub(super) fn rewind(&mut self) {
        self.choices.truncate(1);
        if let Some(first) = self.choices.first_mut() {
            first.tried = first.tried.saturating_sub(1);
        }
    }

    /// Goes on for an amount of work that takes about `nanos`.
    pub(super) fn run_for(&mut self, nanos: f64, targets: &[Target]) -> Option<Verdict> {
        let mut tests = 0;
        while (tests as f64) * TEST_NANOS < nanos {
            let Some(choice) = self.choices.last_mut() else { return Some(Verdict::Impossible) };
            if choice.tried == choice.candidates.entries.len() {
                self.choices.pop();
                continue;
            }
            choice.tried += 1;
            match self.narrow(&self.choices[self.choices.len() - 1], targets, &mut tests) {
                Some(later) if later.is_empty() => return Some(Verdict::Found(self.draft())),
                Some(later) => self.choices.push(Choice::among(later)),
                None => {}
            }
        }
        None
    }

    /// What is left for the later places, given a choice. It is `None` if one has nothing left.
    fn narrow(
        &self,
        choice: &Choice,
        targets: &[Target],
        tests: &mut usize,
    ) -> Option<Vec<Candidates>> {
        let Task { brief, rule, .. } = *self.task;
        let picked = &self.entries[choice.entry()];
        let place = choice.candidates.place;
        // For each value, how many of the picked die's faces are under it.
        let under = Vec::from_iter(
            (0..=self.task.values.len())
                .map(|rank| picked.faces.partition_point(|&face| face < rank)),
        );
        *tests += under.len();

        let mut later = Vec::new();
        for Candidates { place: other, entries } in &choice.later {
            let beats_it = self.link_between[place][*other].map(|link| targets[link]);
            let loses_to_it = self.link_between[*other][place].map(|link| targets[link]);
            let fits = |entry: &Entry| {
                if brief.forbids_ties() && entry.values & picked.values != 0 {
                    return false;
                }
                let rolls = entry.faces.len() * picked.faces.len();
                let losses: usize = entry.faces.iter().map(|&face| under[face]).sum();
                let wins = rolls - entry.faces.iter().map(|&face| under[face + 1]).sum::<usize>();
                let holds = |target: Target, wins, losses| {
                    (target.least..=target.most).contains(&wins)
                        && (rule == Beats::OverHalf || wins > losses)
                };
                beats_it.is_none_or(|target| {
                    holds(target, wins, losses) && self.reverses(picked, entry)
                }) && loses_to_it.is_none_or(|target| {
                    holds(target, losses, wins) && self.reverses(entry, picked)
                })
            };
            let entries =
                if brief.has_equal_means { self.with_mean_of(picked, entries) } else { entries };
            *tests += entries.len();
            let entries = Vec::from_iter(
                entries.iter().copied().filter(|&entry| fits(&self.entries[entry as usize])),
            );
            if entries.is_empty() {
                return None;
            }
            later.push(Candidates { place: *other, entries });
        }
        Some(later)
    }

    fn with_mean_of<'e>(&self, picked: &Entry, entries: &'e [u32]) -> &'e [u32] {
        let excess = |&entry: &u32| {
            let entry = &self.entries[entry as usize];
            entry.total * picked.faces.len() as i64 - picked.total * entry.faces.len() as i64
        };
        &entries[entries.partition_point(|entry| excess(entry) < 0)
            ..entries.partition_point(|entry| excess(entry) <= 0)]
    }

    fn reverses(&self, winner: &Entry, loser: &Entry) -> bool {
        let task = self.task;
        task.brief.reversals.is_empty()
            || loser.sums(task).shortfalls(winner.sums(task), task.rule).next().is_none()
    }

    fn draft(&self) -> Draft {
        let mut draft = vec![Vec::new(); self.choices.len()];
        for choice in &self.choices {
            let faces = &self.entries[choice.entry()].faces;
            draft[choice.candidates.place] = faces.iter().map(|&rank| rank as i64).collect();
        }
        draft
    }
}

impl Choice {
    /// The place with the fewest candidates goes first, since it fails soonest.
    fn among(mut lists: Vec<Candidates>) -> Self {
        lists.sort_by_key(|list| list.entries.len());
        Self { candidates: lists.remove(0), tried: 0, later: lists }
    }

    fn entry(&self) -> usize {
        self.candidates.entries[self.tried - 1] as usize
    }
}

impl Entry {
    fn new(task: &Task<'_>, faces: &[Rank]) -> Self {
        Self {
            faces: faces.to_vec(),
            values: faces.iter().fold(0, |values, rank| values | 1 << rank),
            total: faces.iter().map(|&rank| task.values[rank]).sum(),
            sums: OnceCell::new(),
        }
    }

    fn sums(&self, task: &Task<'_>) -> &Sums {
        self.sums.get_or_init(|| Sums::new(task, &self.faces))
    }

    /// Whether it breaks no constraint by itself.
    fn is_allowed(&self, task: &Task<'_>) -> bool {
        let twice_the_middle = task.values[0] + task.values[task.values.len() - 1];
        let has_the_mean_of_all = 2 * self.total == twice_the_middle * self.faces.len() as i64;
        self.values.count_ones() as usize >= task.least_values_a_die()
            && (has_the_mean_of_all || !(task.brief.has_each_once && task.brief.has_equal_means))
    }
}

fn sizes(task: &Task<'_>) -> BTreeSet<usize> {
    task.free_dice().map(|die| task.faces[die]).collect()
}

/// Adds every die of this `size` whose lowest faces are `start`.
fn list_dice(task: &Task<'_>, size: usize, start: &mut Vec<Rank>, entries: &mut Vec<Entry>) {
    if start.len() == size {
        entries.extend(Some(Entry::new(task, start)).filter(|entry| entry.is_allowed(task)));
        return;
    }
    let step = usize::from(task.brief.has_each_once);
    let lowest = start.last().map_or(0, |last| last + step);
    let room_for_the_rest = step * (size - start.len() - 1);
    for rank in lowest..task.values.len() - room_for_the_rest {
        start.push(rank);
        list_dice(task, size, start, entries);
        start.pop();
    }
}
