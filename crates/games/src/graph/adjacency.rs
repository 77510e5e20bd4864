//! Adjacency lists: a row is a position, and then all the positions that it moves to.

use loopwise_text::{Group, ReadError, Rows, Setting, message};

use super::edges::{is_header, unquoted};
use super::{Builder, Graph, Reader};

pub(super) fn read(reader: &Reader, rows: &mut Rows<'_>) -> Result<Graph, ReadError> {
    let mut builder = Builder::new(reader.undirected);
    let mut at_top = true;
    let mut first_line = None;
    // The first row's names have the numbers under this. A header's never come up again.
    let mut first_names = 0;
    let mut is_first_row_apart = None;
    rows.each(&|_| false, |line, cells| {
        if std::mem::take(&mut at_top) && reader.header.unwrap_or_else(|| is_header(cells)) {
            return Ok(());
        }
        let numbers = Vec::from_iter(names_in(cells).map(|name| builder.names.number(name)));
        let Some((&from, targets)) = numbers.split_first() else { return Ok(()) };
        targets.iter().for_each(|&to| builder.add_link(from, to, false, ""));
        if *first_line.get_or_insert(line) == line {
            first_names = builder.names.len() as u32;
        } else {
            *is_first_row_apart.get_or_insert(true) &=
                numbers.iter().all(|&name| name >= first_names);
        }
        builder.check_size(line)
    })?;
    let mut graph = builder.finish();
    if let (Some(line), Some(true), None) = (first_line, is_first_row_apart, reader.header) {
        let note =
            format!("line {line} is taken for data, though none of its names comes up again; ");
        graph.notes.push(message![note, Setting::Header(true), " skips it"]);
    }
    Ok(graph)
}

/// The names in `a b c`, `a: b, c`, `a -> b c` or `a: [b, c]`.
fn names_in<'a>(cells: &[&'a str]) -> impl Iterator<Item = &'a str> {
    let mut names = cells.to_vec();
    if let Some((from, to)) = names[0].split_once(": ").or_else(|| names[0].split_once(" -> ")) {
        names.splice(..1, [from, to.trim()]);
    }
    names[0] =
        names[0].strip_suffix(':').or_else(|| names[0].strip_suffix(" ->")).unwrap_or(names[0]);
    names.retain(|name| !["", ":", "->"].contains(name));
    if let [from, list] = names[..]
        && let Some(group) =
            Group::of(list).filter(|_| list.starts_with('[') && !from.starts_with('['))
    {
        names = [from].into_iter().chain(group.items).map(unquoted).collect();
    }
    names
        .into_iter()
        .map(|name| name.strip_suffix(',').unwrap_or(name))
        .filter(|name| !name.is_empty())
}
