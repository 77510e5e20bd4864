use super::*;

/// The start, the moves in order and the stated endings, or else the error. ` / ` is a new line.
pub(super) fn read_with(reader: Reader, text: &str) -> String {
    let graph = match reader.read(text.replace(" / ", "\r\n").as_bytes()) {
        Ok(graph) => graph,
        Err(error) => return error.to_string(),
    };
    let (notes, game) = (graph.notes().to_vec(), graph.solve());
    let mut parts =
        Vec::from_iter(game.start().map(|start| format!("start={}", game.name(&start))));
    let mut positions = Vec::from_iter(game.positions());
    positions.sort_by_key(|position| game.name(position));
    for position in positions {
        let mut moves = game.ranked_moves(&position);
        moves.sort_by_key(|choice| choice.index);
        for choice in &moves {
            let label = game
                .move_name(&position, choice, false)
                .map(|label| format!(":{label}"))
                .unwrap_or_default();
            parts.push(format!(
                "{}{}{}{label}",
                game.name(&position),
                if choice.again { ">>" } else { ">" },
                game.name(&choice.to)
            ));
        }
        let outcome = game.value(&position).unwrap().outcome();
        parts.extend(
            (moves.is_empty() && outcome != Outcome::Lose)
                .then(|| format!("{}={outcome}", game.name(&position))),
        );
    }
    parts.extend(notes.iter().map(|note| format!("[{}]", note.split(" is taken").next().unwrap())));
    parts.join(" ")
}

#[track_caller]
pub(super) fn check(expected: &str, texts: &[&str]) {
    let results = texts.iter().map(|text| (text, read_with(Reader::new(), text)));
    let wrong = Vec::from_iter(results.filter(|(_, result)| result != expected));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn json_and_dot() {
    check(
        "start=a a>b a>>c:jump b=win c=draw",
        &[
            r#"{"start": "a", "positions": {"a": ["b", {"to": "c", "move": "jump", "again": true}], "b": "win", "c": "draw"}}"#,
            "digraph { start=a; a -> b; a -> c [label=jump, again=true]; b [outcome=win]; c [outcome=draw] }",
            r#"/* x */ STRICT DiGraph "G" { / # 1 / graph [start="a"]; node [label="\N"]; "a":n -> b:p:s; a -> c; a -> c [label="ju" + "mp"][again=True]
               subgraph cluster { node [outcome=win]; b; a; start=b } b [outcome=WIN]; { node [outcome=draw] } c [outcome=<draw>] } // end"#,
        ],
    );
    check(
        "a>b a>c b>d c>d",
        &[
            "digraph { a -> { b c } -> d }",
            "digraph { a -> b, c; subgraph s { b } subgraph s { c } -> d }",
        ],
    );
    check("-1.5>>x\"y x\"y>z", &[r#"digraph { { edge [again=1] -1.5 -> "x\"y" } "x\"y" -> z }"#]);
    check("x=win", &["digraph { y; node [outcome=win]; x; y }"]);
}

#[test]
fn faults_are_placed_and_named() {
    let deep = format!("digraph {}", "{".repeat(100_000));
    let nested =
        format!(r#"{{"positions": {{"a": {}{}}}}}"#, "[".repeat(100_000), "]".repeat(100_000));
    for (text, start) in [
        ("{'positions': {'a': []}}", "line 1: this is not valid JSON"),
        ("digraph my-game {a->b}", "line 1: `-` has no place here"),
        ("digraph { a -> b [dir=both] }", "line 1: `dir=both` draws"),
        ("digraph { a -> b [outcome=win] }", "line 1: a move has an outcome"),
        (
            r#"{"positions": { / "hall": ["hal"]}}"#,
            r#"line 2: a move leads to "hal", which is not declared; declare it under "positions", or did you mean `hall`?"#,
        ),
        (r#"{"positions": {"a": [], / "a": []}}"#, "line 2: the key `a` is repeated"),
        (r#"{"positions": {"a": [{"to": "a", "to": "a"}]}}"#, "line 1: the key `to` is repeated"),
        (
            r#"{"positions": {"a": [{"to": "a", "agian": true}]}}"#,
            "line 1: the key `agian` is not known; did you mean `again`?",
        ),
        (r#"{"positions": {"a": []}, / "start": "z"}"#, "line 2: `z` is not a position"),
        (r#"{"positions": {"a": "victory"}}"#, "line 1: `victory` is not an outcome"),
        (&nested, "line 1: `[[[["),
        ("graph { a -- b }", "line 1: this graph is undirected"),
        ("digraph { / a -- b }", "line 2: `--` has no place in this graph"),
        ("digraph { a -> b / a [outcome=win] }", "line 2: `a` has an outcome, but also has moves"),
        ("digraph { a -> }", "line 1: DOT needs a name or `{` here, not `}`"),
        ("digraph { a -> b", "line 1: DOT needs a name or `{` here, not the end"),
        (&deep, "line 1: subgraphs are nested over 100 deep"),
    ] {
        let message = read_with(Reader::new(), text);
        assert!(message.starts_with(start), "{message}");
    }
}
