//! Makes the moves that aren't plain, one at a time: captures, promotions, jumps and rewrites.

use foldhash::HashSet;

use super::Scene;
use super::moves::{Finder, Purpose};
use super::shifts::Shifts;
use crate::compiler::bitboards::Bitboards;
use crate::compiler::ground::{Travel, becomes};
use crate::compiler::program::Tier;
use crate::compiler::stocks::Counts;
use crate::model::{Cell, CellSet, Chain, EMPTY, Piece};

/// A board in the middle of a move.
#[derive(Clone, Copy)]
struct Draft {
    board: Bitboards,
    counts: Counts,
    /// The piece that has come from a hand, or else [`EMPTY`].
    placed: Piece,
}

impl Draft {
    #[inline(always)]
    fn replace(&mut self, cell: Cell, was: Piece, now: Piece) {
        self.board.replace(cell, was, now);
        self.counts[was] -= 1;
        self.counts[now] += 1;
    }

    #[inline(always)]
    fn replaced(mut self, cell: Cell, was: Piece, now: Piece) -> Self {
        self.replace(cell, was, now);
        self
    }
}

impl Finder<'_> {
    #[inline(always)]
    fn draft(&self) -> Draft {
        Draft { board: self.scene.board, counts: self.scene.program.stock.counts, placed: EMPTY }
    }

    /// Makes the moves of one piece that capture, promote or close a mill.
    #[inline(always)]
    pub(super) fn land_each(&mut self, piece: Piece, lifted: Option<Cell>, ends: CellSet) {
        let mut draft = self.draft();
        match lifted {
            Some(from) => draft.replace(from, piece, EMPTY),
            None => draft.placed = piece,
        }
        for to in ends.iter() {
            self.land(&mut draft, piece, to);
        }
    }

    /// Puts a piece down, with each promotion and each capture by a mill that it may choose. It
    /// leaves the draft as it was.
    #[inline(always)]
    fn land(&mut self, draft: &mut Draft, piece: Piece, to: Cell) {
        let Scene { tables, program, .. } = self.scene;
        let was = draft.board.at(to, program.contents);
        for piece in becomes(&tables.rules, piece, to) {
            draft.replace(to, was, piece);
            let victims = match &program.mill {
                Some(mill) => self.scene.victims(mill, &draft.board, to),
                None => CellSet::NONE,
            };
            if victims.is_empty() {
                self.add(draft);
            } else {
                self.take_each(draft, victims);
            }
            draft.replace(to, piece, was);
        }
    }

    /// Adds the moves that take one of some pieces by a mill.
    #[inline(always)]
    fn take_each(&mut self, draft: &Draft, victims: CellSet) {
        let Scene { tables, program, .. } = self.scene;
        self.has_found_any = true;
        for piece in program.contents.pieces().iter() {
            let cells = victims & draft.board[piece];
            if cells.is_empty() || self.purpose == Purpose::Probe {
                continue;
            }
            let mut counts = draft.counts;
            counts[piece] -= 1;
            counts[EMPTY] += 1;
            let stock = program.next(&counts, draft.placed);
            Shifts::new(&tables.index, stock, &draft.board, piece).push_without(cells, self.moves);
        }
    }

    #[inline(never)]
    pub(super) fn find_jumps(&mut self, tier: &Tier) {
        let Scene { tables, program, board, .. } = self.scene;
        for travel in tier.jumps.iter().map(|&number| &tables.ground.travels[number]) {
            let hurdles = board.holding(travel.over & program.contents);
            for from in (board[travel.piece] & tables.rules.moves[travel.rule].from).iter() {
                if travel.forward.ends(from, board.occupied(), || hurdles).meets(board[EMPTY]) {
                    let lifted = self.draft().replaced(from, travel.piece, EMPTY);
                    self.jump(travel, &lifted, from, from, &mut HashSet::default());
                }
            }
        }
    }

    /// Makes each jump from the cell where a piece is `at`, and says whether there is any. A chain
    /// that has been `seen` at a cell, with the same cells empty, is not followed again.
    fn jump(
        &mut self,
        travel: &Travel,
        draft: &Draft,
        origin: Cell,
        at: Cell,
        seen: &mut HashSet<(Cell, CellSet)>,
    ) -> bool {
        let contents = self.scene.program.contents;
        let hurdles = draft.board.holding(travel.over & contents);
        let mut can_jump = false;
        for path in travel.forward.paths_from(at) {
            if !hurdles.covers(path.over) || !draft.board[EMPTY].has(path.to) {
                continue;
            }
            can_jump = true;
            let taken = path.over.iter().filter(|_| travel.takes_over);
            let mut next = taken.fold(*draft, |draft, cell| {
                draft.replaced(cell, draft.board.at(cell, contents), EMPTY)
            });
            let is_back_unchanged = path.to == origin && !travel.takes_over;
            if is_back_unchanged
                || travel.chain != Chain::Never && !seen.insert((path.to, next.board[EMPTY]))
            {
                continue;
            }
            let goes_on =
                travel.chain != Chain::Never && self.jump(travel, &next, origin, path.to, seen);
            if !(goes_on && travel.chain == Chain::Must) {
                self.land(&mut next, travel.piece, path.to);
            }
        }
        can_jump
    }

    #[inline(never)]
    pub(super) fn find_rewrites(&mut self, tier: &Tier) {
        let scene = self.scene;
        let cells = scene.board.to_cells();
        for rewrite in
            tier.rewriting_rules.iter().flat_map(|&rule| &scene.tables.ground.rewrites[rule])
        {
            if rewrite.needs.iter().all(|&(cell, allowed)| allowed.has(cells[cell].into())) {
                let after = rewrite.writes.iter().fold(self.draft(), |draft, write| {
                    draft.replaced(write.cell, write.was, write.now)
                });
                if !scene.is_mover_in_check(&after.board) {
                    self.add(&after);
                }
            }
        }
    }

    #[inline(always)]
    fn add(&mut self, draft: &Draft) {
        self.has_found_any = true;
        if self.purpose != Purpose::Probe {
            let stock = self.scene.program.next(&draft.counts, draft.placed);
            self.moves.push(self.scene.tables.index.position(stock, &draft.board));
        }
    }
}
