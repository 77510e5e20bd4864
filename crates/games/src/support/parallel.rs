//! Ways to share work among threads. This is the only code that knows whether there are any.
//!
//! A `cost` is a rough time for the whole job, in nanoseconds. A cheap job stays on the calling
//! thread, so a small game never starts rayon's thread pool.

#![cfg_attr(not(feature = "threads"), allow(unused_variables))]

use std::ops::Range;

#[cfg(feature = "threads")]
use rayon::prelude::*;

/// The least cost that is shared. It is several times what it takes to wake a sleeping thread.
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

/// Gives the results of `job(0)` and `job(1)`, which may run side by side.
pub(crate) fn both<T: Send>(cost: u64, job: impl Fn(usize) -> T + Sync) -> [T; 2] {
    #[cfg(feature = "threads")]
    if cost >= WORTH_SHARING {
        return rayon::join(|| job(0), || job(1)).into();
    }
    [job(0), job(1)]
}

/// Cuts `items` into pieces, does `job` for each, and adds up the results.
pub(crate) fn sum_over_pieces<T: Send>(
    cost: u64,
    items: &mut [T],
    job: impl Fn(&mut [T]) -> u64 + Sync + Send,
) -> u64 {
    #[cfg(feature = "threads")]
    if cost >= WORTH_SHARING {
        // Pieces differ in cost, so several for each thread share the work more evenly than one.
        const PIECES_A_THREAD: usize = 8;
        let piece = items.len() / (PIECES_A_THREAD * rayon::current_num_threads()) + 1;
        return items.par_chunks_mut(piece).map(job).sum();
    }
    job(items)
}

/// Gives the result of `job` for each item, in the items' order.
///
/// The job is also lent scratch space, which `make_scratch` makes only a few times for each thread.
pub(crate) fn map<T: Send, S, U: Send>(
    cost: u64,
    items: Vec<T>,
    make_scratch: impl Fn() -> S + Sync + Send,
    job: impl Fn(&mut S, T) -> U + Sync + Send,
) -> Vec<U> {
    #[cfg(feature = "threads")]
    if cost >= WORTH_SHARING {
        let share = items.len().div_ceil(rayon::current_num_threads());
        let pieces = items.into_par_iter().with_min_len(share / 2);
        return pieces.map_init(make_scratch, job).collect();
    }
    let mut scratch = make_scratch();
    items.into_iter().map(|item| job(&mut scratch, item)).collect()
}

/// Runs `produce` with a function that sends items to `consume`, in order. If there are
/// threads, the consumer runs beside the producer.
pub(crate) fn pipeline<T: Send, R>(
    mut consume: impl FnMut(T) + Send,
    produce: impl FnOnce(&mut dyn FnMut(T)) -> R,
) -> R {
    #[cfg(feature = "threads")]
    let produce = match pipeline_on_two_threads(&mut consume, produce) {
        Ok(result) => return result,
        Err(produce) => produce,
    };
    produce(&mut consume)
}

/// Gives `produce` back if there is to be only one thread, or no memory for a second.
#[cfg(feature = "threads")]
fn pipeline_on_two_threads<T: Send, R, P: FnOnce(&mut dyn FnMut(T)) -> R>(
    consume: impl FnMut(T) + Send,
    produce: P,
) -> Result<R, P> {
    const ITEMS_IN_FLIGHT: usize = 8;
    if rayon::current_num_threads() == 1 {
        return Err(produce);
    }
    // The consumer gets a thread of its own. Were it a job for the pool, the producer might
    // wait for ever for one of the pool's threads to be free.
    std::thread::scope(|scope| {
        let (sender, receiver) = std::sync::mpsc::sync_channel(ITEMS_IN_FLIGHT);
        let consumer = move || receiver.into_iter().for_each(consume);
        if std::thread::Builder::new().spawn_scoped(scope, consumer).is_err() {
            return Err(produce);
        }
        // Sending fails only if the consumer has panicked, and the scope passes that on.
        Ok(produce(&mut |item| drop(sender.send(item))))
    })
}

/// Treats `items` as a work queue: each of the `workers` takes the next item whenever it is free.
pub(crate) fn work_queue<W: Send, T>(
    cost: u64,
    workers: &mut [W],
    items: impl Iterator<Item = T> + Send,
    job: impl Fn(&mut W, T) + Sync,
) {
    #[cfg(feature = "threads")]
    if cost >= WORTH_SHARING {
        let queue = std::sync::Mutex::new(items.fuse());
        // The lock is released when this returns, and so is never held during a job.
        let next_item = || queue.lock().ok()?.next();
        return workers.par_iter_mut().with_max_len(1).for_each(|worker| {
            while let Some(item) = next_item() {
                job(worker, item);
            }
        });
    }
    items.for_each(|item| job(&mut workers[0], item));
}

/// Does `job` for each item. Each thread takes the next item whenever it is free.
pub(crate) fn for_each<T>(
    cost: u64,
    items: impl Iterator<Item = T> + Send,
    job: impl Fn(T) + Sync,
) {
    work_queue(cost, &mut vec![(); threads(cost)], items, |(), item| job(item));
}

/// Cuts `0..length` into ranges of `piece` numbers, and does `job` for each. Every thread has a
/// state of its own for the job to gather results in, and these states are returned.
pub(crate) fn over_ranges<W: Default + Send>(
    cost: u64,
    length: u64,
    piece: u64,
    job: impl Fn(&mut W, Range<u64>) + Sync,
) -> impl Iterator<Item = W> {
    let mut states = Vec::from_iter((0..threads(cost)).map(|_| CachePadded(W::default())));
    let starts = (0..length).step_by(piece as usize);
    let ranges = starts.map(|start| start..length.min(start + piece));
    work_queue(cost, &mut states, ranges, |CachePadded(state), range| job(state, range));
    states.into_iter().map(|CachePadded(state)| state)
}

/// As [`over_ranges`], for a job that can fail. Of several errors it returns that of the earliest
/// range, as one thread alone would.
pub(crate) fn try_over_ranges<W: Default + Send, E: Send>(
    cost: u64,
    length: u64,
    piece: u64,
    job: impl Fn(&mut W, Range<u64>) -> Result<(), E> + Sync,
) -> Result<Vec<W>, E> {
    let until_error = |(state, failure): &mut (W, Option<(u64, E)>), range: Range<u64>| {
        if failure.is_none() {
            let start = range.start;
            *failure = job(state, range).err().map(|error| (start, error));
        }
    };
    let (states, failures): (Vec<_>, Vec<_>) =
        over_ranges(cost, length, piece, until_error).unzip();
    match failures.into_iter().flatten().min_by_key(|(start, _)| *start) {
        Some((_, error)) => Err(error),
        None => Ok(states),
    }
}

/// Gives one thread's state cache lines of its own, which prevents false sharing. Processors
/// fetch 64-byte lines in pairs, so it is aligned to 128 bytes.
#[repr(align(128))]
pub(crate) struct CachePadded<T>(pub(crate) T);
