//! `loopwise dice complete`

use std::io::{BufWriter, Write};
use std::ops::RangeInclusive;

use loopwise_answers::dice::{ThirdDie, ThirdDieList};

use super::flags::{Rule, note_explosions, parse_dice, parse_faces, parse_range};
use crate::progress::Progress;
use crate::{Failure, output, print};

/// Find a third die that closes a cycle with two others, or say why none does
///
/// The third die beats whichever of A and B beats the other, and loses to the
/// other. Of several, it is the first in dictionary order of sorted faces. Each
/// die may have up to 1000 faces.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A die such as 2,4,9 or red=4:5,9 or 3..22 or d6
    a: String,
    /// Another
    b: String,

    /// Faces on the third die [default: as many as A has]
    #[arg(long, value_name = "K", value_parser = parse_faces)]
    faces: Option<usize>,

    /// The third die's lowest and highest face [default: one beyond A and B, and not under 1 if they aren't]
    #[arg(long, value_name = "LO..HI", value_parser = parse_range)]
    range: Option<RangeInclusive<i64>>,

    /// Give the die whose weaker new link is strongest
    #[arg(long, group = "task")]
    best: bool,

    /// Count the dice, without listing them; this reaches some 60 faces
    #[arg(long, group = "task")]
    count: bool,

    /// Print every die, one a line, as it is found
    #[arg(long, group = "task")]
    list: bool,

    #[command(flatten)]
    rule: Rule,

    /// Print one JSON value
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = "\
Examples:
  loopwise dice complete 4,5,6,7 2,4,5,10
  loopwise dice complete grime:red grime:blue --best --range 0..9
  loopwise dice complete 2,4,9 1,6,8 --faces 20 --range 1..100 --count";

impl Args {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let set = parse_dice(&[self.a.clone(), self.b.clone()])?;
        let [a, b] = set.dice() else {
            return Err(Failure::Refused(
                "A and B are one die each; take one from a set as in grime:red".to_owned(),
            ));
        };
        note_explosions(&set);
        let question = ThirdDie::new(a, b)
            .names(&set.names()[0], &set.names()[1])
            .faces(self.faces)
            .range(self.range.clone())
            .beats(self.rule.beats());
        if self.list {
            self.list(question)
        } else if self.count {
            self.count(question)
        } else {
            self.find(question)
        }
    }

    fn find(&self, question: ThirdDie<'_>) -> Result<(), Failure> {
        let answer = if self.best { question.best()? } else { question.first()? };
        if self.json { print::json(&answer) } else { print::report(&answer.report()) }
    }

    fn count(&self, question: ThirdDie<'_>) -> Result<(), Failure> {
        let progress = Progress::new("Counting the dice");
        let answer = question.count(progress.callback())?;
        drop(progress);
        if self.json { print::json(&answer) } else { print::report(&answer.report()) }
    }

    fn list(&self, question: ThirdDie<'_>) -> Result<(), Failure> {
        let answer = question.list()?;
        if self.json { print::json(&answer) } else { print_list(&answer) }
    }
}

/// The dice alone go to standard output, so that they can be piped.
fn print_list(list: &ThirdDieList<'_>) -> Result<(), Failure> {
    output::notes(&[list.caption()]);
    output::write(|output| {
        let mut output = BufWriter::new(output);
        for die in list.dice() {
            let faces = Vec::from_iter(die.faces().map(|face| face.to_string()));
            writeln!(output, "{}", faces.join(","))?;
        }
        output.flush()
    })
}
