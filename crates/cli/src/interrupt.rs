//! Ctrl-C, for work that has something to save before it stops.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

/// While it lives, the first Ctrl-C or request to end is only noted. A second ends the program.
pub(crate) struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub(crate) fn catch() -> Self {
        let has_come = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            // A signal that can't be caught ends the program, as it would have.
            let _ = flag::register_conditional_default(signal, has_come.clone())
                .and_then(|_| flag::register(signal, has_come.clone()));
        }
        Self(has_come)
    }

    /// Breaks once it has come.
    pub(crate) fn check(&self) -> ControlFlow<()> {
        if self.0.load(SeqCst) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl Drop for Interrupt {
    fn drop(&mut self) {
        self.0.store(true, SeqCst);
    }
}

/// Makes a write past `ulimit -f` fail as one to a full disk does, and not end the program.
pub(crate) fn survive_file_limits() {
    #[cfg(unix)]
    let _ = flag::register(signal_hook::consts::SIGXFSZ, Arc::new(AtomicBool::new(false)));
}
