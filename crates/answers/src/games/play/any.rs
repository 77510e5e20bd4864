//! What a front end needs of a game in play, with dice or without.

use super::{State, View};
use crate::Report;
use crate::games::Error;

/// A game between the user and the machine. Each step returns what to tell the user.
pub trait AnyPlay: Send + Sync {
    /// What it is waiting for.
    fn state(&self) -> State;

    /// The name of the position that play has reached.
    fn position(&self) -> &str;

    /// Takes one step for the machine. In any other state it does nothing.
    fn machine_moves(&mut self) -> Result<Report, Error>;

    /// Takes a move, or a word such as `hint`, from the user. In any other state it does nothing.
    fn user_types(&mut self, line: &str) -> Result<Report, Error>;

    /// What the user may type for each move now.
    fn move_names(&self) -> Vec<String>;

    /// The board and the moves now, as data.
    fn view(&self) -> Result<View, Error>;

    /// Looks back at the moves that mattered. It may be empty.
    fn review(&self) -> Result<Report, Error>;
}
