//! The constraints of a brief that are only about the order of the faces.
//!
//! Means and reversals are left out. So a proof that there are no dice still holds, but any dice
//! that are found may fail the brief.

use super::faces::Comparison;
use super::{MOST_CLAUSES, SatSearch};
use crate::Beats;
use crate::design::brief::{Target, Task};
use crate::design::spec::Spec;

impl<'a> SatSearch<'a> {
    /// Roughly how many clauses the formula for a task has, unless they are too many.
    pub(in crate::design) fn clauses_for_task(task: &Task<'_>) -> Option<f64> {
        let spec = spec(task);
        let for_bounds = if task.brief.link.is_some() { 2.0 } else { 1.0 };
        let for_values =
            spec.most_values.unwrap_or(0) * (task.total_faces() + task.faces.len().pow(2));
        let clauses = for_bounds * Self::estimate_clauses(&spec) + for_values as f64;
        (clauses <= MOST_CLAUSES && Self::can_take(&spec)).then_some(clauses)
    }

    /// Builds the formula. Its drafts have ranks for faces.
    pub(in crate::design) fn for_task(
        task: &Task<'_>,
        targets: &[Target],
        should_stop: impl Fn() -> bool + Send + 'a,
    ) -> Self {
        let mut search = Self::new(&spec(task), should_stop);
        search.require_targets(targets);
        for (&(winner, loser), target) in task.links.iter().zip(targets) {
            if target.most < target.rolls {
                let not_won = search.count_rolls((loser, winner), Comparison::NoLower);
                search.formula.add_clause([not_won.at_least(target.rolls - target.most)]);
            }
        }
        for (die, kept) in task.kept.iter().enumerate() {
            let faces = search.faces.of_die(die);
            if task.brief.has_no_constant {
                search.require_higher(faces.end - 1, faces.start);
            }
            if task.brief.has_each_once {
                faces.clone().skip(1).for_each(|face| search.require_higher(face, face - 1));
            }
            for (face, &rank) in faces.zip(kept.iter().flatten()) {
                search.faces.fix(&mut search.formula, face, rank);
            }
        }
        if task.brief.forbids_ties() {
            search.faces.forbid_ties(&mut search.formula);
        }
        search
    }

    /// Requires that each link wins at least as often as its target says.
    pub(in crate::design) fn require_targets(&mut self, targets: &[Target]) {
        for (wins, target) in self.wins.iter().zip(targets) {
            self.formula.add_clause([wins.at_least(target.least)]);
        }
    }

    fn require_higher(&mut self, a: usize, b: usize) {
        let is_higher = self.faces.compare(&mut self.formula, a, Comparison::Higher, b);
        self.formula.add_clause([is_higher]);
    }
}

fn spec<'a>(task: &Task<'a>) -> Spec<'a> {
    // With no ties, the two rules are one, and this is the cheaper to encode.
    let rule = if task.brief.forbids_ties() { Beats::OverHalf } else { task.rule };
    // Under that rule the encoding by order has no ties, which a link with an upper bound may need.
    let may_need_ties =
        rule == Beats::OverHalf && !task.brief.forbids_ties() && task.brief.link.is_some();
    let has_room = task.values.len() >= task.total_faces() && task.brief.kept.is_empty();
    let most_values = (may_need_ties || !has_room).then_some(task.values.len());
    Spec { faces: task.faces.clone(), links: task.links, rule, most_values }
}
