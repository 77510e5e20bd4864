//! Numbers each slice's boards, with one number for a board and all its images.
//!
//! A board is first turned so that some pieces, the [`leaders`], stand as in their class's first
//! placing. Its index is then that class, followed by the rank of each other type of piece, a
//! *follower*, among the cells that the leaders leave free. If several turns will do, the least
//! index counts. An index that is not the least, or that puts two pieces on one cell, has no board.

mod leaders;
mod plan;
mod subsets;

use std::sync::Arc;

use leaders::Leaders;
use plan::Planner;
use subsets::{Subsets, place_among, rank, spread};

use super::Obstacle;
use super::bitboards::Bitboards;
use super::ground::Ground;
use super::program::Program;
use super::slices::Slices;
use super::symmetry::Symmetries;
use crate::Rules;
use crate::model::{Cell, CellSet, Contents, EMPTY, MOST_CELLS, Piece};

const INDEX_BITS: u32 = 40;
const SLICE_BITS: u32 = 16;
/// The stabilizer of a placing that no symmetry keeps, but the one that changes nothing.
const TRIVIAL: u64 = 1;

/// A position of a [`Compiled`](super::Compiled) game.
///
/// It is a slice, an index there, and the least symmetry that makes it from that index's own board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position(u64);

impl Position {
    #[inline(always)]
    pub(super) fn new(slice: usize, index: u64, symmetry: usize) -> Self {
        Self(((symmetry << SLICE_BITS | slice) as u64) << INDEX_BITS | index)
    }

    #[inline(always)]
    pub(super) fn index(self) -> u64 {
        self.0 % (1 << INDEX_BITS)
    }

    #[inline(always)]
    pub(super) fn slice(self) -> usize {
        (self.0 >> INDEX_BITS) as usize % (1 << SLICE_BITS)
    }

    #[inline(always)]
    pub(super) fn symmetry(self) -> usize {
        (self.0 >> (INDEX_BITS + SLICE_BITS)) as usize
    }
}

pub(super) struct Index {
    pub(super) symmetries: Symmetries,
    cells: CellSet,
    /// That of each slice.
    numberings: Vec<Numbering>,
    homes: Vec<Home>,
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

/// A board whose leaders have been looked up.
#[derive(Clone, Copy)]
pub(super) struct Frame<'a> {
    index: &'a Index,
    numbering: &'a Numbering,
    slice: usize,
    class: usize,
    /// A symmetry that turns the leaders to their class's first placing, and those that keep that.
    turn: usize,
    stabilizer: u64,
    /// The cells that followers may have, once the board is turned.
    free: CellSet,
}

/// Numbers the boards that differ from one only in a single piece, which is a follower.
pub(super) struct Variation<'a> {
    /// The position, but with no rank for that follower.
    rest: Position,
    stride: u64,
    free: CellSet,
    permutation: &'a [u8; MOST_CELLS],
    squeezed: CellSet,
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
        Ok(Self { cells: rules.board.all(), numberings, homes, symmetries })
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
            let cells = spread(squeezed, self.cells - allowed);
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

    /// Looks up the leaders of a board of some stock. Each piece must be within its domain. It is
    /// `None` if the pieces should be stacked, and aren't.
    #[inline(always)]
    pub(super) fn frame(&self, stock: usize, board: &Bitboards) -> Option<Frame<'_>> {
        let Home { slice, swap, moves_cells, ref leading_list, .. } = self.homes[stock];
        let numbering = &self.numberings[slice];
        let (class, turn) = numbering.leaders.find(
            #[inline(always)]
            |squad| {
                let cells = leading_list
                    .get(squad)
                    .map_or(self.cells - board[EMPTY], |&piece| board[piece]);
                if moves_cells { self.symmetries.cells(swap, cells) } else { cells }
            },
        )?;
        let (stabilizer, placing) = numbering.leaders.record(class)?;
        let turn = self.symmetries.product(turn, swap);
        Some(Frame {
            index: self,
            numbering,
            slice,
            class,
            turn,
            stabilizer,
            free: numbering.free_cells(placing, self.cells),
        })
    }

    /// The position of a board that a move has made.
    #[inline(always)]
    pub(super) fn position(&self, stock: usize, board: &Bitboards) -> Position {
        self.frame(stock, board).expect("a move leaves the pieces stacked").position(board)
    }
}

impl Numbering {
    #[inline(always)]
    fn free_cells(&self, placing: &[u64], cells: CellSet) -> CellSet {
        let taken = CellSet(placing.iter().fold(0, |taken, cells| taken | cells));
        if self.remainder.is_some() { taken } else { cells - taken }
    }
}

impl<'a> Frame<'a> {
    /// The position of any board with these leaders.
    #[inline(always)]
    pub(super) fn position(&self, board: &Bitboards) -> Position {
        let symmetries = &self.index.symmetries;
        if self.stabilizer != TRIVIAL {
            return self.least_position(board);
        }
        Position::new(self.slice, self.index_after(self.turn, board), symmetries.inverse(self.turn))
    }

    #[inline(never)]
    fn least_position(&self, board: &Bitboards) -> Position {
        let symmetries = &self.index.symmetries;
        let turns =
            CellSet(self.stabilizer).iter().map(|other| symmetries.product(other, self.turn));
        let least =
            turns.map(|turn| (self.index_after(turn, board), symmetries.inverse(turn))).min();
        let (index, symmetry) = least.expect("one symmetry changes nothing");
        Position::new(self.slice, index, symmetry)
    }

    /// How many symmetries keep the board.
    pub(super) fn count_symmetries(&self, board: &Bitboards) -> usize {
        let index_after =
            |other| self.index_after(self.index.symmetries.product(other, self.turn), board);
        CellSet(self.stabilizer)
            .iter()
            .filter(|&other| index_after(other) == index_after(0))
            .count()
    }

    #[inline(always)]
    fn index_after(&self, turn: usize, board: &Bitboards) -> u64 {
        let mut index = self.class as u64 * self.numbering.class_stride;
        for follower in &self.numbering.followers {
            index += follower.stride * rank(self.squeeze(turn, follower, board));
        }
        index
    }

    #[inline(always)]
    fn squeeze(&self, turn: usize, follower: &Follower, board: &Bitboards) -> CellSet {
        let symmetries = &self.index.symmetries;
        let permutation = symmetries.permutation(turn);
        let free = self.free & follower.domain;
        let mut squeezed = CellSet::NONE;
        for cell in board[symmetries.piece(turn, follower.piece)].iter() {
            squeezed |= CellSet::only(place_among(free, permutation[cell].into()));
        }
        squeezed
    }

    /// A quick way to number the board with one piece of a type moved or added, if there is one.
    #[inline(always)]
    pub(super) fn vary(&self, board: &Bitboards, piece: Piece) -> Option<Variation<'a>> {
        if self.stabilizer != TRIVIAL {
            return None;
        }
        let symmetries = &self.index.symmetries;
        let mut index = self.class as u64 * self.numbering.class_stride;
        let mut varied = None;
        for follower in &self.numbering.followers {
            let squeezed = self.squeeze(self.turn, follower, board);
            if follower.piece == symmetries.piece(self.turn, piece) {
                varied = Some((follower, squeezed));
            } else {
                index += follower.stride * rank(squeezed);
            }
        }
        let (follower, squeezed) = varied?;
        Some(Variation {
            rest: Position::new(self.slice, index, symmetries.inverse(self.turn)),
            stride: follower.stride,
            free: self.free & follower.domain,
            permutation: symmetries.permutation(self.turn),
            squeezed,
        })
    }
}

impl Index {
    /// Looks up the leaders that a board keeps when a piece of this type is moved or added, if it
    /// does keep them. `stock` is the one that it then has.
    #[inline(always)]
    pub(super) fn frame_kept_by(
        &self,
        stock: usize,
        board: &Bitboards,
        piece: Piece,
    ) -> Option<Frame<'_>> {
        let is_stacked = self.numberings[self.homes[stock].slice].remainder.is_some();
        if is_stacked || self.leading(stock).has(piece) { None } else { self.frame(stock, board) }
    }
}

impl Variation<'_> {
    #[inline(always)]
    fn bit(&self, cell: Cell) -> CellSet {
        CellSet::only(place_among(self.free, self.permutation[cell].into()))
    }

    /// The positions with the piece on each of some `cells`, after any has been `lifted` from another.
    #[inline(always)]
    pub(super) fn positions(
        &self,
        lifted: Option<Cell>,
        cells: CellSet,
        mut each: impl FnMut(Position),
    ) {
        let others = lifted.map_or(self.squeezed, |cell| self.squeezed - self.bit(cell));
        if others.is_empty() {
            // The rank of a lone piece is its place.
            for cell in cells.iter() {
                let place = place_among(self.free, self.permutation[cell].into());
                each(Position(self.rest.0 + self.stride * place as u64));
            }
            return;
        }
        for cell in cells.iter() {
            each(Position(self.rest.0 + self.stride * rank(others | self.bit(cell))));
        }
    }
}
