//! From text to rows of cells, as spreadsheets save them and people type them.

pub(crate) mod comments;
pub(crate) mod punctuation;
mod splitter;

use std::io::{Cursor, Read};

use crate::{Decoder, Encoding, Message, Notes, ReadError, Setting, foreign, message, workbook};
use comments::{Comments, IsName};
use splitter::Splitter;

/// The separator, the comments and the format are told from this many bytes.
const HEAD: usize = 64 * 1024;
const LONGEST_ROW: usize = 1_000_000;

/// What a user has said about a file of rows. The rest is told from its content.
#[derive(Clone, Debug, Default)]
pub struct Dialect {
    /// Whether `#` and `//` start comments.
    pub comments: Option<bool>,
    /// A byte-order mark overrides it.
    pub encoding: Option<Encoding>,
    /// The name or the number of a workbook's sheet.
    pub sheet: Option<String>,
}

/// Streams the rows of a file, in constant memory unless it is a workbook.
pub struct Rows<'a> {
    decoder: Decoder<Box<dyn Read + 'a>>,
    /// What is decoded and not yet split.
    text: String,
    ended: bool,
    splitter: Splitter,
    comments: Comments,
    /// It says which sheet of a workbook is read.
    sheet_note: Option<Message>,
}

impl<'a> Rows<'a> {
    /// Reads the start of a source, which needs no buffer of its own.
    pub fn new(mut source: impl Read + 'a, dialect: &Dialect) -> Result<Self, ReadError> {
        let mut start = Vec::new();
        source.by_ref().take(workbook::MARK_LENGTH).read_to_end(&mut start)?;
        let is_workbook = workbook::starts(&start);
        let mut source = Cursor::new(start).chain(source);
        if is_workbook {
            return Self::of_sheet(workbook::read(&mut source, dialect.sheet.as_deref())?, dialect);
        } else if dialect.sheet.is_some() {
            let remedy = message!["leave out ", Setting::Sheet];
            return Err(ReadError::at(1, "this is no workbook, so it has no sheets", remedy));
        }
        Self::of_text(Box::new(foreign::refuse_binary(source)?), dialect)
    }

    fn of_sheet(sheet: workbook::Sheet, dialect: &Dialect) -> Result<Self, ReadError> {
        let dialect = Dialect { encoding: Some(Encoding::UTF_8), ..dialect.clone() };
        let mut rows = Self::of_text(Box::new(Cursor::new(sheet.csv)), &dialect)?;
        if sheet.has_columns {
            rows.splitter = Splitter::new(Some(','));
        }
        Ok(Self { sheet_note: sheet.note, ..rows })
    }

    fn of_text(source: Box<dyn Read + 'a>, dialect: &Dialect) -> Result<Self, ReadError> {
        let mut rows = Self {
            decoder: Decoder::with_encoding(source, dialect.encoding),
            sheet_note: None,
            text: String::new(),
            ended: false,
            splitter: Splitter::new(None),
            comments: Comments::new(dialect.comments),
        };
        rows.read_past(HEAD)?;
        rows.splitter = Splitter::for_text(rows.head());
        Ok(rows)
    }

    /// The start of the text, to tell its format by.
    pub fn head(&self) -> &str {
        &self.text[..self.text.floor_char_boundary(HEAD)]
    }

    /// Reads all the text, of up to so many `megabytes`. Its rows may then be of any length.
    pub fn whole(&mut self, megabytes: usize) -> Result<&str, ReadError> {
        self.read_past(megabytes * 1_000_000)?;
        if !self.ended {
            let cause = format!("the input is longer than {megabytes} MB");
            let remedy = "check that it is the right file, or shorten it";
            return Err(ReadError::at(self.decoder.line(), cause, remedy));
        }
        Ok(&self.text)
    }

    /// Takes whichever separator makes a header of one of the first rows, if any does.
    pub fn look_for_header(&mut self, is_header: &dyn Fn(&[&str]) -> bool) {
        let has_header = |&separator: &Option<char>| {
            let mut lines = self.head().lines().take(20).filter(|line| !comments::is_remark(line));
            lines.any(|line| is_header(&splitter::rough_cells(line, separator)))
        };
        let mut separators = [self.separator()].into_iter().chain(splitter::SEPARATORS.map(Some));
        if let Some(separator) = separators.find(has_header) {
            self.splitter = Splitter::new(separator);
        }
    }

    /// `None` if only blanks part the cells.
    pub fn separator(&self) -> Option<char> {
        self.splitter.separator
    }

    /// Gives `take` each row's line and cells. A row has at least one, and no empty ones at its end.
    ///
    /// A row is no comment if `is_name` knows its first cell.
    pub fn each(
        &mut self,
        is_name: IsName<'_>,
        mut take: impl FnMut(u64, &[&str]) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let head = &self.text[..self.text.floor_char_boundary(HEAD)];
        self.comments.survey(head, self.splitter.separator);
        loop {
            let whole_lines = self.text.rfind('\n').map_or(0, |end| end + 1);
            let text = if self.ended { &self.text } else { &self.text[..whole_lines] };
            let used = self.splitter.split(text, &mut self.comments, is_name, &mut take)?;
            self.text.drain(..used);
            if self.ended && self.text.is_empty() {
                return Ok(());
            } else if self.ended {
                let cause = "a quotation mark is never closed";
                return Err(ReadError::at(self.splitter.line, cause, "close it"));
            } else if self.text.len() > LONGEST_ROW {
                let cause = "this row is over 1 MB long";
                let remedy =
                    "look for a quotation mark that is never closed, or a missing line end";
                return Err(ReadError::at(self.splitter.line, cause, remedy));
            }
            // A long row is tried again only once the text has doubled, which keeps the time linear.
            self.read_past(LONGEST_ROW.min(2 * self.text.len()))?;
        }
    }

    /// The first line that was skipped as a comment though it could be a row.
    pub fn first_skipped(&self) -> Option<u64> {
        self.comments.first_skipped
    }

    /// Remarks on what was assumed. `is_name` knows the names that the file turned out to have.
    ///
    /// # Errors
    ///
    /// If those names put the reading of a comment in doubt.
    pub fn finish(self, is_name: IsName<'_>) -> Result<Notes, ReadError> {
        let mut notes = Vec::from_iter(self.sheet_note);
        notes.extend(self.decoder.note());
        notes.extend(self.splitter.note);
        notes.extend(self.comments.finish(is_name)?);
        Ok(Notes::from_iter(notes))
    }

    /// Decodes until over `length` bytes are held, or the input ends.
    fn read_past(&mut self, length: usize) -> Result<(), ReadError> {
        let mut piece = String::new();
        while !self.ended && self.text.len() <= length {
            self.decoder.next_piece(&mut piece)?;
            self.ended = piece.is_empty();
            if self.text.try_reserve(piece.len()).is_err() {
                let cause = "there is no memory for more of the input";
                return Err(ReadError::at(self.decoder.line(), cause, "allow more, or shorten it"));
            }
            self.text += &piece;
        }
        Ok(())
    }
}
