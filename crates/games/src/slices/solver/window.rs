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
    ranks: Vec<Rank>,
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
        Ok(Self { indexes, codes, ranks: file.legend.iter().copied().map(Rank::of).collect() })
    }
}

impl<G: Sliced> Exits<G::Position> for Window<'_, G> {
    #[inline(always)]
    fn is_outside(&self, position: &G::Position) -> bool {
        self.game.slice_of(position).is_some_and(|slice| !self.group.has(slice))
    }

    #[inline(always)]
    fn value(&self, position: &G::Position) -> Result<Option<Rank>, Error> {
        let Some(part) = self.game.slice_of(position).and_then(|slice| self.exits.part(slice))
        else {
            return Err(Error::index(
                position,
                "a move leads to it, but `next_slices` lacks its slice",
            ));
        };
        let Some(index) =
            self.game.index_in(part.slice, position).filter(|&index| index < part.size)
        else {
            return Err(Error::index(position, "a move leads to it, but it has no index"));
        };
        let Pane { indexes, codes, ranks } = &self.panes[part.place];
        Ok(indexes.contains(&index).then(|| ranks[codes.get(index - indexes.start) as usize]))
    }
}
