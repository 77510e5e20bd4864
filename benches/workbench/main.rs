//! Times the dice library's calls against Python's dice libraries and general solvers.

mod briefs;
mod design;
mod dice;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use clap::Parser;
use fastrand::Rng;
use loopwise_benches::{Fallible, ensure_agreement, median};
use loopwise_dice::{Beats, Chance, Contest, Die, Matrix, complete};
use serde_json::{Value, json};

use dice::{Faces, Pair, die};

/// Python's libraries for dice. Where both can do the work, the faster is shown.
const LIBRARIES: [&str; 2] = ["icepool", "dyce"];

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
    let random = |count| dice::random(count, 20, 100, &mut seeded());
    let balanced = |greatest| dice::balanced(100, greatest, &mut seeded());
    let grime = [vec![2, 2, 2, 7, 7, 7], vec![1, 1, 6, 6, 6, 6]];

    println!("| Work | Peer | Peer's time | loopwise | Times faster |");
    println!("| --- | --- | ---: | ---: | ---: |");
    bench.sums("Grime's blue and magenta at 1,000 rolls", &grime, 1000)?;
    bench.sums("Two random dice at 100 rolls", &random(2), 100)?;
    bench.pool("10d10kh3", &json!([10, 10, 3]), &LIBRARIES)?;
    // dyce takes far longer than icepool over these two.
    bench.pool("40d20kh20", &json!([40, 20, 20]), &["icepool"])?;
    bench.pool("100d6dl10", &json!([100, 6, 90]), &["icepool"])?;
    bench.pool("20d6!", &json!([20, 6, null]), &LIBRARIES)?;
    bench.matrix("The matrix of 200 dice", &random(200), &LIBRARIES)?;
    bench.matrix("The matrix of 5,000 dice", &random(5000), &["NumPy"])?;
    bench.completions("Completion at 100 faces", 100)?;
    bench.completions("Completion at 1,000 faces", 1000)?;
    bench.pick("Pick among 100 random dice", &random(100))?;
    bench.pick("Pick among 100 dice of one mean", &balanced(100))?;
    bench.pick("Pick among 100 proper dice", &balanced(20))?;
    bench.briefs()?;
    bench.design_and_census()
}

fn seeded() -> Rng {
    Rng::with_seed(2022)
}

impl Bench {
    fn wants(&self, work: &str) -> bool {
        work.contains(&self.filter)
    }

    /// Compares the sums of so many rolls of two dice.
    fn sums(&self, work: &str, dice: &[Faces], rolls: u32) -> Fallible {
        if !self.wants(work) {
            return Ok(());
        }
        let (ours, matrix) = timed(|| odds_of_every_pair(dice, rolls));
        let wins = json!(matrix?.odds(0, 1).wins().to_string());
        let task = |peer: &str| json!(["sums", peer, dice, rolls]);
        let (peer, theirs) = self.fastest_peer(&LIBRARIES, task, &wins)?;
        Times { theirs, ours }.print_row(work, peer);
        Ok(())
    }

    /// Works out a die from its notation. `terms` says the same as the arguments of `pool` in `peers.py`.
    fn pool(&self, notation: &str, terms: &Value, peers: &[&str]) -> Fallible {
        let work = format!("Pool `{notation}`");
        if !self.wants(&work) {
            return Ok(());
        }
        let (ours, die) = timed(|| notation.parse::<Die>());
        let die = die?;
        let chances = die.counts().map(|(face, _)| (face, die.chance_of(face..=face).to_string()));
        let task = |peer: &str| json!(["pool", peer, terms[0], terms[1], terms[2]]);
        let (peer, theirs) = self.fastest_peer(peers, task, &json!(Vec::from_iter(chances)))?;
        Times { theirs, ours }.print_row(&work, peer);
        Ok(())
    }

    /// Finds the odds of every pair of dice.
    fn matrix(&self, work: &str, dice: &[Faces], peers: &[&str]) -> Fallible {
        if !self.wants(work) {
            return Ok(());
        }
        let (ours, matrix) = timed(|| odds_of_every_pair(dice, 1));
        let checksum = json!(digest(&matrix?, dice.len()));
        let task = |peer: &str| match peer {
            "NumPy" => json!(["histogram_product", dice]),
            _ => json!(["matrix", peer, dice]),
        };
        let (peer, theirs) = self.fastest_peer(peers, task, &checksum)?;
        Times { theirs, ours }.print_row(work, peer);
        Ok(())
    }

    /// Seeks a third die for each of many pairs, and shows the median and the worst ratio of times.
    fn completions(&self, work: &str, faces: usize) -> Fallible {
        if !self.wants(work) {
            return Ok(());
        }
        let greatest = 4 * faces as i64;
        let pairs = dice::pairs(60, faces, greatest, &mut seeded());
        let mut our_seconds = Vec::new();
        let mut answers = Vec::new();
        for Pair { winner, loser } in &pairs {
            let (seconds, third) = timed(|| {
                complete(&die(winner), &die(loser), faces, 1..=greatest, Beats::MoreOften)
            });
            our_seconds.push(seconds);
            answers.push(third?.is_some());
        }
        let lists = Vec::from_iter(pairs.iter().map(|Pair { winner, loser }| [winner, loser]));
        let task = json!(["completions", lists, greatest]);
        let their_seconds: Vec<f64> =
            serde_json::from_value(self.run_script("peers.py", &task, &json!(answers))?)?;

        let both = their_seconds.into_iter().zip(our_seconds);
        let mut times = Vec::from_iter(both.map(|(theirs, ours)| Times { theirs, ours }));
        times.sort_by(|a, b| a.ratio().total_cmp(&b.ratio()));
        times[times.len() / 2].print_row(&format!("{work}, the median ratio"), "CP-SAT");
        times[0].print_row(&format!("{work}, the worst ratio"), "CP-SAT");
        Ok(())
    }

    /// Finds the best mixed strategy for picking a die.
    fn pick(&self, work: &str, dice: &[Faces]) -> Fallible {
        if !self.wants(work) {
            return Ok(());
        }
        let (ours, strategy) = timed(|| Contest::new(&Vec::from_iter(dice.iter().map(die))).pick());
        let mix = Vec::from_iter(strategy?.mix().iter().map(Chance::to_f64));
        let task = |_: &str| json!(["pick", dice, mix]);
        let (peer, theirs) = self.fastest_peer(&["HiGHS"], task, &json!(true))?;
        let used = mix.iter().filter(|&&share| share > 0.0).count();
        Times { theirs, ours }.print_row(&format!("{work}, using {used}"), peer);
        Ok(())
    }

    /// Gives each peer its task of `peers.py`, and returns the fastest peer with its seconds.
    fn fastest_peer<'a>(
        &self,
        peers: &[&'a str],
        task: impl Fn(&str) -> Value,
        answer: &Value,
    ) -> Fallible<(&'a str, f64)> {
        let mut fastest = "";
        let mut least_seconds = f64::INFINITY;
        for &peer in peers {
            let seconds =
                serde_json::from_value(self.run_script("peers.py", &task(peer), answer)?)?;
            if seconds < least_seconds {
                fastest = peer;
                least_seconds = seconds;
            }
        }
        Ok((fastest, least_seconds))
    }

    /// Has a script do a task, which is a function's name and then its arguments. It returns the
    /// time that the script reports, provided that the script gives this answer.
    fn run_script(&self, script: &str, task: &Value, answer: &Value) -> Fallible<Value> {
        let mut python = Command::new(&self.python)
            .arg("-B")
            .arg(format!("{}/workbench/{script}", env!("CARGO_MANIFEST_DIR")))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        python.stdin.take().ok_or("no pipe")?.write_all(task.to_string().as_bytes())?;
        let output = python.wait_with_output()?;
        if !output.status.success() {
            return Err("the peer failed; give --python one that has every package".into());
        }
        let (seconds, their_answer): (Value, Value) = serde_json::from_slice(&output.stdout)?;
        ensure_agreement(&task[0].to_string(), their_answer == *answer)?;
        Ok(seconds)
    }
}

fn odds_of_every_pair(dice: &[Faces], rolls: u32) -> Result<Matrix, loopwise_dice::Error> {
    Contest::new(&Vec::from_iter(dice.iter().map(die))).rolls(rolls).matrix()
}

/// A checksum of every die's wins against every other, as `digest` in `peers.py` makes it.
fn digest(matrix: &Matrix, dice: usize) -> u64 {
    let mut digest = 0;
    for a in 0..dice {
        for b in (0..dice).filter(|&b| b != a) {
            let wins = matrix.odds(a, b).wins().to_u64().unwrap_or(0);
            let weight = (a % 101 + 1) * (b % 103 + 1);
            digest += wins * weight as u64;
        }
    }
    digest
}

/// The median seconds of 15 runs, and the answer. Freeing an answer is not timed.
fn timed<T>(work: impl Fn() -> T) -> (f64, T) {
    let seconds = [(); 15].map(|()| {
        let start = Instant::now();
        let _answer = std::hint::black_box(work());
        start.elapsed().as_secs_f64()
    });
    (median(&seconds), work())
}

/// The seconds that a peer and loopwise took for the same work.
struct Times {
    theirs: f64,
    ours: f64,
}

impl Times {
    fn ratio(&self) -> f64 {
        self.theirs / self.ours
    }

    fn print_row(&self, work: &str, peer: &str) {
        let theirs = 1e3 * self.theirs;
        let ours = 1e3 * self.ours;
        println!("| {work} | {peer} | {theirs:.1} ms | {ours:.2} ms | {:.1} |", self.ratio());
    }
}
