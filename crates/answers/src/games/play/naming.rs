//! Lists the user's moves, and tells which one was typed.

use loopwise_games::chance::Score;
use loopwise_text::nearest;

const LINE_WIDTH: usize = 78;

/// A move that the user may make.
pub(in crate::games) struct Offer<'a> {
    /// Its place among the position's moves, from 0.
    pub(in crate::games) index: usize,
    pub(in crate::games) label: &'a str,
    /// How it is listed, which is safe to print.
    pub(in crate::games) shown: String,
    pub(in crate::games) to: &'a str,
    pub(in crate::games) again: bool,
    pub(in crate::games) points: Score,
}

/// The first `most` moves with their numbers, several to a line.
pub(in crate::games) fn list(moves: &[Offer<'_>], most: usize) -> String {
    const SPACING: &str = "   ";
    let numbered = |offer: &Offer<'_>| format!("#{} {}", offer.index + 1, offer.shown);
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
const WAYS: [fn(&Offer<'_>, &str) -> bool; 4] = [by_name, by_target, by_number, by_loose_name];

fn by_name(offer: &Offer<'_>, typed: &str) -> bool {
    offer.label == typed
}

fn by_target(offer: &Offer<'_>, typed: &str) -> bool {
    offer.to == typed
}

fn by_number(offer: &Offer<'_>, typed: &str) -> bool {
    typed.strip_prefix('#').is_some_and(|number| number.parse() == Ok(offer.index + 1))
}

/// In any letter case, and without the `+` that a ring's steps have.
fn by_loose_name(offer: &Offer<'_>, typed: &str) -> bool {
    offer.label.trim_start_matches('+').eq_ignore_ascii_case(typed)
}

/// The index of the move that was meant, or else a remedy.
pub(in crate::games) fn choose(moves: &[Offer<'_>], typed: &str) -> Result<usize, String> {
    for fits in WAYS {
        let mut matches = moves.iter().filter(|offer| fits(offer, typed));
        let Some(first) = matches.next() else { continue };
        if matches.all(|other| {
            (other.to, other.again, other.points) == (first.to, first.again, first.points)
        }) {
            return Ok(first.index);
        }
        return Err("several go by that, so give its #number".to_owned());
    }
    let suggestion = nearest(typed, moves.iter().map(|offer| offer.label));
    Err(suggestion.unwrap_or_else(|| "type moves to list them".to_owned()))
}
