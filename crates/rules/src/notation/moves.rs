//! A move is the cells that it touches, as in `b2`, `a1b2`, `e7e8q` or `a1a4xg7`.

use foldhash::{HashMap, HashMapExt};

use crate::interpreter::{Move, Route};
use crate::model::{Cell, Contents};
use crate::{Rules, State};

impl Rules {
    /// Each legal move's name, and where it leads. No two have the same name.
    pub(crate) fn named_moves(&self, state: &State) -> Vec<(String, State)> {
        let joint = if self.board.has_coordinates() { "" } else { "-" };
        let mut uses = HashMap::new();
        let name_apart = |found: Move| {
            let name = self.plain_name(state, &found, joint);
            let uses = uses.entry(name.clone()).and_modify(|uses| *uses += 1).or_insert(1);
            (if *uses == 1 { name } else { format!("{name}#{uses}") }, found.after)
        };
        self.legal_moves(state).into_iter().map(name_apart).collect()
    }

    /// `joint` goes between the names of cells.
    fn plain_name(&self, state: &State, found: &Move, joint: &str) -> String {
        let names = |cells: &[Cell]| {
            Vec::from_iter(cells.iter().map(|&cell| self.board.name(cell))).join(joint)
        };
        let mut name = match &found.route {
            Route::Placed(piece, to) if self.placeable_pieces(state).len() > 1 => {
                format!("{}@{}", self.letter(*piece), names(&[*to]))
            }
            Route::Placed(_, to) => names(&[*to]),
            Route::Moved(from, to) => names(&[*from, *to]),
            Route::Jumped(cells) | Route::Changed(cells) => names(cells),
            Route::Left(from) => names(&[*from]) + "-off",
            Route::Passed => "pass".to_owned(),
        };
        if let (Some(promotion), true) =
            (found.promotion, self.pieces.iter().any(|piece| piece.promotes_to.len() > 1))
        {
            name += &format!("{joint}{}", self.letter(promotion).to_ascii_lowercase());
        }
        if let Some(taken) = found.taken {
            name += &format!("{joint}x{}", self.board.name(taken));
        }
        name
    }

    /// The types of piece that the side to move may ever place.
    fn placeable_pieces(&self, state: &State) -> Contents {
        let rules =
            self.moves.iter().filter(|rule| rule.side == state.turn && rule.action.is_placing());
        rules.fold(Contents::NONE, |pieces, rule| pieces | rule.pieces)
    }
}
