//! Strategy iteration in floats.
//!
//! Our moves are improved against the other player's best reply, which is found by elimination. The
//! values are then only nearly right, so they are lowered until each follows from the next ones.

use std::collections::VecDeque;

use super::certain::{raise_by_forcing, raise_by_stalling};
use super::endless::Endless;
use super::strategies::{Iteration, best_edges};
use super::{Arena, Owner, bounds, raise};
use crate::chance::solver::pace::{Allowance, Halt};
use crate::chance::solver::sweeps::Goal;

/// Raises true guarantees until they meet the goal or stop rising. If they are not yet finite, the
/// first moves are the best by `guess`.
pub(in crate::chance::solver) fn improve(
    arena: &Arena<'_>,
    guarantees: &mut [f64],
    guess: &[f64],
    goal: Goal,
    allowance: &mut Allowance<'_, '_>,
) -> Result<(), Halt> {
    loop {
        let is_finite = guarantees.iter().all(|guarantee| guarantee.is_finite());
        let choices = best_edges(arena, if is_finite { guarantees } else { guess });
        let mut reply = Reply::to(arena, choices, allowance)?;
        let proved = reply.guarantees(goal.tolerance, allowance)?;
        let has_risen =
            proved.iter().zip(&*guarantees).any(|(new, old)| *new > old + reply.rounding);
        raise(guarantees, &proved);
        raise_by_forcing(arena, guarantees);
        raise_by_stalling(arena, guarantees);
        if !has_risen || goal.is_met_by(bounds(guarantees)) {
            return Ok(());
        }
    }
}

/// The other player's search for the best reply to our moves.
struct Reply<'a> {
    arena: &'a Arena<'a>,
    iteration: Iteration<'a, f64>,
    /// Where that player can keep play for ever.
    endless: Endless<'a>,
    /// The most that rounding can take from one backup, as a share of the values' magnitude and as an amount.
    relative_rounding: f64,
    rounding: f64,
}

impl<'a> Reply<'a> {
    fn to(
        arena: &'a Arena<'a>,
        choices: Vec<usize>,
        allowance: &mut Allowance<'_, '_>,
    ) -> Result<Self, Halt> {
        let endless = endless_under(arena, &choices, allowance)?;
        let most_edges = arena.nodes().map(|node| arena.edges_of(node).len()).max().unwrap_or(0);
        let relative_rounding = (most_edges + 8) as f64 * f64::EPSILON;
        let rounding = relative_rounding * magnitude(arena.edges.iter().map(|edge| edge.gain));
        let weights = arena.edges.iter().map(|edge| edge.weight).collect();
        let iteration = Iteration {
            arena,
            weights,
            gains: Vec::new(),
            one: 1.0,
            least_improvement: 0.0,
            choices,
        };
        Ok(Self { arena, iteration, endless, relative_rounding, rounding })
    }

    /// Improves our moves, and proves what they then guarantee. Up to `tolerance` may be given away for a quick proof.
    fn guarantees(
        &mut self,
        tolerance: f64,
        allowance: &mut Allowance<'_, '_>,
    ) -> Result<Vec<f64>, Halt> {
        let mut values = self.values(0.0, |_| true, allowance)?;
        while self.iteration.improve(Owner::Max, &self.iteration.worths(&values)) {
            self.endless = endless_under(self.arena, &self.iteration.choices, allowance)?;
            values = self.values(0.0, |_| true, allowance)?;
        }
        self.rounding =
            self.rounding.max(self.relative_rounding * magnitude(values.iter().copied()));
        if !self.rounding.is_finite() {
            return Err(Halt::GaveUp);
        }
        // Charging each step a margin gives a proof at once, unless play can last so long that it adds up.
        let most_lost = 32.0 * tolerance;
        let is_close = |charged: &[f64]| {
            values.iter().zip(charged).all(|(value, charged)| value - charged <= most_lost)
        };
        let charged = self.values(2.0 * self.rounding, is_close, allowance)?;
        let start = if is_close(&charged) {
            charged
        } else {
            values.iter().map(|value| value - tolerance / 4.0).collect()
        };
        self.lowered_until_proved(start, allowance)
    }

    /// The values under the best reply, if each step that isn't endless costs a `margin`. It stops
    /// early at values that are no longer `of_use`.
    fn values(
        &mut self,
        margin: f64,
        of_use: impl Fn(&[f64]) -> bool,
        allowance: &mut Allowance<'_, '_>,
    ) -> Result<Vec<f64>, Halt> {
        let edges = self.arena.edges.iter().zip(&self.endless.is_endless);
        self.iteration.gains = edges
            .map(|(edge, &is_endless)| if is_endless { 0.0 } else { edge.gain - margin })
            .collect();
        loop {
            let values = self.iteration.evaluate(allowance)?;
            let rounding =
                self.rounding.max(self.relative_rounding * magnitude(values.iter().copied()));
            self.iteration.least_improvement = rounding / 2.0;
            let worths = self.iteration.worths(&values);
            if !of_use(&values)
                || !(self.iteration.improve(Owner::Min, &worths) || self.stay_where_behind(&values))
            {
                return Ok(values);
            }
        }
    }

    fn way_to_stay(&self, node: usize) -> Option<usize> {
        self.arena.edges_of(node).find(|&edge| self.endless.is_endless[edge])
    }

    /// Staying for ever is worth 0, though no one move of it looks any better. It says whether any move changed.
    fn stay_where_behind(&mut self, values: &[f64]) -> bool {
        let mut has_changed = false;
        for node in self.arena.nodes().filter(|&node| self.arena.owners[node] == Owner::Min) {
            if let Some(edge) = self.way_to_stay(node).filter(|_| values[node] > self.rounding) {
                has_changed |= std::mem::replace(&mut self.iteration.choices[node], edge) != edge;
            }
        }
        has_changed
    }

    /// Lowers each guarantee that doesn't follow from the next ones, until they all do.
    ///
    /// They are kept on a grid, so that those which differ only by rounding become equal. A roll
    /// among equal guarantees loses nothing to rounding, however long play stays there.
    fn lowered_until_proved(
        &self,
        mut guarantees: Vec<f64>,
        allowance: &mut Allowance<'_, '_>,
    ) -> Result<Vec<f64>, Halt> {
        const EXPONENT: u64 = 0x7FF << 52;
        let grid =
            f64::from_bits((self.rounding / 2.0).to_bits() & EXPONENT).max(f64::MIN_POSITIVE);
        let on_the_grid = |value: f64| (value / grid).floor() * grid;
        for (node, guarantee) in guarantees.iter_mut().enumerate() {
            let most = if self.way_to_stay(node).is_some() { 0.0 } else { f64::MAX };
            *guarantee = on_the_grid(guarantee.min(most));
        }
        let mut doubtful = VecDeque::from_iter(self.arena.nodes());
        let mut is_doubtful = vec![true; guarantees.len()];
        while let Some(node) = doubtful.pop_front() {
            is_doubtful[node] = false;
            allowance.spend(10 * self.arena.edges_of(node).len() as u64)?;
            let backup = match self.arena.owners[node] {
                Owner::Max => self.arena.edges[self.iteration.choices[node]].worth(&guarantees),
                _ => self.arena.backup(node, &guarantees),
            };
            if backup < guarantees[node] {
                guarantees[node] = on_the_grid(backup);
                let sources = self
                    .arena
                    .edges_into(node)
                    .iter()
                    .map(|&edge| self.arena.edges[edge as usize].from as usize);
                doubtful.extend(
                    sources.filter(|&source| !std::mem::replace(&mut is_doubtful[source], true)),
                );
            }
        }
        if guarantees.iter().all(|guarantee| guarantee.is_finite()) {
            Ok(guarantees)
        } else {
            Err(Halt::GaveUp)
        }
    }
}

/// Where the other player can keep play for ever, if ours keeps to some `choices`.
fn endless_under<'a>(
    arena: &'a Arena<'a>,
    choices: &[usize],
    allowance: &mut Allowance<'_, '_>,
) -> Result<Endless<'a>, Halt> {
    allowance.spend(100 * arena.edges.len() as u64)?;
    let may_be_taken = |edge: usize| {
        let node = arena.edges[edge].from as usize;
        arena.owners[node] != Owner::Max || choices[node] == edge
    };
    Ok(Endless::among(arena, may_be_taken, allowance.watch)?)
}

fn magnitude(numbers: impl Iterator<Item = f64>) -> f64 {
    numbers.fold(f64::MIN_POSITIVE, |most, number| most.max(number.abs()))
}
