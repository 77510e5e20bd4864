//! JSON with line numbers.
//!
//! Values are kept as slices of the text until they are opened. That gives each
//! its line, keeps keys in order, never passes a number through a float, and
//! takes no stack however deep the nesting.

use std::collections::HashSet;
use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
pub use serde_json::value::RawValue;

use crate::{Message, Problem, ReadError, is_remark, nearest, quote};

/// A text of one or more JSON values.
#[derive(Debug)]
pub struct Document(String);

/// The outermost layer of a value.
#[derive(Debug)]
pub enum Value<'a> {
    /// Its items.
    List(Vec<&'a RawValue>),
    /// Its keys and their values.
    Object(Object<'a>),
    /// A string's content, or else the value as it is written.
    Text(String),
}

/// An object's keys and values in order, repeated keys and all.
#[derive(Debug)]
pub struct Object<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Object<'a> {
    /// The first value of a key. A null is no value.
    pub fn get(&self, key: &str) -> Option<&'a RawValue> {
        let (_, value) = self.iter().find(|&(other, _)| other == key)?;
        (value.get() != "null").then_some(value)
    }

    /// Each key with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &'a RawValue)> {
        self.0.iter().map(|(key, value)| (key.as_str(), *value))
    }
}

/// The first line that is no comment, to tell a format by.
pub fn first_line(text: &str) -> &str {
    text.lines().find(|line| !is_remark(line)).unwrap_or_default().trim()
}

/// The characters that are neither blanks nor in comments, to tell a format by.
pub fn marks(text: &str) -> impl Iterator<Item = char> {
    let lines = text.lines().filter(|line| !is_remark(line));
    lines.flat_map(str::chars).filter(|mark| !mark.is_whitespace())
}

impl Document {
    /// Lines that are comments are left out. No string can span lines, so none is in one.
    pub fn new(text: &str) -> Self {
        let lines = text.split_inclusive('\n');
        Self(lines.map(|line| if is_remark(line) { "\n" } else { line }).collect())
    }

    /// The values, each checked to be JSON.
    pub fn values(&self) -> impl Iterator<Item = Result<&RawValue, ReadError>> {
        let invalid = |error: serde_json::Error| {
            let cause = format!("this is not valid JSON: {error}");
            let remedy = "correct it, and put every key and name in double quotes";
            ReadError::at(error.line().max(1) as u64, cause, remedy)
        };
        serde_json::Deserializer::from_str(&self.0)
            .into_iter()
            .map(move |value| value.map_err(invalid))
    }

    /// Opens one of this document's values.
    pub fn open<'a>(&self, raw: &'a RawValue) -> Result<Value<'a>, ReadError> {
        let text = raw.get();
        let value = match text.as_bytes()[0] {
            b'[' => serde_json::from_str(text).map(Value::List),
            b'{' => {
                serde_json::Deserializer::from_str(text).deserialize_map(Fields).map(Value::Object)
            }
            b'"' => serde_json::from_str(text).map(Value::Text),
            _ => Ok(Value::Text(text.to_owned())),
        };
        // The syntax has been checked, so only the meaning of an escape can be at fault.
        value.map_err(|error| {
            let line = self.line(raw) + error.line().saturating_sub(1) as u64;
            ReadError::at(line, r"a \u escape is only half of a character", "correct it")
        })
    }

    /// Opens a value that must be a string, a number or the like.
    pub fn text(&self, raw: &RawValue, remedy: &str) -> Result<String, ReadError> {
        match self.open(raw)? {
            Value::Text(text) => Ok(text),
            _ => Err(self.error(raw, format!("`{}` is nested too deep", quote(raw.get())), remedy)),
        }
    }

    /// Opens a value that must be a list.
    pub fn list<'a>(
        &self,
        raw: &'a RawValue,
        remedy: &str,
    ) -> Result<Vec<&'a RawValue>, ReadError> {
        match self.open(raw)? {
            Value::List(items) => Ok(items),
            _ => Err(self.error(raw, format!("`{}` is not a list", quote(raw.get())), remedy)),
        }
    }

    /// Opens a value that must be an object.
    pub fn object<'a>(&self, raw: &'a RawValue, remedy: &str) -> Result<Object<'a>, ReadError> {
        match self.open(raw)? {
            Value::Object(object) => Ok(object),
            _ => Err(self.error(raw, format!("`{}` is not an object", quote(raw.get())), remedy)),
        }
    }

    /// Refuses an object that has a key twice.
    pub fn check_repeats(&self, object: &Object<'_>) -> Result<(), ReadError> {
        // Most objects are small, and for those a search is quicker than a set.
        let is_small = object.0.len() <= 8;
        let mut seen = HashSet::new();
        for (place, (key, value)) in object.iter().enumerate() {
            let is_repeat = if is_small {
                object.iter().take(place).any(|(earlier, _)| earlier == key)
            } else {
                !seen.insert(key)
            };
            if is_repeat {
                return Err(self.repeated(value, key));
            }
        }
        Ok(())
    }

    /// Refuses an object that has a key twice, or one that is not `known`.
    pub fn check_keys(&self, object: &Object<'_>, known: &[&str]) -> Result<(), ReadError> {
        let Some((key, value)) = object.iter().find(|(key, _)| !known.contains(key)) else {
            return self.check_repeats(object);
        };
        let remedy =
            nearest(key, known).unwrap_or_else(|| format!("use only {}", known.join(", ")));
        Err(self.error(value, format!("the key `{}` is not known", quote(key)), remedy))
    }

    /// The error for the second `value` of a key.
    pub fn repeated(&self, value: &RawValue, key: &str) -> ReadError {
        let cause = format!("the key `{}` is repeated", quote(key));
        self.error(value, cause, "give it once, with all that it has")
    }

    /// An error at one of this document's values.
    pub fn error(
        &self,
        raw: &RawValue,
        cause: impl Into<String>,
        remedy: impl Into<Message>,
    ) -> ReadError {
        ReadError::at(self.line(raw), cause, remedy)
    }

    /// Places any problem at one of this document's values.
    pub fn place<T>(
        &self,
        raw: &RawValue,
        result: Result<T, impl Into<Problem>>,
    ) -> Result<T, ReadError> {
        result.map_err(|problem| problem.into().at(self.line(raw)))
    }

    /// Where one of this document's values starts. It counts from the top, so keep it for errors.
    pub fn line(&self, raw: &RawValue) -> u64 {
        let offset = raw.get().as_ptr().addr() - self.0.as_ptr().addr();
        1 + self.0[..offset].matches('\n').count() as u64
    }
}

/// Collects an [`Object`].
struct Fields;

impl<'a> Visitor<'a> for Fields {
    type Value = Object<'a>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut fields = Vec::new();
        while let Some(field) = map.next_entry()? {
            fields.push(field);
        }
        Ok(Object(fields))
    }
}
