//! `loopwise solve`

use std::path::PathBuf;
use std::time::Duration;

use loopwise_answers::games::Filter;

use super::solving::Saving;
use super::source::Source;
use crate::destination::Destination;
use crate::progress::Progress;
use crate::{Failure, output, print, units};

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
    source: Source,
}

const EXAMPLES: &str = "\
Examples:
  loopwise solve l-game --fold
  loopwise solve quixo:4 -o quixo4.lw
  loopwise solve moves.csv --ends endings.csv --csv > answers.csv
  echo 'digraph { start=a; a -> b -> a; b -> c }' | loopwise solve";

impl Args {
    pub(super) fn run(self) -> Result<(), Failure> {
        let source = &self.source;
        if let Some(table) = &self.output {
            Destination::new("-o", table).check_for_table(&source.files())?;
        }
        let saving = Saving { table: self.output.as_deref(), interval: self.checkpoint };
        let solution = source.solve(saving)?;
        source.load(&solution)?;

        let failure = |error| source.failure(error);
        let filter =
            Filter::default().reachable(self.reachable).folded(self.fold).unended(self.unended);
        if self.csv {
            let rows = Progress::during("Finding the positions", || solution.csv(filter));
            return rows.map_err(failure)?.write(output::unbuffered()?).map_err(failure);
        }
        let counts = Progress::during("Counting the positions", || solution.count(filter));
        let counts = counts.map_err(failure)?;
        if self.json { print::json(&counts) } else { print::report(&counts.report()) }
    }
}
