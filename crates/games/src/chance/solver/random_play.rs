//! Solves the Markov chain that a game becomes when every choice is a fair roll.

use super::Solver;
use super::order::Order;
use crate::Error;
use crate::chance::graph::nodes::{Kind, Nodes};
use crate::chance::graph::search::search;
use crate::chance::{Bounds, Game, Payoff, RandomPlay};
use crate::explicit::explore::SearchBudget;
use crate::explicit::link::Link;

/// All the steps that play can take from a position, from [`Solver::list_steps`].
pub struct Steps(Nodes);

impl Steps {
    /// How many of the positions at which a move is chosen have each number of moves.
    pub fn by_moves(&self) -> Vec<u64> {
        let mut counts = Vec::new();
        for node in (0..self.0.len() as u32).filter(|&node| self.0.kind(node) == Kind::Moves) {
            let moves = self.0.steps_of(node).len();
            counts.resize(counts.len().max(moves + 1), 0);
            counts[moves] += 1;
        }
        counts
    }
}

impl Solver<'_> {
    /// Lists every step that play can take from a position.
    #[doc(hidden)]
    pub fn list_steps<G: Game>(&mut self, game: &G, start: G::Position) -> Result<Steps, Error> {
        let budget = SearchBudget::new(self.budget.0);
        let (nodes, _) =
            search(game, [start], |_| false, budget, |found| self.report_search(found))?;
        Ok(Steps(nodes))
    }

    /// Bounds the result of random play from that position. Endless play is a draw.
    #[doc(hidden)]
    pub fn random_play(mut self, Steps(mut nodes): Steps) -> Result<RandomPlay, Error> {
        // Every move has the weight 1 already.
        for kind in nodes.kinds.iter_mut().filter(|kind| **kind == Kind::Moves) {
            *kind = Kind::Roll;
        }
        let order = Order::new(&nodes);
        let value = self.value_of_the_start(&nodes, &order)?;
        if nodes.is_scored() {
            return Ok(RandomPlay::of_bounds(value, None));
        } else if is_always_decided(&nodes, &order) {
            return Ok(RandomPlay::of_bounds(value, Some(Bounds::point(1.0))));
        }

        // The chance that anyone wins is the value of a game for one, whom every such ending pays.
        for link in &mut nodes.links {
            *link = Link::new(link.position(), true);
        }
        for payoff in nodes.payoffs.values_mut().filter(|payoff| **payoff == Payoff::Lose) {
            *payoff = Payoff::Win;
        }
        Ok(RandomPlay::of_bounds(value, Some(self.value_of_the_start(&nodes, &order)?)))
    }

    fn value_of_the_start(&mut self, nodes: &Nodes, order: &Order) -> Result<Bounds, Error> {
        let (bounds, ..) = self.solve_in_order(nodes, order, &|node| format!("number {node}"))?;
        Ok(bounds[0])
    }
}

/// Whether no ending is a draw, and play can leave every cycle. Random play then surely does.
fn is_always_decided(nodes: &Nodes, order: &Order) -> bool {
    let has_a_way_out = |places: std::ops::Range<usize>| {
        let leaves = |link: &Link| !places.contains(&order.place(link.position()));
        places.clone().map(|place| order.node(place)).any(|node| {
            nodes.kind(node) == Kind::Over || nodes.links[nodes.steps_of(node)].iter().any(leaves)
        })
    };
    nodes.payoffs.values().all(|&payoff| payoff != Payoff::Draw)
        && order.components().all(has_a_way_out)
}
