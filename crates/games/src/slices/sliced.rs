//! What a game adds to its rules to be solved a slice at a time.

use std::fmt::Debug;

use crate::table::Error;
use crate::tablebase::{self, TryTablebase};
use crate::{Game, Moves, Selection, Summary};

/// A [`Game`] whose positions are cut into slices, each with an index of its own.
///
/// It takes the place of [`Indexed`](tablebase::Indexed), and the terms are the same: only *open*
/// positions need a slice and an index. Slices that can reach each other form a *group*, which is
/// solved as one and so must fit in memory. [`self_test`](super::self_test()) checks all that is
/// asked for here.
pub trait Sliced: Game<Position: Debug + Send + Sync> + Sync {
    /// Names the game in its folders. Change it whenever the rules, the slices or an index change.
    fn title(&self) -> String;

    /// How many slices there are, up to 1,000,000. They are numbered from 0, in any order.
    fn slices(&self) -> usize;

    /// Names a slice and its file, with up to 100 ASCII letters, digits, `-` and `_`. No two names
    /// may differ only in letter case.
    fn slice_name(&self, slice: usize) -> String;

    /// The slice that a position and all its [images](Self::image) are in.
    fn slice_of(&self, position: &Self::Position) -> Option<usize>;

    /// The other slices in which a move from this one can reach an open position. Naming more than
    /// that does no harm to the answer, but takes time and memory.
    fn next_slices(&self, slice: usize) -> Vec<usize>;

    /// One more than a slice's greatest index. The solver takes about a byte for each index.
    fn slice_size(&self, slice: usize) -> u64;

    /// The number that a position of this slice shares with its images, and with no other there.
    fn index_in(&self, slice: usize, position: &Self::Position) -> Option<u64>;

    /// A position with this index. It may be `None` if there is none, or if it is settled.
    fn position_in(&self, slice: usize, index: u64) -> Option<Self::Position>;

    /// Fills `positions` with the [`position_in`](Self::position_in) of each index from `first` on.
    /// It is worth writing only where the next position is much quicker to find than any other.
    fn positions_in(&self, slice: usize, first: u64, positions: &mut [Option<Self::Position>]) {
        for (index, position) in (first..).zip(positions) {
            *position = self.position_in(slice, index);
        }
    }

    /// Whether [`unmoves`](Self::unmoves) is written. Without it, a group that has moves inside it
    /// takes a pass over its open positions for every distance. One that has none needs no un-moves.
    fn has_unmoves(&self) -> bool {
        false
    }

    /// Adds each open position of the same group that has a move to this one, with `push_again` if
    /// that move keeps the turn.
    ///
    /// Order and repeats don't matter. Nor do extra positions that are settled or in other groups.
    fn unmoves(&self, position: &Self::Position, unmoves: &mut Moves<Self::Position>) {
        let _ = (position, unmoves);
    }

    /// As [`Indexed::wins_at_once`](tablebase::Indexed::wins_at_once).
    fn wins_at_once(&self, position: &Self::Position) -> bool {
        let _ = position;
        false
    }

    /// As [`Indexed::symmetries`](tablebase::Indexed::symmetries).
    fn symmetries(&self) -> usize {
        1
    }

    /// As [`Indexed::image`](tablebase::Indexed::image).
    fn image(&self, position: &Self::Position, symmetry: usize) -> Self::Position {
        let _ = symmetry;
        position.clone()
    }

    #[doc(hidden)]
    #[inline(always)]
    fn shortcuts(&self) -> Option<&dyn tablebase::Shortcuts<Self::Position>> {
        None
    }

    /// The position of an index that is known to have one, which needs no check.
    #[doc(hidden)]
    #[inline(always)]
    fn known_position_in(&self, slice: usize, index: u64) -> Option<Self::Position> {
        self.position_in(slice, index)
    }
}

impl<G: tablebase::Indexed + Sliced> TryTablebase<G> {
    /// As [`try_count`](crate::TrySolved::try_count), with each slice's name and its own counts. A
    /// position that has no slice is counted with the first.
    pub fn try_count_slices(
        &self,
        selection: Selection<G::Position>,
    ) -> Result<Vec<(String, Summary)>, Error> {
        let game = self.game();
        let slice_of = |position: &G::Position| game.slice_of(position).unwrap_or(0);
        let summaries = self.count_by(selection, game.slices(), slice_of)?;
        Ok((0..).map(|slice| game.slice_name(slice)).zip(summaries).collect())
    }
}
