//! `loopwise play`

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, Read};

use loopwise_answers::Report;
use loopwise_answers::games::{Error, Play, Side, State, chance};

use super::solving::Solved;
use super::source::Source;
use crate::{Failure, output, print};

/// Play against perfect play, with hints and undo
///
/// The machine wins as fast as it can and loses as slowly. In a draw it leaves you
/// the most ways to go wrong. A position that comes up again ends the game as a draw.
/// In a game with dice or scores, it tells you what each of your mistakes cost.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Let the machine move first
    #[arg(long)]
    second: bool,

    /// Makes the dice fall the same way every time [default: a new one, which is shown]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    #[command(flatten)]
    source: Source,

    /// Where to play from [default: the start]
    #[arg(allow_negative_numbers = true, help_heading = None)]
    position: Option<String>,
}

const EXAMPLES: &str = "\
Examples:
  loopwise play tic-tac-toe
  loopwise play ur:3 --seed 7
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
        let first = if self.second { Side::Machine } else { Side::User };
        match self.source.solve_to_ask(position)? {
            Solved::Outcomes(solution) => {
                let (play, greeting) = Play::begin(solution, position, first).map_err(failure)?;
                self.converse(play, greeting, Play::state, Play::machine_moves, Play::user_types)
            }
            Solved::Bounds(solution) => {
                use chance::Play;
                // A short seed is easy to type again.
                let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
                let (play, greeting) =
                    Play::begin(solution, position, first, seed).map_err(failure)?;
                self.converse(play, greeting, Play::state, Play::machine_moves, Play::user_types)
            }
        }
    }

    /// Feeds either kind of play until it is over.
    fn converse<P>(
        &self,
        mut play: P,
        mut report: Report,
        state: fn(&P) -> State,
        machine_moves: fn(&mut P) -> Result<Report, Error>,
        user_types: fn(&mut P, &str) -> Result<Report, Error>,
    ) -> Result<(), Failure> {
        loop {
            print::report(&report)?;
            let next = match state(&play) {
                State::MachineToMove => machine_moves(&mut play),
                State::UserToMove => match prompt()? {
                    Some(line) => user_types(&mut play, &line),
                    None => return output::write(|output| writeln!(output)),
                },
                _ => return Ok(()),
            };
            report = next.map_err(|error| self.source.failure(error))?;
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
