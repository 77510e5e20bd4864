//! `loopwise play`

use std::hash::{BuildHasher, RandomState};

use loopwise_answers::games::{AnyPlay, Opponent, Play, Side, State, chance};

use super::prompt::Prompt;
use super::solving::Solved;
use super::source::Source;
use crate::{Failure, print};

/// Play against the machine, with levels, hints, undo and a review at the end
///
/// At level 5 it wins as fast as it can and loses as slowly, and in a draw it leaves you the
/// most ways to go wrong. A position that comes up again ends the game as a draw. In a game
/// with dice or scores, it tells you what each of your mistakes cost. Tab completes a move.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Let the machine move first
    #[arg(long)]
    second: bool,

    /// How well the machine plays, from 1 for a beginner to 5 for perfect play
    #[arg(long, value_name = "1..5", default_value_t = Opponent::PERFECT)]
    level: u8,

    /// Makes its choices and any dice the same every time [default: a new one, which is shown]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    #[command(flatten)]
    pub(super) source: Source,

    /// Where to play from [default: the start]
    #[arg(allow_negative_numbers = true, help_heading = None)]
    position: Option<String>,
}

const EXAMPLES: &str = "\
Examples:
  loopwise play tic-tac-toe
  loopwise play neutreeko --level 2
  loopwise play ur:3 --seed 7
  loopwise play ring:game.txt 3/1 --second";

impl Args {
    pub(super) fn run(self) -> Result<(), Failure> {
        if self.source.reads_standard_input() {
            return Err(Failure::Refused(
                "play reads your moves from standard input; give the game by name, or as a file"
                    .to_owned(),
            ));
        }
        // A short seed is easy to type again.
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
        let opponent = Opponent::new(self.level, seed).ok_or_else(|| {
            Failure::Refused(format!(
                "--level can't be {}; use 1 to {}",
                self.level,
                Opponent::PERFECT
            ))
        })?;
        let failure = |error| self.source.failure(error);
        let position = self.position.as_deref();
        let first = if self.second { Side::Machine } else { Side::User };
        match self.source.solve_to_ask(position)? {
            Solved::Outcomes(solution) => {
                let (mut play, greeting) =
                    Play::begin(solution, position, first, opponent).map_err(failure)?;
                print::report(&greeting)?;
                self.converse(&mut play)
            }
            Solved::Bounds(solution) => {
                let (mut play, greeting) =
                    chance::Play::begin(solution, position, first, opponent).map_err(failure)?;
                print::report(&greeting)?;
                self.converse(&mut play)
            }
        }
    }

    fn converse(&self, play: &mut dyn AnyPlay) -> Result<(), Failure> {
        let failure = |error| self.source.failure(error);
        let mut prompt = Prompt::new();
        loop {
            let reply = match play.state() {
                State::MachineToMove => play.machine_moves(),
                State::UserToMove => match prompt.line(play.move_names())? {
                    Some(line) => play.user_types(&line),
                    None => break,
                },
                _ => break,
            };
            print::report(&reply.map_err(failure)?)?;
        }
        print::report(&play.review().map_err(failure)?)
    }
}
