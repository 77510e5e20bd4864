//! `loopwise draw`

use std::path::{Path, PathBuf};

use loopwise_games::Named;
use loopwise_pictures::games::{dot, svg};

use super::source::Source;
use super::{Game, Task};
use crate::{Failure, output};

/// Draw the positions round one, marked with their values and best moves
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The file to write, ending in .svg or .dot; - is SVG on standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    /// The most positions to draw, up to 200
    #[arg(long, value_name = "N", default_value_t = 24, value_parser = clap::value_parser!(u16).range(1..=200))]
    show: u16,

    #[command(flatten)]
    pub(super) source: Source,

    /// Where to draw from [default: the start, and then the rest]
    #[arg(allow_negative_numbers = true, help_heading = None)]
    position: Option<String>,
}

const EXAMPLES: &str = "\
Examples:
  loopwise draw moves.csv -o game.svg
  loopwise draw tic-tac-toe x../o../... -o game.dot --show 60";

impl Args {
    fn ends_in(&self, extensions: &[&str]) -> bool {
        self.output
            .extension()
            .is_some_and(|own| extensions.iter().any(|other| own.eq_ignore_ascii_case(other)))
    }

    pub(super) fn check(&self) -> Result<(), Failure> {
        if self.output == Path::new("-") {
            Ok(())
        } else if self.ends_in(&["svg", "dot", "gv"]) {
            output::check_destination("-o", &self.output, self.source.files().next())
        } else {
            Err(Failure::Refused(
                "-o names no format that can be drawn; end it in .svg or .dot".to_owned(),
            ))
        }
    }
}

impl Task for Args {
    fn position(&self) -> Option<&str> {
        self.position.as_deref()
    }

    fn run<S: Named>(&self, game: &Game<S>) -> Result<(), Failure> {
        let named = self.position.as_deref().map(|name| game.solved.find(name)).transpose()?;
        let from =
            named.or_else(|| game.start.clone().filter(|_| game.start != game.solved.start()));
        let draw = if self.ends_in(&["dot", "gv"]) { dot } else { svg };
        let picture = draw(game.solved, from.as_ref(), self.show.into());
        if self.output == Path::new("-") {
            return output::write(|output| output.write_all(picture.as_bytes()));
        }
        output::save(&self.output, &picture)
    }
}
