//! Keeps a royal piece out of check.

use super::Scene;
use crate::compiler::bitboards::Bitboards;
use crate::compiler::ground::{HAND, Travel};
use crate::compiler::program::Royal;
use crate::model::{Cell, CellSet, Piece};

impl Scene<'_> {
    /// Whether the mover's royal piece could be taken on some board.
    #[inline]
    pub(super) fn is_mover_in_check(&self, board: &Bitboards) -> bool {
        self.program.royals[0].as_ref().is_some_and(|royal| self.is_in_check(royal, board))
    }

    /// Whether the waiting side's royal piece is safe, as it must be after its own move.
    #[inline(always)]
    pub(in crate::compiler) fn is_legal(&self) -> bool {
        !self.program.royals[1].as_ref().is_some_and(|royal| self.is_in_check(royal, &self.board))
    }

    #[inline(always)]
    fn is_in_check(&self, royal: &Royal, board: &Bitboards) -> bool {
        board[royal.piece]
            .iter()
            .any(|home| !self.attackers(royal, home, board, board.occupied()).is_empty())
    }

    #[inline(always)]
    fn threats<'a>(&'a self, royal: &'a Royal) -> impl Iterator<Item = &'a Travel> {
        royal.threats.iter().map(|&number| &self.tables.ground.travels[number])
    }

    /// The cells of the pieces that could take a royal piece at `home`, were these cells `occupied`.
    #[inline(always)]
    fn attackers(
        &self,
        royal: &Royal,
        home: Cell,
        board: &Bitboards,
        occupied: CellSet,
    ) -> CellSet {
        let mut cells = CellSet::NONE;
        for travel in self.threats(royal) {
            cells |= travel.backward.ends(home, occupied, || CellSet::NONE) & board[travel.piece];
        }
        cells
    }

    /// Those of a piece's `ends` after which the mover is not in check.
    #[inline(always)]
    pub(super) fn safe_ends(&self, piece: Piece, from: Cell, ends: CellSet) -> CellSet {
        let Some(royal) = &self.program.royals[0] else { return ends };
        let board = &self.board;
        let occupied =
            if from == HAND { board.occupied() } else { board.occupied() - CellSet::only(from) };
        if piece == royal.piece {
            let mut safe = ends;
            for travel in self.threats(royal) {
                for enemy in board[travel.piece].iter() {
                    safe = safe - travel.forward.ends(enemy, occupied, || CellSet::NONE);
                }
            }
            return safe;
        }
        let Some(home) = board[royal.piece].iter().next() else { return ends };
        let attackers = self.attackers(royal, home, board, occupied);
        if attackers.is_empty() {
            return ends;
        }
        // The piece is pinned, or the side is in check. Only a capture or a block can help.
        let helpful = self
            .threats(royal)
            .fold(attackers, |cells, travel| cells | travel.backward.crossed(home));
        let is_safe = |&to: &Cell| {
            CellSet::only(to).covers(self.attackers(
                royal,
                home,
                board,
                occupied | CellSet::only(to),
            ))
        };
        (ends & helpful).iter().filter(is_safe).collect()
    }
}
