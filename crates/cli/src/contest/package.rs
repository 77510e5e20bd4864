//! `loopwise contest tests`

use std::fs;
use std::path::PathBuf;

use loopwise_text::printable;

use super::ProblemArgs;
use crate::destination::Destination;
use crate::progress::Progress;
use crate::{Failure, output};

/// Write a package of tests, in the problem format of the ICPC and Kattis
///
/// It has samples, edge cases, random cases and worst cases. Each has its input,
/// its answer, and a line on what it is for.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    problem: ProblemArgs,

    /// Where to write it; no file that is there is ever changed
    #[arg(short, long, value_name = "FOLDER")]
    output: PathBuf,

    /// Which random cases to take
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
}

const EXAMPLES: &str = "\
Examples:
  loopwise contest tests ring -o berzerk
  loopwise contest tests third-die -o dice --faces 6 --range 1..20 --seed 7";

impl Args {
    pub(super) fn run(self) -> Result<(), Failure> {
        let problem = self.problem.problem()?;
        Destination::new("-o", &self.output).check_for_folder()?;
        let files = Progress::during("Making the tests", || problem.package(self.seed));
        let folder = printable(&self.output.to_string_lossy());

        let path_of = |path: &str| self.output.join(path);
        if let Some(file) = files
            .iter()
            .find(|file| fs::read(path_of(&file.path)).is_ok_and(|old| old != file.text.as_bytes()))
        {
            return Err(Failure::Refused(format!(
                "-o {folder} already has a different {}; name a new folder",
                file.path
            )));
        }
        for file in &files {
            let path = path_of(&file.path);
            let made = path.parent().map_or(Ok(()), fs::create_dir_all);
            made.map_err(|error| Failure::of_writing(&folder, error))?;
            Destination::new("-o", &path).save(&file.text)?;
        }
        let count = |part: &str| {
            files
                .iter()
                .filter(|file| file.path.starts_with(part) && file.path.ends_with(".in"))
                .count()
        };
        let (samples, secrets) = (count("data/sample"), count("data/secret"));
        output::write(|output| {
            writeln!(
                output,
                "Wrote {} tests to {folder}: {samples} in data/sample and {secrets} in data/secret.",
                samples + secrets
            )
        })
    }
}
