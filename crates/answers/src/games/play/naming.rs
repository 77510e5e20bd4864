//! Lists the user's moves, and tells which one was typed.

use loopwise_text::nearest;

use super::MOVE_WIDTH;
use crate::games::Choice;

const LINE_WIDTH: usize = 78;

/// The first `most` moves with their numbers, several to a line.
pub(super) fn list(moves: &[Choice], most: usize) -> String {
    const SPACING: &str = "   ";
    let numbered = |choice: &Choice| format!("#{} {}", choice.index + 1, choice.shown(MOVE_WIDTH));
    let mut items = Vec::from_iter(moves.iter().take(most).map(numbered));
    if moves.len() > most {
        items.push(format!("and {} more", moves.len() - most));
    }
    let widest = items.iter().map(String::len).max().unwrap_or(0);
    let items_a_line = (LINE_WIDTH / (widest + SPACING.len())).max(1);
    let lines = items.chunks(items_a_line).map(|line| format!("  {}", line.join(SPACING)));
    Vec::from_iter(lines).join("\n")
}

/// The ways to give a move, in the order that they are tried.
const WAYS: [fn(&Choice, &str) -> bool; 4] = [by_name, by_target, by_number, by_loose_name];

fn by_name(choice: &Choice, typed: &str) -> bool {
    choice.label() == typed
}

fn by_target(choice: &Choice, typed: &str) -> bool {
    choice.to == typed
}

fn by_number(choice: &Choice, typed: &str) -> bool {
    typed.strip_prefix('#').is_some_and(|number| number.parse() == Ok(choice.index + 1))
}

/// In any letter case, and without the `+` that a ring's steps have.
fn by_loose_name(choice: &Choice, typed: &str) -> bool {
    choice.label().trim_start_matches('+').eq_ignore_ascii_case(typed)
}

/// The move that was meant, or else a remedy.
pub(super) fn choose<'a>(moves: &'a [Choice], typed: &str) -> Result<&'a Choice, String> {
    for fits in WAYS {
        let mut matches = moves.iter().filter(|choice| fits(choice, typed));
        let Some(first) = matches.next() else { continue };
        if matches.all(|other| other.to == first.to && other.again == first.again) {
            return Ok(first);
        }
        return Err("several go by that, so give its #number".to_owned());
    }
    let suggestion = nearest(typed, moves.iter().map(Choice::label));
    Err(suggestion.unwrap_or_else(|| "type moves to list them".to_owned()))
}
