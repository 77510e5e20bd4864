//! What the text of a cell suggests it is.

use crate::set::number::{MINUSES, decimal, is_digits};

const FACE: &str = "face faces side sides value values pips roll";
const POSITION: &str = "first second third fourth fifth sixth 1st 2nd 3rd 4th 5th 6th top bottom left right front back";
const DIE: &str = "die dice d cube player";
const NAME: &str = "name names die dice label colour color player id";
const INDEX: &str = "no number n i index row";
const SUMMARY: &str = "total totals sum mean average avg median";
/// These head no face either, but could be a die's name.
const STATISTIC: &str = "expected ev max min variance std";
const COUNT: &str = "count counts weight weights frequency freq probability probabilities prob";
const COLOUR: &str = "red blue green yellow olive magenta purple orange black white";

fn among(text: &str, words: &str) -> bool {
    words.split(' ').any(|word| word.eq_ignore_ascii_case(text))
}

fn words(cell: &str) -> impl Iterator<Item = &str> {
    cell.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn mentions(cell: &str, list: &str) -> bool {
    words(cell).any(|word| among(word, list))
}

/// `Face` from `Face 3` or `face_3`. `None` if there is no number at the end.
pub(super) fn stem(cell: &str) -> Option<&str> {
    let stem = cell.trim_end_matches(|last: char| last.is_ascii_digit());
    (stem.len() < cell.len()).then(|| stem.trim_end_matches([' ', '_', '-', '#', '.']))
}

/// Whether it is made of numbers, whole or not. A date is not.
pub(super) fn is_numeric(cell: &str) -> bool {
    let allowed =
        |mark: char| mark.is_numeric() || ".,:/+ []{}()".contains(mark) || MINUSES.contains(&mark);
    let parts = || cell.split(['-', '/']);
    let date =
        parts().count() == 3 && parts().all(is_digits) && parts().any(|part| part.len() == 4);
    decimal(cell).is_some() || cell.contains(char::is_numeric) && cell.chars().all(allowed) && !date
}

pub(super) fn is_word(cell: &str) -> bool {
    !cell.is_empty() && !is_numeric(cell)
}

/// Whether two or more cells count up from 0 or 1, leaving aside any totals.
pub(super) fn counts<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    let cells = cells.filter(|cell| !heads_a_statistic(cell));
    let from =
        |first: usize| cells.clone().zip(first..).all(|(cell, number)| cell == number.to_string());
    cells.clone().nth(1).is_some() && (from(0) || from(1))
}

/// `face 3`, `side C`, `f3` or `3`.
pub(super) fn numbers_a_face(cell: &str) -> bool {
    let lettered =
        cell.split_once(' ').is_some_and(|(word, letter)| among(word, FACE) && is_letter(letter));
    is_digits(cell)
        || lettered
        || stem(cell).is_some_and(|stem| among(stem, FACE) || among(stem, "f s"))
}

/// That, or `third` or `top`, which could also name a die.
pub(super) fn names_one_face(cell: &str) -> bool {
    numbers_a_face(cell) || among(cell, POSITION)
}

/// `faces` or `values`.
pub(super) fn heads_all_faces(cell: &str) -> bool {
    among(cell, FACE)
}

pub(super) fn is_letter(cell: &str) -> bool {
    cell.chars().count() == 1 && cell.starts_with(char::is_alphabetic)
}

/// `die 2`, `red` or `red die`.
pub(super) fn names_a_die(cell: &str) -> bool {
    mentions(cell, COLOUR) || stem(cell).is_some_and(|stem| among(stem, DIE))
}

/// `name` or `die #`.
pub(super) fn heads_names(cell: &str) -> bool {
    let mut others = words(cell).filter(|word| !among(word, INDEX) && !among(word, FACE));
    mentions(cell, NAME) && others.all(|word| among(word, NAME))
}

/// `Your name` or `Which die?`, as a form has it.
pub(super) fn asks_for_a_name(cell: &str) -> bool {
    mentions(cell, "name die player")
}

/// `face` or `value`, over a column of numbers that are about the faces.
pub(super) fn heads_each_face(cell: &str) -> bool {
    among(cell, "face side") || heads_values(cell)
}

/// `value` or `pips`, which can't head a column that only numbers the faces.
pub(super) fn heads_values(cell: &str) -> bool {
    among(cell, "value pips score") || cell.eq_ignore_ascii_case("face value")
}

/// `count` or `weight 2`.
pub(super) fn heads_counts(cell: &str) -> bool {
    mentions(stem(cell).unwrap_or(cell), COUNT)
}

/// Whether a count says that a die lacks a face.
pub(super) fn is_none(cell: &str) -> bool {
    ["", "0", "0.0"].contains(&cell)
}

/// Nothing, `#` or `face no.`
pub(super) fn heads_an_index(cell: &str) -> bool {
    words(cell).all(|word| among(word, INDEX) || among(word, FACE))
}

/// Whether it names a row or column of totals, where a die's name would be.
pub(super) fn is_summary(cell: &str) -> bool {
    mentions(cell, SUMMARY)
        && words(cell).all(|word| [SUMMARY, FACE, "grand"].iter().any(|list| among(word, list)))
}

/// The same, where a face's heading would be.
pub(super) fn heads_a_statistic(cell: &str) -> bool {
    mentions(cell, SUMMARY) || mentions(cell, STATISTIC)
}
