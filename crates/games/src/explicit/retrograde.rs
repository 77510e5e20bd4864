//! Retrograde analysis of a game whose moves have all been listed.

use std::hint::select_unpredictable;

use super::link::{Link, Verdict};
use super::lists::Lists;
use crate::{Outcome, Value};

/// Within these limits, a position's number or a distance fits in 32 bits beside two flags.
pub(crate) const MAX_POSITIONS: usize = 1_000_000_000;
pub(crate) const MAX_MOVES: usize = 2_000_000_000;

/// The lists of this many positions are fetched together, so that their cache misses overlap.
const BATCH: usize = 64;

/// What is known of one position.
///
/// While it is open, this counts its moves that aren't yet known to lose. Once it is decided,
/// this holds two flags and its distance. A position that is never decided is a draw.
#[derive(Clone, Copy, Debug)]
struct State(u32);

impl State {
    const DECIDED: u32 = 1 << 31;
    const WON: u32 = 1 << 30;

    #[inline]
    fn open(moves: usize) -> Self {
        Self(moves as u32)
    }

    #[inline]
    fn decided(is_won: bool, distance: u32) -> Self {
        Self(Self::DECIDED | (u32::from(is_won) * Self::WON) | distance)
    }

    #[inline]
    fn is_decided(self) -> bool {
        self.0 & Self::DECIDED != 0
    }

    /// For a decided position.
    #[inline]
    fn is_won(self) -> bool {
        self.0 & Self::WON != 0
    }

    #[inline]
    fn has_one_move_left(self) -> bool {
        self.0 == 1
    }

    #[inline]
    fn with_one_move_fewer(self) -> Self {
        Self(self.0.wrapping_sub(1))
    }

    #[inline]
    fn value(self) -> Value {
        let distance = self.0 & !(Self::DECIDED | Self::WON);
        match (self.is_decided(), self.is_won()) {
            (false, _) => Value::Draw,
            (true, true) => Value::Win(distance),
            (true, false) => Value::Lose(distance),
        }
    }
}

/// The value of each position, by its number.
#[derive(Clone, Debug, Default)]
pub(crate) struct Values(Vec<State>);

impl Values {
    /// Adds the next position. Unless it has an ending, it has moves.
    #[inline]
    pub(crate) fn push(&mut self, moves: usize, ending: Option<Outcome>) {
        self.0.push(match ending {
            Some(Outcome::Win) => State::decided(true, 0),
            Some(Outcome::Lose) => State::decided(false, 0),
            Some(Outcome::Draw) | None => State::open(moves),
        });
    }

    #[inline]
    pub(crate) fn get(&self, position: u32) -> Option<Value> {
        self.0.get(position as usize).map(|state| state.value())
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Value> {
        self.0.iter().map(|state| state.value())
    }

    /// Works back from the endings, one distance at a time. `sources` has the moves into each position.
    pub(crate) fn solve(&mut self, sources: &Lists<Link>) {
        // The verdict that decides a position also says whether it is won.
        let mut level = Vec::new();
        for (position, state) in (0..).zip(&self.0) {
            if state.is_decided() {
                level.push(Verdict::new(position, state.is_won()));
            }
        }
        let mut next_level = Vec::new();
        let mut lists = Vec::new();
        let mut verdicts = Vec::new();
        let mut distance = 0;
        while !level.is_empty() {
            distance += 1;
            for batch in level.chunks(BATCH) {
                lists.extend(batch.iter().map(|end| (sources.of(end.position()), end.wins())));
                for (links, is_won) in lists.drain(..) {
                    verdicts.extend(links.iter().map(|link| link.verdict(is_won)));
                }
                let decisive = self.apply(&mut verdicts, distance);
                next_level.extend_from_slice(decisive);
                verdicts.clear();
            }
            level.clear();
            std::mem::swap(&mut level, &mut next_level);
        }
    }

    /// Applies each verdict to its position, and returns those that decided one.
    ///
    /// Nothing here branches on a state, so one cache miss doesn't hold up the next.
    #[inline]
    fn apply<'a>(&mut self, verdicts: &'a mut [Verdict], distance: u32) -> &'a [Verdict] {
        let states = &mut self.0[..];
        let mut kept = 0;
        for place in 0..verdicts.len() {
            let verdict = verdicts[place];
            let state = &mut states[verdict.position() as usize];
            let was_open = !state.is_decided();
            let decides = verdict.wins() | state.has_one_move_left();

            let decided = State::decided(verdict.wins(), distance);
            let updated = select_unpredictable(decides, decided, state.with_one_move_fewer());
            *state = select_unpredictable(was_open, updated, *state);

            verdicts[kept] = verdict;
            kept += usize::from(was_open & decides);
        }
        &verdicts[..kept]
    }
}
