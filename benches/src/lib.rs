//! What the benchmarks share: their inputs, and a way to time whole processes side by side.

pub mod inputs;
pub mod judge;
mod runs;

use std::error::Error;
use std::path::Path;

pub use runs::{Runs, act_as_stopwatch, take_turns};

/// A benchmark only ever prints its errors, so any kind will do.
pub type Fallible<T = ()> = Result<T, Box<dyn Error>>;

/// Where `cargo build --release` leaves the program.
pub const BUILT_LOOPWISE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../target/release/loopwise");

/// The middle one of some times, or the greater of the middle two. There must be at least one.
pub fn median(seconds: &[f64]) -> f64 {
    let mut sorted = seconds.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[sorted.len() / 2]
}

/// A time in milliseconds if it is under a second, and otherwise in seconds.
pub fn format_time(seconds: f64) -> String {
    if seconds < 1.0 { format!("{:.1} ms", 1e3 * seconds) } else { format!("{seconds:.2} s") }
}

/// The bytes in a file, or in all of a folder's.
pub fn size_on_disk(path: &Path) -> Fallible<u64> {
    if path.is_dir() {
        path.read_dir()?.map(|file| size_on_disk(&file?.path())).sum()
    } else {
        Ok(path.metadata()?.len())
    }
}

/// Fails unless two programs gave the same answers for some work.
pub fn ensure_agreement(work: &str, agree: bool) -> Fallible {
    if agree { Ok(()) } else { Err(format!("{work}: the answers differ").into()) }
}
