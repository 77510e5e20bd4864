//! Solves a sliced game, a group at a time.

mod group;
mod waves;
mod window;

use std::ops::ControlFlow;
use std::path::Path;

use waves::{SMALL_MEGABYTES, Work, waves};

use super::files::{Files, Store};
use super::plan::{Task, kept_megabytes, tasks};
use super::{Sliced, Solution};
use crate::support::memory::{Budget, SMALL, spare};
use crate::support::parallel;
use crate::table::Error;

/// What a [`Solver`] tells its callback.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// A slice's file is there but can't be used, for this reason. It will be solved again.
    Unfit {
        /// The file's name.
        file: &'a str,
        /// What is wrong with it.
        cause: &'a str,
    },
    /// The solve goes on from an earlier one, which left some slices whole.
    Resumed,
    /// Some more work has been done.
    Progress(Progress),
}

/// How far a solve has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The slices that are in the folder.
    pub slices_done: usize,
    /// The slices that are to be.
    pub slices: usize,
    /// Roughly the share of its own work that this solve has done, from 0 to 1.
    pub share: f64,
}

type Callback<'a> = Box<dyn FnMut(Event<'_>) -> ControlFlow<()> + 'a>;

/// Solves a sliced game, with a say in how.
#[must_use]
pub struct Solver<'a, G: Sliced> {
    game: G,
    megabytes: Option<u64>,
    from: Option<G::Position>,
    callback: Callback<'a>,
}

impl<'a, G: Sliced> Solver<'a, G> {
    /// It solves every slice, and may use what memory the system has to spare.
    pub fn new(game: G) -> Self {
        Self {
            game,
            megabytes: None,
            from: None,
            callback: Box::new(|_| ControlFlow::Continue(())),
        }
    }

    /// Sets the memory budget. A small one makes more passes over a group, and changes no byte.
    pub fn megabytes(self, megabytes: u64) -> Self {
        Self { megabytes: Some(megabytes), ..self }
    }

    /// Solves only the slices that play can reach from a position, and makes it the folder's start.
    pub fn from(self, position: G::Position) -> Self {
        Self { from: Some(position), ..self }
    }

    /// Tells `callback` what is happening, about every second at the least. If it breaks, the answer is
    /// [`Stopped`](crate::Error::Stopped), and the slices that are whole stay.
    pub fn on_event(self, callback: impl FnMut(Event<'_>) -> ControlFlow<()> + 'a) -> Self {
        Self { callback: Box::new(callback), ..self }
    }

    /// Refuses a game for which [`solve`](Self::solve) is sure to need too much memory.
    pub fn check_memory(&self) -> Result<(), crate::Error> {
        let tasks = tasks(&self.game, self.from.as_ref())?;
        Budget::of_megabytes(self.megabytes).allow(Task::megabytes_in_memory(&tasks) * 1_000_000, 0)
    }

    /// Solves the slices, and keeps them compressed in memory.
    ///
    /// # Errors
    ///
    /// If they can't fit, they plainly break their promises, or the callback stops it.
    pub fn solve(self) -> Result<Solution<G>, Error> {
        self.check_memory()?;
        let Self { game, megabytes, from, callback } = self;
        let store = Store::memory(game.slices());
        let files = Files::new(game, store)?;
        let groups = files.plan.groups_from(&files.game, from.as_ref())?;
        let kept = kept_megabytes(groups.iter().map(|&group| &files.plan.groups[group]));
        let left = megabytes.map(|megabytes| megabytes.saturating_sub(kept));
        let mut run = Run { files, megabytes: left, callback };
        run.solve(&groups)?;
        Solution::new(run.files, from, Budget::of_megabytes(megabytes))
    }

    /// Solves each slice that the folder lacks, or has only in a damaged or foreign file.
    ///
    /// So the same call goes on after a stop, a kill or a full disk, and mends a folder. The bytes
    /// don't depend on the threads, the memory or any such stops.
    ///
    /// # Errors
    ///
    /// Before any work, if a group can't fit in memory or the folder is another game's. Later, if a
    /// file can't be written, the slices plainly break their promises, or the callback stops it.
    pub fn solve_to(self, folder: impl AsRef<Path>) -> Result<Solution<G>, Error> {
        let Self { game, megabytes, from, callback } = self;
        let mut run =
            Run { files: Files::new(game, Store::folder(folder.as_ref())?)?, megabytes, callback };
        let groups = run.files.plan.groups_from(&run.files.game, from.as_ref())?;
        run.prepare(folder.as_ref(), &groups, from.as_ref())?;
        run.solve(&groups)?;
        Solution::new(run.files, from, Budget::of_megabytes(megabytes))
    }

    /// The first step of a solve that several processes share. It makes the checks that
    /// [`solve_to`](Self::solve_to) begins with, makes the folder, and gives the [`tasks`].
    pub fn prepare(self, folder: impl AsRef<Path>) -> Result<Vec<Task>, Error> {
        let Self { game, megabytes, from, callback } = self;
        let run =
            Run { files: Files::new(game, Store::folder(folder.as_ref())?)?, megabytes, callback };
        let groups = run.files.plan.groups_from(&run.files.game, from.as_ref())?;
        run.prepare(folder.as_ref(), &groups, from.as_ref())?;
        Ok(tasks(&run.files.game, from.as_ref())?)
    }

    /// Does the task that has this slice, unless that is done already. The tasks that it needs must be.
    ///
    /// # Panics
    ///
    /// If there is no such slice.
    pub fn solve_slice(self, folder: impl AsRef<Path>, slice: usize) -> Result<(), Error> {
        let Self { game, megabytes, callback, .. } = self;
        let mut run =
            Run { files: Files::new(game, Store::folder(folder.as_ref())?)?, megabytes, callback };
        let groups = [run.files.plan.group_of[slice]];
        run.files.read_manifest(folder.as_ref())?;
        run.check_memory(&groups)?;
        run.solve(&groups)
    }
}

struct Run<'a, G> {
    files: Files<G>,
    megabytes: Option<u64>,
    callback: Callback<'a>,
}

impl<G: Sliced> Run<'_, G> {
    fn prepare(
        &self,
        folder: &Path,
        groups: &[usize],
        from: Option<&G::Position>,
    ) -> Result<(), Error> {
        self.check_memory(groups)?;
        self.files.write_manifest(folder, from)
    }

    /// Refuses the biggest of the groups that have a file missing, if it can't fit.
    fn check_memory(&self, groups: &[usize]) -> Result<(), crate::Error> {
        let Files { game, plan, .. } = &self.files;
        let tasks = groups.iter().map(|&group| &plan.groups[group]);
        let is_unsolved = |task: &&Task| !task.slices().iter().all(|&slice| self.files.has(slice));
        let Some(biggest) = tasks.clone().filter(is_unsolved).max_by_key(|task| task.megabytes())
        else {
            return Ok(());
        };
        let megabytes = biggest.megabytes();
        let of_system = || spare().map(|bytes| bytes / 1_000_000);
        let allowed = self.megabytes.or_else(|| (megabytes > SMALL / 1_000_000).then(of_system)?);
        match allowed {
            Some(allowed) if allowed < megabytes => Err(crate::Error::SliceTooBig {
                slices: biggest.slices().iter().map(|&slice| game.slice_name(slice)).collect(),
                megabytes,
                allowed,
                disk_megabytes: tasks.map(Task::indexes).sum::<u64>().div_ceil(1_000_000),
            }),
            _ => Ok(()),
        }
    }

    fn solve(&mut self, groups: &[usize]) -> Result<(), Error> {
        let Self { files, megabytes, callback } = self;
        let mut tell = |event: Event<'_>| match callback(event) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Error::Game(crate::Error::Stopped)),
        };
        let slices = files.plan.slices_of(groups).len();
        let mut progress = Progress { slices_done: 0, slices, share: 0.0 };

        let mut work = Vec::new();
        for &group in groups {
            let task = &files.plan.groups[group];
            let wanted = unfit_slices(files, task, &mut tell)?;
            progress.slices_done += task.slices().len() - wanted.len();
            work.extend((!wanted.is_empty()).then_some(Work { group, wanted }));
            tell(Event::Progress(progress))?;
        }
        if progress.slices_done > 0 {
            tell(Event::Resumed)?;
        }

        let indexes = |work: &[Work]| {
            work.iter().map(|work| files.plan.groups[work.group].indexes()).sum::<u64>()
        };
        let all_indexes = indexes(&work).max(1);
        let fitting = megabytes.map_or(u64::MAX, |megabytes| megabytes / SMALL_MEGABYTES);
        let threads = (parallel::threads(u64::MAX) as u64).min(fitting) as usize;
        for wave in waves(&files.plan, work, threads) {
            let weight = indexes(&wave) as f64 / all_indexes as f64;
            match &wave[..] {
                [work] => group::solve(files, work, *megabytes, &mut |share| {
                    tell(Event::Progress(Progress {
                        share: progress.share + weight * share,
                        ..progress
                    }))
                })?,
                _ => solve_side_by_side(files, &wave, threads)?,
            }
            progress.slices_done += wave.iter().map(|work| work.wanted.len()).sum::<usize>();
            progress.share += weight;
            tell(Event::Progress(progress))?;
        }
        Ok(())
    }
}

/// Gives each of so many threads the next group of a wave, whenever it is free.
fn solve_side_by_side<G: Sliced>(
    files: &Files<G>,
    wave: &[Work],
    threads: usize,
) -> Result<(), Error> {
    let mut results = Vec::from_iter(wave.iter().map(|_| Ok(())));
    let jobs = wave.iter().zip(&mut results);
    parallel::work_queue(u64::MAX, &mut vec![(); threads], jobs, |(), (work, result)| {
        *result = group::solve(files, work, Some(SMALL_MEGABYTES), &mut |_| Ok(()));
    });
    results.into_iter().collect()
}

/// The slices of a task that are missing, damaged or foreign. Every byte of the others is checked.
fn unfit_slices<G: Sliced>(
    files: &Files<G>,
    task: &Task,
    tell: &mut impl FnMut(Event<'_>) -> Result<(), Error>,
) -> Result<Vec<usize>, Error> {
    let mut unfit = Vec::new();
    for &slice in task.slices() {
        if !files.has(slice) {
            unfit.push(slice);
            continue;
        }
        match files.open(slice, 0).and_then(|file| file.check()) {
            Ok(()) => continue,
            Err(Error::InFolder { file, cause }) => {
                tell(Event::Unfit { file: &file, cause: &cause })?
            }
            Err(error) => return Err(error),
        }
        unfit.push(slice);
    }
    Ok(unfit)
}
