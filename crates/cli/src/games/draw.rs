//! `loopwise draw`

use std::path::PathBuf;

use loopwise_answers::games::PictureFormat;

use super::solving::Solved;
use super::source::Source;
use crate::destination::Destination;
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
    source: Source,

    /// Where to draw from [default: the start, and then the rest]
    #[arg(allow_negative_numbers = true, help_heading = None)]
    position: Option<String>,
}

const EXAMPLES: &str = "\
Examples:
  loopwise draw moves.csv -o game.svg
  loopwise draw tic-tac-toe x../o../... -o game.dot --show 60";

impl Args {
    pub(super) fn run(self) -> Result<(), Failure> {
        let is_printed = self.output.as_os_str() == "-";
        let format = if is_printed { PictureFormat::Svg } else { self.format()? };
        let destination = Destination::new("-o", &self.output);
        if !is_printed {
            destination.check_for_picture(&self.source.files())?;
        }
        let position = self.position.as_deref();
        let picture = match self.source.solve_to_ask(position)? {
            Solved::Outcomes(solution) => solution.draw(position, self.show.into(), format),
            Solved::Bounds(solution) => solution.draw(position, self.show.into(), format),
        };
        let picture = picture.map_err(|error| self.source.failure(error))?;
        if is_printed {
            return output::write(|output| output.write_all(picture.as_bytes()));
        }
        destination.save(&picture)
    }

    fn format(&self) -> Result<PictureFormat, Failure> {
        match self.output.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => Ok(PictureFormat::Svg),
            Some("dot" | "gv") => Ok(PictureFormat::Dot),
            _ => Err(Failure::Refused(
                "-o names no format that can be drawn; end it in .svg or .dot".to_owned(),
            )),
        }
    }
}
