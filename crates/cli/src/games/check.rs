//! `loopwise check`

use std::path::PathBuf;

use super::solving::threads;
use super::source::{Parameters, Source};
use crate::{Failure, print};

/// Say a rules file back in plain sentences, and what a solve will cost
///
/// It shows the board, the start and its moves, and the symmetries that were
/// found. It warns of any rule that can never apply. It solves nothing.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A rules file, a built-in game, or a table or a folder that was made from rules; with none, or with -, standard input
    game: Option<PathBuf>,

    #[command(flatten)]
    parameters: Parameters,

    /// Print one JSON value
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = "\
Examples:
  loopwise check morris:6
  loopwise check my-game.toml --set size=5";

impl Args {
    pub(super) fn run(self) -> Result<(), Failure> {
        let source = Source::of(self.game, self.parameters);
        let check = source.open()?.check(threads()).map_err(|error| source.failure(error))?;
        if self.json { print::json(&check) } else { print::report(&check.report()) }
    }
}
