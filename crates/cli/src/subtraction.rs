//! `loopwise subtraction`

use std::ops::RangeInclusive;

use loopwise_answers::games::subtraction;

use crate::{Failure, print};

/// Give the Grundy values of a subtraction game, with their proved period
///
/// A move takes one of the STEPS from a heap of counters, and whoever can't move
/// has lost. The values repeat in the end, and both the preperiod and the period
/// that are given are the least.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// How many counters a move may take, such as 2,5,7 or 1..3
    #[arg(required = true, value_delimiter = ',', allow_negative_numbers = true, value_parser = parse_steps)]
    steps: Vec<Steps>,

    /// Print one JSON value
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = "\
Examples:
  loopwise subtraction 2,5,7
  loopwise subtraction 1..3,10 --json";

/// A shell leaves nothing after the comma in `2, 5`.
#[derive(Clone)]
struct Steps(Option<RangeInclusive<usize>>);

fn parse_steps(text: &str) -> Result<Steps, &'static str> {
    const REMEDY: &str = "write whole numbers from 1 to 1000000, such as 2,5,7 or 1..3";
    let text = text.trim_matches([' ', '{', '}', '[', ']']);
    if text.is_empty() {
        return Ok(Steps(None));
    }
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    match (low.parse(), high.parse()) {
        (Ok(low), Ok(high)) if low <= high => Ok(Steps(Some(low..=high))),
        _ => Err(REMEDY),
    }
}

impl Args {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let steps = self.steps.into_iter().filter_map(|steps| steps.0).flatten();
        let answer = subtraction(steps).map_err(|error| Failure::Refused(error.to_string()))?;
        if self.json { print::json(&answer) } else { print::report(&answer.report()) }
    }
}
