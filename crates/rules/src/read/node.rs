//! The values of a TOML file, each of which knows where it was written.

use std::ops::RangeInclusive;

use loopwise_text::{nearest, quote};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::parameters::Parameters;
use crate::error::{Error, Result, line_at};
use crate::model::Side;

const LONGEST_NAME: usize = 30;

/// What every value of a file shares.
pub(super) struct Document<'a> {
    pub(super) text: &'a str,
    pub(super) parameters: Parameters,
}

#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    document: &'a Document<'a>,
    pub(super) key: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

/// A table of keys.
#[derive(Clone, Copy)]
pub(super) struct Section<'a> {
    document: &'a Document<'a>,
    table: &'a DeTable<'a>,
    offset: usize,
    /// The side that it is being read for, and both sides' names.
    side: Option<(Side, &'a [String; 2])>,
}

pub(super) fn parse(text: &str) -> Result<DeTable<'_>> {
    DeTable::parse(text).map(Spanned::into_inner).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        let line = text.lines().nth(line_at(text, offset) - 1).unwrap_or_default();
        let remedy = if line.contains(['“', '”', '‘', '’']) {
            "use straight quotes (\"), which a word processor turns into curly ones"
        } else if line.contains('\u{A0}') {
            "this line has a no-break space, so type its blanks again"
        } else if line.starts_with("```") {
            "remove the lines of backticks, which came with a copy from a web page"
        } else if line.contains("= {") && line.matches('=').count() == 1 {
            "put a parameter in quotes, as in hand = \"{men}\", and give a side its value as in { x = 3 }"
        } else if error.message().contains("duplicate") {
            "give each key once, and start each move or ending with [[moves]] or [[endings]]"
        } else {
            "write TOML, with each word in quotes, as in move = \"step\""
        };
        Error::at(text, offset, loopwise_text::printable(error.message()), remedy)
    })
}

/// A remedy for a word that is not among `known`.
pub(super) fn suggest<T: AsRef<str>>(word: &str, known: &[T]) -> String {
    let listed = || Vec::from_iter(known.iter().map(|word| format!("`{}`", word.as_ref())));
    nearest(word, known).unwrap_or_else(|| format!("use one of {}", listed().join(", ")))
}

/// A remedy for a key that belongs under no heading, or under one that is easily forgotten.
fn misplaced(key: &str) -> Option<&'static str> {
    match key {
        "format" | "name" | "about" | "sides" | "forward" | "notation" | "material" | "solver" => {
            Some("move it above the first heading")
        }
        "result" | "reach" | "connect" | "no_move" => {
            Some("put it under a heading [[endings]] of its own")
        }
        _ => None,
    }
}

impl<'a> Node<'a> {
    pub(super) fn error(self, cause: impl Into<String>, remedy: impl Into<String>) -> Error {
        Error::at(self.document.text, self.value.span().start, cause, remedy)
    }

    pub(super) fn line(self) -> usize {
        line_at(self.document.text, self.value.span().start)
    }

    fn is_not(self, wanted: &str, example: &str) -> Error {
        let key = quote(self.key);
        self.error(format!("`{key}` must be {wanted}"), format!("write it as in {key} = {example}"))
    }

    /// Its text, with the parameters filled in. A number or a truth value is taken as it is written.
    pub(super) fn text(self) -> Result<String> {
        match self.value.get_ref() {
            DeValue::String(text) => {
                let filled = self.document.parameters.fill(text);
                filled.map_err(|(cause, remedy)| self.error(cause, remedy))
            }
            DeValue::Integer(_) | DeValue::Boolean(_) => {
                Ok(self.document.text[self.value.span()].to_owned())
            }
            _ => Err(self.is_not("one value", "\"...\"")),
        }
    }

    pub(super) fn number(self, range: RangeInclusive<usize>) -> Result<usize> {
        let number = self.text().ok().and_then(|text| text.trim().parse().ok());
        number.filter(|number| range.contains(number)).ok_or_else(|| match self.text() {
            Err(error) if self.value.get_ref().is_str() => error,
            _ => {
                let wanted = format!("a whole number from {} to {}", range.start(), range.end());
                self.is_not(&wanted, &3.clamp(*range.start(), *range.end()).to_string())
            }
        })
    }

    pub(super) fn truth(self) -> Result<bool> {
        self.text()?.parse().map_err(|_| self.is_not("true or false", "true"))
    }

    /// What its text stands for, among some choices.
    pub(super) fn choice<T: Clone>(self, choices: &[(&str, T)]) -> Result<T> {
        self.choose(self.text()?.trim(), choices)
    }

    /// What one word of its text stands for.
    pub(super) fn choose<T: Clone>(self, word: &str, choices: &[(&str, T)]) -> Result<T> {
        match choices.iter().find(|(name, _)| *name == word) {
            Some((_, meaning)) => Ok(meaning.clone()),
            None => {
                let names = Vec::from_iter(choices.iter().map(|(name, _)| name));
                let cause = format!("`{}` can't be `{}`", quote(self.key), quote(word));
                Err(self.error(cause, suggest(word, &names)))
            }
        }
    }

    /// Its items if it is a list, and otherwise itself alone.
    pub(super) fn items(self) -> Vec<Self> {
        match self.value.get_ref() {
            DeValue::Array(items) => items.iter().map(|value| Self { value, ..self }).collect(),
            _ => vec![self],
        }
    }

    pub(super) fn is_list(self) -> bool {
        self.value.get_ref().is_array()
    }

    /// The words of all its items, which blanks or commas separate.
    pub(super) fn words(self) -> Result<Vec<String>> {
        let mut words = Vec::new();
        for item in self.items() {
            words.extend(item.text()?.replace(',', " ").split_whitespace().map(str::to_owned));
        }
        Ok(words)
    }

    /// Refuses a name that couldn't be told apart from the words or the notation round it.
    pub(super) fn check_name(self, name: &str, reserved: &[&str]) -> Result<()> {
        let is_plain = |character: char| character.is_alphanumeric() || "-_".contains(character);
        let is_well_formed = name.starts_with(char::is_alphanumeric) && name.chars().all(is_plain);
        if !is_well_formed || name.chars().count() > LONGEST_NAME {
            let remedy =
                format!("use up to {LONGEST_NAME} letters, digits, - and _, with no blank");
            Err(self.error(format!("`{}` can't be a name", quote(name)), remedy))
        } else if reserved.contains(&name) {
            Err(self.error(format!("`{name}` already has a meaning"), "choose another name"))
        } else {
            Ok(())
        }
    }

    pub(super) fn section(self) -> Result<Section<'a>> {
        let DeValue::Table(table) = self.value.get_ref() else {
            let key = quote(self.key);
            let remedy = format!("put its keys under a heading such as [{key}]");
            return Err(self.error(format!("`{key}` must be a table of keys"), remedy));
        };
        Ok(Section { document: self.document, table, offset: self.value.span().start, side: None })
    }
}

impl<'a> Section<'a> {
    pub(super) fn root(document: &'a Document<'a>, table: &'a DeTable<'a>) -> Self {
        Self { document, table, offset: 0, side: None }
    }

    /// The same keys, of which any that is a table by sides gives this side's value.
    pub(super) fn for_side(self, side: Side, names: &'a [String; 2]) -> Result<Self> {
        for (_, node) in self.entries().filter(|(_, node)| node.value.get_ref().is_table()) {
            node.section()?
                .allow(&format!("`{}`, which has a value for each side", node.key), names)?;
        }
        Ok(Self { side: Some((side, names)), ..self })
    }

    pub(super) fn error(self, cause: impl Into<String>, remedy: impl Into<String>) -> Error {
        Error::at(self.document.text, self.offset, cause, remedy)
    }

    pub(super) fn line(self) -> usize {
        line_at(self.document.text, self.offset)
    }

    /// Refuses any other key. `owner` says what the section is.
    pub(super) fn allow<T: AsRef<str>>(self, owner: &str, keys: &[T]) -> Result<()> {
        let is_known = |name: &str| keys.iter().any(|key| key.as_ref() == name);
        // A key that is in the wrong place explains the others, so it is named first.
        let unknown = self.table.keys().filter(|key| !is_known(key.get_ref()));
        match unknown.min_by_key(|key| misplaced(key.get_ref()).is_none()) {
            Some(key) => {
                let cause = format!("`{}` is not a key of {owner}", quote(key.get_ref()));
                let remedy = misplaced(key.get_ref())
                    .filter(|_| self.offset > 0)
                    .map_or_else(|| suggest(key.get_ref(), keys), str::to_owned);
                Err(Error::at(self.document.text, key.span().start, cause, remedy))
            }
            None => Ok(()),
        }
    }

    pub(super) fn entries(self) -> impl Iterator<Item = (&'a str, Node<'a>)> {
        self.table.iter().map(move |(key, value)| {
            let key: &str = key.get_ref();
            (key, Node { document: self.document, key, value })
        })
    }

    pub(super) fn get(self, key: &str) -> Option<Node<'a>> {
        let (_, node) = self.entries().find(|(name, _)| *name == key)?;
        match (self.side, node.value.get_ref()) {
            (Some((side, names)), DeValue::Table(_)) => {
                let value = node.value.get_ref().get(names[side as usize].as_str())?;
                Some(Node { value, ..node })
            }
            _ => Some(node),
        }
    }

    /// Whether a key has a value for each side.
    pub(super) fn is_by_side(self, key: &str) -> bool {
        self.table.get(key).is_some_and(|value| value.get_ref().is_table())
    }

    /// What `read` makes of a key, if it is there.
    pub(super) fn read<T>(
        self,
        key: &str,
        read: impl FnOnce(Node<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        self.get(key).map(read).transpose()
    }

    pub(super) fn require(self, key: &str, example: &str) -> Result<Node<'a>> {
        let missing =
            || self.error(format!("`{key}` is missing"), format!("add it, as in {example}"));
        self.get(key).ok_or_else(missing)
    }

    /// Whichever of some keys is there. It refuses two.
    pub(super) fn one_of(self, keys: &[&str]) -> Result<Option<Node<'a>>> {
        let mut found = keys.iter().filter_map(|key| self.get(key));
        match (found.next(), found.next()) {
            (Some(first), Some(second)) => {
                let cause = format!("`{}` can't go with `{}`", second.key, first.key);
                Err(second.error(cause, "keep one of them here"))
            }
            (first, _) => Ok(first),
        }
    }
}
