//! The moves that bring one piece to one cell: placing, dropping, sliding, flying and jumping.

use super::becomes;
use super::lookup::Lookup;
use crate::Rules;
use crate::model::{Action, Cell, CellSet, Chain, Contents, Distance, MOST_CELLS, MoveRule, Piece};

/// Stands for the cell that a placed piece comes from.
pub(in crate::compiler) const HAND: Cell = MOST_CELLS;

/// One rule's moves for one type of piece.
pub(in crate::compiler) struct Travel {
    /// Its place among the rules' moves.
    pub(in crate::compiler) rule: usize,
    pub(in crate::compiler) piece: Piece,
    pub(in crate::compiler) is_placing: bool,
    pub(in crate::compiler) onto: Contents,
    /// What a path's [`over`](Path::over) must hold, and whether that is then taken.
    pub(in crate::compiler) over: Contents,
    pub(in crate::compiler) takes_over: bool,
    pub(in crate::compiler) chain: Chain,
    pub(in crate::compiler) paths: Vec<Path>,
    /// Where the paths from each cell lead, and where those to each cell come from.
    pub(in crate::compiler) forward: Lookup,
    pub(in crate::compiler) backward: Lookup,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::compiler) struct Path {
    pub(in crate::compiler) from: Cell,
    pub(in crate::compiler) to: Cell,
    /// The cells on the way, which must be empty.
    pub(in crate::compiler) clear: CellSet,
    /// The cell of the piece that is jumped, or that stops a slide, if there must be one.
    pub(in crate::compiler) over: CellSet,
}

impl Travel {
    /// Whether a move is one path, which takes nothing but what it lands on.
    pub(in crate::compiler) fn is_simple(&self) -> bool {
        !self.takes_over && self.chain == Chain::Never
    }

    pub(super) fn make_lookups(&mut self) {
        let on_board = self.paths.iter().filter(|path| path.from != HAND);
        let reversed =
            Vec::from_iter(on_board.map(|&path| Path { from: path.to, to: path.from, ..path }));
        self.forward = Lookup::new(&self.paths);
        self.backward = Lookup::new(&reversed);
    }
}

/// Those of one of the rules' moves.
pub(super) fn travels(rules: &Rules, number: usize) -> Vec<Travel> {
    let rule = &rules.moves[number];
    let (over, takes_over, chain) = match rule.action {
        Action::Jump(jump) => (jump.over, jump.captures, jump.chain),
        _ => (rules.pieces_where(|_| true), false, Chain::Never),
    };
    let mut all_paths = paths(rules, rule);
    all_paths.sort();
    all_paths.dedup();
    let travel = |piece: Piece| {
        let may_land = |path: &&Path| {
            let may_stay = chain != Chain::Never || becomes(rules, piece, path.to).next().is_some();
            rule.to.has(path.to) && rules.pieces[piece].cells.has(path.to) && may_stay
        };
        // Only the first jump of a chain must start in the region, so that is tested in play.
        let may_leave =
            |path: &&Path| path.from == HAND || chain != Chain::Never || rule.from.has(path.from);
        Travel {
            rule: number,
            piece,
            is_placing: rule.action.is_placing(),
            onto: rule.onto,
            over,
            takes_over,
            chain,
            paths: all_paths.iter().filter(may_land).filter(may_leave).copied().collect(),
            forward: Lookup::new(&[]),
            backward: Lookup::new(&[]),
        }
    };
    let is_ever_held =
        |&piece: &Piece| !rules.pieces[piece].has_hand || rules.start.hands[piece] > 0;
    rule.pieces
        .iter()
        .filter(|piece| !rule.action.is_placing() || is_ever_held(piece))
        .map(travel)
        .collect()
}

fn paths(rules: &Rules, rule: &MoveRule) -> Vec<Path> {
    let board = &rules.board;
    let direct = |from, to| Path { from, to, clear: CellSet::NONE, over: CellSet::NONE };
    let along = |from, line: &[Cell], place: usize| Path {
        clear: CellSet::of(&line[..place]),
        ..direct(from, line[place])
    };
    let stopped = |from, line: &[Cell], place: usize| Path {
        over: line.get(place + 1).copied().into_iter().collect(),
        ..along(from, line, place)
    };
    let cells = 0..board.len();
    let rays = cells
        .clone()
        .flat_map(|from| board.rays_from(from, &rule.directions).map(move |ray| (from, ray)));
    let mut paths = Vec::new();
    match rule.action {
        Action::Place => paths.extend(cells.map(|to| direct(HAND, to))),
        Action::Drop => {
            for column in board.columns(rule.directions[0]) {
                paths.extend((0..column.len()).map(|place| stopped(HAND, &column, place)));
            }
        }
        Action::Slide(Distance::Between(least, most)) => {
            for (from, ray) in rays {
                paths.extend((least - 1..most.min(ray.len())).map(|place| along(from, ray, place)));
            }
        }
        Action::Slide(Distance::Furthest) => {
            for (from, ray) in rays {
                paths.extend((0..ray.len()).map(|place| stopped(from, ray, place)));
            }
        }
        Action::Fly => {
            for from in cells.clone() {
                paths.extend(cells.clone().filter(|&to| to != from).map(|to| direct(from, to)));
            }
        }
        Action::Jump(_) => {
            for (from, ray) in rays.filter(|(_, ray)| ray.len() >= 2) {
                paths.push(Path { over: CellSet::only(ray[0]), ..direct(from, ray[1]) });
            }
        }
        Action::Leave | Action::Pass | Action::Change(_) => {}
    }
    paths
}
