//! A [`Selection`] of a tablebase's positions, an index at a time and with no hash set.

use std::ops::Range;
use std::slice;

use super::TryTablebase;
use super::indexed::{
    Indexed, is_open, list_images, positions_in, runs, settled, symmetry_between,
};
use super::reach::Reach;
use crate::table::Error;
use crate::{Moves, Selection, Value};

pub(super) struct Selector<'a, G: Indexed> {
    tablebase: &'a TryTablebase<G>,
    selection: Selection<G::Position>,
    reach: Option<Reach<G, &'a G>>,
}

/// Lists for one thread to reuse.
pub(super) struct Scratch<P> {
    run: Vec<Option<P>>,
    positions: Vec<P>,
    moves: Moves<P>,
    unmoves: Moves<P>,
}

impl<P> Default for Scratch<P> {
    fn default() -> Self {
        Self {
            run: Vec::new(),
            positions: Vec::new(),
            moves: Moves::default(),
            unmoves: Moves::default(),
        }
    }
}

impl<'a, G: Indexed> Selector<'a, G> {
    pub(super) fn new(
        tablebase: &'a TryTablebase<G>,
        selection: Selection<G::Position>,
    ) -> Result<Self, Error> {
        let reach = match &selection.from {
            Some(from) => Some(Reach::new(
                &tablebase.game,
                from,
                selection.folded,
                tablebase.budget,
                tablebase.size,
            )?),
            None => None,
        };
        Ok(Self { tablebase, selection, reach })
    }

    /// The start, if it is selected but belongs to no index because the rules settle it.
    pub(super) fn settled_start(&self) -> Option<(G::Position, Value)> {
        let start = self.selection.from.as_ref().filter(|_| !self.selection.unended)?;
        Some((start.clone(), settled(&self.tablebase.game, start)?))
    }

    /// Shows `each` the selected positions that belong to some indexes, a few at a time. Those that
    /// come together are images of each other, and so have one value.
    #[inline]
    pub(super) fn visit(
        &self,
        indexes: Range<u64>,
        scratch: &mut Scratch<G::Position>,
        mut each: impl FnMut(&[G::Position], Value),
    ) -> Result<(), Error> {
        let Some(reach) = &self.reach else {
            return runs(indexes).try_for_each(|run| self.visit_all(run, scratch, &mut each));
        };
        let mut each = |position: &G::Position, value| each(slice::from_ref(position), value);
        indexes
            .into_iter()
            .try_for_each(|index| self.visit_reached(reach, index, scratch, &mut each))
    }

    #[inline]
    fn visit_all(
        &self,
        indexes: Range<u64>,
        scratch: &mut Scratch<G::Position>,
        mut each: impl FnMut(&[G::Position], Value),
    ) -> Result<(), Error> {
        let game = &self.tablebase.game;
        for (index, position) in positions_in(game, indexes, &mut scratch.run) {
            let value = match settled(game, &position) {
                Some(_) if self.selection.unended => continue,
                Some(value) => value,
                None => self.tablebase.stored(index)?,
            };
            if self.selection.folded {
                each(&[position], value);
            } else {
                list_images(game, position, &mut scratch.positions);
                each(&scratch.positions, value);
            }
        }
        Ok(())
    }

    #[inline]
    fn visit_reached(
        &self,
        reach: &Reach<G, &G>,
        index: u64,
        scratch: &mut Scratch<G::Position>,
        mut each: impl FnMut(&G::Position, Value),
    ) -> Result<(), Error> {
        for slot in reach.slots_of(index).filter(|&slot| reach.contains(slot)) {
            let Some(position) = reach.position(slot) else { continue };
            each(&position, self.tablebase.stored(index)?);
            if !self.selection.unended {
                self.visit_settled_after(reach, slot, &position, scratch, &mut each);
            }
        }
        Ok(())
    }

    /// A settled position may have no index. It belongs to the first reached slot with a move to it.
    fn visit_settled_after(
        &self,
        reach: &Reach<G, &G>,
        slot: u64,
        position: &G::Position,
        Scratch { positions: shown, moves, unmoves, .. }: &mut Scratch<G::Position>,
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
            let belongs_to_earlier_slot = (unmoves.iter())
                .filter(|(from, _)| is_open(game, from))
                .filter_map(|(from, _)| reach.slot(from))
                .any(|other| other < slot && reach.contains(other));
            if !belongs_to_earlier_slot && !shown.iter().any(|other| self.count_as_one(other, to)) {
                each(to, value);
                shown.push(to.clone());
            }
        }
    }

    fn count_as_one(&self, a: &G::Position, b: &G::Position) -> bool {
        if self.selection.folded {
            symmetry_between(&self.tablebase.game, a, b).is_some()
        } else {
            a == b
        }
    }
}
