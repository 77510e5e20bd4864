//! As much of the finished slices as fits in memory, for one pass of a group's survey.

use std::ops::Range;

use crate::slices::Sliced;
use crate::slices::files::SliceFile;
use crate::slices::span::Layout;
use crate::support::memory::shortage;
use crate::support::parallel;
use crate::table::format::BLOCK;
use crate::tablebase::cells::Cells;
use crate::tablebase::exits::{Exits, Rank};
use crate::{Error, table};

/// A rough time to read an index's code, in nanoseconds.
const READ_COST: u64 = 3;
/// The indexes that a thread reads at a time.
const PIECE: u64 = 16 * BLOCK as u64;

/// Which indexes of each finished slice one pass holds.
pub(super) type Extent = Vec<Range<u64>>;

/// Cuts the finished slices into extents of about so many bytes. There is always at least one.
pub(super) fn extents(exits: &Layout, files: &[SliceFile], bytes: u64) -> Vec<Extent> {
    let empty = vec![0..0; files.len()];
    let mut extents = vec![empty.clone()];
    let mut room = bytes.max(1);
    for (part, file) in exits.parts().iter().zip(files) {
        let width = Cells::width_for(file.legend.len());
        let mut start = 0;
        while start < part.size {
            if room == 0 {
                extents.push(empty.clone());
                room = bytes.max(1);
            }
            let end = part.size.min(start + room.div_ceil(width).next_multiple_of(BLOCK as u64));
            extents.last_mut().expect("there is one")[part.place] = start..end;
            room = room.saturating_sub((end - start) * width);
            start = end;
        }
    }
    extents
}

pub(super) struct Window<'a, G> {
    game: &'a G,
    /// The slices that are being solved, and those that they lead to.
    group: &'a Layout,
    exits: &'a Layout,
    /// What is held of each of the latter.
    panes: Vec<Pane>,
}

struct Pane {
    indexes: Range<u64>,
    codes: Cells,
    /// For each code, what a move there is worth if it passes the turn, and if it keeps it.
    worths: Vec<[Rank; 2]>,
}

impl<'a, G: Sliced> Window<'a, G> {
    /// It holds nothing, and only tells the exits from the other moves.
    pub(super) fn empty(game: &'a G, group: &'a Layout, exits: &'a Layout) -> Self {
        Self { game, group, exits, panes: Vec::new() }
    }

    /// Reads an extent of the `files`, in place of what it held.
    pub(super) fn load(&mut self, files: &[SliceFile], extent: Extent) -> Result<(), table::Error> {
        self.clear();
        for (file, indexes) in files.iter().zip(extent) {
            self.panes.push(Pane::read(file, indexes)?);
        }
        Ok(())
    }

    pub(super) fn clear(&mut self) {
        self.panes.clear();
    }

    pub(super) fn bytes(&self) -> u64 {
        self.panes.iter().map(|pane| pane.codes.bytes()).sum()
    }
}

impl Pane {
    fn read(file: &SliceFile, indexes: Range<u64>) -> Result<Self, table::Error> {
        let Range { start, end } = indexes;
        let width = Cells::width_for(file.legend.len());
        let codes =
            Cells::new(end - start, width).ok_or_else(|| shortage((end - start) * width, None))?;
        let read_piece = |(): &mut (), piece: Range<u64>| {
            codes.fill(piece.start, &file.read_once(start + piece.start..start + piece.end)?);
            Ok::<_, table::Error>(())
        };
        parallel::try_over_ranges(READ_COST * (end - start), end - start, PIECE, read_piece)?;
        let worth = |&value| [false, true].map(|again| Rank::of(value).before(again));
        Ok(Self { indexes, codes, worths: file.legend.iter().map(worth).collect() })
    }
}

impl<G: Sliced> Exits<G::Position> for Window<'_, G> {
    #[inline(always)]
    fn is_outside(&self, position: &G::Position) -> bool {
        self.game.slice_of(position).is_some_and(|slice| !self.group.has(slice))
    }

    /// Moves in a row mostly lead to one slice, so its pane is found once for all of them.
    #[inline(never)]
    fn best(&self, mut moves: &[(G::Position, bool)]) -> Result<Rank, Error> {
        let mut best = Rank::NO_MOVE;
        while let Some((first, _)) = moves.first() {
            let slice = self.game.slice_of(first);
            let Some(part) = slice.and_then(|slice| self.exits.part(slice)) else {
                let cause = "a move leads to it, but `next_slices` lacks its slice";
                return Err(Error::index(first, cause));
            };
            let Pane { indexes, codes, worths } = &self.panes[part.place];
            while let Some(((to, again), later)) = moves.split_first()
                && self.game.slice_of(to) == slice
            {
                match self.game.index_in(part.slice, to) {
                    Some(index) if indexes.contains(&index) => {
                        let code = codes.get(index - indexes.start);
                        best = best.max(worths[code as usize][usize::from(*again)]);
                    }
                    Some(index) if index < part.size => {}
                    _ => return Err(Error::index(to, "a move leads to it, but it has no index")),
                }
                moves = later;
            }
        }
        Ok(best)
    }
}
