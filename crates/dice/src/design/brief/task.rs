//! A brief for dice of known sizes, in the terms that the searches use.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::{Brief, Request};
use crate::design::cycle::Threshold;
use crate::design::spec::{Draft, Link};
use crate::limits::MAX_VALUE;
use crate::{Beats, Chance, Fraction};

/// The index of a value among a task's [values](Task::values).
pub(in crate::design) type Rank = usize;

/// Where means or sums matter, a search tries at least this many values above each kept face.
const LEAST_REACH: usize = 100;

pub(in crate::design) struct Task<'a> {
    pub(in crate::design) brief: &'a Brief,
    pub(in crate::design) links: &'a [Link],
    pub(in crate::design) rule: Beats,
    /// How many faces each die has.
    pub(in crate::design) faces: Vec<usize>,
    /// The values that are tried, from the lowest. They allow every order of the faces that the
    /// whole range does.
    pub(in crate::design) values: Vec<i64>,
    /// Whether no value of the range is left out.
    pub(super) has_every_value: bool,
    /// The faces of each die that is kept, from the lowest.
    pub(in crate::design) kept: Vec<Option<Vec<Rank>>>,
}

/// How many of its rolls a link must win.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::design) struct Target {
    pub(in crate::design) rolls: usize,
    pub(in crate::design) least: usize,
    pub(in crate::design) most: usize,
}

impl<'a> Task<'a> {
    /// `faces` is for the dice that aren't kept. It is `None` if counting shows that there are no dice.
    pub(super) fn new(request: &Request<'a>, faces: &[usize]) -> Option<Self> {
        let Request { brief, links, rule, .. } = *request;
        let faces = brief.face_counts(faces);

        let range = range(brief, &faces)?;
        let values = values(brief, &faces, &range);
        let has_every_value = values.len() as i64 == range.end() - range.start() + 1;
        let mut kept = vec![None; faces.len()];
        for (&index, die) in &brief.kept {
            let ranks = die.faces().map(|face| values.binary_search(&face).ok());
            kept[index] = Some(ranks.collect::<Option<_>>()?);
        }
        let task = Self { brief, links, rule, faces, values, has_every_value, kept };
        (task.has_values_enough() && task.can_share_the_sum()).then_some(task)
    }

    pub(in crate::design) fn total_faces(&self) -> usize {
        self.faces.iter().sum()
    }

    /// The dice that aren't kept.
    pub(super) fn free_dice(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        (0..self.faces.len()).filter(|&die| self.kept[die].is_none())
    }

    /// The values that no kept die has.
    pub(super) fn free_values(&self) -> Vec<Rank> {
        let taken = BTreeSet::from_iter(self.kept.iter().flatten().flatten());
        (0..self.values.len()).filter(|rank| !taken.contains(rank)).collect()
    }

    /// The fewest different values that one die can have.
    pub(super) fn least_values_a_die(&self) -> usize {
        1 + usize::from(self.brief.has_no_constant)
    }

    fn has_values_enough(&self) -> bool {
        let least = self.least_values_a_die();
        self.free_dice().all(|die| self.faces[die] >= least)
            && (!self.brief.forbids_ties()
                || self.free_values().len() >= least * self.free_dice().count())
    }

    /// If each number is used once, equal means must be the mean of all the numbers. That is a
    /// half if their count is even, and no die with an odd number of faces can then have it.
    fn can_share_the_sum(&self) -> bool {
        let is_half = self.brief.has_each_once && self.total_faces().is_multiple_of(2);
        !(self.brief.has_equal_means && is_half && self.faces.iter().any(|faces| faces % 2 == 1))
    }

    /// What each link must win, if it is also to be stronger than `to_beat`.
    pub(super) fn targets(&self, to_beat: Option<&Chance>) -> Vec<Target> {
        let target = |&(winner, loser): &Link| {
            let rolls = self.faces[winner] * self.faces[loser];
            let needs_a_majority = self.rule == Beats::OverHalf || self.brief.forbids_ties();
            let mut least = if needs_a_majority { rolls / 2 + 1 } else { 1 };
            let mut most = rolls;
            if let Some(link) = &self.brief.link {
                let wins = |percent: &Fraction| &percent.0 * Fraction::new(rolls, 100_u8).0;
                least = least.max(wins(link.start()).ceil().try_into().unwrap_or(0));
                most = wins(link.end()).floor().try_into().unwrap_or(0);
            }
            if let Some(chance) = to_beat {
                least = least.max(Threshold::of(chance).least_wins(rolls));
            }
            Target { rolls, least, most }
        };
        self.links.iter().map(target).collect()
    }

    /// Turns ranks into the values that they stand for.
    pub(super) fn with_values(&self, mut draft: Draft) -> Draft {
        for face in draft.iter_mut().flatten() {
            *face = self.values[*face as Rank];
        }
        draft
    }
}

/// The faces that are allowed, unless there are too few to use each once.
fn range(brief: &Brief, faces: &[usize]) -> Option<RangeInclusive<i64>> {
    let lowest_kept = brief.kept.values().map(|die| *die.range().start()).fold(1, i64::min);
    let usual_start = if brief.has_each_once { 1 } else { lowest_kept };
    let (low, high) = brief.range.clone().unwrap_or(usual_start..=MAX_VALUE).into_inner();
    if !brief.has_each_once {
        return Some(low..=high);
    }
    let last = low + faces.iter().sum::<usize>() as i64 - 1;
    (last <= high).then_some(low..=last)
}

/// The values just above the start of the range and just above each kept face. If only the order
/// of the faces matters, then one value for each face of the other dice is enough in each place.
fn values(brief: &Brief, faces: &[usize], range: &RangeInclusive<i64>) -> Vec<i64> {
    let total: usize = faces.iter().sum();
    let reach = if brief.needs_arithmetic() { LEAST_REACH.max(4 * total) } else { total };
    let kept_faces = brief.kept.values().flat_map(|die| die.counts()).map(|(face, _)| face);
    let starts = BTreeSet::from_iter(kept_faces.chain([*range.start()]));

    let mut values: Vec<i64> = Vec::new();
    for start in starts.into_iter().filter(|start| range.contains(start)) {
        let first_new = values.last().map_or(start, |last| start.max(last + 1));
        values.extend(first_new..=(start + reach as i64).min(*range.end()));
    }
    values
}
