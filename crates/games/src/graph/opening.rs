//! An edge list's first rows: which are titles, which is the header, and which are moves.

use loopwise_text::{Notes, ReadError, Setting, message, quote};

use super::header::Columns;

/// A line, and its cells.
pub(super) type Row = (u64, Vec<String>);

pub(super) struct Opening<'a> {
    pub(super) titles: &'a [Row],
    /// Its cells, if it has known names.
    pub(super) header: &'a [String],
    pub(super) moves: &'a [Row],
    /// The first move, if nothing says that it is one.
    pub(super) doubtful: Option<&'a Row>,
    pub(super) columns: Columns,
    pub(super) notes: Notes,
}

impl<'a> Opening<'a> {
    /// `header` is whether the user says that there is one, and `typed` whether only spaces part the cells.
    pub(super) fn of(
        rows: &'a [Row],
        header: Option<bool>,
        typed: bool,
    ) -> Result<Self, ReadError> {
        let is_known =
            |row: &Row| header != Some(false) && Columns::named_in(&row.1, false).is_some();
        let known = rows.iter().position(is_known);
        let (titles, rest) = rows.split_at(known.unwrap_or_else(|| titles(rows, header, typed)));
        if let (None, None, [(line, cells), ..]) = (header, known, rest)
            && Columns::is_lame(cells)
        {
            let remedy = message![
                "head two columns `from` and `to`, or take it for a move with ",
                Setting::Header(false)
            ];
            return Err(ReadError::at(*line, "this header lacks one end of a move", remedy));
        }
        let has_header = known.is_some() || header == Some(true);
        let (top, moves) = rest.split_at(usize::from(has_header).min(rest.len()));
        let like_moves =
            titles.iter().filter(|row| filled(row) > 1 || is_number(&row.1[margin(row)]));
        let mut opening = Self {
            titles,
            header: known.map_or(&[], |known| &rows[known].1),
            moves,
            doubtful: moves.first().filter(|_| top.is_empty() && header.is_none()),
            columns: Columns::plain(moves.iter().map(margin).min().unwrap_or(0)),
            notes: like_moves
                .map(|(line, _)| format!("line {line} is taken for a title, not a move"))
                .collect(),
        };
        top.iter().try_for_each(|row| opening.read_header(row))?;
        Ok(opening)
    }

    fn read_header(&mut self, row @ (line, cells): &Row) -> Result<(), ReadError> {
        match Columns::named_in(cells, true) {
            Some(named) => self.columns = named,
            None if filled(row) <= 2 || cells.iter().all(|cell| is_number(cell)) => {}
            None => {
                let cause = "this header doesn't say where moves come from and go to";
                return Err(ReadError::at(*line, cause, "head those columns `from` and `to`"));
            }
        }
        if let unused @ [_, ..] = &self.columns.unused(cells)[..] {
            let unused = quote(&unused.join("`, `"));
            self.notes.push(format!(
                "the header's `{unused}` is taken for nothing that bears on the game"
            ));
        } else if self.header.is_empty() && !self.titles.is_empty() {
            self.notes.push(format!("line {line} is taken for the header"));
        }
        Ok(())
    }
}

/// How many rows are titles, when no header has known names.
fn titles(rows: &[Row], header: Option<bool>, typed: bool) -> usize {
    let is_title = |row: &Row| {
        filled(row) == 1 || typed && filled(row) > 2 && filled(&rows[rows.len() - 1]) == 2
    };
    let is_count =
        |row: &Row| header == Some(true) && filled(row) == 1 && is_number(&row.1[margin(row)]);
    rows.iter().position(|row| !is_title(row) || is_count(row)).unwrap_or(0)
}

/// The empty cells that a row starts with.
fn margin((_, cells): &Row) -> usize {
    cells.iter().take_while(|cell| cell.is_empty()).count()
}

/// The cells between those and any attributes.
pub(super) fn filled(row: &Row) -> usize {
    row.1[margin(row)..].iter().take_while(|cell| !is_attributes(cell)).count().max(1)
}

pub(super) fn is_number(name: &str) -> bool {
    name.contains(|mark: char| mark.is_ascii_digit()) && name.parse::<f64>().is_ok()
}

/// networkx writes a move's attributes after it, as in `{'again': True}`.
pub(super) fn is_attributes(cell: &str) -> bool {
    cell == "{}" || cell.starts_with("{'")
}
