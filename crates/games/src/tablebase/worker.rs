//! One thread's share of a solve. It is the only part that calls the rules.

use super::indexed::{Indexed, is_open, settled};
use super::legend::{self, NOTHING};
use super::links::Links;
use super::outbox::Outbox;
use crate::explicit::link::Verdict;
use crate::{Error, Moves, Value};

pub(super) struct Worker<'a, G: Indexed> {
    game: &'a G,
    size: u64,
    shard_bits: u32,
    moves: Moves<G::Position>,
    links: Links,
    pub(super) outbox: Outbox,
    /// Whether any message in the outbox is of a losing move, and whether any is of a winning one.
    pub(super) has_sent: [bool; 2],
}

impl<'a, G: Indexed> Worker<'a, G> {
    pub(super) fn new(game: &'a G, shard_bits: u32, shards: usize) -> Self {
        let (moves, links, has_sent) = Default::default();
        let outbox = Outbox::new(shards);
        Self { game, size: game.size(), shard_bits, moves, links, outbox, has_sent }
    }

    /// An index's first code: its value if the settled positions give it, and
    /// otherwise the count of its moves that might not lose.
    #[inline]
    pub(super) fn survey(&mut self, index: u64) -> Result<u32, Error> {
        let game = self.game;
        let Some(position) = game.position(index).filter(|position| is_open(game, position)) else {
            return Ok(NOTHING);
        };
        self.moves.clear();
        self.links.clear();
        game.moves(&position, &mut self.moves);
        let (mut best, mut keeps_turn) = (Value::Lose(0), false);
        for (to, again) in self.moves.iter() {
            keeps_turn |= again;
            match settled(game, to).map(|value| value.before(again)) {
                Some(Value::Win(1)) => return Ok(legend::early(Value::Win(1))),
                Some(value) => best = best.max(value),
                None => match game.index(to).filter(|&index| index < self.size) {
                    Some(index) => self.links.push(index, again),
                    None => {
                        return Err(Error::index(to, "a move leads to it, but it has no index"));
                    }
                },
            }
        }
        let open = self.links.distinct().len();
        // An open position is at least a ply from the end, so it outlasts any settled
        // one. The exception is one with no move, and only an extra turn makes that matter.
        Ok(match best {
            Value::Draw => legend::count(open + 1),
            Value::Win(_) if self.open_moves().any(|(to, again)| !again && self.is_stuck(to)) => {
                legend::early(Value::Win(1))
            }
            Value::Lose(2)
                if keeps_turn
                    && self.open_moves().all(|(to, again)| again && self.is_stuck(to)) =>
            {
                legend::early(best)
            }
            Value::Lose(_) if open > 0 => legend::count(open),
            _ => legend::early(best),
        })
    }

    fn open_moves(&self) -> impl Iterator<Item = (&G::Position, bool)> {
        self.moves.iter().filter(|(to, _)| is_open(self.game, to))
    }

    #[cold]
    fn is_stuck(&self, position: &G::Position) -> bool {
        let mut moves = Moves::default();
        self.game.moves(position, &mut moves);
        moves.0.is_empty()
    }

    /// Tells each index with a move to one that has been decided whether that move wins.
    #[inline]
    pub(super) fn announce(&mut self, index: u64, is_won: bool) -> Result<(), Error> {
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
        for (from, again) in self.links.distinct() {
            let (offset, wins) = (from as u32 % (1 << self.shard_bits), is_won == again);
            self.outbox.send((from >> self.shard_bits) as usize, Verdict::new(offset, wins));
            self.has_sent[usize::from(wins)] = true;
        }
        Ok(())
    }
}
