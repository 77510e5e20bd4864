//! The commands for any game: their JSON, their dialogue and their exit statuses.

use serde_json::json;

use super::*;

const MAZE: &str = "digraph { start=a; a -> b [label=hop]; a -> c [again=true]; a -> d; d -> a; c [outcome=draw] }";

fn saved(text: &str) -> tempfile::NamedTempFile {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(text.as_bytes()).unwrap();
    file
}

#[test]
fn counts() {
    let start = json!({"outcome": "win", "distance": 1});
    assert_eq!(
        value("solve", MAZE),
        json!({"positions": 4, "win": 1, "lose": 2, "draw": 1, "longest": 2, "start": start})
    );
    assert_eq!(
        value("solve -", "a,a"),
        json!({"positions": 1, "win": 0, "lose": 0, "draw": 1, "longest": null, "start": null})
    );
    for (line, input, positions) in [
        ("solve --unended", MAZE, 2),
        ("solve --reachable --start b", MAZE, 1),
        ("solve ring:-", RING, 10),
        ("solve ring:- --unended", RING, 8),
        ("solve tic-tac-toe --fold", "", 765),
        ("solve tic-tac-toe --unended --reachable", "", 4520),
        ("solve l-game", "", 18_368),
    ] {
        assert_eq!(value(line, input)["positions"], positions, "{line}");
    }
    assert_eq!(value("solve --no-move win", MAZE)["start"]["outcome"], "draw");
    assert_eq!(
        answer(&words("solve --csv"), MAZE),
        "position,outcome,distance,best\na,win,1,b\nb,lose,0,\nc,draw,,\nd,lose,2,a\n"
    );
}

#[test]
fn queries() {
    let moves = json!([
        {"move": "hop", "to": "b", "outcome": "win", "distance": 1, "again": false},
        {"move": "d", "to": "d", "outcome": "win", "distance": 3, "again": false},
        {"move": "c", "to": "c", "outcome": "draw", "distance": null, "again": true},
    ]);
    assert_eq!(
        value("query -", MAZE),
        json!({"position": "a", "outcome": "win", "distance": 1, "moves": moves, "line": ["b"]})
    );
    assert_eq!(value("query ring:- 1/1", RING)["distance"], 2);
    assert_eq!(value("query - -1", "from,to\n-1,0")["outcome"], "win");
}

#[test]
fn verdicts() {
    let game = saved(MAZE);
    let verify = |answers: &str| {
        let Output { status, stdout, .. } =
            run(&["verify", game.path().to_str().unwrap(), "--answers", "-"], answers);
        (status.code().unwrap(), String::from_utf8(stdout).unwrap())
    };
    let right = answer(&words("solve --csv"), MAZE);
    assert!(matches!(verify(&right), (0, text) if text.starts_with("Right")));
    for (from, to, why) in [
        (
            "d,lose,2,a",
            "d,draw,,",
            "Wrong: d is given as `draw`, but by the other answers every move loses",
        ),
        ("c,draw,,\n", "", "Wrong: c has no answer."),
        ("a,win,1,b", "a,win,1,d", "Wrong: a has the right value, but no best move leads to d."),
    ] {
        assert!(
            matches!(verify(&right.replace(from, to)), (1, text) if text.starts_with(why)),
            "{why}"
        );
    }
    assert_eq!(verify("position,outcome,distance\nz,win,1"), (2, String::new()));
}

#[test]
fn play() {
    let game = saved("digraph { start=a; a -> end; a -> b -> a; a -> c -> e; a -> f -> f }");
    let play = |flags: &[&str], typed| {
        answer(&[&["play", game.path().to_str().unwrap()], flags].concat(), typed)
    };
    for (flags, typed, parts) in [
        (&[][..], "hint\nend\n", &["Play end: you can win in 1 ply.", "You win."][..]),
        (
            &[],
            "undo\nendd\n#3\n",
            &[
                "no move to take back",
                "did you mean `end`?",
                "threw away the win: I can win",
                "I play e.",
                "I win.",
            ],
        ),
        (&[], "f\nundo\nend\n", &["threw away the win: it is a draw", "You win."]),
        (&[], "f\nf\n", &["come up before, so it is a draw"]),
        (&["--second"], "", &["I play end.", "I win."]),
        (&["b"], "", &["At b."]),
    ] {
        let transcript = play(flags, typed);
        assert!(parts.iter().all(|part| transcript.contains(part)), "{transcript}");
    }
    assert!(answer(&words("play l-game --second"), "").contains("B to move"));
}

#[test]
fn names_cannot_steer_the_terminal() {
    let game = saved("from,to,move\na,\u{1b}[2J,\u{1b}[1m\n\u{1b}[2J,z,\u{1b}[1m");
    for line in ["query", "play", "solve", "query --json", "draw -o -"] {
        let arguments =
            [&words(line)[..], &[game.path().to_str().unwrap(), "--start", "a"]].concat();
        assert!(!answer(&arguments, "hint\n#1\n").contains('\u{1b}'), "{line}");
    }
}

#[test]
fn refusals() {
    for (line, input, part) in [
        ("solve tictactoe", "", "did you mean `tic-tac-toe`?"),
        ("solve l-game --no-move win", "", "not a graph file"),
        ("solve --reachable", "a,b", "--start"),
        ("solve", "4 3\n1 2\n2 3\n3 4", "standard input, line 1: `4 3` could be a move"),
        ("play", MAZE, "reads your moves"),
        ("query -", "a,b", "no start; name a position after it, such as a"),
        ("query ring:- 5/1", RING, "a cell from 0 to 4"),
        ("query tic-tac-toe xxx/.../...", "", "play never reaches it"),
        ("draw l-game -o game.pdf", "", ".svg, .png or .dot"),
    ] {
        let message = refusal(&words(line), input);
        assert!(message.contains(part), "{line}: {message}");
    }
}
