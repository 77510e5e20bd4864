//! What a rules file means, with every name looked up and every rule spelt out for each side.

mod board;
mod endings;
mod moves;
mod sets;

pub(crate) use board::{Board, Direction, Directions, Point, Ray, Shape};
pub(crate) use endings::{Condition, Count, Ending, Relation, Test};
pub(crate) use moves::{Action, After, Chain, Change, Distance, Jump, Mill, MoveRule};
pub(crate) use sets::{CellSet, Contents};

/// A cell's number. Cells are numbered in reading order, from the top left.
pub(crate) type Cell = usize;
/// The number of a [`PieceType`], or else [`EMPTY`].
pub(crate) type Piece = usize;

/// A set of cells then fits in one word.
pub(crate) const MOST_CELLS: usize = 64;
pub(crate) const MOST_PIECE_TYPES: usize = 15;
/// What a cell holds when it has no piece.
pub(crate) const EMPTY: Piece = MOST_PIECE_TYPES;

/// A game's rules, from a rules file.
///
/// As a [`Game`](loopwise_games::Game) they are followed word for word, which is slow but easy to
/// trust. [`compile`](Self::compile) makes the fast form.
#[derive(Clone, Debug)]
pub struct Rules {
    pub(crate) name: String,
    pub(crate) about: String,
    /// The name, and then the whole file without its comments and layout.
    pub(crate) title: String,
    pub(crate) sides: [String; 2],
    pub(crate) board: Board,
    pub(crate) pieces: Vec<PieceType>,
    pub(crate) start: State,
    /// Whether every placing of the start's pieces is to be solved, with either side to move.
    pub(crate) is_endgame: bool,
    pub(crate) moves: Vec<MoveRule>,
    pub(crate) mills: Vec<Mill>,
    /// In the file's order. One that both sides have comes twice, with the same number.
    pub(crate) endings: Vec<Ending>,
    pub(crate) uses_fen: bool,
    pub(crate) wants_search: bool,
    /// Each parameter's name and value.
    pub(crate) parameters: Vec<(String, String)>,
    /// What the reader found odd, though not wrong.
    pub(crate) remarks: Vec<Warning>,
}

/// A position as the rules see it, from [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub(crate) cells: [u8; MOST_CELLS],
    pub(crate) hands: [u8; MOST_PIECE_TYPES],
    pub(crate) turn: Side,
}

/// Something in a rules file that is allowed, but is unlikely to be meant.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Warning {
    /// Its line, counting from 1.
    pub line: usize,
    /// What is odd. It is safe to print.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Side {
    First,
    Second,
}

/// One kind of piece, in one side's colour.
#[derive(Clone, Debug)]
pub(crate) struct PieceType {
    pub(crate) kind: String,
    /// A neutral piece has none.
    pub(crate) owner: Option<Side>,
    pub(crate) letter: char,
    /// Whether placing one takes it from a hand. If not, there is no end to them.
    pub(crate) has_hand: bool,
    pub(crate) is_royal: bool,
    /// Where it may stand.
    pub(crate) cells: CellSet,
    pub(crate) promotes_at: CellSet,
    pub(crate) promotes_to: Vec<Piece>,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub(crate) fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

impl State {
    pub(crate) const EMPTY: Self =
        Self { cells: [EMPTY as u8; MOST_CELLS], hands: [0; MOST_PIECE_TYPES], turn: Side::First };

    pub(crate) fn at(&self, cell: Cell) -> Piece {
        self.cells[cell].into()
    }

    pub(crate) fn put(&mut self, cell: Cell, piece: Piece) {
        self.cells[cell] = piece as u8;
    }
}

impl Rules {
    /// The name that the file gives the game. It may be a user's text.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What the file says about the game, if anything. It may be a user's text.
    pub fn about(&self) -> &str {
        &self.about
    }

    /// The title of the game's tables. It has the name and then all the rules, so
    /// [`of_title`](Self::of_title) can make them again, and any change to them changes it.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// A rules file that says the same, without the comments.
    pub fn text(&self) -> &str {
        self.title.split_once('\n').map_or("", |(_, text)| text)
    }

    pub(crate) fn side_name(&self, side: Side) -> &str {
        &self.sides[side as usize]
    }

    /// The types of piece that pass a test.
    pub(crate) fn pieces_where(&self, test: impl Fn(&PieceType) -> bool) -> Contents {
        (0..self.pieces.len()).filter(|&piece| test(&self.pieces[piece])).collect()
    }

    pub(crate) fn pieces_of(&self, side: Side) -> Contents {
        self.pieces_where(|piece| piece.owner == Some(side))
    }

    pub(crate) fn royal_pieces_of(&self, side: Side) -> Contents {
        self.pieces_where(|piece| piece.is_royal && piece.owner == Some(side))
    }
}
