//! Finds a position's best step, which is the smallest that leads to a reply of the wanted value.
//!
//! One position is served well by scanning the steps in order. But when the steps are dense, a
//! scan for every position would take quadratic time. So the scans keep count of their work, and
//! once they have spent what an [`Index`] would cost, one is built and takes over.

mod index;
mod period;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use super::cell_set::add_mod;
use super::steps::{Choice, Steps};
use index::Index;

/// So many steps are scanned in about the time of one search in the index.
const SHORT_SCAN: usize = 32;
/// An index is built once longer scans have taken this many steps for each cell of the ring.
const SCANNED_BEFORE_INDEXING: u64 = 32;

/// Finds one player's best steps in one solution.
///
/// It holds only a cache, which never changes an answer. So any two are equal, and clones share theirs.
#[derive(Clone, Default)]
pub(crate) struct StepFinder {
    cache: Arc<Cache>,
}

#[derive(Default)]
struct Cache {
    /// The steps that scans have taken so far, not counting the first few of each.
    scanned: AtomicU64,
    index: OnceLock<Index>,
}

impl StepFinder {
    /// The smallest step from `cell` to a cell whose reply is `wanted`.
    ///
    /// `replies` gives the value of a cell for the opponent, as a number that stands for it. Every
    /// call must be given the same steps and the same replies.
    pub(super) fn find(
        &self,
        steps: &Steps,
        replies: &impl Fn(u32) -> u32,
        cell: u32,
        wanted: u32,
    ) -> Option<Choice> {
        let cells = steps.cells();
        let is_best = |step: u32| replies(add_mod(cell, step, cells)) == wanted;
        if let Some(place) = steps.forward().take(SHORT_SCAN).position(is_best) {
            return Some(steps.choice_at(place));
        }
        if let Some(index) = self.index_if_worthwhile(steps, replies) {
            let step = index.smallest_step(replies, cell, wanted)?;
            return Some(steps.choice_of(step));
        }
        let place = steps.forward().position(is_best)?;
        self.cache.scanned.fetch_add((place - SHORT_SCAN) as u64, Relaxed);
        Some(steps.choice_at(place))
    }

    fn index_if_worthwhile(&self, steps: &Steps, replies: &impl Fn(u32) -> u32) -> Option<&Index> {
        let allowance = SCANNED_BEFORE_INDEXING * u64::from(steps.cells());
        if self.cache.scanned.load(Relaxed) <= allowance {
            return None;
        }
        Some(self.cache.index.get_or_init(|| Index::new(steps, replies)))
    }
}

impl PartialEq for StepFinder {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for StepFinder {}

impl fmt::Debug for StepFinder {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("StepFinder").finish_non_exhaustive()
    }
}
