//! Games with dice or scores.

use serde_json::json;

use crate::{answer, refusal, run, value, words};

const COIN: &str = r#"{"start": "a", "positions": {
    "a": [{"to": "toss", "move": "toss", "again": true}, {"to": "=out", "again": true}],
    "toss": {"roll": [{"to": "won", "weight": 2}, {"to": "a", "again": false}]},
    "won": "win", "=out": "draw"}}"#;

#[test]
fn solve_and_query_as_json() {
    let start = &value("solve", COIN)["start"];
    let [low, high] = ["low", "high"].map(|key| start[key].as_f64().unwrap());
    assert!(low <= 0.5 && 0.5 <= high && high - low <= 1e-9);
    assert_eq!(start["exact"], json!(null));

    let query = value("query --exact", COIN);
    assert_eq!([&query["exact"], &query["win_chance"]], [&json!("1/2"), &json!(0.75)]);
    assert_eq!([&query["moves"][0]["move"], &query["moves"][1]["to"]], ["toss", "=out"]);
    assert_eq!(value("query - toss", COIN)["moves"][0]["chance"], "2/3");
    assert_eq!(
        value("solve", &COIN.replace(r#""win""#, r#"{"score": 1}"#))["start"]["win_chance"],
        json!(null)
    );
    assert_eq!(value("solve pig:3 --die 0,1 --exact", "")["start"]["exact"], "1/11");
    assert_eq!(value("solve ur:1", "")["positions"], 217);
}

#[test]
fn csv_reads_back_and_wrong_rows_are_found() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("answers.csv");
    let verdict = |rows: &str| {
        std::fs::write(&file, rows).unwrap();
        let output = run(&["verify", "--answers", file.to_str().unwrap()], COIN);
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    };
    let rows = answer(&words("solve --csv --exact"), COIN);
    assert_eq!(
        rows,
        "position,value,low,high,best\na,0.5,0.5,0.5,toss\ntoss,0.5,0.5,0.5,\nwon,1.0,1.0,1.0,\n'=out,0.0,0.0,0.0,\n"
    );
    assert_eq!(verdict(&rows).0, 0);
    for (right, wrong, fault) in [
        ("a,0.5,0.5,0.5", "a,0.6,0.51,0.7", "the value of a is not"),
        (",toss\n", ",'=out\n", "not the right best move"),
        ("won,1.0,1.0,1.0,\n", "", "won has no answer"),
    ] {
        let (status, said) = verdict(&rows.replace(right, wrong));
        assert!(status == 1 && said.contains(fault), "{said}");
    }
}

#[test]
fn waiting_for_ever_is_no_best_move() {
    let game = COIN.replace(r#"{"to": "=out", "again": true}"#, r#"{"to": "a", "again": true}"#);
    let folder = tempfile::tempdir().unwrap();
    let [file, answers] = ["game.json", "answers.csv"].map(|name| folder.path().join(name));
    std::fs::write(&file, &game).unwrap();
    std::fs::write(&answers, answer(&words("solve --csv"), &game).replace(",toss\n", ",a\n"))
        .unwrap();
    assert_eq!(
        run(&["verify", "--answers", answers.to_str().unwrap()], &game).status.code(),
        Some(1)
    );
    assert!(answer(&["query"], &game).contains("makes no progress"));
    assert!(answer(&["play", file.to_str().unwrap()], "a\n").contains("cost 25 percentage points"));
}

#[test]
fn a_table_answers_as_its_game_does() {
    let folder = tempfile::tempdir().unwrap();
    let table = folder.path().join("game.lw");
    let table = table.to_str().unwrap();
    for (game, input) in
        [("-", COIN), ("pig:9 --die 0,2,2,5", ""), ("ur:2", ""), ("shut-the-box", "")]
    {
        answer(&[&["solve", "-o", table], &words(game)[..]].concat(), input);
        for command in ["query --json", "solve --csv --reachable", "verify", "draw -o -"] {
            let of_the_game = answer(&words(&format!("{command} {game}")), input);
            assert_eq!(
                answer(&[&words(command)[..], &[table]].concat(), ""),
                of_the_game,
                "{command} {game}"
            );
        }
        assert!(refusal(&["query", table, "--exact"], "").contains("has only bounds"));
    }
}

#[test]
fn play_follows_its_seed_and_prices_mistakes() {
    let play =
        |seed: &str, typed: &str| answer(&["play", "pig:20", "0,0,2", "--seed", seed], typed);
    let rolls = "roll\n".repeat(100);
    assert_eq!(play("1", &rolls), play("1", &rolls));
    assert!(play("1", &rolls).contains(" win.\n"));
    assert!(
        (2..6).any(|seed| play(&seed.to_string(), &rolls).lines().count()
            != play("1", &rolls).lines().count())
    );
    assert!(play("1", "hold\nquit\n").contains("percentage points: roll was best"));
}

#[test]
fn bounds_that_stay_too_wide_are_given_with_status_3() {
    let output = run(
        &words("solve --json --within 1e-30"),
        COIN.replace(r#""weight": 2"#, r#""weight": 3"#),
    );
    assert_eq!(output.status.code(), Some(3));
    assert!(String::from_utf8_lossy(&output.stderr).contains("true all the same"));
    assert!(String::from_utf8_lossy(&output.stdout).contains(r#""low": 0.59999"#));
}

#[test]
fn refusals() {
    let endless = r#"{"positions": {"a": [{"to": "a", "again": true, "points": 1}]}}"#;
    for (line, input, cause) in [
        ("solve", endless, "the cycle `a` -> `a`"),
        ("solve --no-move win", COIN, "leave out --ends and --no-move"),
        ("solve --undirected", COIN, "leave out --undirected"),
        ("solve pig:0", "", "use 1 to 1000"),
        ("solve ur:8", "", "use 1 to 7"),
        ("solve ur --exact", "", "up to 200000 positions"),
        ("solve ur --memory 1GB", "", "may have 1000 MB"),
        ("solve ur:1 --die d6", "", "only Pig takes a die"),
        ("solve pig --within 0", "", "above 0"),
        ("query ur 5,5/0", "", "only one piece on square 5"),
    ] {
        let said = refusal(&words(line), input);
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_picture_in_dot_is_not_taken_for_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("pig.dot");
    answer(&["draw", "pig:3", "-o", file.to_str().unwrap()], "");
    assert!(refusal(&["solve", file.to_str().unwrap()], "").contains("which DOT can't hold"));
}
