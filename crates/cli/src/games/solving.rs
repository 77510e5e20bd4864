//! Solves a command's GAME, with a warning if that will be slow, a progress bar, and Ctrl-C.

use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use loopwise_answers::games::{Error, Estimate, Game, Settings, Solution, Step, chance};
use loopwise_games::table;
use loopwise_games::tablebase::checkpoint_path;
use loopwise_text::printable;

use super::source::Source;
use crate::interrupt::Interrupt;
use crate::progress::Progress;
use crate::{Failure, output};

/// A solve that takes fewer seconds than this is not worth a warning.
const NOTICEABLE: f64 = 0.2;

/// Where to save a solution.
#[derive(Clone, Copy)]
pub(super) enum Saving<'a> {
    /// In a table or nowhere, with a checkpoint on the way at each `interval`.
    Table { path: Option<&'a Path>, interval: Option<Duration> },
    /// In a folder, with the slices that play can reach `from` a position or else with all.
    Folder { path: &'a Path, from: Option<&'a str> },
}

/// A solved game of either kind.
pub(super) enum Solved {
    Outcomes(Solution),
    /// It has dice or scores.
    Bounds(chance::Solution),
}

impl Solved {
    fn of(game: Game, settings: Settings<'_>) -> Result<Self, Error> {
        if game.has_chance() {
            game.solve_for_bounds(settings).map(Self::Bounds)
        } else {
            game.solve(settings).map(Self::Outcomes)
        }
    }

    /// The solution, for a `task` that a game with dice or scores doesn't allow.
    pub(super) fn outcomes(&self, task: &str) -> Result<&Solution, Failure> {
        match self {
            Self::Outcomes(solution) => Ok(solution),
            Self::Bounds(_) => Err(Failure::without_chance(task)),
        }
    }

    fn shortfall(&self) -> Option<String> {
        let Self::Bounds(solution) = self else { return None };
        solution.shortfall()
    }

    /// How a command ends once it has `printed` values. A script can tell from that if their bounds are too wide.
    pub(super) fn after_printing(&self, printed: Result<(), Failure>) -> Result<(), Failure> {
        Failure::after_printing(printed, self.shortfall().map(|_| Failure::Unknown))
    }
}

impl Source {
    /// Solves the game on the way to a question about `position`. The user may not expect to wait.
    pub(super) fn solve_to_ask(&self, position: Option<&str>) -> Result<Solved, Failure> {
        self.solve_opened_to_ask(self.open()?, position)
    }

    /// The same for a question that goes through every position, so a table is read whole.
    pub(super) fn solve_and_load(&self, game: Game) -> Result<Solved, Failure> {
        let solved = self.solve_opened_to_ask(game, None)?;
        if let Solved::Outcomes(_) = solved {
            self.load(&solved)?;
        }
        Ok(solved)
    }

    pub(super) fn solve_opened_to_ask(
        &self,
        game: Game,
        position: Option<&str>,
    ) -> Result<Solved, Failure> {
        warn_of_odd_rules(&game);
        self.check(&game, position)?;
        if let Some(estimate) = game.estimate()
            && estimate.seconds(threads()) >= NOTICEABLE
        {
            output::note(&self.advice(&estimate));
        }
        self.solve_whole(game, None, None)
    }

    /// Solves the game because that is what the user asked for.
    pub(super) fn solve(&self, game: Game, saving: Saving<'_>) -> Result<Solved, Failure> {
        warn_of_odd_rules(&game);
        match saving {
            Saving::Table { path, interval } => {
                self.check(&game, None)?;
                self.solve_whole(game, path, interval)
            }
            Saving::Folder { path, from } => {
                self.check_positions(&game, from)?;
                self.solve_in_slices(game, path, from)
            }
        }
    }

    /// Reads the whole of a table, for a command that will go through every position.
    pub(super) fn load(&self, solved: &Solved) -> Result<(), Failure> {
        let load = || match solved {
            Solved::Outcomes(solution) => solution.load(),
            Solved::Bounds(solution) => solution.load(),
        };
        Progress::during("Reading the table", load).map_err(|error| self.failure(error))
    }

    /// Refuses at once what would otherwise fail only after a long solve.
    pub(super) fn check(&self, game: &Game, position: Option<&str>) -> Result<(), Failure> {
        self.check_positions(game, position)?;
        let Some(estimate) = game.estimate() else { return Ok(()) };
        game.check_memory(self.memory).map_err(|error| {
            let or_slices =
                if game.has_slices() { "; or solve it in slices, with -o FOLDER/" } else { "" };
            Failure::Refused(format!(
                "{} has {} indexes, and may take {}: {error}{or_slices}",
                estimate.name(),
                estimate.indexes(),
                estimate.time(threads())
            ))
        })
    }

    fn check_positions(&self, game: &Game, position: Option<&str>) -> Result<(), Failure> {
        let mut names = position.into_iter().chain(self.start.as_deref());
        names.try_for_each(|name| game.check_position(name)).map_err(|error| self.failure(error))
    }

    /// How to keep the result. A command is given only if no word of it needs quotes.
    fn advice(&self, estimate: &Estimate) -> String {
        let game = self.text().to_string_lossy();
        let is_plain =
            |character: char| character.is_ascii_alphanumeric() || ":-_./".contains(character);
        let remedy = if self.own.is_some() {
            "run `solve -o game.lw` and then give --table game.lw".to_owned()
        } else if game.chars().all(is_plain)
            && !game.starts_with('-')
            && self.parameters.set.is_empty()
            && self.chance.are_unused()
        {
            let file = game.trim_end_matches(".toml").replace(':', "") + ".lw";
            format!("run `loopwise solve {game} -o {file}` and then give {file} as the game")
        } else {
            "run `loopwise solve` with -o TABLE and then give that as the game".to_owned()
        };
        let time = estimate.time(threads());
        format!(
            "{} must be solved first, which may take {time}; to keep the result, {remedy}",
            estimate.name()
        )
    }

    fn settings(&self) -> Settings<'_> {
        self.chance.settings(Settings::new().start(self.start.as_deref()).megabytes(self.memory))
    }

    fn solve_in_slices(
        &self,
        game: Game,
        folder: &Path,
        from: Option<&str>,
    ) -> Result<Solved, Failure> {
        let name = printable(&folder.to_string_lossy());
        let interrupt = Interrupt::catch();
        let progress = Progress::new("Solving");
        let mut show_share = progress.steps_with_time_left();
        let show = |step: Step| {
            match step.share() {
                Some(share) => show_share(step.to_string(), share),
                None => progress.note(&format!("resuming from the slices in {name}")),
            }
            interrupt.check()
        };
        let settings = self.settings().save_to_folder(Some(folder)).solve_from(from);
        let settings = settings.on_progress(show).on_note(|note| progress.note(note));

        Solved::of(game, settings).map_err(|error| match error {
            Error::Game(loopwise_games::Error::Stopped) => Failure::Interrupted(format!(
                "stopped; the same command goes on from the slices in {name}"
            )),
            Error::Table(table::Error::Write(error)) => Failure::of_writing(&name, error),
            Error::Table(table::Error::Read(_)) => Failure::System(format!("{name}: {error}")),
            Error::Table(_) | Error::NotSliced | Error::NotCompiled(_) => {
                Failure::Refused(format!("-o {name}: {error}"))
            }
            error => self.failure(error),
        })
    }

    fn solve_whole(
        &self,
        game: Game,
        table: Option<&Path>,
        interval: Option<Duration>,
    ) -> Result<Solved, Failure> {
        let checkpoint = table.map(checkpoint_path).unwrap_or_default();
        let checkpoint = printable(&checkpoint.to_string_lossy());
        let interrupt = (table.is_some() && game.keeps_checkpoints()).then(Interrupt::catch);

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
        let settings = self.settings().save_to(table).checkpoint_every(interval).on_progress(show);

        let solved = Solved::of(game, settings).map_err(|error| match (error, table) {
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
        })?;
        solved.shortfall().inspect(|note| progress.note(note));
        Ok(solved)
    }
}

fn warn_of_odd_rules(game: &Game) {
    game.warnings().iter().for_each(|warning| output::note(warning));
}

/// The threads that can run at once.
pub(super) fn threads() -> usize {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    rayon::current_num_threads().min(cores)
}
