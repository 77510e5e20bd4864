//! The L game.

use loopwise_games::catalog::LGame;

use super::{BuiltIn, BySearch, Scope};

pub(super) const GAMES: &[BuiltIn] = &[BuiltIn {
    name: "l-game",
    rules: "Edward de Bono's. Put your L on a different set of free cells, flipped or not, and\n\
            then you may move one neutral piece. Whoever can't move their L loses.",
    notation: "A position is its rows from the top, with W for the mover's L. A move is the L's new\n\
               cells in reading order, and then any neutral piece's move, as in b4c4d4d3+a4a1.",
    scope: Scope::EveryBoard,
    solver: &BySearch { game: LGame::default, also_from: |game| Vec::from_iter(game.boards()) },
}];
