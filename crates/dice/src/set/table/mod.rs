//! Dice in a table: titles, perhaps a header, and then a die a row or a column.
//!
//! A table that could as well be read another way is refused. One that could
//! just about be is read the likelier way, with a note.

mod labels;
mod lane;
mod layout;
mod row;

use loopwise_text::{ReadError, Rows, Setting, message, quote};

use super::Builder;
use labels::{counts, heads_an_index, is_numeric, is_word, names_a_die, stem};
use lane::{Cell, Lane, Meaning};
use layout::Clues;
pub use layout::Layout;
use row::Row;

const MOST_CELLS: usize = 10_000_000;

pub(super) fn read(
    file: &mut Rows<'_>,
    layout: Layout,
    builder: &mut Builder,
) -> Result<(), ReadError> {
    let separator = file.separator();
    let mut rows = row::read(file)?;
    let mut header = row::take_header(&mut rows, separator, builder)?;
    let Some(first) = rows.first() else { return Ok(()) };
    let top = header.as_ref().unwrap_or(first).line;
    row::join_names(&mut rows);
    if let Some(header) = header.as_mut().filter(|_| separator.is_some()) {
        row::put_names_first(header, &mut rows);
    }

    let mut clues = Clues {
        header: header.iter().flat_map(|header| &header.cells).map(String::as_str).collect(),
        side: rows.iter().map(|row| if row.is_notation() { "" } else { row.cell(0) }).collect(),
        width: rows.iter().map(|row| row.cells.len()).max().unwrap_or(0),
        typed: separator.is_none(),
    };
    let lanes = match clues.settle(layout) {
        Layout::Rows => by_rows(&rows, &clues, builder)?,
        Layout::Columns => by_columns(&rows, &clues, top, builder)?,
        Layout::Detect => {
            let cause = "this header could name the dice or number their faces";
            let remedy = "say which way the dice run, with `";
            let remedy =
                message![remedy, Setting::DiceInRows, "` or `", Setting::DiceInColumns, "`"];
            return Err(ReadError::at(top, cause, remedy));
        }
    };
    let corner = clues.header.first().copied().unwrap_or("");
    let meaning = Meaning::of(&lanes, corner).map_err(|problem| problem.at(top))?;
    lanes.into_iter().try_for_each(|lane| lane.add_to(builder, meaning, separator))
}

fn by_rows<'a>(
    rows: &'a [Row],
    clues: &Clues<'a>,
    builder: &mut Builder,
) -> Result<Vec<Lane<'a>>, ReadError> {
    check_names(rows, clues)?;
    let labelled = clues.side_is_labels(Layout::Rows);
    let heading =
        |column| clues.header.get(column).copied().filter(|_| !clues.is_title()).unwrap_or("");
    let lane = |row: &'a Row| {
        let has_name = row.named || !row.is_notation() && (labelled || !is_numeric(row.cell(0)));
        let cell =
            |column| Cell { line: row.line, heading: heading(column), text: row.cell(column) };
        Lane {
            line: row.line,
            name: if has_name { row.cell(0) } else { "" },
            optional: false,
            cells: (usize::from(has_name)..row.cells.len()).map(cell).collect(),
        }
    };
    let lanes = Vec::from_iter(rows.iter().map(lane));

    let first = &lanes[0];
    if clues.header.is_empty()
        && !rows[0].typed
        && !rows[0].named
        && counts(first.cells.iter().map(|cell| cell.text))
    {
        builder.note(format!(
            "line {} is taken for a die; if it is a header, start it with `# `",
            first.line
        ));
    }
    let named = lanes.iter().filter(|lane| !lane.name.is_empty()).count();
    for lane in lanes.iter().filter(|lane| lane.name.is_empty() && 2 * named > lanes.len()) {
        builder.note(format!("line {} is taken for a die, though it has no name", lane.line));
    }
    Ok(lanes)
}

/// In `red 4,4,9` the 4 is a face, but in `Die 1,4,9` the 1 is not.
fn check_names(rows: &[Row], clues: &Clues<'_>) -> Result<(), ReadError> {
    let ends_in_number =
        |row: &&Row| row.cell(0).rsplit_once(' ').is_some_and(|(_, last)| is_numeric(last));
    let names = || rows.iter().filter(|row| !row.named && !row.typed && is_word(row.cell(0)));
    let Some(first) = names().next() else { return Ok(()) };
    let numbers = names().map(|row| row.cell(0).rsplit(' ').next().unwrap_or_default());
    let serial = counts(numbers) && names().all(|row| stem(row.cell(0)) == stem(first.cell(0)));
    let headed = clues.header.len() >= clues.width && clues.side_is_labels(Layout::Rows);
    if !headed && !serial && names().all(|row| ends_in_number(&row)) {
        let cause = format!("`{}` could be a name, or a name and a face", quote(first.cell(0)));
        return Err(ReadError::at(first.line, cause, "put `=` between each name and its faces"));
    }
    Ok(())
}

fn by_columns<'a>(
    rows: &'a [Row],
    clues: &Clues<'a>,
    top: u64,
    builder: &mut Builder,
) -> Result<Vec<Lane<'a>>, ReadError> {
    let width = clues.width.max(clues.header.len());
    if let Some(short) = rows.iter().find(|row| clues.typed && row.cells.len() < width) {
        let cause = "this row is short, and spaces don't show which dice lack a face";
        return Err(ReadError::at(short.line, cause, "part the cells with commas or tabs"));
    } else if width * rows.len() > MOST_CELLS {
        return Err(ReadError::at(
            top,
            "the table is too big to read by columns",
            "put a die on each row",
        ));
    }
    let labelled = clues.side_is_labels(Layout::Columns);
    let name = |column| clues.header.get(column).copied().unwrap_or("");
    let like_an_index =
        clues.counts_at_the_side() || !clues.header.is_empty() && heads_an_index(name(0));
    if !labelled && like_an_index && !names_a_die(name(0)) {
        builder.note(
            "the first column is taken for a die; if it only numbers the faces, head it `face`"
                .to_owned(),
        );
    }
    let lane = |column| {
        let cell = |row: &'a Row| {
            let heading = if labelled { row.cell(0) } else { "" };
            Cell { line: row.line, heading, text: row.cell(column) }
        };
        Lane {
            line: top,
            name: name(column),
            optional: true,
            cells: rows.iter().map(cell).collect(),
        }
    };
    Ok((usize::from(labelled)..width).map(lane).collect())
}
