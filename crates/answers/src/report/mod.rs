//! An answer for people: sentences and small tables.

use loopwise_text::{Message, Setting, message};

/// Sentences and small tables, for a front end to lay out.
///
/// Users' text in it has its control characters spelled out, but is not escaped for HTML.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    blocks: Vec<Block>,
}

/// A part of a [`Report`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Block {
    /// A sentence or a few, on a line of their own.
    Line(Message),
    /// Lines that must stay aligned, such as a board.
    Diagram(String),
    /// The end of a paragraph.
    Gap,
    /// A table, which starts a paragraph.
    #[non_exhaustive]
    Rows {
        /// From left to right.
        columns: Vec<Column>,
        /// Each has a cell for each column.
        rows: Vec<Vec<String>>,
    },
}

/// A column of a table in a [`Report`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    heading: String,
    is_numeric: bool,
}

impl Column {
    pub(crate) fn text(heading: impl Into<String>) -> Self {
        Self { heading: heading.into(), is_numeric: false }
    }

    pub(crate) fn numbers(heading: impl Into<String>) -> Self {
        Self { heading: heading.into(), is_numeric: true }
    }

    /// It may be empty.
    pub fn heading(&self) -> &str {
        &self.heading
    }

    /// Whether it holds numbers, which read best when aligned to the right.
    pub fn is_numeric(&self) -> bool {
        self.is_numeric
    }
}

impl Report {
    /// Its parts, in reading order.
    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// Users' text in `line` must already be printable.
    pub(crate) fn line(&mut self, line: impl Into<Message>) {
        self.blocks.push(Block::Line(line.into()));
    }

    pub(crate) fn diagram(&mut self, lines: String) {
        self.blocks.push(Block::Diagram(lines));
    }

    pub(crate) fn gap(&mut self) {
        self.blocks.push(Block::Gap);
    }

    pub(crate) fn table(
        &mut self,
        columns: impl IntoIterator<Item = Column>,
        rows: impl IntoIterator<Item = Vec<String>>,
    ) {
        let columns = columns.into_iter().collect();
        let rows = rows.into_iter().collect();
        self.blocks.push(Block::Rows { columns, rows });
    }

    /// Says so if the last table left some rows out.
    pub(crate) fn note_omissions(&mut self, shown: usize, total: usize, things: &str) {
        if shown < total {
            self.line(message![
                format!("Those are {shown} of the {total} {things}; "),
                Setting::Show,
                " lists more, and ",
                Setting::Json,
                " all."
            ]);
        }
    }
}
