//! Edge lists: perhaps titles and a header, and then a move a row.

use std::io::Read;

use loopwise_text::{Notes, ReadError, Rows, Setting, message, quote};

use super::batch::Batch;
use super::header::Columns;
use super::links::{Links, plain_header, plain_link};
use super::opening::{Opening, Row, filled, is_attributes, is_number};
use super::{Builder, Graph, again};
use crate::explicit::index::Hasher;
use crate::support::parallel;

/// Rows that are held back while the titles and the header are found.
const OPENING: usize = 20;

/// If it is read for its `links`, they are filled in too.
pub(super) fn read(
    mut rows: Rows<impl Read>,
    header: Option<bool>,
    undirected: bool,
    mut links: Option<&mut Links>,
) -> Result<Graph, ReadError> {
    rows.look_for_header(|cells| {
        header != Some(false) && Columns::named_in(cells, false).is_some()
    });
    rows.allow_late_comments();
    let (mut builder, mut size) = (Builder::new(undirected), Ok(()));
    // Which of the first two names come up in later rows.
    let mut seen_again = [false; 2];
    let (hasher, for_links) = (builder.names.hasher.clone(), links.is_some());
    let add = |batch: Batch| {
        let mut later = builder.moves() > 0;
        if size.is_ok() {
            batch.add_to(&mut builder, |from, to| {
                if let Some(links) = &mut links {
                    links.pairs.push((from as usize, to as usize));
                }
                if std::mem::replace(&mut later, true) && from.min(to) < 2 {
                    seen_again =
                        [0, 1].map(|name| seen_again[name as usize] || [from, to].contains(&name));
                }
            });
            size = builder.check_size(batch.last_line);
        }
    };
    let mut list = parallel::pipeline(add, |send| {
        let (typed, mut opening, mut list) = (rows.is_typed(), Vec::new(), None::<List>);
        let open = |opening: &[Row]| {
            List::open(Opening::of(opening, header, typed)?, hasher.clone(), for_links)
        };
        let comments = rows.each(|line, cells| {
            let mut plain = for_links.then(|| plain_link(line, cells, typed)).transpose()?;
            plain
                .iter_mut()
                .filter(|_| header != Some(false))
                .for_each(|cells| plain_header(cells));
            let plain =
                plain.as_ref().map(|cells| Vec::from_iter(cells.iter().map(String::as_str)));
            let cells = plain.as_deref().unwrap_or(cells);
            if let Some(list) = &mut list {
                list.add(line, cells)?;
                if list.batch.is_full() {
                    send(std::mem::take(&mut list.batch));
                }
            } else {
                opening.push((line, cells.iter().map(|&cell| cell.to_owned()).collect()));
                list = (opening.len() == OPENING).then(|| open(&opening)).transpose()?;
            }
            Ok(())
        })?;
        let mut list = list.map_or_else(|| open(&opening), Ok)?;
        send(std::mem::take(&mut list.batch));
        Ok::<_, ReadError>(List { comments, ..list })
    })?;
    size?;
    if let Some((links, lines)) = links.zip(list.lines.take()) {
        links.lines = lines;
    }
    list.finish(builder, seen_again)
}

struct List {
    columns: Columns,
    /// The header, which files that were joined together repeat.
    header: Vec<String>,
    /// The first row, if nothing says that it is a move.
    doubtful: Option<Row>,
    titles: Vec<Row>,
    /// Comments that could be moves, with their first cells.
    comments: Vec<(u64, String)>,
    notes: Notes,
    hasher: Hasher,
    batch: Batch,
    /// Each move's, if they are wanted.
    lines: Option<Vec<u64>>,
}

impl List {
    fn open(opening: Opening<'_>, hasher: Hasher, keeps_lines: bool) -> Result<Self, ReadError> {
        let mut list = Self {
            columns: opening.columns,
            header: opening.header.to_vec(),
            doubtful: opening.doubtful.cloned(),
            titles: opening.titles.iter().filter(|row| filled(row) > 1).cloned().collect(),
            comments: Vec::new(),
            notes: opening.notes,
            hasher,
            batch: Batch::default(),
            lines: keeps_lines.then(Vec::new),
        };
        for (line, cells) in opening.moves {
            list.add(*line, &Vec::from_iter(cells.iter().map(String::as_str)))?;
        }
        Ok(list)
    }

    #[inline(always)]
    fn add(&mut self, line: u64, cells: &[&str]) -> Result<(), ReadError> {
        let Columns { from, to, label, again: turn, width } = self.columns;
        let cell = |column: usize| cells.get(column).copied().unwrap_or("");
        let (from, to) = (cell(from), cell(to));
        let (mut label, mut turn) = (label.map_or("", cell), turn.map_or("", cell));
        let attributes;
        if from.is_empty() || to.is_empty() || cells.len() > width {
            attributes = check_shape(line, cells, [from, to], width)?;
            label =
                attribute(&attributes, "move").or(attribute(&attributes, "label")).unwrap_or(label);
            turn = attribute(&attributes, "again").unwrap_or(turn);
        } else if self.header == cells {
            return Ok(());
        }
        let again = !turn.is_empty()
            && again(turn).map_err(|(cause, remedy)| ReadError::at(line, cause, remedy))?;
        self.batch.push(&self.hasher, [from, to, label], again);
        self.batch.last_line = line;
        if let Some(lines) = &mut self.lines {
            lines.push(line);
        }
        Ok(())
    }

    /// Only now can it be told whether what was skipped, and the first row, were like the rest.
    fn finish(mut self, builder: Builder, seen_again: [bool; 2]) -> Result<Graph, ReadError> {
        // Titles that lead to one another are moves too, from above a late header.
        let is_known = |name: &&String| {
            let is_in =
                |column: usize| self.titles.iter().any(|(_, cells)| cells[column] == **name);
            builder.names.get(name).is_some() || !name.is_empty() && is_in(0) && is_in(1)
        };
        if let Some((line, name)) = self
            .titles
            .iter()
            .find_map(|(line, cells)| Some((line, cells.iter().take(2).find(is_known)?)))
        {
            let cause = format!("this could be a title, but `{}` is also a position", quote(name));
            let remedy = message![
                "start a title with `# `; give each move just two cells, or a header; or try ",
                Setting::Header(false)
            ];
            return Err(ReadError::at(*line, cause, remedy));
        }
        builder.names.check_comments(&self.comments)?;
        let (names, later_moves) = (&builder.names, builder.moves().saturating_sub(1));
        if let Some((line, cells)) = self.doubtful.filter(|_| later_moves > 0) {
            let [from, to] = [self.columns.from, self.columns.to].map(|column| &cells[column]);
            let own = if from == to { 1 } else { 2 };
            let alone = seen_again[..own].iter().filter(|&&seen| !seen).count();
            let counts = to.parse() == Ok(later_moves)
                && from.parse().is_ok_and(|count: usize| count >= names.len() - alone);
            let words = alone == own && !is_number(from) && !is_number(to);
            let row = format!("`{} {}`", quote(from), quote(to));
            if counts || words && (own..names.len()).all(|name| is_number(names.name(name as u32)))
            {
                let cause = format!(
                    "{row} could be a move, or {}",
                    if counts { "counts of the positions and moves" } else { "a header" }
                );
                return Err(ReadError::at(
                    line,
                    cause,
                    message![
                        "skip it with ",
                        Setting::Header(true),
                        ", or keep it with ",
                        Setting::Header(false)
                    ],
                ));
            } else if alone == own {
                let note = format!(
                    "line {line}, {row}, is taken for a move, though neither name comes up again; "
                );
                self.notes.push(message![note, Setting::Header(true), " skips it"]);
            }
        }
        Ok(Graph { notes: self.notes, ..builder.finish() })
    }
}

fn attribute<'a>(attributes: &'a str, key: &str) -> Option<&'a str> {
    let (_, rest) = attributes.split_once(&format!("'{key}': "))?;
    match rest.strip_prefix('\'') {
        Some(text) => text.split('\'').next(),
        None => rest.split([',', '}']).next(),
    }
}

/// Returns the attributes, if they are all that makes the row too long.
#[cold]
fn check_shape(
    line: u64,
    cells: &[&str],
    names: [&str; 2],
    width: usize,
) -> Result<String, ReadError> {
    if names.contains(&"") {
        let remedy = "give both with one separator between, and put a position that ends the game in a file of endings";
        return Err(ReadError::at(
            line,
            "this move lacks a position to come from or go to",
            remedy,
        ));
    }
    let extra = cells[width..].join(" ");
    let remedy = match names[1] {
        _ if is_attributes(cells[width]) && extra.ends_with('}') => return Ok(extra),
        "->" => "put `digraph {` before the arrows, and `}` after them",
        _ => {
            "give each move a row, and name any more columns in a header such as from,to,move,again"
        }
    };
    Err(ReadError::at(line, format!("`{}` is extra", quote(&extra)), remedy))
}
