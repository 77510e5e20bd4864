//! The dice library's calls against Python's dice libraries and general solvers.

mod design;
mod dice;

use std::error::Error;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use clap::Parser;
use fastrand::Rng;
use loopwise_dice::{Beats, Chance, Contest, Matrix, complete};
use serde_json::{Value, json};

use dice::{Faces, die};

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

/// Times the dice library against peers, and checks that their answers agree.
#[derive(Parser)]
struct Bench {
    /// Run only the work whose name contains this
    #[arg(default_value = "")]
    filter: String,
    /// A Python that has icepool, dyce, numpy, scipy, ortools and python-sat
    #[arg(long, default_value = "python3")]
    python: PathBuf,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Fallible {
    let bench = Bench::parse();
    let rng = || Rng::with_seed(2022);
    println!("| Work | Peer | Peer's time | loopwise | Times faster | Goal |");
    println!("| --- | --- | ---: | ---: | ---: | ---: |");
    let grime = [vec![2, 2, 2, 7, 7, 7], vec![1, 1, 6, 6, 6, 6]];
    bench.sums("Grime's blue and magenta at 1,000 rolls", &grime, 1000, 200.0)?;
    bench.sums("Two random dice at 100 rolls", &dice::random(2, 20, 100, &mut rng()), 100, 50.0)?;
    bench.matrix(
        "The matrix of 200 dice",
        &dice::random(200, 20, 100, &mut rng()),
        &LIBRARIES,
        1000.0,
    )?;
    bench.matrix(
        "The matrix of 5,000 dice",
        &dice::random(5000, 20, 100, &mut rng()),
        &["NumPy"],
        1.0,
    )?;
    bench.completions("Completion at 100 faces", 100)?;
    bench.completions("Completion at 1,000 faces", 1000)?;
    bench.pick("Pick among 100 random dice", &dice::random(100, 20, 100, &mut rng()))?;
    bench.pick("Pick among 100 dice of one mean", &dice::balanced(100, 100, &mut rng()))?;
    bench.pick("Pick among 100 proper dice", &dice::balanced(100, 20, &mut rng()))?;
    bench.design()
}

const LIBRARIES: [&str; 2] = ["icepool", "dyce"];

impl Bench {
    fn sums(&self, work: &str, dice: &[Faces], rolls: u32, goal: f64) -> Fallible {
        if !work.contains(&self.filter) {
            return Ok(());
        }
        let (seconds, matrix) = timed(|| matrix(dice, rolls));
        let wins = json!(matrix?.odds(0, 1).wins().to_string());
        let (peer, theirs) =
            self.fastest(&LIBRARIES, |peer| json!(["sums", peer, dice, rolls]), &wins)?;
        row(work, peer, theirs, seconds, goal);
        Ok(())
    }

    fn matrix(&self, work: &str, dice: &[Faces], peers: &[&str], goal: f64) -> Fallible {
        if !work.contains(&self.filter) {
            return Ok(());
        }
        let (seconds, matrix) = timed(|| matrix(dice, 1));
        let (matrix, mut digest) = (matrix?, 0);
        for (a, b) in (0..dice.len()).flat_map(|a| (0..dice.len()).map(move |b| (a, b))) {
            let wins = matrix.odds(a, b).wins().to_u64().filter(|_| a != b).unwrap_or(0);
            digest += wins * ((a % 101 + 1) * (b % 103 + 1)) as u64;
        }
        let task = |peer: &str| match peer {
            "NumPy" => json!(["histogram_product", dice]),
            _ => json!(["matrix", peer, dice]),
        };
        let (peer, theirs) = self.fastest(peers, task, &json!(digest))?;
        row(work, peer, theirs, seconds, goal);
        Ok(())
    }

    fn completions(&self, work: &str, faces: usize) -> Fallible {
        if !work.contains(&self.filter) {
            return Ok(());
        }
        let top = 4 * faces as i64;
        let pairs = dice::pairs(60, faces, top, &mut Rng::with_seed(2022));
        let (mut ours, mut answers) = (Vec::new(), Vec::new());
        for pair in &pairs {
            let (seconds, third) = timed(|| {
                complete(&die(&pair[0]), &die(&pair[1]), faces, 1..=top, Beats::MoreOften)
            });
            ours.push(seconds);
            answers.push(third?.is_some());
        }
        let theirs = self.peer(&json!(["completions", pairs, top]), &json!(answers))?;
        let mut both =
            Vec::from_iter(serde_json::from_value::<Vec<f64>>(theirs)?.into_iter().zip(ours));
        both.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
        for (which, (theirs, ours), goal) in
            [("median", both[both.len() / 2], 20.0), ("worst", both[0], 1.0)]
        {
            row(&format!("{work}, the {which} ratio"), "CP-SAT", theirs, ours, goal);
        }
        Ok(())
    }

    fn pick(&self, work: &str, dice: &[Faces]) -> Fallible {
        if !work.contains(&self.filter) {
            return Ok(());
        }
        let (seconds, strategy) =
            timed(|| Contest::new(&Vec::from_iter(dice.iter().map(die))).pick());
        let mix = Vec::from_iter(strategy?.mix().iter().map(Chance::to_f64));
        let (peer, theirs) =
            self.fastest(&["HiGHS"], |_| json!(["pick", dice, mix]), &json!(true))?;
        let used = mix.iter().filter(|&&share| share > 0.0).count();
        row(&format!("{work}, using {used}"), peer, theirs, seconds, 0.1);
        Ok(())
    }

    fn fastest<'a>(
        &self,
        peers: &[&'a str],
        task: impl Fn(&str) -> Value,
        answer: &Value,
    ) -> Fallible<(&'a str, f64)> {
        let mut fastest = ("", f64::INFINITY);
        for &peer in peers {
            let seconds = serde_json::from_value(self.peer(&task(peer), answer)?)?;
            if seconds < fastest.1 {
                fastest = (peer, seconds);
            }
        }
        Ok(fastest)
    }

    fn peer(&self, task: &Value, answer: &Value) -> Fallible<Value> {
        self.script("peers.py", task, answer)
    }

    /// The peer's time for a task, if its answer is the same.
    fn script(&self, script: &str, task: &Value, answer: &Value) -> Fallible<Value> {
        let mut python = Command::new(&self.python);
        python.arg("-B").arg(format!("{}/workbench/{script}", env!("CARGO_MANIFEST_DIR")));
        let mut python = python.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        python.stdin.take().ok_or("no pipe")?.write_all(task.to_string().as_bytes())?;
        let output = python.wait_with_output()?;
        if !output.status.success() {
            return Err("the peer failed; give --python one that has every package".into());
        }
        let (seconds, theirs): (Value, Value) = serde_json::from_slice(&output.stdout)?;
        if theirs == *answer {
            Ok(seconds)
        } else {
            Err(format!("{}: the answers differ", task[0]).into())
        }
    }
}

fn matrix(dice: &[Faces], rolls: u32) -> Result<Matrix, loopwise_dice::Error> {
    Contest::new(&Vec::from_iter(dice.iter().map(die))).rolls(rolls).matrix()
}

/// The median time of 15 runs, and the answer.
fn timed<T>(work: impl Fn() -> T) -> (f64, T) {
    let mut seconds = [(); 15].map(|()| {
        let start = Instant::now();
        let _answer = std::hint::black_box(work());
        start.elapsed().as_secs_f64()
    });
    seconds.sort_by(f64::total_cmp);
    (seconds[7], work())
}

fn row(work: &str, peer: &str, theirs: f64, ours: f64, goal: f64) {
    let (ratio, [theirs, ours]) = (theirs / ours, [theirs, ours].map(|seconds| 1e3 * seconds));
    let missed = if ratio < goal { ", missed" } else { "" };
    println!("| {work} | {peer} | {theirs:.1} ms | {ours:.2} ms | {ratio:.1} | {goal}{missed} |");
}
