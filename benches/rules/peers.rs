//! Runs other solvers, which are slow enough that one run of each will do.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use loopwise_benches::{Fallible, format_time};

/// How long a peer took, or had taken when it was stopped.
pub(crate) struct Time {
    seconds: f64,
    has_ended: bool,
}

impl Time {
    /// Its time, and how many times `ours` that is.
    pub(crate) fn against(&self, ours: f64) -> String {
        let over = if self.has_ended { "" } else { "over " };
        format!(
            "{over}{}, or {over}{:.2} times ours",
            format_time(self.seconds),
            self.seconds / ours
        )
    }
}

fn wait(mut child: Child, began: Instant, most_seconds: f64) -> Fallible<Time> {
    loop {
        let seconds = began.elapsed().as_secs_f64();
        match child.try_wait()? {
            Some(status) if status.success() => return Ok(Time { seconds, has_ended: true }),
            Some(status) => return Err(format!("the peer failed: {status}").into()),
            None if seconds > most_seconds => {
                child.kill()?;
                child.wait()?;
                return Ok(Time { seconds, has_ended: false });
            }
            None => std::thread::sleep(Duration::from_millis(5)),
        }
    }
}

pub(crate) fn run(command: &mut Command, most_seconds: f64) -> Fallible<Time> {
    let began = Instant::now();
    wait(command.stdout(Stdio::null()).spawn()?, began, most_seconds)
}

/// The times that `rtbgen` takes to generate an ending, and to compress and write it as well. The
/// smaller endings must be in the current folder.
pub(crate) fn rtbgen(
    program: &Path,
    ending: &str,
    threads: &str,
    most_seconds: f64,
) -> Fallible<[Time; 2]> {
    let began = Instant::now();
    let mut command = Command::new("stdbuf");
    command.arg("-oL").arg(program).args(["-t", threads, ending]);
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    let mut lines = BufReader::new(child.stdout.take().ok_or("there is no output")?)
        .lines()
        .map_while(Result::ok);
    // Its statistics, which start with a row of these, come between the two stages.
    lines.find(|line| line.starts_with("####")).ok_or("rtbgen printed no statistics")?;
    let generation = Time { seconds: began.elapsed().as_secs_f64(), has_ended: true };
    std::thread::spawn(move || lines.count());
    Ok([generation, wait(child, began, most_seconds)?])
}
