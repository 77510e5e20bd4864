//! A Python game whose moves have all been listed, with numbers for its positions.

use std::path::Path;

use loopwise_games::table::save_graph;
use loopwise_games::{Error, Explored, Explorer, Game, Move, Moves, Named, Outcome, Solved, Value};

use crate::error::{Fallible, of_table};
use crate::job::Stop;
use crate::lookup::{Lookup, Store};

#[derive(Default)]
pub(crate) struct Recording {
    pub(crate) start: Option<u32>,
    pub(crate) endings: Vec<Option<Outcome>>,
    /// Where each position's moves end.
    pub(crate) ends: Vec<usize>,
    /// Twice the target, and one more if the turn is kept.
    pub(crate) moves: Vec<u32>,
    /// For each move up to the last that has a name, its place in `names`.
    pub(crate) labels: Vec<Option<u32>>,
    pub(crate) names: Vec<String>,
}

impl Recording {
    fn first_move(&self, position: u32) -> usize {
        position.checked_sub(1).map_or(0, |before| self.ends[before as usize])
    }

    pub(crate) fn solve(self, stop: Stop) -> Fallible<Recorded> {
        let positions = 0..self.ends.len() as u32;
        let explorer = Explorer::new(self).also_from(positions).megabytes(u64::MAX);
        Ok(Recorded(explorer.on_progress(|_| stop.check()).solve()?))
    }
}

impl Game for Recording {
    type Position = u32;

    /// The explorer needs one, and this keeps the positions in their order.
    fn start(&self) -> u32 {
        0
    }

    fn moves(&self, &position: &u32, moves: &mut Moves<u32>) {
        for link in &self.moves[self.first_move(position)..self.ends[position as usize]] {
            if link & 1 == 1 { moves.push_again(link >> 1) } else { moves.push(link >> 1) }
        }
    }

    fn ending(&self, &position: &u32) -> Option<Outcome> {
        self.endings[position as usize]
    }
}

pub(crate) struct Recorded(Explored<Recording>);

impl Recorded {
    pub(crate) fn labelled<F: Fn(u32) -> String>(&self, name: F) -> Labelled<'_, F> {
        Labelled { solved: &self.0, name }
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
    solved: &'a Explored<Recording>,
    name: F,
}

impl<F> Solved for Labelled<'_, F> {
    type Position = u32;

    fn start(&self) -> Option<u32> {
        self.solved.game().start
    }

    fn positions(&self) -> impl Iterator<Item = u32> {
        self.solved.positions()
    }

    fn value(&self, position: &u32) -> Option<Value> {
        self.solved.value(position)
    }

    fn rules(&self, position: &u32, moves: &mut Moves<u32>) -> Option<Outcome> {
        self.solved.rules(position, moves)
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
        let game = self.solved.game();
        let label = (*game.labels.get(game.first_move(from) + choice.index)?)?;
        Some(game.names[label as usize].clone())
    }
}
