//! `loopwise games`

use loopwise_answers::games::BuiltIn;

use crate::{Failure, output, print};

/// List the built-in games, with their rules and notation
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Print one JSON value
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = "\
Examples:
  loopwise games
  loopwise play mu-torere";

const INTRODUCTION: &str =
    "Give solve, query, play, draw or verify one of these, ring:FILE, a graph file or a table.";

impl Args {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let list = BuiltIn::list();
        if self.json {
            return print::json(&list);
        }
        let text = format!("{INTRODUCTION}\n{}", print::text(&list.report()));
        output::write(|output| output.write_all(text.as_bytes()))
    }
}
