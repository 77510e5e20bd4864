//! A position of Dōbutsu shōgi in one word, a byte a piece.
//!
//! A piece's low four bits are its *place*: 0 for the mover's hand, 1 to 12 for the
//! squares in reading order, with the mover playing up, and 13 for the opponent's hand.

/// A position of [`Dobutsu`](super::Dobutsu).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DobutsuBoard(u64);

pub(super) const THEIRS: u8 = 0x10;
pub(super) const HEN: u8 = 0x20;
pub(super) const IN_OUR_HAND: u8 = 0;
pub(super) const IN_THEIR_HAND: u8 = THEIRS | 13;

/// Each kind has two slots, from twice its number.
pub(super) const LION: usize = 0;
pub(super) const GIRAFFE: usize = 1;
pub(super) const ELEPHANT: usize = 2;
pub(super) const CHICK: usize = 3;

/// Sets of places.
pub(super) const SQUARES: u16 = 0xFFF << 1;
pub(super) const FAR_RANK: u16 = 0b111 << 1;
pub(super) const HOME_RANK: u16 = 0b111 << 10;

/// Each place, with left and right exchanged.
pub(super) const MIRRORED: [u8; 16] = [0, 3, 2, 1, 6, 5, 4, 9, 8, 7, 12, 11, 10, 13, 14, 15];

#[inline(always)]
pub(super) fn place(piece: u8) -> usize {
    usize::from(piece & 15)
}

/// The set of just its place.
#[inline(always)]
pub(super) fn spot(piece: u8) -> u16 {
    1 << place(piece)
}

const BYTES: u64 = u64::MAX / 0xFF;
const PAIRS: u64 = u64::MAX / 0xFFFF;

impl DobutsuBoard {
    #[inline(always)]
    pub(super) fn new(pieces: [u8; 8]) -> Self {
        Self(u64::from_le_bytes(pieces)).sorted()
    }

    #[inline(always)]
    pub(super) fn pieces(self) -> [u8; 8] {
        self.0.to_le_bytes()
    }

    /// It must be [`sorted`](Self::sorted) or [`turned`](Self::turned) afterwards.
    #[inline(always)]
    pub(super) fn with(self, slot: usize, piece: u8) -> Self {
        Self(self.0 & !(0xFF << (8 * slot)) | u64::from(piece) << (8 * slot))
    }

    /// Puts each two like pieces in order, so that a position has one form. The mover's lion is first.
    #[inline(always)]
    pub(super) fn sorted(self) -> Self {
        let (first, second) = (self.0 & (0xFF * PAIRS), self.0 >> 8 & (0xFF * PAIRS));
        let is_greater = ((first | PAIRS << 8) - second) >> 8 & PAIRS;
        Self(self.0 ^ (((first ^ second) & (0xFF * is_greater)) * 0x101))
    }

    /// As the other player sees it. One subtraction changes every owner and place.
    #[inline(always)]
    pub(super) fn turned(self) -> Self {
        let hens = self.0 & (u64::from(HEN) * BYTES);
        Self((u64::from(IN_THEIR_HAND) * BYTES - (self.0 ^ hens)) | hens).sorted()
    }

    #[inline]
    pub(super) fn mirrored(self) -> Self {
        Self::new(self.pieces().map(|piece| piece & !15 | MIRRORED[place(piece)]))
    }

    /// The squares that are empty, and those with a piece of the opponent's.
    #[inline(always)]
    pub(super) fn empty_and_theirs(self) -> (u16, u16) {
        let (all, theirs) = self.pieces().into_iter().fold((0, 0), |(all, theirs), piece| {
            (all | spot(piece), theirs | u16::from(piece & THEIRS != 0) << place(piece))
        });
        (SQUARES & !all, SQUARES & theirs)
    }

    /// The slot of the piece on a square, or 8 if there is none.
    #[inline(always)]
    pub(super) fn slot_on(self, square: usize) -> usize {
        let differences = (self.0 ^ (square as u64 * BYTES)) & (15 * BYTES);
        (!(differences + 15 * BYTES) & (16 * BYTES)).trailing_zeros() as usize / 8
    }
}
