//! A [`Selection`] of a tablebase's positions, an index at a time and with no hash set.

use super::Tablebase;
use super::indexed::{Indexed, is_open, list_images, settled, symmetry_between};
use super::reach::Reach;
use crate::{Error, Moves, Selection, Value};

pub(super) struct Selector<'a, G: Indexed> {
    tablebase: &'a Tablebase<G>,
    selection: Selection<G::Position>,
    reach: Option<Reach<'a, G>>,
}

/// Lists for one thread to reuse: positions, moves and un-moves.
pub(super) type Scratch<P> = (Vec<P>, Moves<P>, Moves<P>);

impl<'a, G: Indexed> Selector<'a, G> {
    pub(super) fn new(
        tablebase: &'a Tablebase<G>,
        selection: Selection<G::Position>,
    ) -> Result<Self, Error> {
        let reach =
            selection.from.as_ref().map(|from| Reach::new(tablebase, from, selection.folded));
        Ok(Self { tablebase, reach: reach.transpose()?, selection })
    }

    /// The one selected position that belongs to no index.
    pub(super) fn settled_start(&self) -> Option<(G::Position, Value)> {
        let start = self.selection.from.as_ref().filter(|_| !self.selection.unended)?;
        Some((start.clone(), settled(&self.tablebase.game, start)?))
    }

    /// Shows `each` the selected positions that belong to an index.
    #[inline]
    pub(super) fn visit(
        &self,
        index: u64,
        scratch: &mut Scratch<G::Position>,
        mut each: impl FnMut(&G::Position, Value),
    ) {
        let (game, Selection { folded, unended, .. }) = (&self.tablebase.game, &self.selection);
        if let Some(reach) = &self.reach {
            let slots = index * reach.ways..(index + 1) * reach.ways;
            for slot in slots.filter(|&slot| reach.contains(slot)) {
                let Some(position) = reach.position(slot) else { continue };
                each(&position, self.tablebase.stored(index));
                if !unended {
                    self.visit_settled_after(reach, slot, &position, scratch, &mut each);
                }
            }
        } else if let Some(position) = game.position(index) {
            let value = match settled(game, &position) {
                Some(_) if *unended => return,
                value => value.unwrap_or_else(|| self.tablebase.stored(index)),
            };
            if *folded {
                return each(&position, value);
            }
            list_images(game, position, &mut scratch.0);
            scratch.0.iter().for_each(|image| each(image, value));
        }
    }

    /// A settled position may have no index. It belongs to the first reached slot with a move to it.
    fn visit_settled_after(
        &self,
        reach: &Reach<'_, G>,
        slot: u64,
        position: &G::Position,
        (shown, moves, unmoves): &mut Scratch<G::Position>,
        each: &mut impl FnMut(&G::Position, Value),
    ) {
        let game = &self.tablebase.game;
        shown.clear();
        moves.clear();
        game.moves(position, moves);
        for (to, _) in moves.iter() {
            let Some(value) = settled(game, to) else { continue };
            unmoves.clear();
            game.unmoves(to, unmoves);
            let is_earlier = |other| other < slot && reach.contains(other);
            let is_same = |other: &G::Position| match self.selection.folded {
                true => symmetry_between(game, other, to).is_some(),
                false => other == to,
            };
            let open = unmoves.iter().filter(|(from, _)| is_open(game, from));
            if !open.filter_map(|(from, _)| reach.slot(from)).any(is_earlier)
                && !shown.iter().any(is_same)
            {
                each(to, value);
                shown.push(to.clone());
            }
        }
    }
}
