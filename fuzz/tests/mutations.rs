//! A quick, seeded round of fuzzing: good inputs with a few bytes spoiled.

use fastrand::Rng;

const SCRAPS: &[&str] = &[
    " ",
    "\t",
    "\n",
    "\r",
    "\r\n",
    "0",
    "1",
    "7",
    "10",
    "99999999",
    "-",
    "+",
    ".",
    ":",
    "/",
    "x",
    ",",
    ";",
    "\"",
    "=",
    "..",
    "d",
    "e",
    "{",
    "]",
    "#",
    "\0",
    "\u{1A}",
    "\u{A0}",
    "\u{FEFF}",
    "\u{2212}",
    "\u{2028}",
    "9223372036854775807",
];

fn spoil(text: &str, rng: &mut Rng) -> Vec<u8> {
    let mut text = text.to_owned();
    for _ in 0..rng.usize(..3) {
        let at = text.floor_char_boundary(rng.usize(..text.len()));
        let end = text.ceil_char_boundary(at + rng.usize(..3));
        text.replace_range(at..end, rng.choice(SCRAPS).unwrap());
    }
    let mut bytes = match rng.u8(..8) {
        0 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into_bytes(),
    };
    let at = rng.usize(..bytes.len());
    match rng.u8(..8) {
        0 => bytes.truncate(at),
        1 => bytes[at] = rng.u8(..),
        _ => {}
    }
    bytes
}

#[test]
fn spoiled_inputs_are_read_rightly_or_refused_clearly() {
    let mut rng = Rng::with_seed(1);
    let four = "4\n4 5 6 7 2 4 5 10\n2 2 2 2 1 1 1 1\n10 10 9 1 3 10 7 7 \n1 1 1 1 2 2 2 2\n";
    let three =
        "5\n2 4 9 1 6 8\n-3 120 0 -20 99 100\n3 5 7 2 4 9\n10 20 30 40 50 60\n1 1 1 1 1 1\n";
    for (check, text) in [
        (loopwise_fuzz::ring as fn(&[u8]) -> bool, "130\n6 6 2 3 4 129 64\n5 3 6 100 17 1\n"),
        (loopwise_fuzz::ring, "100000000\n3 99999999 1234567 12\n2 87654321 5\n"),
        (loopwise_fuzz::dice, four),
        (loopwise_fuzz::dice, three),
        (loopwise_fuzz::dice, "3 4 5 6 7\n2 4 5 10 2 2 2 2\n1 1 1 1 10 10 9 1 3\n10\n7 7\n"),
        (loopwise_fuzz::ring, "130 6 6 2\n3 4 129 64 5 3\n6\n100 17 1\n"),
        (
            loopwise_fuzz::graph,
            "Game\nto,from,move,again\na,b,go,yes\n\" =c\",a\n007,7,,0\nb,b\n7,a\n",
        ),
        (loopwise_fuzz::graph, "1 2\n2 3\n3 1\n3 10000000\n2 2\n12 1\n"),
        (
            loopwise_fuzz::graph,
            r#"{"start": "a", "positions": {"a": ["b", {"to": "a", "again": true}], "b": "win"}}"#,
        ),
        (
            loopwise_fuzz::graph,
            "digraph { a -> { b \"c d\" } -> a:n [label=<x>] /* */ e [outcome=draw]; start=a }",
        ),
        (
            loopwise_fuzz::graph,
            "strict digraph { start=random; subgraph s { edge [again=1]; a -> b [key=0] } \
             z -> subgraph s { { c } [outcome=win] a -> b [key=0, move=m] } }",
        ),
        (loopwise_fuzz::graph, r#"{"a": ["b", 2], "b": {"a": {"again": true}}, "2": "draw"}"#),
        (
            loopwise_fuzz::graph,
            r#"{"directed": true, "multigraph": true, "graph": {"start": [0, "x"]},
                "nodes": [{"id": [0, "x"]}, {"id": 1, "outcome": "win"}],
                "links": [{"source": [0, "x"], "target": 1, "key": 0, "weight": 2}]}"#,
        ),
        (
            loopwise_fuzz::graph,
            r#"{"graph": [["start", 1]], "nodes": [1, 2], "adjacency": [[{"id": 2}], []]}"#,
        ),
        (
            loopwise_fuzz::chance::graph,
            r#"{"a": {"roll": [{"to": "a", "weight": 99, "points": "1/3"}, "b", "c"]}, "b": ["a", "c"], "c": {"score": -7}}"#,
        ),
        (loopwise_fuzz::notation, "red=2,\n4,\n9\n[1,\n6\n8],\nd6 + 1\n3,5,7"),
        (
            loopwise_fuzz::dice_file,
            r#"[{"name": "a", "faces": 6}, {"name": "b", "sides": [1, 8]}]"#,
        ),
        (loopwise_fuzz::endings_and_answers, "position,outcome\nc,win\nd,draw\n"),
        (
            loopwise_fuzz::endings_and_answers,
            "position,outcome,distance,best\na,win,1,d\nb,win,1,c\nc,lose,0\nd,lose,0\n",
        ),
        (loopwise_fuzz::notation, "red=4:5,9\n-3..3:2,7.0\n2d{0,3}+1\nd6\ngrime:blue"),
        (loopwise_fuzz::dice_file, "My dice\nname;face 1;face 2;sum\n\"a;b\";1,0;2;3\nc;-4;;\n"),
        (loopwise_fuzz::dice_file, "side,red,blue\n1,2,1\n2,4,6\n3,9,\n"),
        (loopwise_fuzz::dice_file, "big red: 2 4 9\nblue = d{1,6}\n3..5\nd4 1 2\n"),
        (loopwise_fuzz::dice_file, r#"{"a": [1, 2.0], "b": {"4": 5}, "c": {"faces": "d6"}}"#),
    ] {
        let accepted = (0..500).filter(|_| check(&spoil(text, &mut rng))).count();
        assert!((50..450).contains(&accepted), "{accepted} accepted of {text:?}");
    }
}
