//! `report`, `puzzles`, boards, and the levels and the review of `play`.

use std::collections::HashSet;

use serde_json::json;

use super::*;

const HOSTILE: &str = r#"{"start": "<script>a</script>", "positions": {
    "<script>a</script>": [{"to": "\"><img src=x>&\u001b", "move": "</td><b>"}, "<i>"],
    "\"><img src=x>&\u001b": [], "<i>": "win"}}"#;

fn assert_near(found: &Value, expected: f64) {
    assert!((found.as_f64().unwrap() - expected).abs() < 1e-9, "{found} is not {expected}");
}

#[test]
fn tic_tac_toe_between_random_players() {
    let report = value("report tic-tac-toe", "");
    assert_near(&report["random_play"]["first_wins"], 737.0 / 1260.0);
    assert_near(&report["random_play"]["second_wins"], 121.0 / 420.0);
    assert_near(&report["random_play"]["draws"], 8.0 / 63.0);
    assert_eq!(report["start"], value("query tic-tac-toe", ""));
    assert_eq!(report["by_depth"][2], json!({"depth": 2, "win": 7, "lose": 0, "draw": 5}));

    let sampled = &value("report tic-tac-toe --random-play sample", "")["random_play"];
    let error = (sampled["first_wins"].as_f64().unwrap() - 737.0 / 1260.0).abs();
    assert!(error < sampled["error"].as_f64().unwrap() && sampled["sampled_games"] == 40_000);
    assert!(answer(&words("report tic-tac-toe --random-play sample"), "").contains("% ± 0.5"));
    assert!(value("report tic-tac-toe --random-play off", "")["random_play"].is_null());
}

#[test]
fn a_report_counts_what_solve_does_whatever_the_threads_and_from_a_table() {
    let folder = tempfile::tempdir().unwrap();
    let table = folder.path().join("table").to_str().unwrap().to_owned();
    for game in ["mu-torere", "quixo:3", "tapatan", "hexapawn", "dodgem:3"] {
        let report = value(&format!("report {game} --threads 1"), "");
        let counts = value(&format!("solve {game} --reachable --fold --unended -o {table}"), "");
        for key in ["positions", "win", "lose", "draw"] {
            assert_eq!(report[key], counts[key], "{game}");
        }
        assert_eq!(report, value(&format!("report {table} --threads 3"), ""));
    }
}

#[test]
fn games_with_no_start_or_with_dice_get_the_parts_that_apply() {
    let report = value("report", "a,b\nb,a\nb,c\n");
    assert!(
        report["start"].is_null() && report["random_play"].is_null() && report["positions"] == 2
    );
    assert_near(&value("report --start a", "a,b\nb,a\nb,c\n")["random_play"]["second_wins"], 1.0);

    let dice = r#"{"start": "a", "positions": {"a": ["won", {"to": "r", "again": true}],
        "r": {"roll": [{"to": "won", "weight": 3}, {"to": "even"}]}, "won": "win", "even": "draw"}}"#;
    let report = value("report", dice);
    assert_near(&report["random_play"]["first_wins"], 3.0 / 8.0);
    assert_near(&report["random_play"]["draws"], 1.0 / 8.0);
    assert_eq!(report["branching"]["most"], 2);
    assert!(refusal(&words("puzzles pig --win-in 1"), "").contains("dice or scores"));
}

#[test]
fn variants_are_the_reports_of_each() {
    let variants = value("report hex:3 --vary size=2,3", "");
    for (variant, size) in variants["variants"].as_array().unwrap().iter().zip(["2", "3"]) {
        let mut alone = value(&format!("report hex:{size}"), "");
        alone["value"] = size.into();
        assert_eq!(*variant, alone);
    }
    for (line, part) in [
        ("report hex:3 --vary siez=2,3", "did you mean `size`"),
        ("report hex:3 --vary size=2,big", "a whole number"),
        ("report hex:3 --vary size=2,3 --set size=2", "keep one"),
        ("report l-game --vary size=2,3", "only a rules file"),
        ("report l-game -o report.pdf", "end it in .html"),
    ] {
        assert!(refusal(&words(line), "").contains(part), "{line}");
    }
}

#[test]
fn picked_puzzles_come_up_in_play_and_have_one_winning_move() {
    let rows = answer(&words("solve tapatan --reachable --csv"), "");
    let reachable = HashSet::<_>::from_iter(rows.lines().map(|row| row.split(',').next().unwrap()));
    let puzzles = value("puzzles tapatan --win-in 5 --count 6", "");
    assert_eq!(puzzles["puzzles"].as_array().unwrap().len(), 6);
    for puzzle in puzzles["puzzles"].as_array().unwrap() {
        let position = puzzle["position"].as_str().unwrap();
        let query = value(&format!("query tapatan {position}"), "");
        assert!(reachable.contains(position) && query["distance"] == 5);
        assert!(query["moves"][0]["to"] == puzzle["to"] && query["moves"][1]["outcome"] != "win");
    }
    assert_eq!(value("puzzles tapatan --win-in 4", ""), json!({"puzzles": []}));

    let sheet = answer(&words("puzzles tapatan --win-in 5 --count 6 -o -"), "");
    let (problems, solutions) = sheet.split_once(r#"<div class="new-page">"#).unwrap();
    assert!(problems.matches("<svg").count() == 6 && solutions.matches("<tr>").count() == 7);
}

#[test]
fn names_stay_text_in_pages() {
    for line in ["report -o -", "puzzles --win-in 1 -o -"] {
        let page = answer(&words(line), HOSTILE);
        assert!(page.contains("&lt;script&gt;a") && page.contains("&lt;/td&gt;&lt;b&gt;"));
        assert!(
            ["<script", "<img", "<b>", "<i>", "\u{1b}"].iter().all(|markup| !page.contains(markup))
        );
    }
}

#[test]
fn every_built_in_game_has_a_board_with_no_solve() {
    let games = value("games", "");
    for game in games["games"].as_array().unwrap().iter().map(|game| game["name"].as_str().unwrap())
    {
        let svg = answer(&["draw", game, "--board", "-o", "-"], "");
        let document = roxmltree::Document::parse(&svg).unwrap();
        assert!(!svg.contains("xml:space"), "{game} is drawn as lines of text");
        assert!(document.descendants().any(|node| node.has_tag_name("text")), "{game}");
    }
    assert!(refusal(&words("draw --board --start a -o -"), "a,b\n").contains("has no board"));
}

#[test]
fn values_are_marked_on_the_board_and_beside_it() {
    let svg = answer(&words("draw tic-tac-toe x../o../... --board --values -o -"), "");
    assert_eq!([">W5<", ">D<"].map(|badge| svg.matches(badge).count()), [6, 8]);

    let folder = tempfile::tempdir().unwrap();
    let png = folder.path().join("board.png");
    answer(&["draw", "hex:3", "--board", "-o", png.to_str().unwrap()], "");
    assert!(std::fs::read(png).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn higher_levels_win_more_and_a_seed_repeats_a_game() {
    let play = |level: u8, seed: u8| {
        answer(
            &words(&format!("play tapatan --second --level {level} --seed {seed}")),
            "#1\n".repeat(40),
        )
    };
    let errors =
        |level| (0..12).map(|seed| play(level, seed).matches(", my ").count()).sum::<usize>();
    let [beginner, strong, perfect] = [1, 4, 5].map(errors);
    assert!(beginner > strong && strong > perfect && perfect == 0, "{beginner} {strong}");
    assert!(play(1, 3) == play(1, 3) && play(1, 3) != play(1, 4));
    assert!(refusal(&words("play tapatan --level 6"), "").contains("1 to 5"));
}

#[test]
fn the_review_shows_where_the_result_changed_and_forgets_what_was_taken_back() {
    let said = answer(&words("play tic-tac-toe --second"), "c3\nundo\nb2\n#1\nc2\n");
    let review = said.split_once("Review: ").unwrap().1;
    assert_eq!(
        review,
        "with best play it began as a draw.\nAt ply 6, your c2 made it a win for me; a2 would have held a draw.\n"
    );
}
