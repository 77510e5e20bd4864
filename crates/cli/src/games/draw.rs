//! `loopwise draw`

use std::path::PathBuf;

use loopwise_answers::games::PictureFormat;

use super::solving::Solved;
use super::source::Source;
use crate::destination::Destination;
use crate::{Failure, output};

/// Draw the positions round one, with their values and best moves, or draw its board
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The file to write, ending in .svg, .png or .dot; - is SVG on standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    /// The most positions to draw, up to 200
    #[arg(long, value_name = "N", default_value_t = 24, value_parser = clap::value_parser!(u16).range(1..=200))]
    show: u16,

    /// Draw one position's board, as for a rule book; rules need no solve for that
    #[arg(long, conflicts_with = "show")]
    board: bool,

    /// Mark what each move is worth on that board
    #[arg(long, requires = "board")]
    values: bool,

    #[command(flatten)]
    pub(super) source: Source,

    /// Where to draw from [default: the start, and then the rest]
    #[arg(allow_negative_numbers = true, help_heading = None)]
    position: Option<String>,
}

const EXAMPLES: &str = "\
Examples:
  loopwise draw moves.csv -o game.svg
  loopwise draw tic-tac-toe x../o../... -o game.dot --show 60
  loopwise draw morris:9 --board -o start.png
  loopwise draw hex:3 --board --values -o openings.svg";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Svg,
    Png,
    Dot,
}

impl Args {
    pub(super) fn run(self) -> Result<(), Failure> {
        if self.output.as_os_str() == "-" {
            let picture = self.picture(PictureFormat::Svg)?;
            return output::write(|output| output.write_all(picture.as_bytes()));
        }
        let format = self.format()?;
        let destination = Destination::new("-o", &self.output);
        destination.check_for_picture(&self.source.files())?;
        match format {
            Format::Svg => destination.save(self.picture(PictureFormat::Svg)?),
            Format::Dot => destination.save(self.picture(PictureFormat::Dot)?),
            Format::Png => {
                let too_big = || {
                    Failure::Refused("this picture is too big for a PNG; write an SVG".to_owned())
                };
                destination.save(
                    loopwise_pictures::png(&self.picture(PictureFormat::Svg)?)
                        .ok_or_else(too_big)?,
                )
            }
        }
    }

    fn picture(&self, format: PictureFormat) -> Result<String, Failure> {
        let position = self.position.as_deref();
        let game = self.source.open()?;
        let unsolved = (self.board && !self.values)
            .then(|| game.draw_board(position.or(self.source.start.as_deref())));
        let picture = match unsolved.flatten() {
            Some(picture) => picture,
            None => match self.source.solve_opened_to_ask(game, position)? {
                Solved::Outcomes(solution) if self.board => {
                    solution.draw_board(position, self.values)
                }
                Solved::Bounds(solution) if self.board => {
                    solution.draw_board(position, self.values)
                }
                Solved::Outcomes(solution) => solution.draw(position, self.show.into(), format),
                Solved::Bounds(solution) => solution.draw(position, self.show.into(), format),
            },
        };
        picture.map_err(|error| self.source.failure(error))
    }

    fn format(&self) -> Result<Format, Failure> {
        let refuse = |message: &str| Err(Failure::Refused(message.to_owned()));
        match self.output.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => Ok(Format::Svg),
            Some("png") => Ok(Format::Png),
            _ if self.board => refuse("-o names no format for a board; end it in .svg or .png"),
            Some("dot" | "gv") => Ok(Format::Dot),
            _ => refuse("-o names no format that can be drawn; end it in .svg, .png or .dot"),
        }
    }
}
