//! `solve --grundy`, `solve --sum` and `subtraction`.

use serde_json::json;

use super::*;

const GAME: &str = "digraph { start=a; a -> a; a -> b -> c; a -> d; d -> b; d -> c; e -> e }";

#[test]
fn values_as_rows_and_as_counts() {
    let rows = answer(&words("solve --grundy --csv"), GAME);
    let last_cells = Vec::from_iter(rows.lines().map(|row| row.rsplit(',').next().unwrap()));
    assert_eq!(last_cells, ["grundy", "inf(1 2)", "1", "0", "2", "inf()"]);
    let counts = value("solve --grundy --reachable", GAME);
    assert_eq!(counts["grundy"], json!({"start": "inf(1 2)", "finite": [1, 1, 1], "infinite": 1}));
    assert_eq!(counts["positions"], 4);
}

#[test]
fn a_table_and_its_csv_serve_as_before() {
    let folder = tempfile::tempdir().unwrap();
    let [table, rows] =
        ["l.lw", "l.csv"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    let csv = answer(&["solve", "l-game", "--grundy", "--csv", "-o", &table], "");
    assert_eq!(answer(&["solve", &table, "--grundy", "--csv"], ""), csv);
    std::fs::write(&rows, csv).unwrap();
    assert!(run(&["verify", "l-game", "--answers", &rows], "").status.success());
}

#[test]
fn a_sum() {
    let sum = value("solve --sum a d", GAME);
    assert_eq!([&sum["outcome"], &sum["grundy"]], ["win", "inf(0 3)"]);
    assert_eq!(sum["best"], json!({"part": 0, "move": null, "to": "d"}));
    assert!(refusal(&words("solve --sum a z"), GAME).contains("`z`"));
}

#[test]
fn games_outside_the_theory() {
    for (line, input, part) in [
        ("solve --grundy --no-move win", GAME, "at `c`, an ending is a win"),
        ("solve --grundy", "digraph { a -> b [again=true] }", "at `a`, a move keeps the turn"),
        ("solve --grundy tic-tac-toe", "", "an ending is a draw"),
        ("solve --grundy pig", "", "dice or scores"),
    ] {
        assert!(refusal(&words(line), input).contains(part), "{line}");
    }
}

#[test]
fn subtraction() {
    let expected = json!({"preperiod": 0, "period": 4, "values": [0, 1, 2, 3]});
    for steps in ["1,2,3", "1..3", "3, 1, 2, 2"] {
        assert_eq!(value(&format!("subtraction {steps}"), ""), expected);
    }
    for steps in ["0,1", "-2", "3..1", "x", "1..999999999", ","] {
        assert!(refusal(&["subtraction", steps], "").contains("1 to 10000"), "{steps}");
    }
}
