//! Runs a user's solution on many inputs, several at a time, and finds the first that it fails.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::process::Command;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use loopwise_answers::contest::{self, Ending, Input, Run, Trial};
use loopwise_system::programs::{self, End, Limits, Strays};
use loopwise_text::printable;

use crate::Failure;
use crate::interrupt::Interrupt;
use crate::progress::Progress;

/// A run may write this much more than twice its answer, which leaves room for debugging.
const SPARE_BYTES: u64 = 16_000_000;
/// Stray processes are ended after each so many runs.
const BATCH: usize = 500;

type Inputs<'a> = dyn Iterator<Item = Input> + Send + 'a;

pub(super) struct Runner<'a> {
    command: &'a [OsString],
    time_limit: Duration,
    strays: Strays,
    interrupt: Interrupt,
    progress: Progress,
    /// What it is doing, since when, and for how long.
    task: &'static str,
    start: Instant,
    time: Duration,
    tried: u64,
}

/// What one thread did with a batch.
#[derive(Default)]
struct Share {
    passed: u64,
    /// It has the input's place in the batch.
    failure: Option<(u64, contest::Failure)>,
}

impl<'a> Runner<'a> {
    pub(super) fn new(command: &'a [OsString], time_limit: Duration) -> Self {
        Self {
            command,
            time_limit,
            strays: Strays::adopt(),
            interrupt: Interrupt::catch(),
            progress: Progress::new("Starting"),
            task: "",
            start: Instant::now(),
            time: Duration::ZERO,
            tried: 0,
        }
    }

    /// Starts a task, after whose `time` no more runs are started.
    pub(super) fn start(&mut self, task: &'static str, time: Duration) {
        (self.task, self.start, self.time) = (task, Instant::now(), time);
    }

    /// How many inputs have been tried, up to and including each failure.
    pub(super) fn tried(&self) -> u64 {
        self.tried
    }

    fn is_over(&self) -> bool {
        self.start.elapsed() >= self.time || self.interrupt.check().is_break()
    }

    pub(super) fn try_all(&mut self, inputs: &mut Inputs<'_>) -> Result<Trial, Failure> {
        let mut inputs = inputs.peekable();
        while inputs.peek().is_some() {
            let batch = Mutex::new((0..).zip(inputs.by_ref().take(BATCH)));
            let first_failure = AtomicU64::new(u64::MAX);
            let next = || batch.lock().unwrap_or_else(PoisonError::into_inner).next();
            // These threads are not the pool's, which must stay free to work out the answers.
            let shares = std::thread::scope(|scope| {
                let spawn = |_| scope.spawn(|| self.work(&next, &first_failure));
                let threads = Vec::from_iter((0..rayon::current_num_threads()).map(spawn));
                Vec::from_iter(threads.into_iter().flat_map(|thread| thread.join()))
            });
            self.strays.end();

            let shares = shares.into_iter().collect::<Result<Vec<_>, _>>()?;
            let passed: u64 = shares.iter().map(|share| share.passed).sum();
            if let Some((place, failure)) =
                shares.into_iter().filter_map(|share| share.failure).min_by_key(|(place, _)| *place)
            {
                self.tried += place + 1;
                return Ok(Trial::Failed(Box::new(failure)));
            }
            self.tried += passed;
            if self.is_over() {
                return Ok(Trial::Unfinished);
            }
        }
        Ok(Trial::Passed)
    }

    /// A run is cut short only if an earlier input has failed, so the first failure doesn't depend on timing.
    fn work(
        &self,
        next: &impl Fn() -> Option<(u64, Input)>,
        first_failure: &AtomicU64,
    ) -> Result<Share, Failure> {
        let show_step = self.progress.steps();
        let mut share = Share::default();
        while first_failure.load(SeqCst) == u64::MAX
            && let Some((place, input)) = next()
            && (!self.is_over() || self.tried + place == 0)
        {
            show_step(self.task.to_owned(), self.start.elapsed().div_duration_f64(self.time));
            let expected = input.answer();
            let is_cancelled =
                || first_failure.load(SeqCst) < place || self.interrupt.check().is_break();
            let Some(run) = self.run(&input, expected.len(), is_cancelled)? else { break };
            match input.judge(expected, run) {
                Some(failure) => {
                    first_failure.fetch_min(place, SeqCst);
                    share.failure = Some((place, failure));
                }
                None => share.passed += 1,
            }
        }
        Ok(share)
    }

    /// It is `None` if the run was cancelled.
    fn run(
        &self,
        input: &Input,
        answer_bytes: usize,
        is_cancelled: impl Fn() -> bool,
    ) -> Result<Option<Run>, Failure> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        let limits = Limits { time: self.time_limit, bytes: SPARE_BYTES + 2 * answer_bytes as u64 };
        let ran = programs::run(command, input.to_string().as_bytes(), limits, is_cancelled)
            .map_err(|error| self.failure(error))?;
        let ending = match ran.end {
            End::Exited(status) if status.success() => Ending::Finished,
            End::Exited(status) => Ending::Crashed(status.to_string().replace(':', "")),
            End::TimedOut => Ending::TimedOut(limits.time),
            End::Flooded => Ending::Flooded(limits.bytes),
            End::Cancelled => return Ok(None),
        };
        let [output, errors] =
            [ran.output, ran.errors].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Ok(Some(Run::new(ending, output, errors)))
    }

    fn failure(&self, error: programs::Error) -> Failure {
        let name = printable(&self.command[0].to_string_lossy());
        match error {
            programs::Error::Start(error) => {
                let remedy = match error.kind() {
                    ErrorKind::NotFound if name.contains(' ') => {
                        "no shell reads the command, so give each word apart"
                    }
                    ErrorKind::NotFound => {
                        "check its name, and write ./NAME for a program in this folder"
                    }
                    _ => "compile it or make it executable, or name its interpreter first",
                };
                Failure::Refused(format!("can't run {name}: {error}; {remedy}"))
            }
            programs::Error::Other(error) => Failure::of_writing("a temporary file", error),
        }
    }
}
