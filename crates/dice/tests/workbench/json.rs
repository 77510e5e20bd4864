//! Dice that JSON describes by more than their faces.

use loopwise_dice::{DiceSet, Layout};

fn read(text: &str) -> Result<DiceSet, String> {
    DiceSet::read(text.as_bytes(), Layout::Detect).map_err(|error| error.to_string())
}

#[test]
fn a_number_of_faces_is_a_standard_die() {
    let expected = DiceSet::parse(["ash=d6", "elm=d8"]).unwrap();
    for text in [
        r#"[{"name": "ash", "faces": 6}, {"name": "elm", "faces": 8}]"#,
        r#"[{"id": 1, "name": "ash", "faces": "6"}, {"name": "elm", "faces": 8.0, "colour": "red"}]"#,
        r#"{"dice": [{"name": "ash", "sides": 6}, {"name": "elm", "sides": 8, "faces": 8}]}"#,
        r#"{"ash": {"faces": 6}, "elm": {"sides": [1, 2, 3, 4, 5, 6, 7, 8], "mean": 4.5}}"#,
        r#"{"name": "ash", "sides": 6} {"name": "elm", "faces": "d8", "bonus": null}"#,
    ] {
        assert_eq!(read(text).as_ref(), Ok(&expected), "{text}");
    }
    let one_face = read(r#"[{"faces": [6]}, {"faces": [8]}]"#);
    assert_eq!(one_face, Ok(DiceSet::parse(["6", "8"]).unwrap()));
}

#[test]
fn a_key_that_changes_a_die_is_refused_by_name() {
    for (text, cause) in [
        (r#"[{"faces": 6, "count": 2}]"#, "`count` would be ignored"),
        (r#"[{"faces": 6, "min": 0}]"#, "`min` would be ignored"),
        (r#"[{"faces": 2, "values": ["4", "9"]}]"#, "`values` would be ignored"),
        (r#"[{"faces": [1, 2], "Modifier": 1}]"#, "`Modifier` would be ignored"),
        (r#"[{"faces": [1, 2], "probabilities": ["1/3", "2/3"]}]"#, "`probabilities` would be"),
        (r#"{"dice": [[1, 2], [3]], "rolls": 2}"#, "`rolls` would be ignored"),
        (r#"[{"faces": [1], "faces": [2]}]"#, "the key `faces` is repeated"),
        (r#"{"dice": [[1]], "dice": [[2]]}"#, "the key `dice` is repeated"),
        (r#"[{"faces": 0}]"#, "`d0` is not a die"),
        (r#"[{"faces": 6.5}]"#, "`6.5` is not a die"),
        (r#"{"ash": 6}"#, "`6` is not a die"),
        (r#"{"\ud800": [6]}"#, "half of a character"),
    ] {
        let message = read(text).unwrap_err();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn rows_in_brackets_are_not_json() {
    assert_eq!(read("[2 4 9]\n[1 6 8]"), Ok(DiceSet::parse(["2,4,9", "1,6,8"]).unwrap()));
}
