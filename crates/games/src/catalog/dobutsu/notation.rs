//! Dōbutsu shōgi as text: the names of positions and moves, and a picture of the board.

use std::fmt;

use super::Dobutsu;
use super::board::{DobutsuBoard, kind_in};
use super::piece::{CHICK, FILES, KINDS, LAST_SQUARE, Piece, RANKS, SQUARES, column_of, row_of};
use crate::Notation;

/// Our letter for each kind of piece, and then for a hen. Theirs are the small letters.
const LETTERS: [char; KINDS + 1] = ['L', 'G', 'E', 'C', 'H'];
const HEN_LETTER: usize = KINDS;
const KIND_NAMES: [&str; KINDS] = ["lions", "giraffes", "elephants", "chicks or hens"];

/// The remedy for a text that doesn't have the form of a position.
const FORM: &str = "write four rows of three squares and then any pieces in hand, with \
    capitals for the mover's L, G, E, C and H, such as g-e/-l-/---/ELG/Cc";

fn letter(slot: usize, piece: Piece) -> char {
    let letter = LETTERS[if piece.is_hen() { HEN_LETTER } else { kind_in(slot) }];
    if piece.is_theirs() { letter.to_ascii_lowercase() } else { letter }
}

/// As in chess, `a1` is at the bottom left.
fn square_name(square: usize) -> String {
    let file = ["a", "b", "c"][column_of(square)];
    format!("{file}{}", RANKS - row_of(square))
}

impl DobutsuBoard {
    /// The letters of the pieces in a place. A square has at most one, and a hand any number.
    fn letters_in(self, place: usize) -> String {
        let mut letters = String::new();
        for (slot, piece) in self.pieces().into_iter().enumerate() {
            if piece.place() == place {
                letters.push(letter(slot, piece));
            }
        }
        letters
    }

    /// The letter on each square of a row, or `blank` where there is none.
    fn row(self, row: usize, blank: &str) -> [String; FILES] {
        std::array::from_fn(|column| {
            let letter = self.letters_in(1 + row * FILES + column);
            if letter.is_empty() { blank.to_owned() } else { letter }
        })
    }

    fn our_hand(self) -> String {
        self.letters_in(Piece::IN_OUR_HAND.place())
    }

    fn their_hand(self) -> String {
        self.letters_in(Piece::IN_THEIR_HAND.place())
    }

    /// Whether each player has a lion on the board, or else ours has just been captured.
    fn has_legal_lions(self) -> bool {
        let first = self.our_lion();
        let second = self.their_lion();
        if first.is_theirs() {
            first.is_in(SQUARES) && second == Piece::IN_THEIR_HAND
        } else {
            first.is_in(SQUARES) && second.is_theirs() && second.is_in(SQUARES)
        }
    }
}

/// Writes the position's name.
impl fmt::Debug for DobutsuBoard {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = Vec::from_iter((0..RANKS).map(|row| self.row(row, "-").concat()));
        let hands = self.our_hand() + &self.their_hand();
        if !hands.is_empty() {
            parts.push(hands);
        }
        formatter.write_str(&parts.join("/"))
    }
}

/// Reads the pieces of each kind from a mark for each square, followed by those in hand.
fn read_pieces(marks: &str) -> Result<[Vec<Piece>; KINDS], &'static str> {
    let mut pieces = [const { Vec::new() }; KINDS];
    for (square, mark) in (1..).zip(marks.chars()) {
        if matches!(mark, '-' | '.') {
            continue;
        }
        let letter = LETTERS.iter().position(|letter| letter.eq_ignore_ascii_case(&mark));
        let letter = letter.ok_or(FORM)?;
        let is_hen = letter == HEN_LETTER;
        let is_theirs = mark.is_lowercase();
        let piece = if square <= LAST_SQUARE {
            let piece = if is_theirs { Piece::theirs(square) } else { Piece::ours(square) };
            piece.promoted_if(is_hen)
        } else if is_hen {
            return Err("a hen is captured as a chick, so write C or c in a hand");
        } else if is_theirs {
            Piece::IN_THEIR_HAND
        } else {
            Piece::IN_OUR_HAND
        };
        pieces[if is_hen { CHICK } else { letter }].push(piece);
    }
    Ok(pieces)
}

impl Notation for Dobutsu {
    fn name(&self, board: &DobutsuBoard) -> String {
        format!("{board:?}")
    }

    fn parse(&self, text: &str) -> Result<DobutsuBoard, String> {
        let parts = Vec::from_iter(text.split(['/', ' ']).filter(|part| !part.is_empty()));
        if parts.len() < RANKS || parts[..RANKS].iter().any(|row| row.len() != FILES) {
            return Err(FORM.to_owned());
        }
        let by_kind = read_pieces(&parts.concat())?;
        for (pieces, name) in by_kind.iter().zip(KIND_NAMES) {
            let count = pieces.len();
            if count != 2 {
                return Err(format!("give two {name}, on the board or in hand, and not {count}"));
            }
        }
        let board = DobutsuBoard::new(std::array::from_fn(|slot| by_kind[kind_in(slot)][slot % 2]));
        if !board.has_legal_lions() {
            return Err("give each player a lion on the board".to_owned());
        }
        Ok(board)
    }

    fn move_name(
        &self,
        from: &DobutsuBoard,
        to: &DobutsuBoard,
        _index: usize,
        swapped: bool,
    ) -> Option<String> {
        // The second player's moves are named as the picture shows them, which is upside down.
        let name = |square| square_name(if swapped { LAST_SQUARE + 1 - square } else { square });
        let after = to.turned();
        let is_changed = |&square: &usize| from.letters_in(square) != after.letters_in(square);
        let is_empty_after = |&square: &usize| after.letters_in(square).is_empty();
        let changed = Vec::from_iter((1..=LAST_SQUARE).filter(is_changed));

        let target = changed.iter().copied().find(|square| !is_empty_after(square))?;
        Some(match changed.iter().copied().find(is_empty_after) {
            Some(source) => name(source) + &name(target),
            // No square was left, so the move is a drop.
            None => after.letters_in(target) + "*" + &name(target),
        })
    }

    /// The first player has the capitals, and stays at the bottom.
    fn picture(&self, board: &DobutsuBoard, swapped: bool) -> Option<String> {
        let board = if swapped { board.turned() } else { *board };
        let mut picture = String::new();
        for row in 0..RANKS {
            let rank = RANKS - row;
            picture += &format!("{rank}  {}", board.row(row, ".").join(" "));
            let hand = match rank {
                RANKS => board.their_hand(),
                1 => board.our_hand(),
                _ => String::new(),
            };
            if !hand.is_empty() {
                picture += &format!("   in hand: {hand}");
            }
            picture.push('\n');
        }
        let mover = if swapped { "small letters" } else { "capitals" };
        Some(format!("{picture}   a b c   {mover} to move"))
    }
}
