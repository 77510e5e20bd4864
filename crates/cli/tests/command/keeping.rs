//! No verdict and no file is lost, whatever the pipes, the names, the signals and the memory.

use std::fs;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::*;

const GRAPH: &str = "from,to\nhall,yard\nyard,gate\n";

/// Runs a script in a folder, where `loopwise` is the program under test.
fn shell(folder: &TempDir, script: &str) -> Command {
    let program = std::path::Path::new(env!("CARGO_BIN_EXE_loopwise"));
    let path =
        format!("{}:{}", program.parent().unwrap().display(), std::env::var("PATH").unwrap());
    let mut command = Command::new("sh");
    command.args(["-c", script]).env("PATH", path).current_dir(folder);
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The exit status, and what went to standard error.
fn ending(folder: &TempDir, script: &str) -> (Option<i32>, String) {
    let output = shell(folder, script).output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn text_of(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn a_verdict_outlives_a_closed_pipe() {
    let right = answer(&["solve", "--csv"], GRAPH);
    let wrong = right.replace("lose,2", "lose,4");
    let folder = folder_with(&[("game", GRAPH), ("right", &right), ("wrong", &wrong)]);
    for (script, status) in [
        ("loopwise verify game --answers right", 0),
        ("loopwise verify game --answers wrong", 1),
        ("loopwise dice design tournament paley:43 --faces 3 --time 0", 3),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = shell(&folder, script).stdout(writer).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{script}");
    }
}

#[test]
fn no_output_replaces_an_input() {
    let files = [
        ("game.dot", "digraph { hall -> yard }"),
        ("ends.svg", "yard,win\n"),
        ("dice.svg", "2,4,9\n1,6,8\n"),
        ("chart.svg", "fox,hen\n"),
        ("table.partial", GRAPH),
    ];
    let folder = folder_with(&files);
    fs::hard_link(folder.path().join("game.dot"), folder.path().join("linked.dot")).unwrap();
    for script in [
        "loopwise solve -o game.dot < game.dot",
        "loopwise solve game.dot -o linked.dot",
        "loopwise solve table.partial -o table",
        "loopwise draw -o game.dot < linked.dot",
        "loopwise draw /dev/stdin -o game.dot < game.dot",
        "loopwise draw game.dot --ends ends.svg -o ./ends.svg",
        "loopwise dice odds - --svg dice.svg < dice.svg",
        "loopwise dice design tournament --svg chart.svg < chart.svg",
    ] {
        let (status, message) = ending(&folder, script);
        assert!(
            status == Some(2) && message.contains("overwrite the input"),
            "{script}: {message}"
        );
    }
    assert!(files.iter().all(|(name, text)| text_of(&folder, name) == *text));
}

#[test]
fn a_table_replaces_only_a_table_or_an_empty_file() {
    let folder = folder_with(&[("game", GRAPH), ("notes", "mine\n"), ("empty", "")]);
    for game in ["game --csv", "dobutsu"] {
        let (status, message) = ending(&folder, &format!("loopwise solve {game} -o notes"));
        assert!(status == Some(2) && message.contains("is not a table"), "{message}");
    }
    assert_eq!(text_of(&folder, "notes"), "mine\n");
    let script = "loopwise solve game -o empty && loopwise solve quixo:3 -o empty";
    assert_eq!(ending(&folder, script), (Some(0), String::new()));
}

#[test]
fn a_failed_picture_leaves_the_earlier_one() {
    let folder = folder_with(&[("picture.svg", "earlier")]);
    for command in ["draw tic-tac-toe -o", "dice odds grime --svg"] {
        let (status, message) =
            ending(&folder, &format!("ulimit -f 1; loopwise {command} picture.svg"));
        assert!(status == Some(1) && message.contains("free some space"), "{message}");
        assert_eq!(text_of(&folder, "picture.svg"), "earlier");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

/// Each would take a minute or more, if it were begun.
#[test]
fn an_output_that_cannot_be_written_is_refused_first() {
    let folder = folder_with(&[]);
    for command in ["solve dobutsu -o", "draw dobutsu -o", "dice design tournament paley:43 --svg"]
    {
        let (status, message) = ending(&folder, &format!("loopwise {command} /proc/out.svg"));
        assert!(status == Some(1) && message.starts_with("error: can't write"), "{message}");
    }
}

#[test]
fn low_memory_ends_in_an_error() {
    let folder = folder_with(&[("ring", "100000000\n1 1\n1 2\n")]);
    for command in [
        "loopwise solve dobutsu",
        "loopwise solve ring:ring",
        "loopwise ring ring",
        "yes a,b | loopwise solve",
        "loopwise dice odds 1..1000 2..999 --rolls 200",
    ] {
        let (status, message) = ending(&folder, &format!("ulimit -v 60000; {command} --threads 1"));
        assert!(status == Some(2) && message.contains("allow more"), "{command}: {message}");
    }
}

#[test]
fn a_hang_up_saves_a_checkpoint_unless_it_is_ignored() {
    for (prefix, status, file) in [("", 130, "table.checkpoint"), ("trap '' HUP;", 0, "table")] {
        let folder = folder_with(&[]);
        let script = format!("{prefix} exec loopwise solve quixo:4 --fold -o table");
        let child = shell(&folder, &script).spawn().unwrap();
        let began = Instant::now();
        while !folder.path().join("table.partial").exists() && began.elapsed().as_secs() < 60 {
            std::thread::sleep(Duration::from_millis(5));
        }
        ending(&folder, &format!("kill -HUP {0}; kill -HUP {0}", child.id()));
        assert_eq!(child.wait_with_output().unwrap().status.code(), Some(status));
        assert!(folder.path().join(file).exists());
    }
}

#[test]
fn a_second_solve_to_one_table_is_refused() {
    let folder = folder_with(&[]);
    let first = loopwise_system::Replacement::begin(&folder.path().join("table")).unwrap();
    let (status, message) = ending(&folder, "loopwise solve quixo:3 -o table");
    assert!(status == Some(1) && message.contains("another process"), "{message}");
    first.commit().unwrap();
}

#[test]
fn a_formula_stays_text() {
    let names =
        ["\n=1+1", "\u{A0}@a", " \u{3000}-a", "\u{200B}+a", "＝a", "＋a", "－1", "＠a", "-+1"];
    let positions = serde_json::Map::from_iter(names.map(|name| (name.to_owned(), "win".into())));
    let game = serde_json::json!({"positions": positions}).to_string();
    let rows = answer(&["solve", "--csv"], &game);
    assert!(names.iter().all(|name| rows.contains(&format!("'{name}"))), "{rows}");
    let folder = folder_with(&[("game", &game), ("rows", &rows)]);
    assert_eq!(ending(&folder, "loopwise verify game --answers rows").0, Some(0));
}

#[test]
fn a_thrown_away_win_is_counted_from_the_new_position() {
    let game = r#"{"start": "a", "positions": {"a": ["end", "b", "gift"], "b": ["end"], "end": [], "gift": "win"}}"#;
    let folder = folder_with(&[("game", game)]);
    let game = folder.path().join("game");
    for (choice, words) in [("b\n", "I can win in 1 ply now."), ("gift\n", "I have won now.")] {
        let said = answer(&["play", game.to_str().unwrap()], choice);
        assert!(said.contains(&format!("That threw away the win: {words}")), "{said}");
    }
}
