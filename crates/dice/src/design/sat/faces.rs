//! The two ways to encode the dice's faces as variables.
//!
//! The faces of all the dice are numbered in one row, die after die. Each die's own faces are in
//! rising order, which breaks the symmetry among them.

use std::ops::Range;

use super::formula::{FALSE, Formula, Literal, TRUE, Unary};
use crate::Beats;
use crate::design::spec::{Draft, Spec};

pub(super) struct Faces {
    /// For each die, the numbers of its faces.
    by_die: Vec<Range<usize>>,
    encoding: Encoding,
}

enum Encoding {
    /// Each face has a value. This is for a limited number of values.
    Values(Vec<Unary>),
    /// `above[a][b]` says that face `a` is higher than face `b`. The faces have no values, which
    /// spares the solver from trying every way to give values to one order.
    Order { above: Vec<Vec<Literal>> },
}

/// How one face must compare with another.
#[derive(Clone, Copy)]
pub(super) enum Comparison {
    Higher,
    NoLower,
}

impl Faces {
    pub(super) fn new(formula: &mut Formula<'_>, spec: &Spec<'_>) -> Self {
        let mut by_die = Vec::new();
        let mut start = 0;
        for faces in &spec.faces {
            by_die.push(start..start + faces);
            start += faces;
        }
        let encoding = match spec.most_values {
            Some(values) => Encoding::Values(add_values(formula, spec, values)),
            None => Encoding::Order { above: add_order(formula, &by_die, spec.rule) },
        };
        Self { by_die, encoding }
    }

    /// The numbers of a die's faces, from its lowest face to its highest.
    pub(super) fn of_die(&self, die: usize) -> Range<usize> {
        self.by_die[die].clone()
    }

    /// A literal that can hold only if face `a` compares in this way with face `b`.
    pub(super) fn compare(
        &self,
        formula: &mut Formula<'_>,
        a: usize,
        comparison: Comparison,
        b: usize,
    ) -> Literal {
        match (&self.encoding, comparison) {
            (Encoding::Order { above }, Comparison::Higher) => above[a][b],
            (Encoding::Order { above }, Comparison::NoLower) => -above[b][a],
            (Encoding::Values(values), Comparison::Higher) => {
                lead(formula, &values[a], &values[b], 1)
            }
            (Encoding::Values(values), Comparison::NoLower) => {
                lead(formula, &values[a], &values[b], 0)
            }
        }
    }

    /// Gives a face the value that has this `rank`. Faces that are only ordered have no values to fix.
    pub(super) fn fix(&self, formula: &mut Formula<'_>, face: usize, rank: usize) {
        if let Encoding::Values(values) = &self.encoding {
            formula.add_clause([values[face].at_least(rank)]);
            formula.add_clause([-values[face].at_least(rank + 1)]);
        }
    }

    /// Lets no two dice share a value. Faces that are only ordered must have been made with no ties.
    pub(super) fn forbid_ties(&self, formula: &mut Formula<'_>) {
        let Encoding::Values(values) = &self.encoding else { return };
        for rank in 0..=values[0].most() {
            let mut owners: Vec<Literal> = Vec::new();
            for faces in &self.by_die {
                let owns = formula.new_variable();
                for value in &values[faces.clone()] {
                    formula.add_clause([-value.at_least(rank), value.at_least(rank + 1), owns]);
                }
                for other in &owners {
                    formula.add_clause([-owns, -other]);
                }
                owners.push(owns);
            }
        }
    }

    /// Reads the dice from the formula's solution.
    pub(super) fn draft(&self, formula: &Formula<'_>) -> Draft {
        // The number of faces that a face is above serves as its value.
        let value = |face: usize| match &self.encoding {
            Encoding::Values(values) => formula.count_true(&values[face].0) as i64,
            Encoding::Order { above } => formula.count_true(&above[face]) as i64,
        };
        self.by_die.iter().map(|faces| faces.clone().map(value).collect()).collect()
    }
}

/// Gives each face one of so many `values`.
fn add_values(formula: &mut Formula<'_>, spec: &Spec<'_>, values: usize) -> Vec<Unary> {
    let mut all_values: Vec<Unary> = Vec::new();
    for &faces in &spec.faces {
        for place_in_die in 0..faces {
            let value = formula.new_number(values - 1);
            if place_in_die > 0 {
                formula.require_no_greater(&all_values[all_values.len() - 1], &value);
            }
            all_values.push(value);
        }
    }
    all_values
}

/// A literal that can hold only if the value `a` exceeds the value `b` by `margin` or more.
fn lead(formula: &mut Formula<'_>, a: &Unary, b: &Unary, margin: usize) -> Literal {
    let leads = formula.new_variable();
    for value in 0..=b.most() {
        formula.add_clause([-leads, -b.at_least(value), a.at_least(value + margin)]);
    }
    leads
}

/// Orders the faces, and gives the literals that say which is above which.
fn add_order(formula: &mut Formula<'_>, by_die: &[Range<usize>], rule: Beats) -> Vec<Vec<Literal>> {
    // If a link must win over half of its rolls, a tie is no better than a loss.
    let allows_ties = rule == Beats::MoreOften;
    let count = by_die[by_die.len() - 1].end;
    let mut above = vec![vec![FALSE; count]; count];
    for die in by_die {
        for a in die.clone() {
            #[expect(clippy::needless_range_loop, reason = "b is an index both ways round")]
            for b in 0..a {
                let a_is_above = formula.new_variable();
                let b_is_above = formula.new_variable();
                if die.contains(&b) {
                    above[a][b] = if allows_ties { a_is_above } else { TRUE };
                } else {
                    above[a][b] = a_is_above;
                    above[b][a] = if allows_ties { b_is_above } else { -a_is_above };
                }
                formula.add_clause([-above[a][b], -above[b][a]]);
            }
        }
    }
    require_transitive(formula, &above, allows_ties);
    above
}

/// If face `a` is above face `c`, then any third face `b` must be under `a` or above `c`.
fn require_transitive(formula: &mut Formula<'_>, above: &[Vec<Literal>], allows_ties: bool) {
    let faces = 0..above.len();
    for a in faces.clone() {
        for b in faces.clone() {
            for c in faces.clone() {
                let are_different = a != b && b != c && c != a;
                // With no ties, the three rotations of a, b and c all give the same clause.
                let is_new = allows_ties || a < b.min(c);
                if are_different && is_new {
                    formula.add_clause([-above[a][c], above[a][b], above[b][c]]);
                }
            }
        }
    }
}
