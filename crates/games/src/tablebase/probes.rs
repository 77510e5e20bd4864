//! Looks positions up in a solved index, whether that is in memory or in a table.

use std::fmt;
use std::ops::Range;

use super::PIECE;
use super::cells::Cells;
use super::indexed::{Indexed, list_images, runs, settled};
use super::selector::{Scratch, Selector};
use super::state::POSITION_COST;
use crate::solution::verify::{self, Finding};
use crate::study::Classes;
use crate::study::indexed::{IndexedClasses, Stored};
use crate::support::memory::Budget;
use crate::support::parallel;
use crate::table::{Column, Error};
use crate::{Move, Moves, Notation, Outcome, Selection, Summary, TryNamed, TrySolved, Value, game};

/// A [`Tablebase`](super::Tablebase) that may be in a table, so that every probe returns a
/// `Result`. See [`TrySolved`].
pub struct TryTablebase<G> {
    pub(super) game: G,
    pub(super) size: u64,
    /// The value for each code. In memory there are further codes, which are all draws.
    pub(super) legend: Vec<Value>,
    pub(super) codes: Codes,
    pub(super) budget: Budget,
}

/// The code of each index.
pub(super) enum Codes {
    InMemory(Cells),
    InTable(Column),
}

impl<G: Indexed> TryTablebase<G> {
    /// The game that was solved.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The value of the open position with this index.
    #[inline(always)]
    pub(super) fn stored(&self, index: u64) -> Result<Value, Error> {
        let code = match &self.codes {
            Codes::InMemory(cells) => cells.get(index),
            Codes::InTable(column) => column.get_under(self.legend.len() as u64, index)?,
        };
        Ok(self.legend.get(code as usize).copied().unwrap_or(Value::Draw))
    }

    #[inline]
    fn index(&self, position: &G::Position) -> Option<u64> {
        self.game.index(position).filter(|&index| index < self.size)
    }

    fn positions_in(&self, indexes: Range<u64>) -> impl Iterator<Item = G::Position> {
        let mut positions = indexes.filter_map(|index| self.game.position(index));
        let mut images = Vec::new();
        std::iter::from_fn(move || {
            if images.is_empty() {
                list_images(&self.game, positions.next()?, &mut images);
                images.reverse();
            }
            images.pop()
        })
    }

    /// Counts a selection in so many `parts`. A position's part must be that of its images too.
    pub(crate) fn count_by(
        &self,
        selection: Selection<G::Position>,
        parts: usize,
        part_of: impl Fn(&G::Position) -> usize + Sync,
    ) -> Result<Vec<Summary>, Error> {
        let selector = Selector::new(self, selection)?;
        let count_piece = |(summaries, scratch): &mut (Vec<Summary>, Scratch<_>), piece| {
            summaries.resize(parts, Summary::default());
            selector.visit(piece, scratch, |images, value| {
                summaries[part_of(&images[0])].add(value, images.len() as u64);
            })
        };
        let shares =
            parallel::try_over_ranges(self.size * POSITION_COST, self.size, PIECE, count_piece)?;
        let mut totals = vec![Summary::default(); parts];
        if let Some((start, value)) = selector.settled_start() {
            totals[part_of(&start)].add(value, 1);
        }
        for (summaries, _) in &shares {
            totals.iter_mut().zip(summaries).for_each(|(total, share)| total.merge(share));
        }
        Ok(totals)
    }
}

/// Has the threads `check` an index of this size, a piece at a time.
pub(crate) fn verify_in_pieces<P: Send>(
    size: u64,
    check: impl Fn(Range<u64>) -> Result<Finding<P>, Error> + Sync,
) -> Result<Finding<P>, Error> {
    let check_piece = |(count, faults): &mut (usize, Vec<_>), piece: Range<u64>| {
        let start = piece.start;
        match check(piece)? {
            Ok(checked) => *count += checked,
            Err(fault) => faults.push((start, fault)),
        }
        Ok::<_, Error>(())
    };
    let shares = parallel::try_over_ranges(size * POSITION_COST, size, PIECE, check_piece)?;
    let count = shares.iter().map(|(count, _)| count).sum();
    // This is the fault that one thread alone would name.
    let faults = shares.into_iter().flat_map(|(_, faults)| faults);
    let least = faults.min_by_key(|(start, fault)| (fault.level(), *start));
    Ok(least.map_or(Ok(count), |(_, fault)| Err(fault)))
}

impl<G: Indexed> TrySolved for TryTablebase<G> {
    type Position = G::Position;

    fn try_start(&self) -> Result<Option<G::Position>, Error> {
        let start = self.game.start();
        Ok(self.try_value(&start)?.map(|_| start))
    }

    fn try_positions(&self) -> impl Iterator<Item = Result<G::Position, Error>> {
        self.positions_in(0..self.size).map(Ok)
    }

    #[inline]
    fn try_value(&self, position: &G::Position) -> Result<Option<Value>, Error> {
        if let Some(value) = settled(&self.game, position) {
            return Ok(Some(value));
        }
        self.index(position).map(|index| self.stored(index)).transpose()
    }

    #[inline]
    fn try_rules(
        &self,
        position: &G::Position,
        moves: &mut Moves<G::Position>,
    ) -> Result<Option<Outcome>, Error> {
        Ok(game::rules(&self.game, position, moves))
    }

    fn try_canonical(&self, position: G::Position) -> Result<G::Position, Error> {
        let indexed = self.index(&position).and_then(|index| self.game.position(index));
        Ok(indexed.unwrap_or_else(|| self.game.canonical(position)))
    }

    fn try_select(
        &self,
        selection: Selection<G::Position>,
    ) -> Result<impl Iterator<Item = Result<G::Position, Error>>, Error> {
        let selector = Selector::new(self, selection)?;
        let start = selector.settled_start().map(|(start, _)| Ok(start));
        let mut scratch = Scratch::default();
        let of_run = move |indexes| {
            let mut found = Vec::new();
            let keep =
                |positions: &[G::Position], _| found.extend(positions.iter().cloned().map(Ok));
            if let Err(error) = selector.visit(indexes, &mut scratch, keep) {
                found.push(Err(error));
            }
            found
        };
        Ok(start.into_iter().chain(runs(0..self.size).flat_map(of_run)))
    }

    fn try_count(&self, selection: Selection<G::Position>) -> Result<Summary, Error> {
        Ok(self.count_by(selection, 1, |_| 0)?.remove(0))
    }

    fn try_verify(&self) -> Result<Finding<G::Position>, Error> {
        verify_in_pieces(self.size, |piece| {
            verify::check(self, self.positions_in(piece).map(Ok), |position| {
                self.try_value(position)
            })
        })
    }

    fn try_classes(&self) -> Result<Box<dyn Classes<G::Position> + '_>, Error> {
        Ok(Box::new(IndexedClasses::new(self, self.budget)))
    }
}

impl<G: Indexed> Stored<G> for &TryTablebase<G> {
    #[inline(always)]
    fn game(&self) -> &G {
        &self.game
    }

    #[inline(always)]
    fn value(&self, index: u64, _: &G::Position) -> Result<Value, Error> {
        self.stored(index)
    }
}

impl<G: Indexed + Notation> TryNamed for TryTablebase<G> {
    fn try_name(&self, position: &G::Position) -> Result<String, Error> {
        Ok(self.game.name(position))
    }

    fn try_find(&self, name: &str) -> Result<G::Position, Error> {
        let position =
            self.game.parse(name).map_err(|remedy| crate::Error::unknown(name, remedy))?;
        match self.try_value(&position)? {
            Some(_) => Ok(position),
            None => Err(crate::Error::unknown(name, "the index has no place for it").into()),
        }
    }

    fn try_move_name(
        &self,
        from: &G::Position,
        choice: &Move<G::Position>,
        swapped: bool,
    ) -> Result<Option<String>, Error> {
        Ok(self.game.move_name(from, &choice.to, choice.index, swapped))
    }

    fn try_picture(&self, position: &G::Position, swapped: bool) -> Result<Option<String>, Error> {
        Ok(self.game.picture(position, swapped))
    }
}

impl<G: Indexed> fmt::Debug for TryTablebase<G> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Tablebase");
        fields.field("game", &self.game.title()).field("size", &self.size).finish_non_exhaustive()
    }
}
