//! Ends a command with an error when memory runs out, where it would otherwise abort or be killed.
//!
//! The solvers refuse what they can tell will not fit. This is for what they can't foresee.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::sync::OnceLock;
use std::time::Duration;

use crate::memory::{address_space_limit, bytes_before_kill};

/// The whole message, made beforehand since nothing can be allocated by the time it is needed.
static MESSAGE: OnceLock<&str> = OnceLock::new();
/// The exit status for a limit that is passed.
const STATUS: i32 = 2;

/// From now on, running out of memory prints `message` and exits with status 2.
///
/// A refused request, as under `ulimit -v`, is noticed only if the [`Allocator`] is in use.
pub fn guard_memory(message: &'static str) {
    // Under `ulimit -v` the allocator is enough, and a thread would use up much of the limit.
    let needs_watching = cfg!(target_os = "linux") && address_space_limit().is_none();
    if MESSAGE.set(message).is_ok() && needs_watching {
        // The work is worth trying even if it can't be watched.
        let _ = std::thread::Builder::new().stack_size(128 * 1024).spawn(watch);
    }
}

/// Linux grants a request past a cgroup's limit, and kills the process when the memory is touched.
fn watch() {
    const MARGIN: u64 = 8_000_000;
    /// One core takes about this long to touch a megabyte, at the least.
    const MEGABYTE: Duration = Duration::from_micros(400);

    // Most commands are over by then, and never pay for a look.
    std::thread::sleep(Duration::from_millis(10));
    let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() as u32);
    while let Some(bytes) = bytes_before_kill() {
        if bytes < MARGIN {
            give_up();
        }
        let megabytes = (bytes / 1_000_000).min(5000) as u32;
        std::thread::sleep(MEGABYTE * megabytes / cores);
    }
}

/// It returns only if memory is not being guarded.
#[cold]
fn give_up() {
    if let Some(message) = MESSAGE.get() {
        // The lock is kept, so that a second thread can't say it again.
        let mut stream = io::stderr().lock();
        let _ = stream.write_all(message.as_bytes());
        std::process::exit(STATUS);
    }
}

/// The system's allocator, except that a refusal ends the program once [`guard_memory`] is called.
///
/// Stable Rust has no other way to hear of a refusal before it aborts.
#[derive(Debug)]
pub struct Allocator;

#[inline]
fn checked(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        give_up();
    }
    block
}

// SAFETY: Each method passes its arguments to `System` unchanged and returns what that returns, so
// the caller's promises and the system's are each kept. `give_up` neither allocates nor unwinds.
#[expect(unsafe_code)]
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        checked(unsafe { System.alloc(layout) })
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        checked(unsafe { System.alloc_zeroed(layout) })
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        checked(unsafe { System.realloc(block, layout, size) })
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}
