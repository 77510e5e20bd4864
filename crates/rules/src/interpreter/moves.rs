//! Lists a position's moves.

use foldhash::{HashSet, HashSetExt};

use crate::model::{
    Action, After, Cell, CellSet, Chain, Change, Distance, EMPTY, Jump, MoveRule, Piece, Side,
};
use crate::{Rules, State};

/// A move, with all that its name needs.
#[derive(Clone, Debug)]
pub(crate) struct Move {
    pub(crate) after: State,
    pub(crate) route: Route,
    /// What the piece became, if it was promoted.
    pub(crate) promotion: Option<Piece>,
    /// The cell whose piece a mill took.
    pub(crate) taken: Option<Cell>,
}

#[derive(Clone, Debug)]
pub(crate) enum Route {
    Placed(Piece, Cell),
    Moved(Cell, Cell),
    /// The cell that the piece left, and each that it landed on.
    Jumped(Vec<Cell>),
    Left(Cell),
    Changed(Vec<Cell>),
    Passed,
}

impl Rules {
    /// The moves in the rules' order. Of several that lead to one position, the first is kept.
    pub(crate) fn legal_moves(&self, state: &State) -> Vec<Move> {
        let of_kind = |is_compulsory| {
            let mut moves =
                self.moves_ignoring_check(state, |rule| rule.is_compulsory == is_compulsory);
            moves.retain(|found| self.is_legal(&found.after));
            moves
        };
        let mut moves = of_kind(true);
        if moves.is_empty() {
            moves = of_kind(false);
        }
        let mut seen = HashSet::with_capacity(moves.len());
        moves.retain(|found| seen.insert(found.after));
        moves
    }

    /// Whether the other side could take one of this side's royal pieces, if it were to move.
    pub(crate) fn is_in_check(&self, state: &State, side: Side) -> bool {
        let royal = self.royal_pieces_of(side);
        if royal.is_empty() {
            return false;
        }
        let homes = Vec::from_iter((0..self.board.len()).filter(|&cell| royal.has(state.at(cell))));
        let takes_one = |found: &Move| {
            let count =
                || found.after.cells.iter().filter(|&&piece| royal.has(piece.into())).count();
            homes.iter().any(|&cell| !royal.has(found.after.at(cell))) && count() < homes.len()
        };
        self.moves_ignoring_check(&State { turn: side.other(), ..*state }, |_| true)
            .iter()
            .any(takes_one)
    }

    fn moves_ignoring_check(
        &self,
        state: &State,
        is_wanted: impl Fn(&MoveRule) -> bool,
    ) -> Vec<Move> {
        let occupied =
            Vec::from_iter((0..self.board.len()).filter(|&cell| state.at(cell) != EMPTY));
        let mut moves = Vec::with_capacity(32);
        for rule in self.moves.iter().filter(|rule| rule.side == state.turn && is_wanted(rule)) {
            if self.all_hold(&rule.when, state) {
                Mover { rules: self, rule, state, moves: &mut moves }.add_all(&occupied);
            }
        }
        moves
    }
}

/// Finds the moves that one rule allows.
struct Mover<'a> {
    rules: &'a Rules,
    rule: &'a MoveRule,
    state: &'a State,
    moves: &'a mut Vec<Move>,
}

impl Mover<'_> {
    fn add_all(&mut self, occupied: &[Cell]) {
        let Self { rules, rule, state, .. } = *self;
        let origins = occupied
            .iter()
            .copied()
            .filter(|&cell| rule.from.has(cell) && rule.pieces.has(state.at(cell)));
        let cells = 0..rules.board.len();
        match &rule.action {
            Action::Place => cells.for_each(|to| self.place(to)),
            Action::Drop => {
                for column in rules.board.columns(rule.directions[0]) {
                    self.last_empty(&column).into_iter().for_each(|to| self.place(to));
                }
            }
            Action::Slide(distance) => origins.for_each(|from| self.slide(from, *distance)),
            Action::Fly => {
                for from in origins {
                    cells.clone().filter(|&to| to != from).for_each(|to| self.carry(from, to));
                }
            }
            Action::Jump(jump) => {
                for from in origins {
                    let mut lifted = *state;
                    lifted.put(from, EMPTY);
                    self.jump(*jump, &lifted, &mut vec![from], &mut HashSet::new());
                }
            }
            Action::Leave => {
                for from in origins {
                    let mut after = *state;
                    after.put(from, EMPTY);
                    self.add(after, Route::Left(from), None, None);
                }
            }
            Action::Pass => self.add(*state, Route::Passed, None, None),
            Action::Change(change) => {
                change.sites.iter().for_each(|site| self.change(change, site))
            }
        }
    }

    /// The last of the empty cells that a line starts with.
    fn last_empty(&self, line: &[Cell]) -> Option<Cell> {
        line.iter().copied().take_while(|&cell| self.state.at(cell) == EMPTY).last()
    }

    fn may_land(&self, piece: Piece, to: Cell, state: &State) -> bool {
        self.rule.to.has(to)
            && self.rules.pieces[piece].cells.has(to)
            && self.rule.onto.has(state.at(to))
    }

    fn place(&mut self, to: Cell) {
        for piece in self.rule.pieces.iter() {
            let mut after = *self.state;
            if self.rules.pieces[piece].has_hand {
                let Some(left) = after.hands[piece].checked_sub(1) else { continue };
                after.hands[piece] = left;
            }
            if self.may_land(piece, to, self.state) {
                self.land(after, piece, to, Route::Placed(piece, to));
            }
        }
    }

    fn slide(&mut self, from: Cell, distance: Distance) {
        let Self { rules, rule, state, .. } = *self;
        for ray in rules.board.rays_from(from, &rule.directions) {
            let Distance::Between(least, most) = distance else {
                self.last_empty(ray).into_iter().for_each(|to| self.carry(from, to));
                continue;
            };
            for (far, &to) in (1..=most).zip(ray) {
                if far >= least {
                    self.carry(from, to);
                }
                if state.at(to) != EMPTY {
                    break;
                }
            }
        }
    }

    fn carry(&mut self, from: Cell, to: Cell) {
        let piece = self.state.at(from);
        if self.may_land(piece, to, self.state) {
            let mut after = *self.state;
            after.put(from, EMPTY);
            self.land(after, piece, to, Route::Moved(from, to));
        }
    }

    /// Goes on from the end of a `route`, on a board from which the jumping piece is `lifted`.
    fn jump(
        &mut self,
        jump: Jump,
        lifted: &State,
        route: &mut Vec<Cell>,
        seen: &mut HashSet<(Cell, State)>,
    ) {
        let Self { rules, rule, .. } = *self;
        let piece = self.state.at(route[0]);
        let at = route[route.len() - 1];
        if !seen.insert((at, *lifted)) {
            return;
        }
        let mut can_go_on = false;
        let may_go_on = route.len() == 1 || jump.chain != Chain::Never;
        for ray in rules.board.rays_from(at, &rule.directions).filter(|_| may_go_on) {
            let [over, to, ..] = *ray else { continue };
            if jump.over.has(lifted.at(over)) && self.may_land(piece, to, lifted) {
                can_go_on = true;
                let mut next = *lifted;
                if jump.captures {
                    next.put(over, EMPTY);
                }
                route.push(to);
                self.jump(jump, &next, route, seen);
                route.pop();
            }
        }
        if route.len() > 1 && !(can_go_on && jump.chain == Chain::Must) {
            self.land(*lifted, piece, at, Route::Jumped(route.clone()));
        }
    }

    fn change(&mut self, change: &Change, site: &[Cell]) {
        if !site.iter().zip(&change.before).all(|(&cell, before)| before.has(self.state.at(cell))) {
            return;
        }
        let mut after = *self.state;
        for (&cell, &written) in site.iter().zip(&change.after) {
            let piece = match written {
                After::Piece(piece) => piece,
                After::WhatWasAt(place) => self.state.at(site[place]),
            };
            if piece != EMPTY && !self.rules.pieces[piece].cells.has(cell) {
                return;
            }
            after.put(cell, piece);
        }
        let changed = Vec::from_iter(
            site.iter().copied().filter(|&cell| after.at(cell) != self.state.at(cell)),
        );
        if !changed.is_empty() {
            self.add(after, Route::Changed(changed), None, None);
        }
    }

    /// Puts a piece down, with each promotion that it may choose.
    fn land(&mut self, mut after: State, piece: Piece, to: Cell, route: Route) {
        let piece_type = &self.rules.pieces[piece];
        if !piece_type.promotes_at.has(to) {
            after.put(to, piece);
            return self.close_mill(after, to, route, None);
        }
        for &promotion in &piece_type.promotes_to {
            if self.rules.pieces[promotion].cells.has(to) {
                after.put(to, promotion);
                self.close_mill(after, to, route.clone(), Some(promotion));
            }
        }
    }

    /// Adds a move that has landed, with each piece that it may take if it has made a mill.
    fn close_mill(&mut self, after: State, to: Cell, route: Route, promotion: Option<Piece>) {
        let Self { rules, state, .. } = *self;
        let owner = |cell: Cell| rules.pieces.get(after.at(cell)).and_then(|piece| piece.owner);
        let is_in_mill = |cell: Cell, side: Side| {
            let is_full = |site: &CellSet| {
                site.has(cell) && site.iter().all(|cell| owner(cell) == Some(side))
            };
            rules.mills.iter().any(|mill| mill.side == side && mill.sites.iter().any(is_full))
        };
        let mill = rules.mills.iter().find(|mill| mill.side == state.turn);
        let mut victims = Vec::new();
        if let Some(mill) =
            mill.filter(|mill| is_in_mill(to, state.turn) && rules.all_hold(&mill.when, state))
        {
            let enemy = state.turn.other();
            victims.extend((0..rules.board.len()).filter(|&cell| owner(cell) == Some(enemy)));
            if mill.protects && !victims.iter().all(|&cell| is_in_mill(cell, enemy)) {
                victims.retain(|&cell| !is_in_mill(cell, enemy));
            }
        }
        if victims.is_empty() {
            return self.add(after, route, promotion, None);
        }
        for victim in victims {
            let mut after = after;
            after.put(victim, EMPTY);
            self.add(after, route.clone(), promotion, Some(victim));
        }
    }

    fn add(&mut self, after: State, route: Route, promotion: Option<Piece>, taken: Option<Cell>) {
        let after = State { turn: self.state.turn.other(), ..after };
        self.moves.push(Move { after, route, promotion, taken });
    }
}
