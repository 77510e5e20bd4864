//! A scene in DOT, which is Graphviz's language.
//!
//! Beside the attributes that Graphviz draws, it writes `start`, `outcome` and `again`, so that
//! the file can be read back as a game.

use loopwise_games::Outcome;
use loopwise_text::{fit, printable};

use super::{Arrow, Node, Scene};
use crate::svg::FAINT;

const LONGEST_NAME: usize = 40;

pub(super) fn draw(scene: &Scene) -> String {
    let ids = ids(&scene.nodes);
    let mut dot = String::from("digraph {\n  rankdir=LR\n");
    if scene.has_chance {
        // Read back as moves alone, it would be another game, so this lets the reader refuse it.
        dot += "  class=\"loopwise-chance\"\n";
    } else if scene.nodes[0].is_start {
        dot += &format!("  start={}\n", ids[0]);
    }
    for (node, id) in scene.nodes.iter().zip(&ids) {
        dot += &format!("  {id} [{}]\n", node_attributes(node));
    }
    for (node, id) in scene.nodes.iter().zip(&ids) {
        for arrow in &node.arrows {
            dot += &format!("  {id} -> {} [{}]\n", ids[arrow.to], arrow_attributes(arrow));
        }
    }
    dot + "}\n"
}

fn node_attributes(node: &Node) -> String {
    let name = escape_label(&fit(&node.name, LONGEST_NAME));
    let mut label = format!(r"{name}\n{}", node.caption);
    if node.hidden > 0 {
        label += &format!(r"\n+{} not shown", node.hidden);
    }
    let (shape, style) = match node.outcome {
        Outcome::Win => ("box", "filled"),
        Outcome::Lose => ("octagon", "filled"),
        Outcome::Draw => ("ellipse", "dashed"),
    };
    let (fill, ink) = node.colours();
    let mut attributes = format!(
        r#"label="{label}", shape={shape}, style={style}, fillcolor="{fill}", fontcolor="{ink}""#
    );
    if node.ended {
        attributes += &format!(", outcome={}, peripheries=2", node.outcome);
    }
    attributes
}

fn arrow_attributes(arrow: &Arrow) -> String {
    let mut attributes =
        if arrow.best { "penwidth=2.5".to_owned() } else { format!(r#"color="{FAINT}""#) };
    if let Some(name) = &arrow.name {
        attributes += &format!(r#", label="{}""#, escape_label(&printable(name)));
    }
    if arrow.again {
        attributes += ", again=true, style=dashed";
    }
    attributes
}

/// A quoted identifier for each node. Escaping can make two names alike, and the later one then
/// gets primes until it differs.
fn ids(nodes: &[Node]) -> Vec<String> {
    let mut ids = Vec::new();
    for node in nodes {
        let mut text = escape(&printable(&node.name));
        while ids.contains(&format!("\"{text}\"")) {
            text.push('\'');
        }
        ids.push(format!("\"{text}\""));
    }
    ids
}

/// Makes text safe between quotes. A backslash is doubled, since it could escape the closing quote.
fn escape(text: &str) -> String {
    text.replace('\\', r"\\").replace('"', r#"\""#)
}

/// In a label, Graphviz reads HTML entities too.
fn escape_label(text: &str) -> String {
    escape(text).replace('&', "&amp;")
}
