//! Sharing work among threads. No other module knows whether there are any.
//!
//! Results always come in the order of their inputs. Where a function takes `nanos`, that is the
//! estimated time of all the jobs together, and a short time keeps them on the calling thread.

use std::convert::Infallible;

#[cfg(feature = "threads")]
use rayon::prelude::*;

use crate::Error;

/// Less work than this is done before another thread has woken.
#[cfg(feature = "threads")]
const LEAST_NANOS_TO_SHARE: f64 = 200_000.0;
/// Fewer items than this take less time than starting the pool of threads does.
#[cfg(feature = "threads")]
const LEAST_ITEMS_TO_SHARE: usize = 8 * 1024;

/// Runs `job` on each item.
pub(crate) fn map<T: Send, U: Send>(
    items: Vec<T>,
    nanos: f64,
    job: impl Fn(T) -> U + Sync + Send,
) -> Vec<U> {
    let Ok(results) = try_map(items, nanos, |item| Ok::<_, Infallible>(job(item)));
    results
}

/// Runs `job` on each item, and stops early at an error.
#[cfg_attr(not(feature = "threads"), allow(unused_variables))]
pub(crate) fn try_map<T: Send, U: Send, E: Send>(
    items: Vec<T>,
    nanos: f64,
    job: impl Fn(T) -> Result<U, E> + Sync + Send,
) -> Result<Vec<U>, E> {
    #[cfg(feature = "threads")]
    if nanos > LEAST_NANOS_TO_SHARE {
        // Jobs differ in length, so each thread gets several batches to even them out.
        let batch = items.len() / (4 * rayon::current_num_threads()) + 1;
        return items.into_par_iter().with_max_len(batch).map(job).collect();
    }
    items.into_iter().map(job).collect()
}

/// Runs `job` on each index in `0..count`, and stops early at an error.
pub(crate) fn try_map_indexes<U: Send>(
    count: usize,
    nanos: f64,
    job: impl Fn(usize) -> Result<U, Error> + Sync + Send,
) -> Result<Vec<U>, Error> {
    try_map((0..count).collect(), nanos, job)
}

/// Runs `job` on each chunk of `items` and appends what it gives to `results`, while the calling
/// thread runs `meanwhile`. It returns the result of `meanwhile`.
pub(crate) fn extend_meanwhile<T: Sync, U: Send, R>(
    results: &mut Vec<U>,
    items: &[T],
    chunk_length: usize,
    job: impl Fn(&[T]) -> U + Sync + Send,
    meanwhile: impl FnOnce() -> R,
) -> R {
    #[cfg(feature = "threads")]
    if items.len() > LEAST_ITEMS_TO_SHARE && rayon::current_num_threads() > 1 {
        return rayon::in_place_scope(|scope| {
            scope.spawn(|_| results.par_extend(items.par_chunks(chunk_length).map(job)));
            meanwhile()
        });
    }
    results.extend(items.chunks(chunk_length).map(job));
    meanwhile()
}

/// How many threads share the work.
#[cfg(feature = "design")]
pub(crate) fn threads() -> usize {
    #[cfg(feature = "threads")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "threads"))]
    1
}
