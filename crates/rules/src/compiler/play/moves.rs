//! Finds a position's moves.
//!
//! Most moves are *plain*: a piece goes to an empty cell, and nothing else happens. Those are found
//! a set at a time. Every other move is made on a copy of the board.

use foldhash::HashSet;
use loopwise_games::Moves;
use loopwise_games::tablebase::Glance;

use super::Scene;
use super::shifts::Shifts;
use crate::compiler::Position;
use crate::compiler::bitboards::Bitboards;
use crate::compiler::ground::{HAND, Travel, becomes};
use crate::compiler::program::{ActiveMill, Mover, Tier};
use crate::compiler::stocks::Counts;
use crate::model::{Cell, CellSet, Chain, EMPTY, Piece};

/// What is to be done with the moves.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    List,
    /// The plain moves on the board are counted, and the rest are listed.
    Count,
    /// It is only to learn whether there is any.
    Probe,
}

struct Finder<'a> {
    scene: &'a Scene<'a>,
    purpose: Purpose,
    moves: &'a mut Moves<Position>,
    counted: u32,
    has_found_any: bool,
}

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

    /// The cells that are in a full line of one of the rules' mills, if only these `cells` count.
    #[inline(always)]
    pub(super) fn cells_in_mills(&self, mill: usize, cells: CellSet) -> CellSet {
        let if_full = |&site: &CellSet| if cells.covers(site) { site } else { CellSet::NONE };
        self.tables.rules.mills[mill]
            .sites
            .iter()
            .fold(CellSet::NONE, |full, site| full | if_full(site))
    }

    /// The cells on which one more piece would close a mill, if only these `cells` count.
    #[inline(always)]
    fn closing_cells(&self, mill: usize, cells: CellSet) -> CellSet {
        let if_one_short = |&site: &CellSet| {
            let CellSet(missing) = site - cells;
            if missing & missing.wrapping_sub(1) == 0 { missing } else { 0 }
        };
        CellSet(
            self.tables.rules.mills[mill]
                .sites
                .iter()
                .fold(0, |closing, site| closing | if_one_short(site)),
        )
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

    #[inline(always)]
    fn draft(&self) -> Draft {
        Draft { board: self.scene.board, counts: self.scene.program.stock.counts, placed: EMPTY }
    }

    /// Makes the moves of one piece that capture, promote or close a mill.
    #[inline(always)]
    fn land_each(&mut self, piece: Piece, lifted: Option<Cell>, ends: CellSet) {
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
                Some(mill) => self.victims(mill, &draft.board, to),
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
    fn take_each(&mut self, draft: &mut Draft, victims: CellSet) {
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
            for cell in cells.iter() {
                draft.board.replace(cell, piece, EMPTY);
                self.moves.push(tables.index.position(stock, &draft.board));
                draft.board.replace(cell, EMPTY, piece);
            }
        }
    }

    /// The pieces that may be taken after a move to a cell.
    #[inline(always)]
    fn victims(&self, mill: &ActiveMill, board: &Bitboards, to: Cell) -> CellSet {
        if !self.scene.cells_in_mills(mill.number, board.holding(mill.mine)).has(to) {
            return CellSet::NONE;
        }
        let theirs = board.holding(mill.theirs);
        let loose = match mill.protecting {
            Some(number) => theirs - self.scene.cells_in_mills(number, theirs),
            None => theirs,
        };
        if loose.is_empty() { theirs } else { loose }
    }

    #[inline(never)]
    fn find_jumps(&mut self, tier: &Tier) {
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
    fn find_rewrites(&mut self, tier: &Tier) {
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
