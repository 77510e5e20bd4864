//! A piece of Dōbutsu shōgi in one byte, and the places where it can be.
//!
//! Everything is seen from the player to move, who plays up the board. So "our" pieces are the
//! mover's, and "their" pieces are the opponent's.
//!
//! A *place* is 0 for our hand, 1 to 12 for the squares in reading order, and 13 for their hand.
//! A set of places is a `u16` with a bit for each.

// These are the kinds of piece. A hen is a chick that has been promoted.
pub(super) const LION: usize = 0;
pub(super) const GIRAFFE: usize = 1;
pub(super) const ELEPHANT: usize = 2;
pub(super) const CHICK: usize = 3;
pub(super) const KINDS: usize = 4;

pub(super) const FILES: usize = 3;
pub(super) const RANKS: usize = 4;
pub(super) const LAST_SQUARE: usize = FILES * RANKS;

/// The set of all the squares.
pub(super) const SQUARES: u16 = 0xFFF << 1;
/// The top row, which our pieces head for.
pub(super) const FAR_RANK: u16 = 0b111 << 1;
/// The bottom row, which their pieces head for.
pub(super) const HOME_RANK: u16 = 0b111 << 10;
/// The file that a mirror leaves where it is.
pub(super) const MIDDLE_FILE: u16 = 0b010_010_010_010 << 1;

/// The size of a set of squares. A table is quicker than `count_ones` on plain x86-64, which has no
/// instruction for that.
#[inline(always)]
pub(super) fn count_squares(squares: u16) -> u32 {
    const SETS: usize = 2 << LAST_SQUARE;
    static COUNTS: [u8; SETS] = {
        let mut counts = [0; SETS];
        let mut set = 0;
        while set < SETS {
            counts[set] = set.count_ones() as u8;
            set += 1;
        }
        counts
    };
    COUNTS[usize::from(squares) % SETS].into()
}

/// Each place, with left and right exchanged.
pub(super) const MIRRORED: [u8; 16] = [0, 3, 2, 1, 6, 5, 4, 9, 8, 7, 12, 11, 10, 13, 14, 15];

/// A square's row, from 0 at the top.
pub(super) fn row_of(square: usize) -> usize {
    (square - 1) / FILES
}

/// A square's column, from 0 at the left.
pub(super) fn column_of(square: usize) -> usize {
    (square - 1) % FILES
}

/// A piece's place in the low four bits, and above them its two *flags*: whether it is theirs,
/// and whether it is a hen. Its kind is told by where the board keeps it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Piece(pub(super) u8);

impl Piece {
    pub(super) const PLACE_BITS: u8 = 0x0F;
    const THEIRS_BIT: u8 = 0x10;
    pub(super) const HEN_BIT: u8 = 0x20;
    /// How many values its six bits have.
    pub(super) const COUNT: usize = 64;

    pub(super) const IN_OUR_HAND: Self = Self::ours(0);
    pub(super) const IN_THEIR_HAND: Self = Self::theirs(LAST_SQUARE + 1);

    #[inline(always)]
    pub(super) const fn ours(place: usize) -> Self {
        Self(place as u8)
    }

    #[inline(always)]
    pub(super) const fn theirs(place: usize) -> Self {
        Self(Self::THEIRS_BIT | place as u8)
    }

    /// The piece with these [`flags`](Self::flags).
    #[inline(always)]
    pub(super) fn with_flags(flags: u8, place: usize) -> Self {
        Self((flags << 4) | place as u8)
    }

    /// Its two flags as a number: 1 if it is theirs, plus 2 if it is a hen.
    #[inline(always)]
    pub(super) fn flags(self) -> u8 {
        (self.0 >> 4) % 4
    }

    /// Its entry in a table of [`COUNT`](Self::COUNT). The remainder spares a bounds check.
    #[inline(always)]
    pub(super) fn number(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    #[inline(always)]
    pub(super) fn place(self) -> usize {
        usize::from(self.0 & Self::PLACE_BITS)
    }

    /// The set of just its place.
    #[inline(always)]
    pub(super) fn place_bit(self) -> u16 {
        1 << self.place()
    }

    /// Whether its place is in a set.
    #[inline(always)]
    pub(super) fn is_in(self, places: u16) -> bool {
        self.place_bit() & places != 0
    }

    #[inline(always)]
    pub(super) fn is_theirs(self) -> bool {
        self.0 & Self::THEIRS_BIT != 0
    }

    #[inline(always)]
    pub(super) fn is_hen(self) -> bool {
        self.0 & Self::HEN_BIT != 0
    }

    #[inline(always)]
    pub(super) fn is_ours_on_board(self) -> bool {
        // Unlike `&&`, this needs no branch.
        !self.is_theirs() & self.is_in(SQUARES)
    }

    #[inline(always)]
    pub(super) fn moved_to(self, place: usize) -> Self {
        Self((self.0 & !Self::PLACE_BITS) | place as u8)
    }

    /// Makes it a hen if the condition holds, without a branch.
    #[inline(always)]
    pub(super) fn promoted_if(self, condition: bool) -> Self {
        Self(self.0 | (u8::from(condition) * Self::HEN_BIT))
    }

    #[inline(always)]
    pub(super) fn unpromoted(self) -> Self {
        Self(self.0 & !Self::HEN_BIT)
    }

    #[inline(always)]
    pub(super) fn mirrored(self) -> Self {
        self.moved_to(MIRRORED[self.place()].into())
    }
}
