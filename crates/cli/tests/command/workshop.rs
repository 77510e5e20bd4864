//! Dice for designers and teachers: distributions, briefs, workbooks and printouts.

use serde_json::json;

use super::*;

const WORKBOOK: &[u8] = include_bytes!("../../../dice/tests/data/workbooks/class.ods");

#[test]
fn a_distribution_reads_back_as_its_die() {
    let shown = value("dice show 2d2 half=1/2,-1", "");
    let die = &shown["dice"][1];
    assert_eq!(die["faces"], json!([{"value": -1, "count": "1"}, {"value": "1/2", "count": "1"}]));
    assert_eq!([&die["mean"], &die["variance"]], ["-1/4", "9/16"]);
    assert_eq!(value("dice show -", &shown.to_string()), shown);
}

#[test]
fn every_answer_gives_the_depth_of_an_explosion() {
    for line in
        ["show d6!", "odds d6! d8", "odds d6! d8 --rolls 1..2", "pick d6! d8", "print d6! d8 -o -"]
    {
        assert!(answer(&words(&format!("dice {line}")), "").contains("at most 9 times"), "{line}");
    }
    let output = run(&words("dice odds d6!depth2 d8 --json"), "");
    assert!(String::from_utf8_lossy(&output.stderr).contains("at most 2 times"));
}

#[test]
fn fractions_are_explained_as_they_were_written() {
    let lesson = answer(&words("dice odds 0.5,2 1/3,2 --explain"), "");
    assert!(lesson.contains("     1/3  2\n0.5    W  .\n  2    W  ="), "{lesson}");
    assert!(refusal(&words("solve pig:5 --die 0.5,2"), "").contains("whole points"));
}

#[test]
fn a_class_gets_a_league_table() {
    let table = answer(&words("dice odds lo-shu 0 10 11 12 12"), "");
    assert!(table.contains("Of the 56 sets of three dice, 1 forms a cycle."));
    let rows = table.lines().skip_while(|line| !line.starts_with("Place")).skip(1).take(8);
    let places = Vec::from_iter(rows.map(|row| row.split_whitespace().next().unwrap()));
    assert_eq!(places, ["1", "1", "3", "4", "5", "5", "5", "8"]);
}

#[test]
fn a_workbook_on_standard_input() {
    let shown = answer(&["dice", "show", "-", "--sheet", "Period 2"], WORKBOOK);
    assert!(shown.starts_with("jade has the highest mean"));
    let note = run(&words("dice odds -"), WORKBOOK).stderr;
    assert!(String::from_utf8_lossy(&note).contains("pick another with --sheet NAME"));
}

#[test]
fn an_impossible_brief_says_what_to_loosen() {
    let line = "dice design cycle --faces 6 --link 70..80 --no-ties";
    assert!(answer(&words(line), "").contains(r#"if you loosen "each link wins 70% to 80%"."#));
    let design = value(line, "");
    assert_eq!([&design["status"], &design["loosen"]], [&json!("impossible"), &json!(["link"])]);
    assert!(
        refusal(&words("dice design cycle --faces 6 --keep D=d6"), "")
            .contains("no die called `D`")
    );
    assert!(
        refusal(&words("dice design cycle --faces 6 --link 0.55..0.6"), "")
            .contains("give percentages")
    );
}

#[test]
fn a_kept_die_has_the_charts_name() {
    let design = value("dice design tournament --faces 4 --keep b=2,4,9", "a,b\nb,c\nc,a\n");
    assert_eq!(design["dice"][1], json!([2, 4, 9]));
}

#[test]
fn go_first_dice_go_straight_into_odds() {
    let design = value("dice design go-first --dice 3 --faces 6", "");
    let odds = value("dice odds - --together", &design.to_string());
    assert_eq!(odds["together"]["orders_equally_likely"], true);
}

#[test]
fn a_printout_has_every_part_and_keeps_names_as_text() {
    let page = answer(&words("dice print <script>=2,4,9 d7 d4 -o -"), "");
    assert!(!page.contains("<script") && page.contains("&lt;script&gt;"));
    for (part, times) in
        [("to cut out", 3), ("W ____", 3), ("A tally of", 3), ("W 11, = 2, L 8", 1)]
    {
        assert_eq!(page.matches(part).count(), times, "{part}");
    }
    assert!(refusal(&words("dice print d6 -o dice.pdf"), "").contains("end it in .html"));
}
