//! `loopwise dice pick`

use loopwise_answers::dice::Comparison;

use super::flags::{Dice, Rule, parse_rolls};
use crate::Failure;
use crate::print::{self, Format};
use crate::progress::Progress;

/// Find the best way to pick a die, in secret or first
///
/// When both players pick in secret, may pick the same die, and score their wins
/// minus their losses, the best play is a random mix that no die does better than
/// break even against. When you must pick first, and the opponent then picks from
/// the rest, the best die is the one whose best reply is weakest.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    dice: Dice,

    /// Compare the sums of this many rolls
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = parse_rolls)]
    rolls: u32,

    #[command(flatten)]
    rule: Rule,

    #[command(flatten)]
    format: Format,
}

const EXAMPLES: &str = "\
Examples:
  loopwise dice pick grime
  loopwise dice pick --file dice.csv --rolls 2 --json";

impl Args {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let set = self.dice.read(&self.format)?;
        let progress = Progress::new("Finding the best mix");
        let comparison = Comparison::new(&set).rolls(self.rolls).beats(self.rule.beats());
        let answer = comparison.on_progress(progress.callback()).pick()?;
        drop(progress);
        if self.format.json {
            print::json(&answer)
        } else {
            print::report(&answer.report(self.format.show))
        }
    }
}
