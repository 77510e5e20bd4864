//! Times random probes of one saved table, which one thread or two threads share.
//!
//! A freshly opened table must read and decompress its blocks as the probes meet them. A table
//! that has been probed already has them in its cache.

use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Parser;
use loopwise_benches::{Fallible, ensure_agreement, median};
use loopwise_games::catalog::{Quixo, QuixoBoard};
use loopwise_games::table::{self, Saved, Table};
use loopwise_games::tablebase::{self, Indexed, Tablebase};
use loopwise_games::{Game, Solved, Summary};

type SavedQuixo = Saved<Tablebase<Quixo>>;

/// Times probes of Quixo's table through the library, and checks that the threads change no answer.
#[derive(Parser)]
struct Bench {
    /// The side of the board
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(3..=4))]
    side: u8,
    /// The table of that game, if it has been saved already
    #[arg(long, value_name = "PATH")]
    table: Option<PathBuf>,
    /// The probes in a run, which the threads share
    #[arg(long, default_value_t = 2_000_000, value_parser = clap::value_parser!(u32).range(2..))]
    probes: u32,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

/// A time is the median of this many runs.
const RUNS: usize = 9;

fn main() -> Fallible {
    let bench = Bench::parse();
    let game = Quixo::new(bench.side.into()).ok_or("there is no such board")?;
    let folder = tempfile::tempdir()?;
    let path = match bench.table {
        Some(path) => path,
        None => {
            let path = folder.path().join("quixo.lw");
            tablebase::solve(game.clone())?.save(&path)?;
            path
        }
    };
    let boards = random_open_boards(&game, bench.probes as usize);

    let probed = open(&path, &game)?;
    let expected = probe(&probed, &boards, 1)?.values;

    println!("| Table | Probes a second, one thread | Two threads | Times faster |");
    println!("| --- | ---: | ---: | ---: |");
    print_row("Freshly opened", &boards, &expected, |threads| {
        probe(&open(&path, &game)?, &boards, threads)
    })?;
    print_row("Probed already", &boards, &expected, |threads| probe(&probed, &boards, threads))
}

fn open(path: &Path, game: &Quixo) -> Fallible<SavedQuixo> {
    Ok(Table::open(path)?.tablebase(game.clone())?)
}

/// Boards on which the game has ended are left out, since their values don't come from the table.
fn random_open_boards(game: &Quixo, count: usize) -> Vec<QuixoBoard> {
    let mut rng = fastrand::Rng::with_seed(4);
    let size = game.size();
    let mut boards = Vec::with_capacity(count);
    while boards.len() < count {
        if let Some(board) = game.position(rng.u64(..size))
            && game.ending(&board).is_none()
        {
            boards.push(board);
        }
    }
    boards
}

/// One timed pass over the boards.
struct Run {
    seconds: f64,
    /// How many boards had each value, for each half of the boards.
    values: Vec<Summary>,
}

/// Probes every board, on one thread or with a half for each of two.
fn probe(saved: &SavedQuixo, boards: &[QuixoBoard], threads: usize) -> Fallible<Run> {
    let (first, second) = boards.split_at(boards.len() / 2);
    let start = Instant::now();
    let values = if threads == 1 {
        vec![summarise(saved, first)?, summarise(saved, second)?]
    } else {
        std::thread::scope(|scope| -> Fallible<_> {
            let other_thread = scope.spawn(|| summarise(saved, second));
            let own = summarise(saved, first)?;
            Ok(vec![own, other_thread.join().map_err(|_| "a thread panicked")??])
        })?
    };
    Ok(Run { seconds: start.elapsed().as_secs_f64(), values })
}

/// Each probe is a `read` of its own, as it would be in a program that plays.
fn summarise(saved: &SavedQuixo, boards: &[QuixoBoard]) -> Result<Summary, table::Error> {
    boards
        .iter()
        .filter_map(|board| saved.read(|solution| solution.value(board)).transpose())
        .collect()
}

/// Times runs on one thread and on two, in turn, and prints their row of the table.
fn print_row(
    name: &str,
    boards: &[QuixoBoard],
    expected: &[Summary],
    run_on: impl Fn(usize) -> Fallible<Run>,
) -> Fallible {
    let mut on_one = Vec::new();
    let mut on_two = Vec::new();
    for _ in 0..RUNS {
        for (threads, seconds) in [(1, &mut on_one), (2, &mut on_two)] {
            let run = run_on(threads)?;
            ensure_agreement(name, run.values == expected)?;
            seconds.push(run.seconds);
        }
    }
    let [one, two] = [on_one, on_two].map(|seconds| boards.len() as f64 / median(&seconds));
    println!("| {name} | {:.2} million | {:.2} million | {:.2} |", one / 1e6, two / 1e6, two / one);
    Ok(())
}
