//! A position's number and one flag, packed in 32 bits so that billions of them fit in memory.

/// One end of a move, and whether the same player then moves again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link(u32);

impl Link {
    #[inline]
    pub(crate) fn new(position: u32, again: bool) -> Self {
        Self(position << 1 | u32::from(again))
    }

    /// A table stores a link as this number.
    #[inline]
    pub(crate) fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    #[inline]
    pub(crate) fn position(self) -> u32 {
        self.0 >> 1
    }

    #[inline]
    pub(crate) fn again(self) -> bool {
        self.0 & 1 == 1
    }

    /// For a link to where a move comes from: what the move does for the player who makes it.
    ///
    /// It wins if it keeps the turn into a won position, or passes the turn into a lost one.
    #[inline]
    pub(crate) fn verdict(self, target_is_won: bool) -> Verdict {
        Verdict::new(self.position(), self.again() == target_is_won)
    }
}

impl From<Link> for u32 {
    fn from(link: Link) -> Self {
        link.0
    }
}

/// The news that one of a position's moves wins, or that it loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Verdict(u32);

impl Verdict {
    #[inline]
    pub(crate) fn new(position: u32, wins: bool) -> Self {
        Self(position << 1 | u32::from(wins))
    }

    #[inline]
    pub(crate) fn position(self) -> u32 {
        self.0 >> 1
    }

    #[inline]
    pub(crate) fn wins(self) -> bool {
        self.0 & 1 == 1
    }
}
