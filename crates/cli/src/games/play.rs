//! `loopwise play`

use std::io::{self, BufRead, Read};

use loopwise_answers::games::{Play, Side, State};

use super::source::Source;
use crate::{Failure, output, print};

/// Play against perfect play, with hints and undo
///
/// The machine wins as fast as it can and loses as slowly. In a draw it leaves you
/// the most ways to go wrong. A position that comes up again ends the game as a draw.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Let the machine move first
    #[arg(long)]
    second: bool,

    #[command(flatten)]
    source: Source,

    /// Where to play from [default: the start]
    #[arg(allow_negative_numbers = true, help_heading = None)]
    position: Option<String>,
}

const EXAMPLES: &str = "\
Examples:
  loopwise play tic-tac-toe
  loopwise play ring:game.txt 3/1 --second";

/// A longer line is read in pieces, so that endless input can't fill memory.
const LONGEST_LINE: u64 = 1 << 20;

impl Args {
    pub(super) fn run(self) -> Result<(), Failure> {
        if self.source.reads_standard_input() {
            return Err(Failure::Refused(
                "play reads your moves from standard input; give the game by name, or as a file"
                    .to_owned(),
            ));
        }
        let failure = |error| self.source.failure(error);
        let position = self.position.as_deref();
        let solution = self.source.solve_to_ask(position)?;
        let first = if self.second { Side::Machine } else { Side::User };

        let (mut play, mut report) = Play::begin(solution, position, first).map_err(failure)?;
        loop {
            print::report(&report)?;
            report = match play.state() {
                State::MachineToMove => play.machine_moves().map_err(failure)?,
                State::UserToMove => match prompt()? {
                    Some(line) => play.user_types(&line).map_err(failure)?,
                    None => return output::write(|output| writeln!(output)),
                },
                _ => return Ok(()),
            };
        }
    }
}

/// The user's next line, unless the input has ended.
fn prompt() -> Result<Option<String>, Failure> {
    output::write(|output| write!(output, "> ").and_then(|()| output.flush()))?;
    let mut line = Vec::new();
    let length = io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line).unwrap_or(0);
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
}
