//! The commands that serve every game.

mod chance;
mod check;
mod draw;
mod list;
mod play;
mod query;
mod solve;
mod solving;
mod source;
mod verify;

use std::ffi::OsString;

use crate::Failure;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Solve(solve::Args),
    Query(query::Args),
    Play(play::Args),
    Draw(draw::Args),
    Verify(verify::Args),
    Check(check::Args),
    Games(list::Args),
}

impl Command {
    pub(crate) fn run(self) -> Result<(), Failure> {
        match self {
            Self::Solve(args) => args.run(),
            Self::Query(args) => args.run(),
            Self::Play(args) => args.run(),
            Self::Draw(args) => args.run(),
            Self::Verify(args) => args.run(),
            Self::Check(args) => args.run(),
            Self::Games(args) => args.run(),
        }
    }
}

/// Moves a board like `-le/---/...` to the end, after `--`, so that it isn't taken for flags.
///
/// Letting just any position start with a hyphen would swallow mistyped flags.
pub(crate) fn mend_arguments(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let is_board = |word: &str| {
        word.starts_with('-') && word.split('/').take_while(|row| row.len() == 3).count() >= 4
    };
    let is_bare_board =
        |pair: &[OsString]| pair[0] != "--start" && pair[1].to_str().is_some_and(is_board);
    if let Some(place) = arguments.windows(2).position(is_bare_board)
        && !arguments.contains(&"--".into())
    {
        let board = arguments.remove(place + 1);
        arguments.extend(["--".into(), board]);
    }
    arguments
}
