//! What a mistake is answered with, and what draws a warning.

use loopwise_games::Notation;
use loopwise_rules::{Obstacle, Rules, RulesFile};

use crate::built_in;

/// Tapatan's file, with one part of it replaced.
fn changed(old: &str, new: &str) -> String {
    let file = RulesFile::built_in("tapatan").unwrap().unwrap();
    assert!(file.text().contains(old), "{old}");
    file.text().replacen(old, new, 1)
}

#[test]
fn a_mistake_has_its_place_its_cause_and_a_remedy() {
    for (old, new, message) in [
        ("format = 1", "format = 2\nchance = 1", "line 1, column 10: these rules are in format 2"),
        ("format = 1", "", "line 1, column 1: `format` is missing; add it"),
        (
            "grid =",
            "gird =",
            "line 6, column 1: `gird` is not a key of [board]; did you mean `grid`?",
        ),
        ("\"3x3\"", "\"9x9\"", "81 cells, past the limit of 64"),
        ("\"3x3\"", "\"3x99999999999\"", "line 6, column 8: `3x99999999999` is not a size"),
        ("\"3x3\"", "“3x3”", "use straight quotes"),
        (
            "\"3x3\"",
            "\"{size}x3\"",
            "`size` is not a parameter; give it a value under [parameters]",
        ),
        ("a1 b2 c3", "a1 b2 c4", "line 8, column 10: `c4` is not a cell"),
        ("hand = 3", "hand = -1", "`hand` must be a whole number from 0 to 99"),
        ("hand = 3", "hand = { x = 3, 0 = 3 }", "`0` is not a key of `hand`"),
        ("hand = 3", "start = \"a1\"", "two pieces start on a1; give each its own cells"),
        ("\"step\"", "\"stpe\"", "line 17, column 8: `move` can't be `stpe`; did you mean `step`?"),
        (
            "\"step\"",
            "\"step\"\ndistance = 2",
            "line 18, column 1: `distance` is not a key of a step",
        ),
        ("\"step\"", "\"step\"\ncapture = true", "write onto = \"empty or theirs\""),
        ("\"step\"", "\"step\"\npiece = \"mna\"", "`mna` is not a piece; did you mean `man`?"),
        ("\"step\"", "\"step\"\nto = \"egde\"", "did you mean `edge`?"),
        ("\"step\"", "\"step\"\ndirections = \"forward diagonal\"", "one direction or two"),
        ("\"step\"", "\"step\"\nto = \"top left\"", "write \"top in left\" for the corner"),
        ("\"step\"", "\"step\"\nto = \"A1-B2\"", "did you mean `a1:b2`?"),
        ("[[endings]]", "", "put it under a heading [[endings]]"),
        ("hand = 3", "hand = {men}", "put a parameter in quotes"),
        ("hand = 3", "hand =\u{A0}3", "no-break space"),
        ("mine in hand = 0", "mine = 0 or theirs = 0", "write the rule twice"),
        ("mine in hand = 0", "placed", "`placed` is not a condition"),
        ("mine in hand = 0", "man = 3", "both sides have a `man`; write `my man`"),
        ("line = 3", "line = 3\nreach = \"far\"", "`reach` can't go with `line`"),
        ("line = 3", "cells = [\"a1\", \"b1\"]", "for cells that go together write \"a1 b1\""),
        ("line = 3", "line = 3\nexcept = \"a1\"", "no line or pattern lies wholly in these cells"),
        ("line = 3", "line = 3\nholding = [\"mine\"]", "`holding` has 1 for 3 cells"),
        ("result = \"win\"", "", "line 20, column 1: `result` is missing"),
        ("name = \"tapatan\"", "name = \"\\u001b[2J\"", r"`\u{1b}[2J` can't be a game's name"),
    ] {
        let error = Rules::parse(&changed(old, new)).unwrap_err().to_string();
        assert!(error.contains(message), "{new}: {error}");
    }
}

#[test]
fn a_parameter_takes_only_a_value_of_its_type() {
    let mut file = RulesFile::built_in("hex:3").unwrap().unwrap();
    assert!(file.set("sise", "4").unwrap_err().to_string().contains("did you mean `size`?"));
    assert!(file.set("size", "4\n[x]").unwrap_err().to_string().contains("a whole number"));
    file.set("size", "2").unwrap();
    assert_eq!(file.rules().unwrap().name(), "hex:2");
    assert!(
        RulesFile::built_in("chess:QK").unwrap().unwrap_err().to_string().contains("chess:KQKR")
    );
}

#[test]
fn a_rule_that_can_never_apply_draws_a_warning() {
    for (old, new, line, text) in [
        ("line = 3", "line = 4", 20, "this ending can never happen"),
        ("a1 b2 c3", "a1 c3", 8, "past b2"),
        ("mine in hand = 0", "mine = 4", 16, "this move can never be made"),
        ("line = 3", "when = \"x in corners = 3\"", 20, "give it a `side`"),
        ("[board]", "[parameters]\nsize = 3\n[board]", 6, "`size` is never used"),
        ("[[endings]]", "[mill]\nline = 4\n[[endings]]", 20, "this mill can never take a piece"),
    ] {
        let warnings = Rules::parse(&changed(old, new)).unwrap().warnings();
        assert!(
            matches!(&warnings[..], [only] if only.line == line && only.text.contains(text)),
            "{warnings:?}"
        );
    }
    for name in RulesFile::built_in_names() {
        assert_eq!(built_in(name).warnings(), [], "{name}");
    }
}

#[test]
fn rules_that_have_no_index_say_why() {
    let obstacle = |text: &str| Rules::parse(text).unwrap().compile().unwrap_err();
    assert_eq!(obstacle(&changed("[board]", "solver = \"search\"\n[board]")), Obstacle::Asked);
    let by_region = obstacle(&changed("mine in hand = 0", "mine in edge = 3"));
    assert_eq!(by_region.to_string(), "the rule on line 16 depends on a count in a region");
    assert_eq!(built_in("hex:8").compile().unwrap_err(), Obstacle::TooManyPositions);
}

#[test]
fn a_position_that_cannot_be_is_refused_with_the_reason() {
    for (name, text, reason) in [
        ("tapatan", ".../.../...", "whose turn"),
        ("tapatan", ".../.../...:x", "how many x are in hand"),
        ("tapatan", "xx./.../...:o:x1o3", "no game by these rules"),
        ("connect-four:4x2", "x.../....:o", "an empty cell under it"),
        ("chess:KQK", "k7/8/8/8/8/8/8/Q6K w", "black is in check"),
        ("chess:KRK", "k7/8/8/8/8/8/8/4K2R w K - 0 1", "no castling"),
        ("chess:KPK", "k7/8/8/8/8/8/8/P6K w", "a pawn can't stand on a1"),
    ] {
        let error = built_in(name).compile().unwrap().parse(text).unwrap_err();
        assert!(error.contains(reason), "{text}: {error}");
    }
}
