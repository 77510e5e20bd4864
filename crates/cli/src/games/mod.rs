//! The commands that serve every game.

mod chance;
mod check;
mod draw;
mod list;
mod play;
mod prompt;
mod puzzles;
mod query;
mod report;
mod solve;
mod solving;
mod source;
mod verify;

use std::ffi::OsString;

use clap::Args;

use crate::Failure;
use crate::reading::GraphFlags;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    #[command(flatten)]
    Question(Box<Question>),
    Check(check::Args),
    Games(list::Args),
}

// These are the commands that a user's own program has too.
#[derive(clap::Subcommand)]
pub(crate) enum Question {
    Solve(solve::Args),
    Query(query::Args),
    Play(play::Args),
    Draw(draw::Args),
    Verify(verify::Args),
    Report(report::Args),
    Puzzles(puzzles::Args),
}

impl Command {
    pub(crate) fn run(self) -> Result<(), Failure> {
        match self {
            Self::Question(question) => question.run(),
            Self::Check(args) => args.run(),
            Self::Games(args) => args.run(),
        }
    }
}

impl Question {
    pub(crate) fn run(self) -> Result<(), Failure> {
        match self {
            Self::Solve(args) => args.run(),
            Self::Query(args) => args.run(),
            Self::Play(args) => args.run(),
            Self::Draw(args) => args.run(),
            Self::Verify(args) => args.run(),
            Self::Report(args) => args.run(),
            Self::Puzzles(args) => args.run(),
        }
    }

    pub(crate) fn source_mut(&mut self) -> &mut source::Source {
        match self {
            Self::Solve(args) => &mut args.source,
            Self::Query(args) => &mut args.source,
            Self::Play(args) => &mut args.source,
            Self::Draw(args) => &mut args.source,
            Self::Verify(args) => &mut args.source,
            Self::Report(args) => &mut args.source,
            Self::Puzzles(args) => &mut args.source,
        }
    }
}

/// The flags that mean nothing to a game in Rust, which has dice or scores or else doesn't.
pub(crate) fn flags_for_other_games(has_chance: bool) -> Vec<clap::Id> {
    let mut others = GraphFlags::augment_args(clap::Command::new(""));
    if !has_chance {
        others = chance::ChanceFlags::augment_args(others);
    }
    let ids = others.get_arguments().map(|flag| flag.get_id().clone());
    ids.chain(["set", "vary", "die"].map(clap::Id::from)).collect()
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
