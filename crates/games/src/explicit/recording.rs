//! A game whose rules can't be asked again, such as one in Python, so that its moves are all kept.
//!
//! It serves the other loopwise crates, and may change.

use std::sync::Arc;

use super::link::Link;
use super::numbered::solve_numbered;
use crate::graph::Names;
use crate::{Error, Move, Moves, Named, Outcome, Solved, Value};

/// Positions by number, with their moves. A move may be counted before it is known where it leads.
#[derive(Default)]
pub struct Recording {
    pub start: Option<u32>,
    endings: Vec<Option<Outcome>>,
    /// Where each position's moves end in `links`.
    move_ends: Vec<u32>,
    links: Vec<Link>,
    moves: usize,
    /// For each move up to the last that has a name, the number of that name.
    labels: Vec<Option<u32>>,
    label_names: Names,
}

impl Recording {
    /// Counts a move of the position in hand.
    #[inline]
    pub fn count_move(&mut self, name: Option<&str>) {
        if let Some(name) = name {
            self.labels.resize(self.moves, None);
            self.labels.push(Some(self.label_names.number(name)));
        }
        self.moves += 1;
    }

    /// The moves that have been counted.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// Says where the earliest move leads, of those for which that hasn't been said.
    #[inline]
    pub fn add_target(&mut self, to: u32, again: bool) {
        self.links.push(Link::new(to, again));
    }

    /// Goes on to the next position.
    #[inline]
    pub fn end_position(&mut self, ending: Option<Outcome>) {
        self.endings.push(ending);
        self.move_ends.push(self.moves as u32);
    }

    pub fn solve(self) -> Recorded {
        let positions = self.endings.len() as u32;
        let values = solve_numbered(positions, |position, moves| self.rules(position, moves));
        Recorded { game: Arc::new(self), values: Arc::new(values) }
    }

    fn first_move(&self, position: u32) -> usize {
        position.checked_sub(1).map_or(0, |before| self.move_ends[before as usize] as usize)
    }

    fn rules(&self, position: u32, moves: &mut Moves<u32>) -> Option<Outcome> {
        let links = &self.links[self.first_move(position)..self.first_move(position + 1)];
        moves.0.extend(links.iter().map(|link| (link.position(), link.again())));
        self.endings[position as usize].or(links.is_empty().then_some(Outcome::Lose))
    }
}

/// A solved [`Recording`], whose positions go by their numbers. Clones share it.
#[derive(Clone)]
pub struct Recorded {
    game: Arc<Recording>,
    values: Arc<Vec<Value>>,
}

impl Solved for Recorded {
    type Position = u32;

    fn start(&self) -> Option<u32> {
        self.game.start
    }

    fn positions(&self) -> impl Iterator<Item = u32> {
        0..self.values.len() as u32
    }

    fn value(&self, &position: &u32) -> Option<Value> {
        self.values.get(position as usize).copied()
    }

    fn rules(&self, &position: &u32, moves: &mut Moves<u32>) -> Option<Outcome> {
        self.game.rules(position, moves)
    }
}

impl Named for Recorded {
    fn name(&self, &position: &u32) -> String {
        position.to_string()
    }

    fn find(&self, number: &str) -> Result<u32, Error> {
        let position = number.parse().ok().filter(|position| self.value(position).is_some());
        position.ok_or_else(|| Error::unknown(number, "give its number"))
    }

    fn move_name(&self, &from: &u32, choice: &Move<u32>, _swapped: bool) -> Option<String> {
        let label = (*self.game.labels.get(self.game.first_move(from) + choice.index)?)?;
        Some(self.game.label_names.name(label).to_owned())
    }
}
