//! The questions that can be asked of a [`Solution`](super::Solution), a file each.

pub(super) mod query;
pub(super) mod study;
pub(super) mod summary;
pub(super) mod verify;

use loopwise_games::chance::Value;
use serde::Serialize;

/// A value as JSON has it. An infinite bound is `null`.
#[derive(Clone, Debug, Serialize)]
struct ValueFields {
    value: f64,
    low: f64,
    high: f64,
    win_chance: Option<f64>,
    exact: Option<String>,
}

impl From<&Value> for ValueFields {
    fn from(value: &Value) -> Self {
        Self {
            value: value.estimate(),
            low: value.bounds().low(),
            high: value.bounds().high(),
            win_chance: value.win_chance(),
            exact: value.exact().map(ToString::to_string),
        }
    }
}
