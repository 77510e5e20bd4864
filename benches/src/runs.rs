//! Measures the time and the peak memory of whole processes.
//!
//! A child's peak memory is never reported as less than its parent's, and a benchmark may hold
//! big inputs. So the benchmark starts a fresh copy of itself as a *stopwatch*, which stays
//! small, runs the program once and prints what it measured.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use wait4::Wait4;

/// The first argument that makes a benchmark act as the stopwatch.
const STOPWATCH: &str = "stopwatch";
const MOST_RUNS: usize = 15;
const DEFAULT_SECONDS: f64 = 5.0;

/// Acts as the stopwatch and returns `true`, if this process was started to be one. A benchmark
/// that uses [`Runs`] must call this first, and do nothing more if it returns `true`.
pub fn act_as_stopwatch() -> io::Result<bool> {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let [role, output, program, rest @ ..] = &arguments[..] else { return Ok(false) };
    if role != STOPWATCH {
        return Ok(false);
    }
    let mut command = Command::new(program);
    command.args(rest).stdout(File::create(output)?);
    let start = Instant::now();
    let finished = command.spawn()?.wait4()?;
    let seconds = start.elapsed().as_secs_f64();
    if !finished.status.success() {
        return Err(io::Error::other(format!("{command:?}: {}", finished.status)));
    }
    let megabytes = finished.rusage.maxrss as f64 / 1e6;
    println!("{seconds} {megabytes}");
    Ok(true)
}

/// Runs two programs in turn until each has had its runs, so that a change in the machine's
/// load affects both alike.
pub fn take_turns(first: &mut Runs, second: &mut Runs) -> io::Result<()> {
    while first.wants_more() || second.wants_more() {
        for runs in [&mut *first, &mut *second] {
            if runs.wants_more() {
                runs.run_once()?;
            }
        }
    }
    Ok(())
}

/// The runs of one program on one input. It gets 15 runs, or as many as start within its time limit.
pub struct Runs {
    program: PathBuf,
    arguments: Vec<OsString>,
    input: PathBuf,
    output: PathBuf,
    /// A folder to remove before each run.
    stale_folder: Option<PathBuf>,
    time_limit: f64,
    seconds: Vec<f64>,
    megabytes: f64,
}

impl Runs {
    /// The file `input` is the program's standard input. Its standard output goes to a file
    /// beside that, called `output_name`.
    pub fn new(program: &Path, arguments: &[&str], input: &Path, output_name: &str) -> Self {
        Self {
            program: program.to_owned(),
            arguments: arguments.iter().map(OsString::from).collect(),
            input: input.to_owned(),
            output: input.with_file_name(output_name),
            stale_folder: None,
            time_limit: DEFAULT_SECONDS,
            seconds: Vec::new(),
            megabytes: 0.0,
        }
    }

    /// Sets the time limit, which is otherwise five seconds.
    #[must_use]
    pub fn within_seconds(self, time_limit: f64) -> Self {
        Self { time_limit, ..self }
    }

    /// Removes a folder before each run, which would otherwise go on from what is there.
    #[must_use]
    pub fn each_without(self, folder: &str) -> Self {
        Self { stale_folder: Some(folder.into()), ..self }
    }

    /// Makes all its runs, with no other program taking turns.
    pub fn run_alone(&mut self) -> io::Result<()> {
        while self.wants_more() {
            self.run_once()?;
        }
        Ok(())
    }

    fn wants_more(&self) -> bool {
        self.seconds.len() < MOST_RUNS && self.seconds.iter().sum::<f64>() <= self.time_limit
    }

    fn run_once(&mut self) -> io::Result<()> {
        // Overwriting a file makes some file systems flush it on closing, which would be timed.
        if self.output.exists() {
            fs::remove_file(&self.output)?;
        }
        if let Some(folder) = self.stale_folder.as_ref().filter(|folder| folder.exists()) {
            fs::remove_dir_all(folder)?;
        }
        let report = Command::new(std::env::current_exe()?)
            .args([OsStr::new(STOPWATCH), self.output.as_os_str(), self.program.as_os_str()])
            .args(&self.arguments)
            .stdin(File::open(&self.input)?)
            .output()?;
        let printed = String::from_utf8_lossy(&report.stdout);
        let figures = Vec::from_iter(printed.split_whitespace().flat_map(str::parse::<f64>));
        let [seconds, megabytes] = figures[..] else {
            return Err(io::Error::other(String::from_utf8_lossy(&report.stderr)));
        };
        self.seconds.push(seconds);
        self.megabytes = self.megabytes.max(megabytes);
        Ok(())
    }

    /// The median time of the runs, in seconds.
    pub fn median(&self) -> f64 {
        crate::median(&self.seconds)
    }

    /// The most memory that any run took.
    pub fn megabytes(&self) -> f64 {
        self.megabytes
    }

    /// What the last run printed.
    pub fn output(&self) -> io::Result<String> {
        Ok(String::from_utf8_lossy(&fs::read(&self.output)?).into_owned())
    }

    /// Whether the last runs of two programs printed the same bytes.
    pub fn agrees_with(&self, other: &Self) -> io::Result<bool> {
        Ok(fs::read(&self.output)? == fs::read(&other.output)?)
    }
}
