//! Times `loopwise` against a textbook solver of a judge's problem, which is called the baseline.
//!
//! The baseline is compiled into the benchmark, which starts a copy of itself to run it.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::Parser;

use crate::{BUILT_LOOPWISE, Fallible, Runs, act_as_stopwatch, ensure_agreement, take_turns};

/// The argument that makes a benchmark act as its baseline.
const BASELINE: &str = "baseline";

/// One row of a benchmark.
pub struct Case {
    /// What to call it, and to pick it by.
    pub name: String,
    /// Makes the input file's text.
    pub input: Box<dyn Fn() -> String>,
}

/// Times loopwise against a baseline, and checks that their answers agree.
#[derive(Parser)]
struct Options {
    /// Run only the cases whose names contain this
    #[arg(default_value = "")]
    filter: String,
    /// The program to time
    #[arg(long, default_value = BUILT_LOOPWISE)]
    loopwise: PathBuf,
    /// Write the inputs to this folder, and time nothing
    #[arg(long, value_name = "FOLDER")]
    save_inputs: Option<PathBuf>,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

/// The whole of such a benchmark. `command` is the words that follow `loopwise`.
pub fn main(
    command: &[&str],
    baseline: fn() -> io::Result<()>,
    cases: fn() -> Vec<Case>,
) -> Fallible {
    if std::env::args_os().skip(1).eq([BASELINE]) {
        return Ok(baseline()?);
    }
    if act_as_stopwatch()? {
        return Ok(());
    }
    let options = Options::parse();
    let mut cases = cases();
    cases.retain(|case| case.name.contains(&options.filter));
    match &options.save_inputs {
        Some(folder) => save_inputs(&cases, folder),
        None => compare(&cases, &options.loopwise, command),
    }
}

fn save_inputs(cases: &[Case], folder: &Path) -> Fallible {
    fs::create_dir_all(folder)?;
    for case in cases {
        let name = case.name.replace(',', "").replace(' ', "-") + ".txt";
        fs::write(folder.join(name), (case.input)())?;
    }
    Ok(())
}

fn compare(cases: &[Case], program: &Path, command: &[&str]) -> Fallible {
    if !program.exists() {
        return Err("no loopwise to time; run `cargo build --release` first".into());
    }
    let folder = tempfile::tempdir()?;
    let input = folder.path().join("input");
    println!("| Case | Baseline | loopwise | Times faster | loopwise's memory |");
    println!("| --- | ---: | ---: | ---: | ---: |");
    for case in cases {
        fs::write(&input, (case.input)())?;
        let mut baseline = Runs::new(&std::env::current_exe()?, &[BASELINE], &input, "expected");
        let mut loopwise = Runs::new(program, command, &input, "actual");
        take_turns(&mut baseline, &mut loopwise)?;
        ensure_agreement(&case.name, baseline.agrees_with(&loopwise)?)?;
        println!(
            "| {} | {:.1} ms | {:.1} ms | {:.1} | {:.0} MB |",
            case.name,
            1e3 * baseline.median(),
            1e3 * loopwise.median(),
            baseline.median() / loopwise.median(),
            loopwise.megabytes(),
        );
    }
    Ok(())
}

/// Reads standard input as a contest program does, all at once and on trust. Each call of the
/// result gives the next number.
pub fn read_numbers() -> io::Result<impl FnMut() -> u32> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let mut bytes = bytes.into_iter();
    Ok(move || {
        let digits =
            bytes.by_ref().skip_while(u8::is_ascii_whitespace).take_while(u8::is_ascii_digit);
        digits.fold(0, |number, digit| 10 * number + u32::from(digit - b'0'))
    })
}
