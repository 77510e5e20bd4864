//! Games that are given as a file of positions and moves.
//!
//! A move passes the turn unless it is marked `again`. Self-loops and repeated
//! moves are legal. A file may have 1,000,000,000 positions, twice as many
//! moves and 4,000 MB of names, and 2,000 MB in all if it is JSON or DOT.

mod adjacency;
mod builder;
mod contest;
mod dot;
mod edges;
mod endings;
mod json;
mod links;
mod multigraph;
mod names;
mod solution;
mod spelling;

use std::collections::HashMap;
use std::io::Read;

use loopwise_text::{Dialect, Message, Notes, ReadError, Rows, Setting, foreign, message, quote};

use crate::explicit::link::Link;
use crate::explicit::lists::Lists;
use crate::support::memory::Budget;
use crate::{Error, Outcome};
use builder::Builder;
use edges::Chart;
pub use links::Links;
pub use loopwise_text::Encoding;
use multigraph::Walk;
pub(crate) use names::Names;
pub use solution::{Position, Solution};
pub(crate) use spelling::plain as plain_spelling;

const MAX_MEGABYTES: usize = 2000;
/// In bytes, so that an offset fits in 32 bits.
pub(crate) const MAX_TEXT: usize = 4_000_000_000;

/// A file format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A move a row, as CSV or with tabs, semicolons or spaces.
    Edges,
    /// `{"start": "a", "positions": {"a": ["b"], "b": "win"}}`
    Json,
    /// Graphviz's `digraph { start=a; a -> b; b [outcome=win] }`
    Dot,
    /// A row is a position, and then all the positions that it moves to.
    Adjacency,
    /// `n m`, and then m moves among the positions 1 to n, or 0 to n − 1 if 0 occurs.
    Contest,
}

/// Reads a [`Graph`], as people and programs save them.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Reader {
    format: Option<Format>,
    header: Option<bool>,
    columns: Option<Vec<String>>,
    undirected: bool,
    dialect: Dialect,
    nouns: Nouns,
}

/// What messages call the parts of a graph.
#[derive(Clone, Copy, Debug)]
struct Nouns {
    node: &'static str,
    nodes: &'static str,
    link: &'static str,
}

impl Nouns {
    const CHART: Self = Self { node: "die", nodes: "dice", link: "link" };
}

impl Default for Nouns {
    fn default() -> Self {
        Self { node: "position", nodes: "positions", link: "move" }
    }
}

impl Reader {
    /// One that tells the format, and any header, from the content.
    pub fn new() -> Self {
        Self::default()
    }

    /// Says what the format is.
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Says whether an edge list's first row is a header.
    pub fn header(self, header: bool) -> Self {
        Self { header: Some(header), ..self }
    }

    /// Picks an edge list's columns, each by its heading or by its number from 1: where a move
    /// comes from, where it goes, and perhaps its name and whether it keeps the turn.
    pub fn columns(self, columns: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { columns: Some(columns.into_iter().map(Into::into).collect()), ..self }
    }

    /// Says whether `#` and `//` start comments in rows, the graph's endings included.
    pub fn comments(mut self, comments: bool) -> Self {
        self.dialect.comments = Some(comments);
        self
    }

    /// Says how the text is encoded, the graph's endings included. A byte-order mark overrides it.
    pub fn encoding(mut self, encoding: Encoding) -> Self {
        self.dialect.encoding = Some(encoding);
        self
    }

    /// Picks a workbook's sheet, by its name or by its number from 1.
    pub fn sheet(mut self, sheet: impl Into<String>) -> Self {
        self.dialect.sheet = Some(sheet.into());
        self
    }

    /// Says whether each link may be walked either way, and so is two moves.
    pub fn undirected(self, undirected: bool) -> Self {
        Self { undirected, ..self }
    }

    /// An edge list is streamed. `input` needs no buffer.
    ///
    /// # Errors
    ///
    /// If `input` fails, is malformed, has no positions or passes a limit. Also
    /// if an edge list's first row could be either a header or a move, or if the game has dice or scores.
    pub fn read(&self, mut input: impl Read) -> Result<Graph, ReadError> {
        self.read_for(None, &mut input)?.plain("read it with `read_any`")
    }

    /// As [`read`](Self::read), but JSON may also have rolls, scores and points.
    pub fn read_any(&self, mut input: impl Read) -> Result<AnyGraph, ReadError> {
        self.read_for(None, &mut input)
    }

    /// Reads a chart of which die beats which, as links with their lines. An edge list may then have
    /// rows such as `rock beats scissors`, and a header of `winner` and `loser`.
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read).
    pub fn read_links(&self, mut input: impl Read) -> Result<Links, ReadError> {
        let mut chart = Chart::default();
        let reader = Self { nouns: Nouns::CHART, ..self.clone() };
        let graph =
            reader.read_for(Some(&mut chart), &mut input)?.plain("list only who beats whom")?;
        Ok(Links::new(graph, chart))
    }

    fn read_for(
        &self,
        chart: Option<&mut Chart>,
        input: &mut dyn Read,
    ) -> Result<AnyGraph, ReadError> {
        let mut rows = Rows::new(input, &self.dialect)?;
        let format = self.format.map_or_else(|| format_of(rows.head()), Ok)?;
        let walk = Walk::new(self.undirected, chart.is_some());
        let is_typed = chart.is_some() || matches!(format, Format::Edges | Format::Adjacency);
        if self.columns.is_some() && !matches!(format, Format::Edges | Format::Contest) {
            return Err(ReadError::at(1, "this format has no columns", "don't pick any"));
        }
        let mut graph = match format {
            Format::Edges => spelling::merge(edges::read(self, &mut rows, chart)?),
            Format::Adjacency => spelling::merge(adjacency::read(self, &mut rows)?),
            Format::Contest => contest::read(self, &mut rows)?,
            Format::Json => match json::read(whole_text(&mut rows)?, walk)? {
                AnyGraph::Plain(graph) => graph,
                AnyGraph::Chance(mut graph) => {
                    graph.notes = rows.finish(&|_| false)?;
                    return Ok(AnyGraph::Chance(graph));
                }
            },
            Format::Dot => dot::read(whole_text(&mut rows)?, walk)?,
        };
        if graph.names.len() == 0 {
            return Err(self.no_positions(&rows));
        }
        graph.dialect = Dialect { sheet: None, ..self.dialect.clone() };
        graph.notes.append(rows.finish(&|name| graph.names.get(name).is_some())?);
        if is_typed {
            graph.notes.append(spelling::lookalikes(&graph.names));
        }
        Ok(AnyGraph::Plain(graph))
    }

    fn no_positions(&self, rows: &Rows<'_>) -> ReadError {
        let cause = format!("there are no {}", self.nouns.nodes);
        let remedy = format!("put a {} on each line, such as `a,b`", self.nouns.link);
        let Some(line) = rows.first_skipped() else { return ReadError::at(1, cause, remedy) };
        ReadError::at(
            line,
            cause,
            message!["if this line is no comment, use ", Setting::Comments(false)],
        )
    }
}

/// All the text of JSON or DOT, if there is the memory to parse it.
fn whole_text<'a>(rows: &'a mut Rows<'_>) -> Result<&'a str, ReadError> {
    let text = rows.whole(MAX_MEGABYTES)?;
    let held = text.len() as u64;
    Budget::default().allow(3 * held, held).map_err(|error| error.problem().at(1))?;
    Ok(text)
}

fn format_of(head: &str) -> Result<Format, ReadError> {
    if json::starts(head) {
        Ok(Format::Json)
    } else if dot::starts(head) {
        Ok(Format::Dot)
    } else {
        foreign::refuse_text(head)?;
        Ok(Format::Edges)
    }
}

/// A graph of either kind, from [`Reader::read_any`].
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "one is made for each file, and is opened at once")]
pub enum AnyGraph {
    /// It has no roll, score or points.
    Plain(Graph),
    /// It has some.
    Chance(crate::chance::Graph),
}

impl AnyGraph {
    fn plain(self, remedy: &str) -> Result<Graph, ReadError> {
        match self {
            Self::Plain(graph) => Ok(graph),
            Self::Chance(_) => {
                Err(ReadError::at(1, "this graph has a `roll`, a `score` or `points`", remedy))
            }
        }
    }
}

/// A game's positions and moves, not yet solved.
#[derive(Clone, Debug)]
pub struct Graph {
    names: Names,
    /// Where each position's moves lead, in the file's order.
    moves: Lists<Link>,
    /// For each position, the place and then the number of each of its moves that has a name.
    labels: Lists<u32>,
    label_names: Names,
    endings: HashMap<u32, Outcome, foldhash::fast::RandomState>,
    no_move: Outcome,
    start: Option<u32>,
    /// How its file was read, and so how its endings are.
    dialect: Dialect,
    notes: Notes,
}

impl Graph {
    /// Anything doubtful in how the file was read. Each note is safe to print.
    pub fn notes(&self) -> &[String] {
        self.notes.texts()
    }

    /// The same notes, with any settings in them left for a front end to word.
    pub fn note_messages(&self) -> &[Message] {
        self.notes.messages()
    }

    /// Sets the outcome of a position with no move and no stated ending, which is otherwise a loss.
    pub fn set_no_move(&mut self, outcome: Outcome) {
        self.no_move = outcome;
    }

    /// Sets where play starts, if the graph has that position.
    pub fn set_start(&mut self, name: &str) -> Result<(), Error> {
        self.start = Some(self.names.find(name)?);
        Ok(())
    }

    /// Reads rows of a position and its outcome, with or without a header.
    ///
    /// # Errors
    ///
    /// If `input` fails or is malformed, or a position is unknown, has moves or has another outcome.
    pub fn read_endings(&mut self, input: impl Read) -> Result<(), ReadError> {
        let rows = Rows::new(input, &self.dialect)?;
        endings::read(self, rows)
    }

    fn end(&mut self, position: u32, outcome: Outcome, line: u64) -> Result<(), ReadError> {
        let name = || quote(self.names.name(position));
        if !self.moves.of(position).is_empty() {
            let cause = format!("`{}` has an outcome, but also has moves", name());
            return Err(ReadError::at(
                line,
                cause,
                "remove one or the other, as no move follows the end",
            ));
        } else if let Some(other) =
            self.endings.insert(position, outcome).filter(|&other| other != outcome)
        {
            return Err(ReadError::at(
                line,
                format!("`{}` is both a {other} and a {outcome}", name()),
                "keep one",
            ));
        }
        Ok(())
    }

    /// Finds every position's value, in time linear in the moves.
    pub fn solve(self) -> Solution {
        Solution::new(self)
    }
}

/// Reads whether a move keeps the turn.
fn again(word: &str) -> Result<bool, (String, &'static str)> {
    let among = |words: &[&str]| words.iter().any(|other| other.eq_ignore_ascii_case(word));
    if among(&["", "false", "0", "0.0", "no", "n"]) {
        Ok(false)
    } else if among(&["true", "1", "1.0", "yes", "y", "x", "again"]) {
        Ok(true)
    } else {
        Err((
            format!("`{}` doesn't say whether the player moves again", quote(word)),
            "write true or false",
        ))
    }
}
