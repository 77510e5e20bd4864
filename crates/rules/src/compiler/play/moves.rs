//! Finds a position's moves.
//!
//! Most moves are *plain*: a piece goes to an empty cell, and nothing else happens. Those are found
//! a set at a time. Every other move is made on a [draft](super::drafts) of the board.

use loopwise_games::Moves;
use loopwise_games::tablebase::Glance;

use super::Scene;
use super::shifts::Shifts;
use crate::compiler::Position;
use crate::compiler::ground::HAND;
use crate::compiler::program::{Mover, Tier};
use crate::model::{CellSet, EMPTY};

/// What is to be done with the moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    List,
    /// The plain moves on the board are counted, and the rest are listed.
    Count,
    /// It is only to learn whether there is any.
    Probe,
}

pub(super) struct Finder<'a> {
    pub(super) scene: &'a Scene<'a>,
    pub(super) purpose: Purpose,
    pub(super) moves: &'a mut Moves<Position>,
    counted: u32,
    pub(super) has_found_any: bool,
}

impl Scene<'_> {
    /// Lists the moves, unless the game is over. If it `may_count`, it counts the plain ones instead.
    #[inline(always)]
    pub(in crate::compiler) fn glance(
        &self,
        may_count: bool,
        moves: &mut Moves<Position>,
    ) -> Glance {
        if let Some(outcome) = self.ending() {
            return Glance::Over(outcome);
        }
        let purpose = if may_count { Purpose::Count } else { Purpose::List };
        let mut finder = Finder { scene: self, purpose, moves, counted: 0, has_found_any: false };
        for tier in self.program.tiers.iter().filter(|tier| !tier.is_empty()) {
            finder.find(tier);
            if finder.has_found_any {
                return if may_count { Glance::Counted(finder.counted) } else { Glance::Listed };
            }
        }
        Glance::Over(self.stalemate())
    }

    #[inline(never)]
    pub(super) fn has_move(&self, tier: &Tier) -> bool {
        let moves = &mut Moves::default();
        let mut finder = Finder {
            scene: self,
            purpose: Purpose::Probe,
            moves,
            counted: 0,
            has_found_any: false,
        };
        finder.find(tier);
        finder.has_found_any
    }
}

impl Finder<'_> {
    #[inline(always)]
    fn find(&mut self, tier: &Tier) {
        for mover in &tier.movers {
            self.find_simple(mover);
            if self.purpose == Purpose::Probe && self.has_found_any {
                return;
            }
        }
        if !tier.jumps.is_empty() {
            self.find_jumps(tier);
        }
        if !tier.rewriting_rules.is_empty() {
            self.find_rewrites(tier);
        }
    }

    #[inline(always)]
    fn find_simple(&mut self, mover: &Mover) {
        let scene = self.scene;
        let Scene { tables, program, board, .. } = scene;
        let Mover { piece, is_placing, .. } = *mover;
        let calm = board[EMPTY] - tables.rules.pieces[piece].promotes_at;
        let mill = program.mill.as_ref().filter(|mill| mill.mine.has(piece));
        let mine = mill.map_or(CellSet::NONE, |mill| board.holding(mill.mine));
        // Lifting a piece can only spoil a mill, so these cells have all that may close one.
        let may_close = mill.map_or(CellSet::NONE, |mill| scene.closing_cells(mill.number, mine));
        let mut shifts = None;

        let origins = if is_placing { CellSet::only(0) } else { board[piece] };
        for cell in origins.iter() {
            let lifted = (!is_placing).then_some(cell);
            let from = lifted.unwrap_or(HAND);
            let mut ends = CellSet::NONE;
            for travel in mover.travels.iter().map(|&number| &tables.ground.travels[number]) {
                let open = travel
                    .forward
                    .ends(from, board.occupied(), || board.holding(travel.over & program.contents));
                ends |= open & board.holding(travel.onto & program.contents);
            }
            let ends = scene.safe_ends(piece, from, ends);
            self.has_found_any |= !ends.is_empty();

            let mut plain = ends & calm;
            if let Some(mill) = mill.filter(|_| plain.meets(may_close)) {
                plain =
                    plain - scene.closing_cells(mill.number, mine - lifted.into_iter().collect());
            }
            match self.purpose {
                Purpose::Probe => continue,
                Purpose::Count if !is_placing => self.counted += plain.len() as u32,
                _ if plain.is_empty() => {}
                _ => {
                    if shifts.is_none() {
                        shifts = Some(Shifts::new(
                            &tables.index,
                            self.stock_after_plain(mover),
                            board,
                            piece,
                        ));
                    }
                    if let Some(shifts) = &shifts {
                        shifts.push(lifted, plain, self.moves);
                    }
                }
            }
            if ends != plain {
                self.land_each(piece, lifted, ends - plain);
            }
        }
    }

    #[inline(always)]
    fn stock_after_plain(&self, mover: &Mover) -> usize {
        let program = self.scene.program;
        let mut counts = program.stock.counts;
        if !mover.is_placing {
            return program.quiet_link.expect("a plain move keeps the pieces");
        }
        counts[EMPTY] -= 1;
        counts[mover.piece] += 1;
        program.next(&counts, mover.piece)
    }
}
