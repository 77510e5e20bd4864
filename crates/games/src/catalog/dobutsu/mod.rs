mod board;
mod index;
mod notation;

use std::fmt;

pub use board::DobutsuBoard;
use board::*;
use index::Numbering;

use crate::support::bits::ones;
use crate::tablebase::Indexed;
use crate::{Game, Moves, Outcome};

/// Dōbutsu shōgi, by Madoka Kitao, on 3 files and 4 ranks.
///
/// Each piece goes one step: the lion eight ways, the giraffe straight, the elephant
/// diagonally, the chick forward, and the hen every way but diagonally back. A chick
/// that moves onto the last rank becomes a hen. A captured piece goes to the hand, a
/// hen as a chick, and may be dropped on any empty square. A player wins by capturing
/// the lion, or by bringing their own to the last rank where it can't be captured.
///
/// A position is its rows from the top, and then any pieces in hand. The mover has
/// capitals and plays up, as in `g-e/-l-/---/ELG/Cc`. A move is two squares, as in
/// `b2b3`, or a drop, as in `C*a2`.
#[derive(Clone)]
pub struct Dobutsu {
    /// For each kind and piece, the squares that it attacks if it is the mover's.
    targets: [[u16; 64]; 4],
    /// Likewise, the squares from which such a piece would attack its place.
    sources: [[u16; 64]; 4],
    numbering: Box<Numbering>,
}

impl Default for Dobutsu {
    fn default() -> Self {
        let steps = |kind, is_hen, from: usize, to: usize| {
            let [from, to] = [from, to].map(|square| square as i8 - 1);
            let (up, across) = (from / 3 - to / 3, (from % 3 - to % 3).abs());
            up.abs().max(across) == 1
                && match (kind, is_hen) {
                    (LION, _) => true,
                    (GIRAFFE, _) => up == 0 || across == 0,
                    (ELEPHANT, _) => up != 0 && across != 0,
                    (_, false) => (up, across) == (1, 0),
                    (_, true) => (up, across) != (-1, 1),
                }
        };
        let table = |is_backward: bool| {
            std::array::from_fn(|kind| {
                std::array::from_fn(|piece| {
                    let (piece, here) = (piece as u8, place(piece as u8));
                    let is_linked = |&other: &usize| {
                        let (from, to) = if is_backward { (other, here) } else { (here, other) };
                        is_ours_on_board(piece) && steps(kind, piece & HEN != 0, from, to)
                    };
                    ones(SQUARES).filter(is_linked).map(|square| 1 << square).sum()
                })
            })
        };
        Self { targets: table(false), sources: table(true), numbering: Box::default() }
    }
}

impl fmt::Debug for Dobutsu {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Dobutsu")
    }
}

#[inline(always)]
fn is_ours_on_board(piece: u8) -> bool {
    (piece & THEIRS == 0) & (spot(piece) & SQUARES != 0)
}

/// A bit for each slot whose piece passes a test.
#[inline(always)]
fn slots(board: DobutsuBoard, test: impl Fn(usize, u8) -> bool) -> u8 {
    let pieces = board.pieces();
    (0..8).map(|slot| u8::from(test(slot, pieces[slot])) << slot).sum()
}

/// The first slot of each kind that the mover holds.
#[inline(always)]
fn held(board: DobutsuBoard) -> u8 {
    slots(board, |slot, piece| slot % 2 == 0 && piece == IN_OUR_HAND)
}

impl Dobutsu {
    #[inline(always)]
    fn targets(&self, slot: usize, piece: u8) -> u16 {
        self.targets[slot / 2 % 4][usize::from(piece % 64)]
    }

    #[inline(always)]
    fn sources(&self, slot: usize, piece: u8) -> u16 {
        self.sources[slot / 2 % 4][usize::from(piece % 64)]
    }
}

impl Game for Dobutsu {
    type Position = DobutsuBoard;

    fn start(&self) -> DobutsuBoard {
        DobutsuBoard::new([11, THEIRS | 2, 12, THEIRS | 1, 10, THEIRS | 3, 8, THEIRS | 5])
    }

    #[inline]
    fn moves(&self, &board: &DobutsuBoard, moves: &mut Moves<DobutsuBoard>) {
        let ((empty, theirs), pieces) = (board.empty_and_theirs(), board.pieces());
        for slot in ones(slots(board, |_, piece| is_ours_on_board(piece))) {
            let promoting = if slot / 2 == CHICK { FAR_RANK } else { 0 };
            for square in ones(self.targets(slot, pieces[slot]) & (empty | theirs)) {
                let hen = pieces[slot] & HEN | ((promoting >> square & 1) as u8 * HEN);
                // Where nothing is captured, the mover's own slot is written twice.
                let captured = Some(board.slot_on(square)).filter(|&slot| slot < 8).unwrap_or(slot);
                moves.push(
                    board.with(captured, IN_OUR_HAND).with(slot, hen | square as u8).turned(),
                );
            }
        }
        for slot in ones(held(board)) {
            ones(empty).for_each(|square| moves.push(board.with(slot, square as u8).turned()));
        }
    }

    #[inline(always)]
    fn ending(&self, board: &DobutsuBoard) -> Option<Outcome> {
        let [ours, theirs, ..] = board.pieces();
        if ours & THEIRS != 0 {
            Some(Outcome::Lose)
        } else if spot(ours) & FAR_RANK != 0 {
            // The opponent could have captured it, and chose not to.
            Some(Outcome::Win)
        } else {
            (spot(theirs) & HOME_RANK != 0 && !self.wins_at_once(board)).then_some(Outcome::Lose)
        }
    }

    fn canonical(&self, board: DobutsuBoard) -> DobutsuBoard {
        std::cmp::min_by_key(board, board.mirrored(), |board| board.pieces())
    }
}

impl Indexed for Dobutsu {
    fn title(&self) -> String {
        "dobutsu".to_owned()
    }

    fn size(&self) -> u64 {
        self.numbering.size()
    }

    #[inline(always)]
    fn index(&self, board: &DobutsuBoard) -> Option<u64> {
        self.numbering.index(*board)
    }

    #[inline]
    fn position(&self, index: u64) -> Option<DobutsuBoard> {
        self.numbering.board(index).filter(|board| !self.wins_at_once(board))
    }

    /// Those in which the lion could have been captured are left out, as they are settled.
    #[inline]
    fn unmoves(&self, board: &DobutsuBoard, unmoves: &mut Moves<DobutsuBoard>) {
        let board = board.turned();
        let (pieces, (empty, _), held) = (board.pieces(), board.empty_and_theirs(), held(board));
        let lion = pieces[1];
        let checking = slots(board, |slot, piece| self.targets(slot, piece) & spot(lion) != 0);
        let movers = match checking {
            _ if lion & THEIRS == 0 => 0,
            0 => slots(board, |_, piece| is_ours_on_board(piece)),
            _ if checking.is_power_of_two() => checking,
            _ => 0,
        };
        for slot in ones(movers) {
            let (piece, square) = (pieces[slot], pieces[slot] & !HEN);
            let mut take_back = |hen: u8| {
                let checks = self.sources(slot, hen | lion & !THEIRS);
                for source in ones(self.sources(slot, hen | square) & empty & !checks) {
                    let before = board.with(slot, hen | source as u8);
                    unmoves.push(before.sorted());
                    for captured in ones(held) {
                        unmoves.push(before.with(captured, THEIRS | square).sorted());
                    }
                    if held >> (2 * CHICK) != 0 {
                        unmoves.push(before.with(2 * CHICK, THEIRS | HEN | square).sorted());
                    }
                }
            };
            let promotes = slot / 2 == CHICK && spot(piece) & FAR_RANK != 0;
            if piece & HEN != 0 {
                take_back(HEN);
            }
            if promotes == (piece & HEN != 0) {
                take_back(0);
            }
            if slot / 2 != LION && piece & HEN == 0 {
                unmoves.push(board.with(slot, IN_OUR_HAND).sorted());
            }
        }
    }

    #[inline(always)]
    fn wins_at_once(&self, board: &DobutsuBoard) -> bool {
        let pieces = board.pieces();
        let attacked = (0..8).fold(0, |attacked, slot| attacked | self.targets(slot, pieces[slot]));
        attacked & spot(pieces[1]) != 0
    }

    fn symmetries(&self) -> usize {
        2
    }

    #[inline]
    fn image(&self, board: &DobutsuBoard, symmetry: usize) -> DobutsuBoard {
        if symmetry == 0 { *board } else { board.mirrored() }
    }
}
