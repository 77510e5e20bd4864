//! A progress bar on standard error, if that is a terminal.

use std::io::{IsTerminal, stderr};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, RecvTimeoutError::Timeout, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// The bar is first drawn after this long, so that quick work shows none.
const TICK: Duration = Duration::from_millis(400);
const STEPS: u64 = 1000;

/// The bar is cleared when this is dropped.
pub(crate) struct Progress {
    bar: ProgressBar,
    /// The thread that keeps the bar's clock going, until it is hung up on.
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub(crate) fn new(task: &'static str) -> Self {
        let bar = ProgressBar::with_draw_target(Some(STEPS), ProgressDrawTarget::hidden());
        let bar =
            bar.with_style(style("{msg} [{bar:30}] {percent}%, {elapsed}")).with_message(task);
        let ((line, listener), shown) = (mpsc::channel(), bar.clone());
        let tick = move || {
            while listener.recv_timeout(TICK) == Err(Timeout) {
                if shown.is_hidden() {
                    shown.set_draw_target(ProgressDrawTarget::stderr());
                }
                shown.tick();
            }
        };
        let ticker = stderr().is_terminal().then(|| thread::Builder::new().spawn(tick).ok());
        Self { bar, ticker: ticker.flatten().map(|ticker| (line, ticker)) }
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

    /// Shows only a task's name and clock while `work` runs.
    pub(crate) fn during<T>(task: &'static str, work: impl FnOnce() -> T) -> T {
        let progress = Self::new(task);
        progress.go_on_to(task);
        work()
    }

    /// Starts a task that can't tell how far along it is.
    pub(crate) fn go_on_to(&self, task: &'static str) {
        self.bar.set_style(style("{msg}, {elapsed}"));
        self.bar.set_message(task);
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid").progress_chars("=> ")
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((line, ticker)) = self.ticker.take() {
            drop(line);
            let _ = ticker.join();
        }
        self.bar.finish_and_clear();
    }
}
