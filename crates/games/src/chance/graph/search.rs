//! Lists a game's steps, by finding every position that play can reach.

use std::convert::Infallible;

use super::nodes::{Nodes, NodesBuilder};
use crate::Error;
use crate::chance::{Game, Payoff};
use crate::explicit::discovery::{Discovery, Hasher, Numbering, Store};
use crate::explicit::explore::SearchBudget;

/// Positions, each with the number that a search gave it.
pub(in crate::chance) struct Found<P> {
    pub(in crate::chance) positions: Vec<P>,
    numbering: Numbering,
    hasher: Hasher,
}

impl<P: Eq + std::hash::Hash> Found<P> {
    pub(in crate::chance) fn number(&self, position: &P) -> Option<u32> {
        let is_at = |number| Ok::<_, Infallible>(self.positions[number as usize] == *position);
        let Ok(number) = self.numbering.find(self.hasher.hash(position), is_at);
        number
    }
}

struct Listing<P> {
    positions: Vec<P>,
    builder: NodesBuilder,
}

impl<P: Eq> Store for Listing<P> {
    type Position = P;
    type Error = Error;

    #[inline]
    fn is_at(&self, number: u32, position: &P) -> Result<bool, Error> {
        Ok(self.positions[number as usize] == *position)
    }

    #[inline]
    fn add_position(&mut self, position: P) -> Result<(), Error> {
        self.positions.push(position);
        Ok(())
    }

    #[inline]
    fn add_move(&mut self, _from: u32, to: u32, again: bool) {
        self.builder.add_link(to, again);
    }
}

/// Searches from `roots`, which take the first numbers. It goes no further than a position that
/// `is_solved`, and lists that as a draw. `on_progress` is told how many positions have been found.
pub(in crate::chance) fn search<G: Game>(
    game: &G,
    roots: impl IntoIterator<Item = G::Position>,
    is_solved: impl Fn(&G::Position) -> bool,
    mut budget: SearchBudget,
    mut on_progress: impl FnMut(usize) -> Result<(), Error>,
) -> Result<(Nodes, Found<G::Position>), Error> {
    let hasher = Hasher::default();
    let mut discovery =
        Discovery::new(Listing { positions: Vec::new(), builder: Default::default() });
    for root in roots {
        discovery.number(hasher.hash(&root), root)?;
    }

    let mut steps = Vec::new();
    let explore = |discovery: &mut Discovery<Listing<G::Position>>, number: u32| {
        let Listing { positions, builder } = &mut discovery.store;
        let position = &positions[number as usize];
        if let Some(payoff) = game.ending(position).or(is_solved(position).then_some(Payoff::Draw))
        {
            builder.add_ending(payoff);
            return Ok(());
        }
        game.roll(position, |weight, step| steps.push((weight, step)));
        let is_roll = !steps.is_empty();
        if !is_roll {
            game.moves(position, |step| steps.push((1, step)));
        }
        for (weight, step) in &steps {
            if *weight == 0 {
                return Err(Error::zero_weight(position));
            }
            builder.add_terms(*weight, step.points);
        }
        builder.end_steps(is_roll);
        steps.drain(..).try_for_each(|(_, step)| {
            discovery.add_move(hasher.hash(&step.to), step.to, step.again)
        })
    };
    discovery.run(explore, |discovery| {
        // Beside itself, a position has its bounds twice over, and some numbers for the solver.
        let position_bytes = size_of::<G::Position>() as u64 + 56;
        budget.check(discovery, position_bytes, discovery.store.builder.nodes.links.len(), 8)?;
        on_progress(discovery.progress().found)
    })?;

    let (Listing { positions, builder }, numbering) = discovery.finish();
    Ok((builder.nodes, Found { positions, numbering, hasher }))
}
