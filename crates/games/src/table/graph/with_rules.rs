//! A graph's table together with the game's own rules, which can turn any position to one that it has.

use super::GraphTable;
use crate::solution::verify;
use crate::table::{Error, Table};
use crate::{Move, Moves, Notation, Outcome, TryNamed, TrySolved, Value, game};

/// So many positions are held against the rules when the table is opened.
const SAMPLES: usize = 200;

/// It takes only the values from the table, so it answers in any orientation, however old the table.
pub struct GraphTableWithRules<G> {
    table: GraphTable,
    game: G,
}

impl Table {
    /// What [`save_graph`](crate::table::save_graph) saved of a game. A sample catches most changes of its rules.
    #[doc(hidden)]
    pub fn try_graph_with_rules<G: Notation>(
        &self,
        game: G,
    ) -> Result<GraphTableWithRules<G>, Error> {
        let solved = GraphTableWithRules { table: self.try_graph()?, game };
        let step = (solved.table.values.len() as usize / SAMPLES).max(1);
        let sample = solved.table.try_positions().step_by(step).map(|saved| solved.parse(saved?));
        match verify::check(&solved, sample, |position| solved.try_value(position)) {
            Ok(Ok(_)) => Ok(solved),
            Ok(Err(_)) | Err(Error::Malformed) => {
                Err(Error::OtherRules { title: self.title().to_owned() })
            }
            Err(error) => Err(error),
        }
    }
}

impl<G: Notation> GraphTableWithRules<G> {
    fn parse(&self, saved: crate::graph::Position) -> Result<G::Position, Error> {
        self.game.parse(&self.table.try_name(&saved)?).map_err(|_| Error::Malformed)
    }
}

impl<G: Notation> TrySolved for GraphTableWithRules<G> {
    type Position = G::Position;

    fn try_start(&self) -> Result<Option<G::Position>, Error> {
        let start = self.game.start();
        Ok(self.try_value(&start)?.map(|_| start))
    }

    fn try_positions(&self) -> impl Iterator<Item = Result<G::Position, Error>> {
        self.table.try_positions().map(|saved| self.parse(saved?))
    }

    fn try_value(&self, position: &G::Position) -> Result<Option<Value>, Error> {
        let saved = match self.table.look_up(&self.game.name(position))? {
            None => self.table.look_up(&self.game.name(&self.game.canonical(position.clone())))?,
            found => found,
        };
        saved.map_or(Ok(None), |saved| self.table.try_value(&saved))
    }

    fn try_rules(
        &self,
        position: &G::Position,
        moves: &mut Moves<G::Position>,
    ) -> Result<Option<Outcome>, Error> {
        Ok(game::rules(&self.game, position, moves))
    }

    fn try_canonical(&self, position: G::Position) -> Result<G::Position, Error> {
        Ok(self.game.canonical(position))
    }
}

impl<G: Notation> TryNamed for GraphTableWithRules<G> {
    fn try_name(&self, position: &G::Position) -> Result<String, Error> {
        Ok(self.game.name(position))
    }

    fn try_find(&self, name: &str) -> Result<G::Position, Error> {
        let position =
            self.game.parse(name).map_err(|remedy| crate::Error::unknown(name, remedy))?;
        match self.try_value(&position)? {
            Some(_) => Ok(position),
            None => Err(crate::Error::unknown(name, "play never reaches it").into()),
        }
    }

    fn try_move_name(
        &self,
        from: &G::Position,
        choice: &Move<G::Position>,
        swapped: bool,
    ) -> Result<Option<String>, Error> {
        Ok(self.game.move_name(from, &choice.to, choice.index, swapped))
    }

    fn try_picture(&self, position: &G::Position, swapped: bool) -> Result<Option<String>, Error> {
        Ok(self.game.picture(position, swapped))
    }
}
