//! Graphs in JSON. The keys at the top tell which shape a file has.

mod attributes;
mod chance;
mod networkx;
mod positions;

use loopwise_text::json::{self, Document, Object, RawValue};
use loopwise_text::{ReadError, Setting, message, quote};

use super::multigraph::Walk;
use super::{AnyGraph, Graph, Names};
use crate::Outcome;

const SHAPE: &str = r#"write {"start": "a", "positions": {"a": ["b"], "b": "win"}}"#;
/// The remedy for a list or an object that stands where a name should.
const NAME: &str = "write a name here";
/// Keys that may stand at the top of a file, and bear on nothing.
const REMARKS: [&str; 5] = ["name", "title", "description", "comment", "$schema"];

/// Whether a text that begins with `head` is JSON, or is meant to be, as a Python dict is.
pub(super) fn starts(head: &str) -> bool {
    let mut marks = json::marks(head);
    match (marks.next(), marks.next()) {
        (Some('{'), None | Some('"' | '\'')) | (Some('['), Some('{' | '[' | '"')) => true,
        (Some('{'), Some('}')) => marks.next().is_none(),
        (Some('{'), Some(_)) => {
            let mut after_key = marks.skip_while(|mark| mark.is_alphanumeric());
            after_key.next() == Some(':') && matches!(after_key.next(), Some('[' | '{'))
        }
        _ => false,
    }
}

pub(super) fn read(text: &str, walk: Walk) -> Result<AnyGraph, ReadError> {
    let document = Document::new(text);
    let mut values = document.values();
    let Some(raw) = values.next().transpose()? else {
        return Err(ReadError::at(1, "the input is empty", SHAPE));
    };
    if let Some(extra) = values.next().transpose()? {
        let cause = "there is more after the game";
        return Err(document.error(extra, cause, "keep one game in a file"));
    }
    let top = document.object(raw, SHAPE)?;
    if networkx::fits(&top) {
        return networkx::read(&document, &top, walk).map(AnyGraph::Plain);
    }
    if is_bare(&document, &top) {
        return read_positions(&document, &top, walk, true);
    }

    document.check_keys(&top, &[&["positions", "start"][..], &REMARKS].concat())?;
    let Some(positions) = top.get("positions") else {
        return Err(document.error(raw, r#"there is no "positions""#, SHAPE));
    };
    let mut graph = read_positions(&document, &document.object(positions, SHAPE)?, walk, false)?;
    if let Some(start) = top.get("start") {
        let name = document.text(start, NAME)?;
        let set = match &mut graph {
            AnyGraph::Plain(graph) => graph.set_start(&name),
            AnyGraph::Chance(graph) => graph.set_start(&name),
        };
        set.map_err(|error| error.problem().at(document.line(start)))?;
    }
    Ok(graph)
}

fn read_positions(
    document: &Document,
    positions: &Object<'_>,
    walk: Walk,
    is_bare: bool,
) -> Result<AnyGraph, ReadError> {
    if !chance::fits(document, positions, is_bare) {
        let read = if is_bare { positions::read_bare } else { positions::read };
        return read(document, positions, walk).map(AnyGraph::Plain);
    } else if walk == Walk::EitherWay {
        let cause = "a game with rolls, scores or points can't be walked either way";
        return Err(ReadError::at(1, cause, message!["leave out ", Setting::Undirected]));
    }
    chance::read(document, positions).map(AnyGraph::Chance)
}

/// Whether the keys at the top are the positions themselves. One of those may be called `start`.
fn is_bare(document: &Document, top: &Object<'_>) -> bool {
    let start = top.get("start").and_then(|start| document.text(start, NAME).ok());
    let names_a_start = start.is_some_and(|start| Outcome::from_word(&start).is_err());
    top.get("positions").is_none() && !names_a_start
}

/// Sets the start to the `name` that `raw` spells.
fn set_start(
    graph: &mut Graph,
    name: &str,
    document: &Document,
    raw: &RawValue,
) -> Result<(), ReadError> {
    graph.set_start(name).map_err(|error| error.problem().at(document.line(raw)))
}

/// An outcome, and the value that gives it.
struct Ending<'a> {
    position: u32,
    outcome: Outcome,
    raw: &'a RawValue,
}

fn end_all(
    graph: &mut Graph,
    endings: &[Ending<'_>],
    document: &Document,
) -> Result<(), ReadError> {
    for &Ending { position, outcome, raw } in endings {
        // Finding a line is slow, so it is done only for the ending that is about to be refused.
        let has_moves = !graph.moves.of(position).is_empty();
        let line = if has_moves { document.line(raw) } else { 0 };
        graph.end(position, outcome, line)?;
    }
    Ok(())
}

/// Numbers a position where it is declared, which may happen only once.
fn declare(
    names: &mut Names,
    name: &str,
    document: &Document,
    raw: &RawValue,
) -> Result<u32, ReadError> {
    if name.is_empty() {
        return Err(document.error(raw, "a position has an empty name", "give it one"));
    }
    let next_new = names.len() as u32;
    if names.number(name) != next_new {
        return Err(document.repeated(raw, name));
    }
    Ok(next_new)
}

/// Finds the position with the `name` that `raw` spells. As numbers, 2 and 2.0 are one.
fn find(names: &Names, name: &str, raw: &RawValue) -> Option<u32> {
    let as_other_number = || match name.strip_suffix(".0") {
        _ if raw.get().starts_with('"') => None,
        Some(whole) => names.get(whole),
        None => names.get(&format!("{name}.0")),
    };
    names.get(name).or_else(as_other_number)
}

/// The error for a position that is not declared under `key`.
fn undeclared(
    names: &Names,
    name: &str,
    key: &str,
    document: &Document,
    raw: &RawValue,
) -> ReadError {
    let cause = format!("a move leads to {}, which is not declared", quote(raw.get()));
    let mut remedy = format!(r#"declare it under "{key}""#);
    if let Some(nearest) = names.nearest(name) {
        remedy += &format!(", or {nearest}");
    }
    document.error(raw, cause, remedy)
}
