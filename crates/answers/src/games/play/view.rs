//! A moment of play as data, for a front end that is pointed at rather than typed to.

use loopwise_pictures::board::{Board, Spot};
use serde::Serialize;

use super::naming::Offer;
use super::{MANY_MOVES, State};
use crate::games::Error;
use crate::words::printable_lines;

/// The board, the user's moves, and what each is worth.
#[derive(Clone, Debug, Serialize)]
pub struct View {
    position: String,
    is_users_turn: bool,
    is_over: bool,
    board: Option<BoardView>,
    /// Up to 1,000 of them, in the rules' order. There are none unless it is the user's turn.
    moves: Vec<MoveView>,
    /// What best play leads to from here, as a sentence. It is empty once play is over.
    prospect: String,
    /// In a game of chance that is played to win, how likely the user is to do so.
    win_chance: Option<f64>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum BoardView {
    Picture { svg: String, caption: Vec<String>, cells: Vec<CellView> },
    Text { text: String },
}

#[derive(Clone, Debug, Serialize)]
struct CellView {
    description: String,
    centre: [f64; 2],
    size: f64,
}

#[derive(Clone, Debug, Serialize)]
struct MoveView {
    /// Typing it after a `#` makes the move.
    number: usize,
    name: String,
    worth: String,
    /// The cells to point at, in order. A move such as a pass has none.
    cells: Vec<usize>,
}

/// What a game in play knows of its present moment.
pub(in crate::games) struct Scene<'a> {
    pub(in crate::games) position: &'a str,
    pub(in crate::games) state: State,
    pub(in crate::games) is_swapped: bool,
    /// Each of the user's moves, with its worth in words.
    pub(in crate::games) moves: Vec<(Offer<'a>, String)>,
    pub(in crate::games) prospect: String,
    pub(in crate::games) win_chance: Option<f64>,
}

impl Scene<'_> {
    /// `board_at` takes a position, and whether the turn has passed an odd number of times there.
    pub(in crate::games) fn view(
        self,
        board_at: impl Fn(&str, bool) -> Result<Option<Board>, Error>,
    ) -> Result<View, Error> {
        let board = board_at(self.position, self.is_swapped)?;
        let cells_of = |offer: &Offer<'_>| {
            let Some(board @ Board::Diagram(_)) = &board else { return Ok(Vec::new()) };
            let named = board.spots_named_in(offer.label);
            if !named.is_empty() {
                return Ok(named);
            }
            let after = board_at(offer.to, self.is_swapped == offer.again)?;
            Ok::<_, Error>(after.map(|after| board.spots_changed_in(&after)).unwrap_or_default())
        };

        let is_users_turn = self.state == State::UserToMove;
        let is_over = self.state == State::Over;
        let mut moves = Vec::new();
        for (offer, worth) in
            self.moves.into_iter().take(if is_users_turn { MANY_MOVES } else { 0 })
        {
            let cells = cells_of(&offer)?;
            moves.push(MoveView { number: offer.index + 1, name: offer.shown, worth, cells });
        }
        Ok(View {
            position: self.position.to_owned(),
            is_users_turn,
            is_over,
            board: board.map(|board| BoardView::new(&board, self.position)),
            moves,
            prospect: if is_over { String::new() } else { self.prospect },
            win_chance: self.win_chance,
        })
    }
}

impl BoardView {
    fn new(board: &Board, position: &str) -> Self {
        if let Board::Text(text) = board {
            return Self::Text { text: printable_lines(text) };
        }
        let cell = |Spot { description, centre, size }| CellView { description, centre, size };
        Self::Picture {
            svg: board.svg(position, &[]),
            caption: board.caption(),
            cells: board.spots().into_iter().map(cell).collect(),
        }
    }
}
