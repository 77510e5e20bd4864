//! Dōbutsu shōgi as text.

use std::fmt;

use super::Dobutsu;
use super::board::*;
use crate::Notation;

/// The mover's letter for each kind, and then for a hen.
const LETTERS: [char; 5] = ['L', 'G', 'E', 'C', 'H'];

fn letter(slot: usize, piece: u8) -> char {
    let letter = LETTERS[slot / 2 + usize::from(piece & HEN != 0)];
    if piece & THEIRS == 0 { letter } else { letter.to_ascii_lowercase() }
}

impl DobutsuBoard {
    /// The letters of the pieces in a place.
    fn letters(self, wanted: usize) -> String {
        let pieces = self.pieces().into_iter().enumerate();
        pieces
            .filter(|&(_, piece)| place(piece) == wanted)
            .map(|(slot, piece)| letter(slot, piece))
            .collect()
    }

    fn rows(self, blank: &str) -> [[String; 3]; 4] {
        let mark = |square| Some(self.letters(square)).filter(|letter| !letter.is_empty());
        [1, 4, 7, 10]
            .map(|first| [0, 1, 2].map(|file| mark(first + file).unwrap_or(blank.to_owned())))
    }

    fn hands(self) -> [String; 2] {
        [IN_OUR_HAND, IN_THEIR_HAND].map(|hand| self.letters(place(hand)))
    }
}

/// The position's name.
impl fmt::Debug for DobutsuBoard {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rows, hands) =
            (self.rows("-").map(|row| row.concat()).join("/"), self.hands().concat());
        write!(formatter, "{rows}{}{hands}", if hands.is_empty() { "" } else { "/" })
    }
}

impl Notation for Dobutsu {
    fn name(&self, board: &DobutsuBoard) -> String {
        format!("{board:?}")
    }

    fn parse(&self, text: &str) -> Result<DobutsuBoard, String> {
        const FORM: &str = "write four rows of three squares and then any pieces in hand, with \
            capitals for the mover's L, G, E, C and H, such as g-e/-l-/---/ELG/Cc";
        let parts = Vec::from_iter(text.split(['/', ' ']).filter(|part| !part.is_empty()));
        if parts.len() < 4 || parts[..4].iter().any(|row| row.len() != 3) {
            return Err(FORM.to_owned());
        }
        let mut kinds = [const { Vec::new() }; 4];
        for (square, mark) in
            (1..).zip(parts.concat().chars()).filter(|(_, mark)| !"-.".contains(*mark))
        {
            let kind =
                LETTERS.iter().position(|letter| letter.eq_ignore_ascii_case(&mark)).ok_or(FORM)?;
            let flags =
                if mark.is_lowercase() { THEIRS } else { 0 } | if kind > CHICK { HEN } else { 0 };
            kinds[kind.min(CHICK)].push(match (square, flags) {
                (..=12_usize, _) => flags | square as u8,
                (_, 0) => IN_OUR_HAND,
                (_, THEIRS) => IN_THEIR_HAND,
                _ => return Err("a hen is captured as a chick, so write C or c in a hand".to_owned()),
            });
        }
        for (pieces, name) in kinds.iter().zip(["lions", "giraffes", "elephants", "chicks or hens"])
        {
            if pieces.len() != 2 {
                return Err(format!(
                    "give two {name}, on the board or in hand, and not {}",
                    pieces.len()
                ));
            }
        }
        let board = DobutsuBoard::new(std::array::from_fn(|slot| kinds[slot / 2][slot % 2]));
        let [first, second, ..] = board.pieces();
        let is_captured = first & THEIRS != 0 && second == IN_THEIR_HAND;
        let are_two = first & THEIRS == 0 && second & THEIRS != 0 && second != IN_THEIR_HAND;
        if spot(first) & SQUARES != 0 && (is_captured || are_two) {
            Ok(board)
        } else {
            Err("give each player a lion on the board".to_owned())
        }
    }

    fn move_name(
        &self,
        from: &DobutsuBoard,
        to: &DobutsuBoard,
        _: usize,
        swapped: bool,
    ) -> Option<String> {
        let name = |square: usize| {
            let cell = if swapped { 12 - square } else { square - 1 };
            format!("{}{}", ["a", "b", "c"][cell % 3], 4 - cell / 3)
        };
        let after = to.turned();
        let changed = (1..=12).filter(|&square| from.letters(square) != after.letters(square));
        let (left, entered): (Vec<_>, Vec<_>) =
            changed.partition(|&square| after.letters(square).is_empty());
        let &target = entered.first()?;
        Some(
            left.first().map_or_else(|| after.letters(target) + "*", |&source| name(source))
                + &name(target),
        )
    }

    /// The first player has capitals, and stays at the bottom.
    fn picture(&self, board: &DobutsuBoard, swapped: bool) -> Option<String> {
        let board = if swapped { board.turned() } else { *board };
        let [near, far] = board
            .hands()
            .map(|hand| if hand.is_empty() { hand } else { format!("   in hand: {hand}") });
        let rows = board.rows(".").into_iter().zip([(4, &far[..]), (3, ""), (2, ""), (1, &near)]);
        let rows = String::from_iter(
            rows.map(|(row, (rank, hand))| format!("{rank}  {}{hand}\n", row.join(" "))),
        );
        Some(format!(
            "{rows}   a b c   {} to move",
            if swapped { "small letters" } else { "capitals" }
        ))
    }
}
