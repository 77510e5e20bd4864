//! An answer for people: sentences, small tables and pictures.

mod html;
mod text;

use loopwise_text::{Message, Setting, fit, message};

/// Sentences, small tables and pictures, which can be laid out as [text](Self::text) or as [HTML](Self::html).
///
/// Users' text in it has its control characters spelled out. It is escaped for HTML only within pictures.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    blocks: Vec<Block>,
}

/// A part of a [`Report`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Block {
    /// What the whole report is about.
    Title(String),
    /// The start of a section.
    Heading(String),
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
    /// Pictures that may stand side by side.
    Figures(Vec<Figure>),
    /// An SVG of figures that the report also gives in words.
    Chart(String),
    /// What follows should be out of sight of what came before.
    NewPage,
    /// SVGs to cut out or to fill in, each at its own size. The next heading starts a page.
    Pictures(Vec<String>),
}

/// A picture in a [`Report`], with its caption.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Figure {
    /// A heading, and any more lines.
    pub caption: Vec<String>,
    /// There is none for a position of a game that has no board.
    pub svg: Option<String>,
    /// Lines that stand for both where no picture can be shown, unless it may be left out there.
    pub text: Option<String>,
}

/// A column of a table in a [`Report`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    heading: String,
    content: Content,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Content {
    Text,
    Numbers,
    Bars,
}

impl Column {
    pub(crate) fn text(heading: impl Into<String>) -> Self {
        Self { heading: heading.into(), content: Content::Text }
    }

    pub(crate) fn numbers(heading: impl Into<String>) -> Self {
        Self { heading: heading.into(), content: Content::Numbers }
    }

    pub(crate) fn bars() -> Self {
        Self { heading: String::new(), content: Content::Bars }
    }

    /// It may be empty.
    pub fn heading(&self) -> &str {
        &self.heading
    }

    /// Whether it holds numbers, which read best when aligned to the right.
    pub fn is_numeric(&self) -> bool {
        self.content == Content::Numbers
    }

    /// Whether each cell is a histogram's bar, written as a run of `#`.
    pub fn has_bars(&self) -> bool {
        self.content == Content::Bars
    }
}

impl Report {
    /// Its parts, in reading order.
    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// The title may be a user's text.
    pub(crate) fn titled(title: &str) -> Self {
        Self { blocks: vec![Block::Title(fit(title, 120))] }
    }

    pub(crate) fn heading(&mut self, heading: &str) {
        self.blocks.push(Block::Heading(heading.to_owned()));
    }

    pub(crate) fn figures(&mut self, figures: impl IntoIterator<Item = Figure>) {
        self.blocks.push(Block::Figures(figures.into_iter().collect()));
    }

    pub(crate) fn chart(&mut self, svg: String) {
        self.blocks.push(Block::Chart(svg));
    }

    pub(crate) fn pictures(&mut self, svgs: Vec<String>) {
        self.blocks.push(Block::Pictures(svgs));
    }

    pub(crate) fn new_page(&mut self) {
        self.blocks.push(Block::NewPage);
    }

    /// Users' text in `line` must already be printable.
    pub(crate) fn line(&mut self, line: impl Into<Message>) {
        self.blocks.push(Block::Line(line.into()));
    }

    pub(crate) fn diagram(&mut self, lines: String) {
        self.blocks.push(Block::Diagram(lines));
    }

    /// A board, which may be a user's text.
    pub(crate) fn board(&mut self, lines: &str) {
        self.diagram(crate::words::printable_lines(lines));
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
