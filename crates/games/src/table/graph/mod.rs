//! A table that holds a whole game: every position's name, moves and value.

mod flat;

use std::path::Path;

use flat::Flat;
use loopwise_text::nearest;

use super::format::FACTS;
use super::{Column, Error, Kind, Saved, Table, attempt, writer};
use crate::explicit::link::Link;
use crate::explicit::retrograde::MAX_POSITIONS;
use crate::graph::Position;
use crate::{Move, Moves, Named, Outcome, Solved, Value};

/// Saves a solution with its names, moves, pictures and symmetries, so that the table
/// needs neither the game's file nor its code. `title` says which game it is.
///
/// If the solution keeps one of each set of symmetric positions, moves lead to that one.
///
/// # Errors
///
/// If the file can't be written, two positions have one name, or the game passes
/// the limits of a [graph](crate::graph).
pub fn save_graph(solved: &impl Named, title: &str, path: impl AsRef<Path>) -> Result<(), Error> {
    let flat = Flat::new(solved)?;
    writer::save(path.as_ref(), (Kind::Graph, title, flat.start.as_slice()), |writer| {
        let (text, text_ends) = flat.texts.parts();
        for column in [&flat.values, &flat.move_ends, &flat.moves, text_ends] {
            writer.numbers(column)?;
        }
        writer.numbers(text.as_bytes())?;
        [&flat.by_name, &flat.classes, &flat.labels, &flat.pictures]
            .into_iter()
            .try_for_each(|column| writer.numbers(column))
    })
}

/// A solution that [`save_graph`] saved. See [`Solved`] and [`Named`].
pub struct SavedGraph {
    start: Option<Position>,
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
    pub fn graph(&self) -> Result<Saved<SavedGraph>, Error> {
        self.expect(Kind::Graph, None)?;
        let [facts, values, move_ends, moves, text_ends, text, by_name, classes, labels, pictures] =
            std::array::from_fn(|column| self.column(FACTS + column));
        if values.len() > MAX_POSITIONS as u64 {
            return Err(Error::Malformed);
        }
        attempt(|| {
            let start = (facts.len() > 0).then(|| Position(facts.under(values.len(), 0)));
            Ok(Saved(SavedGraph {
                start,
                values,
                move_ends,
                moves,
                text_ends,
                text,
                by_name,
                classes,
                labels,
                pictures,
            }))
        })
    }
}

impl SavedGraph {
    fn text(&self, number: u32) -> String {
        self.text.text(self.text_ends.span(number.into(), &self.text))
    }

    fn position(&self, column: &Column, index: u64) -> Position {
        Position(column.under(self.values.len(), index))
    }

    /// From a column that has none, or one for each of `items`, or after those one each for when `swapped`.
    fn optional_text(
        &self,
        column: &Column,
        items: u64,
        item: u64,
        swapped: bool,
    ) -> Option<String> {
        let index = if swapped && column.len() > items { items + item } else { item };
        let number = (index < column.len()).then(|| column.get(index))?;
        Some(self.text(number.checked_sub(1)?))
    }
}

impl Solved for SavedGraph {
    type Position = Position;

    fn start(&self) -> Option<Position> {
        self.start
    }

    fn positions(&self) -> impl Iterator<Item = Position> {
        (0..self.values.len() as u32).map(Position)
    }

    #[inline]
    fn value(&self, &Position(number): &Position) -> Option<Value> {
        let positions = self.values.len();
        (u64::from(number) < positions).then(|| self.values.value(positions, number.into()))
    }

    fn rules(&self, position: &Position, moves: &mut Moves<Position>) -> Option<Outcome> {
        let span = self.move_ends.span(position.0.into(), &self.moves);
        if span.is_empty() {
            return self.value(position).map(Value::outcome);
        }
        let links =
            span.map(|index| Link::from_bits(self.moves.under(2 * self.values.len(), index)));
        moves.0.extend(links.map(|link| (Position(link.position()), link.again())));
        None
    }

    fn canonical(&self, position: Position) -> Position {
        if self.classes.len() == 0 {
            position
        } else {
            self.position(&self.classes, position.0.into())
        }
    }
}

impl Named for SavedGraph {
    fn name(&self, position: &Position) -> String {
        self.text(position.0)
    }

    fn find(&self, name: &str) -> Result<Position, crate::Error> {
        let mut range = 0..self.by_name.len();
        while !range.is_empty() {
            let middle = range.start.midpoint(range.end);
            let position = self.position(&self.by_name, middle);
            match name.cmp(&self.name(&position)) {
                std::cmp::Ordering::Less => range.end = middle,
                std::cmp::Ordering::Equal => return Ok(position),
                std::cmp::Ordering::Greater => range.start = middle + 1,
            }
        }
        let names = self.positions().take(1_000_000).map(|position| self.name(&position));
        let remedy =
            nearest(name, names).unwrap_or_else(|| "write it just as the game does".to_owned());
        Err(crate::Error::unknown(name, remedy))
    }

    fn move_name(&self, from: &Position, choice: &Move<Position>, swapped: bool) -> Option<String> {
        let number = self.move_ends.span(from.0.into(), &self.moves).start + choice.index as u64;
        self.optional_text(&self.labels, self.moves.len(), number, swapped)
    }

    fn picture(&self, position: &Position, swapped: bool) -> Option<String> {
        self.optional_text(&self.pictures, self.values.len(), position.0.into(), swapped)
    }
}
