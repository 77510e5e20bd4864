//! The only code that knows whether there are threads.

use crate::Error;

/// Appends `job`'s result for each piece of `items` to `results`, while this
/// thread runs `meanwhile`.
pub(crate) fn extend_meanwhile<T: Sync, U: Send, R>(
    results: &mut Vec<U>,
    items: &[T],
    piece: usize,
    job: impl Fn(&[T]) -> U + Sync + Send,
    meanwhile: impl FnOnce() -> R,
) -> R {
    // A few pieces take less time than starting the pool does.
    #[cfg(feature = "threads")]
    if items.len() > 8 * 1024 && rayon::current_num_threads() > 1 {
        use rayon::prelude::*;
        return rayon::in_place_scope(|scope| {
            scope.spawn(|_| results.par_extend(items.par_chunks(piece).map(job)));
            meanwhile()
        });
    }
    results.extend(items.chunks(piece).map(job));
    meanwhile()
}

/// Runs `job` on `0..count`, and gives its results in order.
pub(crate) fn map<U: Send>(
    count: usize,
    nanos: f64,
    job: impl Fn(usize) -> Result<U, Error> + Sync + Send,
) -> Result<Vec<U>, Error> {
    try_map((0..count).collect(), nanos, job)
}

/// Runs `job` on each item, and stops early at an error.
#[cfg_attr(not(feature = "threads"), allow(unused_variables))]
pub(crate) fn try_map<T: Send, U: Send, E: Send>(
    items: Vec<T>,
    nanos: f64,
    job: impl Fn(T) -> Result<U, E> + Sync + Send,
) -> Result<Vec<U>, E> {
    // Less than this is done before another thread has woken.
    #[cfg(feature = "threads")]
    if nanos > 200_000.0 {
        use rayon::prelude::*;
        let items_at_once = items.len() / (4 * rayon::current_num_threads()) + 1;
        return items.into_par_iter().with_max_len(items_at_once).map(job).collect();
    }
    items.into_iter().map(job).collect()
}

/// As [`try_map`], for a job that can't fail.
pub(crate) fn map_all<T: Send, U: Send>(
    items: Vec<T>,
    nanos: f64,
    job: impl Fn(T) -> U + Sync + Send,
) -> Vec<U> {
    let Ok(results) = try_map(items, nanos, |item| Ok::<_, std::convert::Infallible>(job(item)));
    results
}

#[cfg(feature = "design")]
pub(crate) fn threads() -> usize {
    #[cfg(feature = "threads")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "threads"))]
    1
}
