//! A die as text.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::number::{MINUSES, face, is_digits};
use crate::die::sum::Plan;
use crate::limits::MAX_DISTINCT;
use crate::support::progress::Meter;
use crate::{Count, Die, Error};

const EXAMPLES: &str = "write a die like 2,2,4,4,9,9 or 4:5,9 or 3..22 or d6";
const MOST_DIGITS: usize = 1000;
/// Reading shows no progress, so a sum in the notation must be quick.
const MOST_NANOS: f64 = 200e6;

impl FromStr for Die {
    type Err = Error;

    /// | Text | Means |
    /// | --- | --- |
    /// | `2,2,4,4,9,9` or `-1 0 1` | Those faces |
    /// | `4:5,9` | Five 4s and a 9 |
    /// | `3..22` | Each face from 3 to 22 |
    /// | `d6`, `d{1:4,2,3}` | `1..6`, and the faces in the braces |
    /// | `2d6`, `2d{0,3}-1` | The sum of two rolls, with any number added |
    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim();
        let Some((rolls, kind, added)) = dice_form(text) else { return list(text) };
        let die = match kind.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')) {
            Some(faces) => list(faces)?,
            None if is_digits(kind) && face(kind)? > 0 => Self::new(1..=face(kind)?)?,
            None => return Err(Error::notation(text, "is not a die", EXAMPLES)),
        };
        let too_many = || {
            Error::notation(
                text,
                "sums too many rolls",
                "give one die, and the rolls apart from it",
            )
        };
        let rolls = if rolls.is_empty() { 1 } else { rolls.parse().map_err(|_| too_many())? };
        let plan = Plan::new(&die, rolls)?;
        if plan.work.nanos > MOST_NANOS {
            return Err(too_many());
        }
        let added = if added.is_empty() { 0 } else { face(&added.replace(' ', ""))? };
        let sums = plan.run(&Meter::default())?.counts;
        Self::from_counts(sums.into_iter().map(|(sum, count)| (sum + added, count)))
    }
}

/// Splits `2d6+1` into `2`, `6` and `+1`.
fn dice_form(text: &str) -> Option<(&str, &str, &str)> {
    let (rolls, rest) = text.split_once(['d', 'D'])?;
    let end = match rest.chars().next()? {
        '{' => rest.find('}').map_or(rest.len(), |end| end + 1),
        '0'..='9' => rest.find(|next: char| !next.is_ascii_digit()).unwrap_or(rest.len()),
        _ => return None,
    };
    let (kind, added) = (&rest[..end], rest[end..].trim_start());
    let signed = added.is_empty() || added.starts_with(MINUSES) || added.starts_with('+');
    (signed && (rolls.is_empty() || is_digits(rolls))).then_some((rolls, kind, added))
}

pub(super) fn has_dice_form(text: &str) -> bool {
    dice_form(text).is_some()
}

/// Whether it is like `d6` or `2d6+1`, and so makes a good name.
pub(super) fn is_standard(text: &str) -> bool {
    dice_form(text).is_some_and(|(_, kind, _)| is_digits(kind))
}

fn list(text: &str) -> Result<Die, Error> {
    let inside = |[open, close]: [char; 2]| text.strip_prefix(open)?.strip_suffix(close);
    let bare =
        [['[', ']'], ['(', ')'], ['{', '}']].into_iter().find_map(inside).unwrap_or(text).trim();
    let mut faces = Faces::default();
    for between_commas in bare.split_terminator(',') {
        if between_commas.trim().is_empty() {
            return Err(Error::notation(text, "has a comma with no face before it", EXAMPLES));
        }
        between_commas.split_whitespace().try_for_each(|item| faces.add(item))?;
    }
    faces.into_die()
}

/// Ranges of faces with their counts, not yet spelled out.
#[derive(Default)]
pub(super) struct Faces {
    items: Vec<(RangeInclusive<i64>, Count)>,
    /// Faces in the ranges, beyond the first of each.
    implied: u64,
}

impl Faces {
    /// Adds `4`, `4:5`, `1..6` or `1..6:2`.
    pub(super) fn add(&mut self, item: &str) -> Result<(), Error> {
        let (faces, count) = item.split_once(':').unwrap_or((item, "1"));
        if count.len() > MOST_DIGITS || faces.is_empty() || !is_digits(count) {
            let remedy = format!(
                "write FACE:COUNT, such as 4:5, with a count of up to {MOST_DIGITS} digits"
            );
            return Err(Error::notation(item, "is not a face and a count", &remedy));
        }
        let (low, high) = match faces.split_once("..") {
            Some((low, high)) if low.is_empty() || high.is_empty() || high.starts_with('.') => {
                return Err(Error::notation(item, "is not a range", "write LO..HI, such as 3..22"));
            }
            Some((low, high)) => (face(low)?, face(high)?),
            None => face(faces).map(|face| (face, face))?,
        };
        if low > high {
            return Err(Error::EmptyRange { low, high });
        }
        self.implied += high.abs_diff(low);
        if self.implied >= MAX_DISTINCT as u64 {
            return Err(Error::TooManyValues);
        }
        let count: Count = count.parse()?;
        self.items.extend((!count.is_zero()).then_some((low..=high, count)));
        Ok(())
    }

    pub(super) fn into_die(self) -> Result<Die, Error> {
        let spell = |(faces, count): (RangeInclusive<i64>, Count)| {
            faces.map(move |face| (face, count.clone()))
        };
        Die::from_counts(self.items.into_iter().flat_map(spell))
    }
}

/// A die of up to this many sides is shown face by face.
const FEW_SIDES: u64 = 12;

impl fmt::Display for Die {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let few = self.sides.to_u64().is_some_and(|sides| sides <= FEW_SIDES);
        let mut items = Vec::new();
        for run in self.counts.chunk_by(|(a, count), (b, next)| a + 1 == *b && count == next) {
            let (low, count) = &run[0];
            let times = if *count == 1 { String::new() } else { format!(":{count}") };
            if !few && run.len() > 2 {
                items.push(format!("{low}..{}{times}", run[run.len() - 1].0));
            } else if let Some(count) = count.to_u64().filter(|&count| few || count <= 2) {
                items.extend(
                    run.iter().flat_map(|(face, _)| vec![face.to_string(); count as usize]),
                );
            } else {
                items.extend(run.iter().map(|(face, _)| format!("{face}{times}")));
            }
        }
        formatter.pad(&items.join(","))
    }
}
