//! Named values that a text may use as `{name}`, and that a user may set without editing the file.

use std::cell::Cell;

use loopwise_text::quote;
use toml::de::{DeTable, DeValue};

use super::node::{parse, suggest};
use crate::error::{Error, Result, line_at};
use crate::model::Warning;

/// No value may be longer, so that filling it in can't make a huge text.
const LONGEST_VALUE: usize = 200;

pub(super) struct Parameters(Vec<Parameter>);

struct Parameter {
    name: String,
    value: String,
    line: usize,
    is_used: Cell<bool>,
}

fn table_in<'a>(root: &'a DeTable<'a>) -> Option<&'a DeTable<'a>> {
    root.get("parameters")?.get_ref().as_table()
}

/// The file with another value written for one of its parameters. Its lines keep their numbers.
pub(super) fn set(text: &str, name: &str, value: &str) -> Result<String> {
    let root = parse(text)?;
    let table = table_in(&root);
    let Some(old) = table.and_then(|table| table.get(name)) else {
        let names = Vec::from_iter(table.iter().flat_map(|table| table.keys()));
        let names = Vec::from_iter(names.iter().map(|name| quote(name.get_ref())));
        let remedy = match names[..] {
            [] => "these rules have none, so add a [parameters] table to them".to_owned(),
            _ => suggest(name, &names),
        };
        return Err(Error::parameter(format!("`{}` is not a parameter", quote(name)), remedy));
    };
    let misfit = |wanted: &str| {
        let cause = format!("`{}` can't be `{}`", quote(name), quote(value));
        Error::parameter(cause, format!("give {wanted}"))
    };
    let written = match old.get_ref() {
        DeValue::Integer(_) => {
            value.parse::<i32>().map_err(|_| misfit("a whole number"))?.to_string()
        }
        DeValue::Boolean(_) => {
            value.parse::<bool>().map_err(|_| misfit("true or false"))?.to_string()
        }
        _ if value.contains(char::is_control) => return Err(misfit("one line of text")),
        _ => toml::Value::from(value).to_string(),
    };
    Ok([&text[..old.span().start], &written, &text[old.span().end..]].concat())
}

impl Parameters {
    pub(super) fn read(text: &str, root: &DeTable<'_>) -> Result<Self> {
        let mut parameters = Vec::new();
        for (name, value) in table_in(root).into_iter().flatten() {
            let offset = name.span().start;
            let name = name.get_ref().to_string();
            if name.is_empty()
                || !name.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
            {
                let cause = format!("`{}` can't be a parameter's name", quote(&name));
                return Err(Error::at(text, offset, cause, "use letters, digits and _"));
            }
            let value = match value.get_ref() {
                DeValue::String(text) if text.len() <= LONGEST_VALUE => text.to_string(),
                DeValue::Integer(number) if number.radix() == 10 => number.as_str().to_owned(),
                DeValue::Boolean(truth) => truth.to_string(),
                _ => {
                    let remedy = format!(
                        "give a whole number, true, false or up to {LONGEST_VALUE} bytes of text"
                    );
                    let cause = format!("the parameter `{}` can't have this value", quote(&name));
                    return Err(Error::at(text, value.span().start, cause, remedy));
                }
            };
            parameters.push(Parameter {
                name,
                value,
                line: line_at(text, offset),
                is_used: false.into(),
            });
        }
        Ok(Self(parameters))
    }

    /// Replaces each `{name}`, `{name + 1}` and `{name - 1}`, or gives a cause and a remedy.
    pub(super) fn fill(&self, mut text: &str) -> std::result::Result<String, (String, String)> {
        let mut filled = String::new();
        while let Some((before, rest)) = text.split_once('{') {
            let unclosed =
                || ("a `{` is never closed".to_owned(), "end the parameter with `}`".to_owned());
            let (sum, after) = rest.split_once('}').ok_or_else(unclosed)?;
            filled += before;
            filled += &self.evaluate(sum)?;
            text = after;
        }
        Ok(filled + text)
    }

    fn evaluate(&self, sum: &str) -> std::result::Result<String, (String, String)> {
        let (name, addend) = sum.split_at(sum.find(['+', '-']).unwrap_or(sum.len()));
        let name = name.trim();
        let Some(parameter) = self.0.iter().find(|parameter| parameter.name == name) else {
            let names = self.0.iter().map(|parameter| &parameter.name);
            let remedy = loopwise_text::nearest(name, names)
                .unwrap_or_else(|| "give it a value under [parameters]".to_owned());
            return Err((format!("`{}` is not a parameter", quote(name)), remedy));
        };
        parameter.is_used.set(true);
        if addend.is_empty() {
            return Ok(parameter.value.clone());
        }
        match (parameter.value.parse::<i32>(), addend.replace(' ', "").parse::<i32>()) {
            (Ok(value), Ok(addend)) => Ok((i64::from(value) + i64::from(addend)).to_string()),
            _ => Err((
                format!("`{{{}}}` can't be worked out", quote(sum)),
                "add a whole number to a number, or take one away, as in {size - 1}".to_owned(),
            )),
        }
    }

    pub(super) fn values(&self) -> Vec<(String, String)> {
        self.0.iter().map(|parameter| (parameter.name.clone(), parameter.value.clone())).collect()
    }

    /// One for each parameter that has not been filled in anywhere.
    pub(super) fn warnings(&self) -> impl Iterator<Item = Warning> {
        self.0.iter().filter(|parameter| !parameter.is_used.get()).map(
            |Parameter { name, line, .. }| {
                let text = format!(
                    "the parameter `{name}` is never used; write \"{{{name}}}\" where it belongs"
                );
                Warning { line: *line, text }
            },
        )
    }
}
