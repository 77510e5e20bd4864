//! `loopwise contest`

mod check;
mod package;
mod runner;
mod stress;

use std::ops::RangeInclusive;

use loopwise_answers::contest::Problem;

use crate::Failure;
use crate::dice::{parse_faces, parse_range};

/// Make tests for the two contest problems, and find out why a solution fails
#[derive(clap::Subcommand)]
#[command(after_help = EXAMPLES)]
pub(crate) enum Command {
    Stress(stress::Args),
    Check(check::Check),
    Validate(check::Validate),
    Tests(package::Args),
}

const EXAMPLES: &str = "\
Examples:
  loopwise contest stress ring -- ./solution
  loopwise contest check third-die input.txt output.txt
  loopwise contest tests ring -o berzerk";

impl Command {
    pub(crate) fn run(self) -> Result<(), Failure> {
        match self {
            Self::Stress(args) => args.run(),
            Self::Check(args) => args.run(),
            Self::Validate(args) => args.run(),
            Self::Tests(args) => args.run(),
        }
    }
}

/// PROBLEM, and the flags that change its limits.
#[derive(clap::Args)]
struct ProblemArgs {
    #[arg(value_name = "PROBLEM")]
    name: Name,

    /// The most cells, up to 1000000 [default: 7000]
    #[arg(long, value_name = "N", help_heading = "Limits of ring")]
    cells: Option<usize>,

    /// The most cases in an input [default: 10]
    #[arg(long, value_name = "T", help_heading = "Limits of third-die")]
    cases: Option<usize>,

    /// Faces on each die, up to 1000 [default: 4]
    #[arg(long, value_name = "K", value_parser = parse_faces, help_heading = "Limits of third-die")]
    faces: Option<usize>,

    /// The lowest and the highest face [default: 1..10]
    #[arg(long, value_name = "LO..HI", value_parser = parse_range, allow_hyphen_values = true, help_heading = "Limits of third-die")]
    range: Option<RangeInclusive<i64>>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Name {
    /// Codeforces 786A, "Berzerk"
    Ring,
    /// USACO's "Non-Transitive Dice"
    ThirdDie,
}

impl ProblemArgs {
    fn problem(&self) -> Result<Problem, Failure> {
        let refuse = |message: &str| Err(Failure::Refused(message.to_owned()));
        let has_dice_flags = self.cases.is_some() || self.faces.is_some() || self.range.is_some();
        let problem = match (self.name, self.cells) {
            (Name::Ring, _) if has_dice_flags => {
                return refuse("--cases, --faces and --range are for third-die; leave them out");
            }
            (Name::Ring, None) => Ok(Problem::ring()),
            (Name::Ring, Some(cells)) => Problem::ring_within(cells),
            (Name::ThirdDie, None) => {
                Problem::third_die_within(self.cases, self.faces, self.range.clone())
            }
            (Name::ThirdDie, Some(_)) => return refuse("--cells is for ring; leave it out"),
        };
        problem.map_err(|error| Failure::Refused(error.to_string()))
    }
}
