//! Dice in JSON.

use loopwise_text::json::{self, Document, Object, RawValue, Value};
use loopwise_text::{ReadError, quote};

use super::notation::Faces;
use super::number::{decimal, face};
use super::{Builder, about};
use crate::Error;

/// Keys that would make a die roll otherwise than its faces say.
const CHANGES: [&str; 11] = [
    "add",
    "bonus",
    "counts",
    "modifier",
    "multiplier",
    "offset",
    "plus",
    "probabilities",
    "rolls",
    "times",
    "weights",
];

/// Whether a text is JSON. A title may start with a bracket too, and so may RTF, and a row
/// such as `{2,4,9}` or `[2 4 9]`.
pub(super) fn starts(text: &str) -> bool {
    let line = json::first_line(text);
    let mut marks = json::marks(text);
    match (marks.next(), marks.next()) {
        (Some('{' | '['), None) => true,
        (Some('{'), Some(next)) => !next.is_ascii_digit() && !['-', '\\'].contains(&next),
        (Some('['), Some(next)) => {
            let mut words = line.trim_matches(['[', ']']).split_whitespace();
            let is_spaced = words.clone().count() > 1 && words.all(|word| decimal(word).is_some());
            !next.is_alphabetic() && !is_spaced
        }
        _ => false,
    }
}

pub(super) fn read(text: &str, builder: &mut Builder) -> Result<(), ReadError> {
    let document = Document::new(text);
    let mut reader = Reader { document: &document, builder };
    document.values().try_for_each(|value| reader.top(value?))
}

struct Reader<'a, 'b> {
    document: &'a Document,
    builder: &'b mut Builder,
}

impl<'a> Reader<'a, '_> {
    /// Reads a value at the top of the file, which is one die or many.
    fn top(&mut self, raw: &'a RawValue) -> Result<(), ReadError> {
        let Value::Object(object) = self.document.open(raw)? else {
            return if is_numbers(raw) { self.die("", raw) } else { self.dice(raw) };
        };
        match object.get("dice") {
            Some(dice) if !is_numbers(dice) => {
                self.document.check_repeats(&object)?;
                self.refuse_keys(&object, |key, _| CHANGES.contains(&key))?;
                match object.get("names") {
                    Some(names) => self.dice_beside_names(dice, names),
                    None => self.dice(dice),
                }
            }
            _ if object.get("faces").is_some() => self.die("", raw),
            _ if object.get("sides").is_some() && object.get("name").is_some() => self.die("", raw),
            _ => self.dice(raw),
        }
    }

    /// A design lists its names beside its dice.
    fn dice_beside_names(
        &mut self,
        dice: &'a RawValue,
        names: &'a RawValue,
    ) -> Result<(), ReadError> {
        match (self.document.open(dice)?, self.document.open(names)?) {
            (Value::List(dice), Value::List(names)) if dice.len() == names.len() => {
                for (die, name) in dice.into_iter().zip(names) {
                    self.die(&self.text(name)?, die)?;
                }
                Ok(())
            }
            _ => {
                let remedy = "give two lists of the same length, or no names";
                Err(self.document.error(names, "`names` doesn't match `dice`", remedy))
            }
        }
    }

    fn dice(&mut self, raw: &'a RawValue) -> Result<(), ReadError> {
        match self.document.open(raw)? {
            Value::List(dice) => dice.into_iter().try_for_each(|die| self.die("", die)),
            Value::Object(dice) => dice.iter().try_for_each(|(name, die)| self.die(name, die)),
            Value::Text(_) => self.die("", raw),
        }
    }

    fn die(&mut self, name: &str, raw: &'a RawValue) -> Result<(), ReadError> {
        match self.document.open(raw)? {
            Value::Object(object) => match object.get("faces").or(object.get("sides")) {
                Some(faces) => self.described_die(name, &object, faces),
                None => self.faces(name, raw, Value::Object(object)),
            },
            value => self.faces(name, raw, value),
        }
    }

    /// Reads an object such as `{"name": "red", "faces": [4, 4, 9]}`.
    fn described_die(
        &mut self,
        name: &str,
        object: &Object<'a>,
        faces: &'a RawValue,
    ) -> Result<(), ReadError> {
        self.document.check_repeats(object)?;
        let name = match object.get("name") {
            Some(own) => self.text(own)?,
            None => name.to_owned(),
        };
        let value = self.document.open(faces)?;
        let sides = match &value {
            Value::Text(text) => face(text.trim()).ok(),
            _ => None,
        };
        // Beside a mere number of faces, any other number may be meant to say what they show.
        self.refuse_keys(object, |key, other| {
            let may_give_faces = is_numbers(other) || sides.is_some() && has_numbers(other);
            let is_known = ["name", "id"].contains(&key) || other.get() == faces.get();
            CHANGES.contains(&key) || may_give_faces && !is_known
        })?;
        match sides {
            Some(sides) => self.notation(&name, &format!("d{sides}"), faces),
            None => self.faces(&name, faces, value),
        }
    }

    /// Reads a die's faces from the opened `value` of `raw`.
    fn faces(&mut self, name: &str, raw: &RawValue, value: Value<'a>) -> Result<(), ReadError> {
        let mut name = name.to_owned();
        let mut faces = Faces::default();
        match value {
            Value::Text(text) if raw.get().starts_with('"') => {
                let (name, text) = text.rsplit_once('=').unwrap_or((&name, &text));
                return self.notation(name, text, raw);
            }
            Value::Text(text) => {
                let remedy = "give a die as a list of faces, such as [2, 4, 9]";
                return Err(self.at(raw, &name, Error::notation(&text, "is not a die", remedy)));
            }
            Value::List(mut items) => {
                if name.is_empty() && items.first().is_some_and(|first| is_name(first)) {
                    name = self.text(items.remove(0))?;
                }
                for item in items {
                    let text = self.face_text(item)?;
                    faces.add(text.trim()).map_err(|error| self.at(item, &name, error))?;
                }
            }
            Value::Object(counts) => {
                self.note_if_like_a_list(&counts);
                for (face, count) in counts.iter() {
                    let text = format!("{}:{}", face.trim(), self.text(count)?);
                    faces.add(text.trim()).map_err(|error| self.at(count, &name, error))?;
                }
            }
        }
        let die = faces.into_die().map_err(|error| self.at(raw, &name, error))?;
        self.builder.add(&name, die).map_err(|error| self.at(raw, "", error))
    }

    /// A face in a list may be an object with its count, which is how a die is shown.
    fn face_text(&self, item: &'a RawValue) -> Result<String, ReadError> {
        if let Value::Object(object) = self.document.open(item)?
            && let (Some(face), Some(count), 2) =
                (object.get("value"), object.get("count"), object.iter().count())
        {
            return Ok(format!("{}:{}", self.text(face)?, self.text(count)?));
        }
        self.text(item)
    }

    fn notation(&mut self, name: &str, text: &str, raw: &RawValue) -> Result<(), ReadError> {
        self.builder.add_notation(name, text).map_err(|error| self.at(raw, "", error))
    }

    /// pandas saves a column of faces as an object with the keys 0, 1 and so on.
    fn note_if_like_a_list(&mut self, counts: &Object<'_>) {
        let mut keys = counts.iter().map(|(key, _)| key).enumerate();
        if counts.iter().count() > 1 && keys.all(|(place, key)| key == place.to_string()) {
            let note =
                "an object with the keys 0, 1, … is taken for faces and their counts, not a list";
            self.builder.note(note.to_owned());
        }
    }

    /// Refuses the first key that `matters`, given its value. No such key is read.
    fn refuse_keys(
        &self,
        object: &Object<'_>,
        matters: impl Fn(&str, &RawValue) -> bool,
    ) -> Result<(), ReadError> {
        for (key, value) in object.iter() {
            if value.get() != "null" && matters(&key.to_lowercase(), value) {
                let cause = format!("`{}` would be ignored", quote(key));
                let remedy = r#"remove it, and say all in the faces, as in "faces": {"4": 5, "9": 1} or "faces": "2d6+1""#;
                return Err(self.document.error(value, cause, remedy));
            }
        }
        Ok(())
    }

    fn text(&self, raw: &RawValue) -> Result<String, ReadError> {
        self.document.text(raw, "give a list of dice, each a list of faces")
    }

    /// Gives an error its place, and the `name` of its die if there is one.
    fn at(&self, raw: &RawValue, name: &str, error: Error) -> ReadError {
        about(name, error).problem().at(self.document.line(raw))
    }
}

/// Whether it is a list that starts with a number, and so one die.
fn is_numbers(raw: &RawValue) -> bool {
    let items = raw.get().strip_prefix('[').unwrap_or_default();
    items.trim_start().starts_with(|first: char| first.is_ascii_digit() || first == '-')
}

/// Whether it is a number, or a list or an object that could hold some.
fn has_numbers(raw: &RawValue) -> bool {
    raw.get().starts_with(|first: char| first.is_ascii_digit() || "-[{".contains(first))
}

fn is_name(raw: &RawValue) -> bool {
    raw.get().strip_prefix('"').is_some_and(|text| text.starts_with(char::is_alphabetic))
}
