//! The turns of a game so far.

use std::collections::HashSet;

use super::Side;
use crate::games::Choice;

/// A position, and who is to move there.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Turn {
    pub(super) position: String,
    pub(super) mover: Side,
}

#[derive(Clone, Debug)]
pub(super) struct History {
    /// There is always at least one.
    pub(super) turns: Vec<Turn>,
    /// The move that was made in each turn but the last.
    pub(super) moves: Vec<Choice>,
    /// All but the last of those. They are all different, since a repeat ends the game.
    earlier: HashSet<Turn>,
}

impl History {
    pub(super) fn new(first: Turn) -> Self {
        Self { turns: vec![first], moves: Vec::new(), earlier: HashSet::new() }
    }

    pub(super) fn now(&self) -> &Turn {
        &self.turns[self.turns.len() - 1]
    }

    pub(super) fn push(&mut self, made: Choice) {
        let mover = self.now().mover;
        let turn = Turn {
            position: made.to.clone(),
            mover: if made.again { mover } else { mover.other() },
        };
        self.moves.push(made);
        self.earlier.insert(self.now().clone());
        self.turns.push(turn);
    }

    /// Whether the player to move is not the one who began.
    pub(super) fn is_swapped(&self) -> bool {
        self.now().mover != self.turns[0].mover
    }

    pub(super) fn has_repeated(&self) -> bool {
        self.earlier.contains(self.now())
    }

    /// Goes back to the user's previous turn, and returns whether there was one.
    pub(super) fn take_back_users_move(&mut self) -> bool {
        let earlier = &self.turns[..self.turns.len() - 1];
        let Some(place) = earlier.iter().rposition(|turn| turn.mover == Side::User) else {
            return false;
        };
        for turn in &self.turns[place..] {
            self.earlier.remove(turn);
        }
        self.turns.truncate(place + 1);
        self.moves.truncate(place);
        true
    }
}
