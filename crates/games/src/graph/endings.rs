//! Rows of a position and its outcome.

use std::io::Read;

use loopwise_text::{ReadError, Rows};

use super::Graph;
use crate::Outcome;

const SHAPE: &str = "give each position and its outcome a row, as in `vault,win`";

pub(super) fn read(graph: &mut Graph, rows: Rows<impl Read>) -> Result<(), ReadError> {
    // The position's column, the outcome's and how many there are; and a row above those.
    let (mut columns, mut title) = (None, None);
    let comments = rows.each(|line, cells| {
        let cell = |column: usize| cells.get(column).copied().unwrap_or("");
        let [position, outcome, width] = match columns {
            Some(columns) => columns,
            None => {
                let headed = |names: &[&str]| {
                    cells
                        .iter()
                        .position(|cell| names.iter().any(|name| name.eq_ignore_ascii_case(cell)))
                };
                let first = cells.iter().take_while(|cell| cell.is_empty()).count();
                let is_ending = Outcome::from_word(cell(first + 1)).is_ok();
                if let Some(outcome) =
                    headed(&["outcome", "result", "value", "ending"]).filter(|_| !is_ending)
                {
                    let beside = if outcome == first { outcome + 1 } else { outcome - 1 };
                    columns = Some([
                        headed(&["position", "name", "node", "state"]).unwrap_or(beside),
                        outcome,
                        cells.len(),
                    ]);
                    return Ok(());
                } else if !is_ending && graph.names.get(cell(first)).is_none() {
                    title = title.or(Some(line));
                    return Ok(());
                }
                *columns.insert([first, first + 1, first + 2])
            }
        };
        if cell(outcome).is_empty() || cells.len() > width {
            return Err(ReadError::at(line, "this is not just a position and its outcome", SHAPE));
        }
        let outcome = Outcome::from_word(cell(outcome))
            .map_err(|(cause, remedy)| ReadError::at(line, cause, remedy))?;
        let position =
            graph.names.find(cell(position)).map_err(|error| error.problem().at(line))?;
        graph.end(position, outcome, line)
    })?;
    graph.names.check_comments(&comments)?;
    title
        .filter(|_| columns.is_none())
        .map_or(Ok(()), |line| Err(ReadError::at(line, "no row gives an ending", SHAPE)))
}
