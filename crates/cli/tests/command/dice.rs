//! The workbench's JSON, messages and files. The docs' transcripts cover its prose.

use serde_json::{Value, json};

use super::*;

fn words(line: &str) -> Vec<&str> {
    ["dice"].into_iter().chain(line.split(' ')).collect()
}

#[track_caller]
fn text(line: &str) -> String {
    answer(&words(line), "")
}

#[track_caller]
fn value(line: &str) -> Value {
    serde_json::from_str(&text(&format!("{line} --json"))).unwrap()
}

#[test]
fn odds_as_json() {
    let odds = value("odds red=2,4,9 1,6,8 3,5,7 --best-of 3 --together --explain B,red");
    assert_eq!(odds["dice"], json!([{"name": "red"}, {"name": "B"}, {"name": "C"}]));
    let pair = json!({"a": 0, "b": 2, "wins": "4", "ties": "0", "losses": "5", "match": "304/729"});
    assert_eq!((&odds["pairs"][1], odds["pairs"].as_array().unwrap().len()), (&pair, 3));
    assert_eq!(
        [&odds["nontransitive"], &odds["strongest_cycle"]],
        [&json!(true), &json!([0, 1, 2])]
    );
    assert_eq!(odds["best_counters"], json!([2, 0, 1]));
    assert_eq!(odds["together"]["alone"], json!(["10/27", "10/27", "7/27"]));
    assert_eq!(odds["explain"]["pair"], json!([0, 1]));

    assert_eq!(value("odds miwin --beats over-half")["strongest_cycle"], Value::Null);
    assert_eq!(value("odds 3 3,3 --best-of 3")["pairs"][0]["match"], Value::Null);
    assert_eq!(value("odds 1 0 --rolls 200 --best-of 1")["pairs"][0]["match"], "1/1");

    let trend = value("odds grime --rolls 1..2");
    assert_eq!(trend["by_rolls"][1]["pairs"], value("odds grime --rolls 2")["pairs"]);
    assert_eq!(trend["cycles"][1]["fates"][1], json!({"from": 2, "to": 2, "fate": "reversed"}));
}

#[test]
fn completions_picks_and_sets_as_json() {
    let pair = "complete 4,5,6,7 2,4,5,10";
    assert_eq!(value(pair), json!({"die": [1, 4, 8, 8]}));
    assert_eq!(value(&format!("{pair} --best --beats over-half")), json!({"die": null}));
    assert_eq!(value(&format!("{pair} --count")), json!({"count": "3"}));
    assert_eq!(value(&format!("{pair} --list"))["dice"][2], json!([1, 4, 9, 9]));
    assert_eq!(
        value("pick lo-shu"),
        json!({"mix": ["1/3", "1/3", "1/3"], "unique": true, "first_pick": 0})
    );
    assert_eq!(value("sets")["sets"][4]["dice"][0], json!({"name": "A", "faces": [2, 4, 9]}));
}

#[test]
fn negative_dice_among_flags() {
    assert_eq!(
        value("odds -1,0,1 --rolls 2 -3..1")["pairs"],
        value("odds 3,4,5 1..5 --rolls 2")["pairs"]
    );
    let third = value("complete -6,-5,-4,-3 -8,-6,-5,0 --range -9..0");
    assert_eq!(third, json!({"die": [-9, -6, -2, -2]}));
}

#[test]
fn the_usual_range() {
    for (dice, range) in [
        ("1,5 2,3", "1..6"),
        ("3,5 4", "2..6"),
        ("0,5 2", "-1..6"),
        ("5 1000000000", "4..1000000000"),
    ] {
        assert!(text(&format!("complete {dice}")).contains(&format!(" in {range}")), "{dice}");
    }
}

#[test]
fn why_there_is_no_third_die() {
    for (line, part) in [
        ("d6 d6", "Neither of d6 and d6 #2 beats the other."),
        (
            "2,4,9 1,6,8 --range 1..4",
            "to beat A, and nothing in that range does. One of 3 faces in 0..10 would.",
        ),
        ("1,6,8 2,4,9 --range 6..9", "to lose to A, and nothing in that range does."),
        ("5,6 3,4", "No die in that range that beats A loses to B, whatever its size."),
        ("4,5,6,7 2,4,5,10 --faces 2", "no die of that size does both. One of "),
    ] {
        let report = text(&format!("complete {line}"));
        assert!(report.starts_with("No die") && report.contains(part), "{report}");
    }
}

#[test]
fn an_unquoted_die_gets_a_note() {
    let note =
        |dice: &str| String::from_utf8(run(&words(&format!("odds {dice}")), "").stderr).unwrap();
    for (dice, die) in [
        ("d1 d2 d4 d4 d6", "'d{1,2,4,4,6}'"),
        ("2d0 2d3 1,2", "'2d{0,3}'"),
        ("d3 d5 d7", "'d{3,5,7}'"),
    ] {
        assert!(note(dice).starts_with("note: ") && note(dice).contains(die), "{dice}");
    }
    assert_eq!(["d4 d6 d8 d20", "d6 d6 d6 d6", "d7 d9", "d6 d6 d8"].map(note), ["", "", "", ""]);
}

#[test]
fn names_cannot_steer_the_terminal() {
    let (name, file) =
        ("\u{1b}[2J\u{9b}\u{202e}é", "\u{1b}[2J\u{9b}\u{202e}é,2,4,9\nb,1,6,8\nc,3,5,7");
    for line in ["odds --explain --together", "odds --rolls 1..2", "pick", "odds --json"] {
        let output = answer(&words(&format!("{line} --file -")), file);
        assert!(
            output.contains("[2J") && !output.contains(['\u{1b}', '\u{9b}', '\u{202e}']),
            "{line}"
        );
    }
    assert_eq!(value(&format!("odds {name}=1 2"))["dice"][0]["name"], name);
}

#[test]
fn a_big_set_is_cut_short_and_says_so() {
    let file = String::from_iter(
        (0..300).map(|die| format!("{},{},{}\n", die % 7, 20 + die % 11, 40 + die % 13)),
    );
    let with = |line: &str| answer(&words(&format!("{line} --file -")), &file);
    let report = with("odds --show 5");
    assert!(report.contains("5 of the 300 dice") && report.contains("5 of the 44850 pairs"));
    assert!(report.lines().count() < 25, "{report}");
    for line in ["odds --json --rolls 3", "odds --rolls 1..2", "pick"] {
        assert!(
            with(&format!("{line} --threads 1")) == with(&format!("{line} --threads 3")),
            "{line}"
        );
    }
}

#[test]
fn pictures_are_saved_beside_the_answer() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("dice.csv");
    let name = path.to_str().unwrap();
    for rolls in ["1", "1..5"] {
        let plain = ["dice", "odds", "efron", "--rolls", rolls];
        assert_eq!(answer(&[&plain[..], &["--svg", name]].concat(), ""), answer(&plain, ""));
        assert!(roxmltree::Document::parse(&std::fs::read_to_string(&path).unwrap()).is_ok());
    }
    assert!(
        refusal(&["dice", "odds", "--file", name, "--svg", name], "").contains("would overwrite")
    );
    assert!(refusal(&["dice", "odds", name], "").contains("--file"));
    assert!(
        refusal(&["dice", "odds", "efron", "--svg", &format!("{name}/x.svg")], "")
            .contains("folder")
    );
}

#[test]
fn refusals() {
    for (line, input, part) in [
        ("odds d6", "", "2 to 10000 dice, not 1"),
        ("complete 1,2.5 3", "", "only dice whose faces are whole numbers"),
        ("odds efron --rolls 0", "", "use 1 to 100000"),
        ("odds efron --rolls 5..2", "", "is empty"),
        ("odds efron --best-of 4", "", "odd"),
        ("odds efron --rolls 1..2 --together", "", "--together can't go with a range"),
        ("odds efron --explain=A,Z", "", "doesn't name two of the dice"),
        ("odds d1000 d999 --rolls 100000", "", "past the limit"),
        ("odds --file -", "c1,c2\n1,2\n3,4", "standard input, line 1: this header could"),
        ("complete efron d6", "", "one die each"),
        ("complete d1001 d6", "", "at most 1000"),
        ("complete d6 d6 --best --count", "", "cannot be used with"),
    ] {
        let message = refusal(&words(line), input);
        assert!(message.contains(part), "{line}: {message}");
    }
    let columns = answer(&words("odds --file - --dice-in columns"), "c1,c2\n1,2\n3,4");
    assert!(columns.starts_with("c2 beats c1"), "{columns}");
}

#[test]
fn a_list_too_long_to_finish_is_streamed() {
    let mut child =
        start(&words("complete 20,40,90 10,60,80 --faces 40 --list"), b"", Stdio::piped());
    child.stdout.take().unwrap().read_exact(&mut [0; 100_000]).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(0));
}
