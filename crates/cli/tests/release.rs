//! Holds the command to what the latest release printed, byte for byte.
//!
//! Each file in `release/` is a transcript of that release. Its commands run in order, in a
//! scratch folder that starts with a copy of the examples and of the release's tables.
//!
//! | A line that starts with | Is |
//! | --- | --- |
//! | `$ ` | A command's arguments, split at spaces |
//! | `< ` | A line of its standard input |
//! | `\|` | A line of its standard output |
//! | `!` | A line of its standard error |
//! | `? ` | Its exit status, unless that is 0 |
//!
//! A line is edited by hand only to correct a wrong result or to reword a message. To record the
//! transcripts, set `LOOPWISE_RELEASE` to the path of the release's program.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const PACKAGE: &str = env!("CARGO_MANIFEST_DIR");

/// A longer output is held by its checksum, so that the transcripts stay readable.
const LONGEST_OUTPUT: usize = 2500;

struct Case {
    arguments: String,
    input: Vec<String>,
}

fn cases(transcript: &str) -> Vec<Case> {
    let mut cases = Vec::new();
    for line in transcript.lines() {
        if let Some(arguments) = line.strip_prefix("$ ") {
            cases.push(Case { arguments: arguments.to_owned(), input: Vec::new() });
        } else if let Some(input) = line.strip_prefix("< ") {
            cases.last_mut().unwrap().input.push(input.to_owned());
        }
    }
    cases
}

/// Marks each line of a stream. The mark `\` stands for a missing last line end.
fn marked(mark: char, stream: &[u8]) -> String {
    if stream.len() > LONGEST_OUTPUT {
        let checksum = crc32fast::hash(stream);
        return format!("{mark}({} bytes, with the CRC-32 {checksum:08x})\n", stream.len());
    }
    let mark_line = |line: &str| match line.strip_suffix('\n') {
        Some(line) => format!("{mark}{line}\n"),
        None => format!("{mark}{line}\\\n"),
    };
    String::from_utf8_lossy(stream).split_inclusive('\n').map(mark_line).collect()
}

/// Takes out the JSON key that has been added since the release, and that programs may ignore.
fn without_slices(output: Vec<u8>) -> Vec<u8> {
    let text = String::from_utf8_lossy(&output);
    match text.split_once(r#", "slices": ["#) {
        Some((before, rest)) => [before, rest.split_once(']').unwrap().1].concat().into_bytes(),
        None => output,
    }
}

/// Takes out the review that `play` has ended with since the release.
fn without_review(output: Vec<u8>) -> Vec<u8> {
    match String::from_utf8_lossy(&output).split_once("\nReview: ") {
        Some((before, _)) => before.as_bytes().to_vec(),
        None => output,
    }
}

/// Runs a case, and gives its part of the transcript.
fn run(program: &Path, folder: &Path, case: &Case) -> String {
    let mut command = Command::new(program);
    command.args(case.arguments.split(' ')).current_dir(folder).env("COLUMNS", "100");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();

    let mut transcript = format!("$ {}\n", case.arguments);
    for line in &case.input {
        transcript += &format!("< {line}\n");
        // A refusal may come before the input is read.
        let _ = writeln!(child.stdin.as_mut().unwrap(), "{line}");
    }
    let output = child.wait_with_output().unwrap();
    transcript += &marked('|', &without_review(without_slices(output.stdout)));
    transcript += &marked('!', &output.stderr);
    if !output.status.success() {
        transcript += &format!("? {}\n", output.status.code().unwrap());
    }
    transcript + "\n"
}

fn scratch_folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for source in ["../../examples", "../games/tests/data/format-1"] {
        for entry in fs::read_dir(Path::new(PACKAGE).join(source)).unwrap() {
            let path = entry.unwrap().path();
            if path.is_file() {
                fs::copy(&path, folder.path().join(path.file_name().unwrap())).unwrap();
            }
        }
    }
    folder
}

fn check(name: &str) {
    let path = Path::new(PACKAGE).join("tests/release").join(name);
    let expected = fs::read_to_string(&path).unwrap();
    let release = std::env::var_os("LOOPWISE_RELEASE").map(PathBuf::from);
    let program = release.clone().unwrap_or_else(|| env!("CARGO_BIN_EXE_loopwise").into());

    let folder = scratch_folder();
    let cases = cases(&expected);
    let found = Vec::from_iter(cases.iter().map(|case| run(&program, folder.path(), case)));
    if release.is_some() {
        return fs::write(path, found.concat()).unwrap();
    }
    let expected = Vec::from_iter(expected.split_inclusive("\n\n"));
    assert_eq!(found.len(), expected.len());
    let changes = Vec::from_iter(
        (expected.iter().zip(&found))
            .filter(|(expected, found)| expected != found)
            .map(|(expected, found)| format!("The release gave\n{expected}This gives\n{found}")),
    );
    assert!(changes.is_empty(), "{}", changes.concat());
}

#[test]
fn games() {
    check("games.txt");
}

/// The list grows, and its rules are prose, so it is not held byte for byte.
#[test]
fn the_list_of_games() {
    let output = Command::new(env!("CARGO_BIN_EXE_loopwise")).args(["games", "--json"]).output();
    let list: serde_json::Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
    let released = [
        ("tic-tac-toe", ".../.../..."),
        ("mu-torere", "wwwwbbbb/./w"),
        ("l-game", "oWW./.BW./.BW./.BBo"),
        ("quixo:3", ".../.../..."),
        ("quixo:4", "..../..../..../...."),
        ("quixo:5", "...../...../...../...../....."),
        ("dobutsu", "gle/-c-/-C-/ELG"),
    ];
    for (place, (name, start)) in released.into_iter().enumerate() {
        let game = &list["games"][place];
        assert!(game["name"] == name && game["start"] == start, "{game}");
        assert!(game["rules"].is_string() && game["notation"].is_string());
    }
}

#[test]
fn tables() {
    check("tables.txt");
}

#[test]
fn dice() {
    check("dice.txt");
}

#[test]
fn files() {
    check("files.txt");
}
