//! The open positions that play can reach, at a bit each.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::indexed::{Indexed, is_open, symmetry_between};
use super::search::POSITION_COST;
use super::{PIECE, Tablebase};
use crate::support::bits::ones;
use crate::support::memory::{reserve, shortage};
use crate::support::parallel;
use crate::{Error, Moves};

/// A position's *slot* is its index times `ways`, plus the symmetry that makes it
/// from the index's own position. A start need not be symmetric, so play may reach
/// a position and not its image.
pub(super) struct Reach<'a, G> {
    game: &'a G,
    size: u64,
    /// The number of symmetries, or 1 if images count as one.
    pub(super) ways: u64,
    reached: Bits,
}

struct Bits(Vec<AtomicU64>);

impl Bits {
    fn new(words: usize) -> Option<Self> {
        let mut bits = reserve(words)?;
        bits.resize_with(words, AtomicU64::default);
        Some(Self(bits))
    }

    #[inline]
    fn contains(&self, slot: u64) -> bool {
        self.0[(slot / 64) as usize].load(Relaxed) >> (slot % 64) & 1 == 1
    }

    /// Whether it is new.
    #[inline]
    fn insert(&self, slot: u64) -> bool {
        let bit = 1 << (slot % 64);
        !self.contains(slot) && self.0[(slot / 64) as usize].fetch_or(bit, Relaxed) & bit == 0
    }
}

impl<'a, G: Indexed> Reach<'a, G> {
    pub(super) fn new(
        &Tablebase { ref game, size, budget, .. }: &'a Tablebase<G>,
        from: &G::Position,
        folded: bool,
    ) -> Result<Self, Error> {
        let ways = if folded { 1 } else { game.symmetries() as u64 };
        let words = (size * ways).div_ceil(64);
        budget.allow(size + 16 * words, size)?;
        let bits = || Bits::new(words as usize).ok_or_else(|| shortage(size + 16 * words, None));
        let (reach, waiting) = (Self { game, size, ways, reached: bits()? }, bits()?);
        if let Some(start) = reach.slot(from).filter(|_| is_open(game, from)) {
            reach.reached.insert(start);
            waiting.insert(start);
        }
        let sweep = |(has_found, moves): &mut (bool, _), words: std::ops::Range<u64>| {
            for word in words.filter(|&word| waiting.0[word as usize].load(Relaxed) != 0) {
                for bit in ones(waiting.0[word as usize].swap(0, Relaxed)) {
                    *has_found = true;
                    reach.follow(64 * word + bit as u64, &waiting, moves);
                }
            }
        };
        let cost = size * POSITION_COST;
        while parallel::over_ranges(cost, words, PIECE / 64, sweep).any(|(has_found, _)| has_found)
        {
        }
        Ok(reach)
    }

    /// Where a position leads to just one that is new, that is followed at once,
    /// or a long corridor would take a sweep a step.
    fn follow(
        &self,
        slot: u64,
        waiting: &Bits,
        (moves, found): &mut (Moves<G::Position>, Vec<u64>),
    ) {
        found.push(slot);
        while let [slot] = found[..] {
            found.clear();
            moves.clear();
            self.position(slot).inspect(|position| self.game.moves(position, moves));
            let open = moves.iter().filter(|(to, _)| is_open(self.game, to));
            found.extend(open.filter_map(|(to, _)| self.slot(to)));
            found.retain(|&slot| self.reached.insert(slot));
        }
        for slot in found.drain(..) {
            waiting.insert(slot);
        }
    }

    #[inline]
    pub(super) fn slot(&self, position: &G::Position) -> Option<u64> {
        let index = self.game.index(position).filter(|&index| index < self.size)?;
        if self.ways == 1 {
            return Some(index);
        }
        let way = symmetry_between(self.game, &self.game.position(index)?, position)?;
        Some(index * self.ways + way as u64)
    }

    #[inline]
    pub(super) fn position(&self, slot: u64) -> Option<G::Position> {
        let position = self.game.position(slot / self.ways)?;
        Some(self.game.image(&position, (slot % self.ways) as usize))
    }

    #[inline]
    pub(super) fn contains(&self, slot: u64) -> bool {
        self.reached.contains(slot)
    }
}
