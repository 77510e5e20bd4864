//! Files of dice.

use std::io::Read;

use loopwise_text::{Dialect, Encoding, ReadError, Rows, Setting, foreign, message};

use super::{Builder, DiceSet, Layout, json, table};
use crate::limits::MAX_FILE_MEGABYTES;

/// Reads a [`DiceSet`] from a file, with settings for what its content can't tell.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct SetReader {
    layout: Layout,
    dialect: Dialect,
}

impl SetReader {
    /// One that tells everything from the content.
    pub fn new() -> Self {
        Self::default()
    }

    /// Says which way the dice run in a table.
    pub fn layout(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// Says whether `#` and `//` start comments in a table.
    pub fn comments(mut self, comments: bool) -> Self {
        self.dialect.comments = Some(comments);
        self
    }

    /// Says how the text is encoded. A byte-order mark overrides it.
    pub fn encoding(mut self, encoding: Encoding) -> Self {
        self.dialect.encoding = Some(encoding);
        self
    }

    /// Picks a workbook's sheet, by its name or by its number from 1.
    pub fn sheet(mut self, sheet: impl Into<String>) -> Self {
        self.dialect.sheet = Some(sheet.into());
        self
    }

    /// Reads text, CSV, JSON or a workbook. `input` needs no buffer.
    ///
    /// # Errors
    ///
    /// As for [`DiceSet::read`].
    pub fn read(&self, input: impl Read) -> Result<DiceSet, ReadError> {
        self.read_rows(Rows::new(input, &self.dialect)?)
    }

    fn read_rows(&self, mut rows: Rows<'_>) -> Result<DiceSet, ReadError> {
        let text = rows.whole(MAX_FILE_MEGABYTES)?;
        let mut builder = Builder::default();
        if !json::starts(text) {
            foreign::refuse_text(text)?;
            table::read(&mut rows, self.layout, &mut builder)?;
        } else if self.layout == Layout::Columns {
            let remedy = "don't say which way the dice run";
            return Err(ReadError::at(1, "this is JSON, which has no columns", remedy));
        } else {
            json::read(text, &mut builder)?;
        }
        if builder.set.dice.is_empty() {
            let remedy = match rows.first_skipped() {
                Some(line) => message![
                    format!("if line {line} is no comment, use "),
                    Setting::Comments(false)
                ],
                None => message!["put a die on each line, such as `red,4,4,4,4,4,9`"],
            };
            return Err(ReadError::at(1, "there are no dice", remedy));
        }
        for note in rows.finish(&|_| false)?.messages() {
            builder.note(note.clone());
        }
        builder.note_single_faces();
        Ok(builder.finish())
    }
}
