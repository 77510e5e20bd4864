//! The questions that can be asked of a [`Solution`](super::Solution), a file each.
//!
//! Each adds a method to the solution, which returns an answer. The answer is data that serde can
//! write, and has a `report` for people.

pub(super) mod check;
pub(super) mod count;
pub(super) mod grundy;
pub(super) mod puzzles;
pub(super) mod query;
pub(super) mod verify;

use loopwise_games::{Outcome, Value};
use serde::Serialize;

use crate::json::as_text;

/// A value as JSON has it, such as `{"outcome": "win", "distance": 3}`.
#[derive(Clone, Copy, Debug, Serialize)]
struct ValueFields {
    #[serde(serialize_with = "as_text")]
    outcome: Outcome,
    distance: Option<u32>,
}

impl From<Value> for ValueFields {
    fn from(value: Value) -> Self {
        Self { outcome: value.outcome(), distance: value.distance() }
    }
}
