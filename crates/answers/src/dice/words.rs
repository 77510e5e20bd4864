//! How dice and chances are put into words.

use std::ops::RangeInclusive;

use loopwise_dice::{Chance, Count, DiceSet, Die, Odds};
use loopwise_text::fit;

use crate::words::{counted, listed};
use crate::{Column, Report};

/// A longer count or fraction tells a reader nothing.
pub(super) const LONGEST_NUMBER: usize = 25;
const LONGEST_NAME: usize = 48;
const LONGEST_DIE: usize = 80;
/// The most names in a cycle that is written out in full.
const LONGEST_CHAIN: usize = 25;

/// A die's name, made printable and short enough for a table.
pub(super) fn name(set: &DiceSet, die: usize) -> String {
    short_name(&set.names()[die])
}

pub(super) fn short_name(name: &str) -> String {
    fit(name, LONGEST_NAME)
}

/// A die's faces, or its size and range if they wouldn't fit on a line.
pub(super) fn faces(die: &Die) -> String {
    // A die with more different faces than this is not worth spelling out just to measure it.
    const MOST_TO_SPELL: usize = 100_000;
    if die.counts().len() <= MOST_TO_SPELL {
        let text = die.to_string();
        if text.len() <= LONGEST_DIE {
            return text;
        }
    }
    format!("{} sides, {}", count(die.sides()), reach(die))
}

/// `from 1 to 6`.
pub(super) fn reach(die: &Die) -> String {
    let (lowest, highest) = die.range().into_inner();
    format!("from {} to {}", die.value(lowest), die.value(highest))
}

/// `1 face` or `6 faces`.
pub(super) fn face_count(faces: impl ToString) -> String {
    counted(faces, "face", "faces")
}

/// `6 faces` if the dice are alike, and otherwise `4, 6 and 8 faces`.
#[cfg(feature = "design")]
pub(super) fn face_counts(faces: &[usize]) -> String {
    if faces.iter().all(|&size| size == faces[0]) {
        return face_count(faces[0]);
    }
    format!("{} faces", listed(faces.iter().map(usize::to_string)))
}

/// `1..6`.
pub(super) fn range(range: &RangeInclusive<i64>) -> String {
    format!("{}..{}", range.start(), range.end())
}

/// `5`, or `5..9` if the ends differ.
pub(super) fn number_or_range(numbers: &RangeInclusive<i64>) -> String {
    if numbers.start() == numbers.end() { numbers.start().to_string() } else { range(numbers) }
}

/// The digits, or something like `about 1.23e40` if they are too many.
pub(super) fn count(count: &Count) -> String {
    let digits = count.to_string();
    if digits.len() <= LONGEST_NUMBER {
        return digits;
    }
    format!("about {}.{}e{}", &digits[..1], &digits[1..3], digits.len() - 1)
}

/// `2/3 (66.67%)`, or the percentage alone if the fraction is too long.
pub(super) fn chance(chance: &Chance) -> String {
    if chance.is_zero() {
        return "0".to_owned();
    }
    let fraction = chance.to_string();
    if fraction.len() <= LONGEST_NUMBER {
        format!("{fraction} ({})", chance.percent(2))
    } else {
        chance.percent(4)
    }
}

/// `A beats B beats C beats A`, with the middle of a long cycle left out.
pub(super) fn chain(set: &DiceSet, cycle: &[usize]) -> String {
    let mut names = Vec::from_iter(cycle.iter().chain(cycle.first()).map(|&die| name(set, die)));
    if names.len() > LONGEST_CHAIN {
        let middle = 6..names.len() - 2;
        names.splice(middle, ["…".to_owned()]);
    }
    names.join(" beats ")
}

/// Says that sums are compared, unless each die is rolled once.
pub(super) fn note_rolls(report: &mut Report, rolls: u32) {
    if rolls > 1 {
        report.line(format!("Each die is rolled {rolls} times, and the sums are compared."));
    }
}

/// Says how often the exploding dice of a set are rolled again, if it has any.
///
/// Reports say this themselves. A front end should show it beside any other form of an answer.
pub fn explosion_note(set: &DiceSet) -> Option<String> {
    let limits = set.explosion_limits().iter().enumerate();
    let exploding = Vec::from_iter(limits.filter_map(|(die, limit)| Some((die, (*limit)?))));
    let &(_, first_limit) = exploding.first()?;
    let times = |limit: u32| counted(limit, "time", "times");
    let limits = if exploding.iter().all(|&(_, limit)| limit == first_limit) {
        times(first_limit)
    } else {
        listed(
            exploding.iter().map(|&(die, limit)| format!("{} in {}", times(limit), name(set, die))),
        )
    };
    Some(format!(
        "An exploding die is rolled again at most {limits}. Write d6!depth20 to allow 20."
    ))
}

pub(super) fn note_explosions(report: &mut Report, set: &DiceSet) {
    if let Some(note) = explosion_note(set) {
        report.line(note);
    }
}

/// The columns for [`die_row`].
pub(super) fn die_columns() -> Vec<Column> {
    vec![Column::text("Die"), Column::text("Faces")]
}

pub(super) fn die_row(set: &DiceSet, die: usize) -> Vec<String> {
    vec![name(set, die), faces(&set.dice()[die])]
}

/// The columns for [`odds_row`].
pub(super) fn odds_columns() -> Vec<Column> {
    vec![
        Column::text("Pair"),
        Column::numbers("Wins"),
        Column::numbers("Ties"),
        Column::numbers("Losses"),
    ]
}

pub(super) fn odds_row(pair: String, odds: &Odds) -> Vec<String> {
    vec![pair, chance(&odds.win_chance()), chance(&odds.tie_chance()), chance(&odds.loss_chance())]
}
