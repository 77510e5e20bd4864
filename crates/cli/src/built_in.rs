//! The games that come with the program, and with the Python package.

use loopwise_games::Notation;
use loopwise_games::table::{self, Table};
use loopwise_text::quote;

pub struct BuiltIn {
    pub name: &'static str,
    pub(crate) rules: &'static str,
    pub(crate) notation: &'static str,
    /// Which positions are counted.
    pub(crate) scope: &'static str,
    pub kind: Kind,
}

#[derive(Clone, Copy)]
pub enum Kind {
    TicTacToe,
    MuTorere,
    LGame,
    Quixo(usize),
    Dobutsu,
}

pub(crate) const REACHABLE: &str = "reachable from the start";
const EVERY_BOARD: &str = "on every board";

pub static BUILT_IN: [BuiltIn; 7] = [
    BuiltIn {
        name: "tic-tac-toe",
        rules: "Three in a row on a 3×3 board, with x moving first.",
        notation: "A position is its rows from the top. A move is a cell, such as b2.",
        scope: REACHABLE,
        kind: Kind::TicTacToe,
    },
    BuiltIn {
        name: "mu-torere",
        rules: "The Māori game. Move a piece to the empty point: along the ring by one, out of the\n\
                centre, or into it from beside an enemy on the ring. Whoever can't move loses.",
        notation: "A position is the points 1 to 8, the centre and the mover. A move is the point that\n\
                   the piece leaves, or c for the centre.",
        scope: REACHABLE,
        kind: Kind::MuTorere,
    },
    BuiltIn {
        name: "l-game",
        rules: "Edward de Bono's. Put your L on a different set of free cells, flipped or not, and\n\
                then you may move one neutral piece. Whoever can't move their L loses.",
        notation: "A position is its rows from the top, with W for the mover's L. A move is the L's new\n\
                   cells in reading order, and then any neutral piece's move, as in b4c4d4d3+a4a1.",
        scope: EVERY_BOARD,
        kind: Kind::LGame,
    },
    BuiltIn {
        name: "quixo:3",
        rules: "Take a border cube that is blank or yours, mark it, and push it in from another end of\n\
                its row or column. A full line wins, but one that you make for your opponent wins first.",
        notation: QUIXO_NOTATION,
        scope: EVERY_BOARD,
        kind: Kind::Quixo(3),
    },
    BuiltIn {
        name: "quixo:4",
        rules: "The same on a 4×4 board. It takes seconds to solve, so keep it with solve -o.",
        notation: QUIXO_NOTATION,
        scope: EVERY_BOARD,
        kind: Kind::Quixo(4),
    },
    BuiltIn {
        name: "quixo:5",
        rules: "The same as it is sold, on 5×5. It needs over 100 GB of memory.",
        notation: QUIXO_NOTATION,
        scope: EVERY_BOARD,
        kind: Kind::Quixo(5),
    },
    BuiltIn {
        name: "dobutsu",
        rules: "Dōbutsu shōgi. Each piece goes one step: Lion any way, Giraffe straight, Elephant\n\
                diagonally, Chick forward, and Hen any way but diagonally back. A chick that moves onto\n\
                the last rank becomes a hen. What you capture you may drop on any empty square, a hen\n\
                as a chick. Capture the lion, or bring yours to the last rank where it can't be captured.",
        notation: "A position is its rows from the top and then any pieces in hand, with capitals for the\n\
                   mover, who plays up. A move is two squares, as in b2b3, or a drop, as in C*a2.",
        scope: "in the index",
        kind: Kind::Dobutsu,
    },
];

const QUIXO_NOTATION: &str = "A position is its rows from the top, with x for the mover. A move is the cube's cell\n\
                              and then where it is pushed in, as in a1c1.";

/// Runs `$small` on a game that is explored, with any more positions to explore from, or `$big` on an indexed one.
#[doc(hidden)]
#[macro_export]
macro_rules! with_rules {
    ($built_in:expr, |$game:ident, $roots:pat_param| $small:expr, |$indexed:pat_param| $big:expr $(,)?) => {{
        use loopwise_games::catalog::*;
        use $crate::built_in::Kind;
        match $built_in.kind {
            Kind::TicTacToe => {
                let ($game, $roots) = (TicTacToe::default(), std::iter::empty::<TicTacToeBoard>());
                $small
            }
            Kind::MuTorere => {
                let ($game, $roots) = (MuTorere::default(), std::iter::empty::<MuTorereBoard>());
                $small
            }
            Kind::LGame => {
                let $game = LGame::default();
                let $roots = $game.boards();
                $small
            }
            Kind::Quixo(side) => {
                let $indexed = Quixo::new(side).expect("the built-in sides are allowed");
                $big
            }
            Kind::Dobutsu => {
                let $indexed = Dobutsu::default();
                $big
            }
        }
    }};
}

impl BuiltIn {
    pub fn named(name: &str) -> Option<&'static Self> {
        BUILT_IN.iter().find(|game| game.name == name)
    }

    /// The game of a table that needs rules, or why it can't be read.
    pub fn of_table(table: &Table) -> Result<&'static Self, String> {
        let is_indexed = |game: &&Self| matches!(game.kind, Kind::Quixo(_) | Kind::Dobutsu);
        if table.kind() == table::Kind::Checkpoint {
            return Err(
                "this is the checkpoint of an unfinished solve; run that solve again to finish it"
                    .to_owned(),
            );
        }
        Self::named(table.title()).filter(is_indexed).ok_or_else(|| {
            format!(
                "this is a table of `{}`, whose rules are not built in; open it with the program that made it",
                quote(table.title())
            )
        })
    }

    /// The start's name and picture.
    pub(crate) fn start(&self) -> (String, String) {
        fn of(game: impl Notation) -> (String, String) {
            (game.name(&game.start()), game.picture(&game.start(), false).unwrap_or_default())
        }
        with_rules!(self, |game, _| of(game), |game| of(game))
    }
}
