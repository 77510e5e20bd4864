//! How the pieces of Dōbutsu shōgi move, as attack tables.

use super::board::kind_in;
use super::piece::{
    ELEPHANT, GIRAFFE, KINDS, LAST_SQUARE, LION, Piece, SQUARES, column_of, row_of,
};
use crate::support::bits::ones;

/// A set of squares for each kind of piece and each [`Piece::number`].
type SquareSets = [[u16; Piece::COUNT]; KINDS];

/// Only our pieces on the board have squares here. Every other piece has the empty set, which
/// lets a loop over all the slots do without a branch.
#[derive(Clone)]
pub(super) struct Attacks {
    targets: SquareSets,
    sources: SquareSets,
    /// As `targets`, but for their pieces alone.
    their_targets: SquareSets,
}

impl Attacks {
    pub(super) fn new() -> Self {
        let mut targets = [[0; Piece::COUNT]; KINDS];
        let mut sources = [[0; Piece::COUNT]; KINDS];
        let mut their_targets = [[0; Piece::COUNT]; KINDS];
        for kind in 0..KINDS {
            for is_hen in [false, true] {
                let number_on = |square| Piece::ours(square).promoted_if(is_hen).number();
                for from in ones(SQUARES) {
                    for to in ones(SQUARES).filter(|&to| can_step(kind, is_hen, from, to)) {
                        targets[kind][number_on(from)] |= 1 << to;
                        sources[kind][number_on(to)] |= 1 << from;
                        // Their moves are ours, on a board that is turned round.
                        let theirs = Piece::theirs(LAST_SQUARE + 1 - from).promoted_if(is_hen);
                        their_targets[kind][theirs.number()] |= 1 << (LAST_SQUARE + 1 - to);
                    }
                }
            }
        }
        Self { targets, sources, their_targets }
    }

    /// The squares that the piece in a slot attacks.
    #[inline(always)]
    pub(super) fn targets(&self, slot: usize, piece: Piece) -> u16 {
        look_up(&self.targets, slot, piece)
    }

    /// The same for one of their pieces.
    #[inline(always)]
    pub(super) fn their_targets(&self, slot: usize, piece: Piece) -> u16 {
        look_up(&self.their_targets, slot, piece)
    }

    /// The squares from which such a piece could have stepped to where it is.
    #[inline(always)]
    pub(super) fn sources(&self, slot: usize, piece: Piece) -> u16 {
        look_up(&self.sources, slot, piece)
    }
}

#[inline(always)]
fn look_up(sets: &SquareSets, slot: usize, piece: Piece) -> u16 {
    // The remainder spares a bounds check.
    sets[kind_in(slot) % KINDS][piece.number()]
}

/// Whether one of our pieces may step from one square to another, were the board empty.
fn can_step(kind: usize, is_hen: bool, from: usize, to: usize) -> bool {
    let forward = row_of(from) as isize - row_of(to) as isize;
    let sideways = column_of(from).abs_diff(column_of(to));
    if forward.unsigned_abs().max(sideways) != 1 {
        return false;
    }
    let is_diagonal = forward != 0 && sideways != 0;
    match kind {
        LION => true,
        GIRAFFE => !is_diagonal,
        ELEPHANT => is_diagonal,
        _ if is_hen => !is_diagonal || forward == 1,
        _ => !is_diagonal && forward == 1,
    }
}
