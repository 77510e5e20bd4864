//! How positions and moves are written, and how a board is drawn.

mod diagram;
mod moves;
mod picture;
mod positions;

use loopwise_games::Notation;

use crate::{Rules, State};

impl Notation for Rules {
    fn name(&self, state: &State) -> String {
        self.position_name(state)
    }

    fn parse(&self, text: &str) -> Result<State, String> {
        self.read_position(text)
    }

    fn move_name(&self, from: &State, to: &State, _: usize, _: bool) -> Option<String> {
        let mut moves = self.named_moves(from).into_iter();
        moves.find(|(_, after)| after == to).map(|(name, _)| name)
    }

    fn picture(&self, state: &State, _: bool) -> Option<String> {
        Some(self.draw(state))
    }
}
