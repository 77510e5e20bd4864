//! Dōbutsu shōgi.

use loopwise_games::catalog::Dobutsu;

use super::{BuiltIn, ByIndex, Scope};

pub(super) const GAMES: &[BuiltIn] = &[BuiltIn {
    name: "dobutsu",
    rules: "Dōbutsu shōgi. Each piece goes one step: Lion any way, Giraffe straight, Elephant\n\
            diagonally, Chick forward, and Hen any way but diagonally back. A chick that moves onto\n\
            the last rank becomes a hen. What you capture you may drop on any empty square, a hen\n\
            as a chick. Capture the lion, or bring yours to the last rank where it can't be captured.",
    notation: "A position is its rows from the top and then any pieces in hand, with capitals for the\n\
               mover, who plays up. A move is two squares, as in b2b3, or a drop, as in C*a2.",
    scope: Scope::Index,
    solver: &ByIndex { game: Dobutsu::default, nanoseconds_an_index: 230 },
}];
