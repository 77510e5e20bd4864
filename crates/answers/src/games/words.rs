//! How positions and values are put into words.

use loopwise_games::Value;
use loopwise_text::fit;

use crate::words::counted;

/// A position's name, made safe to print and short enough for a sentence.
pub(super) fn shown(name: &str) -> String {
    fit(name, 60)
}

pub(super) fn plies(count: impl ToString) -> String {
    counted(count, "ply", "plies")
}

pub(super) fn positions(count: impl ToString) -> String {
    counted(count, "position", "positions")
}

/// What comes after "With best play".
pub(super) fn first_players_fate(value: Value) -> String {
    match value {
        Value::Draw => "the game is a draw".to_owned(),
        value => format!("the first player {}", fate(value)),
    }
}

/// What comes after "the player to move".
pub(super) fn fate(value: Value) -> String {
    match value {
        Value::Win(0) => "has won".to_owned(),
        Value::Lose(0) => "has lost".to_owned(),
        Value::Win(distance) => format!("wins in {}", plies(distance)),
        Value::Lose(distance) => format!("loses in {}", plies(distance)),
        Value::Draw => "draws".to_owned(),
    }
}
