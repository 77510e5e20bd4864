//! `solve -o FOLDER/`, and a folder as GAME.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use super::*;

/// A folder's path as it is given to `-o`.
fn inside(parent: &tempfile::TempDir, name: &str) -> String {
    format!("{}/{name}/", parent.path().to_str().unwrap())
}

fn files(folder: &str) -> BTreeMap<std::ffi::OsString, Vec<u8>> {
    let read = |entry: fs::DirEntry| (entry.file_name(), fs::read(entry.path()).unwrap());
    fs::read_dir(folder).unwrap().map(Result::unwrap).map(read).collect()
}

#[test]
fn every_command_says_the_same_of_a_game_and_its_folder() {
    let parent = tempfile::tempdir().unwrap();
    let folder = inside(&parent, "quixo");
    assert_eq!(answer(&["solve", "quixo:3", "-o", &folder], ""), answer(&["solve", "quixo:3"], ""));
    for command in [
        "solve --json",
        "solve --json --reachable --fold --unended",
        "query",
        "query --json",
        "play --second",
        "draw -o -",
        "verify",
    ] {
        let with = |game| {
            let arguments = [words(command), vec![game, "--start", "o../.../..x"]].concat();
            answer(&arguments, "hint\n#1\n#1\n")
        };
        assert_eq!(with(folder.trim_end_matches('/')), with("quixo:3"), "{command}");
    }
}

#[test]
fn the_slices_of_a_part_sum_to_its_totals() {
    let parent = tempfile::tempdir().unwrap();
    let folder = inside(&parent, "ending");
    let counts = value(&format!("solve quixo:3 -o {folder} --from xox/oxo/ox."), "");
    let slices = counts["slices"].as_array().unwrap();
    let names = Vec::from_iter(slices.iter().map(|slice| slice["name"].as_str().unwrap()));
    assert_eq!(names, ["4v4", "4v5", "5v4"]);
    for key in ["positions", "win", "lose", "draw"] {
        let sum: u64 = slices.iter().map(|slice| slice[key].as_u64().unwrap()).sum();
        assert_eq!(counts[key], sum);
    }
    assert_eq!(value(&format!("query {folder}"), "")["position"], "xox/oxo/ox.");
    assert!(refusal(&["query", &folder, "x../.../..."], "").contains("lacks its slice, 1v0"));
}

#[test]
fn unfit_folders_and_flags_are_refused() {
    let parent = tempfile::tempdir().unwrap();
    let [folder, unmade] = ["quixo", "unmade"].map(|name| inside(&parent, name));
    answer(&["solve", "quixo:3", "-o", &folder], "");
    fs::write(format!("{folder}0v0.lw"), "").unwrap();
    for (arguments, words) in [
        (&["query", &folder][..], "0v0.lw can't be used"),
        (&["verify", &folder], "0v0.lw can't be used"),
        (&["query", &format!("{folder}1v1.lw")], "name the folder"),
        (&["solve", "quixo:4", "-o", &folder], "`quixo:3`"),
        (&["solve", "l-game", "-o", &unmade], "has no slices"),
        (&["solve", "quixo:3", "--from", "x../.../..."], "needs a folder"),
        (&["solve", "quixo:3", "-o", &unmade, "--from", "x"], "rows"),
        (&["solve", "quixo:5", "-o", &unmade, "--memory", "1GB"], "of disk"),
    ] {
        let message = refusal(arguments, "");
        assert!(message.contains(words), "{arguments:?}: {message}");
    }
    assert!(!Path::new(&unmade).exists());
    let mended = run(&["solve", "quixo:3", "-o", &folder], "");
    assert!(String::from_utf8_lossy(&mended.stderr).contains("0v0.lw is to be solved again"));
    assert!(answer(&["verify", &folder], "").starts_with("Right"));
}

#[cfg(unix)]
#[test]
fn a_solve_outlives_a_full_disk_a_kill_and_ctrl_c() {
    use std::time::{Duration, Instant};

    let parent = tempfile::tempdir().unwrap();
    let [whole, folder] = ["whole", "stopped"].map(|name| inside(&parent, name));
    let solve = |folder| ["solve", "quixo:4", "--json", "-o", folder];
    let expected = answer(&solve(&whole), "");

    // No file may grow past a few blocks, which is enough for only the least slices.
    let script = "ulimit -f 4; exec \"$0\" solve quixo:4 -o \"$1\"";
    let shell = ["-c", script, env!("CARGO_BIN_EXE_loopwise"), &folder];
    let full = Command::new("sh").args(shell).output().unwrap();
    assert_eq!((full.status.code(), full.stdout), (Some(1), vec![]));
    assert!(String::from_utf8_lossy(&full.stderr).ends_with("free some space\n"));

    let count = || fs::read_dir(&folder).unwrap().count();
    for (signal, status) in [("-KILL", None), ("-INT", Some(130))] {
        let enough = count() + 12;
        let began = Instant::now();
        let child = start(&solve(&folder), b"", Stdio::piped());
        while count() < enough && began.elapsed().as_secs() < 60 {
            std::thread::sleep(Duration::from_millis(2));
        }
        let script = format!("kill {signal} {}", child.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
        assert_eq!(child.wait_with_output().unwrap().status.code(), status);
    }
    let resumed = run(&[&solve(&folder)[..], &["--threads", "3", "--memory", "12MB"]].concat(), "");
    assert!(String::from_utf8_lossy(&resumed.stderr).starts_with("note: resuming from "));
    assert_eq!(String::from_utf8_lossy(&resumed.stdout), expected);
    assert!(files(&folder) == files(&whole));
}
