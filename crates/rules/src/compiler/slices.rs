//! Which stocks are slices, and which of them reach each other.
//!
//! If the sides can be swapped, a stock with the second side to move may have a *twin* with the
//! first to move. Their positions are then images of each other, and one slice serves both.

use foldhash::HashMap;
use loopwise_games::slices::strongly_connected_components;

use super::program::Program;
use super::stocks::Stock;
use super::symmetry::Symmetries;
use crate::Rules;
use crate::model::{Contents, Side};

pub(super) struct Slices {
    /// For each slice, the stock whose boards it numbers, and then any twin.
    pub(super) stocks: Vec<(usize, Option<usize>)>,
    /// For each stock, its slice, and whether it is the twin there.
    pub(super) homes: Vec<(usize, bool)>,
    /// The number of each stock.
    pub(super) numbers: HashMap<Stock, usize>,
    /// For each slice, those that it leads to.
    pub(super) next: Vec<Vec<usize>>,
    /// For each slice, whether play can come back to it.
    pub(super) is_cyclic: Vec<bool>,
    /// Whether every move that stays in a group can be taken back.
    pub(super) has_unmoves: bool,
}

impl Slices {
    pub(super) fn new(programs: &[Program], symmetries: &Symmetries) -> Self {
        let numbers: HashMap<_, _> =
            programs.iter().map(|program| program.stock).zip(0..).collect();
        let twin_of =
            |number: usize| numbers.get(&symmetries.swap_stock(programs[number].stock)?).copied();
        let is_stored = |&number: &usize| {
            programs[number].stock.turn == Side::First || twin_of(number).is_none()
        };
        let stocks = Vec::from_iter(
            (0..programs.len()).filter(is_stored).map(|number| (number, twin_of(number))),
        );
        let mut homes = vec![(0, false); programs.len()];
        for (slice, &(stored, twin)) in stocks.iter().enumerate() {
            homes[stored] = (slice, false);
            twin.into_iter().for_each(|twin| homes[twin] = (slice, true));
        }

        let links = |slice: usize| &programs[stocks[slice].0].links;
        let next = Vec::from_iter(
            (0..stocks.len())
                .map(|slice| Vec::from_iter(links(slice).iter().map(|link| homes[link.to].0))),
        );
        let mut group_of = vec![0; stocks.len()];
        for (group, slices) in strongly_connected_components(&next).iter().enumerate() {
            slices.iter().for_each(|&slice| group_of[slice] = group);
        }
        let mut is_cyclic = vec![false; stocks.len()];
        let mut has_unmoves = true;
        for slice in 0..stocks.len() {
            for link in
                links(slice).iter().filter(|link| group_of[homes[link.to].0] == group_of[slice])
            {
                is_cyclic[slice] = true;
                has_unmoves &= link.is_reversible;
            }
        }
        Self { stocks, homes, numbers, next, is_cyclic, has_unmoves }
    }

    pub(super) fn has_twins(&self) -> bool {
        self.stocks.iter().any(|(_, twin)| twin.is_some())
    }
}

/// A name such as `x3o2-first`, or `x1o1_x2o2-second` with hands. It lists the `live` pieces.
pub(super) fn name(rules: &Rules, stock: &Stock, live: Contents) -> String {
    let list = |pieces: Contents, counts: &[u8]| {
        String::from_iter(
            pieces.iter().map(|piece| format!("{}{}", rules.letter(piece), counts[piece])),
        )
    };
    let hands = match rules.pieces_where(|piece| piece.has_hand) {
        Contents::NONE => String::new(),
        pieces => format!("_{}", list(pieces, &stock.hands)),
    };
    format!(
        "{}{hands}-{}",
        list(live.pieces(), &stock.counts),
        ["first", "second"][stock.turn as usize]
    )
}
