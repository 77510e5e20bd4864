//! Makes moves and takes them back, on bitboards.

mod check;
mod drafts;
mod endings;
mod mills;
mod moves;
mod shifts;
mod unmoves;

use super::bitboards::Bitboards;
use super::program::Program;
use super::{Position, Tables};

/// A position, unpacked.
pub(super) struct Scene<'a> {
    pub(super) tables: &'a Tables,
    /// The number of its stock, and the rules for that.
    pub(super) stock: usize,
    pub(super) program: &'a Program,
    pub(super) board: Bitboards,
}

impl Tables {
    #[inline(always)]
    pub(super) fn scene(&self, stock: usize, board: Bitboards) -> Scene<'_> {
        Scene { tables: self, stock, program: &self.programs[stock], board }
    }

    /// # Panics
    ///
    /// If the position is another game's.
    #[inline(always)]
    pub(super) fn unpack(&self, position: Position) -> Scene<'_> {
        let board =
            self.index.board(position.slice(), position.index()).expect("a position has a board");
        let scene = self.scene(self.slices.stocks[position.slice()].0, board);
        match position.symmetry() {
            0 => scene,
            symmetry => scene.image(symmetry),
        }
    }
}

impl Scene<'_> {
    /// What a symmetry makes of it. One that swaps the sides of a stock with no twin changes nothing.
    #[inline(never)]
    pub(super) fn image(self, symmetry: usize) -> Self {
        let Self { tables, .. } = self;
        let symmetries = &tables.index.symmetries;
        let (slice, is_twin) = tables.slices.homes[self.stock];
        let stock = match tables.slices.stocks[slice] {
            _ if !symmetries.swaps(symmetry) => self.stock,
            (stored, _) if is_twin => stored,
            (_, Some(twin)) => twin,
            (_, None) => return self,
        };
        tables.scene(stock, symmetries.board(symmetry, &self.board))
    }

    #[inline(never)]
    pub(super) fn position(&self) -> Position {
        self.tables.index.position(self.stock, &self.board)
    }
}
