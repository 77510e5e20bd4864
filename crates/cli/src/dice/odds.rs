//! `loopwise dice odds`

use std::ops::RangeInclusive;
use std::path::PathBuf;

use loopwise_answers::Report;
use loopwise_answers::dice::{Comparison, Extras};
use loopwise_dice::DiceSet;
use loopwise_text::quote;
use serde::Serialize;

use super::flags::{Dice, Rule, parse_rolls};
use crate::Failure;
use crate::destination::Destination;
use crate::print::{self, Format};
use crate::progress::Progress;

/// Give the exact odds of every pair of dice, and find the cycles
///
/// It takes 2 to 10000 dice of any sizes. A question that would take over two
/// minutes of one core, or over 2 GB, is refused before it is started.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    dice: Dice,

    /// Compare the sums of N rolls, up to 100000; LO..HI shows where the winners change
    #[arg(long, value_name = "N|LO..HI", default_value = "1", value_parser = Rolls::parse)]
    rolls: Rolls,

    /// Give each pair's chances in a match of N games, with ties rolled again; N is odd
    #[arg(long, value_name = "N")]
    best_of: Option<u32>,

    /// Roll all the dice at once: who is highest, and is every order equally likely?
    #[arg(long)]
    together: bool,

    /// Work a pair through: the two named, or else the strongest cycle's first link, or the first two
    #[arg(long, value_name = "A,B", num_args = 0..=1, require_equals = true, default_missing_value = "")]
    explain: Option<String>,

    /// Also draw the answer in an SVG file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,

    #[command(flatten)]
    rule: Rule,

    #[command(flatten)]
    format: Format,
}

const EXAMPLES: &str = "\
Examples:
  loopwise dice odds 2,4,9 1,6,8 3,5,7
  loopwise dice odds red=4:5,9 d8 --explain --best-of 5
  loopwise dice odds grime --rolls 1..50 --svg grime.svg
  loopwise dice odds go-first --together
  loopwise dice odds --file dice.csv --json";

#[derive(Clone)]
enum Rolls {
    One(u32),
    Range(RangeInclusive<u32>),
}

impl Rolls {
    fn parse(text: &str) -> Result<Self, &'static str> {
        let number = |text| {
            parse_rolls(text)
                .map_err(|_| "write a whole number from 1 to 100000, or two of them as LO..HI")
        };
        match text.split_once("..") {
            Some((low, high)) => Ok(Self::Range(number(low)?..=number(high)?)),
            None => Ok(Self::One(number(text)?)),
        }
    }
}

impl Args {
    pub(crate) fn run(self) -> Result<(), Failure> {
        if let Some(picture) = self.picture() {
            picture.check_for_picture(self.dice.file().as_slice())?;
        }
        let set = self.dice.read(&self.format)?;
        let comparison = Comparison::new(&set).beats(self.rule.beats());
        match self.rolls.clone() {
            Rolls::One(rolls) => self.odds(comparison.rolls(rolls), self.extras(&set)?),
            Rolls::Range(rolls) => self.trend(comparison, rolls),
        }
    }

    fn extras(&self, set: &DiceSet) -> Result<Extras, Failure> {
        let mut extras = Extras::default();
        if let Some(games) = self.best_of {
            extras = extras.best_of(games);
        }
        if self.together {
            extras = extras.together();
        }
        Ok(match self.explain.as_deref() {
            None => extras,
            Some("") => extras.explain(None),
            Some(names) => extras.explain(Some(named_pair(set, names)?)),
        })
    }

    fn odds(&self, comparison: Comparison<'_>, extras: Extras) -> Result<(), Failure> {
        let progress = Progress::new("Working out the odds");
        let odds = comparison.on_progress(progress.callback()).odds(extras)?;
        progress.go_on_to("Looking for cycles");
        let answer = odds.answer()?;
        if let Some(picture) = self.picture() {
            picture.save(answer.svg())?;
        }
        self.print(progress, &answer, |most_rows| answer.report(most_rows))
    }

    fn trend(&self, comparison: Comparison<'_>, rolls: RangeInclusive<u32>) -> Result<(), Failure> {
        self.refuse_extras()?;
        let progress = Progress::new("Working out the odds");
        let answer = comparison.on_progress(progress.callback()).trend(rolls)?;
        progress.go_on_to("Looking for cycles");
        if let Some(picture) = self.picture() {
            picture.save(answer.svg())?;
        }
        self.print(progress, &answer, |most_rows| answer.report(most_rows))
    }

    fn picture(&self) -> Option<Destination<'_>> {
        self.svg.as_deref().map(|path| Destination::new("--svg", path))
    }

    fn refuse_extras(&self) -> Result<(), Failure> {
        let flag = if self.best_of.is_some() {
            "--best-of"
        } else if self.together {
            "--together"
        } else if self.explain.is_some() {
            "--explain"
        } else {
            return Ok(());
        };
        Err(Failure::Refused(format!(
            "{flag} can't go with a range of rolls; give --rolls one number"
        )))
    }

    /// A report on many dice takes a while to make, so the progress bar stays until it is ready.
    fn print(
        &self,
        progress: Progress,
        answer: &impl Serialize,
        report: impl FnOnce(usize) -> Report,
    ) -> Result<(), Failure> {
        if self.format.json {
            drop(progress);
            return print::json(answer);
        }
        let report = report(self.format.show);
        drop(progress);
        print::report(&report)
    }
}

/// The two dice that `A,B` names. A name may have commas of its own, so each comma is tried.
fn named_pair(set: &DiceSet, names: &str) -> Result<[usize; 2], Failure> {
    let find = |name: &str| set.names().iter().position(|other| other == name.trim());
    let split_at = |comma: usize| Some([find(&names[..comma])?, find(&names[comma + 1..])?]);
    match names.match_indices(',').find_map(|(comma, _)| split_at(comma)) {
        Some([a, b]) if a != b => Ok([a, b]),
        _ => Err(Failure::Refused(format!(
            "`{}` doesn't name two of the dice; give --explain two names with a comma between them",
            quote(names)
        ))),
    }
}
