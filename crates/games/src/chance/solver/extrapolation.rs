//! Steffensen's method, which jumps to where two sweeps are heading.
//!
//! In a small slice all the cycles often pass through one position, as they do in Pig. Its error
//! then shrinks by one ratio in every sweep, so three values in a row give its limit. A bad jump
//! costs only time, since the sweeps that follow must prove the bounds anyway.

use crate::chance::Bounds;

/// Bigger slices have too many cycles for this to help.
pub(super) const MOST_TO_EXTRAPOLATE: usize = 4096;
/// Jumps stop after so many have done no better than sweeps would have.
const MOST_FAILURES: u32 = 3;

pub(super) struct Extrapolation {
    /// The slice's bounds before each of the sweeps since the last jump, end to end.
    history: Vec<Bounds>,
    /// The most that any bound moved in the last sweep.
    last_change: f64,
    /// What that would be by the time of the next jump, if there had been no last one.
    change_to_beat: f64,
    failures: u32,
}

impl Extrapolation {
    pub(super) fn new(slice: &[Bounds]) -> Option<Self> {
        (slice.len() <= MOST_TO_EXTRAPOLATE).then(|| {
            let mut history = Vec::with_capacity(2 * slice.len());
            history.extend_from_slice(slice);
            Self { history, last_change: 0.0, change_to_beat: f64::INFINITY, failures: 0 }
        })
    }

    /// Call it after each sweep that proves nothing. It jumps after every second one.
    pub(super) fn follow(&mut self, slice: &mut [Bounds], change: f64) {
        if self.failures == MOST_FAILURES {
            return;
        }
        if let Some((first, second @ [_, ..])) = self.history.split_at_checked(slice.len()) {
            self.failures += u32::from(change > self.change_to_beat);
            let rate = change / self.last_change;
            self.change_to_beat = change * rate * rate;
            if self.failures == MOST_FAILURES {
                return;
            }
            for ((first, second), third) in first.iter().zip(second).zip(&mut *slice) {
                third.low = limit(first.low, second.low, third.low);
                third.high = limit(first.high, second.high, third.high);
            }
            self.history.clear();
        }
        self.history.extend_from_slice(slice);
        self.last_change = change;
    }
}

/// Aitken's limit of three numbers, or the last of them if their steps hardly shrink.
#[inline(always)]
fn limit(first: f64, second: f64, third: f64) -> f64 {
    let (earlier, later) = (second - first, third - second);
    if later.abs() < 0.999 * earlier.abs() {
        third + later * later / (earlier - later)
    } else {
        third
    }
}
