//! `loopwise ring`

use std::path::{Path, PathBuf};

use loopwise_games::ring::Ring;
use loopwise_pictures::games::ring_svg;

use crate::destination::Destination;
use crate::input::Input;
use crate::{Failure, output};

/// Solve the ring game of Codeforces 786A, "Berzerk"
///
/// Cells 0 to n-1 form a ring, and cell 0 is a hole. Two players take turns to
/// push one token clockwise by one of their own steps, and whoever pushes it
/// onto the hole wins.
///
/// The input is n, from 2 to 100000000, and then a line for each player: a
/// count, and that many steps from 1 to n-1. The output is a line for each
/// first mover, with Win, Lose or Loop for the start cells 1 to n-1.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    input: Input,

    /// Also draw the ring, with both players' results and the rounds in which they were settled
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

const EXAMPLES: &str = "\
Examples:
  printf '5\\n2 3 2\\n3 1 2 3\\n' | loopwise ring
  loopwise ring game.txt --svg ring.svg > answers.txt";

impl Args {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let read = || self.input.read(|input| Ring::read_judge_input(input));
        let Some(path) = &self.svg else {
            let outcomes = read()?.solve();
            return output::write(|output| outcomes.write_judge_output(output));
        };
        let picture = Destination::new("--svg", path);
        picture.check_for_picture(&[self.input.path().unwrap_or(Path::new("-"))])?;
        let ring = read()?;
        ring.check_memory().map_err(|error| Failure::Refused(error.to_string()))?;
        let solution = ring.solve_with_distances();
        picture.save(ring_svg(&solution))?;
        output::write(|output| solution.outcomes().write_judge_output(output))
    }
}
