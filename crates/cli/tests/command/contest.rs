//! The contest kit, on real files and real processes.

use std::fs;

use super::*;

const LOOPWISE: &str = env!("CARGO_BIN_EXE_loopwise");

#[test]
fn a_package_is_valid_and_right_and_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let write = ["contest", "tests", "ring", "--cells", "30", "-o", &path("ring")];
    assert_eq!(answer(&write, ""), answer(&write, ""));
    assert!(refusal(&[&write[..], &["--seed", "1"]].concat(), "").contains("name a new folder"));

    let [input, right, other] = ["001-sample.in", "001-sample.ans", "002-sample.ans"]
        .map(|name| path(&format!("ring/data/sample/{name}")));
    assert_eq!(fs::read_to_string(&input).unwrap(), RING);
    assert_eq!(answer(&["contest", "validate", "ring", &input], ""), "The input is valid.\n");
    assert!(refusal(&["contest", "validate", "third-die", &input], "").contains("line 2"));
    assert_eq!(answer(&["contest", "check", "ring", &input, &right], ""), "The output is right.\n");
    assert_eq!(run(&["contest", "check", "ring", &input, &other], "").status.code(), Some(1));
}

#[test]
fn explanations_leave_the_judges_output_in_place() {
    let explained = answer(&words("dice judge --explain"), DICE);
    assert_eq!(
        Vec::from_iter(explained.lines().filter(|line| !line.starts_with(' '))),
        ["yes", "no"]
    );
    assert_eq!(explained.matches("it wins").count(), 4);

    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("ring.svg");
    for (ring, texts) in
        [(RING, [">L2<", ">∞<"]), ("1500 1 1 1 1", [">W1499<", "first 1000 cells"])]
    {
        assert_eq!(
            answer(&["ring", "--svg", picture.to_str().unwrap()], ring),
            answer(&["ring"], ring)
        );
        let svg = fs::read_to_string(&picture).unwrap();
        assert!(
            roxmltree::Document::parse(&svg).is_ok() && texts.iter().all(|text| svg.contains(text))
        );
    }
}

fn stress(flags: &str, command: &[&str]) -> (Option<i32>, Value) {
    let output =
        run(&[&words(&format!("contest stress {flags} --json --"))[..], command].concat(), "");
    (output.status.code(), serde_json::from_slice(&output.stdout).unwrap())
}

#[test]
fn a_right_solution_passes() {
    let (status, result) = stress("ring --cells 20 --time 0.2", &[LOOPWISE, "ring"]);
    assert!(status == Some(0) && result["failure"].is_null() && result["tried"].as_u64() > Some(0));
    assert!(refusal(&["contest", "stress", "ring", "--", "python3 x.py"], "").contains("no shell"));
}

#[test]
fn a_wrong_solution_fails_alike_on_any_number_of_threads() {
    // This one lets the third die have a 0.
    let solution = [LOOPWISE, "dice", "judge", "--range", "0..10"];
    let (status, result) = stress("third-die --time 600 --threads 1", &solution);
    assert_eq!(status, Some(1));
    assert_eq!([&result["failure"]["expected"], &result["failure"]["got"]], ["no\n", "yes\n"]);
    assert_eq!(stress("third-die --time 600 --threads 3", &solution).1, result);
}

#[cfg(target_os = "linux")]
#[test]
fn crashes_hangs_and_floods_are_named_and_leave_no_process() {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("pids");
    for (script, flags, kind) in [
        ("exit 3", "ring", "crash"),
        ("kill -SEGV $$", "ring", "crash"),
        ("yes", "ring --time-limit 60", "flood"),
        ("yes >&2", "ring --time-limit 60", "flood"),
        ("trap '' TERM; sleep 600", "ring --time-limit 1", "timeout"),
        ("echo Lose", "ring", "wrong-answer"),
    ] {
        let script =
            format!(r#"sleep 600 & echo $! >> "$0"; setsid sleep 600 & echo $! >> "$0"; {script}"#);
        let (status, result) = stress(flags, &["sh", "-c", &script, list.to_str().unwrap()]);
        assert_eq!((status, result["failure"]["kind"].as_str()), (Some(1), Some(kind)), "{script}");
        assert_eq!(result["failure"]["input"], "2\n1 1\n1 1\n");
    }
    for pid in fs::read_to_string(list).unwrap().lines() {
        assert!(!fs::exists(format!("/proc/{pid}")).unwrap(), "{pid} is left");
    }
}
