//! Moves that leave the index which is being solved, for positions whose values are known.

use crate::{Error, Value};

/// Where a search finds the values of the positions outside its own index.
pub(crate) trait Exits<P>: Sync {
    /// Whether there can be any, which spares a whole game the search for them.
    const EXIST: bool = true;

    /// Whether an open position is outside.
    fn is_outside(&self, position: &P) -> bool;

    /// The most that some moves to such positions are worth, each with whether it keeps the turn.
    /// It passes over those that are left for another pass of the survey.
    fn best(&self, moves: &[(P, bool)]) -> Result<Rank, Error>;
}

/// For a game that is solved whole.
pub(super) struct NoExits;

impl<P> Exits<P> for NoExits {
    const EXIST: bool = false;

    #[inline(always)]
    fn is_outside(&self, _: &P) -> bool {
        false
    }

    fn best(&self, _: &[(P, bool)]) -> Result<Rank, Error> {
        Ok(Rank::NO_MOVE)
    }
}

/// A [`Value`] as one number, which is greater if the value is better. The best of several moves
/// is then found without a branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank(i32);

impl Rank {
    /// The rank of a win in 0. A draw's is 0, and a loss's is negative.
    const WON: i32 = i32::MAX;
    pub(crate) const NO_MOVE: Self = Self::of(Value::Lose(0));
    pub(super) const WIN_AT_ONCE: Self = Self::of(Value::Win(1));

    #[inline(always)]
    pub(crate) const fn of(value: Value) -> Self {
        Self(match value {
            Value::Win(distance) => Self::WON - distance as i32,
            Value::Lose(distance) => distance as i32 - Self::WON,
            Value::Draw => 0,
        })
    }

    #[inline(always)]
    pub(super) fn value(self) -> Value {
        match self.0 {
            1.. => Value::Win((Self::WON - self.0) as u32),
            ..0 => Value::Lose((Self::WON + self.0) as u32),
            0 => Value::Draw,
        }
    }

    /// What a move to a position of this rank is worth to the player who makes it.
    #[inline(always)]
    pub(crate) fn before(self, again: bool) -> Self {
        let later = self.0 - self.0.signum();
        Self(if again { later } else { -later })
    }
}
