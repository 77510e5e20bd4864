//! Value iteration that ends with a proof.
//!
//! A sweep backs up every position of a slice, and then widens its bounds by a small margin. The
//! bounds may start anywhere, and mean nothing on the way. But once a sweep moves none of them by as
//! much as the margin, each lies strictly outside its own backup, and such bounds hold the true
//! values. `docs/bounds.md` has the argument.

use std::ops::Range;

use super::extrapolation::Extrapolation;
use super::pace::{Effort, Pace};
use crate::Error;
use crate::chance::Bounds;
use crate::chance::bounds::greater;
use crate::support::memory::{reserve, shortage};
use crate::support::parallel;

/// A rough time to back up a position, in nanoseconds.
pub(super) const BACKUP_COST: u64 = 50;

/// How tight a slice's bounds are to be.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    /// How far apart any bounds of the whole game may be.
    pub(super) tolerance: f64,
    /// How far apart the bounds already are where play leaves the slice.
    pub(super) width_at_exits: f64,
}

impl Goal {
    /// Each step of play adds twice the margin to the width, so this suits games of up to 1,000 steps.
    pub(super) fn first_margin(self) -> f64 {
        self.tolerance / 2000.0
    }

    /// A margin that leaves the bounds tight, if play is expected to take so many steps at most.
    pub(super) fn margin_for(self, steps: f64) -> f64 {
        self.first_margin().min(self.allowance(0.0) / (2.5 * steps))
    }

    /// One slice may use up a part of the tolerance, or else what rounding is sure to take.
    fn allowance(self, magnitude: f64) -> f64 {
        greater(self.tolerance / 4.0, 64.0 * f64::EPSILON * magnitude)
    }

    /// The widest that the slice's bounds may be, if its values are of some magnitude.
    pub(super) fn widest(self, magnitude: f64) -> f64 {
        self.width_at_exits + self.allowance(magnitude)
    }

    pub(super) fn is_met_by(self, mut bounds: impl Iterator<Item = Bounds> + Clone) -> bool {
        let widest = self.widest_among(bounds.clone());
        widest.is_finite() && bounds.all(|bounds| bounds.width() <= widest)
    }

    /// The widest that they may be, given the bounds that it has so far.
    pub(super) fn widest_among(self, bounds: impl Iterator<Item = Bounds>) -> f64 {
        self.widest(bounds.map(Bounds::magnitude).fold(0.0, f64::max))
    }
}

/// What a sweep has seen.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    /// The most that any bound moved.
    pub(super) change: f64,
    pub(super) magnitude: f64,
    pub(super) widest: f64,
    pub(super) positions: u64,
    pub(super) is_scored: bool,
}

impl Tally {
    pub(super) fn with(self, other: Self) -> Self {
        Self {
            change: greater(self.change, other.change),
            magnitude: greater(self.magnitude, other.magnitude),
            widest: greater(self.widest, other.widest),
            positions: self.positions + other.positions,
            is_scored: self.is_scored || other.is_scored,
        }
    }
}

/// A run of indexes that one thread sweeps in order. It sees its own new bounds at once, and those
/// of the other stripes only in the next sweep.
pub(super) struct Stripe<'a> {
    start: usize,
    own: &'a mut [Bounds],
    others: &'a [Bounds],
    margin: f64,
    pub(super) tally: Tally,
}

impl Stripe<'_> {
    #[inline(always)]
    pub(super) fn indexes(&self) -> Range<usize> {
        self.start..self.start + self.own.len()
    }

    #[inline(always)]
    pub(super) fn view(&self) -> View<'_> {
        View { start: self.start, own: self.own, others: self.others }
    }

    /// Stores the backup of one of its positions.
    #[inline(always)]
    pub(super) fn set(&mut self, index: usize, backup: Bounds) {
        let new = backup.widened(self.margin);
        let old = std::mem::replace(&mut self.own[index - self.start], new);
        let change = greater((new.low - old.low).abs(), (new.high - old.high).abs());
        let tally = &mut self.tally;
        tally.change = greater(tally.change, change);
        tally.magnitude = greater(tally.magnitude, new.magnitude());
        tally.widest = greater(tally.widest, new.width());
        tally.positions += 1;
    }
}

/// The bounds that a stripe sees.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    start: usize,
    own: &'a [Bounds],
    others: &'a [Bounds],
}

impl View<'_> {
    /// The bounds at an index, unless that is in a later slice.
    #[inline(always)]
    pub(super) fn get(self, index: usize) -> Option<Bounds> {
        self.own.get(index.wrapping_sub(self.start)).or_else(|| self.others.get(index)).copied()
    }
}

/// It backs up each position of a stripe, and gives the stripe's tally.
type Sweep<'a> = &'a (dyn Fn(Stripe<'_>) -> Result<Tally, Error> + Sync);

/// The bytes of scratch space that sweeping a slice takes.
pub(super) fn scratch_bytes(slice_size: u64) -> u64 {
    slice_size * size_of::<Bounds>() as u64
}

/// Sweeps the last `size` of `bounds` until they are proved, unless that would take too long.
///
/// It starts with some `margin`. `between` is called between sweeps, and may end the work.
pub(super) fn prove<E: From<Error>>(
    bounds: &mut [Bounds],
    size: usize,
    goal: Goal,
    mut margin: f64,
    effort: Effort,
    sweep: Sweep<'_>,
    between: &mut dyn FnMut(&[Bounds]) -> Result<(), E>,
) -> Result<Option<Tally>, E> {
    let mut pace = Pace::new(effort);
    let start = bounds.len() - size;
    let mut extrapolation = Extrapolation::new(&bounds[start..]);
    let mut scratch = Vec::new();
    loop {
        let tally = sweep_once(bounds, size, margin, &mut scratch, sweep)?;
        // A margin must outweigh the rounding of the very sums that apply it.
        let least_margin = 4.0 * f64::EPSILON * tally.magnitude;
        if !least_margin.is_finite() {
            return Ok(None);
        }
        if margin < least_margin {
            margin = 2.0 * least_margin;
        } else if tally.change <= 0.75 * margin {
            let is_tight = tally.widest <= goal.widest(tally.magnitude);
            if is_tight || margin < 4.0 * least_margin {
                return Ok(Some(tally));
            }
            // Play lasts longer here than the margin allowed for.
            let excess = (tally.widest - goal.width_at_exits) / goal.allowance(tally.magnitude);
            margin = greater(margin / (2.0 * excess), 2.0 * least_margin);
            pace = Pace::new(effort);
        }
        if pace.is_crawling(tally.change, 0.75 * margin) {
            return Ok(None);
        }
        if let Some(extrapolation) = &mut extrapolation {
            extrapolation.follow(&mut bounds[start..], tally.change);
        }
        between(bounds)?;
    }
}

/// A big slice is cut into stripes that are swept side by side. More stripes take more sweeps, and
/// their number depends on the size alone, so that no answer depends on the threads.
fn stripes_in(size: usize) -> usize {
    match size {
        ..16_000 => 1,
        16_000..2_000_000 => 4,
        2_000_000..10_000_000 => 8,
        _ => 16,
    }
}

fn sweep_once(
    bounds: &mut [Bounds],
    size: usize,
    margin: f64,
    scratch: &mut Vec<Bounds>,
    sweep: Sweep<'_>,
) -> Result<Tally, Error> {
    let start = bounds.len() - size;
    let sweep_stripe = |start, own: &mut [Bounds], others: &[Bounds]| {
        sweep(Stripe { start, own, others, margin, tally: Tally::default() })
    };
    let stripes = stripes_in(size);
    if stripes == 1 {
        let (earlier, slice) = bounds.split_at_mut(start);
        return sweep_stripe(start, slice, earlier);
    }

    if scratch.is_empty() {
        *scratch = reserve(size).ok_or_else(|| shortage(scratch_bytes(size as u64), None))?;
        scratch.extend_from_slice(&bounds[start..]);
    }
    let length = size.div_ceil(stripes);
    let mut results = vec![Ok(Tally::default()); stripes];
    let jobs = (start..).step_by(length).zip(scratch.chunks_mut(length)).zip(&mut results);
    parallel::for_each(BACKUP_COST * size as u64, jobs, |((start, own), result)| {
        *result = sweep_stripe(start, own, bounds);
    });
    let copies = bounds[start..].chunks_mut(length).zip(scratch.chunks(length));
    parallel::for_each(size as u64, copies, |(old, new)| old.copy_from_slice(new));
    results.into_iter().try_fold(Tally::default(), |all, tally| Ok(all.with(tally?)))
}
