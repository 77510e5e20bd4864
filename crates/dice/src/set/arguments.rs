//! Dice as the words of a command line, which a shell has split at every blank.

use loopwise_text::quote;

use super::notation::{BRACKETS, continues_phrase, has_dice_form, without_name};
use super::number::{MINUSES, decimal};
use crate::Error;

const NO_BLANKS: &str = "write each die with no blank inside it, as in 2,4,9 1,6,8";

/// Puts together the words that belong to one die.
///
/// A word runs on into the next within an expression, while a bracket is open, and where a comma stands between two
/// single faces, as in `2, 4, 9`. A comma between two whole dice only parts them.
pub(super) fn join(words: &[&str]) -> Result<Vec<String>, Error> {
    let mut dice: Vec<String> = Vec::new();
    let mut open_brackets = 0;
    let mut previous = "";
    let mut has_spaced_list = false;
    for word in words.iter().map(|word| word.trim()) {
        match dice.last_mut() {
            Some(die) if open_brackets > 0 || continues_phrase(die, word) => {
                die.extend([" ", word])
            }
            Some(die) if word == "," => {
                die.push(',');
                continue;
            }
            Some(die) if die.ends_with(',') || word.starts_with(',') => {
                if continues_list(previous, word)? {
                    die.push_str(word);
                    has_spaced_list = true;
                } else {
                    die.truncate(die.trim_end_matches(',').len());
                    dice.push(word.trim_start_matches(',').to_owned());
                }
            }
            _ => {
                check_bonus(previous, word)?;
                dice.push(word.to_owned());
            }
        }
        open_brackets = brackets_open_after(open_brackets, word);
        previous = word;
    }
    // In `2 4 9, 1 6 8` the blanks part the faces, and the comma parts the dice.
    if has_spaced_list && let Some(lone) = dice.iter().find(|die| decimal(die).is_some()) {
        return Err(Error::notation(lone, "could be a die, or a face of one", NO_BLANKS));
    }
    Ok(dice)
}

/// Whether the comma between two words parts two faces of one die, rather than two dice.
fn continues_list(before: &str, after: &str) -> Result<bool, Error> {
    let before = without_name(before).trim_matches(',');
    let after = after.trim_matches(',');
    if after.contains('=') || after.starts_with(char::is_alphabetic) {
        return Ok(false);
    }
    if is_single_face(before) != is_single_face(after) {
        let both = format!("{before}, {after}");
        return Err(Error::notation(&both, "could be one die or two", NO_BLANKS));
    }
    Ok(is_single_face(after))
}

/// Whether it is one number, with or without a count.
fn is_single_face(text: &str) -> bool {
    let face = text.split(':').next().unwrap_or(text);
    let numerator = face.split('/').next().unwrap_or(face);
    decimal(numerator).is_some() && !text.contains([',', ' '])
}

/// Refuses `d6 +1`, whose second word would otherwise be a die of one face.
fn check_bonus(before: &str, word: &str) -> Result<(), Error> {
    let is_signed = word.starts_with('+') || word.starts_with(MINUSES);
    if is_signed && decimal(word).is_some() && has_dice_form(without_name(before)) {
        let remedy = format!("take out the blank, or name the second, as in x={}", quote(word));
        return Err(Error::notation(
            &format!("{before} {word}"),
            "could be one die or two",
            &remedy,
        ));
    }
    Ok(())
}

fn brackets_open_after(open_before: usize, word: &str) -> usize {
    let faces = without_name(word);
    let opened = faces.matches(BRACKETS.map(|[open, _]| open)).count();
    let closed = faces.matches(BRACKETS.map(|[_, close]| close)).count();
    (open_before + opened).saturating_sub(closed)
}
