//! `loopwise contest stress`

use std::ffi::OsString;
use std::time::Duration;

use loopwise_answers::contest::{Stress, Trial};

use super::ProblemArgs;
use super::runner::Runner;
use crate::{Failure, print, units};

/// Shrinking gets as long as the search did, and at least this many time limits.
const LEAST_RUNS_TO_SHRINK: u32 = 8;

/// Run a solution until it fails, and shrink the failure to a smallest input
///
/// The inputs start with the smallest, go on to those of `contest tests`, and
/// are then random. The exit status is 0, or 1 if the solution fails.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    problem: ProblemArgs,

    /// How long to look for a failure; Ctrl-C also ends the search
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = units::parse_seconds)]
    time: Duration,

    /// How long one run may take [default: the judge's, 4 for ring and 2 for third-die]
    #[arg(long, value_name = "SECONDS", value_parser = units::parse_seconds)]
    time_limit: Option<Duration>,

    /// Which random inputs to take
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,

    /// Print one JSON value
    #[arg(long)]
    json: bool,

    /// The solution and its arguments, after --; no shell reads them
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

const EXAMPLES: &str = "\
Examples:
  loopwise contest stress ring -- ./solution
  loopwise contest stress third-die --time 60 -- python3 solution.py";

impl Args {
    pub(super) fn run(self) -> Result<(), Failure> {
        let problem = self.problem.problem()?;
        let time_limit = self.time_limit.unwrap_or(problem.time_limit());
        let mut runner = Runner::new(&self.command, time_limit);

        runner.start("Looking for a failure", self.time);
        let trial = runner.try_all(&mut problem.stress_inputs(self.seed))?;
        let tried = runner.tried();
        let stress = match trial {
            Trial::Failed(failure) => {
                runner.start(
                    "Shrinking the failure",
                    self.time.max(time_limit.saturating_mul(LEAST_RUNS_TO_SHRINK)),
                );
                Stress::shrink(tried, *failure, |inputs| runner.try_all(inputs))?
            }
            _ => Stress::passed(tried),
        };
        drop(runner);
        let printed =
            if self.json { print::json(&stress) } else { print::report(&stress.report()) };
        Failure::after_printing(printed, stress.failing_input().map(|_| Failure::Wrong))
    }
}
