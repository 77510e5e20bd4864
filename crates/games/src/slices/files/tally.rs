//! The counts that a slice's file keeps, so that a folder can be summed up without decoding it.

use std::ops::Range;

use crate::support::parallel;
use crate::table::format::encode;
use crate::table::{Column, Error};
use crate::tablebase::indexed::{list_images, positions_in, runs, settled};
use crate::tablebase::state::POSITION_COST;
use crate::tablebase::{Indexed, PIECE, Shortcuts};
use crate::{Selection, Summary, Value};

/// A row is a value, and then each of the four counts as a low and a high half.
const ROW: u64 = 9;

/// The counts of open positions with and without their images, and then of settled ones likewise.
#[derive(Default)]
pub(in crate::slices) struct Tally([Summary; 4]);

fn place(is_settled: bool, is_folded: bool) -> usize {
    2 * usize::from(is_settled) + usize::from(is_folded)
}

impl Tally {
    /// Counts a range of a game's indexes. `value_at` gives the value that the solver found for an
    /// index, if it found an open position there.
    pub(super) fn of<G: Indexed>(
        game: &G,
        indexes: Range<u64>,
        value_at: impl Fn(u64) -> Option<Value> + Sync,
    ) -> Self {
        type Share<P> = (Tally, Vec<Option<P>>, Vec<P>);
        let count_piece = |(tally, room, images): &mut Share<G::Position>, piece: Range<u64>| {
            let piece = indexes.start + piece.start..indexes.start + piece.end;
            if let Some(quick) = game.shortcuts() {
                return piece
                    .for_each(|index| tally.add_quickly(game, quick, index, value_at(index)));
            }
            for run in runs(piece) {
                for (index, position) in positions_in(game, run, room) {
                    let settled = settled(game, &position);
                    let value = settled.or_else(|| value_at(index)).unwrap_or(Value::Draw);
                    list_images(game, position, images);
                    tally.add(value, settled.is_some(), images.len() as u64);
                }
            }
        };
        let length = indexes.end - indexes.start;
        let mut total = Self::default();
        for (share, ..) in parallel::over_ranges(length * POSITION_COST, length, PIECE, count_piece)
        {
            total.0.iter_mut().zip(&share.0).for_each(|(total, share)| total.merge(share));
        }
        total
    }

    #[inline(always)]
    fn add(&mut self, value: Value, is_settled: bool, images: u64) {
        self.0[place(is_settled, false)].add(value, images);
        self.0[place(is_settled, true)].add(value, 1);
    }

    /// Counts an index of a game that keeps its endings. Of those, only a draw has no `value`.
    #[inline(always)]
    fn add_quickly<G: Indexed>(
        &mut self,
        game: &G,
        quick: &dyn Shortcuts<G::Position>,
        index: u64,
        value: Option<Value>,
    ) {
        let position =
            if value.is_some() { game.known_position(index) } else { game.position(index) };
        if let Some(position) = position {
            let is_over = value.is_none_or(|value| value.distance() == Some(0));
            self.add(value.unwrap_or(Value::Draw), is_over, quick.count_images(&position));
        }
    }

    /// The counts for a selection that doesn't ask what is reachable.
    pub(in crate::slices) fn summary<P>(&self, selection: &Selection<P>) -> Summary {
        let mut summary = self.0[place(false, selection.folded)].clone();
        if !selection.unended {
            summary.merge(&self.0[place(true, selection.folded)]);
        }
        summary
    }

    /// The values that occur, in the order of their numbers in a table.
    fn values(&self) -> impl Iterator<Item = Value> {
        let longest = self.0.iter().filter_map(Summary::longest).max().unwrap_or(0);
        let decided =
            (0..=longest).flat_map(|distance| [Value::Lose(distance), Value::Win(distance)]);
        let occurs = |&value: &Value| self.0.iter().any(|summary| summary.count(value) > 0);
        [Value::Draw].into_iter().chain(decided).filter(occurs)
    }

    /// A draw, and then the other values that the slice's table keeps.
    pub(super) fn legend(&self, keeps_endings: bool) -> Vec<Value> {
        let is_kept = |&value: &Value| {
            value != Value::Draw && (keeps_endings || self.0[place(false, true)].count(value) > 0)
        };
        [Value::Draw].into_iter().chain(self.values().filter(is_kept)).collect()
    }

    pub(super) fn to_numbers(&self) -> Vec<u32> {
        let mut numbers = Vec::new();
        for value in self.values() {
            numbers.push(encode(value));
            for count in self.0.iter().map(|summary| summary.count(value)) {
                numbers.extend([count as u32, (count >> 32) as u32]);
            }
        }
        numbers
    }

    /// Reads the counts of a slice with at most so many `positions`, and no distance over `longest`.
    pub(super) fn read(column: &Column, positions: u64, longest: u64) -> Result<Self, Error> {
        let mut tally = Self::default();
        let mut positions_left = [positions; 4];
        for row in (0..column.len()).step_by(ROW as usize) {
            let value = column.value(longest, row)?;
            for ((summary, left), low) in
                tally.0.iter_mut().zip(&mut positions_left).zip((row + 1..).step_by(2))
            {
                let count = u64::from(column.get(low + 1)?) << 32 | u64::from(column.get(low)?);
                *left = left.checked_sub(count).ok_or(Error::Malformed)?;
                if count > 0 {
                    summary.add(value, count);
                }
            }
        }
        Ok(tally)
    }
}
