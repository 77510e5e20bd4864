//! `loopwise contest validate` and `loopwise contest check`

use std::io::Read;
use std::path::PathBuf;

use super::ProblemArgs;
use crate::input::Input;
use crate::{Failure, output, print};

/// No valid input is this long, whatever the limits, so the first breach comes before it.
const MOST_BYTES: u64 = 30_000_000;

/// Hold an input to the judge's exact layout, its limits and its statement
///
/// Numbers are plain and one space apart, each line ends with LF, and nothing
/// follows the last. The exit status is 0, or 2 with the first breach.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  loopwise contest validate ring test.in")]
pub(crate) struct Validate {
    #[command(flatten)]
    problem: ProblemArgs,

    #[command(flatten)]
    input: Input,
}

impl Validate {
    pub(super) fn run(self) -> Result<(), Failure> {
        let problem = self.problem.problem()?;
        self.input.read(|input| {
            let mut bytes = Vec::new();
            input.take(MOST_BYTES).read_to_end(&mut bytes)?;
            problem.validate(&bytes)
        })?;
        output::write(|output| writeln!(output, "The input is valid."))
    }
}

/// Compare an output as the judge would, and explain its first wrong answer
///
/// Case matters, but blanks and line ends only part the words. The exit status
/// is 0, or 1 if the output is wrong.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  ./solution < test.in | loopwise contest check ring test.in -")]
pub(crate) struct Check {
    #[command(flatten)]
    problem: ProblemArgs,

    /// What the solution was given; - is standard input
    input: PathBuf,

    /// What it printed; - is standard input
    output: PathBuf,
}

impl Check {
    pub(super) fn run(self) -> Result<(), Failure> {
        let problem = self.problem.problem()?;
        if self.input == *"-" && self.output == *"-" {
            return Err(Failure::Refused(
                "INPUT and OUTPUT can't share standard input; name a file".to_owned(),
            ));
        }
        let input = Input::from(self.input).read(|text| problem.read(text))?;
        match Input::from(self.output).read(|text| input.check_saved(text))? {
            Some(wrong) => {
                Failure::after_printing(print::report(&wrong.report()), Some(Failure::Wrong))
            }
            None => output::write(|output| writeln!(output, "The output is right.")),
        }
    }
}
