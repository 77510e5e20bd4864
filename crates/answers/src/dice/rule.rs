//! The two rules for when one die beats another, in words.
//!
//! Every report states its rule, and says if the other one would change the answer.

use loopwise_dice::Beats;
use loopwise_text::{Message, Setting, message};

pub(super) fn other(rule: Beats) -> Beats {
    if rule == Beats::MoreOften { Beats::OverHalf } else { Beats::MoreOften }
}

pub(super) fn setting(rule: Beats) -> Setting {
    if rule == Beats::MoreOften { Setting::BeatsMoreOften } else { Setting::BeatsOverHalf }
}

/// What [`meaning`] says, with the setting that chooses it.
pub(super) fn definition(rule: Beats) -> Message {
    message![meaning(rule), " (", setting(rule), ")."]
}

/// A sentence without its full stop.
pub(super) fn meaning(rule: Beats) -> String {
    let how_often = if rule == Beats::MoreOften {
        "more often than it loses"
    } else {
        "over half of all rolls"
    };
    format!("A die beats another when it wins {how_often}")
}

/// The start of a sentence on what the rule other than `rule` would give.
pub(super) fn under_other(rule: Beats) -> Message {
    message!["Under ", setting(other(rule))]
}
