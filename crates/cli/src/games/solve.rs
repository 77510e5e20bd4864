//! `loopwise solve`

use std::path::{Path, PathBuf};
use std::time::Duration;

use loopwise_games::{Named, Selection, Summary, Value, answers};

use super::source::Source;
use super::{Game, Task, fate};
use crate::built_in::REACHABLE;
use crate::json::{self, nullable, object, quoted};
use crate::progress::Progress;
use crate::report::{Report, counted};
use crate::{Failure, interrupt, output, units};

/// Find who wins every position of a game, and how fast
///
/// An outcome is for the player to move, and endless play is a draw. A distance
/// counts plies to the end, with the winner hurrying and the loser stalling.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Print a row for every position, with where its best move leads
    #[arg(long, conflicts_with = "json")]
    csv: bool,

    /// Print one JSON value
    #[arg(long)]
    json: bool,

    /// Take only the positions that are reachable from the start
    #[arg(long)]
    reachable: bool,

    /// Take one position from each set of symmetric ones
    #[arg(long)]
    fold: bool,

    /// Leave out the positions that the rules settle without search
    #[arg(long)]
    unended: bool,

    /// Save the whole solution as a table, which any command takes as its GAME
    ///
    /// A long solve keeps checkpoints beside it. After Ctrl-C or a crash, the same command goes on from there.
    #[arg(short, long, value_name = "TABLE")]
    output: Option<PathBuf>,

    /// The time between checkpoints [default: 10, or more if they are slow to write]
    #[arg(long, value_name = "SECONDS", requires = "output", value_parser = units::parse_seconds)]
    checkpoint: Option<Duration>,

    #[command(flatten)]
    pub(super) source: Source,
}

const EXAMPLES: &str = "\
Examples:
  loopwise solve l-game --fold
  loopwise solve quixo:4 -o quixo4.lw
  loopwise solve moves.csv --ends endings.csv --csv > answers.csv
  echo 'digraph { start=a; a -> b -> a; b -> c }' | loopwise solve";

const MOST_BARS: u32 = 12;
const LONGEST_BAR: u64 = 30;

impl Args {
    pub(super) fn check(&self) -> Result<(), Failure> {
        let Some(table) = &self.output else { return Ok(()) };
        interrupt::survive_file_limits();
        output::check_destination("-o", table, None)?;
        self.source
            .files()
            .try_for_each(|input| output::check_destination("-o", table, Some(input)))
    }

    fn selection<S: Named>(&self, game: &Game<S>) -> Result<Selection<S::Position>, Failure> {
        let selection = match (self.reachable, &game.start) {
            (false, _) => Selection::all(),
            (true, None) => {
                return Err(Failure::Refused(
                    "this game has no start to reach from; give --start POSITION".to_owned(),
                ));
            }
            (true, Some(start)) => {
                game.affordable("--reachable")?;
                Selection::reachable_from(start.clone())
            }
        };
        let selection = if self.fold { selection.folded() } else { selection };
        Ok(if self.unended { selection.unended() } else { selection })
    }
}

impl Task for Args {
    const READS_ALL: bool = true;
    const SOLVES: bool = true;

    fn run<S: Named>(&self, game: &Game<S>) -> Result<(), Failure> {
        let (solved, selection) = (game.solved, self.selection(game)?);
        if self.csv {
            let positions = Progress::during("Finding the positions", || solved.select(selection))?;
            return output::write(|output| answers::write(solved, positions, output));
        }
        let summary = Progress::during("Counting the positions", || solved.count(selection))?;
        if self.json { print_json(game, &summary) } else { self.report(game, &summary).print() }
    }

    fn table(&self) -> Option<&Path> {
        self.output.as_deref()
    }

    fn checkpoint_interval(&self) -> Option<Duration> {
        self.checkpoint
    }
}

fn print_json<S: Named>(game: &Game<S>, summary: &Summary) -> Result<(), Failure> {
    let start = game.start.as_ref().map(|start| game.value(start)).map(|value| {
        object(&[
            ("outcome", Some(&quoted(value.outcome()))),
            ("distance", Some(&nullable(value.distance()))),
        ])
        .to_string()
    });
    json::print(object(&[
        ("positions", Some(&summary.positions())),
        ("win", Some(&summary.wins())),
        ("lose", Some(&summary.losses())),
        ("draw", Some(&summary.draws())),
        ("longest", Some(&nullable(summary.longest()))),
        ("start", Some(&nullable(start))),
    ]))
}

impl Args {
    fn report<S: Named>(&self, game: &Game<S>, summary: &Summary) -> Report {
        let mut report = Report::default();
        if let Some(start) = &game.start {
            report.line(format!(
                "From the start, {}, the player to move {}.",
                game.name(start),
                fate(game.value(start))
            ));
        }
        let scope = if self.reachable { REACHABLE } else { game.scope };
        let unended = if self.unended { " that the rules leave open" } else { "" };
        let folded = if self.fold { ", with symmetric ones counted once" } else { "" };
        report.line(format!(
            "Of {} {scope}{unended}{folded}, the player to move wins {}, loses {} and draws {}.",
            counted(summary.positions(), "position", "positions"),
            summary.wins(),
            summary.losses(),
            summary.draws(),
        ));
        let Some(longest) = summary.longest() else { return report };
        report.line(format!("The longest win or loss takes {}.", counted(longest, "ply", "plies")));

        let width = longest / MOST_BARS + 1;
        let bar = |first: u32| {
            let last = longest.min(first + width - 1);
            let count = |value: fn(u32) -> Value| {
                (first..=last).map(|distance| summary.count(value(distance))).sum::<u64>()
            };
            (
                if first == last { first.to_string() } else { format!("{first}..{last}") },
                count(Value::Win),
                count(Value::Lose),
            )
        };
        let bars = Vec::from_iter((0..=longest).step_by(width as usize).map(bar));
        let tallest = bars.iter().map(|(_, wins, losses)| wins + losses).max().unwrap_or(1);
        let row = |(plies, wins, losses): (String, u64, u64)| {
            let bar =
                "#".repeat(
                    (LONGEST_BAR * (wins + losses)).div_ceil(tallest.max(LONGEST_BAR)) as usize
                );
            vec![plies, wins.to_string(), losses.to_string(), bar]
        };
        report.table(&[">Plies", ">Wins", ">Losses", ""], bars.into_iter().map(row));
        report
    }
}
