//! Tic-tac-toe.

use loopwise_games::catalog::TicTacToe;

use super::{BuiltIn, BySearch, Scope};

pub(super) const GAMES: &[BuiltIn] = &[BuiltIn {
    name: "tic-tac-toe",
    rules: "Three in a row on a 3×3 board, with x moving first.",
    notation: "A position is its rows from the top. A move is a cell, such as b2.",
    scope: Scope::Reachable,
    solver: &BySearch { game: TicTacToe::default, also_from: |_| Vec::new() },
}];
