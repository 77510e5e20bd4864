//! A graph with its values.

use super::Graph;
use crate::explicit::link::Link;
use crate::explicit::lists::Unsorted;
use crate::explicit::retrograde::Values;
use crate::{Error, Move, Moves, Named, Outcome, Solved, Value};

/// One of a [`Graph`]'s positions. They are in order of first mention, or in JSON of declaration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position(pub(crate) u32);

/// A [`Graph`] with the value of every position. See [`Solved`] and [`Named`].
#[derive(Clone, Debug)]
pub struct Solution {
    graph: Graph,
    values: Values,
}

impl Graph {
    #[inline]
    fn ending(&self, position: u32) -> Option<Outcome> {
        let stated = || self.endings.get(&position).copied().unwrap_or(self.no_move);
        self.moves.of(position).is_empty().then(stated)
    }
}

impl Solution {
    pub(super) fn new(graph: Graph) -> Self {
        let mut values = Values::default();
        let mut sources = Unsorted::expecting(graph.moves.items().map(Link::position));
        for from in 0..graph.names.len() as u32 {
            let moves = graph.moves.of(from);
            values.push(moves.len(), graph.ending(from));
            for link in moves {
                sources.push(link.position(), Link::new(from, link.again()));
            }
        }
        values.solve(&sources.sort(graph.names.len()));
        Self { graph, values }
    }
}

impl Solved for Solution {
    type Position = Position;

    fn start(&self) -> Option<Position> {
        self.graph.start.map(Position)
    }

    fn positions(&self) -> impl Iterator<Item = Position> {
        (0..self.graph.names.len() as u32).map(Position)
    }

    #[inline]
    fn value(&self, position: &Position) -> Option<Value> {
        self.values.get(position.0)
    }

    #[inline]
    fn rules(&self, position: &Position, moves: &mut Moves<Position>) -> Option<Outcome> {
        let links = self.graph.moves.of(position.0).iter();
        moves.0.extend(links.map(|link| (Position(link.position()), link.again())));
        self.graph.ending(position.0)
    }

    #[inline]
    fn listed_place(&self, position: &Position) -> Option<u32> {
        Some(position.0).filter(|&place| (place as usize) < self.graph.names.len())
    }
}

impl Named for Solution {
    fn name(&self, position: &Position) -> String {
        self.graph.names.name(position.0).to_owned()
    }

    fn find(&self, name: &str) -> Result<Position, Error> {
        self.graph.names.find(name).map(Position)
    }

    fn move_name(&self, from: &Position, choice: &Move<Position>, _: bool) -> Option<String> {
        let labels = self.graph.labels.of(from.0).as_chunks().0;
        let place =
            labels.binary_search_by_key(&choice.index, |&[place, _]| place as usize).ok()?;
        Some(self.graph.label_names.name(labels[place][1]).to_owned())
    }
}
