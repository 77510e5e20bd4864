//! The only code that knows whether there are threads.
//!
//! `cost` is a rough time in nanoseconds. Small jobs stay on the calling
//! thread, so a small game never starts the pool.

#![cfg_attr(not(feature = "threads"), allow(unused_variables))]

use std::ops::Range;

#[cfg(feature = "threads")]
use rayon::prelude::*;

/// Several times what it takes to wake a sleeping thread.
#[cfg(feature = "threads")]
const WORTH_SHARING: u64 = 100_000;

/// How many threads a job should be cut up for.
pub(crate) fn threads(cost: u64) -> usize {
    #[cfg(feature = "threads")]
    if cost >= WORTH_SHARING {
        return rayon::current_num_threads();
    }
    1
}

pub(crate) fn both<T: Send>(cost: u64, job: impl Fn(usize) -> T + Sync) -> [T; 2] {
    #[cfg(feature = "threads")]
    if cost >= WORTH_SHARING {
        return rayon::join(|| job(0), || job(1)).into();
    }
    [job(0), job(1)]
}

/// Sums `job` over pieces of `items`.
pub(crate) fn sum_over_pieces<T: Send>(
    cost: u64,
    items: &mut [T],
    job: impl Fn(&mut [T]) -> u64 + Sync + Send,
) -> u64 {
    #[cfg(feature = "threads")]
    if cost >= WORTH_SHARING {
        let piece = items.len() / (8 * rayon::current_num_threads()) + 1;
        return items.par_chunks_mut(piece).map(job).sum();
    }
    job(items)
}

/// Maps `items` in order, lending `job` scratch space that is made rarely.
pub(crate) fn map<T: Send, S, U: Send>(
    cost: u64,
    items: Vec<T>,
    scratch: impl Fn() -> S + Sync + Send,
    job: impl Fn(&mut S, T) -> U + Sync + Send,
) -> Vec<U> {
    #[cfg(feature = "threads")]
    if cost >= WORTH_SHARING {
        let share = items.len().div_ceil(rayon::current_num_threads());
        let shares = items.into_par_iter().with_min_len(share / 2);
        return shares.map_init(scratch, job).collect();
    }
    let mut scratch = scratch();
    items.into_iter().map(|item| job(&mut scratch, item)).collect()
}

/// Hands what `produce` sends to `consume`, which runs beside it if there are threads.
pub(crate) fn pipeline<T: Send, R>(
    mut consume: impl FnMut(T) + Send,
    produce: impl FnOnce(&mut dyn FnMut(T)) -> R,
) -> R {
    // A thread of its own, since one of the pool's could be kept waiting for ever.
    #[cfg(feature = "threads")]
    if rayon::current_num_threads() > 1 {
        return std::thread::scope(|scope| {
            let (sender, receiver) = std::sync::mpsc::sync_channel(8);
            scope.spawn(move || receiver.into_iter().for_each(consume));
            produce(&mut |item| drop(sender.send(item)))
        });
    }
    produce(&mut consume)
}

/// Deals `items` out in order, each to the first of the `workers` that is free.
pub(crate) fn deal<W: Send, T>(
    cost: u64,
    workers: &mut [W],
    items: impl Iterator<Item = T> + Send,
    job: impl Fn(&mut W, T) + Sync,
) {
    #[cfg(feature = "threads")]
    if cost >= WORTH_SHARING {
        let items = std::sync::Mutex::new(items.fuse());
        return workers.par_iter_mut().with_max_len(1).for_each(|worker| {
            std::iter::from_fn(|| items.lock().ok()?.next()).for_each(|item| job(worker, item));
        });
    }
    items.for_each(|item| job(&mut workers[0], item));
}

/// Does `job` for each piece of `0..length`, and gives back the threads' states.
pub(crate) fn over_ranges<W: Default + Send>(
    cost: u64,
    length: u64,
    piece: u64,
    job: impl Fn(&mut W, Range<u64>) + Sync,
) -> impl Iterator<Item = W> {
    let mut workers = Vec::from_iter((0..threads(cost)).map(|_| Apart::<W>::default()));
    let ranges = (0..length).step_by(piece as usize).map(|start| start..length.min(start + piece));
    deal(cost, &mut workers, ranges, |worker, range| job(&mut worker.0, range));
    workers.into_iter().map(|worker| worker.0)
}

/// Keeps a thread's state off its neighbours' cache lines.
#[derive(Default)]
#[repr(align(128))]
pub(crate) struct Apart<T>(pub(crate) T);
