//! Reporting how far along an answer is, and stopping it on request.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::work::Work;
use crate::Error;

type Callback = dyn Fn(f64) -> ControlFlow<()> + Send + Sync;

/// Whoever asked to be told of progress, if anyone did.
#[derive(Clone, Default)]
pub(crate) struct Watcher(Option<Arc<Callback>>);

impl Watcher {
    pub(crate) fn new(callback: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(callback)))
    }

    pub(crate) fn meter(&self, work: Work) -> Meter {
        Meter { watcher: self.clone(), nanos: work.nanos, done: AtomicU64::new(0) }
    }
}

impl fmt::Debug for Watcher {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Watcher").finish_non_exhaustive()
    }
}

/// Adds up the work that has been done, on any thread, against its estimate.
#[derive(Default)]
pub(crate) struct Meter {
    watcher: Watcher,
    nanos: f64,
    done: AtomicU64,
}

/// The watcher hears once in this much work.
const REPORT_NANOS: u64 = 10_000_000;

impl Meter {
    /// Fails if the watcher wants the work stopped.
    pub(crate) fn advance(&self, nanos: f64) -> Result<(), Error> {
        let Some(callback) = &self.watcher.0 else { return Ok(()) };
        let before = self.done.fetch_add(nanos as u64, Relaxed);
        let after = before + nanos as u64;
        let due = before / REPORT_NANOS != after / REPORT_NANOS;
        if due && callback((after as f64 / self.nanos).min(1.0)).is_break() {
            return Err(Error::Stopped);
        }
        Ok(())
    }
}
