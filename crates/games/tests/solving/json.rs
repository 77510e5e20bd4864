//! The JSON that Python and networkx save.

use super::files::{check, read_with};
use super::*;

/// Node-link JSON of the nodes `a` and `b`.
fn node_link(top: &str, links: &str) -> String {
    format!(r#"{{{top}, "nodes": [{{"id": "a"}}, {{"id": "b"}}], "edges": [{links}]}}"#)
}

/// The same, with one directed link from `a` to `b` that has these attributes.
fn one_link(attributes: &str) -> String {
    node_link(r#""directed": true"#, &format!(r#"{{"source": "a", "target": "b", {attributes}}}"#))
}

#[test]
fn a_bare_dict() {
    check(
        "a>b b>c",
        &[
            r#"{"a": ["b"], "b": ["c"], "c": []}"#,
            r#"{"c": "lose", "b": [{"to": "c"}], "a": ["b"]}"#,
            r#"{"a": {"b": {}}, "b": {"c": {}}, "c": {}}"#,
        ],
    );
    check("a>>b:hop", &[r#"{"a": {"b": {"again": true, "move": "hop"}}, "b": {}}"#]);
    check("a>b a>c [`b`]", &[r#"{"a": ["b", "c"]}"#]);
    check("1>2 2>1", &[r#"{"1": [2], "2": [1.0]}"#]);
    check("1.0>2.0", &[r#"{"1.0": [2], "2.0": []}"#]);
    check("end=win start>end", &[r#"{"start": ["end"], "end": "win"}"#]);
}

#[test]
fn networkxs_shapes() {
    check(
        "start=a a>b a>>c:jump b=win",
        &[
            r#"{"directed": true, "multigraph": false, "graph": {"start": "a"},
                "nodes": [{"id": "a"}, {"outcome": "win", "id": "b"}, {"id": "c", "outcome": null}],
                "edges": [{"source": "a", "target": "b"},
                          {"again": true, "move": "jump", "source": "a", "target": "c"}]}"#,
            r#"{"directed": true, "multigraph": true, "start": "a",
                "links": [{"source": "a", "target": "b", "key": 0},
                          {"source": "a", "target": "c", "key": 0, "Again": 1, "label": "jump"}],
                "nodes": ["a", {"id": "b", "outcome": "win"}, "c"]}"#,
            r#"{"directed": true, "multigraph": false, "graph": [["start", "a"]],
                "nodes": [{"id": "a"}, {"outcome": "win", "id": "b"}, {"id": "c"}],
                "adjacency": [[{"id": "b"}, {"again": true, "move": "jump", "id": "c"}], [], []]}"#,
        ],
    );
    check(
        "start=(0, 1) (0, 1)>('x', (2,))",
        &[r#"{"directed": true, "graph": {"start": [0, 1]},
              "nodes": [{"id": [0,1]}, {"id": ["x", [2]]}],
              "edges": [{"source": [0, 1], "target": ["x",[2]]}]}"#],
    );
    let lone = solved(r#"{"directed": true, "nodes": [{"id": 7}], "edges": []}"#);
    assert_eq!(value(&lone, "7"), Value::Lose(0));
}

#[test]
fn links_are_one_or_two_as_networkx_has_them() {
    let twice = |multigraph: bool, key: u8| {
        let links = format!(
            r#"{{"source": "a", "target": "b", "key": 0}},
               {{"source": "a", "target": "b", "key": {key}, "again": true}}"#
        );
        node_link(&format!(r#""directed": true, "multigraph": {multigraph}"#), &links)
    };
    check("a>b a>>b", &[&twice(true, 1)]);
    check("a>>b", &[&twice(true, 0), &twice(false, 1)]);
}

#[test]
fn what_is_assumed_or_left_out_is_noted() {
    check("a>b [`weight`, `colour`]", &[&one_link(r#""weight": 2, "colour": [1, 0, 0]"#)]);
    let link = r#"{"source": "a", "target": "b"}"#;
    check("a>b [each link]", &[&node_link(r#""graph": {}"#, link)]);
}

#[test]
fn links_with_no_direction_need_the_setting() {
    for text in [
        &node_link(r#""directed": false"#, r#"{"source": "a", "target": "b"}"#),
        &one_link(r#""type": "Undirected""#),
        &one_link(r#""directed": false"#),
        &one_link(r#""dir": "both""#),
        r#"{"directed": false, "multigraph": false, "nodes": [{"id": "a"}, {"id": "b"}],
            "adjacency": [[{"id": "b"}], [{"id": "a"}]]}"#,
        r#"{"directed": false, "multigraph": true, "nodes": [{"id": "a"}, {"id": "b"}],
            "adjacency": [[{"id": "b", "key": 0}], [{"id": "a", "key": 0}]]}"#,
    ] {
        assert_eq!(read_with(Reader::new().undirected(true), text), "a>b b>a", "{text}");
        let refusal = read_with(Reader::new(), text);
        assert!(refusal.ends_with("with the undirected setting"), "{refusal}");
    }
    for text in [r#"{"a": ["b"], "b": []}"#, r#"{"positions": {"a": ["b"], "b": []}}"#] {
        assert_eq!(read_with(Reader::new().undirected(true), text), "a>b b>a");
    }
}

#[test]
fn a_key_that_could_change_the_game_is_refused_by_name() {
    for (text, key) in [
        (r#"{"a": {"roll": [{"to": "a"}]}}"#, "roll"),
        (r#"{"a": ["b"], "b": {"score": -3}}"#, "score"),
        (r#"{"a": [{"to": "a", "points": 2}]}"#, "points"),
        (r#"{"a": {"a": {"points": 2}}}"#, "points"),
        (r#"{"a": {"a": {"0": {"again": true}}}}"#, "a"),
        (r#"{"postions": {"hall": ["hall"]}}"#, "hall"),
        (r#"{"start": "a", "a": []}"#, "a"),
        (r#"{"directed": false, "a": ["b"]}"#, "directed"),
        (r#"{"nodes": [{"id": "a", "score": 1}], "edges": []}"#, "score"),
        (r#"{"nodes": [{"id": "a", "outcom": "win"}], "edges": []}"#, "outcom"),
        (r#"{"nodes": [{"id": "a", "again": true}], "edges": []}"#, "again"),
        (r#"{"nodes": [], "edges": [], "links": []}"#, "links"),
        (r#"{"nodes": [], "edges": [], "options": {"type": "undirected"}}"#, "options"),
        (&one_link(r#""points": 2"#), "points"),
        (&one_link(r#""agian": true"#), "agian"),
        (&one_link(r#""outcome": "win""#), "outcome"),
        (&one_link(r#""dir": "back""#), "dir"),
        (&one_link(r#""target": "a""#), "target"),
    ] {
        let message = read_with(Reader::new(), text);
        let (cause, _) = message.split_once("; ").expect(&message);
        assert!(cause.starts_with("line 1: ") && cause.contains(&format!("`{key}`")), "{message}");
    }
}

#[test]
fn faults_are_placed_and_named() {
    let deep = format!(r#"{{"nodes": [{}{}], "edges": []}}"#, "[".repeat(9999), "]".repeat(9999));
    for (text, start) in [
        ("{0: [1, 2], 1: []}", "line 1: this is not valid JSON"),
        (r#"{"a": [["b", 3]]}"#, r#"line 1: `["b", 3]` is nested too deep"#),
        (r#"{"a": [null]}"#, "line 1: a move leads to null"),
        (r#"{"a": "b"}"#, "line 1: `a` has `b`, which is no outcome"),
        (r#"{"from": ["a", "b"], "to": ["b", "c"]}"#, "line 1: `from` and `to` could be"),
        (
            r#"{"nodes": [{"id": 1}, / {"id": "1"}], "edges": []}"#,
            "line 2: the key `1` is repeated",
        ),
        (r#"{"nodes": [{"name": "a"}], "edges": []}"#, r#"line 1: `{"name": "a"}` has no "id""#),
        (r#"{"nodes": ["a"], / "adjacency": []}"#, "line 2: `adjacency` has 0 lists for 1"),
        (&node_link(r#""directed": "no""#, ""), r#"line 1: `"no"` is neither true nor false"#),
        (
            &node_link(r#""directed": true"#, r#"{"source": 0, "target": 1}"#),
            "line 1: a move leads to 0, which is not declared",
        ),
        (
            r#"{"nodes": [ / {"id": "a", "outcome": "win"}], "edges": [{"source": "a", "target": "a"}]}"#,
            "line 2: `a` has an outcome, but also has moves",
        ),
        (&deep, "line 1: `[[[["),
    ] {
        let message = read_with(Reader::new(), text);
        assert!(message.starts_with(start), "{message}");
    }
}
