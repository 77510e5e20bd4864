//! `loopwise dice show`

use std::path::PathBuf;

use loopwise_answers::dice::show;

use super::flags::Dice;
use crate::Failure;
use crate::destination::Destination;
use crate::print::{self, Format};

/// Show what dice roll: each result's exact chance, the mean, and a histogram
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("show", |rows| rows.default_value("120")))]
pub(crate) struct Args {
    #[command(flatten)]
    dice: Dice,

    /// Also draw the histograms in an SVG file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,

    #[command(flatten)]
    format: Format,
}

const EXAMPLES: &str = "\
Examples:
  loopwise dice show 4d6dl1
  loopwise dice show 3d6 2d10 'd6!' --svg chart.svg
  loopwise dice show 4dF --json";

impl Args {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let picture = self.svg.as_deref().map(|path| Destination::new("--svg", path));
        if let Some(picture) = &picture {
            picture.check_for_picture(self.dice.file().as_slice())?;
        }
        let set = self.dice.read(&self.format)?;
        let answer = show(&set)?;
        if let Some(picture) = picture {
            picture.save(answer.svg()?)?;
        }
        if self.format.json {
            print::json(&answer)
        } else {
            print::report(&answer.report(self.format.show)?)
        }
    }
}
