//! A position is its rows, the side to move and any hands, as in `x../.o./...:x:x2o2`, or else FEN.

use loopwise_text::quote;

use crate::model::{EMPTY, Piece, Side};
use crate::{Rules, State};

type Parsed<T> = Result<T, String>;

impl Rules {
    pub(super) fn position_name(&self, state: &State) -> String {
        let row = |cells: Vec<_>| {
            String::from_iter(cells.into_iter().map(|cell| self.letter(state.at(cell))))
        };
        let rows = Vec::from_iter(self.board.rows().into_iter().map(row)).join("/");
        let hand = |piece: Piece| format!("{}{}", self.letter(piece), state.hands[piece]);
        let hands = String::from_iter(self.pieces_where(|piece| piece.has_hand).iter().map(hand));
        let name = match self.uses_fen {
            true => format!("{} {} - - 0 1", count_gaps(&rows), ["w", "b"][state.turn as usize]),
            false => format!("{rows}:{}", self.side_name(state.turn)),
        };
        if hands.is_empty() { name } else { format!("{name}:{hands}") }
    }

    pub(crate) fn letter(&self, piece: Piece) -> char {
        self.pieces.get(piece).map_or('.', |piece| piece.letter)
    }

    /// The error says what is wrong, and how a position is written.
    pub(super) fn read_position(&self, text: &str) -> Parsed<State> {
        let example =
            |cause| format!("{cause}; write it as in {}", self.position_name(&self.start));
        let state = self.read_fields(text.trim()).map_err(example)?;
        if !self.is_legal(&state) {
            let [waiting, mover] =
                [state.turn.other(), state.turn].map(|side| self.side_name(side));
            return Err(format!("{waiting} is in check, so it can't be {mover}'s move"));
        }
        Ok(state)
    }

    fn read_fields(&self, text: &str) -> Parsed<State> {
        let mut state = State::EMPTY;
        let mut fields = text.split(':').map(str::trim);
        let first = fields.next().unwrap_or_default();
        if self.uses_fen {
            self.read_fen(first, &mut state)?;
        } else {
            self.read_rows(first, &mut state)?;
            let turn = fields.next().ok_or("it doesn't say whose turn it is")?;
            let side = Side::BOTH.into_iter().find(|&side| self.side_name(side) == turn);
            state.turn = side.ok_or_else(|| {
                format!("`{}` is not {} or {}", quote(turn), self.sides[0], self.sides[1])
            })?;
        }
        if self.pieces.iter().any(|piece| piece.has_hand) {
            self.read_hands(fields.next().unwrap_or_default(), &mut state)?;
        }
        match fields.next() {
            Some(extra) => Err(format!("`{}` is one part too many", quote(extra))),
            None => Ok(state),
        }
    }

    /// The clocks are allowed and not used, since there is no fifty-move rule.
    fn read_fen(&self, text: &str, state: &mut State) -> Parsed<()> {
        let fields = Vec::from_iter(text.split_whitespace());
        self.read_rows(fields.first().unwrap_or(&""), state)?;
        state.turn = match fields.get(1) {
            Some(&"w") => Side::First,
            Some(&"b") => Side::Second,
            _ => return Err("the board must be followed by w or b".to_owned()),
        };
        if fields.iter().skip(2).take(2).any(|field| *field != "-") {
            Err("these rules have no castling and no en passant, so both fields must be -"
                .to_owned())
        } else if fields.len() > 6
            || fields.iter().skip(4).any(|clock| clock.parse::<u32>().is_err())
        {
            Err("it must end with the two move counters, or without them".to_owned())
        } else {
            Ok(())
        }
    }

    fn read_rows(&self, text: &str, state: &mut State) -> Parsed<()> {
        let rows = self.board.rows();
        let written = Vec::from_iter(text.split('/'));
        if written.len() != rows.len() {
            return Err(format!("the board has {} rows, and not {}", rows.len(), written.len()));
        }
        for (row, cells) in written.into_iter().zip(rows) {
            let letters = spell_gaps(row);
            if letters.len() != cells.len() {
                return Err(format!("the row `{}` must have {} cells", quote(row), cells.len()));
            }
            for (letter, cell) in letters.into_iter().zip(cells) {
                let piece = if letter == '.' { EMPTY } else { self.piece_lettered(letter)? };
                if piece != EMPTY && !self.pieces[piece].cells.has(cell) {
                    return Err(format!(
                        "a {} can't stand on {}",
                        self.pieces[piece].kind,
                        self.board.name(cell)
                    ));
                }
                state.put(cell, piece);
            }
        }
        Ok(())
    }

    fn piece_lettered(&self, letter: char) -> Parsed<Piece> {
        let piece = self.pieces.iter().position(|piece| piece.letter == letter);
        piece.ok_or_else(|| format!("`{}` is not a piece", quote(&letter.to_string())))
    }

    fn read_hands(&self, mut text: &str, state: &mut State) -> Parsed<()> {
        for piece in self.pieces_where(|piece| piece.has_hand).iter() {
            let letter = self.letter(piece);
            let misfit = || format!("it doesn't say how many {letter} are in hand");
            let rest = text.strip_prefix(letter).ok_or_else(misfit)?;
            text = rest.trim_start_matches(|digit: char| digit.is_ascii_digit());
            state.hands[piece] = rest[..rest.len() - text.len()].parse().map_err(|_| misfit())?;
        }
        if text.is_empty() { Ok(()) } else { Err(format!("`{}` is not in any hand", quote(text))) }
    }
}

/// Writes each run of dots as its length.
fn count_gaps(rows: &str) -> String {
    let runs = rows.as_bytes().chunk_by(|&one, &next| one == b'.' && next == b'.');
    runs.map(
        |run| if run[0] == b'.' { run.len().to_string() } else { char::from(run[0]).to_string() },
    )
    .collect()
}

/// The reverse, for one row.
fn spell_gaps(row: &str) -> Vec<char> {
    let characters = Vec::from_iter(row.chars());
    let runs = characters.chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit());
    let spell = |run: &[char]| match String::from_iter(run).parse::<u8>() {
        Ok(gap) => vec!['.'; gap.into()],
        Err(_) => run.to_vec(),
    };
    runs.flat_map(spell).collect()
}
