//! The whole command for a user's own game, in one call from its `main`.

use std::path::Path;
use std::process::ExitCode;
use std::rc::Rc;

use clap::{Arg, CommandFactory, FromArgMatches, Parser};
use loopwise_answers::games::OwnGame;
use loopwise_games::slices::Sliced;
use loopwise_games::tablebase::Indexed;
use loopwise_games::{Notation, chance};

use crate::games::{self, Question};
use crate::{Threads, finish};

/// Gives a game the whole command. It is solved by a search from its start, which uses its
/// [symmetry](loopwise_games::Game::canonical) and samples that for mistakes.
///
/// Like the others here, it reads the process's arguments, and may be called once.
pub fn run_game<G>(game: G) -> ExitCode
where
    G: Notation<Position: Send + Sync> + Clone + Send + Sync + 'static,
{
    run(OwnGame::searched(&program_name(), game))
}

/// The same for a game with an index. Each solve starts with a short
/// [self-test](loopwise_games::tablebase::self_test()), and one into a table keeps checkpoints.
pub fn run_indexed<G: Indexed + Notation + Clone + Send + 'static>(game: G) -> ExitCode {
    run(OwnGame::indexed(game))
}

/// The same for a game in slices, which `solve -o FOLDER/` can then keep.
pub fn run_sliced<G: Sliced + Notation + Clone + Send + 'static>(game: G) -> ExitCode {
    run(OwnGame::sliced(game))
}

/// The same for a game with dice or scores, which is solved by a search from its start.
pub fn run_chance<G>(game: G) -> ExitCode
where
    G: chance::Notation<Position: Send + Sync> + Clone + Send + Sync + 'static,
{
    run(OwnGame::with_chance(&program_name(), game))
}

/// The same for a game with dice or scores that has an index.
pub fn run_indexed_chance<G>(game: G) -> ExitCode
where
    G: chance::Indexed<Position: Send + Sync> + chance::Notation + Clone + Send + 'static,
{
    run(OwnGame::indexed_with_chance(game))
}

/// Solve, study and play this game
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    question: Question,

    #[command(flatten)]
    threads: Threads,
}

fn program_name() -> String {
    let path = std::env::args_os().next().unwrap_or_default();
    Path::new(&path).file_stem().unwrap_or("game".as_ref()).to_string_lossy().into_owned()
}

fn run(game: OwnGame) -> ExitCode {
    let parsed =
        command(&game).try_get_matches().and_then(|matches| Cli::from_arg_matches(&matches));
    let status = finish(parsed, |Cli { mut question, threads }| {
        threads.start()?;
        question.source_mut().own = Some(Rc::new(game));
        question.run()
    });
    status.into()
}

/// The usual commands, with `--table` in the place of GAME, and without the flags for other games.
fn command(game: &OwnGame) -> clap::Command {
    let name = loopwise_text::printable(&program_name());
    let examples = format!(
        "Examples:\n  {name} play --level 2\n  {name} solve -o game.lw\n  {name} report --table game.lw -o report.html"
    );
    let unused = games::flags_for_other_games(game.has_chance());
    let adapt = |flag: Arg| {
        if flag.get_id() == "game" {
            let help = "Look the values up in what `solve -o` saved, and solve nothing";
            flag.long("table").value_name("TABLE").help(help)
        } else if unused.contains(flag.get_id()) {
            flag.hide(true)
        } else {
            flag
        }
    };
    Cli::command()
        .after_help(examples)
        .mut_subcommands(|command| command.after_help(None::<&str>).mut_args(adapt))
}
