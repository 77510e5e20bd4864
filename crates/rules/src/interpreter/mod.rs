//! Follows the rules word for word, a cell at a time.
//!
//! It shares no table, mask or index with the compiler, which makes it that one's twin in the tests
//! and the checker of its tables. It also solves the games that can't be compiled.

mod endings;
mod moves;

use loopwise_games::{Game, Moves, Outcome};
pub(crate) use moves::{Move, Route};

use crate::{Rules, State};

impl Game for Rules {
    type Position = State;

    fn start(&self) -> State {
        self.start
    }

    fn moves(&self, state: &State, moves: &mut Moves<State>) {
        self.legal_moves(state).into_iter().for_each(|found| moves.push(found.after));
    }

    fn ending(&self, state: &State) -> Option<Outcome> {
        self.ending_on_board(state).or_else(|| {
            // With no such ending, having no move loses, as it does in any `Game`.
            let outcome = self.ending_if_no_move(state)?;
            self.legal_moves(state).is_empty().then_some(outcome)
        })
    }
}

impl Rules {
    /// The outcome for the player to move, if the game is over for any reason.
    pub(crate) fn outcome(&self, state: &State) -> Option<Outcome> {
        self.ending(state).or_else(|| self.legal_moves(state).is_empty().then_some(Outcome::Lose))
    }

    /// Whether a move could have led here: the side that is waiting is not in check.
    pub(crate) fn is_legal(&self, state: &State) -> bool {
        !self.is_in_check(state, state.turn.other())
    }
}
