//! Every move spelt out for each cell, and the cells on which each piece can ever stand.

mod changes;
mod endings;
mod lookup;
mod travels;

pub(super) use changes::Rewrite;
pub(super) use endings::Detector;
pub(super) use travels::{HAND, Travel};

use super::Obstacle;
use super::bitboards::Bitboards;
use crate::Rules;
use crate::model::{Cell, CellSet, Chain, Contents, EMPTY, Piece};

/// The most paths and rewrites that all the moves may come to.
const MOST_EXPANSIONS: usize = 300_000;

pub(super) struct Ground {
    pub(super) travels: Vec<Travel>,
    /// Those of each of the rules' moves.
    pub(super) rewrites: Vec<Vec<Rewrite>>,
    /// That of each of the rules' endings.
    pub(super) detectors: Vec<Detector>,
    /// Each piece's *domain*, which is where it can ever stand. That of [`EMPTY`] is every cell.
    pub(super) domains: Bitboards,
}

impl Ground {
    pub(super) fn new(rules: &Rules) -> Result<Self, Obstacle> {
        let mut room = MOST_EXPANSIONS;
        let mut travels = Vec::new();
        let mut rewrites = Vec::new();
        for (number, rule) in rules.moves.iter().enumerate() {
            let too_many = Obstacle::TooManyMoves { line: rule.line };
            let own_rewrites = changes::rewrites(rules, rule, room).ok_or(too_many)?;
            let own_travels = travels::travels(rules, number);
            let paths: usize = own_travels.iter().map(|travel| travel.paths.len()).sum();
            room = room.checked_sub(own_rewrites.len() + paths).ok_or(too_many)?;
            travels.extend(own_travels);
            rewrites.push(own_rewrites);
        }
        let mut ground =
            Self { travels, rewrites, detectors: Vec::new(), domains: first_domains(rules) };
        while ground.widen_domains(rules) {}
        ground.prune();
        ground.travels.iter_mut().for_each(Travel::make_lookups);
        ground.detectors =
            rules.endings.iter().map(|ending| Detector::new(rules, &ground, ending)).collect();
        Ok(ground)
    }

    /// The types of piece that can ever be on the board, and [`EMPTY`].
    pub(super) fn live_contents(&self) -> Contents {
        (0..=EMPTY).filter(|&piece| !self.domains[piece].is_empty()).collect()
    }

    /// Whether each of some cells can ever hold what is listed with it.
    pub(super) fn is_possible(&self, needs: &[(Cell, Contents)]) -> bool {
        needs.iter().all(|&(cell, contents)| self.domains.holding(contents).has(cell))
    }

    /// Adds where one more move can bring each piece, and says whether that is anywhere new.
    fn widen_domains(&mut self, rules: &Rules) -> bool {
        let mut landings = Vec::<(Piece, Cell)>::new();
        for travel in &self.travels {
            for path in travel.paths.iter().filter(|path| travel.may_start(path, &self.domains)) {
                landings
                    .extend(becomes(rules, travel.piece, path.to).map(|piece| (piece, path.to)));
            }
        }
        for rewrite in
            self.rewrites.iter().flatten().filter(|rewrite| self.is_possible(&rewrite.needs))
        {
            landings.extend(rewrite.writes.iter().map(|write| (write.now, write.cell)));
        }
        landings.retain(|&(piece, cell)| !self.domains[piece].has(cell));
        landings.iter().for_each(|&(piece, cell)| self.domains[piece] |= CellSet::only(cell));
        !landings.is_empty()
    }

    /// Drops what can never happen, which would otherwise hide symmetries and take time.
    fn prune(&mut self) {
        let domains = self.domains;
        for travel in &mut self.travels {
            let mut paths = std::mem::take(&mut travel.paths);
            paths.retain(|path| {
                let has_its_hurdle = domains.holding(travel.over).covers(path.over);
                travel.may_start(path, &domains)
                    && has_its_hurdle
                    && domains.holding(travel.onto).has(path.to)
            });
            travel.paths = paths;
        }
        self.travels.retain(|travel| !travel.paths.is_empty());
        let mut rewrites = std::mem::take(&mut self.rewrites);
        rewrites
            .iter_mut()
            .for_each(|list| list.retain(|rewrite| self.is_possible(&rewrite.needs)));
        self.rewrites = rewrites;
    }
}

impl Travel {
    fn may_start(&self, path: &travels::Path, domains: &Bitboards) -> bool {
        // In the middle of a chain, a piece may be where it could never stay.
        let is_anywhere = self.chain != Chain::Never && !domains[self.piece].is_empty();
        path.from == HAND || is_anywhere || domains[self.piece].has(path.from)
    }
}

fn first_domains(rules: &Rules) -> Bitboards {
    let mut domains = Bitboards::of(&rules.start, rules.board.all());
    domains[EMPTY] = rules.board.all();
    for (piece, piece_type) in rules.pieces.iter().enumerate() {
        if rules.is_endgame && !domains[piece].is_empty() {
            domains[piece] = piece_type.cells - piece_type.promotes_at;
        }
    }
    domains
}

/// What a piece may be once it has landed on a cell.
#[inline(always)]
pub(super) fn becomes(rules: &Rules, piece: Piece, cell: Cell) -> impl Iterator<Item = Piece> {
    let piece_type = &rules.pieces[piece];
    let is_promoted = piece_type.promotes_at.has(cell);
    let promotions = if is_promoted { &piece_type.promotes_to[..] } else { &[] };
    let allowed = promotions
        .iter()
        .copied()
        .filter(move |&promotion| rules.pieces[promotion].cells.has(cell));
    (!is_promoted).then_some(piece).into_iter().chain(allowed)
}
