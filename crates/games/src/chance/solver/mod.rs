//! The solver's settings, and the way from each kind of game to its solution.
//!
//! A game is cut into parts that play never returns to, and these are solved from the end back. For
//! an [`indexed`] game they are its slices, and for a [`listed`] one its strongly connected
//! components. Nearly all yield to [`sweeps`], which a big [`chain`] starts from a close guess. The rest go to the methods in [`arena`].

mod arena;
mod chain;
mod exact;
mod extrapolation;
pub(super) mod indexed;
mod listed;
mod listed_slice;
mod order;
mod pace;
mod random_play;
mod sweeps;

use std::ops::ControlFlow;

pub use exact::MOST_EXACT_POSITIONS;
use indexed::State;
use listed::Listed;
use order::Order;
use pace::Watch;
pub use random_play::Steps;

use super::graph::nodes::Nodes;
use super::graph::search::search;
use super::solution::{Details, Facts, Values};
use super::{Bounds, Game, Graph, Indexed, Notation, Solution};
use crate::Error;
use crate::explicit::explore::SearchBudget;
use crate::support::memory::Budget;

/// Solves a game to within 10⁻⁹. It is short for [`Solver::solve`].
pub fn solve<G: Game>(game: G) -> Result<Solution<G>, Error> {
    Solver::new().solve(game)
}

/// What a solve is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Stage {
    /// Searching from the start, with so many positions found.
    Search(usize),
    /// A checkpoint has just been read.
    Resumed,
    /// Working out the bounds, with roughly this share of them done.
    Solving(f64),
    /// Writing the table.
    Saving,
}

/// Solves games with dice and scores, with a say in how.
///
/// Every way to solve fails if the game outgrows the memory budget, if a weight is 0, if points
/// can grow [without bound](Error::Unbounded), or if the callback stops it. Bounds that can't be
/// brought close enough are no failure, so see [`Solution::is_within_tolerance`].
#[must_use]
pub struct Solver<'a> {
    pub(super) within: f64,
    pub(super) is_exact: bool,
    budget: Budget,
    callback: Box<dyn FnMut(Stage) -> ControlFlow<()> + 'a>,
    work_since_report: u64,
    #[cfg(feature = "tables")]
    pub(super) interval: Option<std::time::Duration>,
}

impl Default for Solver<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> Solver<'a> {
    /// It brings each position's bounds within 10⁻⁹ of each other.
    pub fn new() -> Self {
        Self {
            within: 1e-9,
            is_exact: false,
            budget: Budget::default(),
            callback: Box::new(|_| ControlFlow::Continue(())),
            work_since_report: 0,
            #[cfg(feature = "tables")]
            interval: None,
        }
    }

    /// Sets how far apart any position's bounds may be.
    ///
    /// # Panics
    ///
    /// Unless it is a finite number above 0.
    pub fn within(self, within: f64) -> Self {
        assert!(within > 0.0 && within.is_finite(), "bounds can't be within {within}");
        Self { within, ..self }
    }

    /// Finds each value as a fraction too. The game may have [`MOST_EXACT_POSITIONS`], and is
    /// refused once its arithmetic has taken about half a minute.
    pub fn exact(self) -> Self {
        Self { is_exact: true, ..self }
    }

    /// Sets the memory budget. It is otherwise what the system has to spare, and at most 4,000 MB for a search.
    pub fn megabytes(self, megabytes: u64) -> Self {
        Self { budget: Budget::of_megabytes(Some(megabytes)), ..self }
    }

    /// Tells `callback` what the solve is doing, every few milliseconds or else after each sweep. If
    /// it breaks, the answer is [`Error::Stopped`].
    pub fn on_progress(self, callback: impl FnMut(Stage) -> ControlFlow<()> + 'a) -> Self {
        Self { callback: Box::new(callback), ..self }
    }

    /// Solves every position that play can reach, asking the rules once for each.
    pub fn solve<G: Game>(mut self, game: G) -> Result<Solution<G>, Error> {
        let budget = SearchBudget::new(self.budget.0);
        let (nodes, found) =
            search(&game, [game.start()], |_| false, budget, |found| self.report_search(found))?;
        let values =
            self.solve_nodes(&nodes, &|node| format!("{:?}", found.positions[node as usize]))?;
        Ok(Solution::of_search(game, found, values))
    }

    /// Lists every position that play can reach, so that the rules need not be kept.
    #[doc(hidden)]
    pub fn list(&mut self, game: &impl Notation) -> Result<Graph, Error> {
        let budget = SearchBudget::new(self.budget.0);
        let (nodes, found) =
            search(game, [game.start()], |_| false, budget, |found| self.report_search(found))?;
        Graph::of_search(game, nodes, &found.positions)
    }

    /// Solves every position of a graph.
    pub fn solve_graph(mut self, graph: Graph) -> Result<Solution<Graph>, Error> {
        let values = self.solve_nodes(&graph.nodes, &|node| graph.name(&node))?;
        Ok(Solution::of_graph(graph, values))
    }

    /// Solves every position that has an index. It also fails if it finds a mistake in the index.
    pub fn solve_indexed<G: Indexed>(mut self, game: G) -> Result<Solution<G>, Error> {
        let bounds = self.room_for(&game)?;
        let state = State::new(self.within, self.within);
        let values = self.solve_slices::<G, Error>(&game, state, bounds, &mut |_, _, _| Ok(()))?;
        Ok(Solution::of_index(game, values))
    }

    fn solve_nodes(
        &mut self,
        nodes: &Nodes,
        name: &dyn Fn(u32) -> String,
    ) -> Result<Values, Error> {
        let (bounds, details, facts) = self.solve_in_order(nodes, &Order::new(nodes), name)?;
        Ok(Values::new(bounds, details, facts))
    }

    /// Solves listed positions, and does so again more tightly if need be.
    fn solve_in_order(
        &mut self,
        nodes: &Nodes,
        order: &Order,
        name: &dyn Fn(u32) -> String,
    ) -> Result<(Vec<Bounds>, Details, Facts), Error> {
        let mut tolerance = self.within;
        let mut earlier_width = f64::INFINITY;
        loop {
            let (bounds, details) = self.solve_listed(nodes, order, tolerance, |_| None, name)?;
            let facts = Facts {
                positions: nodes.len() as u64,
                widest: bounds.iter().map(|bounds| bounds.width()).fold(0.0, f64::max),
                is_scored: nodes.is_scored(),
                is_exact: self.is_exact,
                ..Facts::new(self.within)
            };
            match tighter_tolerance(&facts, tolerance, earlier_width) {
                Some(tighter) => tolerance = tighter,
                None => return Ok((bounds, details, facts)),
            }
            earlier_width = facts.widest;
        }
    }

    /// Solves listed positions once. `given` may overrule the payoff of an ending.
    fn solve_listed(
        &mut self,
        nodes: &Nodes,
        order: &Order,
        tolerance: f64,
        given: impl Fn(u32) -> Option<Bounds>,
        name: &dyn Fn(u32) -> String,
    ) -> Result<(Vec<Bounds>, Details), Error> {
        let is_exact = self.is_exact;
        self.check_exact_size(nodes.len())?;
        let mut report = |share| self.report(Stage::Solving(share));
        let mut watch = Watch::new(&mut report);
        let (mut bounds, mut details) =
            Listed::new(nodes, order, tolerance, name).solve(given, &mut watch)?;
        if is_exact {
            details = exact::solve(nodes, order, &mut bounds, &mut watch)?;
        }
        Ok((bounds, details))
    }

    fn check_exact_size(&self, positions: usize) -> Result<(), Error> {
        if self.is_exact && positions > MOST_EXACT_POSITIONS {
            return Err(Error::TooBigForFractions { positions: positions as u64 });
        }
        Ok(())
    }

    pub(super) fn report(&mut self, stage: Stage) -> Result<(), Error> {
        if (self.callback)(stage).is_break() { Err(Error::Stopped) } else { Ok(()) }
    }

    fn report_search(&mut self, found: usize) -> Result<(), Error> {
        self.check_exact_size(found)?;
        self.report(Stage::Search(found))
    }

    /// Counts some work, in rough nanoseconds, and reports the share that is done if there has been enough.
    fn report_after(&mut self, work: u64, share: f64) -> Result<(), Error> {
        if pace::is_time_to_report(&mut self.work_since_report, work) {
            self.report(Stage::Solving(share))
        } else {
            Ok(())
        }
    }
}

/// A tighter tolerance to solve again with, if the widths of many parts have added up to too much.
/// Once that stops helping, rounding or a part that defeats every method is to blame.
fn tighter_tolerance(facts: &Facts, tolerance: f64, earlier_width: f64) -> Option<f64> {
    let excess = facts.widest / facts.within;
    let could_help = excess < 1e6 && facts.widest < earlier_width / 2.0 && !facts.is_exact;
    (excess > 1.0 && could_help).then(|| tolerance / (4.0 * excess))
}
