//! The indexed solver and its tables, against programs written for the same games.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use clap::Parser;
use loopwise_benches::Runs;

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

const KNOWN: &str = include_str!("../../crates/games/tests/data/tablebases.txt");

/// A win in 173, whose best line makes for the most reading.
const LONGEST: &str = "lgc/e--/L--/-ec/G";

/// Times whole processes, each of which saves its result, and checks the known counts.
#[derive(Parser)]
struct Bench {
    /// Run only the game whose name contains this
    #[arg(default_value = "")]
    filter: String,
    /// The program to time
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/../target/release/loopwise"))]
    loopwise: PathBuf,
    /// The `gamesman` program of GamesCrafters/GamesmanOne
    #[arg(long)]
    gamesman: Option<PathBuf>,
    /// The `gentb` program of clausecker/dobutsu
    #[arg(long)]
    gentb: Option<PathBuf>,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Fallible {
    if let Some(result) = loopwise_benches::be_the_stopwatch() {
        return Ok(result?);
    }
    let (mut bench, folder) = (Bench::parse(), tempfile::tempdir()?);
    for path in [Some(&mut bench.loopwise), bench.gamesman.as_mut(), bench.gentb.as_mut()]
        .into_iter()
        .flatten()
    {
        *path = path.canonicalize()?;
    }
    // Every program writes where it is run.
    std::env::set_current_dir(&folder)?;
    fs::write("input", "")?;
    println!(
        "| Work | Time | Memory | File | Against | Its time | Its memory | Its file | Times faster |"
    );
    println!("| --- | ---: | ---: | ---: | --- | ---: | ---: | ---: | ---: |");
    if "quixo:4".contains(&bench.filter) {
        let solves = bench.solve("quixo:4")?;
        for (threads, ours) in (1..).zip(&solves) {
            let Some(gamesman) = &bench.gamesman else { break };
            // It skips what it finds already solved.
            let fresh = "rm -rf data; OMP_NUM_THREADS=$1 exec \"$0\" solve quixo 1";
            let arguments = ["-c", fresh, &gamesman.to_string_lossy(), &threads.to_string()];
            row(ours, &measure("GamesmanOne", Path::new("sh"), &arguments, "data")?);
        }
        bench.check("quixo:4")?;
    }
    if "dobutsu".contains(&bench.filter) {
        let [_, ours] = bench.solve("dobutsu")?;
        if let Some(gentb) = &bench.gentb {
            row(&ours, &measure("gentb", gentb, &["-j", "2", "peer"], "peer")?);
        }
        let version = bench.run("`--version`", &["--version"])?;
        row(&bench.run("`query --json` of the start", &["query", "table", "--json"])?, &version);
        row(
            &bench.run("`query --json` of a win in 173", &["query", "table", LONGEST, "--json"])?,
            &version,
        );
        bench.check("dobutsu")?;
    }
    Ok(())
}

struct Measured {
    name: String,
    seconds: f64,
    megabytes: f64,
    /// The size of what it saved, or nothing.
    saved: String,
    output: String,
}

impl Bench {
    fn run(&self, name: &str, arguments: &[&str]) -> Fallible<Measured> {
        measure(name, &self.loopwise, arguments, "")
    }

    /// On one thread, and on two.
    fn solve(&self, game: &str) -> Fallible<[Measured; 2]> {
        let solve = |name: &str, threads| -> Fallible<_> {
            let arguments = ["solve", game, "--json", "-o", "table", "--threads", threads];
            Ok((
                measure(&format!("{game}, {name}"), &self.loopwise, &arguments, "table")?,
                fs::read("table")?,
            ))
        };
        let ((one, first), (two, second)) = (solve("one thread", "1")?, solve("two threads", "2")?);
        if first != second {
            return Err("the table depends on the threads".into());
        }
        row(&two, &one);
        Ok([one, two])
    }

    /// The table must give the known counts, and pass the checker.
    fn check(&self, game: &str) -> Fallible {
        for (flags, expected) in
            KNOWN.lines().filter_map(|line| line.strip_prefix(game)?.split_once(" = "))
        {
            let arguments =
                [vec!["solve", "table", "--json"], flags.split_whitespace().collect()].concat();
            let counted = self.run(&format!("`solve{flags}` of {game}'s table"), &arguments)?;
            let json: serde_json::Value = serde_json::from_str(&counted.output)?;
            let [positions, win, lose, draw, start] =
                ["positions", "win", "lose", "draw", "start"].map(|key| &json[key]);
            let found = format!(
                "{positions} {win} {lose} {draw} {} in {} ",
                start["outcome"], start["distance"]
            );
            if !found.replace('"', "").starts_with(&format!("{expected} ")) {
                return Err(format!("{game}{flags}: {found}and not {expected}").into());
            }
            println!("| {} | | | | | |", counted.cells());
        }
        println!(
            "| {} | | | | | |",
            self.run(&format!("`verify` of {game}'s table"), &["verify", "table"])?.cells()
        );
        Ok(())
    }
}

fn measure(name: &str, program: &Path, arguments: &[&str], saves: &str) -> Fallible<Measured> {
    let mut runs = Runs::new(program.to_owned(), arguments, Path::new("input"), "output");
    while runs.run_if_wanted()? {}
    let saved = if saves.is_empty() {
        String::new()
    } else {
        format!("{:.2} MB", size(Path::new(saves))? as f64 / 1e6)
    };
    let output = String::from_utf8_lossy(&fs::read(&runs.output)?).into_owned();
    Ok(Measured {
        name: name.to_owned(),
        seconds: runs.median(),
        megabytes: runs.megabytes,
        saved,
        output,
    })
}

fn size(path: &Path) -> Fallible<u64> {
    if path.is_dir() {
        fs::read_dir(path)?.map(|file| size(&file?.path())).sum()
    } else {
        Ok(path.metadata()?.len())
    }
}

impl Measured {
    fn cells(&self) -> String {
        let Self { name, seconds, megabytes, saved, .. } = self;
        let time = if *seconds < 1.0 {
            format!("{:.1} ms", 1e3 * seconds)
        } else {
            format!("{seconds:.1} s")
        };
        format!("{name} | {time} | {megabytes:.0} MB | {saved}")
    }
}

fn row(ours: &Measured, theirs: &Measured) {
    println!("| {} | {} | {:.2} |", ours.cells(), theirs.cells(), theirs.seconds / ours.seconds);
}
