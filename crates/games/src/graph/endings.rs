//! Rows of a position and its outcome.

use loopwise_text::{Problem, ReadError, Rows, nearest};

use super::{Graph, spelling};
use crate::Outcome;

const SHAPE: &str = "give each position and its outcome a row, as in `vault,win`";

#[derive(Clone, Copy)]
struct Columns {
    position: usize,
    outcome: usize,
    /// The most cells in a row.
    width: usize,
}

pub(super) fn read(graph: &mut Graph, mut rows: Rows<'_>) -> Result<(), ReadError> {
    let mut columns = None;
    let mut endings = Vec::new();
    let mut titles = Vec::new();
    rows.each(&|name| graph.names.get(name).is_some(), |line, cells| {
        if columns.is_none() {
            columns = headed(cells);
            if columns.is_some() {
                return Ok(());
            }
            columns = unheaded(graph, cells);
        }
        match columns {
            Some(columns) => endings
                .push((line, ending(graph, cells, columns).map_err(|problem| problem.at(line))?)),
            None => titles.push(line),
        }
        Ok(())
    })?;
    if let (Some(&line), None) = (titles.first(), columns) {
        return Err(ReadError::at(line, "no row gives an ending", SHAPE));
    }
    for line in titles.into_iter().take(10) {
        graph.notes.push(format!("line {line} of the endings is taken for a title or a header"));
    }
    graph.notes.append(rows.finish(&|_| false)?);
    endings
        .into_iter()
        .try_for_each(|(line, (position, outcome))| graph.end(position, outcome, line))
}

/// The columns that a header names.
fn headed(cells: &[&str]) -> Option<Columns> {
    let column = |names: &[&str]| {
        cells.iter().position(|cell| names.iter().any(|name| name.eq_ignore_ascii_case(cell)))
    };
    let margin = cells.iter().take_while(|cell| cell.is_empty()).count();
    let is_ending = cells.get(margin + 1).is_some_and(|cell| Outcome::from_word(cell).is_ok());
    let outcome = column(&["outcome", "result", "value", "ending"]).filter(|_| !is_ending)?;
    let beside = if outcome == margin { outcome + 1 } else { outcome - 1 };
    let position = column(&["position", "name", "node", "state"]).unwrap_or(beside);
    Some(Columns { position, outcome, width: cells.len() })
}

/// The columns of a row that is meant for an ending: it has a position, or an outcome however misspelt.
fn unheaded(graph: &Graph, cells: &[&str]) -> Option<Columns> {
    let position = cells.iter().take_while(|cell| cell.is_empty()).count();
    let is_outcome = |cell: &&str| {
        Outcome::from_word(cell).is_ok() || nearest(cell, ["win", "lose", "loss", "draw"]).is_some()
    };
    let is_ending = spelling::find(&graph.names, cells[position]).is_some()
        || cells.get(position + 1).is_some_and(is_outcome);
    is_ending.then_some(Columns { position, outcome: position + 1, width: position + 2 })
}

fn ending(graph: &Graph, cells: &[&str], columns: Columns) -> Result<(u32, Outcome), Problem> {
    let cell = |column: usize| cells.get(column).copied().unwrap_or("");
    if cell(columns.outcome).is_empty() || cells.len() > columns.width {
        return Err(Problem::new("this is not just a position and its outcome", SHAPE));
    }
    let outcome = Outcome::from_word(cell(columns.outcome))
        .map_err(|(cause, remedy)| Problem::new(cause, remedy))?;
    let name = cell(columns.position);
    let position = spelling::find(&graph.names, name).map_or_else(|| graph.names.find(name), Ok);
    Ok((position.map_err(|error| error.problem())?, outcome))
}
