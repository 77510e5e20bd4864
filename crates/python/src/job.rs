//! Long work, done where it can't hold up Python.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use loopwise_answers::games::Settings;
use pyo3::exceptions::{PyOSError, PyRuntimeError};
use pyo3::prelude::*;

use crate::error::Fallible;
use crate::progress::News;
use crate::terms::worded;

const POLL: Duration = Duration::from_millis(20);
/// How long stopped work may take to wind down before it is left to itself.
const GRACE: Duration = Duration::from_millis(400);

/// Tells the work that no one is waiting for it any more, and takes its news to whoever still is.
#[derive(Clone, Default)]
pub(crate) struct Stop {
    is_requested: Arc<AtomicBool>,
    news: Arc<Mutex<News>>,
}

impl Stop {
    pub(crate) fn check(&self) -> ControlFlow<()> {
        if self.is_requested.load(Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    pub(crate) fn request(&self) {
        self.is_requested.store(true, Relaxed);
    }

    /// Settings for a solve that reports its progress, and can be stopped.
    pub(crate) fn settings(&self) -> Settings<'_> {
        let on_step = |step| {
            self.news().step = Some(step);
            self.check()
        };
        Settings::new()
            .on_progress(on_step)
            .on_advice(|advice| self.news().notes.push(worded(advice)))
    }

    fn news(&self) -> MutexGuard<'_, News> {
        self.news.lock().unwrap_or_else(PoisonError::into_inner)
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

/// As [`run`], for work that something else is watching this same `stop` for.
pub(crate) fn run_with<T: Send + 'static>(
    stop: Stop,
    py: Python<'_>,
    work: impl FnOnce(Stop) -> Fallible<T> + Send + 'static,
) -> Fallible<T> {
    start(0, stop, py, work)
}

/// As [`run`], on so many threads. With 0 there is one for each core.
pub(crate) fn run_on<T: Send + 'static>(
    threads: usize,
    py: Python<'_>,
    work: impl FnOnce(Stop) -> Fallible<T> + Send + 'static,
) -> Fallible<T> {
    start(threads, Stop::default(), py, work)
}

fn start<T: Send + 'static>(
    threads: usize,
    stop: Stop,
    py: Python<'_>,
    work: impl FnOnce(Stop) -> Fallible<T> + Send + 'static,
) -> Fallible<T> {
    // Each job has its own pool. A shared one would hang in a forked process, and would make quick
    // work queue behind slow.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.map_err(|error| PyOSError::new_err(format!("can't start threads: {error}")))?;

    let stop_for_work = stop.clone();
    let (sender, receiver) = mpsc::channel();
    pool.spawn(move || drop(sender.send(guarded(|| work(stop_for_work)))));

    let receiver = Mutex::new(receiver);
    let tell_news = || {
        let news = std::mem::take(&mut *stop.news());
        news.tell(py)
    };
    let answer = receive(py, &receiver, tell_news).inspect_err(|_| {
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

/// The next message, unless the sender has gone or Ctrl-C comes. It calls `meanwhile` as it waits.
pub(crate) fn receive<T: Send>(
    py: Python<'_>,
    receiver: &Mutex<Receiver<T>>,
    meanwhile: impl Fn() -> PyResult<()>,
) -> PyResult<Option<T>> {
    loop {
        match wait(py, receiver, POLL) {
            Err(RecvTimeoutError::Timeout) => py.check_signals().and_then(|()| meanwhile())?,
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
