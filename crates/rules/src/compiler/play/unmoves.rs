//! Takes back the moves that keep every piece on the board, which are all that stay in a group.
//!
//! It may also give positions that are illegal or over, since the solver never changes those.

use loopwise_games::Moves;

use super::Scene;
use super::shifts::Shifts;
use crate::compiler::Position;
use crate::compiler::bitboards::Bitboards;
use crate::compiler::program::{Mover, Tier};
use crate::model::{CellSet, EMPTY};

impl Scene<'_> {
    #[inline(always)]
    pub(in crate::compiler) fn unmoves(&self, unmoves: &mut Moves<Position>) {
        let Some(stock) = self.program.quiet_link else { return };
        // This is the same board, under the rules of the side that has just moved.
        let before = self.tables.scene(stock, self.board);
        let [compulsory, optional] = &before.program.tiers;
        if !compulsory.is_empty() {
            before.take_back(compulsory, None, unmoves);
        }
        before.take_back(optional, Some(compulsory).filter(|tier| !tier.is_empty()), unmoves);
    }

    /// Takes back a tier's moves. None could be made where there is a move that `overrides` them.
    #[inline(always)]
    fn take_back(&self, tier: &Tier, overrides: Option<&Tier>, unmoves: &mut Moves<Position>) {
        for mover in tier.movers.iter().filter(|mover| !mover.is_placing) {
            self.take_back_simple(mover, overrides, unmoves);
        }
        if tier.has_quiet_rewrites {
            self.take_back_rewrites(tier, overrides, unmoves);
        }
    }

    #[inline(always)]
    fn take_back_simple(
        &self,
        mover: &Mover,
        overrides: Option<&Tier>,
        unmoves: &mut Moves<Position>,
    ) {
        let Self { tables, program, board, .. } = self;
        let piece = mover.piece;
        // A piece that had just come to one of the other cells would have changed the stock.
        let mut arrivals = board[piece] - tables.rules.pieces[piece].promotes_at;
        if let Some(mill) = program.mill.as_ref().filter(|mill| mill.mine.has(piece)) {
            arrivals = arrivals - self.cells_in_mills(mill.number, board.holding(mill.mine));
        }
        let shifts = Shifts::new(&tables.index, self.stock, board, piece);
        for to in arrivals.iter() {
            let mut origins = CellSet::NONE;
            for travel in mover.travels.iter().map(|&number| &tables.ground.travels[number]) {
                if travel.onto.has(EMPTY) {
                    origins |= travel.backward.ends(to, board.occupied(), || {
                        board.holding(travel.over & program.contents)
                    });
                }
            }
            origins &= board[EMPTY];
            if overrides.is_some() {
                origins = origins
                    .iter()
                    .filter(|&from| !self.is_overridden(overrides, board.moved(piece, to, from)))
                    .collect();
            }
            shifts.push(Some(to), origins, unmoves);
        }
    }

    #[inline(never)]
    fn take_back_rewrites(
        &self,
        tier: &Tier,
        overrides: Option<&Tier>,
        unmoves: &mut Moves<Position>,
    ) {
        let cells = self.board.to_cells();
        for rewrite in
            tier.rewriting_rules.iter().flat_map(|&rule| &self.tables.ground.rewrites[rule])
        {
            let fits = rewrite
                .needs
                .iter()
                .all(|&need| rewrite.contents_after(need).has(cells[need.0].into()));
            if fits && rewrite.is_quiet() {
                let mut board = self.board;
                rewrite
                    .writes
                    .iter()
                    .for_each(|write| board.replace(write.cell, write.now, write.was));
                if !self.is_overridden(overrides, board) {
                    unmoves.push(self.tables.index.position(self.stock, &board));
                }
            }
        }
    }

    fn is_overridden(&self, overrides: Option<&Tier>, board: Bitboards) -> bool {
        overrides.is_some_and(|tier| self.tables.scene(self.stock, board).has_move(tier))
    }
}
