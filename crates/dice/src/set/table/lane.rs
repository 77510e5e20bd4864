//! From one row or column of a table to a die.

use loopwise_text::{Problem, ReadError, quote};

use super::labels::*;
use crate::Error;
use crate::set::notation::Faces;
use crate::set::number::{MINUSES, face, is_digits, ratio};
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

/// What the numbers in a table's cells are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    Faces,
    /// How many sides have the face that is the cell's heading.
    Counts,
    /// The 6 of a d6.
    Sides,
}

impl Meaning {
    /// `corner` is the header's first cell.
    pub(super) fn of(lanes: &[Lane<'_>], corner: &str) -> Result<Self, Problem> {
        let is_sides = |cell: &Cell<'_>| {
            is_digits(cell.text) && ["sides", "faces"].contains(&&cell.heading.to_lowercase()[..])
        };
        if lanes.iter().all(|lane| matches!(&lane.cells[..], [cell] if is_sides(cell))) {
            return Ok(Self::Sides);
        }
        let longest = lanes.iter().max_by_key(|lane| lane.cells.len());
        let labels = longest.iter().flat_map(|lane| lane.plain_cells());
        let labels = Option::<Vec<_>>::from_iter(labels.map(|cell| ratio(cell.heading).ok()));
        let mut labels = labels.unwrap_or_default();
        labels.sort_unstable();
        let is_index = heads_an_index(corner) && !heads_each_face(corner) && !corner.is_empty();
        if labels.len() < 2 || is_index || labels.windows(2).any(|pair| pair[0] == pair[1]) {
            return Ok(Self::Faces);
        }
        let is_numbering = (0..=1)
            .any(|first| labels.iter().zip(first..).all(|(&label, next)| label == (next, 1)));
        let has_gap = |lane: &Lane<'_>| lane.plain_cells().any(|cell| is_none(cell.text));
        let is_said = heads_values(corner) || lanes.iter().all(|lane| heads_counts(lane.name));
        if is_said || !is_numbering && (!corner.is_empty() || lanes.iter().all(has_gap)) {
            return Ok(Self::Counts);
        }
        let total = lanes[0].total();
        let is_like_counts = lanes.iter().all(|lane| has_gap(lane) && lane.total() == total);
        if is_like_counts && lanes.len() > 1 && !corner.is_empty() {
            let remedy = "make the header's first cell `value` for counts, or `no.` for faces";
            return Err(Problem::new(
                "this table could hold faces, or counts of each face",
                remedy,
            ));
        }
        Ok(Self::Faces)
    }
}

impl<'a> Lane<'a> {
    /// Its cells, but for totals and the like.
    fn plain_cells(&self) -> impl Iterator<Item = &Cell<'a>> {
        self.cells.iter().filter(|cell| !heads_a_statistic(cell.heading))
    }

    fn total(&self) -> i128 {
        self.plain_cells().filter_map(|cell| face(cell.text).ok()).map(i128::from).sum()
    }

    pub(super) fn add_to(
        mut self,
        builder: &mut Builder,
        meaning: Meaning,
        separator: Option<char>,
    ) -> Result<(), ReadError> {
        let name = self.name;
        let has_no_number = self.cells.iter().all(|cell| !cell.text.contains(char::is_numeric));
        if is_summary(name) || self.optional && has_no_number {
            leave_out(name, builder);
            return Ok(());
        }
        self.keep_only_faces(builder)?;
        let added = match &self.cells[..] {
            [] if name.is_empty() => Ok(()),
            [] => {
                builder.note(format!("`{}` has no faces, and is left out", quote(name)));
                Ok(())
            }
            [cell] if meaning == Meaning::Sides => {
                builder.note("each number is taken for a die's sides, as 6 for a d6".to_owned());
                builder.add_notation(name, &format!("d{}", cell.text))
            }
            [cell] if meaning == Meaning::Faces => check_list(cell.text, separator)
                .map_err(|error| about(name, error))
                .and_then(|()| builder.add_notation(name, cell.text)),
            _ => {
                let die = self.faces(builder, meaning, separator)?.into_die();
                die.map_err(|error| about(name, error)).and_then(|die| builder.add(name, die))
            }
        };
        let line = if let [cell] = &self.cells[..] { cell.line } else { self.line };
        added.map_err(|error| error.problem().at(line))
    }

    fn faces(
        &self,
        builder: &mut Builder,
        meaning: Meaning,
        separator: Option<char>,
    ) -> Result<Faces, ReadError> {
        let mut faces = Faces::default();
        for cell in &self.cells {
            let item = match meaning {
                Meaning::Counts if cell.text.is_empty() => continue,
                Meaning::Counts => plain(cell.text, separator).map(|count| {
                    let count = face(&count).map_or(count, |count| count.to_string());
                    format!("{}:{count}", cell.heading)
                }),
                _ => plain(cell.text, separator),
            };
            let added = item.and_then(|item| faces.add(&item));
            added.map_err(|error| about(self.name, error).problem().at(cell.line))?;
        }
        if meaning == Meaning::Counts {
            builder.note("the table is taken for counts of each face".to_owned());
        }
        Ok(faces)
    }

    /// Where the header names the faces, only the cells under those headings are faces.
    fn keep_only_faces(&mut self, builder: &mut Builder) -> Result<(), ReadError> {
        while self.cells.pop_if(|cell| cell.text.is_empty()).is_some() {}
        let is_list = |heading: &str| heading.eq_ignore_ascii_case("faces");
        let is_numbered = self.cells.iter().filter(|cell| names_one_face(cell.heading)).count() > 1;
        let is_headed = is_numbered || self.cells.iter().any(|cell| is_list(cell.heading));
        let mut faces = Vec::new();
        for cell in self.cells.drain(..) {
            let Cell { heading, line, .. } = cell;
            let is_other = !heading.is_empty() && !names_one_face(heading) && !is_list(heading);
            // Beside numbered faces, a lone `weight` or `count` is about the whole die.
            if heads_counts(heading)
                && (!is_numbered || stem(heading).is_some() || heading.ends_with('s'))
            {
                let cause =
                    format!("`{}` would change the odds, and can't be read here", quote(heading));
                return Err(ReadError::at(
                    line,
                    cause,
                    "write each face with its count, as in 4:5",
                ));
            } else if heads_a_statistic(heading) || is_headed && is_other {
                leave_out(heading, builder);
                continue;
            } else if is_numbered && heading.is_empty() {
                builder.note(format!(
                    "line {line} has more cells than headings, and all are taken for faces"
                ));
            }
            faces.push(cell);
        }
        while faces.pop_if(|cell| cell.text.is_empty()).is_some() {}
        self.cells = faces;
        Ok(())
    }
}

fn leave_out(label: &str, builder: &mut Builder) {
    if !label.is_empty() {
        builder.note(format!("`{}` is left out, as it doesn't seem to hold faces", quote(label)));
    }
}

/// Where a comma or a space can be part of a number, `1,5` and `1 000` are not plainly two faces.
fn check_list(text: &str, separator: Option<char>) -> Result<(), Error> {
    let halves = |mark| {
        text.trim_start_matches(MINUSES)
            .split_once(mark)
            .filter(|&(a, b)| is_digits(a) && is_digits(b))
    };
    let grouped = halves(' ').is_some_and(|(_, group)| group.len() == 3 && group.starts_with('0'));
    if matches!(separator, Some(';' | '\t')) && (halves(',').is_some() || grouped) {
        return Err(Error::notation(
            text,
            "could be one face or two",
            "give each face a cell, and write a decimal with a point",
        ));
    }
    Ok(())
}

/// A cell that holds one face, with a point for any decimal comma.
fn plain(text: &str, separator: Option<char>) -> Result<String, Error> {
    if text.is_empty() {
        let remedy = "fill it in, with 0 for a blank side, or close the gap";
        return Err(Error::Notation {
            cause: "a cell between faces is empty".to_owned(),
            remedy: remedy.to_owned(),
        });
    }
    let text = text.strip_suffix(',').unwrap_or(text);
    // Where a comma can be the decimal mark, a point can group thousands.
    let marks = if matches!(separator, Some(';' | '\t')) { &[',', '.'][..] } else { &[','] };
    if let Some((head, tail)) = text.trim_start_matches(MINUSES).split_once(marks)
        && is_digits(head)
        && head.len() <= 3
        && !head.starts_with('0')
        && tail.split(marks).all(|group| group.len() == 3 && is_digits(group))
    {
        let remedy = "save the faces with no separator for thousands, and write such a decimal as a fraction";
        return Err(Error::notation(text, "could have decimals or thousands", remedy));
    }
    let pointed = text.replace(',', ".");
    // The message should quote the cell as it is.
    Ok(if ratio(&pointed).is_ok() { pointed } else { text.to_owned() })
}
