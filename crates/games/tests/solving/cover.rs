//! Makes any [`ListedGame`] an indexed game that has symmetry, and that takes every liberty
//! which an index is allowed.

use loopwise_games::tablebase::Indexed;

use super::*;

/// A covering graph of a listed game, whose positions are here called *nodes*.
///
/// Most nodes have three copies, one on each *sheet*, and the symmetries cycle through the
/// sheets. The other nodes have one copy. So the moves between two indexes are often not as
/// many as the un-moves.
#[derive(Clone, Debug)]
pub(crate) struct Cover {
    pub(crate) table: ListedGame,
    /// For each node, the nodes that have a move to it.
    sources: Vec<Vec<usize>>,
    /// How far apart the nodes' indexes are. The gaps spread a small game over many pages.
    stride: u64,
    pub(crate) bug: Option<Bug>,
}

/// A broken promise, which the game makes at node 1 alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Bug {
    NoIndex,
    SharedIndex,
    IndexTooBig,
    MissingUnmove,
    ExtraUnmove,
    FalseSymmetry,
    FalseWin,
    FalseCount,
}

/// A node and a sheet.
pub(crate) type Place = (usize, usize);

impl Cover {
    pub(crate) fn new(table: ListedGame, stride: u64) -> Self {
        let mut sources = vec![Vec::new(); table.len()];
        for from in 0..table.len() {
            for &(to, _) in table.moves_from(from) {
                sources[to].push(from);
            }
        }
        sources.iter_mut().for_each(Vec::dedup);
        Self { table, sources, stride, bug: None }
    }

    /// How many copies a node has.
    fn sheets(node: usize) -> usize {
        if node % 4 == 3 { 1 } else { 3 }
    }

    fn has(&self, bug: Bug, node: usize) -> bool {
        self.bug == Some(bug) && node == 1
    }

    pub(crate) fn is_settled(&self, place: &Place) -> bool {
        self.ending(place).is_some() || self.wins_at_once(place)
    }
}

impl Game for Cover {
    type Position = Place;

    fn start(&self) -> Place {
        (0, 0)
    }

    fn moves(&self, &(node, sheet): &Place, moves: &mut Moves<Place>) {
        for (number, &(to, again)) in self.table.moves_from(node).iter().enumerate() {
            // To be symmetric, a node with one copy must move to every copy of its target.
            if Self::sheets(node) == 1 {
                for sheet in 0..Self::sheets(to) {
                    add_move(moves, (to, sheet), again);
                }
            } else {
                add_move(moves, (to, (sheet + number) % Self::sheets(to)), again);
            }
        }
    }

    fn ending(&self, &(node, sheet): &Place) -> Option<Outcome> {
        if self.has(Bug::FalseSymmetry, node) && sheet == 2 {
            return Some(Outcome::Draw);
        }
        // Half of the losses are left for the solver to find, as positions with no move.
        self.table.listed_ending(node).filter(|&ending| ending != Outcome::Lose || node % 2 == 0)
    }
}

impl Indexed for Cover {
    fn title(&self) -> String {
        "cover".to_owned()
    }

    fn size(&self) -> u64 {
        self.table.len() as u64 * self.stride
    }

    /// A third of the settled positions have no index.
    fn index(&self, place: &Place) -> Option<u64> {
        let &(node, _) = place;
        match self.bug.filter(|_| node == 1) {
            Some(Bug::NoIndex) => None,
            Some(Bug::SharedIndex) => Some(0),
            Some(Bug::IndexTooBig) => Some(self.size()),
            _ if node % 3 == 2 && self.is_settled(place) => None,
            _ => Some(node as u64 * self.stride),
        }
    }

    /// Only a third of the settled positions are given, and the sheet varies with the node.
    fn position(&self, index: u64) -> Option<Place> {
        if !index.is_multiple_of(self.stride) {
            return None;
        }
        let node = (index / self.stride) as usize;
        let place = (node, node % Self::sheets(node));
        (node.is_multiple_of(3) || !self.is_settled(&place)).then_some(place)
    }

    fn unmoves(&self, place: &Place, unmoves: &mut Moves<Place>) {
        let &(node, _) = place;
        if self.has(Bug::MissingUnmove, node) {
            return;
        }
        if self.has(Bug::ExtraUnmove, node) {
            unmoves.push_again(*place);
        }
        for &source in &self.sources[node] {
            for sheet in 0..Self::sheets(source) {
                let mut moves = Moves::default();
                self.moves(&(source, sheet), &mut moves);
                for (_, again) in moves.iter().filter(|(to, _)| *to == place) {
                    add_move(unmoves, (source, sheet), again);
                }
            }
        }
    }

    /// A fifth of the wins at once are left for the solver to find.
    fn wins_at_once(&self, &(node, _): &Place) -> bool {
        if self.has(Bug::FalseWin, node) {
            return true;
        }
        let wins = |&(to, again): &ListedMove| {
            let winning_ending = if again { Outcome::Win } else { Outcome::Lose };
            self.ending(&(to, 0)) == Some(winning_ending)
        };
        node % 5 != 0 && self.table.moves_from(node).iter().any(wins)
    }

    fn count_open_moves(&self, &(node, _): &Place) -> Option<u32> {
        self.has(Bug::FalseCount, node).then_some(7)
    }

    fn symmetries(&self) -> usize {
        3
    }

    fn image(&self, &(node, sheet): &Place, symmetry: usize) -> Place {
        (node, (sheet + symmetry) % Self::sheets(node))
    }
}
