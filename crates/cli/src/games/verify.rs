//! `loopwise verify`

use std::path::PathBuf;

use loopwise_answers::games::{Claims, Error, Solution, chance};

use super::solving::Solved;
use super::source::Source;
use crate::input::Input;
use crate::progress::Progress;
use crate::{Failure, output, print};

/// Check every outcome and distance, or every bound, against the rules, by forward moves alone
///
/// It checks loopwise's own answers, or someone else's. If any is wrong or
/// missing, it names a position that certainly is, and exits with 1.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Check these rows, which are as solve --csv writes them
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,

    /// Check only about this many positions of a folder or a rules file's game, spread over its slices
    #[arg(long, value_name = "N", conflicts_with = "answers", value_parser = clap::value_parser!(u64).range(1..=100_000_000))]
    sample: Option<u64>,

    #[command(flatten)]
    pub(super) source: Source,
}

const EXAMPLES: &str = "\
Examples:
  loopwise verify l-game
  loopwise verify morris9/ --sample 100000
  loopwise verify moves.csv --answers answers.csv";

impl Args {
    pub(super) fn run(self) -> Result<(), Failure> {
        let solved = self.source.solve_to_ask(None)?;
        self.source.load(&solved)?;
        match &solved {
            Solved::Outcomes(solution) => self.verify_outcomes(solution),
            Solved::Bounds(solution) => self.verify_bounds(solution),
        }
    }

    fn verify_bounds(&self, solution: &chance::Solution) -> Result<(), Failure> {
        let verdict = match self.answers.clone().map(Input::from) {
            Some(input) => solution
                .verify_claims(input.stream()?)
                .map_err(|error| self.failure_in(&input, error))?,
            None => Progress::during("Checking the bounds", || solution.verify())
                .map_err(|error| self.source.failure(error))?,
        };
        let printed = print::report(&verdict.report());
        Failure::after_printing(printed, verdict.result().is_err().then_some(Failure::Wrong))
    }

    fn verify_outcomes(&self, solution: &Solution) -> Result<(), Failure> {
        let failure = |error| self.source.failure(error);
        solution.check_verifiable().map_err(failure)?;

        let claims = self.read_claims(solution)?;
        output::notes(claims.as_ref().map_or(&[], Claims::notes));
        let verdict = Progress::during("Checking the answers", || match (claims, self.sample) {
            (Some(claims), _) => claims.verify(),
            (None, Some(positions)) => solution.verify_sample(positions),
            (None, None) => solution.verify(),
        });
        let verdict = verdict.map_err(failure)?;
        let printed = print::report(&verdict.report());
        Failure::after_printing(printed, verdict.result().is_err().then_some(Failure::Wrong))
    }

    fn read_claims<'a>(&self, solution: &'a Solution) -> Result<Option<Claims<'a>>, Failure> {
        let Some(file) = &self.answers else { return Ok(None) };
        let input = Input::from(file.clone());
        solution
            .read_claims(input.stream()?)
            .map(Some)
            .map_err(|error| self.failure_in(&input, error))
    }

    /// An error in reading text is the fault of the file of `answers`, and any other is the game's.
    fn failure_in(&self, answers: &Input, error: Error) -> Failure {
        match error {
            Error::Text(error) => answers.failure(error),
            error => self.source.failure(error),
        }
    }
}
