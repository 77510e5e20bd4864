//! Passes word of long work to the package's `_progress`, which shows it.

use loopwise_answers::games::Step;
use pyo3::prelude::*;

/// What the work has had to say since it was last asked.
#[derive(Default)]
pub(crate) struct News {
    pub(crate) step: Option<Step>,
    pub(crate) notes: Vec<String>,
}

impl News {
    /// It must be called on the thread that asked for the work.
    pub(crate) fn tell(self, py: Python<'_>) -> PyResult<()> {
        let progress = || py.import("loopwise._progress");
        for note in self.notes {
            progress()?.call_method1("tell_note", (note,))?;
        }
        if let Some(step) = self.step {
            progress()?.call_method1("tell_step", (step.to_string(), step.share()))?;
        }
        Ok(())
    }
}
