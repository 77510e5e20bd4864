//! What a front end relies on. The command's transcripts hold the sentences themselves.

use std::io::ErrorKind;

use loopwise_answers::dice::{Comparison, Extras, ThirdDie};
use loopwise_answers::{Block, write_json};
use loopwise_dice::DiceSet;

#[test]
fn a_report_leaves_each_setting_to_its_front_end() {
    let set = DiceSet::parse(["grime"]).unwrap();
    let odds = Comparison::new(&set).rolls(30).odds(Extras::default()).unwrap();
    let mut text = String::new();
    for block in odds.answer().unwrap().report(2).blocks() {
        if let Block::Line(line) = block {
            text += &line.worded(|setting| format!("<{setting:?}>"));
        }
    }
    for setting in ["<BeatsMoreOften>", "<Show>", "<Json>"] {
        assert!(text.contains(setting), "{setting} is missing from {text}");
    }
    assert!(!text.contains("--"), "{text}");
}

#[test]
fn a_list_too_long_to_hold_is_written_as_it_is_found() {
    let a = "2,4,9".parse().unwrap();
    let b = "1,6,8".parse().unwrap();
    let list = ThirdDie::new(&a, &b).faces(Some(30)).range(Some(1..=1000)).list().unwrap();
    let mut small_output = [0; 1000];
    let error = write_json(&list, &mut small_output[..]).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::WriteZero);
    assert!(small_output.starts_with(br#"{"dice": [["#));
}

#[cfg(feature = "design")]
#[test]
fn a_contradiction_names_its_dice() {
    let names = ["rock", "paper"].map(str::to_owned);
    let error = loopwise_answers::dice::NamedChart::new(&names, &[(0, 1), (1, 0)]).unwrap_err();
    assert!(error.to_string().starts_with("`rock` can't both beat `paper` and lose to it"));
}
