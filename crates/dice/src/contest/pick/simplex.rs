//! The simplex method for a matrix game, in floating point or in integers.
//!
//! Each die has a weight, and a slack in the row Σ payoff · weight ≤ size. The
//! objective is Σ size · weight, and after that each weight in turn, so that the
//! optimum is one definite vertex.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::ops::{Mul, Neg};

use dashu_int::IBig;

use crate::Error;
use crate::support::parallel;

/// The arithmetic of a tableau, whose true entries are these over a positive scale.
pub(super) trait Entry:
    Clone + Default + PartialOrd + From<u8> + Neg<Output = Self>
{
    fn sign(&self) -> Ordering;

    /// Compares two fractions whose denominators are positive.
    fn compare(a: [&Self; 2], b: [&Self; 2]) -> Ordering;

    /// Exchanges the variables of a row and a column.
    fn pivot(rows: &mut [Vec<Self>], row: usize, column: usize, scale: &mut Self);
}

/// Smaller floating-point entries are taken for rounding errors.
const NOISE: f64 = 1e-9;

impl Entry for f64 {
    fn sign(&self) -> Ordering {
        if self.abs() < NOISE { Equal } else { self.total_cmp(&0.0) }
    }

    fn compare([a, under_a]: [&Self; 2], [b, under_b]: [&Self; 2]) -> Ordering {
        let ratio = |over: &f64, under| if over.sign() == Greater { over / under } else { 0.0 };
        ratio(a, under_a).total_cmp(&ratio(b, under_b))
    }

    fn pivot(rows: &mut [Vec<Self>], row: usize, column: usize, _: &mut Self) {
        let mut leaving = std::mem::take(&mut rows[row]);
        let pivot = std::mem::replace(&mut leaving[column], 1.0);
        leaving.iter_mut().for_each(|entry| *entry /= pivot);
        for other in rows.iter_mut().filter(|other| !other.is_empty()) {
            let factor = std::mem::take(&mut other[column]);
            other.iter_mut().zip(&leaving).for_each(|(entry, by)| *entry -= factor * by);
        }
        rows[row] = leaving;
    }
}

impl Entry for IBig {
    fn sign(&self) -> Ordering {
        self.cmp(&Self::ZERO)
    }

    fn compare([a, under_a]: [&Self; 2], [b, under_b]: [&Self; 2]) -> Ordering {
        a.mul(under_b).cmp(&b.mul(under_a))
    }

    /// Edmonds' pivot: every entry is a determinant, so each division is exact.
    fn pivot(rows: &mut [Vec<Self>], row: usize, column: usize, scale: &mut Self) {
        let mut leaving = std::mem::take(&mut rows[row]);
        let mut pivot = std::mem::replace(&mut leaving[column], scale.clone());
        if pivot < Self::ZERO {
            leaving
                .iter_mut()
                .chain([&mut pivot])
                .for_each(|entry| *entry = -std::mem::take(entry));
        }
        let nanos = 50.0 * (rows.len() * leaving.len()) as f64;
        let others = rows.iter_mut().filter(|other| !other.is_empty()).collect();
        parallel::map_all(others, nanos, |other: &mut Vec<Self>| {
            let factor = std::mem::take(&mut other[column]);
            for (entry, by) in other.iter_mut().zip(&leaving) {
                *entry = (&*entry * &pivot - &factor * by) / &*scale;
            }
        });
        (rows[row], *scale) = (leaving, pivot);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Variable {
    Weight(usize),
    Slack(usize),
}

/// A vertex: the dice with a weight, and as many whose slack is held at zero.
#[derive(Default)]
pub(super) struct Basis {
    pub(super) picked: Vec<usize>,
    pub(super) tight: Vec<usize>,
}

pub(super) struct Tableau<T> {
    /// A row for each basic variable, then the objective. Values come last in a row.
    rows: Vec<Vec<T>>,
    basic: Vec<Variable>,
    nonbasic: Vec<Variable>,
    scale: T,
}

impl<T: Entry> Tableau<T> {
    pub(super) fn new(
        dice: &[usize],
        payoff: impl Fn(usize, usize) -> T,
        size: impl Fn(usize) -> T,
    ) -> Self {
        let row = |&a: &usize| dice.iter().map(|&b| payoff(a, b)).chain([size(a)]).collect();
        let objective = dice.iter().map(|&die| -size(die)).chain([T::default()]).collect();
        Self {
            rows: dice.iter().map(row).chain([objective]).collect(),
            basic: dice.iter().copied().map(Variable::Slack).collect(),
            nonbasic: dice.iter().copied().map(Variable::Weight).collect(),
            scale: T::from(1),
        }
    }

    pub(super) fn weight(&self, die: usize) -> T {
        self.value(Variable::Weight(die))
    }

    pub(super) fn slack(&self, die: usize) -> T {
        self.value(Variable::Slack(die))
    }

    fn value(&self, variable: Variable) -> T {
        let row = self.basic.iter().position(|&basic| basic == variable);
        row.map(|row| self.rows[row][self.basic.len()].clone()).unwrap_or_default()
    }

    pub(super) fn basis(&self) -> Basis {
        let mut basis = Basis::default();
        for (basic, nonbasic) in self.basic.iter().zip(&self.nonbasic) {
            if let Variable::Weight(die) = basic {
                basis.picked.push(*die);
            }
            if let Variable::Slack(die) = nonbasic {
                basis.tight.push(*die);
            }
        }
        basis
    }

    /// Pivots from the start straight to `basis`, and tells whether that is feasible.
    pub(super) fn jump_to(
        &mut self,
        basis: &Basis,
        mut before_pivot: impl FnMut() -> Result<(), Error>,
    ) -> Result<bool, Error> {
        let size = self.basic.len();
        for column in 0..size {
            if matches!(self.nonbasic[column], Variable::Weight(die) if basis.picked.contains(&die))
                && let Some(row) = (0..size).find(|&row| {
                    matches!(self.basic[row], Variable::Slack(die) if basis.tight.contains(&die))
                        && self.rows[row][column].sign() != Equal
                })
            {
                before_pivot()?;
                self.pivot(row, column);
            }
        }
        Ok(self.rows[..size].iter().all(|row| row[size].sign() != Less))
    }

    /// Pivots to the optimum, or `most` times.
    pub(super) fn optimise(
        &mut self,
        most: usize,
        mut before_pivot: impl FnMut() -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (size, mut stalls) = (self.basic.len(), 0);
        for _ in 0..most {
            // Bland's rule is slow, but can't go round in circles.
            let bland = stalls > 2 * size;
            let Some(column) = self.entering(bland) else { break };
            let Some(row) = self.leaving(column, bland) else { break };
            stalls = if self.rows[row][size].sign() == Greater { 0 } else { stalls + 1 };
            before_pivot()?;
            self.pivot(row, column);
        }
        Ok(())
    }

    fn entering(&self, bland: bool) -> Option<usize> {
        let gains = (0..self.basic.len()).filter_map(|column| Some((column, self.gain(column)?)));
        let best = gains.min_by(|(a, gain_a), (b, gain_b)| match bland {
            true => self.nonbasic[*a].cmp(&self.nonbasic[*b]),
            false => gain_a.partial_cmp(gain_b).unwrap_or(Equal),
        });
        best.map(|(column, _)| column)
    }

    /// If the first objective that a column changes gets better: that one, where
    /// `None` is the main one, and minus the rate at which it does.
    fn gain(&self, column: usize) -> Option<(Option<Variable>, T)> {
        let main = &self.rows[self.basic.len()][column];
        if main.sign() != Equal {
            return (main.sign() == Less).then(|| (None, main.clone()));
        }
        let own = -self.scale.clone();
        let rates = self.basic.iter().zip(self.rows.iter().map(|row| &row[column]));
        let changes = rates.chain([(&self.nonbasic[column], &own)]);
        let (&variable, rate) =
            changes.filter(|(_, rate)| rate.sign() != Equal).min_by_key(|change| change.0)?;
        let better = matches!(variable, Variable::Weight(_)) && rate.sign() == Less;
        better.then(|| (Some(variable), rate.clone()))
    }

    fn leaving(&self, column: usize, bland: bool) -> Option<usize> {
        let size = self.basic.len();
        let ratio = |row: usize| [&self.rows[row][size], &self.rows[row][column]];
        (0..size).filter(|&row| self.rows[row][column].sign() == Greater).min_by(|&a, &b| {
            T::compare(ratio(a), ratio(b)).then_with(|| match bland {
                true => self.basic[a].cmp(&self.basic[b]),
                // The larger pivot loses fewer digits.
                false => ratio(b)[1].partial_cmp(ratio(a)[1]).unwrap_or(Equal),
            })
        })
    }

    fn pivot(&mut self, row: usize, column: usize) {
        T::pivot(&mut self.rows, row, column, &mut self.scale);
        std::mem::swap(&mut self.basic[row], &mut self.nonbasic[column]);
    }
}
