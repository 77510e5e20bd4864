//! Looks forward along each position's moves: for the values that are known, and to count the rest.

use super::moves::{take_exits, take_settled};
use super::{Shared, Worker};
use crate::support::bits::ones;
use crate::tablebase::exits::{Exits, Rank};
use crate::tablebase::indexed::{Indexed, is_open, positions_in, runs};
use crate::tablebase::legend::Status;
use crate::tablebase::marks::{MarkedPage, PAGE};
use crate::tablebase::{Glance, Shortcuts};
use crate::{Error, Outcome, Value};

/// One pass of the survey over every index. It takes several if the exits don't all fit in memory.
#[derive(Clone, Copy)]
pub(in crate::tablebase) struct Pass {
    pub(in crate::tablebase) is_first: bool,
    /// Whether to count a position's moves now if it may be lost within two plies, and not defer that.
    pub(in crate::tablebase) counts_now: bool,
}

impl<G: Indexed> Worker<'_, G> {
    /// Gives each open position of a page the best that its settled moves and its exits are worth.
    #[inline]
    pub(in crate::tablebase) fn survey(
        &mut self,
        shared: Shared<'_>,
        page: MarkedPage,
        exits: &impl Exits<G::Position>,
        pass: Pass,
    ) -> Result<(), Error> {
        let game = self.game;
        let mut room = std::mem::take(&mut self.positions);
        for indexes in runs(page.start..self.size.min(page.start + PAGE)) {
            if self.keeps_endings() {
                for (index, position) in
                    indexes.filter_map(|index| Some((index, game.known_position(index)?)))
                {
                    self.survey_position(shared, index, &position, exits, pass)?;
                }
                continue;
            }
            for (index, position) in positions_in(game, indexes, &mut room) {
                if is_open(game, &position) {
                    self.survey_position(shared, index, &position, exits, pass)?;
                }
            }
        }
        self.positions = room;
        self.finish_counts(shared, 0);
        Ok(())
    }

    #[inline(always)]
    fn survey_position(
        &mut self,
        shared: Shared<'_>,
        index: u64,
        position: &G::Position,
        exits: &impl Exits<G::Position>,
        pass: Pass,
    ) -> Result<(), Error> {
        if pass.counts_now
            && let Some(moves @ 1..) = self.game.count_open_moves(position)
        {
            self.inner_moves.exist = true;
            self.set(shared, index, Status::Count(moves));
            return Ok(());
        }
        let so_far = match (!pass.is_first).then(|| shared.legend.status(shared.cells.get(index))) {
            Some(Status::Known(value)) => Rank::of(value),
            Some(Status::Deferred(distance)) => Rank::of(Value::Lose(distance)),
            _ => Rank::NO_MOVE,
        };
        self.moves.clear();
        let status = match self.game.shortcuts() {
            Some(quick) => self.glance(quick, position, so_far, exits, pass)?,
            None => {
                self.game.moves(position, &mut self.moves);
                self.look_ahead(so_far, exits)?
            }
        };
        match status {
            Status::Deferred(soonest) if pass.counts_now && self.may_count_now(soonest) => {
                self.counted.push((index, 0));
                self.link_listed_moves()?;
            }
            status => self.set(shared, index, status),
        }
        if self.links.is_full() {
            self.finish_counts(shared, 0);
        }
        Ok(())
    }

    /// As [`look_ahead`](Self::look_ahead), by a game's shortcuts.
    #[inline(always)]
    fn glance(
        &mut self,
        quick: &dyn Shortcuts<G::Position>,
        position: &G::Position,
        so_far: Rank,
        exits: &impl Exits<G::Position>,
        pass: Pass,
    ) -> Result<Status, Error> {
        let inner = match quick.glance(position, &mut self.moves) {
            Glance::Over(Outcome::Win) => return Ok(Status::Known(Value::Win(0))),
            Glance::Over(Outcome::Lose) => return Ok(Status::Known(Value::Lose(0))),
            Glance::Over(Outcome::Draw) | Glance::Absent => return Ok(Status::Nothing),
            Glance::Listed => return self.look_ahead(so_far, exits),
            Glance::Counted(inner) => inner,
        };
        self.inner_moves.exist |= inner > 0;
        Ok(match so_far.max(exits.best(&self.moves.0)?).value() {
            Value::Lose(..=1) if inner > 0 && pass.counts_now => Status::Count(inner),
            Value::Lose(distance) if inner > 0 => Status::Deferred(distance.max(1)),
            value => Status::Known(value),
        })
    }

    /// What the moves in `self.moves` show without any search. If that is [`Status::Deferred`], just the
    /// moves that stay inside are left in `self.moves`.
    #[inline(always)]
    fn look_ahead<E: Exits<G::Position>>(
        &mut self,
        mut best: Rank,
        exits: &E,
    ) -> Result<Status, Error> {
        best = best.max(take_settled(self.game, &mut self.moves));
        if best == Rank::WIN_AT_ONCE {
            return Ok(Status::Known(Value::Win(1)));
        }
        if E::EXIST {
            best = best.max(exits.best(take_exits(exits, &mut self.moves, &mut self.exits))?);
        }
        let inner = self.moves.0.len();
        let keeps_the_turn = self.moves.iter().fold(false, |any, (_, again)| any | again);
        self.inner_moves.exist |= inner > 0;
        self.inner_moves.keep_the_turn |= keeps_the_turn;

        // A move inside can lose in one ply only by keeping the turn, or by ending the game.
        let soonest_inner_loss = if keeps_the_turn || self.keeps_endings() { 1 } else { 2 };
        Ok(match best.value() {
            Value::Lose(distance) if inner > 0 => {
                Status::Deferred(distance.max(soonest_inner_loss))
            }
            value => Status::Known(value),
        })
    }

    /// Whether a count that runs out would be sure to take at least so many plies.
    #[inline(always)]
    fn may_count_now(&self, soonest: u32) -> bool {
        let may_lose_in_one = self.keeps_endings() || self.moves.iter().any(|(_, again)| again);
        soonest == 1 || soonest == 2 && !may_lose_in_one
    }

    /// Whether the index has endings among its open positions.
    #[inline(always)]
    fn keeps_endings(&self) -> bool {
        self.game.shortcuts().is_some()
    }

    /// Counts the moves of each position in a page that was deferred until this level. Those that
    /// lead to an earlier level have been announced already, and are left out.
    #[inline]
    pub(in crate::tablebase) fn count_deferred(
        &mut self,
        shared: Shared<'_>,
        page: MarkedPage,
        exits: &impl Exits<G::Position>,
        level: u32,
    ) -> Result<(), Error> {
        let Some(deferred) = shared.legend.code(Status::Deferred(level)) else { return Ok(()) };
        for line in page.lines(self.size) {
            for cell in ones(shared.cells.find_in_line(line.start, deferred)) {
                let index = line.start + cell as u64;
                self.counted.push((index, 0));
                self.link_moves(index, exits)?;
                if self.links.is_full() {
                    self.finish_counts(shared, level);
                }
            }
        }
        self.finish_counts(shared, level);
        Ok(())
    }

    /// Gives each position of the batch its count, or a loss if no move is left at this level.
    fn finish_counts(&mut self, shared: Shared<'_>, level: u32) {
        let Shared { cells, legend, .. } = shared;
        if level > 0 {
            self.links.retain(cells, |link, code| {
                let has_lost = if link.flag() {
                    matches!(legend.status(code), Status::Known(Value::Lose(plies)) if plies < level)
                } else {
                    // Code 0 is that of a drawn ending.
                    (code != 0) & (legend.openness(code) < level)
                };
                !has_lost
            });
        }
        self.links.drop_repeats();
        // Noting where each position's links end is quicker than adding 1 for each, which would
        // make every step wait for the last.
        for ((_, place), end) in self.links.iter().zip(1..) {
            self.counted[place].1 = end;
        }
        let mut start = 0;
        for place in 0..self.counted.len() {
            let (index, end) = self.counted[place];
            let moves = end.saturating_sub(start);
            start += moves;
            let status =
                if moves == 0 { Status::Known(Value::Lose(level)) } else { Status::Count(moves) };
            self.set(shared, index, status);
        }
        self.counted.clear();
        self.links.clear();
    }
}
