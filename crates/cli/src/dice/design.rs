//! `loopwise dice design`

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use loopwise_answers::dice::{
    DesignAnswer, cycle_names, design_cycle, design_go_first, design_tournament,
};
use loopwise_dice::{Design, Designer, Error, Status};

use super::brief::BriefFlags;
use super::chart;
use super::flags::{Rule, parse_faces};
use crate::destination::Destination;
use crate::interrupt::Interrupt;
use crate::print::{self, Format};
use crate::progress::Progress;
use crate::{Failure, output, units};

/// Design the strongest cycle, dice for a chart of who beats whom, or go-first dice
#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Cycle(Cycle),
    Tournament(Tournament),
    GoFirst(GoFirst),
}

impl Command {
    pub(crate) fn run(self) -> Result<(), Failure> {
        match self {
            Self::Cycle(args) => args.run(),
            Self::Tournament(args) => args.run(),
            Self::GoFirst(args) => args.run(),
        }
    }
}

/// Find dice, each beating the next, whose weakest link wins as often as possible
#[derive(clap::Args)]
#[command(after_help = CYCLE_EXAMPLES)]
pub(crate) struct Cycle {
    #[command(flatten)]
    shapes: Shapes,

    #[command(flatten)]
    rule: Rule,

    #[command(flatten)]
    search: Search,

    #[command(flatten)]
    brief: BriefFlags,
}

const CYCLE_EXAMPLES: &str = "\
Examples:
  loopwise dice design cycle --dice 3 --faces 20
  loopwise dice design cycle --faces 4,6,8 --svg cycle.svg
  loopwise dice design cycle --faces 6 --range 1..6 --reverses-at 2 --keep A=3:5,6
  loopwise dice design cycle --dice 4 --faces 6 --range 1..6 --json | loopwise dice odds -";

/// Find dice that beat each other as a chart says
///
/// Pairs that the chart leaves out are free. Without --faces, the faces are cut down
/// until the time is up or no fewer can do. With no brief, there is always an answer.
#[derive(clap::Args)]
#[command(after_help = TOURNAMENT_EXAMPLES)]
pub(crate) struct Tournament {
    #[command(flatten)]
    chart: chart::Source,

    /// Faces on every die, up to 1000 [default: as few as can be found]
    #[arg(long, value_name = "K", value_parser = parse_faces)]
    faces: Option<usize>,

    #[command(flatten)]
    rule: Rule,

    #[command(flatten)]
    search: Search,

    #[command(flatten)]
    brief: BriefFlags,
}

const TOURNAMENT_EXAMPLES: &str = "\
Examples:
  printf 'rock,scissors\\nscissors,paper\\npaper,rock\\n' | loopwise dice design tournament
  loopwise dice design tournament chart.csv --faces 6 --range 0..9 --no-ties --link 55..73
  loopwise dice design tournament paley:19 --faces 5 --json | loopwise dice odds -";

/// Find dice that never tie, and make every order of the players equally likely
#[derive(clap::Args)]
#[command(after_help = GO_FIRST_EXAMPLES)]
pub(crate) struct GoFirst {
    #[command(flatten)]
    shapes: Shapes,

    #[command(flatten)]
    search: Search,
}

const GO_FIRST_EXAMPLES: &str = "\
Examples:
  loopwise dice design go-first --dice 3 --faces 6
  loopwise dice design go-first --dice 4 --faces 12 --json | loopwise dice odds - --together";

#[derive(clap::Args)]
struct Shapes {
    /// How many: 3 to 100 in a cycle, or 2 to 6 to go first [default: as many as --faces lists, or 3]
    #[arg(long, value_name = "N")]
    dice: Option<u16>,

    /// Faces on every die, or on each in turn, up to 1000
    #[arg(long, required = true, value_name = "K", value_delimiter = ',', value_parser = parse_faces)]
    faces: Vec<usize>,
}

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
    format: Format,
}

impl Cycle {
    fn run(self) -> Result<(), Failure> {
        let faces = self.shapes.faces_of_each_die()?;
        let brief = self.brief.brief(&cycle_names(faces.len()))?;
        self.search.check_picture(&[])?;
        let answer = self.search.run(strength_so_far, |designer| {
            design_cycle(designer.with_brief(brief), self.rule.beats(), &faces, None)
        })?;
        self.search.show(&answer)
    }
}

impl GoFirst {
    fn run(self) -> Result<(), Failure> {
        let faces = self.shapes.faces_of_each_die()?;
        self.search.check_picture(&[])?;
        let answer = self.search.run(|_| None, |designer| design_go_first(designer, &faces))?;
        self.search.show(&answer)
    }
}

impl Shapes {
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
        let brief = self.brief.brief(chart.names())?;
        let so_far = if self.faces.is_some() { strength_so_far } else { faces_so_far };
        let answer = self.search.run(so_far, |designer| {
            design_tournament(designer.with_brief(brief), self.rule.beats(), &chart, self.faces)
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
        ask: impl FnOnce(Designer) -> Result<DesignAnswer, Error>,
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
        Ok(ask(designer)?)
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
