//! `loopwise dice design`

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use loopwise_dice::{
    Beats, Contest, Design, Designer, DiceSet, Matrix, Odds, Status, cycle_ceiling,
};
use loopwise_pictures::dice::{cycle_in_order, who_beats_whom};

use super::chart;
use super::flags::{Rule, parse_faces, parse_range};
use super::words::{ODDS_HEADINGS, chance, links, name, odds_row};
use crate::interrupt::Interrupt;
use crate::progress::Progress;
use crate::report::{Format, Report, counted, listed};
use crate::{Failure, json, output, units};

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
        let faces = match (self.dice.map(usize::from), &self.faces[..]) {
            (dice, &[faces]) => vec![faces; dice.unwrap_or(3)],
            (Some(dice), faces) if dice != faces.len() => {
                return Err(Failure::Refused(format!(
                    "--dice is {dice}, but --faces lists {}; give one number, or one for each die",
                    faces.len()
                )));
            }
            (_, faces) => faces.to_vec(),
        };
        let so_far = |design: &Design| Some(design.weakest_link()?.percent(2));
        let design = self.search.run(None, so_far, |designer| match self.range.clone() {
            Some(range) => designer.cycle_within(&faces, range),
            None => designer.cycle(&faces),
        })?;
        let set = DiceSet::new(design.dice().iter().map(|die| ("", die.clone())))?;
        let ceiling = cycle_ceiling(faces.len());
        let cycle = Vec::from_iter(0..set.dice().len());
        let answer = Answer {
            design: &design,
            set,
            links: links(&cycle).collect(),
            picture: cycle_in_order,
        };
        let ceiling_line = format!(
            "The ceiling for {} dice, with any number of faces, is {:.2}%.",
            faces.len(),
            100.0 * ceiling
        );
        let lines = [self.headline(&faces, &answer), ceiling_line];
        self.search.show(&answer, &lines, ("ceiling", &format!("{ceiling:.12}")))
    }

    fn headline(&self, faces: &[usize], Answer { design, links, .. }: &Answer<'_>) -> String {
        let sizes = match faces.iter().all(|&size| size == faces[0]) {
            true => counted(faces[0], "face", "faces"),
            false => listed(faces.iter().map(usize::to_string)) + " faces",
        };
        let range =
            self.range.iter().map(|range| format!(" in {}..{}", range.start(), range.end()));
        let cycle =
            format!("cycle of {} dice with {sizes}{}", faces.len(), String::from_iter(range));
        let dice = design.dice();
        let odds = links.iter().map(|&(a, b)| dice[a].odds(&dice[b])).min_by_key(Odds::win_chance);
        let weakest = odds.map(|odds| {
            format!("{} rolls of {} ({})", odds.wins(), odds.total(), odds.win_chance().percent(2))
        });
        match (design.status(), weakest) {
            (Status::Optimal, Some(weakest)) => {
                format!(
                    "The strongest {cycle} wins at least {weakest} on every link. That is proved."
                )
            }
            (_, Some(weakest)) => format!(
                "This {cycle} wins at least {weakest} on every link. There may be a stronger one."
            ),
            (Status::Impossible, _) => format!("There is no {cycle}. That is proved."),
            _ => format!("No {cycle} was found in time, nor a proof that there is none."),
        }
    }
}

impl Tournament {
    fn run(self) -> Result<(), Failure> {
        let (chart, names) = self.chart.read()?;
        let sides =
            |design: &Design| Some(counted(design.dice().first()?.sides(), "face", "faces"));
        let design =
            self.search.run(self.chart.path.as_deref(), sides, |designer| match self.faces {
                Some(faces) => designer.tournament_with_faces(&chart, faces),
                None => designer.tournament(&chart),
            })?;
        let faces = sides(&design).or(self.faces.map(|faces| counted(faces, "face", "faces")));
        let dice = format!("{} dice with {}", names.len(), faces.unwrap_or_default());
        let headline = match design.status() {
            Status::Optimal => {
                format!("These {dice} fit the chart. It is proved that fewer faces can't.")
            }
            Status::Found if self.faces.is_some() => format!("These {dice} fit the chart."),
            Status::Found => format!("These {dice} fit the chart. Fewer faces may be possible."),
            Status::Impossible => format!("No {dice} fit the chart. That is proved."),
            Status::Unknown => {
                format!("No {dice} were found in time, nor a proof that there are none.")
            }
        };
        let weakest =
            design.weakest_link().map(|link| format!("The weakest link wins {}.", chance(link)));
        let set = DiceSet::new(names.iter().zip(design.dice().iter().cloned()))?;
        let answer =
            Answer { design: &design, set, links: chart.links().to_vec(), picture: who_beats_whom };
        let names = json::array(|| answer.set.names().iter().map(|name| json::string(name)));
        let lines = Vec::from_iter([headline].into_iter().chain(weakest));
        self.search.show(&answer, &lines, ("names", &names))
    }
}

struct Answer<'a> {
    design: &'a Design,
    set: DiceSet,
    links: Vec<(usize, usize)>,
    picture: fn(&DiceSet, &Matrix, Beats) -> String,
}

impl Search {
    fn run(
        &self,
        input: Option<&Path>,
        so_far: fn(&Design) -> Option<String>,
        ask: impl FnOnce(Designer) -> Result<Design, loopwise_dice::Error>,
    ) -> Result<Design, Failure> {
        if let Some(svg) = &self.svg {
            output::check_destination("--svg", svg, input)?;
        }
        let (progress, interrupt) = (Progress::new("Searching"), Interrupt::catch());
        let (step, start, time) = (progress.steps(), Instant::now(), self.time);
        let designer = Designer::new().beats(self.rule.beats.rule()).time(time).seed(self.seed);
        Ok(ask(designer.on_progress(move |best| {
            let best = so_far(best).map(|best| format!(", with {best} so far"));
            step(
                format!("Searching{}", best.unwrap_or_default()),
                start.elapsed().div_duration_f64(time),
            );
            interrupt.check()
        }))?)
    }

    /// `lines` are for people, and `field` is for JSON.
    fn show(
        &self,
        answer: &Answer<'_>,
        lines: &[String],
        field: (&str, &dyn Display),
    ) -> Result<(), Failure> {
        let Answer { design, set, picture, .. } = answer;
        match &self.svg {
            Some(_) if set.dice().is_empty() => output::note("there are no dice to draw"),
            Some(path) => {
                let matrix = Contest::new(set.dice()).matrix()?;
                output::save(path, &picture(set, &matrix, self.rule.beats.rule()))?;
            }
            None => {}
        }
        if self.format.json {
            let dice = json::array(|| set.dice().iter().map(|die| json::array(|| die.faces())));
            json::print(json::object(&[
                ("status", Some(&json::quoted(design.status()))),
                ("dice", Some(&dice)),
                ("weakest_link", Some(&json::nullable(design.weakest_link().map(json::quoted)))),
                (field.0, Some(field.1)),
            ]))?;
        } else {
            self.report(answer, lines).print()?;
        }
        if design.status() == Status::Unknown { Err(Failure::Unknown) } else { Ok(()) }
    }

    fn report(&self, Answer { set, links, .. }: &Answer<'_>, lines: &[String]) -> Report {
        let (mut report, dice, most) = (Report::default(), set.dice(), self.format.show);
        lines.iter().for_each(|line| report.line(line));
        report.line(self.rule.beats.sentence());
        if !dice.is_empty() {
            // The dice are the answer, so none is left out or cut short.
            report.table(
                &["Die", "Faces"],
                (0..dice.len()).map(|die| vec![name(set, die), dice[die].to_string()]),
            );
            let row = |&(a, b): &(usize, usize)| {
                odds_row(
                    format!("{} beats {}", name(set, a), name(set, b)),
                    &dice[a].odds(&dice[b]),
                )
            };
            report.table(&ODDS_HEADINGS, links.iter().take(most).map(row));
            if most < links.len() {
                report.line(format!(
                    "Those are {most} of the {} links; --show N lists more.",
                    links.len()
                ));
            }
        }
        report
    }
}
