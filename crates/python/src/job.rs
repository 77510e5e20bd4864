//! Long work, done where it can't hold up Python.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use pyo3::exceptions::{PyOSError, PyRuntimeError};
use pyo3::prelude::*;

use crate::error::Fallible;

const POLL: Duration = Duration::from_millis(20);
/// How long stopped work may take to wind down before it is left to itself.
const GRACE: Duration = Duration::from_millis(400);

/// Tells the work that no one is waiting for it any more.
#[derive(Clone, Default)]
pub(crate) struct Stop(Arc<AtomicBool>);

impl Stop {
    pub(crate) fn check(&self) -> ControlFlow<()> {
        if self.0.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub(crate) fn request(&self) {
        self.0.store(true, Relaxed);
    }

    /// For the dice library's `on_progress`.
    pub(crate) fn callback(self) -> impl Fn(f64) -> ControlFlow<()> + Send + Sync {
        move |_| self.check()
    }
}

/// Runs `work` on other threads, while this one lets go of the GIL and watches for Ctrl-C.
pub(crate) fn run<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(Stop) -> Fallible<T> + Send + 'static,
) -> Fallible<T> {
    run_on(0, py, work)
}

/// As [`run`], on so many threads. With 0 there is one for each core.
pub(crate) fn run_on<T: Send + 'static>(
    threads: usize,
    py: Python<'_>,
    work: impl FnOnce(Stop) -> Fallible<T> + Send + 'static,
) -> Fallible<T> {
    // Each job has its own pool. A shared one would hang in a forked process, and would make quick
    // work queue behind slow.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.map_err(|error| PyOSError::new_err(format!("can't start threads: {error}")))?;

    let stop = Stop::default();
    let stop_for_work = stop.clone();
    let (sender, receiver) = mpsc::channel();
    pool.spawn(move || drop(sender.send(guarded(|| work(stop_for_work)))));

    let receiver = Mutex::new(receiver);
    let answer = receive(py, &receiver).inspect_err(|_| {
        stop.request();
        drop(wait(py, &receiver, GRACE));
    });
    answer?.unwrap_or_else(|| Err(internal_error().into()))
}

/// As [`run`], unless the work is `light`: quicker than starting a thread, or nearly.
pub(crate) fn run_unless<T: Send + 'static>(
    light: bool,
    py: Python<'_>,
    work: impl FnOnce() -> Fallible<T> + Send + 'static,
) -> Fallible<T> {
    if light { guarded(work) } else { run(py, |_| work()) }
}

/// The next message, unless the sender has gone or Ctrl-C comes.
pub(crate) fn receive<T: Send>(
    py: Python<'_>,
    receiver: &Mutex<Receiver<T>>,
) -> PyResult<Option<T>> {
    loop {
        match wait(py, receiver, POLL) {
            Err(RecvTimeoutError::Timeout) => py.check_signals()?,
            message => return Ok(message.ok()),
        }
    }
}

fn wait<T: Send>(
    py: Python<'_>,
    receiver: &Mutex<Receiver<T>>,
    time: Duration,
) -> Result<T, RecvTimeoutError> {
    py.detach(|| receiver.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(time))
}

/// Makes a panic an ordinary exception.
pub(crate) fn guarded<T>(work: impl FnOnce() -> Fallible<T>) -> Fallible<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(internal_error().into()))
}

fn internal_error() -> PyErr {
    PyRuntimeError::new_err("loopwise has a bug here; please report what led to it")
}
