use loopwise_dice::{DiceSet, Layout};

/// The dice as `name=faces`, or the error. `/` stands for a new line.
pub(super) fn read(text: &str, layout: Layout) -> String {
    match DiceSet::read(text.replace(" / ", "\r\n").as_bytes(), layout) {
        Ok(set) => {
            let dice =
                set.names().iter().zip(set.dice()).map(|(name, die)| format!("{name}={die}"));
            Vec::from_iter(dice).join(" ")
        }
        Err(error) => error.to_string(),
    }
}

#[track_caller]
pub(super) fn check(expected: &str, texts: &[&str]) {
    let results = texts.iter().map(|text| (text, read(text, Layout::Detect)));
    let wrong = Vec::from_iter(results.filter(|(_, result)| result != expected));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn json() {
    check(
        "red=4,4,9 blue=1,6",
        &[
            r#"{"red": [4, 4, 9], "blue": [1, 6]}"#,
            r#"{"red": {"4": 2, "9": 1}, "blue": "d{1,6}"}"#,
            r#"```json / // two dice / {"red": [4, 4, 9], "blue": [1, 6]} / ```"#,
            r#"["red=4:2,9", "blue=1,6"]"#,
            r#"{"dice": [{"name": "red", "faces": [4, 4, 9]}, {"faces": "1,6", "name": "blue"}]}"#,
            r#"{"name": "red", "faces": [4, 4, 9]} / {"name": "blue", "faces": [1, 6]}"#,
        ],
    );
}

#[test]
fn faults_are_placed_and_named() {
    for (text, start) in [
        (r#"[{"faces": [1, 2], "weights": [3, 1]}]"#, "line 1: `weights` would be ignored"),
        ("[[1, 2], / [1, / true]]", "line 3: the face `true` is not a number"),
        ("[[1, 2], / [1, 2]", "line 2: this is not valid JSON"),
        ("[[1, 2], / [[1], 2]]", "line 2: `[1]` is nested too deep"),
        ("{\"a\": [1], / \"a\": [2]}", "line 2: `a` names two dice"),
        ("{\"a\": [1], / \"b\": null}", "line 2: in the die `b`, `null` is not a die"),
    ] {
        let message = read(text, Layout::Detect);
        assert!(message.starts_with(start), "{text}: {message}");
    }
}

#[test]
fn faces_need_not_be_whole() {
    let expected = loopwise_dice::DiceSet::parse(["red=0.5,1.5", "blue=1,2"]).unwrap();
    for file in [
        "red,0.5,1.5\nblue,1,2",
        "red;0,5;1,5\nblue;1;2",
        "red,1/2,3/2\nblue,1,2",
        "red,blue\n0.5,1\n1.5,2",
        r#"{"red": [0.5, "3/2"], "blue": [{"value": 1, "count": "1"}, 2]}"#,
    ] {
        let set = loopwise_dice::SetReader::new().read(file.as_bytes()).unwrap();
        assert_eq!((set.names(), set.dice()), (expected.names(), expected.dice()), "{file}");
    }
}
