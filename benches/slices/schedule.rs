//! Estimates the whole of `quixo:5` on a cluster, by playing out the order of its tasks.

use loopwise_benches::Fallible;
use loopwise_games::Notation;
use loopwise_games::catalog::Quixo;
use loopwise_games::slices::{Task, tasks};

/// What an index took in a solve that was measured.
pub(crate) struct Cost {
    /// On one thread.
    seconds: f64,
    disk_bytes: f64,
}

impl Cost {
    pub(crate) fn of_ending(board: &str, thread_seconds: f64, disk_bytes: u64) -> Fallible<Self> {
        let game = quixo();
        let indexes = indexes(&tasks(&game, Some(&game.parse(board)?))?);
        Ok(Self { seconds: thread_seconds / indexes, disk_bytes: disk_bytes as f64 / indexes })
    }
}

fn quixo() -> Quixo {
    Quixo::new(5).expect("a side may be 5")
}

fn indexes(tasks: &[Task]) -> f64 {
    tasks.iter().map(Task::indexes).sum::<u64>() as f64
}

pub(crate) fn print_estimates(cost: Cost) -> Fallible {
    let tasks = tasks(&quixo(), None)?;
    let megabytes = tasks.iter().map(Task::megabytes).max().unwrap_or(0);
    println!(
        "An estimate of all of quixo:5, at {:.0} ns an index: {:.1} GB a worker, {:.0} GB of disk",
        1e9 * cost.seconds,
        megabytes as f64 / 1e3,
        indexes(&tasks) * cost.disk_bytes / 1e9,
    );
    for workers in [1, 16, 256] {
        let hours = makespan(&tasks, workers) as f64 * cost.seconds / 3600.0;
        println!("  with {workers} of one thread: {hours:.1} hours");
    }
    Ok(())
}

/// The time until all are done, in indexes. As on the cluster, a free worker takes the ready task
/// that has the longest chain of work waiting for it.
fn makespan(tasks: &[Task], workers: usize) -> u64 {
    let mut chains = Vec::from_iter(tasks.iter().map(Task::indexes));
    for (place, task) in tasks.iter().enumerate().rev() {
        for &need in task.needs() {
            chains[need] = chains[need].max(tasks[need].indexes() + chains[place]);
        }
    }
    let mut ends: Vec<Option<u64>> = vec![None; tasks.len()];
    let mut now = 0;
    loop {
        let running = Vec::from_iter(ends.iter().flatten().copied().filter(|&end| end > now));
        let is_done = |&task: &usize| ends[task].is_some_and(|end| end <= now);
        let is_ready =
            |&task: &usize| ends[task].is_none() && tasks[task].needs().iter().all(is_done);
        let next = (0..tasks.len()).filter(is_ready).max_by_key(|&task| chains[task]);
        match (next.filter(|_| running.len() < workers), running.iter().min()) {
            (Some(task), _) => ends[task] = Some(now + tasks[task].indexes()),
            (None, Some(&end)) => now = end,
            (None, None) => return now,
        }
    }
}
