//! A die as a list of faces, such as `2,4:3,7..9`.

use std::fmt;
use std::ops::RangeInclusive;

use super::EXAMPLES;
use crate::die::scale::common_denominator;
use crate::limits::MAX_DISTINCT;
use crate::set::number::{MINUSES, face, is_digits, ratio};
use crate::{Count, Die, Error};

pub(in crate::set) const BRACKETS: [[char; 2]; 3] = [['[', ']'], ['(', ')'], ['{', '}']];
const MOST_DIGITS: usize = 1000;

/// Reads faces that commas or blanks part, with or without brackets around them.
pub(super) fn read(text: &str) -> Result<Die, Error> {
    let inside = |[open, close]: [char; 2]| text.strip_prefix(open)?.strip_suffix(close);
    let bare = BRACKETS.into_iter().find_map(inside).unwrap_or(text).trim();
    let mut faces = Faces::default();
    let mut previous = "";
    let mut pieces = bare.split_terminator(',').map(str::trim).peekable();
    while let Some(piece) = pieces.next() {
        if piece.is_empty() {
            return Err(Error::notation(text, "has a comma with no face before it", EXAMPLES));
        }
        let is_between_commas = !previous.is_empty() && pieces.peek().is_some();
        if is_between_commas && piece.contains(char::is_whitespace) {
            let remedy = "put a comma between every two faces, or give each die apart";
            return Err(Error::notation(text, "could be one die or several", remedy));
        }
        for item in piece.split_whitespace() {
            if is_thousands(previous, item) {
                let remedy = "write each face with no separator inside it and no leading zero";
                return Err(Error::notation(text, "could have thousands", remedy));
            }
            faces.add(item)?;
            previous = item;
        }
    }
    faces.into_die()
}

/// Whether two items look like the halves of `1,000`. Faces that are padded with zeros all have
/// the same length, so they don't.
fn is_thousands(before: &str, item: &str) -> bool {
    let is_group = item.len() == 3 && item.starts_with('0') && is_digits(item);
    let head = before.trim_start_matches(MINUSES);
    is_group && head.len() < 3 && is_digits(head)
}

/// Ranges of faces with their counts, not yet spelled out.
#[derive(Default)]
pub(in crate::set) struct Faces {
    items: Vec<Item>,
    /// Faces in the ranges, beyond the first of each.
    implied: u64,
}

struct Item {
    numerators: RangeInclusive<i64>,
    denominator: i64,
    count: Count,
}

impl Faces {
    /// Adds `4`, `0.5`, `4:5`, `1..6` or `1..6:2`.
    pub(in crate::set) fn add(&mut self, item: &str) -> Result<(), Error> {
        let (faces, count) = item.split_once(':').unwrap_or((item, "1"));
        if count.len() > MOST_DIGITS || faces.is_empty() || !is_digits(count) {
            let remedy = format!(
                "write FACE:COUNT, such as 4:5, with a count of up to {MOST_DIGITS} digits"
            );
            return Err(Error::notation(item, "is not a face and a count", &remedy));
        }
        let (low, high, denominator) = match faces.split_once("..") {
            Some((low, high)) if low.is_empty() || high.is_empty() || high.starts_with('.') => {
                return Err(Error::notation(item, "is not a range", "write LO..HI, such as 3..22"));
            }
            Some((low, high)) => (face(low)?, face(high)?, 1),
            None => ratio(faces).map(|(face, denominator)| (face, face, denominator))?,
        };
        if low > high {
            return Err(Error::EmptyRange { low, high });
        }
        self.implied += high.abs_diff(low);
        if self.implied >= MAX_DISTINCT as u64 {
            return Err(Error::TooManyValues);
        }
        let count: Count = count.parse()?;
        if !count.is_zero() {
            self.items.push(Item { numerators: low..=high, denominator, count });
        }
        Ok(())
    }

    pub(in crate::set) fn into_die(self) -> Result<Die, Error> {
        let common =
            self.items.iter().map(|item| item.denominator).try_fold(1, common_denominator)?;
        let spell = |Item { numerators, denominator, count }| {
            numerators.map(move |face| Ok((face * (common / denominator), count.clone())))
        };
        Ok(Die::from_unsorted(self.items.into_iter().flat_map(spell))?.over(common))
    }
}

/// A die of up to this many sides is shown face by face.
const FEW_SIDES: u64 = 12;

impl fmt::Display for Die {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_few_sides = self.sides.to_u64().is_some_and(|sides| sides <= FEW_SIDES);
        let is_whole = self.denominator == 1;
        let written =
            |face: i64| if is_whole { face.to_string() } else { self.value(face).to_string() };
        let mut items = Vec::new();
        // A run is of consecutive faces that have the same count.
        for run in self.counts.chunk_by(|(a, count), (b, next)| a + 1 == *b && count == next) {
            let (low, count) = &run[0];
            let (high, _) = &run[run.len() - 1];
            let times = if *count == 1 { String::new() } else { format!(":{count}") };
            if is_whole && !has_few_sides && run.len() > 2 {
                items.push(format!("{low}..{high}{times}"));
                continue;
            }
            let repeats = count.to_u64().filter(|&count| has_few_sides || count <= 2);
            for (face, _) in run {
                match repeats {
                    Some(repeats) => items.extend(vec![written(*face); repeats as usize]),
                    None => items.push(format!("{}{times}", written(*face))),
                }
            }
        }
        formatter.pad(&items.join(","))
    }
}
