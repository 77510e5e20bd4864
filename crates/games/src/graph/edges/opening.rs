//! An edge list's first rows: which are titles, which is the header, and which are moves.

use loopwise_text::{Notes, Problem, ReadError, Setting, message, quote};

use super::columns::{Columns, lacks_one_end};
use super::decoration::Decoration;
use super::{attributes, or_adjacency};
use crate::graph::{Graph, Reader};

#[derive(Clone)]
pub(super) struct Row {
    pub(super) line: u64,
    pub(super) cells: Vec<String>,
}

impl Row {
    pub(super) fn new(line: u64, cells: &[&str]) -> Self {
        Self { line, cells: cells.iter().map(|&cell| cell.to_owned()).collect() }
    }

    pub(super) fn cells(&self) -> Vec<&str> {
        self.cells.iter().map(String::as_str).collect()
    }

    /// The empty cells that it starts with.
    fn margin(&self) -> usize {
        self.cells.iter().take_while(|cell| cell.is_empty()).count()
    }

    /// The cells between those and any attributes.
    fn width(&self) -> usize {
        let cells = &self.cells()[self.margin()..];
        cells.get(2..).and_then(attributes).map_or(cells.len(), |_| 2)
    }

    fn is_numbers(&self) -> bool {
        self.cells[self.margin()..].iter().all(|cell| is_number(cell))
    }
}

#[derive(Default)]
pub(super) struct Opening {
    pub(super) decoration: Decoration,
    pub(super) columns: Columns,
    /// The header, if its headings are known. Files that were joined together repeat it.
    pub(super) header: Vec<String>,
    /// Whether a row of two cells is a move from the first to the second.
    pub(super) is_plain: bool,
    /// How many rows have been read as moves.
    pub(super) moves: usize,
    titles: Vec<Row>,
    /// The first move, if nothing says that it is one.
    doubtful: Option<Row>,
    /// Whether the first column counts the rows.
    is_numbered: bool,
    notes: Notes,
}

impl Opening {
    /// Takes the titles and the header out of a file's first rows, and leaves bare moves.
    pub(super) fn take_from(
        rows: &mut Vec<Row>,
        reader: &Reader,
        separator: Option<char>,
    ) -> Result<Self, ReadError> {
        let mut opening = Self { decoration: Decoration::of(rows), ..Self::default() };
        for row in rows.iter_mut() {
            *row = Row::new(row.line, &opening.decoration.remove(&row.cells()));
        }
        let known = rows.iter().position(|row| reader.is_header(&row.cells()));
        let titles = known.unwrap_or_else(|| count_titles(rows, reader, separator));
        opening.titles = rows.drain(..titles).collect();
        let Some((first, later)) = rows.split_first_mut() else { return Ok(opening) };
        let line = first.line;
        if known.is_some() {
            opening.header = first.cells.clone();
        }
        // Among numbers, a count is as likely to be where each move comes from.
        opening.is_numbered = is_numbered(later) && (first.margin() > 0 || !later[0].is_numbers());
        let has_index = reader.header != Some(false) && head_index(first, later, separator);
        let header = if known.is_some() || has_index || reader.header == Some(true) {
            Some(rows.remove(0))
        } else {
            opening.doubtful = reader.header.is_none().then(|| first.clone());
            None
        };
        let margin = rows.iter().map(Row::margin).min().unwrap_or(0);
        let columns = opening.find_columns(header, reader, margin, separator);
        opening.columns = columns.map_err(|problem| problem.at(line))?;
        opening.is_plain = opening.decoration == Decoration::default()
            && opening.columns.from == 0
            && opening.columns.to == 1;
        Ok(opening)
    }

    fn find_columns(
        &mut self,
        header: Option<Row>,
        reader: &Reader,
        margin: usize,
        separator: Option<char>,
    ) -> Result<Columns, Problem> {
        let link = reader.nouns.link;
        if let Some(picks) = &reader.columns {
            // The bar that starts a Markdown row has no column before it.
            let margin = if separator == Some('|') { margin.min(1) } else { 0 };
            return Columns::picked(picks, &header.as_ref().map_or(vec![], Row::cells), margin);
        }
        let Some(header) = header else {
            if self.doubtful.as_ref().is_some_and(|first| lacks_one_end(&first.cells())) {
                let remedy =
                    format!("head two columns `from` and `to`, or take it for a {link} with ");
                let cause = format!("this header lacks one end of a {link}");
                return Err(Problem::new(cause, message![remedy, Setting::Header(false)]));
            }
            return Ok(Columns::plain(margin));
        };
        let is_counts = header.is_numbers() && header.margin() == margin;
        let columns = match Columns::headed(&header.cells()) {
            Some(columns) => columns,
            None if header.width() <= 2 || is_counts => return Ok(Columns::plain(margin)),
            None => {
                let cause =
                    format!("this header doesn't say where a {link} comes from and goes to");
                let picks = self.likely_columns();
                let remedy = "head those columns `from` and `to`, or pick them, as with ";
                return Err(Problem::new(cause, message![remedy, picks]));
            }
        };
        let mut unused = header.cells();
        (0..unused.len())
            .filter(|&column| columns.is_used(column))
            .for_each(|column| unused[column] = "");
        unused.retain(|heading| !heading.is_empty());
        if !unused.is_empty() {
            let unused = quote(&unused.join("`, `"));
            self.notes.push(format!(
                "the header's `{unused}` is taken for nothing that bears on the answer"
            ));
        } else if self.header.is_empty() && !self.titles.is_empty() {
            self.notes.push(format!("line {} is taken for the header", header.line));
        }
        Ok(columns)
    }

    /// The columns to suggest.
    pub(super) fn likely_columns(&self) -> Setting {
        Setting::Columns(if self.is_numbered { "2,3" } else { "1,2" }.to_owned())
    }

    /// Whether the first row is two numbers, as a contest's counts are.
    pub(super) fn starts_with_counts(&self) -> bool {
        self.doubtful.as_ref().is_some_and(|first| first.width() == 2 && first.is_numbers())
    }

    /// Only the whole graph shows whether the titles, and the first row, were unlike the rest.
    pub(super) fn check(self, reader: &Reader, graph: &Graph) -> Result<Notes, ReadError> {
        let mut notes = Notes::default();
        for title in self.titles.iter().filter(|title| title.width() > 1 || title.is_numbers()) {
            self.check_title(title, reader, graph)?;
            let link = reader.nouns.link;
            notes.push(format!("line {} is taken for a title, not a {link}", title.line));
        }
        if let Some(first) = self.doubtful.as_ref().filter(|_| self.moves > 1) {
            self.check_first_move(first, reader, graph, &mut notes)?;
        }
        notes.append(self.notes);
        Ok(notes)
    }

    fn check_title(&self, title: &Row, reader: &Reader, graph: &Graph) -> Result<(), ReadError> {
        // Titles that lead to one another are moves too, from above a late header.
        let is_in =
            |column, name| self.titles.iter().any(|row| row.cells.get(column) == Some(name));
        let is_known = |name: &&String| graph.names.get(name).is_some();
        let mut names = title.cells.iter().take(2).filter(|name| !name.is_empty());
        let known = names.find(|name| is_known(name) || is_in(0, *name) && is_in(1, *name));
        let Some(name) = known.filter(|_| title.width() > 1) else { return Ok(()) };
        let nouns = reader.nouns;
        let cause =
            format!("this could be a title, but `{}` is also a {}", quote(name), nouns.node);
        let remedy = message![
            "start a title with `# `, or try ",
            Setting::Header(false),
            " or ",
            Setting::Columns("1,2".to_owned()),
            or_adjacency()
        ];
        Err(ReadError::at(title.line, cause, remedy))
    }

    fn check_first_move(
        &self,
        first: &Row,
        reader: &Reader,
        graph: &Graph,
        notes: &mut Notes,
    ) -> Result<(), ReadError> {
        let from = &first.cells[self.columns.from];
        let to = &first.cells[self.columns.to];
        // The row's own names have the first numbers.
        let own = if from == to { 1 } else { 2 };
        let mentions = if from == to || reader.undirected { 2 } else { 1 };
        let alone = (0..own).filter(|&name| !has_more_mentions(graph, name, mentions)).count();
        let positions = graph.names.len();
        let is_counts = to.parse() == Ok(self.moves - 1)
            && from.parse().is_ok_and(|count: usize| count >= positions - alone);
        let is_apart = alone == own as usize;
        let is_above_numbers =
            || (own..positions as u32).all(|name| is_number(graph.names.name(name)));

        let row = format!("`{} {}`", quote(from), quote(to));
        let nouns = reader.nouns;
        let link = nouns.link;
        let skip_or_keep = message![
            "skip it with ",
            Setting::Header(true),
            ", or keep it with ",
            Setting::Header(false)
        ];
        if is_counts {
            let cause =
                format!("{row} could be a {link}, or counts of the {} and {link}s", nouns.nodes);
            let remedy = message!["read it with ", Setting::Contest, ", or ", skip_or_keep];
            return Err(ReadError::at(first.line, cause, remedy));
        } else if is_apart && !is_number(from) && !is_number(to) && is_above_numbers() {
            let cause = format!("{row} could be a {link}, or a header");
            return Err(ReadError::at(first.line, cause, skip_or_keep));
        } else if is_apart {
            let line = first.line;
            let note = format!(
                "line {line}, {row}, is taken for a {link}, though neither name comes up again; "
            );
            notes.push(message![note, Setting::Header(true), " skips it"]);
        }
        Ok(())
    }
}

/// Whether over so many ends of moves are at a position.
fn has_more_mentions(graph: &Graph, position: u32, mentions: usize) -> bool {
    let Some(spare) = mentions.checked_sub(graph.moves.of(position).len()) else { return true };
    graph.moves.items().filter(|link| link.position() == position).nth(spare).is_some()
}

/// With no header to go by, a title is one cell, or else a typed line of words above pairs.
fn count_titles(rows: &[Row], reader: &Reader, separator: Option<char>) -> usize {
    let is_above_pairs = separator.is_none() && rows.last().is_some_and(|last| last.width() == 2);
    let is_title = |row: &Row| match row.width() {
        1 => reader.header != Some(true) || !row.is_numbers(),
        2 => false,
        _ => is_above_pairs && (reader.columns.is_none() || !row.is_numbers()),
    };
    rows.iter().position(|row| !is_title(row)).unwrap_or(0)
}

/// Whether `first` is a header over an index column, as pandas and R write. It gets an empty heading.
fn head_index(first: &mut Row, later: &[Row], separator: Option<char>) -> bool {
    let width = first.cells.len();
    // R's `write.table` leaves the heading out. So does a header above unnamed weights.
    let is_wider = later.iter().all(|row| row.cells.len() == width + 1);
    let could_be_weights = later.iter().all(Row::is_numbers) && separator.is_some();
    if width > 1 && is_wider && is_numbered(later) && !first.is_numbers() && !could_be_weights {
        first.cells.insert(0, String::new());
    } else if first.cells[0] == "Unnamed: 0" {
        first.cells[0].clear();
    }
    let has_labels = !later.is_empty() && later.iter().all(|row| row.margin() == 0);
    first.margin() == 1 && first.width() > 1 && has_labels
}

/// Whether the rows' first cells count up from 0 or 1.
fn is_numbered(rows: &[Row]) -> bool {
    let counts_from =
        |start: usize| rows.iter().zip(start..).all(|(row, n)| row.cells[0].parse() == Ok(n));
    !rows.is_empty() && (counts_from(0) || counts_from(1))
}

fn is_number(name: &str) -> bool {
    name.contains(|mark: char| mark.is_ascii_digit()) && name.parse::<f64>().is_ok()
}
