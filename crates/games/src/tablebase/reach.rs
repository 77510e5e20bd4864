//! The open positions that play can reach, at a bit each.

use std::borrow::Borrow;
use std::marker::PhantomData;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::PIECE;
use super::indexed::{Indexed, is_open, symmetry_between};
use super::state::POSITION_COST;
use crate::support::bits::ones;
use crate::support::memory::{Budget, reserve, shortage};
use crate::support::parallel;
use crate::{Error, Moves};

/// A position's *slot* is its index times `ways`, plus the symmetry that makes it
/// from the index's own position. A start need not be symmetric, so play may reach
/// a position and not its image.
pub(crate) struct Reach<G, R> {
    /// The game, or a reference to it.
    game: R,
    kind: PhantomData<fn() -> G>,
    size: u64,
    /// The number of symmetries, or 1 if images count as one.
    ways: u64,
    reached: Bits,
}

/// A set of slots that threads can add to at once.
pub(crate) struct Bits(Vec<AtomicU64>);

impl Bits {
    fn new(slots: u64) -> Result<Self, Error> {
        let words = slots.div_ceil(64) as usize;
        let mut bits = reserve(words).ok_or_else(|| shortage(slots / 8, None))?;
        bits.resize_with(words, AtomicU64::default);
        Ok(Self(bits))
    }

    #[inline]
    fn contains(&self, slot: u64) -> bool {
        self.0[(slot / 64) as usize].load(Relaxed) >> (slot % 64) & 1 == 1
    }

    /// Returns whether the slot is new.
    #[inline]
    pub(crate) fn insert(&self, slot: u64) -> bool {
        let bit = 1 << (slot % 64);
        !self.contains(slot) && self.0[(slot / 64) as usize].fetch_or(bit, Relaxed) & bit == 0
    }
}

/// What one thread keeps during a sweep.
struct Sweeper<P> {
    has_followed_any: bool,
    moves: Moves<P>,
    new_slots: Vec<u64>,
}

impl<P> Default for Sweeper<P> {
    fn default() -> Self {
        Self { has_followed_any: false, moves: Moves::default(), new_slots: Vec::new() }
    }
}

impl<G: Indexed, R: Borrow<G> + Sync> Reach<G, R> {
    /// It stays within a `budget` of which so many bytes are `held` already.
    pub(crate) fn new(
        game: R,
        from: &G::Position,
        folded: bool,
        budget: Budget,
        held: u64,
    ) -> Result<Self, Error> {
        let size = game.borrow().size();
        let ways = if folded { 1 } else { game.borrow().symmetries() as u64 };
        budget.allow(held + 2 * (size * ways).div_ceil(8), held)?;
        let reach = Self { game, kind: PhantomData, size, ways, reached: Bits::new(size * ways)? };
        let game = reach.game();
        let waiting = reach.empty_set()?;
        if let Some(start) = reach.slot(from).filter(|_| is_open(game, from)) {
            reach.reached.insert(start);
            waiting.insert(start);
        }
        while reach.sweep(&waiting) {}
        Ok(reach)
    }

    #[inline(always)]
    pub(crate) fn game(&self) -> &G {
        self.game.borrow()
    }

    /// A set with room for every slot.
    pub(crate) fn empty_set(&self) -> Result<Bits, Error> {
        Bits::new(self.size * self.ways)
    }

    /// Follows the moves of each slot that is waiting, and returns whether there were any.
    fn sweep(&self, waiting: &Bits) -> bool {
        let sweep_words = |sweeper: &mut Sweeper<G::Position>, words: Range<u64>| {
            for number in words {
                let word = &waiting.0[number as usize];
                // Most words are empty, and a load is much cheaper than a swap.
                if word.load(Relaxed) == 0 {
                    continue;
                }
                for bit in ones(word.swap(0, Relaxed)) {
                    self.follow(64 * number + bit as u64, waiting, sweeper);
                }
            }
        };
        let cost = self.size * POSITION_COST;
        let mut sweepers =
            parallel::over_ranges(cost, waiting.0.len() as u64, PIECE / 64, sweep_words);
        sweepers.any(|sweeper| sweeper.has_followed_any)
    }

    /// Where a position leads to just one that is new, that one is followed at once.
    /// Otherwise a long forced line would take a whole sweep for each move.
    fn follow(&self, slot: u64, waiting: &Bits, sweeper: &mut Sweeper<G::Position>) {
        let Sweeper { has_followed_any, moves, new_slots } = sweeper;
        *has_followed_any = true;
        new_slots.push(slot);
        while let [slot] = new_slots[..] {
            new_slots.clear();
            moves.clear();
            if let Some(position) = self.position(slot) {
                self.game().moves(&position, moves);
            }
            let open = moves.iter().filter(|(to, _)| is_open(self.game(), to));
            new_slots.extend(open.filter_map(|(to, _)| self.slot(to)));
            new_slots.retain(|&slot| self.reached.insert(slot));
        }
        for slot in new_slots.drain(..) {
            waiting.insert(slot);
        }
    }

    #[inline]
    pub(crate) fn slots_of(&self, index: u64) -> Range<u64> {
        index * self.ways..(index + 1) * self.ways
    }

    #[inline]
    pub(crate) fn slot(&self, position: &G::Position) -> Option<u64> {
        let index = self.game().index(position).filter(|&index| index < self.size)?;
        if self.ways == 1 {
            return Some(index);
        }
        let way = match self.game().shortcuts() {
            Some(quick) => quick.symmetry_of(position),
            None => symmetry_between(self.game(), &self.game().position(index)?, position)?,
        };
        Some(index * self.ways + way as u64)
    }

    #[inline]
    pub(crate) fn position(&self, slot: u64) -> Option<G::Position> {
        let position = self.game().known_position(slot / self.ways)?;
        Some(self.game().image(&position, (slot % self.ways) as usize))
    }

    #[inline]
    pub(crate) fn contains(&self, slot: u64) -> bool {
        self.reached.contains(slot)
    }
}
