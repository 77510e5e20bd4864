//! The ways for a game to end, and the conditions that they share with moves.

use std::cmp::Ordering;

use loopwise_games::Outcome;

use super::{Cell, CellSet, Contents, Directions, Side};

/// One of the file's `[[endings]]`, for one side.
#[derive(Clone, Debug)]
pub(crate) struct Ending {
    /// Its place among the file's endings, from 0.
    pub(crate) number: usize,
    pub(crate) line: usize,
    pub(crate) side: Side,
    pub(crate) test: Test,
    pub(crate) when: Vec<Condition>,
    /// For that side.
    pub(crate) result: Outcome,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Test {
    /// The conditions alone decide.
    Always,
    /// The side is to move, and can't.
    NoMove,
    /// At one of the sites, each cell holds what is listed with it. `words` says where they are.
    Pattern { sites: Vec<Vec<(Cell, Contents)>>, holding: Vec<Contents>, words: String },
    /// One of the pieces stands in the region.
    Reach { pieces: Contents, region: CellSet },
    /// Some of the pieces, each next to another, touch every region.
    Connection { pieces: Contents, regions: Vec<CellSet>, directions: Directions },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    Compare(Count, Relation, Count),
    /// Whether the side's royal piece could be taken is as given.
    InCheck(Side, bool),
    Turn(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Count {
    Number(usize),
    /// The cells of a region that hold one of `contents`, and perhaps such pieces in hand too.
    Of {
        contents: Contents,
        region: CellSet,
        adds_hands: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    Is(Ordering),
    IsNot(Ordering),
}

impl Relation {
    pub(crate) fn holds(self, left: usize, right: usize) -> bool {
        match self {
            Self::Is(order) => left.cmp(&right) == order,
            Self::IsNot(order) => left.cmp(&right) != order,
        }
    }
}

impl Ending {
    /// Its outcome for a player.
    pub(crate) fn outcome_for(&self, player: Side) -> Outcome {
        match self.result {
            Outcome::Win if player != self.side => Outcome::Lose,
            Outcome::Lose if player != self.side => Outcome::Win,
            result => result,
        }
    }
}
