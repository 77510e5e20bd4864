//! The keyword arguments that say how to read a file. Each comes as a dict.

use loopwise_dice::{Layout, SetReader};
use loopwise_games::graph::{Format, Reader};
use loopwise_text::{Encoding, quote};
use pyo3::prelude::*;

use crate::error::{Fallible, bad_value};

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct GraphOptions {
    format: Option<String>,
    header: Option<bool>,
    columns: Option<Vec<String>>,
    comments: Option<bool>,
    encoding: Option<String>,
    sheet: Option<String>,
    undirected: bool,
}

impl GraphOptions {
    pub(crate) fn reader(self) -> Fallible<Reader> {
        let mut reader = Reader::new().undirected(self.undirected);
        if let Some(name) = self.format {
            reader = reader.format(format(&name)?);
        }
        if let Some(header) = self.header {
            reader = reader.header(header);
        }
        if let Some(columns) = self.columns {
            reader = reader.columns(columns);
        }
        if let Some(comments) = self.comments {
            reader = reader.comments(comments);
        }
        if let Some(label) = self.encoding {
            reader = reader.encoding(encoding(&label)?);
        }
        if let Some(sheet) = &self.sheet {
            reader = reader.sheet(sheet);
        }
        Ok(reader)
    }
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct DiceOptions {
    in_columns: Option<bool>,
    comments: Option<bool>,
    encoding: Option<String>,
    sheet: Option<String>,
}

impl DiceOptions {
    pub(crate) fn reader(self) -> Fallible<SetReader> {
        let mut reader = SetReader::new().layout(match self.in_columns {
            None => Layout::Detect,
            Some(true) => Layout::Columns,
            Some(false) => Layout::Rows,
        });
        if let Some(comments) = self.comments {
            reader = reader.comments(comments);
        }
        if let Some(label) = self.encoding {
            reader = reader.encoding(encoding(&label)?);
        }
        if let Some(sheet) = &self.sheet {
            reader = reader.sheet(sheet);
        }
        Ok(reader)
    }
}

fn format(name: &str) -> Fallible<Format> {
    match name {
        "edges" => Ok(Format::Edges),
        "json" => Ok(Format::Json),
        "dot" => Ok(Format::Dot),
        "adjacency" => Ok(Format::Adjacency),
        "contest" => Ok(Format::Contest),
        _ => Err(bad_value(format!(
            "`{}` is not a format; use edges, json, dot, adjacency or contest",
            quote(name)
        ))),
    }
}

fn encoding(label: &str) -> Fallible<Encoding> {
    label.parse().map_err(|error| bad_value(format!("`{}`: {error}", quote(label))))
}
