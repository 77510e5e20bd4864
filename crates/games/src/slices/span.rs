//! Some slices laid end to end, which makes them one indexed game for the tablebase's code.

use std::ops::Range;

use super::Sliced;
use crate::tablebase::{Indexed, Shortcuts};
use crate::{Game, Moves, Outcome};

/// Where each of some slices lies in their shared index.
pub(super) struct Layout {
    parts: Vec<Part>,
    /// For each slice from the least on, its part if it is here, and then a `None` for all the rest.
    by_slice: Vec<Option<Part>>,
    least: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Part {
    pub(super) slice: usize,
    /// Its place among the layout's slices.
    #[cfg_attr(not(feature = "tables"), expect(dead_code))]
    pub(super) place: usize,
    start: u64,
    pub(super) size: u64,
}

impl Part {
    /// Its indexes in the layout.
    pub(super) fn range(&self) -> Range<u64> {
        self.start..self.start + self.size
    }
}

impl Layout {
    pub(super) fn new(game: &impl Sliced, slices: impl IntoIterator<Item = usize>) -> Self {
        let mut parts = Vec::<Part>::new();
        for (place, slice) in slices.into_iter().enumerate() {
            let start = parts.last().map_or(0, |last| last.range().end);
            parts.push(Part { slice, place, start, size: game.slice_size(slice) });
        }
        let least = parts.iter().map(|part| part.slice).min().unwrap_or(0);
        let length = parts.iter().map(|part| part.slice - least + 1).max().unwrap_or(0);
        let mut by_slice = vec![None; length + 1];
        for part in &parts {
            by_slice[part.slice - least] = Some(*part);
        }
        Self { parts, by_slice, least }
    }

    pub(super) fn parts(&self) -> &[Part] {
        &self.parts
    }

    #[inline(always)]
    pub(super) fn part(&self, slice: usize) -> Option<&Part> {
        self.by_slice.get(slice.wrapping_sub(self.least))?.as_ref()
    }

    /// Unlike finding its part, this needs no branch.
    #[inline(always)]
    #[cfg(feature = "tables")]
    pub(super) fn has(&self, slice: usize) -> bool {
        let place = slice.wrapping_sub(self.least).min(self.by_slice.len() - 1);
        self.by_slice[place].is_some()
    }

    pub(super) fn size(&self) -> u64 {
        self.parts.last().map_or(0, |last| last.range().end)
    }

    #[inline(always)]
    pub(super) fn part_at(&self, index: u64) -> Option<&Part> {
        self.parts.get(self.parts.partition_point(|part| part.range().end <= index))
    }
}

/// A sliced game in which only the positions of a layout have indexes.
pub(super) struct Span<'a, G> {
    pub(super) game: &'a G,
    pub(super) layout: &'a Layout,
}

impl<G> Clone for Span<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G> Copy for Span<'_, G> {}

impl<G: Sliced> Game for Span<'_, G> {
    type Position = G::Position;

    fn start(&self) -> G::Position {
        self.game.start()
    }

    #[inline(always)]
    fn moves(&self, position: &G::Position, moves: &mut Moves<G::Position>) {
        match self.game.shortcuts() {
            Some(quick) => _ = quick.list_moves(position, moves),
            None => self.game.moves(position, moves),
        }
    }

    #[inline(always)]
    fn ending(&self, position: &G::Position) -> Option<Outcome> {
        // A game with shortcuts keeps its endings in the index, as if they were open.
        if self.game.shortcuts().is_some() { None } else { self.game.ending(position) }
    }
}

impl<G: Sliced> Indexed for Span<'_, G> {
    fn title(&self) -> String {
        self.game.title()
    }

    fn size(&self) -> u64 {
        self.layout.size()
    }

    #[inline(always)]
    fn index(&self, position: &G::Position) -> Option<u64> {
        let part = self.layout.part(self.game.slice_of(position)?)?;
        let index = self.game.index_in(part.slice, position)?;
        // One that is past its slice must be seen as a fault, and not taken for the next slice's.
        Some(if index < part.size { part.start + index } else { u64::MAX })
    }

    #[inline(always)]
    fn position(&self, index: u64) -> Option<G::Position> {
        let part = self.layout.part_at(index)?;
        self.game.position_in(part.slice, index - part.start)
    }

    #[inline(always)]
    fn known_position(&self, index: u64) -> Option<G::Position> {
        let part = self.layout.part_at(index)?;
        self.game.known_position_in(part.slice, index - part.start)
    }

    #[inline(always)]
    fn shortcuts(&self) -> Option<&dyn Shortcuts<G::Position>> {
        self.game.shortcuts()
    }

    fn positions_from(&self, mut first: u64, mut positions: &mut [Option<G::Position>]) {
        while !positions.is_empty()
            && let Some(part) = self.layout.part_at(first)
        {
            let length = (part.range().end - first).min(positions.len() as u64);
            let (in_part, later) = positions.split_at_mut(length as usize);
            self.game.positions_in(part.slice, first - part.start, in_part);
            first += length;
            positions = later;
        }
        positions.fill(None);
    }

    #[inline(always)]
    fn unmoves(&self, position: &G::Position, unmoves: &mut Moves<G::Position>) {
        self.game.unmoves(position, unmoves);
    }

    #[inline(always)]
    fn wins_at_once(&self, position: &G::Position) -> bool {
        self.game.wins_at_once(position)
    }

    #[inline(always)]
    fn symmetries(&self) -> usize {
        self.game.symmetries()
    }

    #[inline(always)]
    fn image(&self, position: &G::Position, symmetry: usize) -> G::Position {
        self.game.image(position, symmetry)
    }
}
