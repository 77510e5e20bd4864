//! `loopwise dice census`

use std::ops::RangeInclusive;

use loopwise_dice::Census;

use super::flags::{Rule, parse_faces, parse_range};
use crate::progress::Progress;
use crate::report::{Report, counted};
use crate::{Failure, json};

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
        let faces = counted(self.faces, "face", "faces");
        let (census, [proper, place]) = match self.range {
            Some(range) => {
                let place = format!(" in {}..{}", range.start(), range.end());
                (Census::new(self.faces, range)?, [String::new(), place])
            }
            None => (Census::proper(self.faces)?, ["proper ".to_owned(), String::new()]),
        };
        let progress = Progress::new("Counting the cycles");
        let tally =
            census.beats(self.rule.beats.rule()).on_progress(progress.callback()).count()?;
        drop(progress);
        if self.json {
            let [dice, cycles] = [tally.dice(), tally.cycles()].map(json::quoted);
            return json::print(json::object(&[("dice", Some(&dice)), ("cycles", Some(&cycles))]));
        }
        let dice = counted(tally.dice(), &format!("{proper}die"), &format!("{proper}dice"));
        let sets = counted(tally.cycles(), "set of three forms", "sets of three form");
        let mut report = Report::default();
        report.line(format!("Among the {dice} of {faces}{place}, {sets} a cycle."));
        if let Some(share) = tally.share().filter(|share| !share.is_zero()) {
            report.line(format!("That is {} of all sets of three.", share.percent(2)));
        }
        report.line(self.rule.beats.sentence());
        report.print()
    }
}
