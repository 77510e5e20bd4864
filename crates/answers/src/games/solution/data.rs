//! What goes into a probe and comes out of one, with positions as their names.

use loopwise_games::Value;
use loopwise_text::fit;

/// A position and its value for the player to move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// Its name as the game itself writes it. It may be a user's text.
    pub position: String,
    /// Its outcome and distance.
    pub value: Value,
}

/// A move, and what it is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// What a player would call it, if the game says. It may be a user's text.
    pub name: Option<String>,
    /// The name of the position that it leads to.
    pub to: String,
    /// Whether the same player then moves again.
    pub again: bool,
    /// For the player who makes it, with this move counted.
    pub value: Value,
    /// Its place in the rules' order, from 0.
    pub index: usize,
}

impl Choice {
    /// A move with no name of its own goes by where it leads.
    pub(in crate::games) fn label(&self) -> &str {
        self.name.as_deref().unwrap_or(&self.to)
    }

    /// Its label, made safe to print and cut to a width, and whether it keeps the turn.
    pub(in crate::games) fn shown(&self, columns: usize) -> String {
        fit(self.label(), columns) + if self.again { " (again)" } else { "" }
    }
}

/// The best few of a position's moves.
pub(in crate::games) struct Ranking {
    pub(in crate::games) best: Vec<Choice>,
    /// How many moves there are in all.
    pub(in crate::games) total: usize,
}

/// How a best line ends.
pub(in crate::games) struct LineEnd {
    pub(in crate::games) plies: usize,
    pub(in crate::games) position: String,
    /// Whether the game is over there. If not, the line has come back to an earlier position.
    pub(in crate::games) is_over: bool,
}

/// Which positions to count or list. The default is all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Filter {
    pub(in crate::games) reachable: bool,
    pub(in crate::games) folded: bool,
    pub(in crate::games) unended: bool,
}

impl Filter {
    /// Takes only the positions that play can reach from the start.
    pub fn reachable(self, reachable: bool) -> Self {
        Self { reachable, ..self }
    }

    /// Takes one position from each set of symmetric ones.
    pub fn folded(self, folded: bool) -> Self {
        Self { folded, ..self }
    }

    /// Leaves out the positions that the rules settle without search.
    pub fn unended(self, unended: bool) -> Self {
        Self { unended, ..self }
    }
}

/// What a picture is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PictureFormat {
    /// SVG, laid out and ready to show.
    Svg,
    /// Graphviz's DOT.
    Dot,
}

/// What the checker found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::games) enum Finding {
    Right {
        positions: usize,
    },
    Missing {
        position: String,
    },
    /// `witness` is where the move that implies the value leads, unless the game is over.
    WrongValue {
        position: String,
        claimed: Value,
        implied: Value,
        witness: Option<String>,
    },
    WrongBestMove {
        position: String,
        best: String,
    },
}

/// Which positions a solution has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::games) enum Scope {
    Reachable,
    EveryBoard,
    Index,
    File,
    Ring,
    /// Some of a game's slices.
    #[cfg(feature = "files")]
    Slices,
}

impl Scope {
    /// What comes after "positions".
    pub(in crate::games) fn words(self) -> &'static str {
        match self {
            Self::Reachable => "reachable from the start",
            Self::EveryBoard => "on every board",
            Self::Index => "in the index",
            Self::File => "in the file",
            Self::Ring => "on the ring",
            #[cfg(feature = "files")]
            Self::Slices => "in the slices that play can reach",
        }
    }
}
