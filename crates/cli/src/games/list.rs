//! `loopwise games`

use std::path::PathBuf;

use loopwise_answers::games::BuiltIn;
use loopwise_text::printable;

use super::source::{Parameters, Source};
use crate::{Failure, output, print, terms};

/// List the built-in games, with their rules and notation, or print the rules file of one
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Print this game's rules file, to start from; it may also be a table that was made from rules
    #[arg(conflicts_with = "json")]
    name: Option<PathBuf>,

    /// Print one JSON value
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = "\
Examples:
  loopwise games
  loopwise games tapatan > my-game.toml
  loopwise play mu-torere";

const INTRODUCTION: &str =
    "Give solve, query, play, draw or verify one of these, ring:FILE, a graph file or a table.";
const RULES_FILES: &str = "\
Those from tapatan to chess are rules files, and `loopwise games NAME` prints one to start from.
Other sizes and pieces may follow the colon in dodgem, connect-four, hex, fox-and-hounds, draughts and chess.
";

impl Args {
    pub(crate) fn run(self) -> Result<(), Failure> {
        if self.name.is_some() {
            let source = Source::of(self.name, Parameters::default());
            let text = source.open()?.rules_text().map_err(|error| source.failure(error))?;
            return output::write(|output| {
                text.lines().try_for_each(|line| writeln!(output, "{}", printable(line)))
            });
        }
        let list = BuiltIn::list();
        if self.json {
            return print::json(&list);
        }
        let text = format!("{INTRODUCTION}\n{}\n{RULES_FILES}", list.report().text(terms::flag));
        output::write(|output| output.write_all(text.as_bytes()))
    }
}
