//! From one row or column of a table to a die.

use loopwise_text::{ReadError, quote};

use super::labels::*;
use crate::Error;
use crate::set::notation::Faces;
use crate::set::number::{MINUSES, face, is_digits};
use crate::set::{Builder, about};

/// A row or a column.
pub(super) struct Lane<'a> {
    pub(super) line: u64,
    pub(super) name: &'a str,
    /// Whether it may turn out to be no die, as a column of remarks does.
    pub(super) optional: bool,
    pub(super) cells: Vec<Cell<'a>>,
}

pub(super) struct Cell<'a> {
    pub(super) line: u64,
    pub(super) heading: &'a str,
    pub(super) text: &'a str,
}

impl Lane<'_> {
    pub(super) fn add_to(
        mut self,
        builder: &mut Builder,
        separator: Option<u8>,
    ) -> Result<(), ReadError> {
        let has_no_number = self.cells.iter().all(|cell| !cell.text.contains(char::is_numeric));
        if is_summary(self.name) || self.optional && has_no_number {
            leave_out(self.name, builder);
            return Ok(());
        }
        self.keep_only_faces(builder);
        let Self { line, name, cells, .. } = self;
        match &cells[..] {
            [] if name.is_empty() => return Ok(()),
            [first, rest @ ..]
                if rest.is_empty()
                    || first.text.contains(['{', '[', '(']) && !first.text.ends_with(')') =>
            {
                let text = Vec::from_iter(cells.iter().map(|cell| cell.text)).join(",");
                let added = check_list(&text, separator).map_err(|error| about(name, error));
                return added
                    .and_then(|()| builder.add_notation(name, &text))
                    .map_err(|error| error.problem().at(first.line));
            }
            _ => {}
        }
        let mut faces = Faces::default();
        for Cell { line, text, .. } in cells {
            let added = plain(text, separator).and_then(|text| faces.add(&text));
            added.map_err(|error| about(name, error).problem().at(line))?;
        }
        let die = faces.into_die().map_err(|error| about(name, error));
        die.and_then(|die| builder.add(name, die)).map_err(|error| error.problem().at(line))
    }

    fn keep_only_faces(&mut self, builder: &mut Builder) {
        while self.cells.pop_if(|cell| cell.text.is_empty()).is_some() {}
        let headed =
            |kind: fn(&str) -> bool| self.cells.iter().filter(|cell| kind(cell.heading)).count();
        let numbered = headed(names_one_face) > 1;
        // Beside `faces`, the heading `sides` is of their number.
        let counted = headed(|heading| heading.eq_ignore_ascii_case("faces")) > 0;
        self.cells.retain(|&Cell { heading, line, .. }| {
            if numbered && heading.is_empty() {
                builder.note(format!(
                    "line {line} has more cells than headings, and all are taken for faces"
                ));
            }
            let other = heads_a_statistic(heading)
                || numbered && !heading.is_empty() && !names_one_face(heading)
                || counted && heading.eq_ignore_ascii_case("sides");
            if other {
                leave_out(heading, builder);
            }
            !other
        });
        while self.cells.pop_if(|cell| cell.text.is_empty()).is_some() {}
    }
}

fn leave_out(label: &str, builder: &mut Builder) {
    if !label.is_empty() {
        builder.note(format!("`{}` is left out, as it doesn't seem to hold faces", quote(label)));
    }
}

/// Where a comma or a space can be part of a number, `1,5` and `1 000` are not plainly two faces.
fn check_list(text: &str, separator: Option<u8>) -> Result<(), Error> {
    let halves = |mark| {
        text.trim_start_matches(MINUSES)
            .split_once(mark)
            .filter(|&(a, b)| is_digits(a) && is_digits(b))
    };
    let grouped = halves(' ').is_some_and(|(_, group)| group.len() == 3 && group.starts_with('0'));
    if matches!(separator, Some(b';' | b'\t')) && (halves(',').is_some() || grouped) {
        return Err(Error::notation(
            text,
            "could be one face or two",
            "give each face a cell, and make it a whole number",
        ));
    }
    Ok(())
}

/// A cell that holds one face, with a point for any decimal comma.
fn plain(text: &str, separator: Option<u8>) -> Result<String, Error> {
    if text.is_empty() {
        let remedy = "fill it in, with 0 for a blank side, or close the gap";
        return Err(Error::Notation {
            cause: "a cell between faces is empty".to_owned(),
            remedy: remedy.to_owned(),
        });
    }
    let text = text.strip_suffix(',').unwrap_or(text);
    // Where a comma can be the decimal mark, a point can group thousands.
    let marks = if matches!(separator, Some(b';' | b'\t')) { &[',', '.'][..] } else { &[','] };
    if let Some((head, tail)) = text.trim_start_matches(MINUSES).split_once(marks)
        && is_digits(head)
        && head.len() <= 3
        && !head.starts_with('0')
        && tail.split(marks).all(|group| group.len() == 3 && is_digits(group))
    {
        let remedy = "save the faces as plain whole numbers, with no separators";
        return Err(Error::notation(text, "could have decimals or thousands", remedy));
    }
    let pointed = text.replace(',', ".");
    // The message should quote the cell as it is.
    Ok(if face(&pointed).is_ok() { pointed } else { text.to_owned() })
}
