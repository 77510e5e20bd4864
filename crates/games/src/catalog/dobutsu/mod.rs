//! Dōbutsu shōgi: its moves, its un-moves and its endings.
//!
//! [`piece`] and [`board`] say how a position is packed, and what "ours" and "theirs" mean.

mod attacks;
mod board;
mod index;
mod notation;
mod piece;

use std::fmt;

use attacks::Attacks;
pub use board::DobutsuBoard;
use board::{Occupancy, SLOTS, first_slot, kind_in};
use index::Numbering;
use piece::{CHICK, FAR_RANK, GIRAFFE, HOME_RANK, LION, MIDDLE_FILE, Piece, count_squares};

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
    attacks: Attacks,
    numbering: Box<Numbering>,
}

impl Default for Dobutsu {
    fn default() -> Self {
        Self { attacks: Attacks::new(), numbering: Box::new(Numbering::new()) }
    }
}

impl fmt::Debug for Dobutsu {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Dobutsu")
    }
}

impl Game for Dobutsu {
    type Position = DobutsuBoard;

    /// This is `gle/-c-/-C-/ELG`.
    fn start(&self) -> DobutsuBoard {
        DobutsuBoard::new([
            Piece::ours(11),
            Piece::theirs(2),
            Piece::ours(12),
            Piece::theirs(1),
            Piece::ours(10),
            Piece::theirs(3),
            Piece::ours(8),
            Piece::theirs(5),
        ])
    }

    #[inline]
    fn moves(&self, &board: &DobutsuBoard, moves: &mut Moves<DobutsuBoard>) {
        let Occupancy { empty, theirs } = board.occupancy();
        for slot in ones(board.our_slots_on_board()) {
            let piece = board.piece(slot);
            let promoting_squares = if kind_in(slot) == CHICK { FAR_RANK } else { 0 };
            for square in ones(self.attacks.targets(slot, piece) & (empty | theirs)) {
                let promotes = (promoting_squares >> square) & 1 == 1;
                let moved = piece.moved_to(square).promoted_if(promotes);
                // To spare a branch, a move that captures nothing puts the moving piece itself in
                // the hand, and the next write to its slot undoes that.
                let captured = board.slot_on(square).unwrap_or(slot);
                moves.push(board.with(captured, Piece::IN_OUR_HAND).with(slot, moved).turned());
            }
        }
        for slot in ones(board.our_slots_in_hand()) {
            for square in ones(empty) {
                moves.push(board.with(slot, Piece::ours(square)).turned());
            }
        }
    }

    #[inline(always)]
    fn ending(&self, board: &DobutsuBoard) -> Option<Outcome> {
        let our_lion_is_captured = board.our_lion().is_theirs();
        if our_lion_is_captured {
            Some(Outcome::Lose)
        } else if board.our_lion().is_in(FAR_RANK) {
            // Our lion reached its last rank, and the opponent didn't capture it.
            Some(Outcome::Win)
        } else if board.their_lion().is_in(HOME_RANK) && !self.wins_at_once(board) {
            // Their lion has reached its last rank, and we can't capture it.
            Some(Outcome::Lose)
        } else {
            None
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

    #[inline(always)]
    fn position(&self, index: u64) -> Option<DobutsuBoard> {
        let (run, place) = self.numbering.chick_run(index)?;
        run.board(place).filter(|board| !self.wins_at_once(board))
    }

    fn positions_from(&self, mut first: u64, mut boards: &mut [Option<DobutsuBoard>]) {
        boards.fill(None);
        while !boards.is_empty()
            && let Some((run, start)) = self.numbering.chick_run(first)
        {
            let length = boards.len().min(run.len() - start);
            let (in_run, later) = boards.split_at_mut(length);
            // If another piece can capture their lion, it makes no difference where the chicks are.
            if !self.wins_at_once(&run.others) {
                for (place, board) in (start..).zip(in_run) {
                    *board = run.board(place).filter(|board| !self.wins_at_once(board));
                }
            }
            first += length as u64;
            boards = later;
        }
    }

    /// A position in which the lion could have been captured is settled, and so is left out.
    #[inline]
    fn unmoves(&self, board: &DobutsuBoard, unmoves: &mut Moves<DobutsuBoard>) {
        // From here on, "our" pieces are those of the player who made the last move.
        let board = board.turned();
        let after =
            AfterMove { board, empty: board.occupancy().empty, in_hand: board.our_slots_in_hand() };
        for slot in ones(self.possible_last_movers(board)) {
            let piece = board.piece(slot);
            if piece.is_hen() {
                self.take_back_step(after, slot, piece, unmoves);
            }
            // A chick that steps onto the far rank becomes a hen. So a hen there may have been a
            // chick, and a chick there can only have been dropped.
            let step_promotes = kind_in(slot) == CHICK && piece.is_in(FAR_RANK);
            if step_promotes == piece.is_hen() {
                self.take_back_step(after, slot, piece.unpromoted(), unmoves);
            }
            let may_have_been_dropped = kind_in(slot) != LION && !piece.is_hen();
            if may_have_been_dropped {
                unmoves.push(board.with(slot, Piece::IN_OUR_HAND).sorted());
            }
        }
    }

    #[inline(always)]
    fn wins_at_once(&self, board: &DobutsuBoard) -> bool {
        let mut attacked = 0;
        for slot in 0..SLOTS {
            attacked |= self.attacks.targets(slot, board.piece(slot));
        }
        board.their_lion().is_in(attacked)
    }

    /// A move leads to an open position if it leaves our lion safe, and short of the far rank.
    #[inline]
    fn count_open_moves(&self, &board: &DobutsuBoard) -> Option<u32> {
        let lion = board.our_lion();
        // Only then can two moves lead to mirror images, which share an index.
        if lion.is_in(MIDDLE_FILE) && board.their_lion().is_in(MIDDLE_FILE) {
            return None;
        }
        let Occupancy { empty, theirs } = board.occupancy();
        let mut attacked = 0;
        let mut checkers = 0;
        for (slot, piece) in board.pieces().into_iter().enumerate() {
            let targets = self.attacks.their_targets(slot, piece);
            attacked |= targets;
            checkers |= u16::from(lion.is_in(targets)) << piece.place();
        }
        let escapes = self.attacks.targets(0, lion) & (empty | theirs) & !attacked;
        if escapes & FAR_RANK != 0 {
            return None;
        }
        // No piece attacks from afar, so the only other answer to a check is to capture the one checker.
        let (steps, drops) = match checkers {
            0 => (empty | theirs, empty),
            _ => (if checkers.is_power_of_two() { checkers } else { 0 }, 0),
        };
        let mut moves = count_squares(escapes)
            + count_squares(board.our_slots_in_hand().into()) * count_squares(drops);
        for slot in first_slot(GIRAFFE)..SLOTS {
            moves += count_squares(self.attacks.targets(slot, board.piece(slot)) & steps);
        }
        Some(moves)
    }

    #[inline(always)]
    fn symmetries(&self) -> usize {
        2
    }

    #[inline]
    fn image(&self, board: &DobutsuBoard, symmetry: usize) -> DobutsuBoard {
        if symmetry == 0 { *board } else { board.mirrored() }
    }
}

/// A board after our move, with what taking back each of its pieces needs to know.
#[derive(Clone, Copy)]
struct AfterMove {
    board: DobutsuBoard,
    /// The empty squares.
    empty: u16,
    /// The first slot of each kind in our hand.
    in_hand: u8,
}

impl Dobutsu {
    /// A bit for each of our pieces that can have just moved from an open position.
    ///
    /// No piece attacked their lion in that position. So if one attacks it now, that is the
    /// piece that moved, and if two do, there was no such position.
    #[inline(always)]
    fn possible_last_movers(&self, board: DobutsuBoard) -> u8 {
        let lion = board.their_lion();
        let checking =
            board.slots_where(|slot, piece| lion.is_in(self.attacks.targets(slot, piece)));
        let lion_is_captured = !lion.is_theirs();
        if lion_is_captured {
            0
        } else if checking == 0 {
            board.our_slots_on_board()
        } else if checking.is_power_of_two() {
            checking
        } else {
            0
        }
    }

    /// Adds the positions from which `piece` stepped to its square, with or without a capture.
    /// It is given as it was before any promotion.
    #[inline]
    fn take_back_step(
        &self,
        AfterMove { board, empty, in_hand }: AfterMove,
        slot: usize,
        piece: Piece,
        unmoves: &mut Moves<DobutsuBoard>,
    ) {
        let checking_squares =
            self.attacks.sources(slot, piece.moved_to(board.their_lion().place()));
        let captured = Piece::theirs(piece.place());
        let has_chick_in_hand = in_hand >> first_slot(CHICK) != 0;
        for source in ones(self.attacks.sources(slot, piece) & empty & !checking_squares) {
            let before = board.with(slot, piece.moved_to(source));
            unmoves.push(before.sorted());
            for captured_slot in ones(in_hand) {
                unmoves.push(before.with(captured_slot, captured).sorted());
            }
            // A chick in hand may have been captured as a hen.
            if has_chick_in_hand {
                unmoves.push(before.with(first_slot(CHICK), captured.promoted_if(true)).sorted());
            }
        }
    }
}
