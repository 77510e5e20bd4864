//! Ctrl-C and the like, for work that has something to save before it stops.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

/// While it lives, the first Ctrl-C or request to end is only noted. A second ends the program.
#[derive(Default)]
pub(crate) struct Interrupt {
    has_come: Arc<AtomicBool>,
    is_over: Arc<AtomicBool>,
}

impl Interrupt {
    pub(crate) fn catch() -> Self {
        let interrupt = Self::default();
        interrupt.note(SIGINT, &interrupt.has_come);
        interrupt.note(SIGTERM, &interrupt.has_come);
        // A terminal that closes may hang up twice, so the second is no sign of impatience.
        #[cfg(unix)]
        if !is_under_nohup() {
            interrupt.note(signal_hook::consts::SIGHUP, &interrupt.is_over);
        }
        interrupt
    }

    /// Notes a signal, unless `is_fatal` is set by then.
    fn note(&self, signal: i32, is_fatal: &Arc<AtomicBool>) {
        // A signal that can't be caught ends the program, as it would have.
        let _ = flag::register_conditional_default(signal, is_fatal.clone())
            .and_then(|_| flag::register(signal, self.has_come.clone()));
    }

    /// Breaks once one has come.
    pub(crate) fn check(&self) -> ControlFlow<()> {
        if self.has_come.load(SeqCst) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl Drop for Interrupt {
    fn drop(&mut self) {
        self.has_come.store(true, SeqCst);
        self.is_over.store(true, SeqCst);
    }
}

/// Whether hang-ups are ignored, and so must not stop the work. Only Linux says; where that can't
/// be told, a hang-up is left to do what it would have.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    ignored.is_none_or(|mask| mask & (1 << (signal_hook::consts::SIGHUP - 1)) != 0)
}

/// Makes a write past `ulimit -f` fail as one to a full disk does, and not end the program.
pub(crate) fn survive_file_limits() {
    #[cfg(unix)]
    let _ = flag::register(signal_hook::consts::SIGXFSZ, Arc::new(AtomicBool::new(false)));
}
