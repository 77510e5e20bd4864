//! The attacker's wins that the defender's counters have yet to count.
//!
//! The bitset method keeps no counters. So the frontiers that it handles are kept here, in case
//! a later level goes to a method that needs the counters to be up to date.

use crate::ring::cell_set::members;

/// A bitset that lists the words it uses, so that it empties in time proportional to its members.
#[derive(Default)]
pub(super) struct UncountedWins {
    /// A bit for each cell of the ring. It is allocated on first use.
    words: Vec<u64>,
    /// The indexes of the words that aren't zero.
    used_words: Vec<u32>,
}

impl UncountedWins {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.used_words.is_empty()
    }

    /// Adds a frontier of a ring that has so many `cells`.
    pub(super) fn add(&mut self, cells: u32, frontier: &[u32]) {
        if self.words.is_empty() {
            self.words = vec![0; cells.div_ceil(64) as usize];
        }
        for same_word in frontier.chunk_by(|a, b| a / 64 == b / 64) {
            let index = same_word[0] / 64;
            let word = &mut self.words[index as usize];
            if *word == 0 {
                self.used_words.push(index);
            }
            for cell in same_word {
                *word |= 1 << (cell % 64);
            }
        }
    }

    /// Moves every member to the end of `frontier`, in ascending order.
    pub(super) fn drain_into(&mut self, frontier: &mut Vec<u32>) {
        self.used_words.sort_unstable();
        for index in self.used_words.drain(..) {
            let word = std::mem::take(&mut self.words[index as usize]);
            frontier.extend(members(64 * index, &[word]));
        }
    }
}
