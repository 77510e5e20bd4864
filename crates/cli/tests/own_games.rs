//! A game on each trait gets the whole command. This program runs itself as each game's `main`.

use std::path::Path;
use std::process::{Command, ExitCode, Stdio};

use loopwise_games::catalog::{Pig, Quixo, TicTacToe};

const TRAIT: &str = "LOOPWISE_TEST_TRAIT";

fn main() -> ExitCode {
    let quixo = || Quixo::new(3).unwrap();
    let pig = || Pig::new(8).unwrap();
    match std::env::var(TRAIT).as_deref() {
        Ok("game") => loopwise::run_game(TicTacToe::default()),
        Ok("indexed") => loopwise::run_indexed(quixo()),
        Ok("sliced") => loopwise::run_sliced(quixo()),
        Ok("chance") => loopwise::run_chance(pig()),
        Ok("indexed chance") => loopwise::run_indexed_chance(pig()),
        _ => {
            answers_as_the_built_in_game_does("game", "tic-tac-toe", "..x/o../...", "table.lw");
            answers_as_the_built_in_game_does("indexed", "quixo:3", "..x/o../...", "table.lw");
            answers_as_the_built_in_game_does("sliced", "quixo:3", "..x/o../...", "table.lw");
            answers_as_the_built_in_game_does("sliced", "quixo:3", "..x/o../...", "folder/");
            answers_as_the_built_in_game_does("chance", "pig:8", "2,3,4", "table.lw");
            answers_as_the_built_in_game_does("indexed chance", "pig:8", "2,3,4", "table.lw");
            another_games_table_is_refused();
            ExitCode::SUCCESS
        }
    }
}

/// Gives the exit status, and all that was printed.
fn run(program: &Path, kind: &str, folder: &Path, line: &str) -> (Option<i32>, String) {
    let mut command = Command::new(program);
    command.args(line.split_whitespace()).env(TRAIT, kind).current_dir(folder).stdin(Stdio::null());
    let output = command.output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn answers_as_the_built_in_game_does(kind: &str, built_in: &str, position: &str, table: &str) {
    let folder = tempfile::tempdir().unwrap();
    let own = |line: &str| run(&std::env::current_exe().unwrap(), kind, folder.path(), line);
    let usual =
        |line: &str| run(env!("CARGO_BIN_EXE_loopwise").as_ref(), kind, folder.path(), line);
    assert_eq!(own(&format!("solve -o {table}")).0, Some(0), "{kind}");
    assert!(!own("query --help").1.contains("--columns"));

    for source in [String::new(), format!("--table {table}")] {
        for (command, flags) in
            [("play", "--second --level 3 --seed 1"), ("draw", "--board --values -o -")]
        {
            let expected = usual(&format!("{command} {built_in} {position} {flags}"));
            assert_eq!(own(&format!("{command} {position} {flags} {source}")), expected, "{kind}");
        }
        for line in ["query --json", "verify", "report", "report -o -"] {
            let (status, said) = own(&format!("{line} {source}"));
            assert_eq!(status, Some(0), "{kind}, {line}: {said}");
        }
        let puzzles = |said: String| said.matches("position").count();
        let [own, usual] = [
            own(&format!("puzzles --win-in 3 --json {source}")),
            usual(&format!("puzzles {built_in} --win-in 3 --json")),
        ];
        assert_eq!((own.0, puzzles(own.1)), (usual.0, puzzles(usual.1)), "{kind}");
    }
}

fn another_games_table_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let own = |kind, line| run(&std::env::current_exe().unwrap(), kind, folder.path(), line);
    own("indexed", "solve -o quixo.lw");
    for kind in ["game", "sliced", "chance", "indexed chance"] {
        let (status, said) = own(kind, "query --table quixo.lw");
        assert!(status == Some(2) && said.contains("quixo.lw: "), "{kind}: {said}");
    }
    assert!(own("game", "query --table nothing.lw").1.contains("no such file"));
}
