//! The program as a shell sees it: its streams and exit statuses.

mod chance;
mod contest;
mod design;
mod dice;
mod folders;
mod games;
mod grundy;
#[cfg(target_os = "linux")]
mod keeping;
mod reading;
mod rules;
mod studying;
mod tables;
mod workshop;

use std::io::{Read, Write};
use std::process::{Child, Command, Output, Stdio};

use serde_json::Value;

const RING: &str = "5\n2 3 2\n3 1 2 3\n";
const DICE: &str = "2\n4 5 6 7 2 4 5 10\n2 2 2 2 1 1 1 1\n";

fn start(arguments: &[&str], input: &[u8], output: Stdio) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_loopwise"));
    command.args(arguments).stdin(Stdio::piped()).stdout(output).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A refusal may come before the input is read.
    let _ = child.stdin.as_mut().unwrap().write_all(input);
    child
}

fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Output {
    start(arguments, input.as_ref(), Stdio::piped()).wait_with_output().unwrap()
}

#[track_caller]
fn answer(arguments: &[&str], input: impl AsRef<[u8]>) -> String {
    let Output { status, stdout, stderr } = run(arguments, input);
    assert_eq!((status.code(), String::from_utf8_lossy(&stderr)), (Some(0), "".into()));
    String::from_utf8(stdout).unwrap()
}

#[track_caller]
fn refusal(arguments: &[&str], input: &str) -> String {
    let Output { status, stdout, stderr } = run(arguments, input);
    assert_eq!((status.code(), stdout), (Some(2), vec![]));
    String::from_utf8(stderr).unwrap()
}

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[track_caller]
fn value(line: &str, input: &str) -> Value {
    serde_json::from_str(&answer(&words(&format!("{line} --json")), input)).unwrap()
}

#[test]
fn files_and_standard_input_as_windows_saves_them() {
    let ring = "Lose Win Win Loop\nLoop Win Win Win\n";
    for (command, clean, expected) in
        [(&["ring"][..], RING, ring), (&["dice", "judge"], DICE, "yes\nno\n")]
    {
        let text =
            format!("\u{FEFF}{}", clean.trim_end().replace('\n', "\r\n\r\n").replace(' ', "\t"));
        let bytes = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        let mut file = tempfile::NamedTempFile::new().unwrap();
        file.write_all(&bytes).unwrap();
        assert_eq!(answer(command, clean), expected);
        assert_eq!(answer(&[command, &["-"]].concat(), &bytes), expected);
        assert_eq!(answer(&[command, &[file.path().to_str().unwrap()]].concat(), ""), expected);
    }
}

#[test]
fn no_answer_depends_on_the_threads() {
    let rows = |side: usize| (0..side).flat_map(move |row| (1..=side).map(move |x| row * 300 + x));
    let line = |side| {
        format!("{}{}\n", side * side, String::from_iter(rows(side).map(|step| format!(" {step}"))))
    };
    let ring = format!("90001\n{}{}", line(30), line(13));
    let dice = format!("6000\n{}", DICE[2..].repeat(3000));
    for (command, input) in [(&["ring"][..], ring), (&["dice", "judge"], dice)] {
        let with = |threads| answer(&[command, &["--threads", threads]].concat(), &input);
        assert!(with("1") == with("2") && with("1") == with("7"), "{command:?}");
    }
}

#[test]
fn wider_dice() {
    let judge =
        |range| answer(&["dice", "judge", "--faces", "3", "--range", range], "1\n-3 -1 4 -4 1 3\n");
    assert_eq!(judge("-4..4"), "yes\n");
    assert_eq!(judge("-1000000000..1000000000"), "yes\n");
}

#[test]
fn bad_usage_and_bad_input_leave_the_output_empty() {
    for (arguments, input, part) in [
        (&["ring"][..], "5\n2 3 9\n1 1\n", "standard input, line 2: the step 9 is outside 1..4; "),
        (&["ring"], "5\n1 \x1B[2J\n", r"the step `\u{1b}[2J` is not"),
        (&["ring", "no\x1Bfile"], "", r"no\u{1b}file: there is no such file"),
        (&["ring", "--threads", "0"], RING, "--threads"),
        (&["dice", "judge"], &format!("{DICE}1"), "line 4: `1` is extra"),
        (&["dice", "judge", "--faces", "1001"], DICE, "'--faces <K>': a die has too many faces"),
        (&["dice", "judge", "--faces", "0"], DICE, "at least one"),
        (&["dice", "judge", "--range", "1-10"], DICE, "LO..HI"),
        (&["dice", "judge", "--range", "9..1"], DICE, "is empty"),
        (&["dice", "judge", "--range", "1..1000000001"], DICE, "within"),
    ] {
        let message = refusal(arguments, input);
        assert!(message.contains(part), "{arguments:?}: {message}");
    }
}

#[test]
fn a_fault_is_told_without_waiting_for_more_input() {
    for (command, input) in [(&["ring"][..], "100000001\n"), (&["dice", "judge"], "9\n1 2 11\n")] {
        let mut child = start(command, input.as_bytes(), Stdio::null());
        let _held_open = child.stdin.take();
        assert_eq!(child.wait().unwrap().code(), Some(2));
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = start(&["ring"], b"1000000\n1 1\n1 1\n", Stdio::piped());
    drop(child.stdin.take());
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_system_failure() {
    for (command, input) in [
        (&["ring"][..], RING),
        (&["dice", "judge"], DICE),
        (&["dice", "odds", "efron"], ""),
        (&["dice", "pick", "efron", "--json"], ""),
        (&["solve", "l-game", "--csv"], ""),
        (&["man"], ""),
        (&["--help"], ""),
        (&["completions", "zsh"], ""),
    ] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = start(command, input.as_bytes(), full.into()).wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("free some space"));
    }
}

#[test]
fn help_completions_and_the_manual_cover_every_command() {
    let dice = ["show", "odds", "complete", "pick", "print", "sets", "judge"]
        .map(|command| ["dice", command]);
    let contest = ["stress", "check", "validate", "tests"].map(|command| ["contest", command]);
    let games = ["solve", "query", "play", "draw", "verify", "report", "puzzles", "check", "games"]
        .map(|command| [command]);
    let others =
        [&[][..], &["ring"], &["subtraction"], &["dice"], &["contest"], &["completions"], &["man"]];
    for command in others
        .into_iter()
        .chain(dice.iter().chain(&contest).map(|words| &words[..]))
        .chain(games.iter().map(|word| &word[..]))
    {
        assert!(answer(&[command, &["--help"]].concat(), "").contains("Examples:"), "{command:?}");
    }
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(answer(&["completions", shell], "").contains("faces"), "{shell}");
    }
    let manual = answer(&["man"], "");
    for part in
        [".TH loopwise 1", "LOOPWISE RING", "LOOPWISE DICE JUDGE", r"\-\-faces", "EXIT STATUS"]
    {
        assert!(manual.contains(part), "{part}");
    }
}
