//! Solves a Markov chain by eliminating its states one at a time, in floats or in fractions.
//!
//! A state's chance of staying where it is never gets subtracted from 1. Its other weights are
//! summed instead, as Grassmann, Taksar and Heyman do, so floats stay accurate however slow the chain is.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::ops::{Add, Div, Mul};

use dashu_int::ops::BitTest;
use dashu_ratio::RBig;
use foldhash::fast::FixedState;

use crate::chance::solver::pace::{Allowance, Halt};

/// The most weights that elimination may add to a chain, which bounds its memory.
const MOST_FILL: usize = 20_000_000;

pub(super) trait Number:
    Clone
    + Default
    + PartialOrd
    + for<'a> Add<&'a Self, Output = Self>
    + for<'a> Mul<&'a Self, Output = Self>
    + for<'a> Div<&'a Self, Output = Self>
{
    /// A rough time for the arithmetic that made it, in nanoseconds.
    fn cost(&self) -> u64;

    fn is_zero(&self) -> bool {
        *self == Self::default()
    }

    /// Adds a product to it, and pays for that.
    fn add_product(
        &mut self,
        one: &Self,
        other: &Self,
        allowance: &mut Allowance<'_, '_>,
    ) -> Result<(), Halt> {
        *self = one.clone() * other + self;
        allowance.spend(self.cost())
    }
}

impl Number for f64 {
    fn cost(&self) -> u64 {
        10
    }
}

impl Number for RBig {
    /// Keeping a fraction in lowest terms takes time quadratic in its length.
    fn cost(&self) -> u64 {
        let words = self.numerator().bit_len().max(self.denominator().bit_len()) as u64 / 64;
        200 + 400 * words + 4 * words * words
    }
}

/// A state's value is its gain plus the weighted values of the next states, over the total weight.
#[derive(Default)]
pub(super) struct Equation<N> {
    /// The hasher has no random seed, since floats must be summed in the same order on every run.
    next: HashMap<u32, N, FixedState>,
    /// The weight with which play leaves the chain.
    exit: N,
    gain: N,
}

impl<N: Number> Equation<N> {
    /// Adds a way to go on from the state `from`: to another state, or out of the chain.
    pub(super) fn add(
        &mut self,
        from: u32,
        to: Option<u32>,
        weight: &N,
        gain: &N,
        allowance: &mut Allowance<'_, '_>,
    ) -> Result<(), Halt> {
        let sum = match to {
            Some(to) if to == from => None,
            Some(to) => Some(self.next.entry(to).or_default()),
            None => Some(&mut self.exit),
        };
        if let Some(sum) = sum {
            *sum = weight.clone() + sum;
        }
        if gain.is_zero() { Ok(()) } else { self.gain.add_product(weight, gain, allowance) }
    }

    /// Divides it through by its total weight.
    fn normalise(&mut self, one: &N, allowance: &mut Allowance<'_, '_>) -> Result<(), Halt> {
        let total = self.next.values().fold(self.exit.clone(), |total, weight| total + weight);
        if total.is_zero() {
            // Play stays here for ever. That is worth 0, unless each step has a cost.
            self.exit = one.clone();
            return if self.gain.is_zero() { Ok(()) } else { Err(Halt::GaveUp) };
        }
        for number in self.next.values_mut().chain([&mut self.exit, &mut self.gain]) {
            *number = std::mem::take(number) / &total;
            allowance.spend(total.cost())?;
        }
        Ok(())
    }
}

/// The value of each state. `one` is the number 1.
pub(super) fn solve<N: Number>(
    equations: Vec<Equation<N>>,
    one: &N,
    allowance: &mut Allowance<'_, '_>,
) -> Result<Vec<N>, Halt> {
    let mut chain = Chain::new(equations);
    let states = 0..chain.equations.len() as u32;
    let mut queue = BinaryHeap::from_iter(
        states.map(|state| Reverse((chain.fill_if_eliminated(state), state))),
    );
    let mut eliminated = Vec::new();
    while let Some(Reverse((fill, state))) = queue.pop() {
        if chain.is_eliminated[state as usize] || fill != chain.fill_if_eliminated(state) {
            continue;
        }
        let mut equation = std::mem::take(&mut chain.equations[state as usize]);
        equation.normalise(one, allowance)?;
        let neighbours = chain.eliminate(state, &equation, allowance)?;
        allowance.spend(100 * (1 + neighbours.len() as u64))?;
        queue.extend(
            neighbours.into_iter().map(|state| Reverse((chain.fill_if_eliminated(state), state))),
        );
        eliminated.push((state, equation));
    }

    // Each equation mentions only states that were eliminated after it.
    let mut values = vec![N::default(); eliminated.len()];
    for (state, Equation { next, mut gain, .. }) in eliminated.into_iter().rev() {
        for (to, weight) in &next {
            gain.add_product(weight, &values[*to as usize], allowance)?;
        }
        values[state as usize] = gain;
    }
    Ok(values)
}

struct Chain<N> {
    equations: Vec<Equation<N>>,
    /// The states whose equations mention each one. Some may have been eliminated since.
    users: Vec<Vec<u32>>,
    /// How many of those have not.
    user_counts: Vec<u64>,
    is_eliminated: Vec<bool>,
    fill: usize,
}

impl<N: Number> Chain<N> {
    fn new(equations: Vec<Equation<N>>) -> Self {
        let mut users = vec![Vec::new(); equations.len()];
        for (state, equation) in (0..).zip(&equations) {
            equation.next.keys().for_each(|&to| users[to as usize].push(state));
        }
        let user_counts = users.iter().map(|users| users.len() as u64).collect();
        Self { is_eliminated: vec![false; equations.len()], equations, users, user_counts, fill: 0 }
    }

    /// The most weights that eliminating a state could add. By Markowitz's rule, the least goes first.
    fn fill_if_eliminated(&self, state: u32) -> u64 {
        self.user_counts[state as usize] * self.equations[state as usize].next.len() as u64
    }

    /// Puts a state's equation in its place wherever it is mentioned, and gives the states that this touches.
    fn eliminate(
        &mut self,
        state: u32,
        equation: &Equation<N>,
        allowance: &mut Allowance<'_, '_>,
    ) -> Result<Vec<u32>, Halt> {
        self.is_eliminated[state as usize] = true;
        let mut users = std::mem::take(&mut self.users[state as usize]);
        users.retain(|&user| !self.is_eliminated[user as usize]);
        for &user in &users {
            let Equation { next, exit, gain } = &mut self.equations[user as usize];
            let share = next.remove(&state).unwrap_or_default();
            for (sum, term) in [(exit, &equation.exit), (gain, &equation.gain)] {
                if !term.is_zero() {
                    sum.add_product(&share, term, allowance)?;
                }
            }
            for (&to, weight) in equation.next.iter().filter(|&(&to, _)| to != user) {
                let sum = next.entry(to).or_insert_with(|| {
                    self.users[to as usize].push(user);
                    self.user_counts[to as usize] += 1;
                    self.fill += 1;
                    N::default()
                });
                sum.add_product(&share, weight, allowance)?;
            }
        }
        equation.next.keys().for_each(|&to| self.user_counts[to as usize] -= 1);
        users.extend(equation.next.keys());
        if self.fill > MOST_FILL { Err(Halt::GaveUp) } else { Ok(users) }
    }
}
