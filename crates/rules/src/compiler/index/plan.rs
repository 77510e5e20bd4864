//! Chooses each slice's leaders, and lays out its index.

use std::sync::Arc;

use foldhash::HashMap;

use super::leaders::{Leaders, Squad};
use super::position::INDEX_BITS;
use super::subsets::{Subsets, binomial};
use super::{Follower, Numbering};
use crate::Rules;
use crate::compiler::Obstacle;
use crate::compiler::ground::Ground;
use crate::compiler::stocks::Stock;
use crate::compiler::symmetry::Symmetries;
use crate::model::{Action, Cell, CellSet, Contents, EMPTY, Piece, Side};

/// A side with more placings than this leads only if the other side has more still.
const MANY_PLACINGS: u64 = 1 << 21;
/// The most entries in one table of leaders, and in all of them.
const MOST_ENTRIES: u64 = 1 << 23;
const MOST_ENTRIES_IN_ALL: u64 = 1 << 25;

/// Makes the slices' numberings, which share their tables.
pub(super) struct Planner<'a> {
    rules: &'a Rules,
    ground: &'a Ground,
    symmetries: &'a Symmetries,
    /// The columns, if the pieces are always stacked in them.
    columns: Option<Vec<Vec<Cell>>>,
    leaders: HashMap<Vec<Squad>, Arc<Leaders>>,
    entries_left: u64,
    subsets: HashMap<(usize, usize), Arc<Subsets>>,
}

impl<'a> Planner<'a> {
    pub(super) fn new(rules: &'a Rules, ground: &'a Ground, symmetries: &'a Symmetries) -> Self {
        Self {
            rules,
            ground,
            symmetries,
            columns: stacked_columns(rules, ground, symmetries),
            leaders: HashMap::default(),
            entries_left: MOST_ENTRIES_IN_ALL,
            subsets: HashMap::default(),
        }
    }

    /// `is_cyclic` says whether play can come back to the stock.
    pub(super) fn numbering(
        &mut self,
        stock: &Stock,
        is_cyclic: bool,
    ) -> Result<Numbering, Obstacle> {
        let pieces = stock.contents().pieces();
        let (leaders, leading, remainder) = match &self.columns {
            Some(columns) => {
                let leaders = Leaders::of_stacks(columns, stock.count(pieces), self.symmetries);
                (Arc::new(leaders), Contents::NONE, Some(pieces.iter().last().unwrap_or(EMPTY)))
            }
            None => {
                let leading = self.choose_leaders(stock, is_cyclic);
                (self.leaders_for(stock, leading), leading, None)
            }
        };

        let mut followers = Vec::new();
        let mut stride = 1_u64;
        for piece in (pieces - leading).iter().filter(|&piece| Some(piece) != remainder) {
            let Squad { domain, count } = self.squad(stock, piece);
            let inside = Contents::from_iter(
                leading.iter().filter(|&leader| domain.covers(self.ground.domains[leader])),
            );
            let free = match remainder {
                Some(_) => stock.count(pieces),
                None => domain.len().saturating_sub(stock.count(inside)),
            };
            let subsets = self
                .subsets
                .entry((free, count))
                .or_insert_with(|| Arc::new(Subsets::new(free, count)));
            followers.push(Follower { piece, domain, stride, subsets: subsets.clone() });
            stride = stride.saturating_mul(binomial(free, count));
        }
        let size = stride.saturating_mul(leaders.classes() as u64);
        if size >> INDEX_BITS > 0 {
            return Err(Obstacle::TooManyPositions);
        }
        Ok(Numbering {
            leaders,
            leading: leading.iter().collect(),
            remainder,
            followers,
            class_stride: stride,
            size,
        })
    }

    fn squad(&self, stock: &Stock, piece: Piece) -> Squad {
        Squad { domain: self.ground.domains[piece], count: stock.counts[piece].into() }
    }

    /// The leaders should be pieces that stay still while many boards are numbered in a row. Where
    /// play goes round, that is the boards that un-moves give, in which the waiting side hasn't
    /// moved. Elsewhere it is the boards that moves give, in which the side to move hasn't.
    ///
    /// A mill changes both sides at once. With mills the same side leads all the way, so that
    /// neighbouring indexes look up the same few classes.
    fn choose_leaders(&self, stock: &Stock, is_cyclic: bool) -> Contents {
        let present = stock.contents().pieces();
        let side = match (is_cyclic, self.rules.mills.is_empty()) {
            (true, _) => stock.turn.other(),
            (false, true) => stock.turn,
            (false, false) => Side::Second,
        };
        let preferred = self.rules.pieces_of(side) & present;
        let others = present - preferred;
        let placings = |pieces: Contents| {
            pieces.iter().fold(1_u64, |product, piece| {
                product.saturating_mul(self.squad(stock, piece).placings())
            })
        };
        let has_too_many =
            placings(preferred) > MANY_PLACINGS.max(placings(others)) && !others.is_empty();
        let candidates = if preferred.is_empty() || has_too_many { others } else { preferred };

        let is_affordable = |pieces: Contents| {
            placings(pieces) <= MOST_ENTRIES.min(self.entries_left)
                || self.leaders.contains_key(&self.squads(stock, pieces))
        };
        candidates.iter().fold(Contents::NONE, |chosen, piece| {
            let with_it = chosen | Contents::only(piece);
            if is_affordable(with_it) { with_it } else { chosen }
        })
    }

    fn squads(&self, stock: &Stock, pieces: Contents) -> Vec<Squad> {
        pieces.iter().map(|piece| self.squad(stock, piece)).collect()
    }

    fn leaders_for(&mut self, stock: &Stock, pieces: Contents) -> Arc<Leaders> {
        let squads = self.squads(stock, pieces);
        let leaders = self.leaders.entry(squads).or_insert_with_key(|squads| {
            let entries = squads.iter().map(|squad| squad.placings()).product();
            self.entries_left = self.entries_left.saturating_sub(entries);
            Arc::new(Leaders::of_squads(squads, self.symmetries))
        });
        leaders.clone()
    }
}

/// The columns of a game whose pieces only ever drop down them, from an empty board. It can fill far
/// fewer sets of cells than other games, so the set that is filled leads.
fn stacked_columns(
    rules: &Rules,
    ground: &Ground,
    symmetries: &Symmetries,
) -> Option<Vec<Vec<Cell>>> {
    let first = rules.moves.first()?;
    let only_drops = rules
        .moves
        .iter()
        .all(|rule| matches!(rule.action, Action::Drop) && rule.directions == first.directions);
    let starts_empty = rules.start.cells == crate::State::EMPTY.cells;
    let go_anywhere =
        ground.live_contents().iter().all(|piece| ground.domains[piece] == rules.board.all());
    if !only_drops || !starts_empty || !go_anywhere || !rules.mills.is_empty() {
        return None;
    }
    let columns = rules.board.columns(first.directions[0]);
    let cells = columns.concat();
    let is_a_partition =
        cells.len() == rules.board.len() && CellSet::of(&cells) == rules.board.all();
    let fillings = columns
        .iter()
        .fold(1_u64, |product, column| product.saturating_mul(column.len() as u64 + 1));
    let keeps_columns = (0..symmetries.len()).all(|symmetry| {
        let image = |column: &Vec<Cell>| {
            Vec::from_iter(
                column.iter().map(|&cell| Cell::from(symmetries.permutation(symmetry)[cell])),
            )
        };
        columns.iter().all(|column| columns.contains(&image(column)))
    });
    (is_a_partition && keeps_columns && fillings <= MANY_PLACINGS).then_some(columns)
}
