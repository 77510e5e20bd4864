//! Graphs with rolls, scores and points, in JSON.

use loopwise_games::chance::{Branches, Notation};
use loopwise_games::graph::{AnyGraph, Reader};

use crate::solved;

#[test]
fn a_roll_keeps_the_turn_and_a_move_passes_it() {
    let worth = |steps: &str| {
        solved(&format!(r#""a": {steps}, "b": {{"score": 6}}"#)).start().unwrap().estimate()
    };
    assert_eq!(worth(r#"{"roll": ["b"]}"#), 6.0);
    assert_eq!(worth(r#"["b"]"#), -6.0);
    assert_eq!(worth(r#"[{"to": "b", "points": 2.5}]"#), -3.5);
    assert!(
        (worth(r#"{"roll": [{"to": "b", "weight": 0.2e1}, {"to": "b", "again": false}]}"#) - 2.0)
            .abs()
            < 1e-12
    );
}

#[test]
fn outcomes_have_chances_and_names() {
    let solution = solved(
        r#""a": {"roll": [{"to": "b", "weight": 4, "move": "heads"}, {"to": "b", "weight": 2}]}, "b": "win""#,
    );
    let Branches::Roll(outcomes) = solution.branches(&0).unwrap() else { panic!() };
    assert_eq!(outcomes[0].chance.as_ref().unwrap().to_string(), "2/3");
    assert_eq!(
        [0, 1].map(|index| solution.game().step_name(&0, index)),
        [Some("heads".to_owned()), None]
    );
    assert_eq!(solution.start().unwrap().win_chance(), Some(1.0));
}

#[test]
fn mistakes_are_told_with_their_lines() {
    for (position, cause) in [
        (r#"{"roll": [{"to": "b", "weight": 0}]}"#, "the weight `0` is zero"),
        (r#"{"roll": [{"to": "b", "weight": -1}]}"#, "the weight `-1` is negative"),
        (r#"{"roll": [{"to": "b", "weight": 0.5}]}"#, "not a whole number"),
        (r#"{"roll": [{"to": "b", "weight": null}]}"#, "not a whole number"),
        (r#"{"roll": []}"#, "`a` has an empty roll"),
        (r#"{"roll": "b"}"#, "is not a list"),
        (r#"{"roll": {"b": 1}}"#, "is not a list"),
        (r#"{"roll": ["c"]}"#, "not declared"),
        (r#"{"roll": [{"to": "b", "wieght": 2}]}"#, "wieght"),
        (r#"{"score": "lots"}"#, "`lots` is not a number of points"),
        (r#"{"score": "1/0"}"#, "divides by zero"),
        (r#"{"score": 1, "roll": ["b"]}"#, "both a roll and a score"),
        (r#"[{"to": "b", "points": true}]"#, "`true` is not a number of points"),
        (r#"[{"to": "b", "points": 1, "weight": 2}]"#, "a move that a player chooses has a weight"),
    ] {
        let text = format!("{{\"positions\": {{\n\"b\": \"win\",\n\"a\": {position}}}}}");
        let error = Reader::new().read_any(text.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with("line 3") && error.contains(cause), "{error}");
    }
}

#[test]
fn positions_may_be_called_roll_or_score() {
    for text in [
        r#"{"a": {"roll": {}, "score": {}}}"#,
        r#"{"positions": {"roll": ["points"], "points": "win"}}"#,
    ] {
        assert!(
            matches!(Reader::new().read_any(text.as_bytes()), Ok(AnyGraph::Plain(_))),
            "{text}"
        );
    }
}
