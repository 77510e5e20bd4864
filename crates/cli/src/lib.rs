//! The `loopwise` command, for your own game in Rust.
//!
//! One call from `main` gives a game `solve`, `query`, `play`, `draw`, `verify`, `report` and
//! `puzzles`. They are as in `loopwise` itself, with `--table TABLE` in the place of GAME.
//!
//! | A game on the traits | Calls |
//! | --- | --- |
//! | [`Game`](loopwise_games::Game) and [`Notation`](loopwise_games::Notation) | [`run_game`] |
//! | Those and [`Indexed`](loopwise_games::tablebase::Indexed) | [`run_indexed`] |
//! | Those and [`Sliced`](loopwise_games::slices::Sliced) | [`run_sliced`] |
//! | [`chance::Game`](loopwise_games::chance::Game) and [`chance::Notation`](loopwise_games::chance::Notation) | [`run_chance`] |
//! | Those and [`chance::Indexed`](loopwise_games::chance::Indexed) | [`run_indexed_chance`] |
//!
//! The traits are in `loopwise-games`, and `examples/own-game` in the repository is a whole program.

mod completions;
mod contest;
mod destination;
mod dice;
mod failure;
mod games;
mod input;
mod interrupt;
mod man;
mod output;
mod own;
mod page;
mod print;
mod progress;
mod reading;
mod ring;
mod subtraction;
mod terms;
mod units;

use std::ffi::OsString;
use std::io::{self, Write};

use clap::{Parser, Subcommand};

use failure::Failure;
pub use own::{run_chance, run_game, run_indexed, run_indexed_chance, run_sliced};
#[doc(hidden)]
pub use units::parse_megabytes;

/// Says exactly who wins when play or advantage goes round in circles
#[derive(Parser)]
#[command(name = "loopwise", bin_name = "loopwise", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    #[command(flatten)]
    threads: Threads,
}

#[derive(clap::Args)]
struct Threads {
    /// Threads to use, up to 1024; only a search for dice depends on it [default: one a core]
    #[arg(long, global = true, value_name = "N", display_order = 100)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

const EXAMPLES: &str = "\
Examples:
  loopwise solve l-game
  printf '5\\n2 3 2\\n3 1 2 3\\n' | loopwise ring
  loopwise dice odds 2,4,9 1,6,8 3,5,7

Exit status:
  0    Answered
  1    A check found a wrong answer, or the system failed, as with a full disk or no permission
  2    Bad usage, bad input or a limit passed; standard output stays empty
  3    A search ran out of time without an answer
  130  Ctrl-C or a hang-up stopped a solve, which the same command goes on with";

#[derive(Subcommand)]
#[expect(clippy::large_enum_variant, reason = "only one is ever made")]
enum Command {
    #[command(flatten)]
    Game(games::Command),
    Ring(ring::Args),
    Subtraction(subtraction::Args),
    #[command(subcommand)]
    Dice(dice::Command),
    #[command(subcommand)]
    Contest(contest::Command),
    Completions(completions::Args),
    Man(man::Args),
}

const OUT_OF_MEMORY: &str =
    "error: there is not enough memory to go on; allow more, or ask a smaller question\n";

impl Threads {
    fn start(self) -> Result<(), Failure> {
        // This thread is one of the pool, so that no more run than were asked for.
        let pool = rayon::ThreadPoolBuilder::new().use_current_thread();
        pool.num_threads(self.threads.unwrap_or(0).into()).build_global().map_err(|error| {
            Failure::System(format!("can't start the threads: {error}; try --threads 1"))
        })
    }
}

impl Cli {
    fn run(self) -> Result<(), Failure> {
        loopwise_system::guard_memory(OUT_OF_MEMORY);
        self.threads.start()?;
        match self.command {
            Command::Game(command) => command.run(),
            Command::Ring(args) => args.run(),
            Command::Subtraction(args) => args.run(),
            Command::Dice(command) => command.run(),
            Command::Contest(command) => command.run(),
            Command::Completions(args) => args.run(),
            Command::Man(args) => args.run(),
        }
    }
}

/// Runs the command, once a process, and gives its exit status.
#[doc(hidden)]
pub fn run(arguments: impl Iterator<Item = OsString>) -> u8 {
    let arguments = games::mend_arguments(dice::mend_arguments(arguments));
    finish(Cli::try_parse_from(arguments), Cli::run)
}

/// Runs a command unless its arguments are at fault or ask for help, and gives the exit status.
fn finish<C>(parsed: Result<C, clap::Error>, run: impl FnOnce(C) -> Result<(), Failure>) -> u8 {
    let result = match parsed {
        Ok(cli) => run(cli),
        Err(usage) if usage.use_stderr() => usage.exit(),
        // Left to itself, clap would report success for help that it couldn't write.
        Err(help) => help.print().and_then(|()| io::stdout().flush()).map_err(Failure::of_output),
    };
    result.map_or_else(Failure::report, |()| 0)
}
