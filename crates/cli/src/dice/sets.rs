//! `loopwise dice sets`

use loopwise_answers::dice::famous_sets;

use crate::{Failure, print};

/// List the famous sets, which other commands take by name
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Print one JSON value
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = "\
Examples:
  loopwise dice sets
  loopwise dice odds efron
  loopwise dice odds grime:blue grime:magenta --rolls 1000";

impl Args {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let answer = famous_sets();
        if self.json { print::json(&answer) } else { print::report(&answer.report()) }
    }
}
