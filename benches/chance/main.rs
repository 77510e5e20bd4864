//! Times the solver for games with dice, against model checkers and a program for Ur alone.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use clap::Parser;
use loopwise_benches::{
    BUILT_LOOPWISE, Fallible, Runs, ensure_agreement, format_time, median, take_turns,
};
use loopwise_games::catalog::{Pig, PigPosition};
use loopwise_games::chance::{Matchup, Solver};

const HERE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/chance");
/// The first player's chance in Ur, from JeroenOlieslagers/game_of_ur.
const PUBLISHED_UR: f64 = 0.515404732509;

/// Times each side on one thread, and checks that they agree. Our bounds are within 1e-9.
#[derive(Parser)]
struct Bench {
    /// The program to time
    #[arg(long, default_value = BUILT_LOOPWISE)]
    loopwise: PathBuf,
    /// The `prism` program of PRISM-games
    #[arg(long)]
    prism: Option<PathBuf>,
    /// A Python that has stormpy
    #[arg(long)]
    storm: Option<PathBuf>,
    /// A checkout of JeroenOlieslagers/game_of_ur
    #[arg(long)]
    game_of_ur: Option<PathBuf>,
    /// The Julia to run that with
    #[arg(long, default_value = "julia")]
    julia: PathBuf,
    /// Solve only the full game of Ur, on every core, which takes many minutes
    #[arg(long)]
    full_ur: bool,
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
    let no_input = folder.path().join("input");
    fs::write(&no_input, "")?;

    println!("| Work | Time | Memory | Against | Its time | Times faster |");
    println!("| --- | ---: | ---: | --- | ---: | ---: |");
    if bench.full_ur {
        return bench.full_ur(&no_input);
    }
    bench.pig(&no_input)?;
    bench.best_reply(folder.path())?;
    bench.ur(&no_input)
}

impl Bench {
    fn solve(&self, game: &str, threads: &str, no_input: &Path) -> Runs {
        Runs::new(
            &self.loopwise,
            &["solve", game, "--json", "--threads", threads],
            no_input,
            threads,
        )
    }

    fn pig(&self, no_input: &Path) -> Fallible {
        let Some(prism) = &self.prism else { return Ok(()) };
        let model = format!("{HERE}/pig.prism");
        let query = "<<one>> Pmax=? [F turn=1 & score1+total>=goal]";
        let mut theirs =
            Runs::new(prism, &[&model, "-const", "goal=50", "-pf", query], no_input, "prism");
        let mut ours = self.solve("pig:50", "1", no_input);
        take_turns(&mut ours, &mut theirs)?;
        // By default it stops when a sweep changes nothing by a millionth.
        let error = number_after("Result:", &theirs.output()?)? - win_chance(&ours)?;
        ensure_agreement("pig:50", error.abs() < 1e-4)?;
        print_row(
            "`pig:50`",
            ours.median(),
            Some(ours.megabytes()),
            "PRISM-games",
            theirs.median(),
        );
        Ok(())
    }

    /// Both sides are timed within their processes, from the rules to the answer.
    fn best_reply(&self, folder: &Path) -> Fallible {
        let Some(python) = &self.storm else { return Ok(()) };
        let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build()?;
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for _ in 0..5 {
            let began = Instant::now();
            let hold_at_20 =
                |at: &PigPosition| Some(if at.total() < 20 { Pig::ROLL } else { Pig::HOLD });
            let game = Matchup::new(Pig::new(100)?, |_| None, hold_at_20);
            let start = one_thread.install(|| Solver::new().solve_indexed(game))?.start()?;
            ours.push(began.elapsed().as_secs_f64());

            let output =
                Command::new(python).arg(format!("{HERE}/storm_reply.py")).arg(folder).output()?;
            let printed = String::from_utf8(output.stdout)?;
            let (chance, seconds) = printed.trim().split_once(' ').ok_or("Storm gave no answer")?;
            let error = chance.parse::<f64>()? - start.win_chance().unwrap_or_default();
            ensure_agreement("the best reply", error.abs() < 1e-5)?;
            theirs.push(seconds.parse()?);
        }
        print_row("The best reply to hold at 20", median(&ours), None, "Storm", median(&theirs));
        Ok(())
    }

    fn ur(&self, no_input: &Path) -> Fallible {
        let [mut one, mut two] =
            ["1", "2"].map(|threads| self.solve("ur:4", threads, no_input).within_seconds(35.0));
        take_turns(&mut one, &mut two)?;
        ensure_agreement("ur:4 on two threads", one.agrees_with(&two)?)?;
        print_row(
            "`ur:4` on two threads",
            two.median(),
            Some(two.megabytes()),
            "One thread",
            one.median(),
        );

        let Some(checkout) = &self.game_of_ur else { return Ok(()) };
        let script = checkout.join("julia/scripts/solve.jl");
        // Its values run from −100 to 100, so this is a step of 1e-9 in ours.
        let mut theirs =
            Runs::new(&self.julia, &[&script.to_string_lossy(), "4", "1e-7"], no_input, "julia");
        theirs.run_alone()?;
        let error = number_after("winning:", &theirs.output()?)? / 100.0 - win_chance(&one)?;
        ensure_agreement("ur:4", error.abs() < 1e-8)?;
        print_row("`ur:4`", one.median(), Some(one.megabytes()), "game_of_ur", theirs.median());
        Ok(())
    }

    fn full_ur(&self, no_input: &Path) -> Fallible {
        let mut ours = Runs::new(&self.loopwise, &["solve", "ur:7", "--json"], no_input, "ur");
        ours.run_alone()?;
        ensure_agreement("ur:7", (win_chance(&ours)? - PUBLISHED_UR).abs() < 1e-9)?;
        println!("| `ur:7` | {} | {:.0} MB | | | |", format_time(ours.median()), ours.megabytes());
        print!("\n{}", ours.output()?);
        Ok(())
    }
}

fn win_chance(ours: &Runs) -> Fallible<f64> {
    let answer: serde_json::Value = serde_json::from_str(&ours.output()?)?;
    Ok(answer["start"]["win_chance"].as_f64().ok_or("there is no chance of winning")?)
}

fn number_after(label: &str, output: &str) -> Fallible<f64> {
    let word = output.split_once(label).and_then(|(_, rest)| rest.split_whitespace().next());
    Ok(word
        .ok_or_else(|| format!("there is no `{label}` in {output}"))?
        .trim_end_matches('%')
        .parse()?)
}

fn print_row(work: &str, seconds: f64, megabytes: Option<f64>, peer: &str, peers_seconds: f64) {
    let memory = megabytes.map(|megabytes| format!("{megabytes:.0} MB")).unwrap_or_default();
    let [ours, theirs] = [seconds, peers_seconds].map(format_time);
    println!("| {work} | {ours} | {memory} | {peer} | {theirs} | {:.2} |", peers_seconds / seconds);
}
