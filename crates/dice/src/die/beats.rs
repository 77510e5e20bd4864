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
    /// What a die scores from its wins and losses. Scores add up face by face.
    #[inline]
    pub(crate) fn score(self, wins: i64, losses: i64) -> i64 {
        match self {
            Self::MoreOften => wins - losses,
            Self::OverHalf => wins,
        }
    }

    /// The lowest score that beats a die, out of so many rolls.
    #[inline]
    pub(crate) fn winning_score(self, rolls: i64) -> i64 {
        match self {
            Self::MoreOften => 1,
            Self::OverHalf => rolls / 2 + 1,
        }
    }
}
