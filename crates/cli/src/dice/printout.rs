//! `loopwise dice print`

use std::path::PathBuf;

use loopwise_answers::dice::printout;

use super::flags::{Dice, Rule};
use crate::{Failure, page};

/// Make a page to print: dice to cut out, grids to fill in, a tally sheet and the answers
///
/// Open it in a browser, and print it on A4 or on Letter. The usual shapes get a
/// net to fold, and other dice get a spinner, or slips to draw from a bag.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    dice: Dice,

    /// The page, which needs no other file; - is standard output
    #[arg(short, long, value_name = "FILE.html")]
    output: PathBuf,

    #[command(flatten)]
    rule: Rule,
}

const EXAMPLES: &str = "\
Examples:
  loopwise dice print grime -o lesson.html
  loopwise dice print --file class.xlsx -o class.html";

impl Args {
    pub(crate) fn run(self) -> Result<(), Failure> {
        page::check(&self.output, self.dice.file().as_slice(), ", and print that from a browser")?;
        let sheets = printout(&self.dice.read_set()?, self.rule.beats());
        page::write(&self.output, &sheets.map_err(|error| Failure::Refused(error.to_string()))?)
    }
}
