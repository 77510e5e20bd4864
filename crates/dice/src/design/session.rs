//! One search's clock, and the best that it has found.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use super::brief::{Draft, Link, relabel};
use super::{Design, Designer, Status};
use crate::{Contest, Die, Error};

/// The callback is called at most once in this long.
const REPORT_MILLIS: u128 = 20;

pub(super) struct Session<'a> {
    pub(super) designer: &'a Designer,
    links: &'a [Link],
    lowest_face: i64,
    start: Instant,
    reports: AtomicU64,
    is_stopped: AtomicBool,
    best: Mutex<Design>,
}

impl<'a> Session<'a> {
    pub(super) fn new(designer: &'a Designer, links: &'a [Link], lowest_face: i64) -> Self {
        let (reports, is_stopped, best) = Default::default();
        Self { designer, links, lowest_face, start: Instant::now(), reports, is_stopped, best }
    }

    /// Once it is over, it stays so.
    pub(super) fn is_over(&self) -> bool {
        let elapsed = self.start.elapsed();
        let due = 1 + (elapsed.as_millis() / REPORT_MILLIS) as u64;
        if self.reports.fetch_max(due, Relaxed) < due
            && (self.designer.callback)(&self.lock()).is_break()
        {
            self.is_stopped.store(true, Relaxed);
        }
        elapsed >= self.designer.time || self.is_stopped.load(Relaxed)
    }

    /// Makes a draft the best design, once the odds code, which no search uses, has passed it.
    pub(super) fn accept(&self, mut draft: Draft) -> Result<(), Error> {
        relabel(&mut draft, self.links, self.lowest_face);
        let dice = draft.into_iter().map(Die::new).collect::<Result<Vec<_>, _>>()?;
        let matrix = Contest::new(&dice).matrix()?;
        let chances = self.links.iter().map(|&(winner, loser)| {
            let odds = matrix.odds(winner, loser);
            assert!(odds.beats(self.designer.rule), "a search gave a false link");
            odds.win_chance()
        });
        *self.lock() = Design { status: Status::Found, weakest_link: chances.min(), dice };
        Ok(())
    }

    pub(super) fn best(&self) -> Design {
        self.lock().clone()
    }

    /// The answer, when there is proved to be nothing better.
    pub(super) fn proved(&self) -> Design {
        let best = self.best();
        Design {
            status: if best.dice.is_empty() { Status::Impossible } else { Status::Optimal },
            ..best
        }
    }

    fn lock(&self) -> MutexGuard<'_, Design> {
        self.best.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
