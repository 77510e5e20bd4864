//! The formats that are not read. Each is refused by name, with a way to convert it.

use std::io::{Chain, Cursor, Read};

use crate::ReadError;

struct Format {
    name: &'static str,
    /// Any one of these gives the format away.
    marks: &'static [&'static [u8]],
    remedy: &'static str,
}

const TO_DOT: &str =
    "convert it to DOT: put `digraph {` and `}` around the links, and write `->` for `-->`";

/// A mark is the bytes that a file starts with.
const BINARY: [Format; 10] = [
    Format {
        name: "a ZIP archive or a workbook",
        marks: &[b"PK\x03\x04", b"PK\x05\x06"],
        remedy: "unpack it, or if it is a workbook (.xlsx, .ods or .numbers) save the sheet as CSV",
    },
    Format {
        name: "an Excel or Word file",
        marks: &[b"\xD0\xCF\x11\xE0"],
        remedy: "save it as CSV or text",
    },
    Format { name: "a gzip file", marks: &[b"\x1F\x8B"], remedy: "unpack it with `gunzip`" },
    Format { name: "a bzip2 file", marks: &[b"BZh91AY&SY"], remedy: "unpack it with `bunzip2`" },
    Format {
        name: "an xz, Zstandard, 7z or RAR archive",
        marks: &[b"\xFD7zXZ", b"\x28\xB5\x2F\xFD", b"7z\xBC\xAF", b"Rar!\x1A"],
        remedy: "unpack it, and give the file inside",
    },
    Format {
        name: "a PDF",
        marks: &[b"%PDF-"],
        remedy: "convert it to text with `pdftotext -layout`, and keep only the rows",
    },
    Format {
        name: "a PNG, JPEG or GIF picture",
        marks: &[b"\x89PNG", b"\xFF\xD8\xFF", b"GIF87a", b"GIF89a"],
        remedy: "type its rows into a text or CSV file",
    },
    Format {
        name: "an SQLite database",
        marks: &[b"SQLite format 3"],
        remedy: "export a table with `sqlite3 -csv -header`",
    },
    Format {
        name: "a Parquet or Arrow table",
        marks: &[b"PAR1\x15", b"ARROW1\0"],
        remedy: "load it with pandas, and save it with `to_csv`",
    },
    Format {
        name: "a Python pickle or a NumPy array",
        marks: &[b"\x80\x02", b"\x80\x03", b"\x80\x04", b"\x80\x05", b"\x93NUMPY"],
        remedy: "load it in Python, and save it as CSV or JSON",
    },
];

/// A mark is whole words of a file's [`outline`]. The first format that fits is named.
const TEXT: [Format; 12] = [
    Format {
        name: "GraphML",
        marks: &[b"<graphml"],
        remedy: "load it with networkx's `read_graphml`, and save its `node_link_data` as JSON",
    },
    Format {
        name: "GEXF",
        marks: &[b"<gexf"],
        remedy: "load it with networkx's `read_gexf`, and save its `node_link_data` as JSON",
    },
    Format {
        name: "an HTML page",
        marks: &[b"\n<!doctype html", b"\n<html"],
        remedy: "copy its rows into a text or CSV file",
    },
    Format {
        name: "XML",
        marks: &[b"\n<?xml", b"\n<svg xmlns", b"\n<mxfile", b"\n<gxl"],
        remedy: "export it as CSV from the program that made it",
    },
    Format { name: "RTF", marks: &[b"\n{\\rtf0"], remedy: "save it as plain text" },
    Format {
        name: "Mermaid",
        marks: &[
            b"\n```mermaid",
            b"\nstatediagram",
            b"\nflowchart td",
            b"\nflowchart tb",
            b"\nflowchart bt",
            b"\nflowchart lr",
            b"\nflowchart rl",
            b"\ngraph td",
            b"\ngraph tb",
            b"\ngraph bt",
            b"\ngraph lr",
            b"\ngraph rl",
        ],
        remedy: TO_DOT,
    },
    Format { name: "PlantUML", marks: &[b"\n@startuml"], remedy: TO_DOT },
    Format {
        name: "GML",
        marks: &[b"\ngraph [", b"\ngraph[", b"\ngraph\n["],
        remedy: "load it with networkx's `read_gml`, and save its `node_link_data` as JSON",
    },
    Format {
        name: "Pajek",
        marks: &[b"\n*vertices 0"],
        remedy: "load it with networkx's `read_pajek`, and save its `node_link_data` as JSON",
    },
    Format {
        name: "a parity game in PGSolver's format",
        marks: &[b"\nparity 0;", b"\n0 0 0 0,0;", b"\n0 0 0 0,0 \"", b"\n0 0 0 0 \""],
        remedy: "convert it to a row for each node and successor, as priorities and owners are not read",
    },
    Format {
        name: "DIMACS",
        marks: &[b"\np edge 0 0", b"\np col 0 0", b"\np sp 0 0", b"\np max 0 0", b"\np min 0 0"],
        remedy: "convert it to a row for each link, as `awk '/^[ae] / { print $2, $3 }'` does",
    },
    Format {
        name: "Matrix Market",
        marks: &[b"\n%%matrixmarket"],
        remedy: "convert it to DOT with Graphviz's `mm2gv`",
    },
];

const LONGEST_BINARY_MARK: u64 = 16;
/// How much of a text is looked at, in bytes.
const OUTLINED: usize = 2000;

/// Refuses a `source` whose first bytes are those of a format that is not text, and otherwise
/// returns it whole.
pub fn refuse_binary<R: Read>(mut source: R) -> Result<Chain<Cursor<Vec<u8>>, R>, ReadError> {
    let mut start = Vec::new();
    source.by_ref().take(LONGEST_BINARY_MARK).read_to_end(&mut start)?;
    refuse(&BINARY, |mark| start.starts_with(mark))?;
    Ok(Cursor::new(start).chain(source))
}

/// Refuses a text whose `head` is that of a format that is not read. Rule out JSON and DOT first,
/// as their names and labels may hold anything.
pub fn refuse_text(head: &str) -> Result<(), ReadError> {
    let outline = outline(head);
    let outline = outline.as_bytes();
    refuse(&TEXT, |mark| {
        let mut afters = memchr::memmem::find_iter(outline, mark).map(|at| at + mark.len());
        let splits_a_word = |after: usize| {
            outline[after - 1].is_ascii_alphabetic() && outline[after].is_ascii_alphanumeric()
        };
        afters.any(|after| !splits_a_word(after))
    })
}

fn refuse(formats: &[Format], fits: impl Fn(&[u8]) -> bool) -> Result<(), ReadError> {
    match formats.iter().find(|format| format.marks.iter().any(|mark| fits(mark))) {
        Some(Format { name, remedy, .. }) => {
            Err(ReadError::at(1, format!("this is {name}, which is not read"), *remedy))
        }
        None => Ok(()),
    }
}

/// The start of a text in lower case, with one space between words, `0` for every number, and a
/// line end before and after each line.
fn outline(head: &str) -> String {
    let mut outline = String::from("\n");
    for line in head[..head.floor_char_boundary(OUTLINED)].lines() {
        let line = Vec::from_iter(line.split_whitespace()).join(" ");
        for mark in line.chars() {
            if !mark.is_ascii_digit() {
                outline.push(mark.to_ascii_lowercase());
            } else if !outline.ends_with('0') {
                outline.push('0');
            }
        }
        outline.push('\n');
    }
    outline
}
