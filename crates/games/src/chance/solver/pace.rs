//! Decides when a method has had its chance, and lets the caller stop any of them.

use crate::Error;

/// How much a method may spend on one component before another is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effort {
    Brief,
    Patient,
}

impl Effort {
    fn sweeps(self) -> u32 {
        match self {
            Self::Brief => 1 << 10,
            Self::Patient => 1 << 15,
        }
    }

    /// The work that is allowed for a component with so many steps, in rough nanoseconds.
    pub(super) fn work(self, steps: usize) -> u64 {
        match self {
            Self::Brief => 100_000_000 + 5_000 * steps as u64,
            Self::Patient => 10_000_000_000 + 20_000 * steps as u64,
        }
    }
}

/// Tells whether sweeps are crawling, from how fast some measure of their error falls.
pub(super) struct Pace {
    most_sweeps: u32,
    sweeps: u32,
    /// The error when the pace was last judged.
    earlier_error: f64,
}

impl Pace {
    pub(super) fn new(effort: Effort) -> Self {
        Self { most_sweeps: effort.sweeps(), sweeps: 0, earlier_error: f64::INFINITY }
    }

    /// Counts a sweep, and says whether, at the recent rate, `goal` would be reached too late.
    pub(super) fn is_crawling(&mut self, error: f64, goal: f64) -> bool {
        let window = self.most_sweeps / 32;
        self.sweeps += 1;
        if !self.sweeps.is_multiple_of(window) {
            return false;
        }
        let rate = error / std::mem::replace(&mut self.earlier_error, error);
        let windows_left = (self.most_sweeps - self.sweeps) / window;
        // Powers by multiplication give the same bits on every platform.
        let error_at_the_end = (0..windows_left).fold(error, |error, _| error * rate);
        windows_left == 0 || error_at_the_end > goal
    }
}

/// Calls the user's callback now and then, with the share of the solve that is done.
pub(super) struct Watch<'a> {
    report: &'a mut dyn FnMut(f64) -> Result<(), Error>,
    pub(super) share: f64,
    work_since_report: u64,
}

impl<'a> Watch<'a> {
    pub(super) fn new(report: &'a mut dyn FnMut(f64) -> Result<(), Error>) -> Self {
        Self { report, share: 0.0, work_since_report: 0 }
    }

    /// Counts some work, in rough nanoseconds.
    #[inline]
    pub(super) fn tick(&mut self, work: u64) -> Result<(), Error> {
        if is_time_to_report(&mut self.work_since_report, work) {
            (self.report)(self.share)
        } else {
            Ok(())
        }
    }
}

/// Adds to the work since the last report, and starts that afresh if another is due.
#[inline]
pub(super) fn is_time_to_report(work_since_report: &mut u64, work: u64) -> bool {
    const BETWEEN_REPORTS: u64 = 5_000_000;
    *work_since_report += work;
    let is_due = *work_since_report >= BETWEEN_REPORTS;
    if is_due {
        *work_since_report = 0;
    }
    is_due
}

/// Why a method ended with no answer.
pub(super) enum Halt {
    /// Another method may do better.
    GaveUp,
    Failed(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// Turns giving up into `None`.
pub(super) fn unless_given_up<T>(result: Result<T, Halt>) -> Result<Option<T>, Error> {
    match result {
        Ok(answer) => Ok(Some(answer)),
        Err(Halt::GaveUp) => Ok(None),
        Err(Halt::Failed(error)) => Err(error),
    }
}

/// The work that a method has left. It is counted and not timed, so that no answer depends on the machine.
pub(super) struct Allowance<'a, 'b> {
    pub(super) left: u64,
    pub(super) watch: &'a mut Watch<'b>,
}

impl Allowance<'_, '_> {
    #[inline]
    pub(super) fn spend(&mut self, work: u64) -> Result<(), Halt> {
        self.left = self.left.checked_sub(work).ok_or(Halt::GaveUp)?;
        Ok(self.watch.tick(work)?)
    }
}
