//! The two rules for who beats whom.

/// When one die counts as beating another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Beats {
    /// It wins more often than it loses, as if ties were rolled again. The
    /// *strength* of that link is (wins − losses) / rolls.
    #[default]
    MoreOften,
    /// It wins more than half of all rolls. The *strength* of that link is
    /// wins / rolls.
    OverHalf,
}

impl Beats {
    /// What a die scores from its wins and losses against another. A die's score is the sum of
    /// its faces' scores, which lets a search take one face at a time.
    #[inline]
    pub(crate) fn score(self, wins: i64, losses: i64) -> i64 {
        match self {
            Self::MoreOften => wins - losses,
            Self::OverHalf => wins,
        }
    }

    /// The lowest score with which a die beats another, when the two have so many rolls.
    #[inline]
    pub(crate) fn winning_score(self, rolls: i64) -> i64 {
        match self {
            Self::MoreOften => 1,
            Self::OverHalf => rolls / 2 + 1,
        }
    }
}
