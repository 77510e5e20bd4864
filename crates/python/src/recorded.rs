//! A Python game whose moves have all been listed, with numbers for its positions.

use std::path::Path;

use loopwise_games::table::save_graph;
use loopwise_games::{Error, Move, Moves, Named, Outcome, Solved, Value, solve_numbered};

use crate::error::{Fallible, of_table};
use crate::lookup::{Lookup, Store};

#[derive(Default)]
pub(crate) struct Recording {
    pub(crate) start: Option<u32>,
    pub(crate) endings: Vec<Option<Outcome>>,
    /// Where each position's moves end.
    pub(crate) ends: Vec<u32>,
    /// Twice the target, and one more if the turn is kept.
    pub(crate) moves: Vec<u32>,
    /// For each move up to the last that has a name, its place in `names`.
    pub(crate) labels: Vec<Option<u32>>,
    pub(crate) names: Vec<String>,
}

impl Recording {
    fn first_move(&self, position: u32) -> usize {
        position.checked_sub(1).map_or(0, |before| self.ends[before as usize] as usize)
    }

    fn rules(&self, position: u32, moves: &mut Moves<u32>) -> Option<Outcome> {
        let links = &self.moves[self.first_move(position)..self.ends[position as usize] as usize];
        for link in links {
            if link & 1 == 1 { moves.push_again(link >> 1) } else { moves.push(link >> 1) }
        }
        self.endings[position as usize].or(links.is_empty().then_some(Outcome::Lose))
    }

    pub(crate) fn solve(self) -> Recorded {
        let values =
            solve_numbered(self.ends.len() as u32, |position, moves| self.rules(position, moves));
        Recorded { game: self, values }
    }
}

pub(crate) struct Recorded {
    game: Recording,
    values: Vec<Value>,
}

impl Recorded {
    pub(crate) fn labelled<F: Fn(u32) -> String>(&self, name: F) -> Labelled<'_, F> {
        Labelled { solved: self, name }
    }

    pub(crate) fn save_as(&self, path: &Path, name: impl Fn(u32) -> String) -> Fallible<()> {
        save_graph(&self.labelled(name), "graph", path).map_err(|error| of_table(path, error))
    }
}

impl Store for Recorded {
    fn lend(&self, work: &mut dyn FnMut(&dyn Lookup)) -> Fallible<()> {
        work(&self.labelled(|number| number.to_string()));
        Ok(())
    }

    fn save(&self, path: &Path) -> Fallible<()> {
        self.save_as(path, |number| number.to_string())
    }
}

/// A position is always found by its number, whatever it is called.
pub(crate) struct Labelled<'a, F> {
    solved: &'a Recorded,
    name: F,
}

impl<F> Solved for Labelled<'_, F> {
    type Position = u32;

    fn start(&self) -> Option<u32> {
        self.solved.game.start
    }

    fn positions(&self) -> impl Iterator<Item = u32> {
        0..self.solved.values.len() as u32
    }

    fn value(&self, position: &u32) -> Option<Value> {
        self.solved.values.get(*position as usize).copied()
    }

    fn rules(&self, position: &u32, moves: &mut Moves<u32>) -> Option<Outcome> {
        self.solved.game.rules(*position, moves)
    }
}

impl<F: Fn(u32) -> String> Named for Labelled<'_, F> {
    fn name(&self, &position: &u32) -> String {
        (self.name)(position)
    }

    fn find(&self, key: &str) -> Result<u32, Error> {
        Ok(key
            .parse()
            .ok()
            .filter(|number| self.value(number).is_some())
            .expect("the package gives only its own keys"))
    }

    fn move_name(&self, &from: &u32, choice: &Move<u32>, _: bool) -> Option<String> {
        let game = &self.solved.game;
        let label = (*game.labels.get(game.first_move(from) + choice.index)?)?;
        Some(game.names[label as usize].clone())
    }
}
