//! A progress bar on standard error, if that is a terminal.

use std::borrow::Cow;
use std::io::{IsTerminal, stderr};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, RecvTimeoutError::Timeout, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressStyle};
use loopwise_answers::games::Step;

/// The bar is first drawn after this long, so that quick work shows none.
const TICK: Duration = Duration::from_millis(400);
const STEPS: u64 = 1000;

/// The bar is cleared when this is dropped.
pub(crate) struct Progress {
    bar: ProgressBar,
    ticker: Option<Ticker>,
}

/// A thread that keeps the bar's clock going.
struct Ticker {
    /// Dropping this stops the thread.
    keep_going: Sender<()>,
    thread: JoinHandle<()>,
}

impl Ticker {
    fn start(bar: ProgressBar) -> Option<Self> {
        let (keep_going, receiver) = mpsc::channel();
        let tick = move || {
            while receiver.recv_timeout(TICK) == Err(Timeout) {
                if bar.is_hidden() {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                }
                bar.tick();
            }
        };
        // The work can be done without a bar.
        let thread = thread::Builder::new().spawn(tick).ok()?;
        Some(Self { keep_going, thread })
    }
}

impl Progress {
    pub(crate) fn new(task: &'static str) -> Self {
        let bar = ProgressBar::with_draw_target(Some(STEPS), ProgressDrawTarget::hidden())
            .with_style(style("{msg} [{bar:30}] {percent}%, {elapsed}"))
            .with_message(task);
        let ticker = if stderr().is_terminal() { Ticker::start(bar.clone()) } else { None };
        Self { bar, ticker }
    }

    /// A callback for the libraries.
    pub(crate) fn callback(&self) -> impl Fn(f64) -> ControlFlow<()> + Send + Sync + use<> {
        let bar = self.bar.clone();
        move |share| {
            bar.set_position((share * STEPS as f64) as u64);
            ControlFlow::Continue(())
        }
    }

    /// A callback that shows which step is in hand, and how far along it is.
    pub(crate) fn steps(&self) -> impl Fn(String, f64) + Send + Sync + use<> {
        let bar = self.bar.clone();
        move |step, share| {
            bar.set_message(step);
            bar.set_position((share * STEPS as f64) as u64);
        }
    }

    /// A callback for a study, whose steps may or may not know how far along they are.
    pub(crate) fn of_steps(&self) -> impl Fn(Step) -> ControlFlow<()> {
        |step| {
            match step.share() {
                Some(share) => self.go_on_to(format!("{step}, {:.0}%", 100.0 * share)),
                None => self.go_on_to(step.to_string()),
            }
            ControlFlow::Continue(())
        }
    }

    /// As [`steps`](Self::steps), for steps that are all shares of one piece of work, with a guess at the time left.
    pub(crate) fn steps_with_time_left(&self) -> impl FnMut(String, f64) + use<> {
        self.bar.set_style(style("{msg} [{bar:20}] {elapsed}{prefix}"));
        let bar = self.bar.clone();
        let show_step = self.steps();
        let mut began = Instant::now();
        move |step, share| {
            show_step(step, share);
            if share == 0.0 {
                began = Instant::now();
            } else if began.elapsed() > TICK
                && let Ok(left) =
                    Duration::try_from_secs_f64(began.elapsed().as_secs_f64() * (1.0 / share - 1.0))
            {
                bar.set_prefix(format!(", about {} left", HumanDuration(left)));
            }
        }
    }

    /// Gives a note without leaving a copy of the bar above it.
    pub(crate) fn note(&self, message: &str) {
        self.bar.suspend(|| crate::output::note(message));
    }

    /// Shows only a task's name and clock while `work` runs.
    pub(crate) fn during<T>(task: &'static str, work: impl FnOnce() -> T) -> T {
        let progress = Self::new(task);
        progress.go_on_to(task);
        work()
    }

    /// Starts a task that can't tell how far along it is.
    pub(crate) fn go_on_to(&self, task: impl Into<Cow<'static, str>>) {
        if self.ticker.is_none() {
            return;
        }
        self.bar.set_style(style("{msg}, {elapsed}"));
        self.bar.set_message(task);
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid").progress_chars("=> ")
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(Ticker { keep_going, thread }) = self.ticker.take() {
            drop(keep_going);
            let _ = thread.join();
        }
        self.bar.finish_and_clear();
    }
}
