//! `loopwise dice judge`

use std::io::{BufWriter, Write};
use std::ops::RangeInclusive;

use loopwise_answers::contest::explain_judge;
use loopwise_dice::Judge;

use super::flags::{parse_faces, parse_range};
use crate::input::Input;
use crate::{Failure, output, terms};

/// Say whether a third die closes the cycle, as in USACO's "Non-Transitive Dice"
///
/// Given dice A and B, is there a die C such that each of the three beats one
/// of the others? A die beats another when it wins more often than it loses.
///
/// The input is the number of cases, and then a line for each: A's faces and
/// then B's. The output is yes or no, a line a case.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    input: Input,

    /// Faces on each of the three dice, up to 1000
    #[arg(long, value_name = "K", default_value_t = 4, value_parser = parse_faces)]
    faces: usize,

    /// The lowest and highest face of all three dice, within ±1000000000
    #[arg(long, value_name = "LO..HI", default_value = "1..10")]
    #[arg(value_parser = parse_range, allow_hyphen_values = true)]
    range: RangeInclusive<i64>,

    /// Under each answer, show the third die and its three counts, or why there is none
    #[arg(long)]
    explain: bool,
}

const EXAMPLES: &str = "\
Examples:
  printf '1\\n4 5 6 7 2 4 5 10\\n' | loopwise dice judge
  loopwise dice judge cases.txt --faces 6 --range -20..20";

impl Args {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let judge = Judge::new(self.faces, self.range)?;
        if self.explain {
            let reports = self.input.read(|input| explain_judge(&judge, input))?;
            return output::write(|output| {
                let mut output = BufWriter::new(output);
                reports
                    .into_iter()
                    .try_for_each(|report| output.write_all(report.text(terms::flag).as_bytes()))?;
                output.flush()
            });
        }
        let verdicts = self.input.read(|input| judge.answer(input))?;
        output::write(|output| verdicts.write_judge_output(output))
    }
}
