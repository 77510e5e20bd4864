//! Strategy iteration, after Hoffman and Karp. Its time doesn't depend on how long play lasts.
//!
//! Both players' moves are fixed, which leaves a Markov chain, and that is solved by elimination.
//! The other player's moves are improved until they are the best reply, and then ours are improved once.

use dashu_ratio::RBig;

use super::attractor::Attractor;
use super::best_moves::best_moves;
use super::elimination::{self, Equation, Number};
use super::{Arena, Owner};
use crate::chance::solver::pace::{Allowance, Halt};

/// Guarantees that are proved, and as tight as floats allow. It starts from the best moves by `guess`.
///
/// Every step is charged a margin, as in a sweep, so it gives up if play can go on for ever.
pub(in crate::chance::solver) fn solve_in_floats(
    arena: &Arena<'_>,
    guess: &[f64],
    allowance: &mut Allowance<'_, '_>,
) -> Result<Vec<f64>, Halt> {
    let most_edges = arena.nodes().map(|node| arena.edges_of(node).len()).max().unwrap_or(0);
    let rounding = (most_edges + 8) as f64 * f64::EPSILON;
    let mut margin = rounding * magnitude(arena.edges.iter().map(|edge| edge.gain));
    let mut choices = greedy(arena, guess);
    for _ in 0..4 {
        let mut iteration = Iteration {
            arena,
            weights: arena.edges.iter().map(|edge| edge.weight).collect(),
            gains: arena.edges.iter().map(|edge| edge.gain - margin).collect(),
            one: 1.0,
            least_improvement: margin / 4.0,
            choices,
        };
        let guarantees = iteration.run(allowance, |_, _, _| false)?;
        let is_proved = |node: usize| {
            guarantees[node].is_finite() && guarantees[node] < arena.backup(node, &guarantees)
        };
        if arena.nodes().all(is_proved) {
            return Ok(guarantees);
        }
        margin = (4.0 * margin).max(rounding * magnitude(guarantees.into_iter()));
        choices = iteration.choices;
    }
    Err(Halt::GaveUp)
}

fn magnitude(numbers: impl Iterator<Item = f64>) -> f64 {
    numbers.fold(f64::MIN_POSITIVE, |most, number| most.max(number.abs()))
}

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
        choices: greedy(arena, guess),
    };
    let guarantees = iteration.run(allowance, Iteration::stall)?;
    let best_moves = best_moves(arena, &guarantees, &iteration.worths(&guarantees));
    Ok(Exact { guarantees, best_moves })
}

/// The edge that looks best at each node, by some guarantees.
fn greedy(arena: &Arena<'_>, guarantees: &[f64]) -> Vec<usize> {
    let choice = |node| {
        let sign = if arena.owners[node] == Owner::Max { -1.0 } else { 1.0 };
        let loss = |&edge: &usize| sign * arena.edges[edge].worth(guarantees);
        arena
            .edges_of(node)
            .min_by(|one, other| loss(one).total_cmp(&loss(other)))
            .unwrap_or_default()
    };
    arena.nodes().map(choice).collect()
}

struct Iteration<'a, N> {
    arena: &'a Arena<'a>,
    weights: Vec<N>,
    gains: Vec<N>,
    one: N,
    /// A move is changed only for one that is better by more than this, lest rounding make it go round in circles.
    least_improvement: N,
    /// The edge that is taken at each node that a player owns.
    choices: Vec<usize>,
}

impl<N: Number> Iteration<'_, N> {
    /// `last_resort` may change a player's moves when no single change is an improvement.
    fn run(
        &mut self,
        allowance: &mut Allowance<'_, '_>,
        last_resort: impl Fn(&mut Self, Owner, &[N]) -> bool,
    ) -> Result<Vec<N>, Halt> {
        loop {
            let values = self.evaluate(allowance)?;
            let worths = self.worths(&values);
            let mut improves =
                |player| self.improve(player, &worths) || last_resort(self, player, &values);
            if !improves(Owner::Min) && !improves(Owner::Max) {
                return Ok(values);
            }
        }
    }

    /// What each node is worth if both players keep to their choices.
    fn evaluate(&self, allowance: &mut Allowance<'_, '_>) -> Result<Vec<N>, Halt> {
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

    fn worths(&self, values: &[N]) -> Vec<N> {
        (0..self.gains.len()).map(|edge| self.worth(edge, values)).collect()
    }

    /// Changes each of a player's moves for the best one, and says whether any changed.
    fn improve(&mut self, player: Owner, worths: &[N]) -> bool {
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
