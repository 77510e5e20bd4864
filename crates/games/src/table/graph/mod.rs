//! A table that holds a whole game: every position's name, moves and value.

#[cfg(feature = "tables")]
mod save;
mod with_rules;

use std::cmp::Ordering;

use loopwise_text::nearest;
#[cfg(feature = "tables")]
pub use save::{save_graph, try_save_graph};
pub use with_rules::GraphTableWithRules;

use super::format::FACTS;
use super::{Column, Error, Kind, Table};
use crate::error::MOST_SUGGESTIONS;
use crate::explicit::link::Link;
use crate::explicit::retrograde::MAX_POSITIONS;
use crate::graph::Position;
use crate::{Move, Moves, Outcome, TryNamed, TrySolved, Value};

/// A solution that [`save_graph`] saved. See [`TrySolved`] and [`TryNamed`].
///
/// Its positions are those of that solution. It also finds their other orientations that were saved.
pub struct GraphTable {
    start: Option<Position>,
    /// How many positions have a name and moves. Those past the values are symmetric to earlier ones.
    orientations: u64,
    // `docs/table-format.md` describes each column.
    values: Column,
    move_ends: Column,
    moves: Column,
    text_ends: Column,
    text: Column,
    by_name: Column,
    classes: Column,
    labels: Column,
    pictures: Column,
}

impl Table {
    /// What [`save_graph`] saved.
    ///
    /// # Errors
    ///
    /// If it is of another kind, or a part that is needed is damaged.
    pub fn try_graph(&self) -> Result<GraphTable, Error> {
        self.expect(Kind::Graph, None)?;
        let [facts, values, move_ends, moves, text_ends, text, by_name, classes, labels, pictures] =
            std::array::from_fn(|column| self.column(FACTS + column));
        let orientations = values.len().max(classes.len());
        if orientations > MAX_POSITIONS as u64 {
            return Err(Error::Malformed);
        }
        let start = match facts.len() {
            0 => None,
            _ => Some(Position(facts.get_under(orientations, 0)?)),
        };
        Ok(GraphTable {
            start,
            orientations,
            values,
            move_ends,
            moves,
            text_ends,
            text,
            by_name,
            classes,
            labels,
            pictures,
        })
    }
}

impl GraphTable {
    fn text(&self, number: u32) -> Result<String, Error> {
        self.text.text(self.text_ends.span(number.into(), &self.text)?)
    }

    /// A binary search, so that only a few blocks are read.
    fn look_up(&self, name: &str) -> Result<Option<Position>, Error> {
        let mut range = 0..self.by_name.len();
        while !range.is_empty() {
            let middle = range.start.midpoint(range.end);
            let position = Position(self.by_name.get_under(self.orientations, middle)?);
            match name.cmp(&self.try_name(&position)?) {
                Ordering::Less => range.end = middle,
                Ordering::Equal => return Ok(Some(position)),
                Ordering::Greater => range.start = middle + 1,
            }
        }
        Ok(None)
    }

    /// Says which orientations it may lack. A table with no classes can't tell whether its game had any.
    fn caveat(&self) -> &'static str {
        if self.classes.len() == 0 {
            " (if the game has symmetry, this table keeps just one orientation of each position; \
             save it again with this release to have the others)"
        } else if self.orientations > self.values.len() {
            " (this table has only the orientations that play can reach)"
        } else {
            ""
        }
    }

    /// The label or the picture of one of so many `items`, if it has one.
    ///
    /// The column is empty, or has a number for each item, or has those and then as many again
    /// for when the turn is swapped. The number is 0 for no text, or else one more than the text's.
    fn optional_text(
        &self,
        column: &Column,
        items: u64,
        item: u64,
        swapped: bool,
    ) -> Result<Option<String>, Error> {
        let index = if swapped && column.len() > items { items + item } else { item };
        if index >= column.len() {
            return Ok(None);
        }
        column.get(index)?.checked_sub(1).map(|number| self.text(number)).transpose()
    }

    fn unknown(&self, name: &str) -> Error {
        let names = self.try_positions().map(|position| self.try_name(&position?));
        let mut failure = None;
        let names = names.map_while(|name| name.map_err(|error| failure = Some(error)).ok());
        let suggestion = nearest(name, names.take(MOST_SUGGESTIONS));
        let remedy = suggestion.unwrap_or_else(|| "write it just as the game does".to_owned());
        failure.unwrap_or_else(|| crate::Error::unknown(name, remedy + self.caveat()).into())
    }
}

impl TrySolved for GraphTable {
    type Position = Position;

    fn try_start(&self) -> Result<Option<Position>, Error> {
        Ok(self.start)
    }

    fn try_positions(&self) -> impl Iterator<Item = Result<Position, Error>> {
        (0..self.values.len() as u32).map(Position).map(Ok)
    }

    #[inline]
    fn try_value(&self, &position: &Position) -> Result<Option<Value>, Error> {
        let positions = self.values.len();
        let Position(number) = match u64::from(position.0) {
            number if number < positions => position,
            number if number < self.orientations => self.try_canonical(position)?,
            _ => return Ok(None),
        };
        self.values.value(positions, number.into()).map(Some)
    }

    fn try_rules(
        &self,
        position: &Position,
        moves: &mut Moves<Position>,
    ) -> Result<Option<Outcome>, Error> {
        let span = self.move_ends.span(position.0.into(), &self.moves)?;
        if span.is_empty() {
            return Ok(self.try_value(position)?.map(Value::outcome));
        }
        for index in span {
            let link = Link::from_bits(self.moves.get_under(2 * self.orientations, index)?);
            moves.0.push((Position(link.position()), link.again()));
        }
        Ok(None)
    }

    fn try_canonical(&self, position: Position) -> Result<Position, Error> {
        match self.classes.len() {
            0 => Ok(position),
            _ => self.classes.get_under(self.values.len(), position.0.into()).map(Position),
        }
    }
}

impl TryNamed for GraphTable {
    fn try_name(&self, position: &Position) -> Result<String, Error> {
        self.text(position.0)
    }

    fn try_find(&self, name: &str) -> Result<Position, Error> {
        self.look_up(name)?.ok_or_else(|| self.unknown(name))
    }

    fn try_move_name(
        &self,
        from: &Position,
        choice: &Move<Position>,
        swapped: bool,
    ) -> Result<Option<String>, Error> {
        let first_move = self.move_ends.span(from.0.into(), &self.moves)?.start;
        let number = first_move + choice.index as u64;
        self.optional_text(&self.labels, self.moves.len(), number, swapped)
    }

    fn try_picture(&self, position: &Position, swapped: bool) -> Result<Option<String>, Error> {
        self.optional_text(&self.pictures, self.orientations, position.0.into(), swapped)
    }
}
