//! What every question needs: checks of its arguments, an estimate of its cost, reports of
//! its progress, and threads.

pub(crate) mod checks;
pub(crate) mod parallel;
pub(crate) mod progress;
pub(crate) mod work;
