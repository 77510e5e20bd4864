//! Lists the slices' positions, with no hash set of them all.

use std::collections::HashSet;
use std::ops::Range;

use crate::slices::Sliced;
use crate::slices::span::{Layout, Span};
use crate::support::memory::Budget;
use crate::tablebase::Indexed;
use crate::tablebase::indexed::{is_kept_ending, is_open, list_images, positions_in, runs};
use crate::tablebase::reach::{Bits, Reach};
use crate::{Error, Game, Moves, Selection};

/// The positions of some indexes that a selection takes, if it doesn't ask what is reachable.
pub(super) fn indexed<G: Indexed>(
    game: G,
    indexes: Range<u64>,
    Selection { folded, unended, .. }: Selection<G::Position>,
) -> impl Iterator<Item = G::Position> {
    let mut room = Vec::new();
    let mut images = Vec::new();
    runs(indexes).flat_map(move |run| {
        let mut found = Vec::new();
        for (_, position) in positions_in(&game, run, &mut room) {
            if unended && (!is_open(&game, &position) || is_kept_ending(&game, &position)) {
                continue;
            } else if folded {
                found.push(position);
            } else {
                list_images(&game, position, &mut images);
                found.append(&mut images);
            }
        }
        found
    })
}

/// The positions that play can reach from one, each with a slice to count it in. They come in the
/// order of the index, and a settled position comes after the first with a move to it.
pub(super) struct Reachable<'a, G: Sliced> {
    reach: Reach<Span<'a, G>, Span<'a, G>>,
    layout: &'a Layout,
    selection: Selection<G::Position>,
    slots: Range<u64>,
    /// The settled positions so far. A bit stands for each that has an index.
    settled_slots: Bits,
    other_settled: HashSet<G::Position>,
    waiting: Vec<(usize, G::Position)>,
    moves: Moves<G::Position>,
}

impl<'a, G: Sliced> Reachable<'a, G> {
    /// The `span` must have every slice that play can reach from `from`.
    pub(super) fn new(
        span: Span<'a, G>,
        from: G::Position,
        selection: Selection<G::Position>,
        budget: Budget,
    ) -> Result<Self, Error> {
        let reach = Reach::new(span, &from, selection.folded, budget, 0)?;
        let mut reachable = Self {
            slots: 0..reach.slots_of(span.size()).start,
            settled_slots: reach.empty_set()?,
            reach,
            layout: span.layout,
            selection,
            other_settled: HashSet::new(),
            waiting: Vec::new(),
            moves: Moves::default(),
        };
        reachable.add_if_settled(from, span.layout.parts()[0].slice);
        Ok(reachable)
    }

    /// It is counted in `slice` unless it has one of its own.
    fn add_if_settled(&mut self, position: G::Position, slice: usize) {
        let span = self.reach.game();
        if self.selection.unended || is_open(span, &position) {
            return;
        }
        let is_new = match self.reach.slot(&position) {
            Some(slot) => self.settled_slots.insert(slot),
            None => {
                let symmetries = if self.selection.folded { span.symmetries() } else { 1 };
                let is_known =
                    |symmetry| self.other_settled.contains(&span.image(&position, symmetry));
                !(0..symmetries).any(is_known) && self.other_settled.insert(position.clone())
            }
        };
        if is_new {
            let own = span.game.slice_of(&position).filter(|&own| self.layout.part(own).is_some());
            self.waiting.push((own.unwrap_or(slice), position));
        }
    }
}

impl<G: Sliced> Iterator for Reachable<'_, G> {
    type Item = (usize, G::Position);

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(settled) = self.waiting.pop() {
            return Some(settled);
        }
        let Self { reach, slots, selection, .. } = self;
        let span = *reach.game();
        let position = (slots.filter(|&slot| reach.contains(slot)))
            .filter_map(|slot| reach.position(slot))
            .find(|position| !selection.unended || !is_kept_ending(&span, position))?;
        let slice = span.game.slice_of(&position)?;
        if span.shortcuts().is_some() {
            // Its endings have been reached just as the open positions have.
            return Some((slice, position));
        }
        let mut moves = std::mem::take(&mut self.moves);
        span.moves(&position, &mut moves);
        moves.0.drain(..).for_each(|(to, _)| self.add_if_settled(to, slice));
        self.moves = moves;
        Some((slice, position))
    }
}
