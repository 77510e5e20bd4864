//! Looks positions up in a solved index, whether that is in memory or in a table.

use std::fmt;
use std::ops::Range;

use super::PIECE;
use super::indexed::{Indexed, list_images, settled};
use super::search::POSITION_COST;
use super::selector::{Scratch, Selector};
use super::shard::Shards;
use crate::solution::verify::{self, Finding};
use crate::support::memory::Budget;
use crate::support::parallel;
use crate::table::{Column, Error};
use crate::{Move, Moves, Notation, Outcome, Selection, Summary, TryNamed, TrySolved, Value, game};

/// A [`Tablebase`](super::Tablebase) that may be in a table, so that every probe returns a
/// `Result`. See [`TrySolved`].
pub struct TryTablebase<G> {
    pub(super) game: G,
    pub(super) size: u64,
    /// The value for each code.
    pub(super) legend: Vec<Value>,
    pub(super) codes: Codes,
    pub(super) budget: Budget,
}

/// The code of each index.
pub(super) enum Codes {
    InMemory(Shards),
    InTable(Column),
}

impl<G: Indexed> TryTablebase<G> {
    /// The game that was solved.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The value of the open position with this index.
    #[inline]
    pub(super) fn stored(&self, index: u64) -> Result<Value, Error> {
        let code = match &self.codes {
            Codes::InMemory(shards) => shards.code(index),
            Codes::InTable(column) => column.get_under(self.legend.len() as u64, index)?,
        };
        Ok(self.legend[code as usize])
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

    /// Shares the index out among the threads in pieces, and gives back each thread's state.
    ///
    /// Of several errors it returns that of the earliest piece, as one thread alone would.
    fn share_out<W: Default + Send>(
        &self,
        job: impl Fn(&mut W, Range<u64>) -> Result<(), Error> + Sync,
    ) -> Result<Vec<W>, Error> {
        let until_error = |(state, failure): &mut (W, Option<(u64, Error)>), piece: Range<u64>| {
            if failure.is_none() {
                let start = piece.start;
                *failure = job(state, piece).err().map(|error| (start, error));
            }
        };
        let cost = self.size * POSITION_COST;
        let (states, failures): (Vec<_>, Vec<_>) =
            parallel::over_ranges(cost, self.size, PIECE, until_error).unzip();
        match failures.into_iter().flatten().min_by_key(|(start, _)| *start) {
            Some((_, error)) => Err(error),
            None => Ok(states),
        }
    }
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
        let of_index = move |index| {
            let mut found = Vec::new();
            let keep = |position: &G::Position, _| found.push(Ok(position.clone()));
            if let Err(error) = selector.visit(index, &mut scratch, keep) {
                found.push(Err(error));
            }
            found
        };
        Ok(start.into_iter().chain((0..self.size).flat_map(of_index)))
    }

    fn try_count(&self, selection: Selection<G::Position>) -> Result<Summary, Error> {
        let selector = Selector::new(self, selection)?;
        let shares = self.share_out(|(summary, scratch): &mut (Summary, Scratch<_>), piece| {
            for index in piece {
                selector.visit(index, scratch, |_, value| summary.add(value))?;
            }
            Ok(())
        })?;
        let mut total = Summary::from_iter(selector.settled_start().map(|(_, value)| value));
        for (share, _) in &shares {
            total.merge(share);
        }
        Ok(total)
    }

    fn try_verify(&self) -> Result<Finding<G::Position>, Error> {
        let shares = self.share_out(|(count, faults): &mut (usize, Vec<_>), piece| {
            let start = piece.start;
            let positions = self.positions_in(piece).map(Ok);
            match verify::check(self, positions, |position| self.try_value(position))? {
                Ok(checked) => *count += checked,
                Err(fault) => faults.push((start, fault)),
            }
            Ok(())
        })?;
        let count = shares.iter().map(|(count, _)| count).sum();
        // This is the fault that one thread alone would name.
        let faults = shares.into_iter().flat_map(|(_, faults)| faults);
        let least = faults.min_by_key(|(start, fault)| (fault.level(), *start));
        Ok(least.map_or(Ok(count), |(_, fault)| Err(fault)))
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
