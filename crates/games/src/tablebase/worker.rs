//! One thread's share of a solve. It is the only part of the search that calls the game's rules.

use std::ops::Range;

use super::indexed::{Indexed, is_open, settled};
use super::legend::{self, NOTHING};
use super::links::Links;
use super::outbox::Outbox;
use super::shard::{MarkedPage, PAGE, Shard, Shards};
use crate::explicit::link::Verdict;
use crate::{Error, Moves, Value};

/// The code of a level's wins, or of its losses.
#[derive(Clone, Copy)]
pub(super) struct FrontierCode {
    pub(super) code: u32,
    pub(super) is_won: bool,
}

/// An error, with the first index of the shard or the page in which a worker met it.
pub(super) struct Failure {
    pub(super) index: u64,
    pub(super) error: Error,
}

pub(super) struct Worker<'a, G: Indexed> {
    game: &'a G,
    /// The size of the game's index.
    size: u64,
    shard_bits: u32,
    pub(super) outbox: Outbox,
    /// The greatest code that its share of the survey has given a cell.
    greatest_code: u32,
    /// The first error that it has met in this round.
    pub(super) failure: Option<Failure>,

    // These are scratch space, which is kept so that it is seldom allocated.
    moves: Moves<G::Position>,
    links: Links,
    page_codes: Vec<u32>,
}

impl<'a, G: Indexed> Worker<'a, G> {
    pub(super) fn new(game: &'a G, shards: &Shards) -> Self {
        Self {
            game,
            size: game.size(),
            shard_bits: shards.bits,
            outbox: Outbox::new(shards.list.len()),
            greatest_code: NOTHING,
            failure: None,
            moves: Moves::default(),
            links: Links::default(),
            page_codes: Vec::new(),
        }
    }

    pub(super) fn greatest_code(&self) -> u32 {
        self.greatest_code
    }

    /// Fills an empty shard with the first codes of its `indexes`, or else keeps the failure.
    pub(super) fn survey_shard(
        &mut self,
        shard: &mut Shard,
        indexes: Range<u64>,
        out_of_memory: impl Fn() -> Error,
    ) {
        let result = indexes.clone().step_by(PAGE).try_for_each(|start| {
            self.survey_page(start..indexes.end.min(start + PAGE as u64))?;
            shard.extend(&self.page_codes).ok_or_else(&out_of_memory)
        });
        self.keep_failure(indexes.start, result);
    }

    #[inline]
    fn survey_page(&mut self, indexes: Range<u64>) -> Result<(), Error> {
        self.page_codes.clear();
        for index in indexes {
            let code = self.first_code(index)?;
            self.page_codes.push(code);
        }
        self.greatest_code = self.page_codes.iter().copied().fold(self.greatest_code, u32::max);
        Ok(())
    }

    /// An index's first code. That is its value, if its moves to settled positions give it, and
    /// otherwise the count of its moves that might not lose.
    #[inline]
    fn first_code(&mut self, index: u64) -> Result<u32, Error> {
        let game = self.game;
        let Some(position) = game.position(index).filter(|position| is_open(game, position)) else {
            return Ok(NOTHING);
        };
        self.moves.clear();
        self.links.clear();
        game.moves(&position, &mut self.moves);
        let mut best_settled = Value::Lose(0);
        let mut has_extra_turn = false;
        for (to, again) in self.moves.iter() {
            has_extra_turn |= again;
            match settled(game, to).map(|value| value.before(again)) {
                Some(Value::Win(1)) => return Ok(legend::early(Value::Win(1))),
                Some(value) => best_settled = best_settled.max(value),
                None => {
                    let Some(index) = game.index(to).filter(|&index| index < self.size) else {
                        return Err(Error::index(to, "a move leads to it, but it has no index"));
                    };
                    self.links.push(index, again);
                }
            }
        }
        let open_moves = self.links.distinct().len();

        // A settled position is at most a ply from the end, and an open one is at least that far.
        // So a settled win is the quickest, and any open move outlasts a settled loss. The one
        // exception is an open position that has no move, and is therefore lost at once.
        Ok(match best_settled {
            // The move that draws is counted too, so that the count never runs out.
            Value::Draw => legend::count(open_moves + 1),
            Value::Win(_) if self.can_leave_opponent_stuck() => legend::early(Value::Win(1)),
            Value::Lose(2) if has_extra_turn && self.open_moves_all_leave_mover_stuck() => {
                legend::early(best_settled)
            }
            Value::Lose(_) if open_moves > 0 => legend::count(open_moves),
            _ => legend::early(best_settled),
        })
    }

    /// Whether an open move wins at once, by passing the turn to a player who then has no move.
    fn can_leave_opponent_stuck(&self) -> bool {
        self.open_moves().any(|(to, again)| !again && self.has_no_move(to))
    }

    /// Whether every open move loses at once, by keeping the turn where there is no move.
    fn open_moves_all_leave_mover_stuck(&self) -> bool {
        self.open_moves().all(|(to, again)| again && self.has_no_move(to))
    }

    /// The moves of the position in hand that lead to open positions.
    fn open_moves(&self) -> impl Iterator<Item = (&G::Position, bool)> {
        self.moves.iter().filter(|(to, _)| is_open(self.game, to))
    }

    #[cold]
    fn has_no_move(&self, position: &G::Position) -> bool {
        let mut moves = Moves::default();
        self.game.moves(position, &mut moves);
        moves.0.is_empty()
    }

    /// Sends the messages of each cell of a page that holds one of the level's `codes`, or else
    /// keeps the failure.
    #[inline]
    pub(super) fn send_from_page(
        &mut self,
        shards: &Shards,
        page: MarkedPage,
        codes: [Option<FrontierCode>; 2],
    ) {
        let result = page.line_starts().try_for_each(|line_start| {
            for FrontierCode { code, is_won } in codes.into_iter().flatten() {
                for index in shards.find_in_line(line_start, code) {
                    self.send_to_predecessors(index, is_won)?;
                }
            }
            Ok(())
        });
        self.keep_failure(page.start, result);
    }

    /// Takes an index that has been decided, and tells each index that has a move to it whether
    /// that move wins.
    #[inline]
    fn send_to_predecessors(&mut self, index: u64, is_won: bool) -> Result<(), Error> {
        let Some(position) = self.game.position(index) else { return Ok(()) };
        self.moves.clear();
        self.links.clear();
        self.game.unmoves(&position, &mut self.moves);
        for (from, again) in self.moves.iter() {
            match self.game.index(from) {
                Some(index) if index < self.size => self.links.push(index, again),
                Some(_) => return Err(Error::index(from, "its index is not under the size")),
                None => {}
            }
        }
        for link in self.links.distinct() {
            // A move wins if it keeps the turn into a won position, or passes it into a lost one.
            let wins = link.again() == is_won;
            let shard = (link.index() >> self.shard_bits) as usize;
            let offset = link.index() as u32 % (1 << self.shard_bits);
            self.outbox.send(shard, Verdict::new(offset, wins));
        }
        Ok(())
    }

    /// A worker takes its work in the order of the index, so its first failure is its earliest.
    fn keep_failure(&mut self, index: u64, result: Result<(), Error>) {
        if let Err(error) = result {
            self.failure.get_or_insert(Failure { index, error });
        }
    }
}
