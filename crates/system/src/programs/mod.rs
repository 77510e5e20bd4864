//! Runs a program that may crash, hang or write without end, and leaves none of its processes behind.
//!
//! Its three streams are temporary files. So no pipe can fill up, or be held open by a process that it started.

mod strays;

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

pub use strays::Strays;

/// A run is looked at after a sixteenth of its time so far, within these bounds.
const SHORTEST_PAUSE: Duration = Duration::from_micros(50);
const LONGEST_PAUSE: Duration = Duration::from_millis(5);
/// Only so many bytes are kept of standard error, and of a flood.
const EXCERPT_BYTES: u64 = 2000;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// For standard output and standard error together.
    pub bytes: u64,
}

pub enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
    Cancelled,
}

pub struct Ran {
    pub end: End,
    pub output: Vec<u8>,
    /// The last of its standard error.
    pub errors: Vec<u8>,
}

pub enum Error {
    /// The program can't be started.
    Start(io::Error),
    Other(io::Error),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Other(error)
    }
}

/// Runs `command` on `input`, until it ends, passes a limit or `is_cancelled`.
pub fn run(
    mut command: Command,
    input: &[u8],
    limits: Limits,
    is_cancelled: impl Fn() -> bool,
) -> Result<Ran, Error> {
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input)?;
    stdin.rewind()?;
    let stdout = tempfile::tempfile()?;
    let stderr = tempfile::tempfile()?;
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);

    let start = Instant::now();
    let mut group = Group(command.spawn().map_err(Error::Start)?);
    let end = loop {
        std::thread::sleep((start.elapsed() / 16).clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
        let status = group.0.try_wait()?;
        if stdout.metadata()?.len() + stderr.metadata()?.len() > limits.bytes {
            break End::Flooded;
        } else if let Some(status) = status {
            break End::Exited(status);
        } else if start.elapsed() > limits.time {
            break End::TimedOut;
        } else if is_cancelled() {
            break End::Cancelled;
        }
    };
    drop(group);

    let kept = if matches!(end, End::Exited(_)) { limits.bytes } else { EXCERPT_BYTES };
    let errors_start = stderr.metadata()?.len().saturating_sub(EXCERPT_BYTES);
    Ok(Ran {
        end,
        output: read(stdout, 0, kept)?,
        errors: read(stderr, errors_start, EXCERPT_BYTES)?,
    })
}

fn read(mut file: File, start: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A child and, on Unix, the rest of its process group. Dropping it ends them all.
struct Group(Child);

impl Drop for Group {
    fn drop(&mut self) {
        // Each of these fails only if there is nothing left to end.
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.0),
            rustix::process::Signal::KILL,
        );
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
