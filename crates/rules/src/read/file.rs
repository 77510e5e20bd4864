//! A rules file as text: reading it, setting its parameters, and carrying it in a title.

use std::io::Read;

use loopwise_text::Decoder;

use super::node::{self, Document, Section};
use super::parameters::{self, Parameters};
use crate::Rules;
use crate::error::{Error, Result};

const MOST_BYTES: usize = 100_000;

/// The text of a rules file that is not yet checked, so that its parameters can still be set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulesFile(String);

impl RulesFile {
    /// Takes the text as it is.
    pub fn new(text: impl Into<String>) -> Self {
        Self(text.into())
    }

    /// Reads a file in any common encoding.
    ///
    /// # Errors
    ///
    /// If it can't be read, is not text, or has over 100,000 bytes.
    pub fn read(input: impl Read) -> Result<Self> {
        let mut decoder = Decoder::new(input);
        let mut text = String::new();
        let mut piece = String::new();
        loop {
            decoder.next_piece(&mut piece)?;
            if piece.is_empty() {
                return Ok(Self(text));
            }
            text += &piece;
            check_size(&text)?;
        }
    }

    /// Whether a file that starts so is meant as rules: its first key is `format`, with a number.
    pub fn is_start_of_one(start: &[u8]) -> bool {
        let mut text = String::new();
        // A fault may only mean that the start ends in the middle of a character.
        let _ = Decoder::new(start).next_piece(&mut text);
        let mut lines = text.lines().map(|line| line.split('#').next().unwrap_or(line).trim());
        let first_key = lines.find(|line| !line.is_empty()).and_then(|line| line.split_once('='));
        first_key.is_some_and(|(key, value)| {
            key.trim() == "format" && value.trim().parse::<u32>().is_ok()
        })
    }

    /// Its text, comments and all.
    pub fn text(&self) -> &str {
        &self.0
    }

    /// Gives one of its `[parameters]` another value.
    ///
    /// # Errors
    ///
    /// If it has no such parameter, or the value is of another type.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        self.0 = parameters::set(&self.0, name, value)?;
        Ok(())
    }

    /// Checks it, and gives its meaning.
    ///
    /// # Errors
    ///
    /// Names the first mistake, by line and column.
    pub fn rules(&self) -> Result<Rules> {
        let text = self.text();
        check_size(text)?;
        let table = node::parse(text)?;
        let document = Document { text, parameters: Parameters::read(text, &table)? };
        let mut rules = super::read(Section::root(&document, &table))?;
        rules.parameters = document.parameters.values();
        rules.remarks.extend(document.parameters.warnings());
        let plain: toml::Table = text
            .parse()
            .map_err(|_| Error::at(text, 0, "a number is too big", "use a smaller one"))?;
        rules.title = format!("{}\n{plain}", rules.name);
        Ok(rules)
    }
}

impl Rules {
    /// Reads and checks the text of a rules file. [`RulesFile`] can also set its parameters.
    ///
    /// # Errors
    ///
    /// Names the first mistake, by line and column.
    pub fn parse(text: &str) -> Result<Self> {
        RulesFile::new(text).rules()
    }

    /// The rules in a table's [title](Self::title), if it has any.
    pub fn of_title(title: &str) -> Option<Result<Self>> {
        let (_, text) = title.split_once('\n')?;
        // The title is kept to the byte, in case TOML comes to be laid out in another way.
        Some(Self::parse(text).map(|rules| Self { title: title.to_owned(), ..rules }))
    }
}

fn check_size(text: &str) -> Result<()> {
    if text.len() > MOST_BYTES {
        let cause = format!("the file goes past the limit of {MOST_BYTES} bytes for rules");
        return Err(Error::at(
            text,
            MOST_BYTES,
            cause,
            "use regions and patterns in place of lists",
        ));
    }
    Ok(())
}
