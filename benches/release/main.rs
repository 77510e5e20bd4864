//! Times `loopwise` side by side with an earlier release, and checks that both print the same.

mod cases;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use clap::Parser;
use loopwise_benches::{BUILT_LOOPWISE, Fallible, Runs, format_time, take_turns};

use cases::{Case, INPUT, QUIXO_TABLE, Sizes};

/// Times whole processes of two builds of loopwise, and checks that their output is the same.
#[derive(Parser)]
struct Bench {
    /// Run only the work whose name contains this
    #[arg(default_value = "")]
    filter: String,
    /// The earlier release's program
    #[arg(long, value_name = "PATH")]
    earlier: Option<PathBuf>,
    /// The program to compare with it
    #[arg(long, value_name = "PATH", default_value = BUILT_LOOPWISE)]
    loopwise: PathBuf,
    /// Start no more runs of a program on an input after this long
    #[arg(long, default_value_t = 3.0)]
    seconds: f64,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Fallible {
    if loopwise_benches::act_as_stopwatch()? {
        return Ok(());
    }
    let bench = Bench::parse();
    let Some(earlier) = &bench.earlier else {
        // A plain `cargo bench` runs every benchmark, and must go on to the others.
        eprintln!("There is nothing to compare with; give --earlier PATH.");
        return Ok(());
    };
    // The cases name their files relative to a folder of their own, so these must be absolute.
    let programs = Programs {
        earlier: find_program(earlier)?,
        current: find_program(&bench.loopwise)?,
        time_limit: bench.seconds,
    };
    let folder = tempfile::tempdir()?;
    std::env::set_current_dir(&folder)?;

    println!(
        "| Work | Size | Earlier time | Time | Times faster | Earlier memory | Memory | Output |"
    );
    println!("| --- | ---: | ---: | ---: | ---: | ---: | ---: | --- |");
    let mut growth_rows = Vec::new();
    let mut all_agree = true;
    for case in cases::all().iter().filter(|case| case.name.contains(&bench.filter)) {
        let comparisons = programs.compare_at_each_size(case)?;
        all_agree &= comparisons.iter().all(|comparison| comparison.same_output);
        if let [small, large] = &comparisons[..] {
            growth_rows.push(growth_row(case.name, small, large));
        }
    }
    if !growth_rows.is_empty() {
        println!("\nHow many times as much it takes at ten times the size:\n");
        println!("| Work | Earlier time | Time | Earlier memory | Memory |");
        println!("| --- | ---: | ---: | ---: | ---: |");
        println!("{}", growth_rows.join("\n"));
    }
    if all_agree { Ok(()) } else { Err("the programs' output differs".into()) }
}

fn find_program(path: &Path) -> Fallible<PathBuf> {
    let remedy = "build it with `cargo build --release`, or give its absolute path";
    path.canonicalize().map_err(|error| format!("{}: {error}; {remedy}", path.display()).into())
}

struct Programs {
    earlier: PathBuf,
    current: PathBuf,
    time_limit: f64,
}

/// Both programs' runs on one input.
struct Comparison {
    earlier: Runs,
    current: Runs,
    same_output: bool,
}

impl Programs {
    /// Prints a row for each of a case's sizes.
    fn compare_at_each_size(&self, case: &Case) -> Fallible<Vec<Comparison>> {
        if case.arguments.contains(&QUIXO_TABLE) && !Path::new(QUIXO_TABLE).exists() {
            self.save_quixo_table()?;
        }
        let sizes = match case.sizes {
            Sizes::None => vec![None],
            Sizes::One(size) => vec![Some(size)],
            Sizes::AndTenfold(size) => vec![Some(size), Some(10 * size)],
        };
        let mut comparisons = Vec::new();
        for size in sizes {
            fs::write(INPUT, size.map(&case.input).unwrap_or_default())?;
            let comparison = self.compare(case.arguments)?;
            comparison.print_row(case.name, size);
            comparisons.push(comparison);
        }
        Ok(comparisons)
    }

    fn compare(&self, arguments: &[&str]) -> Fallible<Comparison> {
        let runs = |program: &Path, output_name: &str| {
            Runs::new(program, arguments, Path::new(INPUT), output_name)
                .within_seconds(self.time_limit)
        };
        let mut earlier = runs(&self.earlier, "expected");
        let mut current = runs(&self.current, "actual");
        take_turns(&mut earlier, &mut current)?;
        let same_output = earlier.agrees_with(&current)?;
        Ok(Comparison { earlier, current, same_output })
    }

    fn save_quixo_table(&self) -> Fallible {
        let solve =
            Command::new(&self.earlier).args(["solve", "quixo:4", "-o", QUIXO_TABLE]).output()?;
        if !solve.status.success() {
            return Err(String::from_utf8_lossy(&solve.stderr).into());
        }
        Ok(())
    }
}

impl Comparison {
    fn print_row(&self, work: &str, size: Option<u32>) {
        let Self { earlier, current, same_output } = self;
        println!(
            "| {work} | {} | {} | {} | {:.2} | {:.1} MB | {:.1} MB | {} |",
            size.map(|size| size.to_string()).unwrap_or_default(),
            format_time(earlier.median()),
            format_time(current.median()),
            earlier.median() / current.median(),
            earlier.megabytes(),
            current.megabytes(),
            if *same_output { "The same" } else { "DIFFERENT" },
        );
    }
}

fn growth_row(work: &str, small: &Comparison, large: &Comparison) -> String {
    format!(
        "| {work} | {:.1} | {:.1} | {:.1} | {:.1} |",
        large.earlier.median() / small.earlier.median(),
        large.current.median() / small.current.median(),
        large.earlier.megabytes() / small.earlier.megabytes(),
        large.current.megabytes() / small.current.megabytes(),
    )
}
