//! How many of each piece there can be. It errs on the side of too many, since it ignores the cells.

use foldhash::{HashMap, HashMapExt};

use super::Obstacle;
use super::ground::{Ground, Rewrite, Travel, becomes};
use super::program::{Link, Program};
use crate::model::{CellSet, Chain, Condition, Contents, Count, EMPTY, Piece, Side};
use crate::{Rules, State};

pub(super) const MOST_STOCKS: usize = 30_000;

/// How many cells hold each type of piece and, last, how many are empty.
pub(super) type Counts = [u8; EMPTY + 1];

/// The numbers of pieces on the board and in hand, and whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Stock {
    pub(super) counts: Counts,
    pub(super) hands: [u8; EMPTY],
    pub(super) turn: Side,
}

impl Stock {
    pub(super) fn of(rules: &Rules, state: &State) -> Self {
        let mut counts = Counts::default();
        (0..rules.board.len()).for_each(|cell| counts[state.at(cell)] += 1);
        Self { counts, hands: state.hands, turn: state.turn }
    }

    /// What some cell holds.
    pub(super) fn contents(&self) -> Contents {
        (0..=EMPTY).filter(|&piece| self.counts[piece] > 0).collect()
    }

    pub(super) fn count(&self, contents: Contents) -> usize {
        contents.iter().map(|piece| usize::from(self.counts[piece])).sum()
    }

    pub(super) fn count_in_hand(&self, contents: Contents) -> usize {
        contents.pieces().iter().map(|piece| usize::from(self.hands[piece])).sum()
    }

    /// Whether a condition holds, unless that depends on where the pieces are.
    pub(super) fn decide(&self, condition: Condition, cells: CellSet) -> Option<bool> {
        let value = |count| match count {
            Count::Number(number) => Some(number),
            Count::Of { contents, region, adds_hands } => {
                let on_board = if region.is_empty() {
                    0
                } else {
                    (region == cells).then(|| self.count(contents))?
                };
                Some(on_board + if adds_hands { self.count_in_hand(contents) } else { 0 })
            }
        };
        match condition {
            Condition::Compare(left, relation, right) => {
                Some(relation.holds(value(left)?, value(right)?))
            }
            Condition::InCheck(side, is_wanted) => (side != self.turn).then_some(!is_wanted),
            Condition::Turn(side) => Some(side == self.turn),
        }
    }

    /// The stock after a cell has come to hold something else, if any cell held that.
    fn replaced(mut self, was: Piece, now: Piece) -> Option<Self> {
        self.counts[was] = self.counts[was].checked_sub(1)?;
        self.counts[now] += 1;
        Some(self)
    }

    pub(super) fn with_turn_passed(self) -> Self {
        Self { turn: self.turn.other(), ..self }
    }
}

/// A program for each stock that play can reach, in the order in which they are found.
pub(super) fn explore(rules: &Rules, ground: &Ground) -> Result<Vec<Program>, Obstacle> {
    let start = Stock::of(rules, &rules.start);
    let mut stocks = vec![start];
    stocks.extend(rules.is_endgame.then_some(start.with_turn_passed()));
    let mut numbers = HashMap::new();
    numbers.extend(stocks.iter().copied().zip(0..));

    let mut programs = Vec::new();
    while let Some(&stock) = stocks.get(programs.len()) {
        let mut program = Program::new(rules, ground, stock);
        for (after, is_reversible) in successors(rules, ground, &program)? {
            let number = *numbers.entry(after).or_insert(stocks.len());
            if number == stocks.len() {
                stocks.push(after);
            }
            program.add_link(Link { to: number, stock: after, is_reversible });
        }
        if stocks.len() > MOST_STOCKS {
            return Err(Obstacle::TooManySlices);
        }
        programs.push(program);
    }
    Ok(programs)
}

/// Each stock that a move may lead to, and whether the un-moves can take that move back.
fn successors(
    rules: &Rules,
    ground: &Ground,
    program: &Program,
) -> Result<Vec<(Stock, bool)>, Obstacle> {
    let mut found = Vec::new();
    for tier in &program.tiers {
        for number in tier.travels() {
            let travel = &ground.travels[number];
            let is_plain = travel.is_simple() && !travel.is_placing;
            let stocks = after_travel(rules, program, travel)?;
            found.extend(
                stocks.into_iter().map(|after| (after, is_plain && after == program.stock)),
            );
        }
        for rewrite in tier.rewriting_rules.iter().flat_map(|&rule| &ground.rewrites[rule]) {
            found.extend(
                after_rewrite(program.stock, rewrite).map(|after| (after, after == program.stock)),
            );
        }
    }
    found.retain(|(after, _)| {
        (0..EMPTY).all(|piece| usize::from(after.counts[piece]) <= ground.domains[piece].len())
    });
    Ok(found
        .into_iter()
        .map(|(after, is_reversible)| (after.with_turn_passed(), is_reversible))
        .collect())
}

fn after_rewrite(stock: Stock, rewrite: &Rewrite) -> Option<Stock> {
    rewrite.writes.iter().try_fold(stock, |stock, write| stock.replaced(write.was, write.now))
}

fn after_travel(rules: &Rules, program: &Program, travel: &Travel) -> Result<Vec<Stock>, Obstacle> {
    let mut lifted = program.stock;
    if !travel.is_placing {
        lifted.counts[travel.piece] -= 1;
        lifted.counts[EMPTY] += 1;
    } else if rules.pieces[travel.piece].has_hand {
        lifted.hands[travel.piece] -= 1;
    }
    let turn = lifted.turn;
    let ends = CellSet::from_iter(travel.paths.iter().map(|path| path.to));
    let landed = Contents::from_iter(ends.iter().flat_map(|to| becomes(rules, travel.piece, to)));
    let onto = travel.onto - rules.royal_pieces_of(turn.other());

    let mut stocks = Vec::new();
    for stock in after_jumping(lifted, travel)? {
        for piece in landed.iter() {
            stocks.extend(onto.iter().filter_map(|was| stock.replaced(was, piece)));
        }
    }
    if let Some(mill) = program.mill.as_ref().filter(|mill| mill.mine.meets(landed)) {
        let shortest =
            rules.mills[mill.number].sites.iter().map(|site| site.len()).min().unwrap_or(0);
        let closing = Vec::from_iter(
            stocks.iter().copied().filter(|stock| stock.count(mill.mine) >= shortest),
        );
        for stock in closing {
            stocks.extend(mill.theirs.iter().filter_map(|victim| stock.replaced(victim, EMPTY)));
        }
    }
    Ok(stocks)
}

/// The stocks after any pieces that are jumped have been taken.
fn after_jumping(stock: Stock, travel: &Travel) -> Result<Vec<Stock>, Obstacle> {
    if !travel.takes_over {
        return Ok(vec![stock]);
    } else if travel.chain == Chain::Never {
        return Ok(travel.over.iter().filter_map(|piece| stock.replaced(piece, EMPTY)).collect());
    }
    let mut stocks = vec![stock];
    for piece in travel.over.iter() {
        let take_more = |stock| {
            std::iter::successors(Some(stock), move |stock: &Stock| stock.replaced(piece, EMPTY))
        };
        stocks = stocks.into_iter().flat_map(take_more).collect();
        if stocks.len() > MOST_STOCKS {
            return Err(Obstacle::TooManySlices);
        }
    }
    // The first has taken nothing.
    Ok(stocks.split_off(1))
}
