//! What the code in an index's cell stands for.
//!
//! | Codes | Stand for |
//! | --- | --- |
//! | 0 | No open position |
//! | 1 to 5 | The values that a look at a position's moves can give |
//! | The next few | How many moves, from 1 up, aren't yet known to lose. What stays so is a draw. |
//! | The rest | Further values, as they turn up |
//!
//! Only values that occur get a code. So in a game that winners end on their own
//! turn, a byte holds distances to about 200, not half as many.

use crate::Value;

pub(super) const NOTHING: u32 = 0;
pub(super) const LAST_MOVE: u32 = EARLY.len() as u32;

const EARLY: [Value; 6] =
    [Value::Draw, Value::Lose(0), Value::Win(1), Value::Lose(1), Value::Win(2), Value::Lose(2)];

#[derive(Default)]
pub(super) struct Legend {
    /// The greatest count of moves.
    pub(super) counts: u32,
    /// In order of distance.
    pub(super) late: Vec<Value>,
}

/// The code of a win or a loss within two plies.
#[inline]
pub(super) fn early(value: Value) -> u32 {
    match value {
        Value::Win(distance) => 2 * distance,
        Value::Lose(distance) => 2 * distance + 1,
        Value::Draw => unreachable!("a draw is a count that never runs out"),
    }
}

#[inline]
pub(super) fn count(moves: usize) -> u32 {
    LAST_MOVE - 1 + moves as u32
}

impl Legend {
    pub(super) fn greatest_code(&self) -> u32 {
        LAST_MOVE - 1 + self.counts + self.late.len() as u32
    }

    /// The code of a value of the level in hand or the next, if it has one.
    pub(super) fn code(&self, value: Value) -> Option<u32> {
        if value.distance() <= Some(2) {
            return Some(early(value)).filter(|&code| code != NOTHING);
        }
        let back = self.late.iter().rev().take(4).position(|&late| late == value)?;
        Some(self.greatest_code() - back as u32)
    }

    /// Whether any position may be this far from the end.
    pub(super) fn reaches(&self, distance: u32) -> bool {
        distance <= self.late.last().and_then(|value| value.distance()).unwrap_or(2)
    }

    pub(super) fn add(&mut self, value: Value) -> u32 {
        self.code(value).unwrap_or_else(|| {
            self.late.push(value);
            self.greatest_code()
        })
    }

    /// Each code's value, once no more can be decided.
    pub(super) fn values(&self) -> Vec<Value> {
        let draws = std::iter::repeat_n(Value::Draw, self.counts as usize);
        EARLY.into_iter().chain(draws).chain(self.late.iter().copied()).collect()
    }
}
