//! Reporting how far along an answer is, and stopping it on request.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::work::Work;
use crate::Error;

/// The callback is called once for each stretch of this much estimated work.
const REPORT_NANOS: u64 = 10_000_000;

/// It is told what share of the work is done, and breaks to stop the work.
type Callback = dyn Fn(f64) -> ControlFlow<()> + Send + Sync;

/// The caller's progress callback, if there is one.
#[derive(Clone, Default)]
pub(crate) struct Watcher(Option<Arc<Callback>>);

impl Watcher {
    pub(crate) fn new(callback: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(callback)))
    }

    /// Starts to measure progress through `work`.
    pub(crate) fn meter(&self, work: Work) -> Meter {
        Meter { watcher: self.clone(), total_nanos: work.nanos, done_nanos: AtomicU64::new(0) }
    }
}

impl fmt::Debug for Watcher {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Watcher").finish_non_exhaustive()
    }
}

/// Adds up the work that has been done, on any thread, and reports it as a share of the whole.
///
/// Both are estimates, so no clock is read. The default meter reports to no one.
#[derive(Default)]
pub(crate) struct Meter {
    watcher: Watcher,
    total_nanos: f64,
    done_nanos: AtomicU64,
}

impl Meter {
    /// Counts so much more work as done. It fails if the callback asks for a stop.
    pub(crate) fn advance(&self, nanos: f64) -> Result<(), Error> {
        let Some(callback) = &self.watcher.0 else { return Ok(()) };
        let before = self.done_nanos.fetch_add(nanos as u64, Relaxed);
        let after = before + nanos as u64;
        if before / REPORT_NANOS == after / REPORT_NANOS {
            return Ok(());
        }
        let share = (after as f64 / self.total_nanos).min(1.0);
        match callback(share) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Error::Stopped),
        }
    }
}
