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
pub(super) const BRACKETS: [[char; 2]; 3] = [['[', ']'], ['(', ')'], ['{', '}']];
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
        match DiceForm::split(text) {
            Some(form) => form.to_die(),
            None => list(text),
        }
    }
}

/// A text such as `2d6+1`, in its parts.
struct DiceForm<'a> {
    whole: &'a str,
    /// The digits before the `d`, if any.
    rolls: &'a str,
    /// The number of sides, or the faces in braces.
    die: &'a str,
    /// Whatever follows from a sign on, if anything.
    bonus: &'a str,
}

impl<'a> DiceForm<'a> {
    fn split(whole: &'a str) -> Option<Self> {
        let (rolls, rest) = whole.split_once(['d', 'D'])?;
        let end = match rest.chars().next()? {
            '{' => rest.find('}').map_or(rest.len(), |brace| brace + 1),
            '0'..='9' => rest.find(|next: char| !next.is_ascii_digit()).unwrap_or(rest.len()),
            _ => return None,
        };
        let bonus = rest[end..].trim_start();
        let has_sign = bonus.starts_with(MINUSES) || bonus.starts_with('+');
        let fits = (rolls.is_empty() || is_digits(rolls)) && (bonus.is_empty() || has_sign);
        fits.then_some(Self { whole, rolls, die: &rest[..end], bonus })
    }

    fn to_die(&self) -> Result<Die, Error> {
        let die = self.one_roll()?;
        let too_many = || {
            let remedy = "give one die, and the rolls apart from it";
            Error::notation(self.whole, "sums too many rolls", remedy)
        };
        let rolls = match self.rolls {
            "" => 1,
            digits => digits.parse().map_err(|_| too_many())?,
        };
        let plan = Plan::new(&die, rolls)?;
        if plan.work.nanos > MOST_NANOS {
            return Err(too_many());
        }
        let bonus = self.bonus()?;
        let sums = plan.run(&Meter::default())?.counts;
        Die::from_counts(sums.into_iter().map(|(sum, count)| (sum + bonus, count)))
    }

    fn one_roll(&self) -> Result<Die, Error> {
        match self.die.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')) {
            Some(faces) => list(faces),
            None if is_digits(self.die) && face(self.die)? > 0 => Die::new(1..=face(self.die)?),
            None => Err(Error::notation(self.whole, "is not a die", EXAMPLES)),
        }
    }

    /// Blanks may stand around the sign, but not inside the number.
    fn bonus(&self) -> Result<i64, Error> {
        let mut marks = self.bonus.chars();
        let Some(sign) = marks.next() else { return Ok(0) };
        let size = marks.as_str().trim_start();
        if size.contains(char::is_whitespace) {
            let remedy = "add one number, as in 2d6+1, and give any other die apart";
            return Err(Error::notation(self.whole, "has more after the number added", remedy));
        }
        face(&format!("{sign}{size}"))
    }
}

pub(super) fn has_dice_form(text: &str) -> bool {
    DiceForm::split(text).is_some()
}

/// Whether it is like `d6` or `2d6+1`, and so makes a good name.
pub(super) fn is_standard(text: &str) -> bool {
    DiceForm::split(text).is_some_and(|form| is_digits(form.die))
}

/// Reads faces that commas or blanks part, with or without brackets around them.
fn list(text: &str) -> Result<Die, Error> {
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
        if !count.is_zero() {
            self.items.push((low..=high, count));
        }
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
        let has_few_sides = self.sides.to_u64().is_some_and(|sides| sides <= FEW_SIDES);
        let mut items = Vec::new();
        // A run is of consecutive faces that have the same count.
        for run in self.counts.chunk_by(|(a, count), (b, next)| a + 1 == *b && count == next) {
            let (low, count) = &run[0];
            let (high, _) = &run[run.len() - 1];
            let times = if *count == 1 { String::new() } else { format!(":{count}") };
            if !has_few_sides && run.len() > 2 {
                items.push(format!("{low}..{high}{times}"));
                continue;
            }
            let repeats = count.to_u64().filter(|&count| has_few_sides || count <= 2);
            for (face, _) in run {
                match repeats {
                    Some(repeats) => items.extend(vec![face.to_string(); repeats as usize]),
                    None => items.push(format!("{face}{times}")),
                }
            }
        }
        formatter.pad(&items.join(","))
    }
}
