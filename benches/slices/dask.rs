//! A Dask scheduler and its workers, on loopback.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use loopwise_benches::{Fallible, Runs};

/// The scheduler writes its address here.
const SCHEDULER_FILE: &str = "scheduler.json";
/// Ample time for a process to start.
const START_UP: Duration = Duration::from_secs(4);

/// Its processes end when it is dropped.
pub(crate) struct Cluster {
    python: PathBuf,
    address: String,
    processes: Vec<Child>,
}

impl Cluster {
    /// Each worker has one thread.
    pub(crate) fn start(python: &Path, workers: usize) -> Fallible<Self> {
        let mut cluster =
            Self { python: python.to_owned(), address: String::new(), processes: Vec::new() };
        cluster.spawn("dask_scheduler", &["--port", "0"])?;
        for _ in 0..workers {
            cluster.spawn("dask_worker", &["--nthreads", "1", "--no-nanny"])?;
        }
        std::thread::sleep(START_UP);
        let about: serde_json::Value = serde_json::from_slice(&std::fs::read(SCHEDULER_FILE)?)?;
        cluster.address = about["address"].as_str().ok_or("the scheduler has no address")?.into();
        Ok(cluster)
    }

    fn spawn(&mut self, module: &str, flags: &[&str]) -> Fallible {
        let mut command = Command::new(&self.python);
        command.arg("-m").arg(format!("distributed.cli.{module}")).args(flags);
        command.args(["--scheduler-file", SCHEDULER_FILE, "--host", "127.0.0.1"]);
        command.args(["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]);
        self.processes.push(command.stderr(Stdio::null()).spawn()?);
        Ok(())
    }

    /// The runs of a solve into `folder`, each from nothing.
    pub(crate) fn runs(&self, game: &[&str], folder: &str, input: &Path) -> Runs {
        let command = ["-m", "loopwise.cluster", "--scheduler", &self.address, "-o", folder];
        Runs::new(&self.python, &[&command, game].concat(), input, "dask").each_without(folder)
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        for process in &mut self.processes {
            // One that has already ended needs no more.
            let _ = process.kill().and_then(|()| process.wait());
        }
    }
}
