//! Times `report` and `puzzles` against the solve itself, random play against SciPy, and `play` against `query`.

use std::collections::HashMap;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use clap::Parser;
use loopwise_benches::{
    BUILT_LOOPWISE, Fallible, Runs, ensure_agreement, format_time, median, take_turns,
};
use loopwise_games::{Game, Moves, Outcome};
use loopwise_rules::RulesFile;

const SCIPY_SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/study/random_play.py");
const GAMES: [&str; 2] = ["neutreeko", "quixo:4"];
const QUESTIONS: [&str; 3] = [
    "report --random-play off --json",
    "puzzles --win-in 3 --json",
    "puzzles --win-in 5 --count 12",
];

/// Times whole processes, which take turns.
#[derive(Parser)]
struct Bench {
    /// The program to time
    #[arg(long, default_value = BUILT_LOOPWISE)]
    loopwise: PathBuf,
    /// A Python that has SciPy
    #[arg(long)]
    scipy: Option<PathBuf>,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Fallible {
    if loopwise_benches::act_as_stopwatch()? {
        return Ok(());
    }
    let bench = Bench::parse();
    let folder = tempfile::tempdir()?;
    let no_input = folder.path().join("input");
    fs::write(&no_input, "")?;

    println!("| Work | Time | Memory | Against | Its time | Its memory | Times as long |");
    println!("| --- | ---: | ---: | --- | ---: | ---: | ---: |");
    for game in GAMES {
        for question in QUESTIONS {
            bench.compare(&format!("{question} {game}"), &format!("solve {game}"), &no_input)?;
        }
    }
    std::env::set_current_dir(folder.path())?;
    for game in GAMES {
        let table = game.replace(':', "") + ".lw";
        Command::new(&bench.loopwise).args(["solve", game, "-o", &table]).output()?;
        // The machine makes one move, and then the input ends.
        bench.compare(&format!("play --second {table}"), &format!("query {table}"), &no_input)?;
    }
    bench.random_play(&no_input)
}

impl Bench {
    fn runs(&self, command: &str, no_input: &Path) -> Runs {
        let arguments = Vec::from_iter(command.split(' '));
        Runs::new(&self.loopwise, &arguments, no_input, arguments[0]).within_seconds(10.0)
    }

    fn compare(&self, command: &str, baseline: &str, no_input: &Path) -> Fallible {
        let [mut ours, mut theirs] =
            [command, baseline].map(|command| self.runs(command, no_input));
        take_turns(&mut ours, &mut theirs)?;
        let figures =
            |runs: &Runs| format!("{} | {:.0} MB", format_time(runs.median()), runs.megabytes());
        let ratio = ours.median() / theirs.median();
        println!(
            "| `{command}` | {} | `{baseline}` | {} | {ratio:.2} |",
            figures(&ours),
            figures(&theirs)
        );
        Ok(())
    }

    /// Ours is what random play adds to the command on one thread, with the listing of its moves.
    /// SciPy's is its iteration alone.
    fn random_play(&self, no_input: &Path) -> Fallible {
        let Some(python) = &self.scipy else { return Ok(()) };
        let chain = no_input.with_file_name("chain.txt");
        fs::write(&chain, chain_of_dao()?)?;
        let command = "report dao --json --threads 1";
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        let mut megabytes = 0.0;
        for _ in 0..5 {
            let mut run = self.runs(command, no_input).within_seconds(0.0);
            run.run_alone()?;
            let mut without =
                self.runs(&format!("{command} --random-play off"), no_input).within_seconds(0.0);
            let report: serde_json::Value = serde_json::from_str(&run.output()?)?;
            without.run_alone()?;
            ours.push(run.median() - without.median());
            megabytes = run.megabytes();

            let printed = Command::new(python).arg(SCIPY_SCRIPT).arg(&chain).output()?.stdout;
            let printed = String::from_utf8(printed)?;
            let (chance, seconds) = printed.trim().split_once(' ').ok_or("SciPy gave no answer")?;
            theirs.push(seconds.parse()?);

            let first_wins =
                report["random_play"]["first_wins"].as_f64().ok_or("there is no chance")?;
            ensure_agreement("random play", (first_wins - chance.parse::<f64>()?).abs() < 2e-9)?;
        }
        let [ours, theirs] = [median(&ours), median(&theirs)];
        let [our_time, their_time] = [ours, theirs].map(format_time);
        println!(
            "| Random play on `dao` | {our_time} | {megabytes:.0} MB | SciPy | {their_time} | | {:.2} |",
            ours / theirs
        );
        Ok(())
    }
}

/// The rows that `random_play.py` reads.
fn chain_of_dao() -> Fallible<String> {
    let game = RulesFile::built_in("dao").ok_or("there is no dao")??.rules()?.compile();
    let game = game.map_err(|obstacle| obstacle.to_string())?;
    let mut positions = vec![game.canonical(game.start())];
    let mut numbers = HashMap::from([(positions[0], 0)]);
    let mut rows = String::new();
    let mut from = 0;
    while let Some(&position) = positions.get(from) {
        let mut moves = Moves::default();
        let ending = game.ending(&position);
        if ending.is_none() {
            game.moves(&position, &mut moves);
        }
        if moves.iter().len() == 0 {
            writeln!(rows, "{from} {}", if ending == Some(Outcome::Win) { -2 } else { -1 })?;
        }
        for to in moves.iter().map(|(&to, _)| game.canonical(to)) {
            let number = numbers.entry(to).or_insert_with(|| {
                positions.push(to);
                positions.len() - 1
            });
            writeln!(rows, "{from} {number}")?;
        }
        from += 1;
    }
    Ok(rows)
}
