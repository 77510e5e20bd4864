//! Times the indexed solver and its tables, against programs that were written for the same games.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Parser;
use loopwise_benches::{BUILT_LOOPWISE, Fallible, Runs, format_time, size_on_disk};

/// Each line is a game, any flags of `solve`, an equals sign, and the counts that they must give.
const KNOWN_COUNTS: &str = include_str!("../../crates/games/tests/data/tablebases.txt");

/// Dōbutsu shōgi's longest win, in 173 plies. Its best line reads the most of the table.
const LONGEST_WIN: &str = "lgc/e--/L--/-ec/G";

/// The file that each of our solves saves.
const TABLE: &str = "table";
/// An empty file, for every program's standard input.
const NO_INPUT: &str = "input";

/// Times whole processes, each of which saves its result, and checks the known counts.
#[derive(Parser)]
struct Bench {
    /// Run only the game whose name contains this
    #[arg(default_value = "")]
    filter: String,
    /// The program to time
    #[arg(long, default_value = BUILT_LOOPWISE)]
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
    if loopwise_benches::act_as_stopwatch()? {
        return Ok(());
    }
    // The peers write where they are run, so everything is run in a folder of its own. The
    // programs' paths must be made absolute first.
    let mut bench = Bench::parse();
    bench.loopwise = bench.loopwise.canonicalize()?;
    bench.gamesman = bench.gamesman.map(fs::canonicalize).transpose()?;
    bench.gentb = bench.gentb.map(fs::canonicalize).transpose()?;
    let folder = tempfile::tempdir()?;
    std::env::set_current_dir(&folder)?;
    fs::write(NO_INPUT, "")?;

    println!(
        "| Work | Time | Memory | File | Against | Its time | Its memory | Its file | Times faster |"
    );
    println!("| --- | ---: | ---: | ---: | --- | ---: | ---: | ---: | ---: |");
    if "quixo:4".contains(&bench.filter) {
        bench.quixo()?;
    }
    if "dobutsu".contains(&bench.filter) {
        bench.dobutsu()?;
    }
    Ok(())
}

impl Bench {
    fn quixo(&self) -> Fallible {
        let solves = self.solve_on_one_thread_and_two("quixo:4")?;
        if let Some(gamesman) = &self.gamesman {
            // It skips what it finds already solved, so its data must go before each run.
            let script = "rm -rf data; OMP_NUM_THREADS=$1 exec \"$0\" solve quixo 1";
            for (threads, ours) in ["1", "2"].into_iter().zip(&solves) {
                let arguments = ["-c", script, &gamesman.to_string_lossy(), threads];
                let theirs = Measured::run("GamesmanOne", Path::new("sh"), &arguments)?;
                ours.print_against(&theirs.with_size_of("data")?);
            }
        }
        self.check_table("quixo:4")
    }

    fn dobutsu(&self) -> Fallible {
        let [_, on_two_threads] = self.solve_on_one_thread_and_two("dobutsu")?;
        if let Some(gentb) = &self.gentb {
            let theirs = Measured::run("gentb", gentb, &["-j", "2", "peer"])?;
            on_two_threads.print_against(&theirs.with_size_of("peer")?);
        }
        // This is the least that any command could take.
        let version = self.run("`--version`", &["--version"])?;
        let start = self.run("`query --json` of the start", &["query", TABLE, "--json"])?;
        start.print_against(&version);
        let longest =
            self.run("`query --json` of a win in 173", &["query", TABLE, LONGEST_WIN, "--json"])?;
        longest.print_against(&version);
        self.check_table("dobutsu")
    }

    fn run(&self, name: &str, arguments: &[&str]) -> Fallible<Measured> {
        Measured::run(name, &self.loopwise, arguments)
    }

    /// Times both solves, and checks that they save the same bytes.
    fn solve_on_one_thread_and_two(&self, game: &str) -> Fallible<[Measured; 2]> {
        let solve = |name: &str, threads: &str| {
            let arguments = ["solve", game, "--json", "-o", TABLE, "--threads", threads];
            self.run(&format!("{game}, {name}"), &arguments)?.with_size_of(TABLE)
        };
        let on_one = solve("one thread", "1")?;
        let first_table = fs::read(TABLE)?;
        let on_two = solve("two threads", "2")?;
        if fs::read(TABLE)? != first_table {
            return Err("the table depends on the threads".into());
        }
        on_two.print_against(&on_one);
        Ok([on_one, on_two])
    }

    /// Checks that the saved table gives the known counts and passes the checker, and times both.
    fn check_table(&self, game: &str) -> Fallible {
        for line in KNOWN_COUNTS.lines().filter_map(|line| line.strip_prefix(game)) {
            let Some((flags, expected)) = line.split_once(" = ") else { continue };
            let mut arguments = vec!["solve", TABLE, "--json"];
            arguments.extend(flags.split_whitespace());
            let counted = self.run(&format!("`solve{flags}` of {game}'s table"), &arguments)?;

            // Some of the known lines stop early.
            let expected = Vec::from_iter(expected.split(' ').map(str::to_owned));
            let found = counts_as_words(&counted.output)?;
            if !found.starts_with(&expected) {
                return Err(format!("{game}{flags}: {found:?} and not {expected:?}").into());
            }
            counted.print_alone();
        }
        self.run(&format!("`verify` of {game}'s table"), &["verify", TABLE])?.print_alone();
        Ok(())
    }
}

/// What `solve --json` printed, as the words of a line of the [`KNOWN_COUNTS`].
fn counts_as_words(json: &str) -> Fallible<Vec<String>> {
    let summary: serde_json::Value = serde_json::from_str(json)?;
    let mut words =
        ["positions", "win", "lose", "draw"].map(|key| summary[key].to_string()).to_vec();
    let start = &summary["start"];
    words.push(start["outcome"].as_str().unwrap_or_default().to_owned());
    words.push("in".to_owned());
    words.push(start["distance"].to_string());
    Ok(words)
}

/// The results of timing one command.
struct Measured {
    name: String,
    seconds: f64,
    megabytes: f64,
    /// The size of what it saved, if it saved anything.
    saved_bytes: Option<u64>,
    output: String,
}

impl Measured {
    fn run(name: &str, program: &Path, arguments: &[&str]) -> Fallible<Self> {
        let mut runs = Runs::new(program, arguments, Path::new(NO_INPUT), "output");
        runs.run_alone()?;
        Ok(Self {
            name: name.to_owned(),
            seconds: runs.median(),
            megabytes: runs.megabytes(),
            saved_bytes: None,
            output: runs.output()?,
        })
    }

    /// Notes the size of the file or the folder that the command saved.
    fn with_size_of(self, saved: &str) -> Fallible<Self> {
        Ok(Self { saved_bytes: Some(size_on_disk(Path::new(saved))?), ..self })
    }

    fn print_against(&self, other: &Self) {
        println!("| {} | {} | {:.2} |", self.cells(), other.cells(), other.seconds / self.seconds);
    }

    fn print_alone(&self) {
        println!("| {} | | | | | |", self.cells());
    }

    fn cells(&self) -> String {
        let time = format_time(self.seconds);
        let saved = match self.saved_bytes {
            Some(bytes) => format!("{:.2} MB", bytes as f64 / 1e6),
            None => String::new(),
        };
        format!("{} | {time} | {:.0} MB | {saved}", self.name, self.megabytes)
    }
}
