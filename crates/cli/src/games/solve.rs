//! `loopwise solve`

use std::path::{Path, PathBuf};
use std::time::Duration;

use loopwise_answers::games::{Filter, Solution, chance};

use super::solving::{Saving, Solved};
use super::source::Source;
use crate::destination::Destination;
use crate::progress::Progress;
use crate::{Failure, output, print, units};

/// Find who wins every position of a game, and how fast
///
/// An outcome is for the player to move, and endless play is a draw. A distance
/// counts plies to the end, with the winner hurrying and the loser stalling.
/// A game with dice or scores gets expected payoffs instead, within proved bounds.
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

    /// Also find each position's Sprague-Grundy value, if the game is impartial
    #[arg(long)]
    grundy: bool,

    /// Say who wins these positions played side by side, and by which move
    #[arg(long, value_name = "POSITION", num_args = 1.., conflicts_with_all = ["csv", "reachable", "fold", "unended"])]
    sum: Vec<String>,

    /// Save the whole solution as a table or a FOLDER/ of slices, which any command takes as its GAME
    ///
    /// A name that ends in / is a folder with a file for each slice, and only a few slices are in
    /// memory at once. After Ctrl-C or a crash, the same command goes on from there, and it mends
    /// damaged slices. A long solve of a game written in Rust also keeps checkpoints beside a table.
    #[arg(short, long, value_name = "TABLE")]
    output: Option<PathBuf>,

    /// With -o FOLDER/, solve only the slices that play can reach from this position, and start there
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    from: Option<String>,

    /// The time between checkpoints [default: 10, or more if they are slow to write]
    #[arg(long, value_name = "SECONDS", requires = "output", value_parser = units::parse_seconds)]
    checkpoint: Option<Duration>,

    #[command(flatten)]
    pub(super) source: Source,
}

const EXAMPLES: &str = "\
Examples:
  loopwise solve l-game --fold
  loopwise solve my-game.toml --set size=5
  loopwise solve pig:20 --die d8 --exact
  loopwise solve quixo:4 -o quixo4.lw
  loopwise solve quixo:5 -o endings/ --from xxxxo/oooox/xxxxo/oooox/xxo.. --memory 400MB
  loopwise solve moves.csv --ends endings.csv --csv > answers.csv
  loopwise solve moves.csv --grundy --sum a b
  echo 'digraph { start=a; a -> b -> a; b -> c }' | loopwise solve";

impl Args {
    /// Refuses flags that don't go with the output, and an output that plainly can't be used.
    fn saving(&self) -> Result<Saving<'_>, Failure> {
        let refuse = |message: &str| Err(Failure::Refused(message.to_owned()));
        let Some(path) = self.output.as_deref().filter(|path| names_a_folder(path)) else {
            if self.from.is_some() {
                return refuse("--from needs a folder; give -o FOLDER/, or use --start");
            } else if let Some(table) = &self.output {
                Destination::new("-o", table).check_for_table(&self.source.files())?;
            }
            return Ok(Saving::Table { path: self.output.as_deref(), interval: self.checkpoint });
        };
        if self.checkpoint.is_some() {
            return refuse(
                "a folder keeps each slice as soon as it is solved; leave out --checkpoint",
            );
        }
        Destination::new("-o", path).check_for_folder()?;
        Ok(Saving::Folder { path, from: self.from.as_deref() })
    }

    pub(super) fn run(self) -> Result<(), Failure> {
        let source = &self.source;
        let saving = self.saving()?;
        let game = source.open()?;
        if self.wants_grundy() && game.has_chance() {
            return Err(Failure::without_chance("--grundy"));
        }
        let solved = source.solve(game, saving)?;
        let filter =
            Filter::default().reachable(self.reachable).folded(self.fold).unended(self.unended);
        // Counting outcomes goes through the whole of a table, while a table of bounds has its count ready.
        if self.csv || matches!(solved, Solved::Outcomes(_)) {
            source.load(&solved)?;
        }
        solved.after_printing(match &solved {
            Solved::Outcomes(solution) if self.wants_grundy() => {
                self.print_grundy(solution, filter)
            }
            Solved::Outcomes(solution) => self.print_outcomes(solution, filter),
            Solved::Bounds(solution) => self.print_bounds(solution, filter),
        })
    }

    fn print_outcomes(&self, solution: &Solution, filter: Filter) -> Result<(), Failure> {
        let failure = |error| self.source.failure(error);
        if self.csv {
            let rows = Progress::during("Finding the positions", || solution.csv(filter));
            return rows.map_err(failure)?.write(output::unbuffered()?).map_err(failure);
        }
        let counts = Progress::during("Counting the positions", || solution.count(filter));
        let counts = counts.map_err(failure)?;
        if self.json { print::json(&counts) } else { print::report(&counts.report()) }
    }

    fn wants_grundy(&self) -> bool {
        self.grundy || !self.sum.is_empty()
    }

    fn print_grundy(&self, solution: &Solution, filter: Filter) -> Result<(), Failure> {
        let failure = |error| self.source.failure(error);
        let grundy =
            Progress::during("Finding the Grundy values", || solution.grundy()).map_err(failure)?;
        if self.csv {
            return grundy
                .csv(filter)
                .map_err(failure)?
                .write(output::unbuffered()?)
                .map_err(failure);
        } else if self.sum.is_empty() {
            let counts = grundy.count(filter).map_err(failure)?;
            return if self.json { print::json(&counts) } else { print::report(&counts.report()) };
        }
        let sum =
            grundy.sum(&Vec::from_iter(self.sum.iter().map(String::as_str))).map_err(failure)?;
        if self.json { print::json(&sum) } else { print::report(&sum.report()) }
    }

    fn print_bounds(&self, solution: &chance::Solution, filter: Filter) -> Result<(), Failure> {
        let failure = |error| self.source.failure(error);
        if self.csv {
            return solution.write_csv(filter, output::unbuffered()?).map_err(failure);
        }
        let summary = Progress::during("Counting the positions", || solution.summary(filter));
        let summary = summary.map_err(failure)?;
        if self.json { print::json(&summary) } else { print::report(&summary.report()) }
    }
}

fn names_a_folder(path: &Path) -> bool {
    path.to_string_lossy().ends_with(std::path::is_separator)
}
