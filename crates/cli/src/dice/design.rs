//! `loopwise dice design`

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use loopwise_answers::dice::{DesignAnswer, design_cycle, design_tournament};
use loopwise_dice::{Beats, Design, Designer, Error, Status};

use super::chart;
use super::flags::{Rule, parse_faces, parse_range};
use crate::destination::Destination;
use crate::interrupt::Interrupt;
use crate::print::{self, Format};
use crate::progress::Progress;
use crate::{Failure, output, units};

/// Design the strongest cycle, or dice for a chart of who beats whom
#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Cycle(Cycle),
    Tournament(Tournament),
}

impl Command {
    pub(crate) fn run(self) -> Result<(), Failure> {
        match self {
            Self::Cycle(args) => args.run(),
            Self::Tournament(args) => args.run(),
        }
    }
}

/// Find dice, each beating the next, whose weakest link wins as often as possible
#[derive(clap::Args)]
#[command(after_help = CYCLE_EXAMPLES)]
pub(crate) struct Cycle {
    /// How many, from 3 to 100 [default: as many as --faces lists, or 3]
    #[arg(long, value_name = "N")]
    dice: Option<u16>,

    /// Faces on every die, or on each in turn, up to 1000
    #[arg(long, required = true, value_name = "K", value_delimiter = ',', value_parser = parse_faces)]
    faces: Vec<usize>,

    /// The lowest and the highest face allowed [default: from 1, as high as is needed]
    #[arg(long, value_name = "LO..HI", value_parser = parse_range)]
    range: Option<RangeInclusive<i64>>,

    #[command(flatten)]
    search: Search,
}

const CYCLE_EXAMPLES: &str = "\
Examples:
  loopwise dice design cycle --dice 3 --faces 20
  loopwise dice design cycle --faces 4,6,8 --svg cycle.svg
  loopwise dice design cycle --dice 4 --faces 6 --range 1..6 --json | loopwise dice odds -";

/// Find dice that beat each other as a chart says
///
/// Pairs that the chart leaves out are free. Without --faces there is always an
/// answer, whose faces are cut down until the time is up or no fewer can do.
#[derive(clap::Args)]
#[command(after_help = TOURNAMENT_EXAMPLES)]
pub(crate) struct Tournament {
    #[command(flatten)]
    chart: chart::Source,

    /// Faces on every die, up to 1000 [default: as few as can be found]
    #[arg(long, value_name = "K", value_parser = parse_faces)]
    faces: Option<usize>,

    #[command(flatten)]
    search: Search,
}

const TOURNAMENT_EXAMPLES: &str = "\
Examples:
  printf 'rock,scissors\\nscissors,paper\\npaper,rock\\n' | loopwise dice design tournament
  loopwise dice design tournament chart.csv --faces 6 --svg dice.svg
  loopwise dice design tournament paley:19 --faces 5 --json | loopwise dice odds -";

#[derive(clap::Args)]
struct Search {
    /// Give the best so far after this long, as Ctrl-C does at any time
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = units::parse_seconds)]
    time: Duration,

    /// Where the random part of the search starts
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,

    /// Also draw who beats whom
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,

    #[command(flatten)]
    rule: Rule,

    #[command(flatten)]
    format: Format,
}

impl Cycle {
    fn run(self) -> Result<(), Failure> {
        let faces = self.faces_of_each_die()?;
        self.search.check_picture(&[])?;
        let answer = self.search.run(strength_so_far, |designer, rule| {
            design_cycle(designer, rule, &faces, self.range.clone())
        })?;
        self.search.show(&answer)
    }

    fn faces_of_each_die(&self) -> Result<Vec<usize>, Failure> {
        const USUAL_DICE: usize = 3;
        let dice = self.dice.map(usize::from);
        if let [faces] = self.faces[..] {
            return Ok(vec![faces; dice.unwrap_or(USUAL_DICE)]);
        }
        match dice {
            Some(dice) if dice != self.faces.len() => Err(Failure::Refused(format!(
                "--dice is {dice}, but --faces lists {}; give one number, or one for each die",
                self.faces.len()
            ))),
            _ => Ok(self.faces.clone()),
        }
    }
}

fn strength_so_far(best: &Design) -> Option<String> {
    Some(best.weakest_link()?.percent(2))
}

impl Tournament {
    fn run(self) -> Result<(), Failure> {
        self.search.check_picture(&[self.chart.path()])?;
        let chart = self.chart.read()?;
        let answer = self.search.run(faces_so_far, |designer, rule| {
            design_tournament(designer, rule, &chart, self.faces)
        })?;
        self.search.show(&answer)
    }
}

fn faces_so_far(best: &Design) -> Option<String> {
    let faces = best.dice().first()?.sides();
    Some(if *faces == 1 { "1 face".to_owned() } else { format!("{faces} faces") })
}

impl Search {
    /// Refuses a picture that can't be saved, before the search takes its time.
    fn check_picture(&self, inputs: &[&Path]) -> Result<(), Failure> {
        match &self.svg {
            Some(path) => Destination::new("--svg", path).check_for_picture(inputs),
            None => Ok(()),
        }
    }

    /// Searches until the time is up or Ctrl-C comes. The progress bar shows the best `so_far`.
    fn run(
        &self,
        so_far: fn(&Design) -> Option<String>,
        ask: impl FnOnce(Designer, Beats) -> Result<DesignAnswer, Error>,
    ) -> Result<DesignAnswer, Failure> {
        let progress = Progress::new("Searching");
        let interrupt = Interrupt::catch();
        let show_step = progress.steps();
        let start = Instant::now();
        let time = self.time;
        let designer = Designer::new().time(time).seed(self.seed).on_progress(move |best| {
            let step = match so_far(best) {
                Some(best) => format!("Searching, with {best} so far"),
                None => "Searching".to_owned(),
            };
            show_step(step, start.elapsed().div_duration_f64(time));
            interrupt.check()
        });
        Ok(ask(designer, self.rule.beats())?)
    }

    fn show(&self, answer: &DesignAnswer) -> Result<(), Failure> {
        if let Some(path) = &self.svg {
            match answer.svg()? {
                Some(picture) => Destination::new("--svg", path).save(&picture)?,
                None => output::note("there are no dice to draw"),
            }
        }
        let printed = match self.format.json {
            true => print::json(answer),
            false => print::report(&answer.report(self.format.show)),
        };
        let is_unknown = answer.design().status() == Status::Unknown;
        Failure::after_printing(printed, is_unknown.then_some(Failure::Unknown))
    }
}
