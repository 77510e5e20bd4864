//! What DOT means. Each expected graph is the one that Graphviz reads.

use super::files::{check, read_with};
use super::*;

#[test]
fn defaults_belong_to_their_subgraph_and_outlast_its_closing() {
    check(
        "a>>b c>>d",
        &[
            "digraph { subgraph s { edge [again=true]; a -> b } subgraph s { c -> d } }",
            "digraph { subgraph s { edge [again=true] } subgraph s { a -> b; { c -> d } } }",
            "digraph { subgraph s {} edge [again=true]; a -> b; subgraph s { c -> d } }",
        ],
    );
    check(
        "a>>b c>d",
        &[
            "digraph { subgraph s { edge [again=true]; a -> b } c -> d }",
            "digraph { subgraph s { edge [again=true]; a -> b } { subgraph s { c -> d } } }",
            "digraph { subgraph s { edge [again=false] } edge [again=true]; a -> b; subgraph s { c -> d } }",
            r#"digraph { edge [again=true]; a -> b; edge [again=""]; c -> d }"#,
        ],
    );
    check("b=win", &["digraph { a; subgraph s { node [outcome=win] } subgraph s { a; b } c }"]);
    check("a>b:own a>c:all", &["digraph { edge [label=all]; a -> b [move=own]; a -> c }"]);
    check("a>b:all", &["digraph { edge [move=all]; a -> b [label=own] }"]);
    check("a>b", &["digraph { edge [dir=back]; a -> b [dir=forward] }"]);
}

#[test]
fn a_subgraph_stands_for_the_nodes_that_it_has_when_the_statement_ends() {
    check(
        "z>b",
        &["digraph { subgraph p { subgraph s { a } } subgraph q { z -> subgraph s { b } } }"],
    );
    check(
        "z>a z>b",
        &[
            "digraph { subgraph s { a } z -> subgraph s { b } }",
            "digraph { subgraph s { subgraph t { a } { b } } z -> subgraph s {} }",
            "digraph { a; b; z -> { b a b } }",
        ],
    );
    check("a>a a>b b>a b>b", &["digraph { subgraph s { a } -> subgraph s { b } }"]);
}

#[test]
fn attributes_after_a_subgraph_go_to_no_node() {
    let ignored = "a>b [line 1: an outcome after a subgraph]";
    check(ignored, &["digraph { a -> b; { b c } [outcome=win] }"]);
    check("a>b b=win c=win", &["digraph { a -> b; b, c [outcome=win] }"]);
}

#[test]
fn a_key_or_strict_makes_two_mentions_one_edge() {
    check(
        "a>b",
        &[
            "digraph { a -> b [key=0, again=true]; a -> b [key=0, again=false] }",
            r#"digraph { a -> b [key=k]; { edge [again=true]; a -> b [key="k"] } }"#,
            "strict digraph { a -> b [key=0, again=true]; a -> b [again=false] }",
            "strict digraph { a -> b; a -> b [key=1, again=true] }",
        ],
    );
    check(
        "a>b a>>b",
        &[
            "digraph { a -> b [key=0]; a -> b [key=1, again=true] }",
            "digraph { a -> b [key=0]; a -> b [again=true] }",
            "digraph { edge [key=0]; a -> b; a -> b [again=true] }",
        ],
    );
    check("a>b b>>a", &["digraph { a -> b [key=0]; b -> a [key=0, again=true] }"]);
}

#[test]
fn start_is_a_position_or_else_the_seed_of_a_layout() {
    for seed in ["random", "regular", "self", "random42", "7"] {
        let text = format!("digraph {{ layout=neato; start={seed}; a -> b }}");
        check(&format!("a>b [line 1: `start={seed}`]"), &[&text]);
    }
    check("start=random random>b", &["digraph { start=random; random -> b }"]);
    check("a>b", &[r#"digraph { start=a; a -> b; start="" }"#, "digraph { { start=a } a -> b }"]);
    let misspelt = read_with(Reader::new(), "digraph { start=hal; hall -> b }");
    assert!(misspelt.starts_with("line 1: `hal` is not a position"), "{misspelt}");
}

#[test]
fn a_name_that_graphviz_would_split_gets_a_note() {
    check("1a>2.5 [line 1: `1a`]", &["digraph { 1a -> 2.5 }"]);
    check("1a>2.5", &[r#"digraph { "1a" -> 2.5 }"#]);
}

#[test]
fn links_with_no_direction_need_the_setting() {
    for text in [
        "graph { a -- b -- b }",
        "strict graph { a -- b; b -- a; b -- b }",
        "graph { a -- b [key=0]; b -- a [key=0]; b -- b }",
        "digraph { a -> b -> b [dir=both] }",
        "digraph { edge [dir=none]; a -> b -> b }",
    ] {
        assert_eq!(read_with(Reader::new().undirected(true), text), "a>b b>a b>b", "{text}");
        let refusal = read_with(Reader::new(), text);
        assert!(refusal.ends_with("with the undirected setting"), "{refusal}");
        let refusal = Reader::new().read_links(text.as_bytes()).unwrap_err().to_string();
        assert!(refusal.ends_with("from its winner to its loser"), "{refusal}");
    }
    let mixed = read_with(Reader::new().undirected(true), "graph { a -> b }");
    assert!(mixed.starts_with("line 1: `->` has no place"), "{mixed}");
}

/// Going through the subgraph's nodes at each reopening would take ten billion steps.
#[test]
fn a_subgraph_can_be_reopened_very_often() {
    let mut text = "digraph {".to_owned();
    for node in 0..100_000 {
        text += &format!("subgraph s {{ n{node} }} subgraph s {{}} -> {{}}\n");
    }
    text += "top -> subgraph s {} }";
    let solution = solved(&text);
    assert_eq!(solution.ranked_moves(&solution.find("top").unwrap()).len(), 100_000);
}
