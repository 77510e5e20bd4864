//! Times `contest stress` against a shell loop, and `solve --grundy` against a plain solve and against itself.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use clap::Parser;
use fastrand::Rng;
use loopwise_benches::inputs::graph::{self, Move};
use loopwise_benches::{BUILT_LOOPWISE, Fallible, Runs, ensure_agreement, format_time, take_turns};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/contest");
const LOOP_CASES: u32 = 500;
/// Its arguments are the Python, the generator and the number of cases. The solution is also its own reference.
const SHELL_LOOP: &str = r#"for seed in $(seq "$2"); do
  "$0" "$1" "$seed" > in; ./solution < in > got; ./solution < in > expected; diff got expected || exit 1
done"#;

/// Times whole processes, which take turns.
#[derive(Parser)]
struct Bench {
    /// The program to time
    #[arg(long, default_value = BUILT_LOOPWISE)]
    loopwise: PathBuf,
    /// The Python for the shell loop's generator
    #[arg(long, default_value = "python3")]
    python: PathBuf,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Fallible {
    if loopwise_benches::act_as_stopwatch()? {
        return Ok(());
    }
    let bench = Bench::parse();
    let folder = tempfile::tempdir()?;
    std::env::set_current_dir(folder.path())?;
    bench.stress()?;
    bench.grundy(folder.path())
}

impl Bench {
    fn stress(&self) -> Fallible {
        let compiled = Command::new("c++")
            .args(["-std=c++17", "-O2", "-o", "solution"])
            .arg(format!("{FOLDER}/solution.cpp"))
            .status()?;
        let start = Instant::now();
        let looped = Command::new("bash")
            .args(["-c", SHELL_LOOP])
            .arg(&self.python)
            .args([format!("{FOLDER}/generate.py"), LOOP_CASES.to_string()])
            .status()?;
        ensure_agreement("the shell loop", compiled.success() && looped.success())?;
        let loop_rate = f64::from(LOOP_CASES) / start.elapsed().as_secs_f64();

        println!("| Stress test | Cases a second | Times as many |\n| --- | ---: | ---: |");
        println!("| The shell loop, on up to 14 cells | {loop_rate:.0} | |");
        for flags in ["", " --cells 14", " --cells 14 --threads 1"] {
            let start = Instant::now();
            let line = format!("contest stress ring{flags} --json -- ./solution");
            let output = Command::new(&self.loopwise).args(line.split(' ')).output()?;
            ensure_agreement(&line, output.status.success())?;
            let result: serde_json::Value = serde_json::from_slice(&output.stdout)?;
            let rate = result["tried"].as_f64().unwrap_or(0.0) / start.elapsed().as_secs_f64();
            println!("| `contest stress ring{flags}` | {rate:.0} | {:.1} |", rate / loop_rate);
        }
        Ok(())
    }

    fn grundy(&self, folder: &Path) -> Fallible {
        let runs = |name: &str, moves: &[Move], arguments: &[&str]| -> Fallible<Runs> {
            let input = folder.join(name);
            fs::write(&input, graph::numbered_edge_list(moves))?;
            Ok(Runs::new(&self.loopwise, arguments, &input, &format!("{name}.out"))
                .within_seconds(10.0))
        };
        let compare = |work: &str, mut ours: Runs, mut baseline: Runs| -> Fallible {
            take_turns(&mut ours, &mut baseline)?;
            let [time, other] = [ours.median(), baseline.median()];
            println!(
                "| {work} | {} | {} | {:.2} |",
                format_time(time),
                format_time(other),
                time / other
            );
            Ok(())
        };
        let with_values = ["solve", "--grundy"];

        println!(
            "\n| `--grundy` on | Time | Against | Times as long |\n| --- | ---: | ---: | ---: |"
        );
        let nim =
            Vec::from_iter((0..3000).flat_map(|from| (0..from).map(move |to| Move { from, to })));
        for (work, moves) in [
            ("A random acyclic graph", mostly_downhill(1_000_000, 0)),
            ("A Nim heap of 3,000", nim),
            ("A chain", graph::chain(3_000_000)),
        ] {
            let work = format!("{work}, of {} moves, against a plain solve", moves.len());
            compare(
                &work,
                runs("grundy", &moves, &with_values)?,
                runs("plain", &moves, &["solve"])?,
            )?;
        }
        for (work, make) in [
            ("Random moves", graph::random as fn(u32) -> Vec<Move>),
            ("One move in 50 uphill", |size| mostly_downhill(size, 2)),
        ] {
            let work = format!("{work}, with 2,000,000 positions against 200,000");
            compare(
                &work,
                runs("big", &make(2_000_000), &with_values)?,
                runs("small", &make(200_000), &with_values)?,
            )?;
        }
        Ok(())
    }
}

/// A random graph in which each move leads to a lower position, but for some percent that are turned round.
fn mostly_downhill(positions: u32, percent_uphill: u8) -> Vec<Move> {
    let mut rng = Rng::with_seed(1986);
    let mut moves = Vec::new();
    for from in 1..positions {
        for _ in 0..rng.u8(1..=7) {
            let to = rng.u32(..from);
            moves.push(if rng.u8(..100) < percent_uphill {
                Move { from: to, to: from }
            } else {
                Move { from, to }
            });
        }
    }
    moves
}
