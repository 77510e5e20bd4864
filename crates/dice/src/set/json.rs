//! Dice in JSON.

use loopwise_text::json::{Document, RawValue, Value};
use loopwise_text::{ReadError, is_remark, quote};

use super::notation::Faces;
use super::{Builder, about};
use crate::Error;

/// A title may start with a bracket too, but not with these after it.
pub(super) fn starts(text: &str) -> bool {
    let mut marks = text
        .lines()
        .filter(|line| !is_remark(line))
        .flat_map(str::chars)
        .filter(|mark| !mark.is_whitespace());
    match (marks.next(), marks.next()) {
        (Some('{'), next) => next.is_none_or(|next| !next.is_ascii_digit() && next != '-'),
        (Some('['), next) => next.is_none_or(|next| !next.is_alphabetic()),
        _ => false,
    }
}

pub(super) fn read(text: &str, builder: &mut Builder) -> Result<(), ReadError> {
    let document = Document::new(text);
    let mut reader = Reader { document: &document, builder };
    document.values().try_for_each(|value| reader.set(value?))
}

struct Reader<'a, 'b> {
    document: &'a Document,
    builder: &'b mut Builder,
}

impl<'a> Reader<'a, '_> {
    fn set(&mut self, raw: &'a RawValue) -> Result<(), ReadError> {
        match self.document.open(raw)? {
            Value::Object(fields) => match field(&fields, "dice").filter(|dice| !is_flat(dice)) {
                Some(dice) => self.named_dice(dice, field(&fields, "names")),
                None if field(&fields, "faces").is_some() => self.die("", raw),
                None => self.dice(raw),
            },
            _ if is_flat(raw) => self.die("", raw),
            _ => self.dice(raw),
        }
    }

    /// A design lists its names beside its dice.
    fn named_dice(
        &mut self,
        raw: &'a RawValue,
        names: Option<&'a RawValue>,
    ) -> Result<(), ReadError> {
        let Some(names) = names.filter(|names| names.get() != "null") else {
            return self.dice(raw);
        };
        match (self.document.open(raw)?, self.document.open(names)?) {
            (Value::List(dice), Value::List(names)) if dice.len() == names.len() => dice
                .into_iter()
                .zip(names)
                .try_for_each(|(die, name)| self.die(&self.text_of(name)?, die)),
            _ => {
                let remedy = "give two lists of the same length, or no names";
                Err(self.at(names, &Error::notation("names", "doesn't match `dice`", remedy)))
            }
        }
    }

    fn dice(&mut self, raw: &'a RawValue) -> Result<(), ReadError> {
        match self.document.open(raw)? {
            Value::List(dice) => dice.into_iter().try_for_each(|die| self.die("", die)),
            Value::Object(dice) => {
                dice.into_iter().try_for_each(|(name, die)| self.die(&name, die))
            }
            Value::Text(_) => self.die("", raw),
        }
    }

    fn die(&mut self, name: &str, raw: &'a RawValue) -> Result<(), ReadError> {
        let (mut name, mut value) = (name.to_owned(), self.document.open(raw)?);
        if let Value::Object(fields) = &value
            && let Some(faces) = field(fields, "faces")
        {
            if let Some(own) = field(fields, "name").filter(|own| own.get() != "null") {
                name = self.text_of(own)?;
            }
            let is_list = |(key, value): &&(String, &RawValue)| key != "faces" && is_flat(value);
            if let Some((key, value)) = fields.iter().find(is_list) {
                let remedy = r#"give weights with the faces, as in "faces": {"4": 5, "9": 1}"#;
                return Err(self.at(value, &Error::notation(key, "would be ignored", remedy)));
            }
            value = self.document.open(faces)?;
        }
        match &mut value {
            Value::List(items)
                if name.is_empty() && items.first().is_some_and(|first| is_name(first)) =>
            {
                name = self.text_of(items.remove(0))?;
            }
            // This is how pandas saves a column of faces.
            Value::Object(counts)
                if counts.len() > 1
                    && counts
                        .iter()
                        .zip(0..)
                        .all(|((key, _), place)| *key == place.to_string()) =>
            {
                let note = "an object with the keys 0, 1, … is taken for faces and their counts, not a list";
                self.builder.note(note.to_owned());
            }
            _ => {}
        }
        let items = match value {
            Value::Text(text) if raw.get().contains('"') => {
                let (name, text) = text.rsplit_once('=').unwrap_or((&name, &text));
                return self.builder.add_notation(name, text).map_err(|error| self.at(raw, &error));
            }
            Value::Text(text) => {
                let remedy = "give a die as a list of faces, such as [2, 4, 9]";
                let error = about(&name, Error::notation(&text, "is not a die", remedy));
                return Err(self.at(raw, &error));
            }
            Value::List(faces) => {
                Vec::from_iter(faces.into_iter().map(|face| (String::new(), face)))
            }
            Value::Object(counts) => {
                counts.into_iter().map(|(face, count)| (face + ":", count)).collect()
            }
        };
        let mut faces = Faces::default();
        for (before, item) in items {
            let text = before + &self.text_of(item)?;
            faces.add(text.trim()).map_err(|error| self.at(item, &about(&name, error)))?;
        }
        let die = faces.into_die().map_err(|error| about(&name, error));
        die.and_then(|die| self.builder.add(&name, die)).map_err(|error| self.at(raw, &error))
    }

    fn text_of(&self, raw: &'a RawValue) -> Result<String, ReadError> {
        match self.document.open(raw)? {
            Value::Text(text) => Ok(text),
            _ => {
                let cause = format!("`{}` is nested too deep", quote(raw.get()));
                Err(ReadError::at(
                    self.document.line(raw),
                    cause,
                    "give a list of dice, each a list of faces",
                ))
            }
        }
    }

    fn at(&self, raw: &RawValue, error: &Error) -> ReadError {
        error.problem().at(self.document.line(raw))
    }
}

fn field<'a>(fields: &[(String, &'a RawValue)], key: &str) -> Option<&'a RawValue> {
    fields.iter().find(|(name, _)| name == key).map(|&(_, value)| value)
}

/// Whether it is a list that starts with a number, and so one die.
fn is_flat(raw: &RawValue) -> bool {
    let first = raw.get().strip_prefix('[').and_then(|rest| rest.trim_start().chars().next());
    first.is_some_and(|first| first.is_ascii_digit() || first == '-')
}

fn is_name(raw: &RawValue) -> bool {
    raw.get().strip_prefix('"').is_some_and(|text| text.starts_with(char::is_alphabetic))
}
