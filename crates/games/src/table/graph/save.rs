//! Turns any named solution into the columns of a table.

use std::collections::HashMap;
use std::path::Path;

use loopwise_text::quote;

use crate::explicit::link::Link;
use crate::explicit::retrograde::{MAX_MOVES, MAX_POSITIONS};
use crate::graph::{MAX_TEXT, Names};
use crate::table::format::encode;
use crate::table::writer::{self, Head};
use crate::table::{Destination, Error, Kind};
use crate::{Move, Moves, Named, TryNamed, Value};

/// Saves a solution with its names, moves, pictures and symmetries, so that the table
/// needs neither the game's file nor its code. `title` says which game it is.
///
/// If the solution keeps one of each set of symmetric positions, the table also has every other
/// orientation that play can reach from those or from the start. Should these be over 200,000 and
/// over 16 times as many, they are left out, and moves lead to the positions that were kept.
///
/// # Errors
///
/// If the file can't be written, two positions have one name, or the game passes
/// the limits of a [graph](crate::graph).
pub fn save_graph(solved: &impl Named, title: &str, path: impl AsRef<Path>) -> Result<(), Error> {
    try_save_graph(solved, title, path.as_ref().into())
}

/// The same for a solution whose rules may fail.
pub fn try_save_graph(
    solved: &impl TryNamed,
    title: &str,
    destination: Destination<'_>,
) -> Result<(), Error> {
    let columns = match Gatherer::new(solved, true).gather()? {
        Some(columns) => columns,
        None => Gatherer::new(solved, false).gather()?.ok_or(Error::Malformed)?,
    };
    columns.save(title, destination)
}

/// A table may always have this many other orientations, or else so many for each solved position.
const FEW_ORIENTATIONS: usize = 200_000;
const ORIENTATIONS_A_POSITION: usize = 16;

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
    fn save(mut self, title: &str, destination: Destination<'_>) -> Result<(), Error> {
        let positions = 0..self.classes.len() as u32;
        let mut by_name = Vec::from_iter(positions.clone());
        by_name.sort_unstable_by_key(|&number| self.texts.name(number));
        let pictures = self.pictures.into_column(positions.len());
        // A game with no symmetry needs no classes.
        if self.classes.iter().copied().eq(positions) {
            self.classes = Vec::new();
        }
        let labels = self.labels.into_column(self.moves.len());
        let (text, text_ends) = self.texts.parts();

        let head = Head { kind: Kind::Graph, title, facts: self.start.as_slice() };
        writer::save(destination, head, |writer| {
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
struct Gatherer<'a, S: TryNamed> {
    solved: &'a S,
    keeps_orientations: bool,
    numbers: HashMap<S::Position, u32, foldhash::fast::RandomState>,
    /// The positions that were not themselves solved, but are symmetric to one that was.
    orientations: Vec<S::Position>,
    /// For each canonical position that was not itself solved, the first that is symmetric to it.
    stand_ins: HashMap<S::Position, u32>,
    columns: Columns,
}

impl<'a, S: TryNamed> Gatherer<'a, S> {
    fn new(solved: &'a S, keeps_orientations: bool) -> Self {
        Self {
            solved,
            keeps_orientations,
            numbers: HashMap::default(),
            orientations: Vec::new(),
            stand_ins: HashMap::new(),
            columns: Columns::default(),
        }
    }

    /// Gives nothing if the other orientations are too many.
    fn gather(mut self) -> Result<Option<Columns>, Error> {
        let solved = self.solved;
        for position in solved.try_positions() {
            let position = position?;
            self.columns.values.push(encode(self.value(&position)?));
            self.add_name(position)?;
        }
        self.columns.start = solved.try_start()?.map(|start| self.number(start)).transpose()?;

        // Names come first among the texts, so every position is found before any label is kept.
        let mut moves = Moves::default();
        let most = FEW_ORIENTATIONS.max(ORIENTATIONS_A_POSITION * self.numbers.len());
        let mut own_positions = solved.try_positions();
        let mut followed = 0;
        while self.orientations.len() <= most {
            if let Some(position) = own_positions.next() {
                self.add_moves(&position?, &mut moves)?;
            } else if let Some(position) = self.orientations.get(followed).cloned() {
                self.add_moves(&position, &mut moves)?;
                followed += 1;
            } else {
                return self.add_details().map(Some);
            }
        }
        Ok(None)
    }

    fn add_name(&mut self, position: S::Position) -> Result<u32, Error> {
        let number = self.columns.texts.len() as u32;
        let name = self.solved.try_name(&position)?;
        if self.columns.texts.number(&name) != number {
            let why = format!("two positions are named `{}`; tell them apart", quote(&name));
            return Err(Error::Unfit(why));
        }
        self.numbers.insert(position, number);
        self.columns.check_size()?;
        Ok(number)
    }

    fn add_moves(
        &mut self,
        from: &S::Position,
        moves: &mut Moves<S::Position>,
    ) -> Result<(), Error> {
        self.solved.try_rules(from, moves)?;
        for (to, again) in moves.0.drain(..) {
            let link = Link::new(self.number(to)?, again);
            self.columns.moves.push(link);
        }
        self.columns.move_ends.push(self.columns.moves.len() as u32);
        self.columns.check_size()
    }

    /// The number that a move to a position leads to. A new orientation takes the next.
    fn number(&mut self, position: S::Position) -> Result<u32, Error> {
        if let Some(&number) = self.numbers.get(&position) {
            return Ok(number);
        }
        let canonical = self.solved.try_canonical(position.clone())?;
        let class = *self.numbers.get(&canonical).ok_or_else(|| self.unsolved(&position))?;
        if !self.keeps_orientations {
            return Ok(class);
        }
        self.orientations.push(position.clone());
        self.add_name(position)
    }

    /// Adds every position's class, picture and labels.
    fn add_details(mut self) -> Result<Columns, Error> {
        let solved = self.solved;
        let orientations = std::mem::take(&mut self.orientations).into_iter().map(Ok);
        let mut moves = Moves::default();
        let mut next_move = 0;
        for (number, position) in (0..).zip(solved.try_positions().chain(orientations)) {
            let position = position?;
            let class = self.class(number, &position)?;
            let Columns { classes, pictures, texts, .. } = &mut self.columns;
            classes.push(class);
            pictures
                .set(number as usize, texts, |swapped| solved.try_picture(&position, swapped))?;

            solved.try_rules(&position, &mut moves)?;
            for (index, (to, again)) in moves.0.drain(..).enumerate() {
                let choice = Move { value: self.value(&to)?.before(again), to, again, index };
                let Columns { labels, texts, .. } = &mut self.columns;
                labels.set(next_move, texts, |swapped| {
                    solved.try_move_name(&position, &choice, swapped)
                })?;
                next_move += 1;
            }
            self.columns.check_size()?;
        }
        Ok(self.columns)
    }

    /// The number of the position that stands for all that are symmetric to this one.
    fn class(&mut self, number: u32, position: &S::Position) -> Result<u32, Error> {
        let canonical = self.solved.try_canonical(position.clone())?;
        if canonical == *position {
            return Ok(number);
        }
        Ok(match self.numbers.get(&canonical) {
            Some(&class) => class,
            None => *self.stand_ins.entry(canonical).or_insert(number),
        })
    }

    fn value(&self, position: &S::Position) -> Result<Value, Error> {
        self.solved.try_value(position)?.ok_or_else(|| self.unsolved(position))
    }

    fn unsolved(&self, position: &S::Position) -> Error {
        match self.solved.try_name(position) {
            Ok(name) => Error::Unfit(format!(
                "`{}` is not among its positions; solve that too",
                quote(&name)
            )),
            Err(error) => error,
        }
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
    fn set(
        &mut self,
        item: usize,
        texts: &mut Names,
        text: impl Fn(bool) -> Result<Option<String>, Error>,
    ) -> Result<(), Error> {
        let mut number = |text: Option<String>| text.map_or(0, |text| texts.number(&text) + 1);
        let plain = number(text(false)?);
        let swapped = number(text(true)?);
        if plain != 0 || swapped != 0 {
            self.plain.resize(item, 0);
            self.plain.push(plain);
            self.swapped.resize(item, 0);
            self.swapped.push(swapped);
        }
        Ok(())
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
