//! `loopwise query`

use super::solving::Solved;
use super::source::Source;
use crate::Failure;
use crate::print::{self, Format};

/// Give a position's value, rank its moves, and follow the best line
///
/// A move's value is for the player who makes it, with that move counted. Equally
/// good moves keep the rules' order. A drawn line runs until a position repeats.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    pub(super) source: Source,

    /// A position's name, or CELL/PLAYER on a ring [default: the start]
    #[arg(allow_negative_numbers = true, help_heading = None)]
    position: Option<String>,
}

const EXAMPLES: &str = "\
Examples:
  loopwise query tic-tac-toe x../o../...
  loopwise query pig 40,62,18
  loopwise query ring:game.txt 3/1 --json";

impl Args {
    pub(super) fn run(self) -> Result<(), Failure> {
        let position = self.position.as_deref();
        let solved = self.source.solve_to_ask(position)?;
        let failure = |error| self.source.failure(error);
        let Format { json, show } = self.format;
        let most = if json { usize::MAX } else { show };
        solved.after_printing(match &solved {
            Solved::Outcomes(solution) => {
                let query = solution.query(position, most).map_err(failure)?;
                if json { print::json(&query) } else { print::report(&query.report()) }
            }
            Solved::Bounds(solution) => {
                let query = solution.query(position, most).map_err(failure)?;
                if json { print::json(&query) } else { print::report(&query.report()) }
            }
        })
    }
}
