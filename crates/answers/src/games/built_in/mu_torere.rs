//! Mū tōrere.

use loopwise_games::catalog::MuTorere;

use super::{BuiltIn, BySearch, Scope};

pub(super) const GAMES: &[BuiltIn] = &[BuiltIn {
    name: "mu-torere",
    rules: "The Māori game. Move a piece to the empty point: along the ring by one, out of the\n\
            centre, or into it from beside an enemy on the ring. Whoever can't move loses.",
    notation: "A position is the points 1 to 8, the centre and the mover. A move is the point that\n\
               the piece leaves, or c for the centre.",
    scope: Scope::Reachable,
    solver: &BySearch { game: MuTorere::default, also_from: |_| Vec::new() },
}];
