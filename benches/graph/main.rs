//! Times `loopwise solve` on big graphs, and the explorer on a big game, against peers.

mod oink;
mod y;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use clap::Parser;
use loopwise_benches::inputs::graph::{self, Move};
use loopwise_benches::{BUILT_LOOPWISE, Fallible, Runs, ensure_agreement, take_turns};
use loopwise_games::{Solved, Summary};

/// The argument that makes this benchmark solve the game of Y, so that it can be timed as a process.
const SOLVE_Y: &str = "solve-y";
const GAME_OF_Y: &str = "The game of Y";

/// Times whole processes, and checks that their answers agree.
#[derive(Parser)]
struct Options {
    /// Run only the work whose name contains this
    #[arg(default_value = "")]
    filter: String,
    /// The program to time
    #[arg(long, default_value = BUILT_LOOPWISE)]
    loopwise: PathBuf,
    /// Oink's `oink` program
    #[arg(long)]
    oink: Option<PathBuf>,
    /// The `y_solve` program of brianhliou/solved-games
    #[arg(long)]
    y_solve: Option<PathBuf>,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

/// A graph, and what its edge list is timed against besides the textbook solver.
struct Case {
    name: &'static str,
    moves: fn() -> Vec<Move>,
    against_oink: bool,
    against_text_names: bool,
}

const CASES: [Case; 4] = [
    Case {
        name: "1,000,000 positions",
        moves: || graph::random(1_000_000),
        against_oink: true,
        against_text_names: true,
    },
    Case {
        name: "10,000,000 positions",
        moves: || graph::random(10_000_000),
        against_oink: false,
        against_text_names: true,
    },
    Case {
        name: "A chain 10,000,000 deep",
        moves: || graph::chain(10_000_000),
        against_oink: false,
        against_text_names: false,
    },
    Case {
        name: "One position with 1,000,000 moves",
        moves: || graph::star(1_000_000),
        against_oink: false,
        against_text_names: false,
    },
];

fn main() -> Fallible {
    if loopwise_benches::act_as_stopwatch()? {
        return Ok(());
    }
    if std::env::args_os().skip(1).eq([SOLVE_Y]) {
        let summary = Summary::from_iter(loopwise_games::solve(y::Y)?.values());
        println!("win {}, loss {}, draw {}", summary.wins(), summary.losses(), summary.draws());
        return Ok(());
    }
    let options = Options::parse();
    let folder = tempfile::tempdir()?;
    let bench = Bench { loopwise: &options.loopwise, folder: folder.path() };
    let baseline = bench.compile_baseline()?;

    println!(
        "| Work | Peer | Peer's time | loopwise | Times faster | Peer's memory | loopwise's |"
    );
    println!("| --- | --- | ---: | ---: | ---: | ---: | ---: |");
    for case in CASES.iter().filter(|case| case.name.contains(&options.filter)) {
        let moves = (case.moves)();
        let numbered = bench.write("numbered", &graph::numbered_edge_list(&moves))?;
        bench.against_baseline(case.name, &baseline, &numbered)?;
        if case.against_oink
            && let Some(oink) = &options.oink
        {
            bench.against_oink(case.name, oink, &moves, &numbered)?;
        }
        if case.against_text_names {
            bench.against_text_names(case.name, &moves, &numbered)?;
        }
    }
    if GAME_OF_Y.contains(&options.filter)
        && let Some(y_solve) = &options.y_solve
    {
        bench.against_y_solve(y_solve)?;
    }
    Ok(())
}

struct Bench<'a> {
    loopwise: &'a Path,
    /// Where the inputs and the outputs go.
    folder: &'a Path,
}

impl Bench<'_> {
    fn write(&self, name: &str, text: &str) -> Fallible<PathBuf> {
        let path = self.folder.join(name);
        fs::write(&path, text)?;
        Ok(path)
    }

    fn compile_baseline(&self) -> Fallible<PathBuf> {
        let source = concat!(env!("CARGO_MANIFEST_DIR"), "/graph/baseline.cpp");
        let program = self.folder.join("baseline");
        if !Command::new("c++").args(["-O2", source, "-o"]).arg(&program).status()?.success() {
            return Err("the baseline didn't compile".into());
        }
        Ok(program)
    }

    fn solve(&self, input: &Path, output_name: &str) -> Runs {
        Runs::new(self.loopwise, &["solve", "--json"], input, output_name)
    }

    fn against_baseline(&self, work: &str, baseline: &Path, numbered: &Path) -> Fallible {
        let mut theirs = Runs::new(baseline, &[], numbered, "expected");
        let mut ours = self.solve(numbered, "actual");
        print_comparison(work, "Textbook", &mut theirs, &mut ours)?;
        ensure_agreement(work, theirs.agrees_with(&ours)?)
    }

    fn against_oink(&self, work: &str, oink: &Path, moves: &[Move], numbered: &Path) -> Fallible {
        let game = self.write("parity", &oink::parity_game(moves))?;
        let mut theirs = Runs::new(oink, &[], &game, "expected");
        let mut ours = self.solve(numbered, "actual");
        print_comparison(work, "Oink", &mut theirs, &mut ours)?;

        // Oink is timed without writing its solution, so one more run writes it.
        let solution = self.folder.join("solution");
        let status = Command::new(oink).arg(&game).arg(&solution).output()?.status;
        if !status.success() || theirs.output()?.is_empty() {
            return Err("Oink didn't solve the game".into());
        }
        let oink::Counts { wins, losses } = oink::count_outcomes(&fs::read_to_string(solution)?);
        let summary: serde_json::Value = serde_json::from_str(&ours.output()?)?;
        ensure_agreement(work, summary["win"] == wins && summary["lose"] == losses)
    }

    fn against_text_names(&self, work: &str, moves: &[Move], numbered: &Path) -> Fallible {
        let work = format!("{work}, with text names");
        let named = self.write("named", &graph::named_edge_list(moves))?;
        let mut on_numbers = self.solve(numbered, "expected");
        let mut on_names = self.solve(&named, "actual");
        print_comparison(&work, "Itself, on numbers", &mut on_numbers, &mut on_names)?;
        ensure_agreement(&work, on_numbers.agrees_with(&on_names)?)
    }

    fn against_y_solve(&self, y_solve: &Path) -> Fallible {
        let no_input = self.write("empty", "")?;
        let mut theirs = Runs::new(y_solve, &["5"], &no_input, "expected");
        let mut ours = Runs::new(&std::env::current_exe()?, &[SOLVE_Y], &no_input, "actual");
        print_comparison(GAME_OF_Y, "solved-games", &mut theirs, &mut ours)?;
        ensure_agreement(GAME_OF_Y, theirs.output()?.contains(ours.output()?.trim()))
    }
}

/// Times two programs in turn, and prints their row of the table.
fn print_comparison(work: &str, peer: &str, theirs: &mut Runs, ours: &mut Runs) -> Fallible {
    take_turns(theirs, ours)?;
    println!(
        "| {work} | {peer} | {:.2} s | {:.2} s | {:.1} | {:.0} MB | {:.0} MB |",
        theirs.median(),
        ours.median(),
        theirs.median() / ours.median(),
        theirs.megabytes(),
        ours.megabytes()
    );
    Ok(())
}
