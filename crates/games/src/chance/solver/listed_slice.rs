//! The way from an indexed game to the solver of listed ones, for a slice that sweeps can't solve.

use std::ops::Range;

use super::arena::endless::Endless;
use super::indexed::{State, misplaced};
use super::order::Order;
use super::pace::Watch;
use super::sweeps::Tally;
use super::{Solver, Stage};
use crate::Error;
use crate::chance::graph::nodes::{Kind, Nodes};
use crate::chance::graph::search::search;
use crate::chance::{Bounds, Indexed};
use crate::explicit::explore::SearchBudget;

impl Solver<'_> {
    /// Lists a slice's steps in memory, and solves it by the methods that need those.
    pub(super) fn list_slice<G: Indexed>(
        &mut self,
        game: &G,
        slice: Range<u64>,
        state: &mut State,
        bounds: &mut [Bounds],
    ) -> Result<(), Error> {
        let earlier_index = |position: &G::Position| {
            game.index(position)
                .filter(|&index| index < slice.start && game.ending(position).is_none())
        };
        let roots = slice.clone().filter_map(|index| game.position(index));
        let budget = SearchBudget::new(self.budget.0);
        let is_solved = |position: &G::Position| earlier_index(position).is_some();
        let (nodes, found) =
            search(game, roots, is_solved, budget, |found| self.report_search(found))?;
        let position = |node: u32| &found.positions[node as usize];
        let order = Order::new(&nodes);
        let mut report = |_| self.report(Stage::Solving(slice.start as f64 / game.size() as f64));
        let has_no_index = |node| game.index(position(node)).is_none();
        if let Some(node) =
            endless_choice(&nodes, &order, has_no_index, &mut Watch::new(&mut report))?
        {
            let problem = "a choice here can keep play going for ever";
            return Err(Error::rules(position(node), problem, "give the position an index"));
        }

        let given = |node| Some(bounds[earlier_index(position(node))? as usize]);
        let name = |node| format!("{:?}", position(node));
        let (solved, mut details) =
            self.solve_listed(&nodes, &order, state.tolerance, given, &name)?;

        let mut tally = Tally { is_scored: nodes.is_scored(), ..Tally::default() };
        for (node, position) in (0..).zip(&found.positions) {
            let Some(index) = game.index(position).filter(|&index| index >= slice.start) else {
                continue;
            };
            if game.ending(position).is_none() {
                if index >= slice.end || game.position(index).as_ref() != Some(position) {
                    return Err(misplaced(position, index >= slice.end));
                }
                bounds[index as usize] = solved[node as usize];
                state.details.take_over(index, &mut details, node);
                tally.widest = tally.widest.max(solved[node as usize].width());
            }
            tally.positions += u64::from(index < slice.end);
        }
        state.facts.include(tally);
        Ok(())
    }
}

/// A position that `has_no_index`, and at which a choice can keep play going for ever. Its best move
/// would have to be stored, since the bounds can't tell it from one that circles.
fn endless_choice(
    game: &Nodes,
    order: &Order,
    has_no_index: impl Fn(u32) -> bool,
    watch: &mut Watch<'_>,
) -> Result<Option<u32>, Error> {
    let is_bare_choice = |&node: &u32| {
        game.kind(node) == Kind::Moves && game.steps_of(node).len() > 1 && has_no_index(node)
    };
    for places in order.components() {
        if places.clone().any(|place| is_bare_choice(&order.node(place))) {
            let arena = order.arena(game, &places, |_| Bounds::default());
            let endless = Endless::find(&arena, watch)?;
            if let Some(node) =
                endless.places().map(|place| order.node(places.start + place)).find(is_bare_choice)
            {
                return Ok(Some(node));
            }
        }
    }
    Ok(None)
}
