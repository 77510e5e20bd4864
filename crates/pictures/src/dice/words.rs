//! The words that the pictures of dice share.

use loopwise_dice::{Beats, DiceSet};
use loopwise_text::fit;

const LONGEST_NAME: usize = 48;
const LONGEST_CYCLE_TEXT: usize = 60;

/// A die's name. Only one that is as long as a sentence is cut short.
pub(super) fn name(set: &DiceSet, die: usize) -> String {
    fit(&set.names()[die], LONGEST_NAME)
}

/// A cycle as `A → B → C → A` or, if that would be long, by its number of dice.
pub(super) fn cycle_text(set: &DiceSet, cycle: &[usize]) -> String {
    let once_round = cycle.iter().chain(cycle.first());
    let text = Vec::from_iter(once_round.map(|&die| name(set, die))).join(" → ");
    if text.chars().count() > LONGEST_CYCLE_TEXT {
        return format!("a cycle of {} dice", cycle.len());
    }
    text
}

pub(super) fn rule_sentence(rule: Beats) -> &'static str {
    match rule {
        Beats::OverHalf => "A die beats another when it wins over half of all rolls.",
        _ => "A die beats another when it wins more often than it loses.",
    }
}
