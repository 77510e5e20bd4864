//! Cycles of three in a range of any width.
//!
//! Only the order of the faces matters. So count the *patterns* that use exactly m values,
//! for each m up to the number of faces on three dice, and give each its choice of m values.
//!
//! Values are dealt from the lowest. A state is the faces that each die has left, and
//! what each link can yet afford not to win. A table holds the ways to finish with m more values.

use std::ops::AddAssign;

use dashu_int::UBig;

use super::triangles::Population;
use super::{Tally, binomial};
use crate::support::parallel;
use crate::support::progress::Meter;
use crate::support::work::Work;
use crate::{Beats, Count, Error};

// Three dice of k faces have fewer than 22 × 125^k patterns, by their generating function at 1/5.
const MOST_FACES_IN_64_BITS: usize = 8;
const MOST_FACES: usize = 17;

pub(super) trait Cell: Copy + From<u8> + Into<UBig> + AddAssign + Send + Sync {}
impl Cell for u64 {}
impl Cell for u128 {}

/// A number of faces for each die.
type Faces = [usize; 3];

pub(super) struct Patterns {
    faces: usize,
    values: u64,
    /// What a lost roll costs. A tie costs 1.
    loss: usize,
    /// What a link can afford in all.
    budget: usize,
}

/// The budgets that a link can have. Any that can't run out count as the least such.
#[derive(Clone, Copy)]
struct Window {
    low: usize,
    length: usize,
}

impl Patterns {
    pub(super) fn new(population: &Population, rule: Beats) -> Option<Self> {
        let &Population { faces, values, is_proper } = population;
        let loss = if rule == Beats::MoreOften { 2 } else { 1 };
        let budget = (loss * faces * faces - 1) / 2;
        (!is_proper && faces <= MOST_FACES).then_some(Self { faces, values, loss, budget })
    }

    fn steps(&self) -> usize {
        self.values.min(3 * self.faces as u64) as usize
    }

    fn number(&self, [a, b, c]: Faces) -> usize {
        (a * (self.faces + 1) + b) * (self.faces + 1) + c
    }

    /// The states that can be reached, but for those that are turns of others.
    fn states(&self) -> impl Iterator<Item = Faces> {
        let is_first = |left: &Faces| *left <= turned(*left) && *left <= turned(turned(*left));
        up_to([self.faces; 3]).filter(is_first).filter(|&left| self.cells(left) > 0)
    }

    fn windows(&self, left: Faces) -> [Window; 3] {
        [0, 1, 2].map(|die| {
            let (dealt, next) = (self.faces - left[die], left[(die + 1) % 3]);
            let enough = self.loss * left[die] * next;
            let low = self.budget.saturating_sub(self.loss * dealt * self.faces).min(enough);
            let high = self.budget.checked_sub(self.loss * dealt * next);
            Window { low, length: high.map_or(0, |high| high.min(enough) + 1 - low) }
        })
    }

    fn cells(&self, left: Faces) -> usize {
        self.windows(left).iter().map(|window| window.length).product()
    }

    /// Of one state's table, averaged over the steps that need it.
    fn nanos(&self, left: Faces) -> f64 {
        let [a, b, c] = self.windows(left).map(|window| window.length as f64);
        let deals: usize = left.iter().map(|faces| faces + 1).product();
        let cell = if self.faces > MOST_FACES_IN_64_BITS { 0.5 } else { 0.2 };
        deals as f64 * (10.0 + a * b * (1.5 + cell * c))
    }

    pub(super) fn work(&self) -> Work {
        let steps = |left: Faces| self.steps().min(left.iter().sum()) as f64;
        let nanos = self.states().map(|left| steps(left) * self.nanos(left)).sum();
        let cells: usize = self.states().map(|left| self.cells(left)).sum();
        Work { nanos, bytes: 4.0 * 16.0 * cells as f64 }
    }

    pub(super) fn count(&self, meter: &Meter) -> Result<Tally, Error> {
        if self.faces > MOST_FACES_IN_64_BITS {
            self.count_in::<u128>(meter)
        } else {
            self.count_in::<u64>(meter)
        }
    }

    pub(super) fn count_in<T: Cell>(&self, meter: &Meter) -> Result<Tally, Error> {
        let whole = self.number([self.faces; 3]);
        // An empty table is all zeros.
        let mut tables = vec![Vec::new(); whole + 1];
        tables[0] = vec![T::from(1)];
        let (values, mut ordered) = (UBig::from(self.values), UBig::ZERO);
        for step in 1..=self.steps() {
            let states =
                Vec::from_iter(self.states().filter(|left| left.iter().sum::<usize>() >= step));
            let nanos = states.iter().map(|&left| self.nanos(left)).sum();
            let next = parallel::try_map_indexes(states.len(), nanos, |state| {
                meter.advance(self.nanos(states[state]))?;
                Ok(self.table(states[state], &tables))
            })?;
            tables.fill(Vec::new());
            for (mut left, mut table) in states.into_iter().zip(next) {
                for _ in 0..2 {
                    let next = turned_table(&table, self.windows(left));
                    tables[self.number(left)] = std::mem::replace(&mut table, next);
                    left = turned(left);
                }
                tables[self.number(left)] = table;
            }
            ordered += tables[whole][0].into() * binomial(&values, step);
        }
        let dice = binomial(&(values + (self.faces - 1)), self.faces);
        // A cycle can be read from any of its three dice.
        Ok(Tally { dice: Count(dice), cycles: Count(ordered / 3_u8) })
    }

    /// Adds up the ways that follow each choice of faces for the next value.
    fn table<T: Cell>(&self, left: Faces, tables: &[Vec<T>]) -> Vec<T> {
        let own = self.windows(left);
        let mut table = vec![T::from(0); self.cells(left)];
        for dealt in up_to(left).skip(1) {
            let rest = [0, 1, 2].map(|die| left[die] - dealt[die]);
            let source = &tables[self.number(rest)];
            if source.is_empty() {
                continue;
            }
            let theirs = self.windows(rest);
            // The first place in a window that can pay, and the place that paying takes it to.
            let [(a, to_a), (b, to_b), (c, to_c)] = [0, 1, 2].map(|die| {
                let next = (die + 1) % 3;
                let cost = dealt[die] * (self.loss * rest[next] + dealt[next]);
                let first = cost.saturating_sub(own[die].low);
                (first, (own[die].low + first - cost).saturating_sub(theirs[die].low))
            });
            if c >= own[2].length {
                continue;
            }
            let last = theirs.map(|window| window.length - 1);
            for (a, to_a) in (a..own[0].length).zip(to_a..) {
                for (b, to_b) in (b..own[1].length).zip(to_b..) {
                    let from = to_a.min(last[0]) * theirs[1].length + to_b.min(last[1]);
                    let from = &source[from * theirs[2].length..][..theirs[2].length];
                    let row =
                        &mut table[(a * own[1].length + b) * own[2].length..][c..own[2].length];
                    add_row(row, &from[to_c.min(last[2])..]);
                }
            }
        }
        table
    }
}

/// The last of `ways` stands for all that follow it.
#[inline]
fn add_row<T: Cell>(row: &mut [T], ways: &[T]) {
    let (near, far) = row.split_at_mut(ways.len().min(row.len()));
    near.iter_mut().zip(ways).for_each(|(cell, &ways)| *cell += ways);
    far.iter_mut().for_each(|cell| *cell += ways[ways.len() - 1]);
}

fn up_to([a, b, c]: Faces) -> impl Iterator<Item = Faces> {
    (0..=a).flat_map(move |a| (0..=b).flat_map(move |b| (0..=c).map(move |c| [a, b, c])))
}

fn turned([a, b, c]: Faces) -> Faces {
    [b, c, a]
}

/// The table of the state that is [`turned`] from this one's.
fn turned_table<T: Cell>(table: &[T], [_, b, c]: [Window; 3]) -> Vec<T> {
    let plane = b.length * c.length;
    let mut turned = Vec::with_capacity(table.len());
    (0..plane).for_each(|first| turned.extend(table[first..].iter().step_by(plane)));
    turned
}
