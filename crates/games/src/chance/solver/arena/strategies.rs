//! Strategy iteration, after Hoffman and Karp. Its time doesn't depend on how long play lasts.
//!
//! Both players' moves are fixed, which leaves a Markov chain, and that is solved by elimination.
//! The other player's moves are improved until they are the best reply, and then ours are improved once.

use dashu_ratio::RBig;

use super::attractor::Attractor;
use super::best_moves::{best_moves, best_moves_by_floats};
use super::elimination::{self, Equation, Number};
use super::{Arena, Owner};
use crate::chance::solver::pace::{Allowance, Halt};

/// The exact guarantees, with the best move at each choice.
pub(in crate::chance::solver) struct Exact {
    pub(in crate::chance::solver) guarantees: Vec<RBig>,
    pub(in crate::chance::solver) best_moves: Vec<(usize, u32)>,
}

/// Solves the component with no rounding. It starts from the best moves by `guess`.
pub(in crate::chance::solver) fn solve_in_fractions(
    arena: &Arena<'_>,
    gains: Vec<RBig>,
    guess: &[f64],
    allowance: &mut Allowance<'_, '_>,
) -> Result<Exact, Halt> {
    let mut iteration = Iteration {
        arena,
        weights: arena
            .edges
            .iter()
            .map(|edge| arena.game.step(edge.step as usize).0.into())
            .collect(),
        gains,
        one: RBig::ONE,
        least_improvement: RBig::ZERO,
        choices: best_edges(arena, guess),
    };
    let guarantees = iteration.run(allowance)?;
    let best_moves = best_moves(arena, &guarantees, &iteration.worths(&guarantees));
    Ok(Exact { guarantees, best_moves })
}

/// The edge of each position's best move by some guarantees, at both of its nodes.
pub(super) fn best_edges(arena: &Arena<'_>, guarantees: &[f64]) -> Vec<usize> {
    let mut edges = arena.edge_starts[arena.nodes()].to_vec();
    for (place, best) in best_moves_by_floats(arena, guarantees) {
        edges[2 * place..][..2].iter_mut().for_each(|edge| *edge += best as usize);
    }
    edges
}

pub(super) struct Iteration<'a, N> {
    pub(super) arena: &'a Arena<'a>,
    pub(super) weights: Vec<N>,
    pub(super) gains: Vec<N>,
    pub(super) one: N,
    /// A move is changed only for one that is better by more than this, lest rounding make it go round in circles.
    pub(super) least_improvement: N,
    /// The edge that is taken at each node that a player owns.
    pub(super) choices: Vec<usize>,
}

impl<N: Number> Iteration<'_, N> {
    fn run(&mut self, allowance: &mut Allowance<'_, '_>) -> Result<Vec<N>, Halt> {
        loop {
            let values = self.evaluate(allowance)?;
            let worths = self.worths(&values);
            let mut improves =
                |player| self.improve(player, &worths) || self.stall(player, &values);
            if !improves(Owner::Min) && !improves(Owner::Max) {
                return Ok(values);
            }
        }
    }

    /// What each node is worth if both players keep to their choices.
    pub(super) fn evaluate(&self, allowance: &mut Allowance<'_, '_>) -> Result<Vec<N>, Halt> {
        let mut equations = Vec::new();
        for node in self.arena.nodes() {
            let edges = match self.arena.owners[node] {
                Owner::Chance => self.arena.edges_of(node),
                _ => self.choices[node]..self.choices[node] + 1,
            };
            let mut equation = Equation::default();
            for edge in edges {
                let to = self.arena.edges[edge].to;
                equation.add(node as u32, to, &self.weights[edge], &self.gains[edge], allowance)?;
            }
            equations.push(equation);
        }
        elimination::solve(equations, &self.one, allowance)
    }

    fn worth(&self, edge: usize, values: &[N]) -> N {
        let gain = self.gains[edge].clone();
        match self.arena.edges[edge].to() {
            Some(to) if gain.is_zero() => values[to].clone(),
            Some(to) => gain + &values[to],
            None => gain,
        }
    }

    pub(super) fn worths(&self, values: &[N]) -> Vec<N> {
        (0..self.gains.len()).map(|edge| self.worth(edge, values)).collect()
    }

    /// Changes each of a player's moves for the best one, and says whether any changed.
    pub(super) fn improve(&mut self, player: Owner, worths: &[N]) -> bool {
        let exceeds = |one: usize, other: usize| {
            worths[one] > worths[other].clone() + &self.least_improvement
        };
        let mut has_changed = false;
        for node in self.arena.nodes().filter(|&node| self.arena.owners[node] == player) {
            let choice = &mut self.choices[node];
            for edge in self.arena.edges_of(node) {
                if if player == Owner::Max {
                    exceeds(edge, *choice)
                } else {
                    exceeds(*choice, edge)
                } {
                    *choice = edge;
                    has_changed = true;
                }
            }
        }
        has_changed
    }

    /// Where a player is behind and can keep play going for ever, makes that player do so.
    ///
    /// `improve` can't find this, since each move of the cycle looks only as good as the present one.
    fn stall(&mut self, player: Owner, values: &[N]) -> bool {
        let arena = self.arena;
        let is_behind = |node: usize| match player {
            Owner::Max => values[node] < N::default(),
            _ => values[node] > N::default(),
        };
        let may_be_taken = |edge: usize| {
            let node = arena.edges[edge].from as usize;
            match (arena.owners[node], player) {
                (Owner::Chance, _) => true,
                // While the other player looks for the best reply, our moves are fixed.
                (Owner::Max, Owner::Min) => edge == self.choices[node],
                _ => self.worth(edge, values) == values[node],
            }
        };
        let mut cannot_stall = Attractor::new(arena, &[player], may_be_taken);
        arena.exits().for_each(|(exit, _)| cannot_stall.mark(exit));
        arena.nodes().filter(|&node| !is_behind(node)).for_each(|node| cannot_stall.admit(node));
        cannot_stall.grow();

        let mut has_changed = false;
        for node in
            arena.nodes().filter(|&node| arena.owners[node] == player && !cannot_stall.has(node))
        {
            if !cannot_stall.is_open(self.choices[node])
                && let Some(edge) = arena.edges_of(node).find(|&edge| cannot_stall.is_open(edge))
            {
                self.choices[node] = edge;
                has_changed = true;
            }
        }
        has_changed
    }
}
