//! `loopwise verify`

use std::path::PathBuf;

use loopwise_games::answers::Claims;
use loopwise_games::{Fault, Named, Value};

use super::source::Source;
use super::{Game, Task};
use crate::Failure;
use crate::input::Input;
use crate::progress::Progress;
use crate::report::{Report, counted};

/// Check every outcome and distance against the rules, by forward moves alone
///
/// It checks loopwise's own answers, or someone else's. If any is wrong or
/// missing, it names a position that certainly is, and exits with 1.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Check these rows of position, outcome, distance and perhaps best, as solve --csv writes them
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,

    #[command(flatten)]
    pub(super) source: Source,
}

const EXAMPLES: &str = "\
Examples:
  loopwise verify l-game
  loopwise verify moves.csv --answers answers.csv";

impl Task for Args {
    const READS_ALL: bool = true;

    fn run<S: Named>(&self, game: &Game<S>) -> Result<(), Failure> {
        game.affordable("verify")?;
        let solved = game.solved;
        let read =
            |file: &PathBuf| Input::from(file.clone()).read(|input| Claims::read(solved, input));
        let claims = self.answers.as_ref().map(read).transpose()?;
        let verdict = Progress::during("Checking the answers", || {
            let Some(claims) = &claims else {
                return solved.verify().map_err(|fault| explain(game, &fault));
            };
            let count = solved
                .verify_claims(|position| claims.value(position))
                .map_err(|fault| explain(game, &fault))?;
            claims.wrong_best_move(solved).map_or(Ok(count), |(position, best)| {
                Err(format!(
                    "{} has the right value, but no best move leads to {}.",
                    game.name(&position),
                    game.name(&best)
                ))
            })
        });
        let mut report = Report::default();
        report.line(match &verdict {
            Ok(count) => format!(
                "Right: every outcome and distance follows from the rules, for {}.",
                counted(count, "position", "positions")
            ),
            Err(why) => format!("Wrong: {why}"),
        });
        report.print()?;
        verdict.map(drop).map_err(|_| Failure::Wrong)
    }
}

fn explain<S: Named>(game: &Game<S>, fault: &Fault<S::Position>) -> String {
    let name = game.name(&fault.position);
    let Some((claimed, implied)) = fault.claimed.zip(fault.implied) else {
        return format!("{name} has no answer.");
    };
    let why = match (implied, fault.witness.as_ref().map(|to| game.name(to))) {
        (_, None) => format!(
            "the game is over there, as a {} for the player to move",
            implied.outcome().to_string().replace("lose", "loss")
        ),
        (Value::Win(_), Some(to)) => {
            format!("by the other answers its fastest win is through {to}, a {implied}")
        }
        (Value::Draw, Some(to)) => {
            format!("by the other answers no move wins, and the move to {to} draws")
        }
        (Value::Lose(plies), Some(to)) => {
            format!("by the other answers every move loses, at the slowest in {plies} through {to}")
        }
    };
    format!("{name} is given as `{claimed}`, but {why}.")
}
