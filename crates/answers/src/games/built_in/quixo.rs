//! Quixo, on three sizes of board. An index takes longer on a bigger one, which has more moves.

use loopwise_games::catalog::Quixo;

use super::{BuiltIn, ByIndex, BySlices, Scope};

const NOTATION: &str = "A position is its rows from the top, with x for the mover. A move is the cube's cell\n\
                        and then where it is pushed in, as in a1c1.";

pub(super) const GAMES: &[BuiltIn] = &[
    BuiltIn {
        name: "quixo:3",
        rules: "Take a border cube that is blank or yours, mark it, and push it in from another end of\n\
                its row or column. A full line wins, but one that you make for your opponent wins first.",
        notation: NOTATION,
        scope: Scope::EveryBoard,
        solver: &BySlices(ByIndex { game: || quixo(3), nanoseconds_an_index: 360 }),
    },
    BuiltIn {
        name: "quixo:4",
        rules: "Quixo on a 4×4 board. It takes seconds to solve, so keep it with solve -o.",
        notation: NOTATION,
        scope: Scope::EveryBoard,
        solver: &BySlices(ByIndex { game: || quixo(4), nanoseconds_an_index: 480 }),
    },
    BuiltIn {
        name: "quixo:5",
        rules: "Quixo as it is sold, on 5×5. It needs over 100 GB of memory, or else slices.",
        notation: NOTATION,
        scope: Scope::EveryBoard,
        solver: &BySlices(ByIndex { game: || quixo(5), nanoseconds_an_index: 600 }),
    },
];

fn quixo(side: usize) -> Quixo {
    Quixo::new(side).expect("a side may be 3, 4 or 5")
}
