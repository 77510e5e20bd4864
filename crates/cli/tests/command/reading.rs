//! A file that could be meant two ways names a flag, and that flag settles it.

use super::*;

/// The rows of `solve --csv` with no header, parted by spaces.
fn rows(flags: &str, input: impl AsRef<[u8]>) -> String {
    let output = run(&words(&format!("solve --csv {flags}")), input);
    assert_eq!(output.status.code(), Some(0), "{}", String::from_utf8_lossy(&output.stderr));
    Vec::from_iter(String::from_utf8(output.stdout).unwrap().lines().skip(1)).join(" ")
}

#[test]
fn each_refusal_names_the_flag_that_settles_it() {
    for (input, flag, expected) in [
        ("1 2 0.5\n2 3 7\n", "--columns 1,2", "1,lose,2,2 2,win,1,3 3,lose,0,"),
        ("a b c\nb c\nc\n", "--format adjacency", "a,win,1,c b,win,1,c c,lose,0,"),
        ("4 2\n1 2\n2 3\n", "--format contest", "1,lose,2,2 2,win,1,3 3,lose,0, 4,lose,0,"),
        ("Source,Target,Type\na,b,Undirected\n", "--undirected", "a,draw,,b b,draw,,a"),
        ("a,#b\n#b,c\n", "--comments off", "a,lose,2,\"#b\" \"#b\",win,1,c c,lose,0,"),
        ("a,b # 2\nb,c\n", "--comments on", "a,lose,2,b b,win,1,c c,lose,0,"),
    ] {
        let message = refusal(&["solve"], input);
        assert!(message.contains(flag), "{message}");
        assert_eq!(rows(flag, input), expected);
    }
}

#[test]
fn a_guessed_encoding_is_told_and_can_be_set() {
    let greek = b"from,to\n\xE1,\xE2\n";
    assert!(String::from_utf8_lossy(&run(&["solve"], greek).stderr).contains("--encoding"));
    assert_eq!(rows("--encoding greek", greek), "\"α\",win,1,\"β\" \"β\",lose,0,");
    assert!(refusal(&["solve", "--encoding", "klingon"], "").contains("no encoding's label"));

    let dice = answer(&words("dice odds - --encoding greek"), b"\xE1,1,3\n\xE2,3,4\n");
    assert!(dice.starts_with("β beats α"), "{dice}");
}

#[test]
fn charts_and_dice_take_the_flags_too() {
    let chart = "game,lost,won\n1,hen,fox\n2,asp,hen\n";
    let design = value("dice design tournament --columns won,lost", chart);
    assert_eq!(design["names"], serde_json::json!(["fox", "hen", "asp"]));
    let odds = value("dice odds --file - --comments off", "a,1,3\n#b,3,4\n");
    assert_eq!(odds["dice"][1]["name"], "#b");
}

#[test]
fn a_column_of_best_moves_is_checked_under_any_usual_heading() {
    let mut game = tempfile::NamedTempFile::new().unwrap();
    game.write_all(b"a,b\na,c\nc,b\n").unwrap();
    let verify = ["verify", game.path().to_str().unwrap(), "--answers", "-"];
    for heading in ["best", "best_move", "Best Move"] {
        for (best, status) in [("b", 0), ("c", 1)] {
            let rows = format!(
                "position,outcome,distance,{heading}\na,win,1,{best}\nb,lose,0,\nc,win,1,b\n"
            );
            assert_eq!(run(&verify, rows).status.code(), Some(status), "{heading}");
        }
    }
    let rows = "position,outcome,distance,reply\na,win,1E+00,c\nb,lose,0.0,\nc,win,1,b\n";
    assert_eq!(run(&verify, rows).stderr, b"note: the answers' `reply` is not checked\n");
}
