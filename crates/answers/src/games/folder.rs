//! Folders of slices, for a game of any type.

use std::ops::ControlFlow;
use std::path::Path;

use loopwise_games::slices::{self, Event, Sliced, Solver};
use loopwise_games::{Notation, table};

use super::solution::Scope;
use super::{Error, Settings, Solution, Step};

/// Whether a path is a folder that is meant to hold a solution, even if it has lost some files.
pub fn is_folder(path: &Path) -> bool {
    let is_slice =
        |path| table::Table::open(path).is_ok_and(|table| table.kind() == table::Kind::Slice);
    let is_ours = |entry: std::fs::DirEntry| match entry.path().extension() {
        Some(extension) if extension == "lw" => is_slice(entry.path()),
        extension => extension.is_some_and(|extension| extension == "loopwise"),
    };
    path.read_dir().is_ok_and(|entries| entries.flatten().any(is_ours))
}

/// A group of slices for one process to solve, from [`Game::prepare_folder`](super::Game::prepare_folder).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Task {
    /// The names of its slices.
    pub slices: Vec<String>,
    /// The earlier tasks that must be done first, by their places in the list.
    pub needs: Vec<usize>,
    /// How many indexes it has. Its time is about in proportion to that.
    pub indexes: u64,
}

/// Hides a sliced game's type. See [`Game`](super::Game) for what each method does.
pub(super) trait Folders {
    fn solve(
        self: Box<Self>,
        path: &Path,
        scope: Scope,
        settings: &mut Settings<'_>,
    ) -> Result<Solution, Error>;
    fn open(
        self: Box<Self>,
        path: &Path,
        scope: Scope,
        megabytes: Option<u64>,
    ) -> Result<Solution, Error>;
    fn prepare(
        self: Box<Self>,
        path: &Path,
        settings: &mut Settings<'_>,
    ) -> Result<Vec<Task>, Error>;
    fn solve_slice(
        self: Box<Self>,
        path: &Path,
        name: &str,
        settings: &mut Settings<'_>,
    ) -> Result<(), Error>;
}

pub(super) struct SlicedGame<G>(pub(super) G);

impl<G: Sliced + Notation + Send + 'static> Folders for SlicedGame<G> {
    fn solve(
        self: Box<Self>,
        path: &Path,
        scope: Scope,
        settings: &mut Settings<'_>,
    ) -> Result<Solution, Error> {
        let folder = solver(self.0, settings)?.solve_to(path)?;
        // Every byte has just been written or checked, so there is no need to read it all again.
        Ok(Solution::of_saved_slices(folder, scope, |_| Ok(())))
    }

    fn open(
        self: Box<Self>,
        path: &Path,
        scope: Scope,
        megabytes: Option<u64>,
    ) -> Result<Solution, Error> {
        let mut folder = slices::Solution::open(path, self.0)?;
        if let Some(megabytes) = megabytes {
            folder = folder.megabytes(megabytes);
        }
        Ok(Solution::of_saved_slices(folder, scope, slices::Solution::check))
    }

    fn prepare(
        self: Box<Self>,
        path: &Path,
        settings: &mut Settings<'_>,
    ) -> Result<Vec<Task>, Error> {
        let names = slice_names(&self.0);
        let describe = |task: slices::Task| Task {
            slices: task.slices().iter().map(|&slice| names[slice].clone()).collect(),
            needs: task.needs().to_vec(),
            indexes: task.indexes(),
        };
        Ok(solver(self.0, settings)?.prepare(path)?.into_iter().map(describe).collect())
    }

    fn solve_slice(
        self: Box<Self>,
        path: &Path,
        name: &str,
        settings: &mut Settings<'_>,
    ) -> Result<(), Error> {
        let slice = slice_names(&self.0).iter().position(|other| other == name);
        let slice = slice.ok_or_else(|| Error::UnknownSlice(name.to_owned()))?;
        Ok(solver(self.0, settings)?.solve_slice(path, slice)?)
    }
}

fn slice_names(game: &impl Sliced) -> Vec<String> {
    (0..game.slices()).map(|slice| game.slice_name(slice)).collect()
}

pub(super) fn solver<'a, G: Sliced + Notation>(
    game: G,
    settings: &'a mut Settings<'_>,
) -> Result<Solver<'a, G>, table::Error> {
    let parse =
        |name| game.parse(name).map_err(|remedy| loopwise_games::Error::unknown(name, remedy));
    let from = settings.from.map(parse).transpose()?;
    let mut solver = Solver::new(game);
    if let Some(from) = from {
        solver = solver.from(from);
    }
    if let Some(megabytes) = settings.megabytes {
        solver = solver.megabytes(megabytes);
    }
    Ok(solver.on_event(|event| {
        match event {
            Event::Progress(progress) => {
                let slices::Progress { slices_done: done, slices: all, share, .. } = progress;
                return (settings.callback)(Step::Slices { done, all, share });
            }
            Event::Unfit { file, cause } => {
                (settings.note)(&format!("{file} is to be solved again: {cause}"))
            }
            Event::Resumed => return (settings.callback)(Step::Resumed),
            _ => {}
        }
        ControlFlow::Continue(())
    }))
}
