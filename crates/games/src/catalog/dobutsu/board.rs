//! A position of Dōbutsu shōgi in one word, with a byte for each [`Piece`].
//!
//! The bytes are called *slots*. Each kind of piece has two, in the order lions, giraffes,
//! elephants and chicks. Several methods work on all eight bytes at once with ordinary
//! arithmetic, which is known as SWAR: SIMD within a register.

use super::piece::{Piece, SQUARES};

/// A position of [`Dobutsu`](super::Dobutsu).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DobutsuBoard(u64);

pub(super) const SLOTS: usize = 8;

/// The kind of the piece in a slot.
#[inline(always)]
pub(super) fn kind_in(slot: usize) -> usize {
    slot / 2
}

/// The first of a kind's two slots.
#[inline(always)]
pub(super) fn first_slot(kind: usize) -> usize {
    2 * kind
}

/// A word with this in each of its eight bytes.
const fn in_every_byte(byte: u8) -> u64 {
    u64::from_le_bytes([byte; SLOTS])
}

/// The squares that one of our pieces may move to.
#[derive(Clone, Copy)]
pub(super) struct Occupancy {
    pub(super) empty: u16,
    pub(super) theirs: u16,
}

impl DobutsuBoard {
    #[inline(always)]
    pub(super) fn new(pieces: [Piece; SLOTS]) -> Self {
        Self(u64::from_le_bytes(pieces.map(|Piece(byte)| byte))).sorted()
    }

    #[inline(always)]
    pub(super) fn pieces(self) -> [Piece; SLOTS] {
        self.0.to_le_bytes().map(Piece)
    }

    #[inline(always)]
    pub(super) fn piece(self, slot: usize) -> Piece {
        Piece((self.0 >> (8 * slot)) as u8)
    }

    /// If our lion has been captured, both lions are theirs and this is the one on the board.
    #[inline(always)]
    pub(super) fn our_lion(self) -> Piece {
        self.piece(0)
    }

    #[inline(always)]
    pub(super) fn their_lion(self) -> Piece {
        self.piece(1)
    }

    /// Replaces the piece in a slot. The board must be [`sorted`](Self::sorted) or
    /// [`turned`](Self::turned) afterwards.
    #[inline(always)]
    pub(super) fn with(self, slot: usize, Piece(byte): Piece) -> Self {
        let others = self.0 & !(0xFF << (8 * slot));
        Self(others | (u64::from(byte) << (8 * slot)))
    }

    /// Puts the two pieces of each kind in ascending order, so that a position has only one form.
    /// Our pieces thereby come before theirs, hens aside, and a piece in our hand comes first.
    #[inline(always)]
    pub(super) fn sorted(self) -> Self {
        // Each kind has a lane of 16 bits.
        const LANE_ONES: u64 = 0x0001_0001_0001_0001;
        const LOW_BYTES: u64 = 0xFF * LANE_ONES;
        let first = self.0 & LOW_BYTES;
        let second = (self.0 >> 8) & LOW_BYTES;
        // A lane's ninth bit survives the subtraction unless its second piece is the greater.
        let out_of_order = (((first | (LANE_ONES << 8)) - second) >> 8) & LANE_ONES;
        // Two bytes are swapped by applying their exclusive or to both.
        let differences = (first ^ second) & (0xFF * out_of_order);
        Self(self.0 ^ (differences * 0x0101))
    }

    /// The board as the other player sees it.
    #[inline(always)]
    pub(super) fn turned(self) -> Self {
        const HEN_BITS: u64 = in_every_byte(Piece::HEN_BIT);
        const ALL_IN_THEIR_HAND: u64 = in_every_byte(Piece::IN_THEIR_HAND.0);
        let hens = self.0 & HEN_BITS;
        // One subtraction changes every piece's owner, and takes it from place p to 13 − p.
        let turned = ALL_IN_THEIR_HAND - (self.0 ^ hens);
        Self(turned | hens).sorted()
    }

    #[inline]
    pub(super) fn mirrored(self) -> Self {
        Self::new(self.pieces().map(Piece::mirrored))
    }

    #[inline(always)]
    pub(super) fn occupancy(self) -> Occupancy {
        let mut occupied = 0;
        let mut theirs = 0;
        for piece in self.pieces() {
            occupied |= piece.place_bit();
            theirs |= u16::from(piece.is_theirs()) << piece.place();
        }
        Occupancy { empty: SQUARES & !occupied, theirs: SQUARES & theirs }
    }

    /// The slot of the piece on a square, if there is one.
    #[inline(always)]
    pub(super) fn slot_on(self, square: usize) -> Option<usize> {
        const PLACES: u64 = in_every_byte(Piece::PLACE_BITS);
        const CARRIES: u64 = in_every_byte(Piece::PLACE_BITS + 1);
        const BYTE_ONES: u64 = in_every_byte(1);
        let differences = (self.0 ^ (square as u64 * BYTE_ONES)) & PLACES;
        // Adding 15 carries into a byte's fifth bit unless its difference is zero.
        let matches = !(differences + PLACES) & CARRIES;
        let slot = matches.trailing_zeros() as usize / 8;
        (slot < SLOTS).then_some(slot)
    }

    /// A bit for each slot that passes a test of the slot and its piece.
    #[inline(always)]
    pub(super) fn slots_where(self, test: impl Fn(usize, Piece) -> bool) -> u8 {
        let pieces = self.pieces();
        (0..SLOTS).map(|slot| u8::from(test(slot, pieces[slot])) << slot).sum()
    }

    /// A bit for the slot of each of our pieces on the board.
    #[inline(always)]
    pub(super) fn our_slots_on_board(self) -> u8 {
        self.slots_where(|_, piece| piece.is_ours_on_board())
    }

    /// A bit for the first slot of each kind that is in our hand. A second piece of the same
    /// kind would only repeat its moves.
    #[inline(always)]
    pub(super) fn our_slots_in_hand(self) -> u8 {
        self.slots_where(|slot, piece| slot % 2 == 0 && piece == Piece::IN_OUR_HAND)
    }
}
