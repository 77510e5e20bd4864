//! `loopwise dice census`

use std::ops::RangeInclusive;

use loopwise_answers::dice::census;

use super::flags::{Rule, parse_faces, parse_range};
use crate::progress::Progress;
use crate::{Failure, print};

/// Count the dice of one kind, and the sets of three that form a cycle
///
/// Two orders of the same faces are one die. Any range takes about the same
/// time. It reaches 13 faces, and more in a very narrow range.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = clap::ArgGroup::new("kind").required(true))]
pub(crate) struct Args {
    /// Faces on each die
    #[arg(long, value_name = "K", value_parser = parse_faces)]
    faces: usize,

    /// The lowest and the highest face
    #[arg(long, value_name = "LO..HI", value_parser = parse_range, group = "kind")]
    range: Option<RangeInclusive<i64>>,

    /// Take the dice with faces in 1..K and the same sum as the standard die
    #[arg(long, group = "kind")]
    proper: bool,

    #[command(flatten)]
    rule: Rule,

    /// Print one JSON value
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = "\
Examples:
  loopwise dice census --faces 6 --range 1..30 --beats over-half
  loopwise dice census --faces 10 --proper";

impl Args {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let progress = Progress::new("Counting the cycles");
        // Exactly one of --range and --proper was given, so no range means the proper dice.
        let answer = census(self.faces, self.range, self.rule.beats(), progress.callback())?;
        drop(progress);
        if self.json { print::json(&answer) } else { print::report(&answer.report()) }
    }
}
