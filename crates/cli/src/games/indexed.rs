//! Solving a big built-in game: its estimate, its progress and its checkpoints.

use std::ops::ControlFlow;
use std::path::Path;

use loopwise_games::tablebase::{Indexed, Solver, Stage, Tablebase, checkpoint_path};
use loopwise_games::{Error, Notation, table};
use loopwise_text::{printable, quote};

use super::source::Source;
use super::{Task, saved};
use crate::built_in::{BuiltIn, Kind};
use crate::interrupt::Interrupt;
use crate::progress::Progress;
use crate::report::counted;
use crate::units::roughly;
use crate::{Failure, output};

/// A solve that is quicker than this, in seconds, is not worth a word.
const WORTH_KEEPING: f64 = 0.2;

impl Source {
    pub(super) fn solve_indexed<G: Indexed + Notation, T: Task>(
        &self,
        task: &T,
        game: G,
        built_in: &BuiltIn,
    ) -> Result<(), Failure> {
        // A slip shouldn't cost a solve.
        for name in [task.position(), self.start.as_deref()].into_iter().flatten() {
            game.parse(name).map_err(|remedy| {
                Failure::Refused(format!(
                    "`{}` is not a position of this game; {remedy}",
                    quote(name)
                ))
            })?;
        }
        let estimate = Estimate::new(built_in, game.size());
        let mut solver = Solver::new(game);
        if let Some(megabytes) = self.memory {
            solver = solver.megabytes(megabytes);
        }
        if let Some(interval) = task.checkpoint_interval() {
            solver = solver.checkpoint_every(interval);
        }
        solver.check_memory().map_err(|error| estimate.refusal(&error))?;
        if !T::SOLVES && estimate.seconds >= WORTH_KEEPING {
            output::note(&estimate.advice());
        }
        let solved = match task.table() {
            Some(path) => solve_to(solver, path)?,
            None => solver
                .on_progress(show(Progress::new("Solving"), || ControlFlow::Continue(())))
                .solve()?,
        };
        task.run(&self.game(&solved, built_in.scope)?)
    }
}

fn solve_to<G: Indexed>(solver: Solver<'_, G>, path: &Path) -> Result<Tablebase<G>, Failure> {
    let checkpoint = printable(&checkpoint_path(path).to_string_lossy());
    let (interrupt, resumed) = (Interrupt::catch(), format!("resuming from {checkpoint}"));
    let mut show = show(Progress::new("Solving"), move || interrupt.check());
    let solver = solver.on_progress(move |stage, share| {
        if stage == Stage::Resumed {
            output::note(&resumed);
        }
        show(stage, share)
    });
    solver.solve_to(path).map_err(|error| match error {
        table::Error::Game(Error::Stopped) => {
            Failure::Interrupted(format!("stopped; the same command goes on from {checkpoint}"))
        }
        table::Error::Game(error) => error.into(),
        error => saved::failure(path, error),
    })
}

fn show(
    progress: Progress,
    go_on: impl Fn() -> ControlFlow<()>,
) -> impl FnMut(Stage, f64) -> ControlFlow<()> {
    let step = progress.steps();
    move |stage, share| {
        match stage {
            Stage::Survey => step("Counting the moves".to_owned(), share),
            Stage::Level(level) => step(format!("Working back from distance {level}"), share),
            Stage::Saving => progress.go_on_to("Saving the table"),
            _ => {}
        }
        go_on()
    }
}

struct Estimate {
    name: &'static str,
    size: u64,
    threads: usize,
    seconds: f64,
}

impl Estimate {
    fn new(game: &BuiltIn, size: u64) -> Self {
        // For an index, on one of the benchmarks' cores. Quixo's grows with its moves, and so its side.
        let nanoseconds = match game.kind {
            Kind::Quixo(side) => 180 * side,
            _ => 400,
        };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let threads = rayon::current_num_threads().min(cores);
        Self {
            name: game.name,
            size,
            threads,
            seconds: size as f64 * nanoseconds as f64 / 1e9 / threads as f64,
        }
    }

    fn time(&self) -> String {
        format!("about {} on {}", roughly(self.seconds), counted(self.threads, "thread", "threads"))
    }

    fn advice(&self) -> String {
        let (name, file) = (self.name, self.name.replace(':', "") + ".lw");
        format!(
            "{name} must be solved first, which may take {}; to keep the result, run \
             `loopwise solve {name} -o {file}` and then give {file} as the game",
            self.time()
        )
    }

    fn refusal(&self, error: &Error) -> Failure {
        let Self { name, size, .. } = self;
        Failure::Refused(format!(
            "{name} has {size} indexes, and may take {}: {error}",
            self.time()
        ))
    }
}
