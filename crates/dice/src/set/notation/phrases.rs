//! Expressions that blanks have split into words, such as `2d6 + d4` and `4d6 drop lowest`.

use super::has_dice_form;
use crate::set::number::{MINUSES, decimal, is_digits};

const KEYWORDS: [&str; 7] = ["drop", "keep", "the", "lowest", "highest", "depth", "reroll"];

/// Whether `word` belongs to the expression that `phrase` starts, which may have a name before it.
pub(in crate::set) fn continues_phrase(phrase: &str, word: &str) -> bool {
    let mut words = without_name(phrase).split_whitespace();
    let Some(first) = words.next() else { return false };
    let last = words.next_back().unwrap_or(first);
    let starts_with_dice = has_dice_form(first);
    if !starts_with_dice && decimal(first).is_none() {
        return first.eq_ignore_ascii_case("output");
    }
    if last.ends_with(is_sign) {
        return true;
    }
    match word.strip_prefix(is_sign) {
        Some("") => true,
        Some(unsigned) => starts_with_dice && has_dice_form(unsigned),
        None => starts_with_dice && (is_keyword(word) || is_keyword(last) && is_digits(word)),
    }
}

/// Makes one cell of an expression that a row ends with.
pub(in crate::set) fn join_last_phrase(cells: &mut Vec<String>) {
    /// A name is seldom longer, and this keeps a long row of faces quick.
    const MOST_WORDS_BEFORE: usize = 8;

    for start in 0..MOST_WORDS_BEFORE.min(cells.len() - 1) {
        let mut phrase = cells[start].clone();
        let is_one_phrase = cells[start + 1..].iter().all(|word| {
            let continues = continues_phrase(&phrase, word);
            phrase.extend([" ", word]);
            continues
        });
        if is_one_phrase && has_dice_form(without_name(&phrase)) {
            cells.splice(start.., [phrase]);
            return;
        }
    }
}

/// What follows the name in `red=4:5,9`.
pub(in crate::set) fn without_name(word: &str) -> &str {
    word.rsplit('=').next().unwrap_or(word)
}

fn is_sign(mark: char) -> bool {
    mark == '+' || MINUSES.contains(&mark)
}

fn is_keyword(word: &str) -> bool {
    KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(word))
}
