//! Turns any named solution into the columns of a table.

use std::collections::HashMap;
use std::path::Path;

use loopwise_text::quote;

use crate::explicit::link::Link;
use crate::explicit::retrograde::{MAX_MOVES, MAX_POSITIONS};
use crate::graph::{MAX_TEXT, Names};
use crate::table::format::encode;
use crate::table::writer::{self, Head};
use crate::table::{Error, Kind};
use crate::{Move, Moves, Named, Value};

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
    Gatherer::gather(solved)?.save(title, path.as_ref())
}

/// A table's columns, as `docs/table-format.md` describes them.
#[derive(Default)]
struct Columns {
    start: Option<u32>,
    values: Vec<u32>,
    move_ends: Vec<u32>,
    moves: Vec<Link>,
    /// The positions' names in their order, and then each other text once.
    texts: Names,
    classes: Vec<u32>,
    labels: OptionalTexts,
    pictures: OptionalTexts,
}

impl Columns {
    fn save(mut self, title: &str, path: &Path) -> Result<(), Error> {
        let positions = 0..self.values.len() as u32;
        let mut by_name = Vec::from_iter(positions.clone());
        by_name.sort_unstable_by_key(|&number| self.texts.name(number));
        // A game with no symmetry needs no classes.
        if self.classes.iter().copied().eq(positions) {
            self.classes = Vec::new();
        }
        let labels = self.labels.into_column(self.moves.len());
        let pictures = self.pictures.into_column(self.values.len());
        let (text, text_ends) = self.texts.parts();

        let head = Head { kind: Kind::Graph, title, facts: self.start.as_slice() };
        writer::save(path, head, |writer| {
            writer.numbers(&self.values)?;
            writer.numbers(&self.move_ends)?;
            writer.numbers(&self.moves)?;
            writer.numbers(text_ends)?;
            writer.numbers(text.as_bytes())?;
            writer.numbers(&by_name)?;
            writer.numbers(&self.classes)?;
            writer.numbers(&labels)?;
            writer.numbers(&pictures)
        })
    }

    fn check_size(&self) -> Result<(), Error> {
        if self.texts.len() > MAX_POSITIONS
            || self.moves.len() > MAX_MOVES
            || self.texts.bytes() > MAX_TEXT
        {
            let why = "it passes the limits of a graph; give the game an index";
            return Err(Error::Unfit(why.to_owned()));
        }
        Ok(())
    }
}

/// Goes through a solution, and fills in the columns.
struct Gatherer<'a, S: Named> {
    solved: &'a S,
    numbers: HashMap<S::Position, u32, foldhash::fast::RandomState>,
    /// For each canonical position that was not itself solved, the first that is symmetric to it.
    stand_ins: HashMap<S::Position, u32>,
    columns: Columns,
}

impl<'a, S: Named> Gatherer<'a, S> {
    fn gather(solved: &'a S) -> Result<Columns, Error> {
        let mut gatherer = Self {
            solved,
            numbers: HashMap::default(),
            stand_ins: HashMap::new(),
            columns: Columns::default(),
        };
        for (number, position) in (0..).zip(solved.positions()) {
            gatherer.add_name(number, position)?;
        }
        gatherer.columns.start = solved.start().map(|start| gatherer.number(&start)).transpose()?;

        let mut moves = Moves::default();
        for (number, position) in (0..).zip(solved.positions()) {
            gatherer.add_position(number, &position)?;
            solved.rules(&position, &mut moves);
            gatherer.add_moves(&position, &mut moves)?;
        }
        Ok(gatherer.columns)
    }

    fn add_name(&mut self, number: u32, position: S::Position) -> Result<(), Error> {
        let name = self.solved.name(&position);
        if self.columns.texts.number(&name) != number {
            let why = format!("two positions are named `{}`; tell them apart", quote(&name));
            return Err(Error::Unfit(why));
        }
        self.numbers.insert(position, number);
        self.columns.check_size()
    }

    fn add_position(&mut self, number: u32, position: &S::Position) -> Result<(), Error> {
        let value = self.value(position)?;
        let class = self.class(number, position);
        let Columns { values, classes, pictures, texts, .. } = &mut self.columns;
        values.push(encode(value));
        classes.push(class);
        pictures.set(number as usize, texts, |swapped| self.solved.picture(position, swapped));
        Ok(())
    }

    fn add_moves(
        &mut self,
        from: &S::Position,
        listed: &mut Moves<S::Position>,
    ) -> Result<(), Error> {
        for (index, (to, again)) in listed.0.drain(..).enumerate() {
            let link = Link::new(self.number(&to)?, again);
            let value = self.value(&to)?.before(again);
            let choice = Move { to, again, value, index };
            let Columns { moves, labels, texts, .. } = &mut self.columns;
            labels.set(moves.len(), texts, |swapped| self.solved.move_name(from, &choice, swapped));
            moves.push(link);
        }
        self.columns.move_ends.push(self.columns.moves.len() as u32);
        self.columns.check_size()
    }

    /// The number of the position that stands for all that are symmetric to this one.
    fn class(&mut self, number: u32, position: &S::Position) -> u32 {
        let canonical = self.solved.canonical(position.clone());
        if canonical == *position {
            return number;
        }
        match self.numbers.get(&canonical) {
            Some(&class) => class,
            None => *self.stand_ins.entry(canonical).or_insert(number),
        }
    }

    fn number(&self, position: &S::Position) -> Result<u32, Error> {
        let of_canonical = || self.numbers.get(&self.solved.canonical(position.clone()));
        let number = self.numbers.get(position).or_else(of_canonical);
        number.copied().ok_or_else(|| self.unsolved(position))
    }

    fn value(&self, position: &S::Position) -> Result<Value, Error> {
        self.solved.value(position).ok_or_else(|| self.unsolved(position))
    }

    fn unsolved(&self, position: &S::Position) -> Error {
        let name = quote(&self.solved.name(position));
        Error::Unfit(format!("`{name}` is not among its positions; solve that too"))
    }
}

/// The moves' labels or the positions' pictures: 0 for none, or else one more than a text's number.
///
/// The lists end at the last item that has a text, so they stay empty if none has.
#[derive(Default)]
struct OptionalTexts {
    plain: Vec<u32>,
    swapped: Vec<u32>,
}

impl OptionalTexts {
    /// `text` gives the item's text as it is, and for when the turn is swapped.
    fn set(&mut self, item: usize, texts: &mut Names, text: impl Fn(bool) -> Option<String>) {
        let mut number = |swapped| text(swapped).map_or(0, |text| texts.number(&text) + 1);
        let plain = number(false);
        let swapped = number(true);
        if plain != 0 || swapped != 0 {
            self.plain.resize(item, 0);
            self.plain.push(plain);
            self.swapped.resize(item, 0);
            self.swapped.push(swapped);
        }
    }

    /// The second list is left out if it says nothing new.
    fn into_column(self, items: usize) -> Vec<u32> {
        let mut column = self.plain;
        if column != self.swapped {
            column.resize(items, 0);
            column.extend(self.swapped);
        }
        column.resize(column.len().next_multiple_of(items.max(1)), 0);
        column
    }
}
