//! Times solves into a folder, on one machine and on Dask, and checks Quixo's published counts.

mod dask;
mod schedule;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use clap::Parser;
use loopwise_benches::{
    BUILT_LOOPWISE, Fallible, Runs, ensure_agreement, format_time, size_on_disk, take_turns,
};

use dask::Cluster;
use schedule::Cost;

const PUBLISHED_COUNTS: &str = include_str!("../../crates/games/tests/data/quixo5-counts.csv");

/// Boards of `quixo:5`, by how many cubes each side has.
const FROM_12V11: &str = "xxxxo/oooox/xxxxo/oooox/xxo..";
const FROM_11V10: &str = "xxxxo/oooox/xxxxo/oooox/x....";

const FOLDER: &str = "folder/";
/// An empty file, for every program's standard input.
const NO_INPUT: &str = "input";

/// Times whole processes. Their memory is the peak that the operating system measured.
#[derive(Parser)]
struct Bench {
    /// Run only the part whose name contains this: folder, threads, 12v11, 11v10 or dask
    #[arg(default_value = "")]
    filter: String,
    /// The program to time
    #[arg(long, default_value = BUILT_LOOPWISE)]
    loopwise: PathBuf,
    /// The absolute path of a Python that has `loopwise[cluster]`
    #[arg(long)]
    python: Option<PathBuf>,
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
    fs::write(NO_INPUT, "")?;

    let is_wanted = |name: &str| name.contains(&bench.filter);
    if is_wanted("folder") {
        bench.folder_against_memory()?;
    }
    if is_wanted("threads") {
        bench.memory_by_threads()?;
    }
    if let Some(python) = bench.python.as_ref().filter(|_| is_wanted("dask")) {
        let cluster = Cluster::start(python, 2)?;
        bench.dask_against_one_process(&cluster, &["quixo:4"])?;
        bench.dask_against_one_process(&cluster, &["draughts:3v2"])?;
        bench.dask_against_one_process(&cluster, &["quixo:5", "--from", FROM_12V11])?;
    }
    if is_wanted("12v11") {
        bench.ending(FROM_12V11, "400MB")?;
    }
    if is_wanted("11v10") {
        schedule::print_estimates(bench.ending(FROM_11V10, "2GB")?)?;
    }
    Ok(())
}

impl Bench {
    fn runs(&self, arguments: &[&str], output_name: &str) -> Runs {
        let arguments = [&["solve", "--json"], arguments].concat();
        Runs::new(&self.loopwise, &arguments, Path::new(NO_INPUT), output_name)
    }

    fn runs_into_folder(&self, arguments: &[&str]) -> Runs {
        let arguments = [arguments, &["-o", FOLDER, "--threads", "2"]].concat();
        self.runs(&arguments, "sliced").each_without(FOLDER)
    }

    fn folder_against_memory(&self) -> Fallible {
        let mut sliced = self.runs_into_folder(&["quixo:4"]);
        let mut whole = self.runs(&["quixo:4", "--threads", "2"], "whole");
        take_turns(&mut sliced, &mut whole)?;
        ensure_agreement("quixo:4", sliced.agrees_with(&whole)?)?;
        print_ratio("quixo:4 into a folder, against in memory", &sliced, &whole);
        Ok(())
    }

    fn memory_by_threads(&self) -> Fallible {
        for threads in ["1", "2", "16", "64"] {
            let mut runs =
                self.runs(&["quixo:4", "--threads", threads], "whole").within_seconds(0.0);
            runs.run_alone()?;
            println!("quixo:4 with --threads {threads}: {:.0} MB", runs.megabytes());
        }
        Ok(())
    }

    fn dask_against_one_process(&self, cluster: &Cluster, game: &[&str]) -> Fallible {
        let mut shared = cluster.runs(game, "shared/", Path::new(NO_INPUT));
        let mut alone = self.runs_into_folder(game);
        take_turns(&mut shared, &mut alone)?;
        let work = game.join(" ");
        ensure_agreement(&work, files("shared/")? == files(FOLDER)?)?;
        print_ratio(&format!("{work} on two workers, against two threads"), &shared, &alone);
        Ok(())
    }

    /// Solves `quixo:5` from a board, and checks every slice against the published counts.
    fn ending(&self, board: &str, memory: &str) -> Fallible<Cost> {
        let arguments = ["quixo:5", "--from", board, "--memory", memory];
        let mut runs = self.runs_into_folder(&arguments).within_seconds(0.0);
        runs.run_alone()?;
        let counts: serde_json::Value = serde_json::from_str(&runs.output()?)?;
        let slices = counts["slices"].as_array().ok_or("no slices were printed")?;
        for slice in slices {
            let cubes = slice["name"].as_str().unwrap_or_default().replace('v', ",");
            let row = format!("{cubes},{},{},{}", slice["win"], slice["lose"], slice["draw"]);
            ensure_agreement(&row, PUBLISHED_COUNTS.lines().any(|line| line == row))?;
        }
        let bytes = size_on_disk(Path::new(FOLDER))?;
        println!(
            "quixo:5 from {board} with --memory {memory}: {} slices and {} boards as published, \
             in {}, with {:.0} MB of memory and {:.0} MB of disk",
            slices.len(),
            counts["positions"],
            format_time(runs.median()),
            runs.megabytes(),
            bytes as f64 / 1e6,
        );
        Cost::of_ending(board, 2.0 * runs.median(), bytes)
    }
}

fn print_ratio(work: &str, first: &Runs, second: &Runs) {
    let [one, other] = [first, second].map(|runs| format_time(runs.median()));
    println!(
        "{work}: {one} and {other}, or {:.2} times the time",
        first.median() / second.median()
    );
}

fn files(folder: &str) -> Fallible<BTreeMap<OsString, Vec<u8>>> {
    let read = |entry: fs::DirEntry| Ok((entry.file_name(), fs::read(entry.path())?));
    fs::read_dir(folder)?.map(|entry| read(entry?)).collect()
}
