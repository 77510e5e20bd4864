//! Solves a command's GAME, with a warning if that will be slow, a progress bar, and Ctrl-C.

use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use loopwise_answers::games::{Error, Estimate, Game, Settings, Solution, Step};
use loopwise_games::table;
use loopwise_games::tablebase::checkpoint_path;
use loopwise_text::printable;

use super::source::Source;
use crate::interrupt::Interrupt;
use crate::progress::Progress;
use crate::{Failure, output};

/// A solve that takes fewer seconds than this is not worth a warning.
const NOTICEABLE: f64 = 0.2;

/// Where to save a solution, and how often to keep a checkpoint on the way.
#[derive(Clone, Copy, Default)]
pub(super) struct Saving<'a> {
    pub(super) table: Option<&'a Path>,
    pub(super) interval: Option<Duration>,
}

impl Source {
    /// Solves the game on the way to a question about `position`. The user may not expect to wait.
    pub(super) fn solve_to_ask(&self, position: Option<&str>) -> Result<Solution, Failure> {
        let game = self.open()?;
        self.check(&game, position)?;
        if let Some(estimate) = game.estimate()
            && estimate.seconds(threads()) >= NOTICEABLE
        {
            output::note(&advice(estimate));
        }
        self.run(game, Saving::default())
    }

    /// Solves the game because that is what the user asked for.
    pub(super) fn solve(&self, saving: Saving<'_>) -> Result<Solution, Failure> {
        let game = self.open()?;
        self.check(&game, None)?;
        self.run(game, saving)
    }

    /// Reads the whole of a table, for a command that will go through every position.
    pub(super) fn load(&self, solution: &Solution) -> Result<(), Failure> {
        Progress::during("Reading the table", || solution.load())
            .map_err(|error| self.failure(error))
    }

    /// Refuses at once what would otherwise fail only after a long solve.
    fn check(&self, game: &Game, position: Option<&str>) -> Result<(), Failure> {
        for name in position.into_iter().chain(self.start.as_deref()) {
            game.check_position(name).map_err(|error| self.failure(error))?;
        }
        let Some(estimate) = game.estimate() else { return Ok(()) };
        game.check_memory(self.memory).map_err(|error| {
            Failure::Refused(format!(
                "{} has {} indexes, and may take {}: {error}",
                estimate.name(),
                estimate.indexes(),
                estimate.time(threads())
            ))
        })
    }

    fn run(&self, game: Game, saving: Saving<'_>) -> Result<Solution, Failure> {
        let checkpoint = saving.table.map(checkpoint_path).unwrap_or_default();
        let checkpoint = printable(&checkpoint.to_string_lossy());
        // Only a solve that keeps checkpoints has anything to do before it stops.
        let keeps_checkpoints = saving.table.is_some() && game.estimate().is_some();
        let interrupt = keeps_checkpoints.then(Interrupt::catch);

        let progress = Progress::new("Solving");
        let show_share = progress.steps();
        let show = |step: Step| {
            match (step, step.share()) {
                (Step::Resumed, _) => output::note(&format!("resuming from {checkpoint}")),
                (_, Some(share)) => show_share(step.to_string(), share),
                (_, None) => progress.go_on_to(step.to_string()),
            }
            interrupt.as_ref().map_or(ControlFlow::Continue(()), Interrupt::check)
        };
        let settings = Settings::new()
            .start(self.start.as_deref())
            .megabytes(self.memory)
            .save_to(saving.table)
            .checkpoint_every(saving.interval)
            .on_progress(show);

        game.solve(settings).map_err(|error| match (error, saving.table) {
            (Error::Game(loopwise_games::Error::Stopped), _) => {
                Failure::Interrupted(format!("stopped; the same command goes on from {checkpoint}"))
            }
            (Error::Table(table::Error::Write(error)), Some(path)) => {
                Failure::of_writing(&printable(&path.to_string_lossy()), error)
            }
            (error @ Error::WouldOverwrite, Some(path)) => {
                Failure::Refused(format!("-o {}: {error}", printable(&path.to_string_lossy())))
            }
            (error, _) => self.failure(error),
        })
    }
}

/// The threads that can run at once.
fn threads() -> usize {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    rayon::current_num_threads().min(cores)
}

fn advice(estimate: Estimate) -> String {
    let name = estimate.name();
    let file = name.replace(':', "") + ".lw";
    format!(
        "{name} must be solved first, which may take {}; to keep the result, run \
         `loopwise solve {name} -o {file}` and then give {file} as the game",
        estimate.time(threads())
    )
}
