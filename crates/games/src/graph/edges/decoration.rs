//! Punctuation that belongs to a row, and not to its names.

use std::borrow::Cow;

use loopwise_text::{Group, after_bullet};

use super::opening::Row;

/// The marks that every row of a file has.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Decoration {
    /// As in `- a, b`.
    bullets: bool,
    /// As in `a: b`.
    colons: bool,
}

impl Decoration {
    pub(super) fn of(rows: &[Row]) -> Self {
        let every_row = |has_mark: fn(&Row) -> bool| {
            let marked = rows.iter().skip_while(|row| row.cells.len() == 1 && !has_mark(row));
            let marks = Vec::from_iter(marked.map(has_mark));
            // The first row may be a title, if there are enough others to go by.
            let body = if marks.len() > 2 { &marks[1..] } else { &marks };
            !body.is_empty() && !body.contains(&false)
        };
        Self {
            bullets: every_row(has_bullet),
            colons: every_row(|row| row.cells[0].len() > 1 && row.cells[0].ends_with(':')),
        }
    }

    /// The row's own cells. A row that is all in brackets, such as `(1, 2)`, is what they hold.
    pub(super) fn remove<'a, 'b>(self, cells: &'b [&'a str]) -> Cow<'b, [&'a str]> {
        let mut cells = Cow::Borrowed(cells);
        if self.bullets {
            match after_bullet(cells[0]) {
                Some("") if cells.len() > 1 => cells = cells[1..].to_vec().into(),
                Some("") | None => {}
                Some(rest) => cells.to_mut()[0] = rest,
            }
        }
        if self.colons {
            cells.to_mut()[0] = cells[0].strip_suffix(':').unwrap_or(cells[0]);
        }
        if let [cell] = cells[..]
            && let Some(Group { items, .. }) = Group::of(cell)
            && items.len() > 1
        {
            return items.into_iter().map(unquoted).collect();
        }
        cells
    }
}

/// In `- a` the dash is a name, since a move needs two. So it is in `- X -,- X O`.
fn has_bullet(row: &Row) -> bool {
    match (after_bullet(&row.cells[0]), &row.cells[1..]) {
        (None, _) => false,
        (Some(""), [cell]) => Group::of(cell).is_some(),
        (Some(first), rest) => {
            let words = rest.iter().flat_map(|cell| cell.split(' '));
            words
                .chain(first.split(' '))
                .all(|word| word.is_empty() || after_bullet(word).is_none())
        }
    }
}

/// A name without the quotes that Python prints round it.
pub(in crate::graph) fn unquoted(item: &str) -> &str {
    let inside = |quote: char| item.strip_prefix(quote)?.strip_suffix(quote);
    inside('\'').or_else(|| inside('"')).unwrap_or(item)
}
