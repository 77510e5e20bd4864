//! Edge lists: perhaps titles and a header, and then a move a row.

mod batch;
mod chart;
mod columns;
mod decoration;
mod opening;

use std::mem;
use std::sync::mpsc;

use loopwise_text::{Group, Message, Problem, ReadError, Rows, Setting, message, quote};

use super::{Builder, Graph, Reader, again};
use crate::explicit::index::Hasher;
use crate::support::parallel;
use batch::Batch;
pub(super) use chart::Chart;
pub(super) use columns::is_header;
pub(super) use decoration::unquoted;
use opening::{Opening, Row};

/// Rows that are held back while the titles and the header are found.
const OPENING: usize = 20;

/// Reads on one thread while another numbers the names. A `chart` rewrites each row first.
pub(super) fn read(
    reader: &Reader,
    rows: &mut Rows<'_>,
    mut chart: Option<&mut Chart>,
) -> Result<Graph, ReadError> {
    rows.look_for_header(&|cells| reader.is_header(cells));
    let mut builder = Builder::new(reader.undirected);
    let hasher = builder.names.hasher.clone();
    let (report, too_big) = mpsc::channel();
    let add_batch = |batch: Batch| {
        batch.add_to(&mut builder);
        if let Err(error) = builder.check_size(batch.last_line) {
            // The receiver outlives the pipeline.
            let _ = report.send(error);
        }
    };
    let check_size = || too_big.try_recv().map_or(Ok(()), Err);
    let opening = parallel::pipeline(add_batch, |send| {
        let separator = rows.separator();
        let mut list = List::new(reader, separator, hasher);
        rows.each(&|_| false, |line, cells| {
            match &mut chart {
                Some(chart) => list.add_link(line, cells, chart)?,
                None => list.add_row(line, cells)?,
            }
            if list.batch.is_full() {
                send(mem::take(&mut list.batch));
                check_size()?;
            }
            Ok(())
        })?;
        list.open()?;
        send(list.batch);
        if let Some(chart) = chart {
            chart.links = list.links;
        }
        Ok::<_, ReadError>(list.opening)
    })?;
    check_size()?;
    let mut graph = builder.finish();
    graph.notes = opening.check(reader, &graph)?;
    Ok(graph)
}

/// A row of a chart.
pub(super) struct NamedLink {
    pub(super) line: u64,
    pub(super) from: String,
    pub(super) to: String,
}

/// Turns rows into batches of moves.
struct List<'a> {
    reader: &'a Reader,
    separator: Option<char>,
    /// The first rows, until there are enough to tell the `opening` by.
    held: Option<Vec<Row>>,
    opening: Opening,
    hasher: Hasher,
    batch: Batch,
    keeps_links: bool,
    links: Vec<NamedLink>,
}

impl<'a> List<'a> {
    fn new(reader: &'a Reader, separator: Option<char>, hasher: Hasher) -> Self {
        Self {
            reader,
            separator,
            held: Some(Vec::new()),
            opening: Opening::default(),
            hasher,
            batch: Batch::default(),
            keeps_links: false,
            links: Vec::new(),
        }
    }

    fn add_link(&mut self, line: u64, cells: &[&str], chart: &mut Chart) -> Result<(), ReadError> {
        self.keeps_links = true;
        let cells = chart.rewrite(cells, self.reader, self.separator);
        let row = Row { line, cells: cells.map_err(|problem| problem.at(line))? };
        self.add_any_row(line, &row.cells())
    }

    #[inline(always)]
    fn add_row(&mut self, line: u64, cells: &[&str]) -> Result<(), ReadError> {
        // Most rows of a big file are just two names.
        if let [from, to] = *cells
            && self.opening.is_plain
            && !from.is_empty()
            && self.opening.header != cells
        {
            self.push(line, [from, to, ""], false);
            return Ok(());
        }
        self.add_any_row(line, cells)
    }

    fn add_any_row(&mut self, line: u64, cells: &[&str]) -> Result<(), ReadError> {
        if let Some(held) = &mut self.held {
            held.push(Row::new(line, cells));
            return if held.len() == OPENING { self.open() } else { Ok(()) };
        }
        let bare = self.opening.decoration.remove(cells);
        self.add_move(line, &bare).map_err(|problem| problem.at(line))
    }

    /// Settles the opening, if that is yet to be done, and adds the moves that were held back.
    fn open(&mut self) -> Result<(), ReadError> {
        let Some(mut rows) = self.held.take() else { return Ok(()) };
        self.opening = Opening::take_from(&mut rows, self.reader, self.separator)?;
        for row in rows {
            self.add_move(row.line, &row.cells()).map_err(|problem| problem.at(row.line))?;
        }
        Ok(())
    }

    fn add_move(&mut self, line: u64, cells: &[&str]) -> Result<(), Problem> {
        if self.opening.header == cells {
            return Ok(());
        }
        let columns = &self.opening.columns;
        let cell = |column: usize| cells.get(column).copied().unwrap_or("");
        let from = cell(columns.from);
        let to = cell(columns.to);
        let mut label = columns.label.map_or("", cell);
        let mut turn = columns.again.map_or("", cell);
        if from.is_empty() || to.is_empty() {
            return Err(self.lacks_an_end());
        } else if cells.len() > columns.width {
            let attributes =
                attributes(&cells[columns.width..]).ok_or_else(|| self.extra(cells))?;
            let value = |key| attribute(&attributes, key);
            label = value("move").or_else(|| value("label")).unwrap_or(label);
            turn = value("again").unwrap_or(turn);
        }
        if let Some(direction) = columns.direction {
            direction.check(cell(direction.column), self.reader)?;
        }
        let again = !turn.is_empty()
            && again(turn).map_err(|(cause, remedy)| Problem::new(cause, remedy))?;
        if self.keeps_links {
            self.links.push(NamedLink { line, from: from.to_owned(), to: to.to_owned() });
        }
        self.push(line, [from, to, label], again);
        Ok(())
    }

    #[inline(always)]
    fn push(&mut self, line: u64, names: [&str; 3], again: bool) {
        self.batch.push(&self.hasher, names, again);
        self.batch.last_line = line;
        self.opening.moves += 1;
    }

    fn lacks_an_end(&self) -> Problem {
        let nouns = self.reader.nouns;
        let cause = format!("this {} lacks a {} to come from or go to", nouns.link, nouns.node);
        let remedy = message!["give both, with one separator between", or_adjacency()];
        Problem::new(cause, remedy)
    }

    fn extra(&self, cells: &[&str]) -> Problem {
        let columns = &self.opening.columns;
        let cause = format!("`{}` is extra", quote(&cells[columns.width..].join(" ")));
        if cells[columns.to] == "->" {
            return Problem::new(cause, "put `digraph {` before the arrows, and `}` after them");
        }
        let mut remedy = message![
            "name the columns in a header, or pick two, as with ",
            self.opening.likely_columns(),
            or_adjacency()
        ];
        if self.opening.starts_with_counts() {
            remedy = message![remedy, "; if the first row is counts, use ", Setting::Contest];
        }
        Problem::new(cause, remedy)
    }
}

fn or_adjacency() -> Message {
    message!["; or, if each row lists all that its first cell leads to, use ", Setting::Adjacency]
}

/// The items of the dict that networkx writes after a move, if that is all the `extra` cells are.
fn attributes<'a>(extra: &[&'a str]) -> Option<Vec<&'a str>> {
    let &[cell] = extra else { return None };
    let is_dict = cell == "{}" || cell.starts_with("{'") || cell.starts_with("{\"");
    Group::of(cell).filter(|_| is_dict).map(|group| group.items)
}

fn attribute<'a>(attributes: &[&'a str], key: &str) -> Option<&'a str> {
    let mut pairs = attributes.iter().filter_map(|item| item.split_once(':'));
    let (_, value) = pairs.find(|(name, _)| unquoted(name) == key)?;
    Some(unquoted(value.trim()))
}
