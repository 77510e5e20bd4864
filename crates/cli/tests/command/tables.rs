use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::*;

const GRAPH: &str = "from,to,move\na,b,out\nb,a,\nb,c,end\n=d,a,\n";

fn file(folder: &TempDir, name: &str) -> String {
    folder.path().join(name).to_str().unwrap().to_owned()
}

fn names(folder: &TempDir) -> Vec<String> {
    let mut names = Vec::from_iter(
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap()),
    );
    names.sort();
    names
}

#[test]
fn every_command_says_the_same_of_a_game_and_its_table() {
    let folder = tempfile::tempdir().unwrap();
    let [graph, ring, table] = ["graph.csv", "ring.txt", "table"].map(|name| file(&folder, name));
    fs::write(&graph, GRAPH).and(fs::write(&ring, RING)).unwrap();
    let commands = [
        "solve",
        "solve --csv",
        "solve --json --reachable --fold --unended",
        "query",
        "query --json",
        "play --second",
        "draw -o -",
        "verify",
    ];
    let ring = format!("ring:{ring}");
    for (game, start) in [
        (&graph[..], "b"),
        (&ring, "3/1"),
        ("tic-tac-toe", "x../o../..."),
        ("quixo:3", "o../.../..x"),
    ] {
        let with = |command: &str, game| {
            answer(&[words(command), vec![game, "--start", start]].concat(), "hint\n#1\n#1\n")
        };
        let expected = commands.map(|command| with(command, game));
        let mut saved = Vec::new();
        for threads in ["1", "3"] {
            assert_eq!(
                answer(&["solve", game, "-o", &table, "--threads", threads], ""),
                answer(&["solve", game], "")
            );
            saved.push(fs::read(&table).unwrap());
        }
        assert!(saved[0] == saved[1], "{game}");
        assert!(commands.map(|command| with(command, &table)) == expected, "{game}");
        assert_eq!(answer(&["query", "-", start, "--json"], &saved[0]), expected[4]);
    }
}

#[test]
fn a_graphs_table_needs_no_file_and_keeps_its_start() {
    let folder = tempfile::tempdir().unwrap();
    answer(&["solve", "--start", "b", "--no-move", "win", "-o", &file(&folder, "table")], GRAPH);
    assert!(
        answer(&["query", &file(&folder, "table")], "")
            .starts_with("At b the player to move draws.")
    );
}

#[test]
fn unfit_tables_and_flags_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let [table, bad, ring] = ["table", "bad", "ring.txt"].map(|name| file(&folder, name));
    answer(&["solve", "quixo:3", "-o", &table], "");
    let bytes = fs::read(&table).unwrap();
    let flipped = |place: usize| [&bytes[..place], &[!bytes[place]], &bytes[place + 1..]].concat();
    for (bytes, words) in [
        (bytes[..3].to_vec(), "cut off"),
        (bytes[..900].to_vec(), "cut off"),
        (flipped(0), "damaged"),
        (flipped(400), "damaged"),
    ] {
        fs::write(&bad, bytes).unwrap();
        for command in [&["query", "--json"][..], &["solve", "--csv"], &["verify"]] {
            assert!(refusal(&[command, &[&bad]].concat(), "").contains(words), "{command:?}");
        }
    }
    fs::write(&ring, RING).unwrap();
    for (arguments, words) in [
        (&["solve", &table, "-o", &bad][..], "a table already"),
        (&["solve", &table, "--no-move", "win"], "not a graph file"),
        (&["solve", &format!("ring:{ring}"), "-o", &ring], "overwrite the input"),
        (&["solve", "quixo:3", "-o", "-"], "name a file"),
        (&["solve", "dobutsu", "--memory", "100MB"], "and may have 100 MB"),
        (&["query", "quixo:5", "--memory", "64G"], " GB of memory"),
        (&["query", "dobutsu", "---/---/---/---", "--json"], "give two lions"),
        (&["solve", "quixo:6"], "no such game"),
    ] {
        assert!(refusal(arguments, "").contains(words), "{arguments:?}");
    }
}

#[test]
fn a_big_game_without_a_table_says_how_to_keep_one() {
    let mut child = start(&["query", "dobutsu"], b"", Stdio::null());
    let mut note = String::new();
    std::io::BufRead::read_line(
        &mut std::io::BufReader::new(child.stderr.take().unwrap()),
        &mut note,
    )
    .unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(
        note.contains("may take about") && note.contains("solve dobutsu -o dobutsu.lw"),
        "{note}"
    );
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_earlier_table_whole() {
    let folder = tempfile::tempdir().unwrap();
    let table = file(&folder, "table");
    answer(&["solve", "-o", &table], GRAPH);
    let earlier = fs::read(&table).unwrap();
    for arguments in ["quixo:3", "quixo:3 --checkpoint 0", "mu-torere"] {
        // No file may grow past one block.
        let script = format!("ulimit -f 1; exec \"$0\" solve {arguments} -o \"$1\"");
        let failed = Command::new("sh")
            .args(["-c", &script, env!("CARGO_BIN_EXE_loopwise"), &table])
            .output()
            .unwrap();
        assert_eq!((failed.status.code(), failed.stdout), (Some(1), vec![]));
        assert!(String::from_utf8_lossy(&failed.stderr).ends_with("free some space\n"));
        assert!(fs::read(&table).unwrap() == earlier && names(&folder) == ["table"]);
    }
}

#[cfg(unix)]
#[test]
fn a_solve_outlives_ctrl_c_and_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let [whole, table, checkpoint] =
        ["whole", "table", "table.checkpoint"].map(|name| file(&folder, name));
    let solve = ["solve", "quixo:4", "--json", "--fold", "--checkpoint", "0.3", "-o"];
    let expected = answer(&[&solve[..], &[&whole]].concat(), "");
    for (signal, status) in [("-KILL", None), ("-INT", Some(130)), ("-KILL", None)] {
        let (before, began) = (fs::read(&checkpoint).ok(), Instant::now());
        let child = start(&[&solve[..5], &["0", "-o", &table]].concat(), b"", Stdio::piped());
        while fs::read(&checkpoint).ok() == before && began.elapsed().as_secs() < 60 {
            std::thread::sleep(Duration::from_millis(5));
        }
        let script = format!("kill {signal} {}", child.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
        let ended = child.wait_with_output().unwrap();
        assert_eq!(
            (ended.status.code(), ended.stdout, Path::new(&table).exists()),
            (status, vec![], false)
        );
    }
    assert!(refusal(&["query", &checkpoint], "").contains("unfinished solve"));
    let resumed = run(&[&solve[..], &[&table, "--threads", "3"]].concat(), "");
    assert!(String::from_utf8_lossy(&resumed.stderr).starts_with("note: resuming from "));
    assert_eq!(String::from_utf8_lossy(&resumed.stdout), expected);
    assert!(
        fs::read(&table).unwrap() == fs::read(&whole).unwrap()
            && names(&folder) == ["table", "whole"]
    );
}
