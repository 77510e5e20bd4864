//! Numbers each slice's boards, with one number for a board and all its images.
//!
//! A board is first turned so that some pieces, the [`leaders`], stand as in their class's first
//! placing. Its index is then that class, followed by the rank of each other type of piece, a
//! *follower*, among the cells that the leaders leave free. If several turns will do, the least
//! index counts. An index that is not the least, or that puts two pieces on one cell, has no board.

mod frame;
mod leaders;
mod pair;
mod plan;
mod position;
mod squeeze;
mod subsets;

use std::sync::Arc;

use fearless_simd::Level;
pub(super) use frame::{Frame, Variation};
use leaders::Leaders;
use plan::Planner;
pub use position::Position;
use squeeze::spread;
use subsets::Subsets;

use super::Obstacle;
use super::bitboards::Bitboards;
use super::ground::Ground;
use super::program::Program;
use super::slices::Slices;
use super::symmetry::Symmetries;
use crate::Rules;
use crate::model::{CellSet, Contents, EMPTY, Piece};

/// The stabilizer of a placing that no symmetry keeps, but the one that changes nothing.
const TRIVIAL: u64 = 1;

pub(super) struct Index {
    pub(super) symmetries: Symmetries,
    cells: CellSet,
    /// That of each slice.
    numberings: Vec<Numbering>,
    homes: Vec<Home>,
    /// The instructions that this processor has.
    pub(super) level: Level,
}

/// Where a stock's boards are numbered.
struct Home {
    slice: usize,
    /// The symmetry that takes them there, and whether it moves any cell.
    swap: usize,
    moves_cells: bool,
    /// The types of piece that lead, before that.
    leading: Contents,
    leading_list: Vec<Piece>,
}

struct Numbering {
    leaders: Arc<Leaders>,
    /// The type of piece in each of their squads.
    leading: Vec<Piece>,
    /// Where pieces are stacked, the set of filled cells leads, and the followers are ranked within
    /// it. This type then takes the filled cells that are left.
    remainder: Option<Piece>,
    /// The least significant comes first.
    followers: Vec<Follower>,
    class_stride: u64,
    size: u64,
}

struct Follower {
    piece: Piece,
    domain: CellSet,
    stride: u64,
    subsets: Arc<Subsets>,
}

impl Index {
    pub(super) fn new(
        rules: &Rules,
        ground: &Ground,
        programs: &[Program],
        slices: &Slices,
        symmetries: Symmetries,
    ) -> Result<Self, Obstacle> {
        let mut planner = Planner::new(rules, ground, &symmetries);
        let plan = |(&(stock, _), &is_cyclic): (&(usize, _), &bool)| {
            planner.numbering(&programs[stock].stock, is_cyclic)
        };
        let numberings: Vec<Numbering> =
            slices.stocks.iter().zip(&slices.is_cyclic).map(plan).collect::<Result<_, _>>()?;
        let home = |&(slice, is_twin): &(usize, bool)| {
            let swap = if is_twin { symmetries.plain() } else { 0 };
            let leading_list = Vec::from_iter(
                numberings[slice].leading.iter().map(|&piece| symmetries.piece(swap, piece)),
            );
            let moves_cells = symmetries.permutation(swap) != symmetries.permutation(0);
            Home {
                slice,
                swap,
                moves_cells,
                leading: leading_list.iter().copied().collect(),
                leading_list,
            }
        };
        let homes = slices.homes.iter().map(home).collect();
        Ok(Self { cells: rules.board.all(), numberings, homes, symmetries, level: Level::new() })
    }

    pub(super) fn size(&self, slice: usize) -> u64 {
        self.numberings[slice].size
    }

    /// The types of piece that lead in a stock's boards.
    #[inline(always)]
    pub(super) fn leading(&self, stock: usize) -> Contents {
        self.homes[stock].leading
    }

    /// Whether no symmetry keeps the leaders of an index, so that none keeps its board.
    #[inline(always)]
    pub(super) fn is_lopsided(&self, slice: usize, index: u64) -> bool {
        let numbering = &self.numberings[slice];
        let record = numbering.leaders.record((index / numbering.class_stride) as usize);
        record.is_some_and(|(stabilizer, _)| stabilizer == TRIVIAL)
    }

    /// The board that an index under the slice's size stands for, unless its pieces clash. That
    /// board may yet have a lesser index.
    #[inline(always)]
    pub(super) fn board(&self, slice: usize, index: u64) -> Option<Bitboards> {
        let numbering = &self.numberings[slice];
        let (_, placing) = numbering.leaders.record((index / numbering.class_stride) as usize)?;
        let free = numbering.free_cells(placing, self.cells);
        let mut board = Bitboards::empty(self.cells);
        for (&piece, &cells) in numbering.leading.iter().zip(placing) {
            board[piece] = CellSet(cells);
        }
        let mut left = free;
        let mut ranks = index % numbering.class_stride;
        for follower in numbering.followers.iter().rev() {
            let squeezed = follower.subsets.get(ranks / follower.stride);
            ranks %= follower.stride;
            let allowed = free & follower.domain;
            let cells = spread(self.level, squeezed, allowed);
            if !CellSet::under(allowed.len()).covers(squeezed) || !left.covers(cells) {
                return None;
            }
            board[follower.piece] = cells;
            left = left - cells;
        }
        if let Some(piece) = numbering.remainder {
            board[piece] = left;
            left = self.cells - free;
        }
        board[EMPTY] = left;
        Some(board)
    }
}

impl Follower {
    /// What it adds to an index.
    #[inline(always)]
    fn term(&self, squeezed: CellSet) -> u64 {
        self.stride * self.subsets.ranker.rank(squeezed)
    }
}

impl Numbering {
    #[inline(always)]
    fn free_cells(&self, placing: &[u64], cells: CellSet) -> CellSet {
        let taken = CellSet(placing.iter().fold(0, |taken, cells| taken | cells));
        if self.remainder.is_some() { taken } else { cells - taken }
    }
}
