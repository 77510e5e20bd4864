//! The permutations of the cells that keep every rule, perhaps with the sides swapped.
//!
//! The start plays no part, so a game whose start is lopsided may still have symmetries.

mod facts;
mod images;
mod search;
mod words;

use facts::{Labels, View};
use images::Images;
use search::Permutation;

use super::bitboards::Bitboards;
use super::ground::Ground;
use super::stocks::Stock;
use crate::Rules;
use crate::model::{CellSet, EMPTY, Piece, Side};

/// The most that keep the sides as they are, so that a set of them fits in a word.
const MOST_SYMMETRIES: usize = 64;

/// For each type of piece, the one that it becomes when the sides are swapped.
type Counterparts = [Piece; EMPTY + 1];

/// A group. The first of its members changes nothing, and any that swap the sides come last.
pub(super) struct Symmetries {
    members: Vec<Images>,
    /// How many keep the sides. As many again swap them, or else none does.
    plain: usize,
    counterparts: Counterparts,
    /// The multiplication table, a row at a time.
    products: Vec<u8>,
    inverses: Vec<u8>,
}

impl Symmetries {
    pub(super) fn find(rules: &Rules, ground: &Ground) -> Self {
        let same: Counterparts = std::array::from_fn(|piece| piece);
        let mut labels = Labels::default();
        let facts = facts::list(rules, ground, View { pieces: same, swaps: false }, &mut labels);

        // A cell that is always empty could go anywhere, so it is kept still. If there are still too
        // many symmetries, more cells are, since those that keep some cells still are a group too.
        let cells = rules.board.all();
        let mut fixed = cells - ground.domains.holding(ground.live_contents().pieces());
        let mut permutations = loop {
            match search::all(&facts, cells, fixed, MOST_SYMMETRIES) {
                Some(permutations) => break permutations,
                None => fixed |= (cells - fixed).iter().take(1).collect(),
            }
        };
        let plain = permutations.len();

        let counterparts = counterparts(rules);
        let swap = counterparts.and_then(|pieces| {
            let swapped = facts::list(rules, ground, View { pieces, swaps: true }, &mut labels);
            search::first(&facts, &swapped, cells, fixed)
        });
        if let Some(swap) = swap {
            permutations.extend(Vec::from_iter(
                permutations.iter().map(|plain| search::compose(plain, &swap)),
            ));
        }
        Self::with_tables(permutations, cells.len(), plain, counterparts.unwrap_or(same))
    }

    fn with_tables(
        permutations: Vec<Permutation>,
        cells: usize,
        plain: usize,
        counterparts: Counterparts,
    ) -> Self {
        let order = permutations.len();
        let product = |second: usize, first: usize| {
            let permutation = search::compose(&permutations[second], &permutations[first]);
            let swaps = (second >= plain) != (first >= plain);
            let found = (0..order)
                .find(|&other| (other >= plain) == swaps && permutations[other] == permutation);
            found.expect("the symmetries are a group") as u8
        };
        let products =
            Vec::from_iter((0..order * order).map(|pair| product(pair / order, pair % order)));
        let inverse = |row: &[u8]| {
            row.iter().position(|&product| product == 0).expect("a group has inverses") as u8
        };
        let inverses = products.chunks(order).map(inverse).collect();
        let members = permutations.into_iter().map(|member| Images::new(member, cells)).collect();
        Self { members, plain, counterparts, products, inverses }
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.members.len()
    }

    /// How many keep the sides. That is also the number of the first that swaps them, if any does.
    #[inline(always)]
    pub(super) fn plain(&self) -> usize {
        self.plain
    }

    #[inline(always)]
    pub(super) fn swaps(&self, symmetry: usize) -> bool {
        symmetry >= self.plain
    }

    /// The one that does `first` and then `second`.
    #[inline(always)]
    pub(super) fn product(&self, second: usize, first: usize) -> usize {
        self.products[second * self.len() + first].into()
    }

    #[inline(always)]
    pub(super) fn inverse(&self, symmetry: usize) -> usize {
        self.inverses[symmetry].into()
    }

    /// Where it takes each cell.
    #[inline(always)]
    pub(super) fn permutation(&self, symmetry: usize) -> &Permutation {
        &self.members[symmetry].permutation
    }

    /// The type that it exchanges with a type of piece, which may be the same.
    #[inline(always)]
    pub(super) fn piece(&self, symmetry: usize, piece: Piece) -> Piece {
        if self.swaps(symmetry) { self.counterparts[piece] } else { piece }
    }

    #[inline(always)]
    pub(super) fn cells(&self, symmetry: usize, cells: CellSet) -> CellSet {
        self.members[symmetry].of(cells)
    }

    pub(super) fn board(&self, symmetry: usize, board: &Bitboards) -> Bitboards {
        let mut image = *board;
        for piece in 0..=EMPTY {
            image[self.piece(symmetry, piece)] = self.cells(symmetry, board[piece]);
        }
        image
    }

    /// What swapping the sides makes of a stock, if they can be swapped.
    pub(super) fn swap_stock(&self, stock: Stock) -> Option<Stock> {
        (self.len() > self.plain).then(|| Stock {
            counts: std::array::from_fn(|piece| stock.counts[self.counterparts[piece]]),
            hands: std::array::from_fn(|piece| stock.hands[self.counterparts[piece]]),
            turn: stock.turn.other(),
        })
    }
}

/// `None` if one side has a kind of piece that the other lacks.
fn counterparts(rules: &Rules) -> Option<Counterparts> {
    let mut counterparts = std::array::from_fn(|piece| piece);
    for (piece, piece_type) in rules.pieces.iter().enumerate() {
        let owner = piece_type.owner.map(Side::other);
        counterparts[piece] = rules
            .pieces
            .iter()
            .position(|other| other.kind == piece_type.kind && other.owner == owner)?;
    }
    Some(counterparts)
}
