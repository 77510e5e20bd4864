//! The commands that serve every game.

mod draw;
mod file;
mod indexed;
mod list;
mod play;
mod query;
mod saved;
mod solve;
mod source;
mod verify;

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use loopwise_games::{Move, Named, Value};
use loopwise_text::fit;

use crate::Failure;
use crate::report::counted;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Solve(solve::Args),
    Query(query::Args),
    Play(play::Args),
    Draw(draw::Args),
    Verify(verify::Args),
    Games(list::Args),
}

impl Command {
    pub(crate) fn run(self) -> Result<(), Failure> {
        match self {
            Self::Solve(args) => args.check().and_then(|()| args.source.solve_for(&args)),
            Self::Query(args) => args.source.solve_for(&args),
            Self::Play(args) => args.check().and_then(|()| args.source.solve_for(&args)),
            Self::Draw(args) => args.check().and_then(|()| args.source.solve_for(&args)),
            Self::Verify(args) => args.source.solve_for(&args),
            Self::Games(args) => args.run(),
        }
    }
}

/// Puts a board like `-le/---/...` last, after `--`, or it would be taken for flags.
/// Letting any position start with a hyphen would swallow mistyped flags.
pub(crate) fn mend_arguments(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let is_board = |word: &str| {
        word.starts_with('-') && word.split('/').take_while(|row| row.len() == 3).count() >= 4
    };
    let is_loose =
        |pair: &[OsString]| pair[0] != "--start" && pair[1].to_str().is_some_and(is_board);
    if let Some(place) = arguments.windows(2).position(is_loose)
        && !arguments.contains(&"--".into())
    {
        let board = arguments.remove(place + 1);
        arguments.extend(["--".into(), board]);
    }
    arguments
}

/// What a command does with a game, once it is solved.
trait Task {
    /// Whether it goes through every position, so that a table is best read whole.
    const READS_ALL: bool = false;
    /// Whether the user asked for the solve itself, and so expects to wait.
    const SOLVES: bool = false;

    fn run<S: Named>(&self, game: &Game<S>) -> Result<(), Failure>;

    /// The position that the user named.
    fn position(&self) -> Option<&str> {
        None
    }

    /// Where the solution is to be saved.
    fn table(&self) -> Option<&Path> {
        None
    }

    fn checkpoint_interval(&self) -> Option<Duration> {
        None
    }
}

struct Game<'a, S: Named> {
    solved: &'a S,
    start: Option<S::Position>,
    /// Which positions were solved, such as "in the file".
    scope: &'static str,
    /// How many moves there are, for a game that never listed them.
    implied_moves: u64,
}

impl<S: Named> Game<'_, S> {
    fn name(&self, position: &S::Position) -> String {
        fit(&self.solved.name(position), 60)
    }

    /// The move's own name, or else where it leads. It may be a user's text.
    fn move_name(&self, from: &S::Position, choice: &Move<S::Position>, swapped: bool) -> String {
        self.solved.move_name(from, choice, swapped).unwrap_or_else(|| self.solved.name(&choice.to))
    }

    /// The position that was named, or else the start.
    fn position(&self, name: Option<&str>) -> Result<S::Position, Failure> {
        match name {
            Some(name) => Ok(self.solved.find(name)?),
            None => self.start.clone().ok_or_else(|| {
                let example =
                    self.solved.positions().find(|position| !self.solved.is_over(position));
                let example = example
                    .map(|position| format!(", such as {}", self.name(&position)))
                    .unwrap_or_default();
                Failure::Refused(format!(
                    "this game has no start; name a position after it{example}"
                ))
            }),
        }
    }

    /// A ring is solved without its moves, which may be far too many to go through.
    fn affordable(&self, task: &str) -> Result<(), Failure> {
        const MOST_MOVES: u64 = 20_000_000_000;
        match self.implied_moves {
            ..=MOST_MOVES => Ok(()),
            moves => Err(Failure::Refused(format!(
                "{task} would go through {moves} moves, past the limit of {MOST_MOVES}; use a smaller ring"
            ))),
        }
    }

    fn value(&self, position: &S::Position) -> Value {
        self.solved.value(position).expect("a position that was found was solved")
    }
}

/// What comes after "the player to move".
fn fate(value: Value) -> String {
    match value {
        Value::Win(0) => "has won".to_owned(),
        Value::Lose(0) => "has lost".to_owned(),
        Value::Win(plies) => format!("wins in {}", counted(plies, "ply", "plies")),
        Value::Lose(plies) => format!("loses in {}", counted(plies, "ply", "plies")),
        Value::Draw => "draws".to_owned(),
    }
}

impl From<loopwise_games::Error> for Failure {
    fn from(error: loopwise_games::Error) -> Self {
        Self::Refused(error.to_string())
    }
}
