//! What the code in an index's cell stands for. Checkpoints depend on these numbers.
//!
//! | Codes | Stand for |
//! | --- | --- |
//! | 0 | No open position has this index. |
//! | 1 to 5 | The *early* values: the wins and losses within two plies, which the survey can find |
//! | The next few | The *counts*: 1, 2 and more moves that aren't yet known to lose. A cell that still has a count at the end is a draw. |
//! | The rest | The *late* values, in the order in which the search meets them |
//!
//! Only values that occur get a code. In many games the winner always makes the last move, so
//! each distance has only one outcome. A byte then holds distances up to about 200, and not just 100.

use crate::Value;

/// The code of an index that has no open position.
pub(super) const NOTHING: u32 = 0;
/// The first of the counts.
pub(super) const ONE_MOVE_LEFT: u32 = EARLY.len() as u32;
/// The longest distance of an early value.
pub(super) const EARLY_DISTANCE: u32 = 2;

/// The values of the first codes. [`NOTHING`] reads as a draw.
const EARLY: [Value; 6] =
    [Value::Draw, Value::Lose(0), Value::Win(1), Value::Lose(1), Value::Win(2), Value::Lose(2)];

/// The part of the legend that depends on the game.
#[derive(Default)]
pub(super) struct Legend {
    /// How many codes are counts, which is the greatest count of moves.
    pub(super) counts: u32,
    /// The late values, in order of distance.
    pub(super) late: Vec<Value>,
}

/// The code of a win or a loss within two plies. No open position is a win in 0, so that
/// gives [`NOTHING`].
#[inline]
pub(super) fn early(value: Value) -> u32 {
    match value {
        Value::Win(distance) => 2 * distance,
        Value::Lose(distance) => 2 * distance + 1,
        Value::Draw => unreachable!("a draw is a count that never runs out"),
    }
}

/// The code of a position with so many moves that aren't yet known to lose.
#[inline]
pub(super) fn count(moves: usize) -> u32 {
    ONE_MOVE_LEFT - 1 + moves as u32
}

impl Legend {
    pub(super) fn greatest_code(&self) -> u32 {
        count(self.counts as usize) + self.late.len() as u32
    }

    /// Makes room for a code that the survey has given. There must be no late values yet.
    pub(super) fn allow_counts_up_to(&mut self, code: u32) {
        let moves = (code + 1).saturating_sub(ONE_MOVE_LEFT);
        self.counts = self.counts.max(moves);
    }

    /// The code of a win or a loss of the level in hand or the next, if it has one.
    pub(super) fn code(&self, value: Value) -> Option<u32> {
        if value.distance() <= Some(EARLY_DISTANCE) {
            return Some(early(value)).filter(|&code| code != NOTHING);
        }
        // Two levels have at most four values, and they are the newest.
        let from_end = self.late.iter().rev().take(4).position(|&late| late == value)?;
        Some(self.greatest_code() - from_end as u32)
    }

    /// Whether any position may be this far from the end.
    pub(super) fn reaches(&self, distance: u32) -> bool {
        let longest = self.late.last().and_then(|value| value.distance());
        distance <= longest.unwrap_or(EARLY_DISTANCE)
    }

    /// The code of a value of the next level. It is given one if it has none.
    pub(super) fn add(&mut self, value: Value) -> u32 {
        if let Some(code) = self.code(value) {
            return code;
        }
        self.late.push(value);
        self.greatest_code()
    }

    /// The value of each code once the search is over, when every count is a draw.
    pub(super) fn values(&self) -> Vec<Value> {
        let mut values = EARLY.to_vec();
        values.extend(std::iter::repeat_n(Value::Draw, self.counts as usize));
        values.extend(&self.late);
        values
    }
}
