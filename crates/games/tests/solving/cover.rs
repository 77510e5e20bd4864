//! Any [`ListedGame`] as an indexed game, with symmetry and all the liberties that an index may take.

use loopwise_games::tablebase::Indexed;

use super::*;

/// Each of the table's positions comes on three sheets, which a symmetry cycles, or else on one.
/// So the moves between two positions are often not as many as the un-moves.
#[derive(Clone, Debug)]
pub(crate) struct Cover {
    pub(crate) table: ListedGame,
    sources: Vec<Vec<usize>>,
    /// Indexes to a position, all but one unused, to spread a small game over many shards.
    stride: u64,
    pub(crate) bug: Option<Bug>,
}

/// What is wrong at position 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Bug {
    NoIndex,
    SharedIndex,
    IndexTooBig,
    MissingUnmove,
    ExtraUnmove,
    FalseSymmetry,
    FalseWin,
}

pub(crate) type Place = (usize, usize);

impl Cover {
    pub(crate) fn new(table: ListedGame, stride: u64) -> Self {
        let mut sources = vec![Vec::new(); table.0.len()];
        for (from, (moves, _)) in table.0.iter().enumerate() {
            moves.iter().for_each(|&(to, _)| sources[to].push(from));
        }
        sources.iter_mut().for_each(Vec::dedup);
        Self { table, sources, stride, bug: None }
    }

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
        for (way, &(to, again)) in self.table.0[node].0.iter().enumerate() {
            let is_hit = |&other: &usize| {
                Self::sheets(node) == 1 || other == (sheet + way) % Self::sheets(to)
            };
            for to in (0..Self::sheets(to)).filter(is_hit).map(|sheet| (to, sheet)) {
                if again { moves.push_again(to) } else { moves.push(to) }
            }
        }
    }

    fn ending(&self, &(node, sheet): &Place) -> Option<Outcome> {
        let (moves, ending) = &self.table.0[node];
        if self.has(Bug::FalseSymmetry, node) && sheet == 2 {
            return Some(Outcome::Draw);
        }
        // Half of the losses are left to be found by having no move.
        Some(*ending)
            .filter(|&ending| moves.is_empty() && (ending != Outcome::Lose || node % 2 == 0))
    }
}

impl Indexed for Cover {
    fn title(&self) -> String {
        "cover".to_owned()
    }

    fn size(&self) -> u64 {
        self.table.0.len() as u64 * self.stride
    }

    fn index(&self, place @ &(node, _): &Place) -> Option<u64> {
        match self.bug.filter(|_| node == 1) {
            Some(Bug::NoIndex) => None,
            Some(Bug::SharedIndex) => Some(0),
            Some(Bug::IndexTooBig) => Some(self.size()),
            _ => (node % 3 != 2 || !self.is_settled(place)).then_some(node as u64 * self.stride),
        }
    }

    fn position(&self, index: u64) -> Option<Place> {
        let node = (index / self.stride) as usize;
        let place =
            Some((node, node % Self::sheets(node))).filter(|_| index.is_multiple_of(self.stride));
        place.filter(|place| node.is_multiple_of(3) || !self.is_settled(place))
    }

    fn unmoves(&self, place: &Place, unmoves: &mut Moves<Place>) {
        if self.has(Bug::ExtraUnmove, place.0) {
            unmoves.push_again(*place);
        }
        let sources =
            self.sources[place.0].iter().filter(|_| !self.has(Bug::MissingUnmove, place.0));
        for from in
            sources.flat_map(|&from| (0..Self::sheets(from)).map(move |sheet| (from, sheet)))
        {
            let mut moves = Moves::default();
            self.moves(&from, &mut moves);
            for (_, again) in moves.iter().filter(|(to, _)| *to == place) {
                if again { unmoves.push_again(from) } else { unmoves.push(from) }
            }
        }
    }

    fn wins_at_once(&self, &(node, _): &Place) -> bool {
        let wins = |&(to, again): &(usize, bool)| {
            self.ending(&(to, 0)) == Some(if again { Outcome::Win } else { Outcome::Lose })
        };
        self.has(Bug::FalseWin, node) || node % 5 != 0 && self.table.0[node].0.iter().any(wins)
    }

    fn symmetries(&self) -> usize {
        3
    }

    fn image(&self, &(node, sheet): &Place, symmetry: usize) -> Place {
        (node, (sheet + symmetry) % Self::sheets(node))
    }
}
