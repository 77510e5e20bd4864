//! Times games from their rules files against specialists' programs, and checks the known figures.

mod peers;
mod teeko;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use clap::Parser;
use loopwise_benches::{
    BUILT_LOOPWISE, Fallible, Runs, ensure_agreement, format_time, median, size_on_disk,
};
use loopwise_games::slices::{Sliced, Solver};
use loopwise_games::{Selection, Summary, TrySolved, Value};
use loopwise_rules::RulesFile;

const FIGURES: &str = include_str!("../../crates/rules/tests/data/figures.txt");
const NEUTREEKO: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/python/neutreeko.py");
/// An empty file, for every program's standard input.
const NO_INPUT: &str = "input";
const TABLE: &str = "table.lw";

/// Times whole processes, but for the game written by hand. A peer that isn't given is left out.
#[derive(Parser)]
struct Bench {
    /// Run only the part whose name contains this: figures, hand, gamesman, python or chess
    #[arg(default_value = "")]
    filter: String,
    /// The program to time
    #[arg(long, default_value = BUILT_LOOPWISE)]
    loopwise: PathBuf,
    /// The absolute path of GamesmanOne's `gamesman`
    #[arg(long)]
    gamesman: Option<PathBuf>,
    /// The absolute path of `rtbgen`, from syzygy1/tb
    #[arg(long)]
    rtbgen: Option<PathBuf>,
    /// The absolute path of a Python that has loopwise
    #[arg(long)]
    python: Option<PathBuf>,
    /// Stop a peer after this long
    #[arg(long, default_value_t = 600.0)]
    seconds: f64,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Fallible {
    if loopwise_benches::act_as_stopwatch()? {
        return Ok(());
    }
    let mut bench = Bench::parse();
    bench.loopwise = bench.loopwise.canonicalize()?;
    let scratch = tempfile::tempdir()?;
    std::env::set_current_dir(&scratch)?;
    std::fs::write(NO_INPUT, "")?;

    let is_wanted = |name: &str| name.contains(&bench.filter);
    if is_wanted("figures") {
        bench.figures()?;
    }
    if is_wanted("hand") {
        teeko_against_hand()?;
    }
    if let Some(gamesman) = bench.gamesman.as_ref().filter(|_| is_wanted("gamesman")) {
        let ours = bench.solve(&["teeko", "-o", TABLE, "--threads", "2"])?.median();
        let mut command = Command::new(gamesman);
        let peer = peers::run(
            command.args(["solve", "teeko", "0", "-q"]).env("OMP_NUM_THREADS", "2"),
            bench.seconds,
        )?;
        println!("teeko: {}; GamesmanOne {}", format_time(ours), peer.against(ours));
    }
    if let Some(python) = bench.python.as_ref().filter(|_| is_wanted("python")) {
        let ours = bench.solve(&["neutreeko", "--threads", "1"])?.median();
        let peer = peers::run(Command::new(python).arg(NEUTREEKO), bench.seconds)?;
        println!("neutreeko: {}; Python {}", format_time(ours), peer.against(ours));
    }
    if let Some(rtbgen) = bench.rtbgen.as_ref().filter(|_| is_wanted("chess")) {
        bench.chess(rtbgen, "KQvKR", &["KQvK", "KRvK"], "1")?;
        bench.chess(rtbgen, "KQRvKR", &["KQRvK", "KRvKR"], "2")?;
    }
    Ok(())
}

impl Bench {
    fn solve(&self, arguments: &[&str]) -> Fallible<Runs> {
        let arguments = [&["solve", "--json"], arguments].concat();
        let mut runs = Runs::new(&self.loopwise, &arguments, Path::new(NO_INPUT), "output")
            .within_seconds(2.0);
        runs.run_alone()?;
        Ok(runs)
    }

    fn figures(&self) -> Fallible {
        for row in FIGURES.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let [name, start, known @ ..] = &Vec::from_iter(row.split(", "))[..] else { continue };
            let runs = self.solve(&[name, "-o", TABLE])?;
            let megabytes = size_on_disk(Path::new(TABLE))? as f64 / 1e6;
            let counted = if known[0] == "-" {
                self.solve(&[TABLE])?
            } else {
                self.solve(&[TABLE, "--reachable"])?
            };
            let counts: serde_json::Value = serde_json::from_str(&counted.output()?)?;

            let outcome = counts["start"]["outcome"].as_str().unwrap_or_default();
            let found = ["positions", "win", "lose", "longest"].map(|key| counts[key].to_string());
            let are_known =
                known.iter().zip(&found).all(|(known, found)| *known == "-" || known == found);
            ensure_agreement(
                row,
                are_known
                    && format!("{outcome} in {}", counts["start"]["distance"]).starts_with(start),
            )?;
            println!(
                "{name}: as known, in {}, with {:.0} MB of memory and a table of {megabytes:.2} MB",
                format_time(runs.median()),
                runs.megabytes()
            );
        }
        Ok(())
    }

    /// `smaller` has the endings that the peer needs, and doesn't have yet. Ours solves its own each time.
    fn chess(&self, rtbgen: &Path, ending: &str, smaller: &[&str], threads: &str) -> Fallible {
        for ending in smaller {
            peers::rtbgen(rtbgen, ending, "2", f64::INFINITY)?;
        }
        let runs = self.solve(&[&format!("chess:{ending}"), "-o", TABLE, "--threads", threads])?;
        let ours = runs.median();
        let [generation, whole] = peers::rtbgen(rtbgen, ending, threads, self.seconds)?;
        println!(
            "{ending} with --threads {threads}: {} and {:.0} MB; rtbgen generates in {}, and takes {} in all",
            format_time(ours),
            runs.megabytes(),
            generation.against(ours),
            whole.against(ours)
        );
        Ok(())
    }
}

fn teeko_against_hand() -> Fallible {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..3 {
        let began = Instant::now();
        let rules = RulesFile::built_in("teeko").ok_or("teeko is not built in")??.rules()?;
        let from_rules = solve_first_slices(rules.compile()?)?;
        times[0].push(began.elapsed().as_secs_f64());

        let began = Instant::now();
        let by_hand = solve_first_slices(teeko::Teeko::new())?;
        times[1].push(began.elapsed().as_secs_f64());
        ensure_agreement("teeko", from_rules == by_hand)?;
    }
    let [ours, by_hand] = times.map(|times| median(&times));
    println!(
        "teeko: {} from its rules and {} by hand, or {:.2} times the time",
        format_time(ours),
        format_time(by_hand),
        ours / by_hand
    );
    Ok(())
}

/// The start's value, and the counts of the slices before all the men are placed. They rest on the
/// last slice, whose own counts depend on what is made of boards where both sides have won.
fn solve_first_slices<G: Sliced>(game: G) -> Fallible<(Option<Value>, Vec<Summary>)> {
    let solved = Solver::new(game).solve()?;
    let slices = solved.try_count_slices(Selection::all())?;
    let summaries = slices.into_iter().take(8).map(|(_, summary)| summary).collect();
    Ok((solved.try_value(&solved.game().start())?, summaries))
}
