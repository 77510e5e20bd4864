//! Dice with names, and the ways that people write them down.

mod arguments;
mod famous;
mod json;
mod notation;
mod number;
mod reader;
mod table;

use std::collections::HashSet;
use std::io::Read;

use loopwise_text::{Message, Notes, ReadError, quote};

use crate::limits::{MAX_DICE, MAX_SET_BYTES};
use crate::support::work::{bits, number_bytes};
use crate::{Die, Error};
pub use famous::FamousSet;
pub use reader::SetReader;
pub use table::Layout;

/// Up to 10,000 dice, each with a name of its own.
///
/// A die that is given none is called by its notation if that is like `d6`, and
/// otherwise by its place: A, B, …, Z, AA and so on. Names are the user's text,
/// and must be escaped before they are shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DiceSet {
    names: Vec<String>,
    dice: Vec<Die>,
    explosion_limits: Vec<Option<u32>>,
    notes: Notes,
}

impl DiceSet {
    /// Makes a set from names and dice. An empty name counts as none.
    ///
    /// # Errors
    ///
    /// If two dice are given one name, or the set is too big.
    pub fn new(dice: impl IntoIterator<Item = (impl AsRef<str>, Die)>) -> Result<Self, Error> {
        let mut builder = Builder::default();
        dice.into_iter().try_for_each(|(name, die)| builder.add(name.as_ref(), die))?;
        Ok(builder.finish())
    }

    /// Reads words as the command line does. Each is a [`Die`] with
    /// an optional `name=`, a [famous set](FamousSet), or one of its dice, such as `grime:red`.
    ///
    /// A die may be spread over several words, as a shell leaves `2, 4, 9` or `[2 4 9]`.
    ///
    /// # Errors
    ///
    /// If a word is none of those, words could be one die or two, two dice are given one name, or the set is too big.
    pub fn parse(words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, Error> {
        let mut builder = Builder::default();
        let words = Vec::from_iter(words);
        let words = arguments::join(&Vec::from_iter(words.iter().map(AsRef::as_ref)))?;
        for word in &words {
            let (name, text) = split_off_name(word);
            let name = name.trim();
            let text = text.trim();
            match famous::find(text, words.len() == 1)? {
                None => builder.add_notation(name, text)?,
                Some(dice) => {
                    for (own, die) in dice {
                        builder.add(if name.is_empty() { &own } else { name }, die)?;
                    }
                }
            }
        }
        Ok(builder.finish())
    }

    /// Reads text, CSV, JSON or a workbook, told apart by their content, as people and
    /// spreadsheets save them. `input` needs no buffer. A [`SetReader`] has more settings.
    ///
    /// # Errors
    ///
    /// If `input` fails, passes 50 MB, has no dice or has anything that can't be
    /// taken for a die, a title or a header. Also if `layout` is
    /// [`Layout::Detect`] and rows can't be told from columns, or is columns for JSON.
    pub fn read(input: impl Read, layout: Layout) -> Result<Self, ReadError> {
        SetReader::new().layout(layout).read(input)
    }

    /// The dice, in the order given.
    pub fn dice(&self) -> &[Die] {
        &self.dice
    }

    /// Their names, in the same order.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// For each die that was written to explode, the most times that it is rolled again.
    pub fn explosion_limits(&self) -> &[Option<u32>] {
        &self.explosion_limits
    }

    /// Gives the dice, in order, the explosion limits that they had in other sets.
    #[must_use]
    pub fn with_explosion_limits(mut self, limits: impl IntoIterator<Item = Option<u32>>) -> Self {
        self.explosion_limits.iter_mut().zip(limits).for_each(|(own, limit)| *own = limit);
        self
    }

    /// What the die at an `index` is called if it has no name: A, B, …, Z, AA and so on.
    pub fn usual_name(index: usize) -> String {
        letters(index)
    }

    /// What [`read`](Self::read) made of anything doubtful in a file, such as a
    /// column of totals that it left out. There are at most ten, each safe to print.
    pub fn notes(&self) -> &[String] {
        self.notes.texts()
    }

    /// The same notes, with any settings in them left for a front end to word.
    pub fn note_messages(&self) -> &[Message] {
        self.notes.messages()
    }
}

#[derive(Default)]
struct Builder {
    set: DiceSet,
    given: HashSet<String>,
    /// The dice that were given no name, each with the one that it would like.
    unnamed: Vec<(usize, String)>,
    bytes: f64,
}

impl Builder {
    fn add(&mut self, name: &str, die: Die) -> Result<(), Error> {
        let place = self.set.dice.len();
        self.bytes += die.counts.len() as f64 * number_bytes(bits(&die.sides.0));
        if place == MAX_DICE || self.bytes > MAX_SET_BYTES {
            return Err(Error::SetTooBig);
        } else if name.is_empty() {
            self.unnamed.push((place, letters(place)));
        } else if !self.given.insert(name.to_owned()) {
            return Err(Error::SameName { name: name.to_owned() });
        }
        self.set.names.push(name.to_owned());
        self.set.dice.push(die);
        self.set.explosion_limits.push(None);
        Ok(())
    }

    fn add_notation(&mut self, name: &str, text: &str) -> Result<(), Error> {
        let written = notation::read(text).map_err(|error| about(name, error))?;
        self.add(name, written.die)?;
        let place = self.set.dice.len() - 1;
        self.set.explosion_limits[place] = written.explosion_limit;
        if let Some((_, wanted)) = self.unnamed.last_mut()
            && name.is_empty()
            && written.is_standard
        {
            *wanted = text.to_owned();
        }
        Ok(())
    }

    fn note(&mut self, note: impl Into<Message>) {
        let note = note.into();
        let notes = self.set.notes.messages();
        if notes.len() < 10 && !notes.contains(&note) {
            self.set.notes.push(note);
        }
    }

    /// A title or a footer with a number in it passes for one of these.
    fn note_single_faces(&mut self) {
        let DiceSet { names, dice, .. } = &self.set;
        let singles =
            names.iter().zip(dice).filter(|(name, die)| !name.is_empty() && die.sides == 1);
        let notes =
            singles.map(|(name, _)| format!("`{}` is taken for a die of one face", quote(name)));
        let notes =
            Vec::from_iter(notes.take(10).filter(|_| dice.iter().any(|die| die.sides != 1)));
        notes.into_iter().for_each(|note| self.note(note));
    }

    fn finish(mut self) -> DiceSet {
        for (place, wanted) in self.unnamed {
            let taken = self.given.contains(&wanted);
            let mut name = if taken { format!("{wanted} #{}", place + 1) } else { wanted };
            while !self.given.insert(name.clone()) {
                name.push('\'');
            }
            self.set.names[place] = name;
        }
        self.set
    }
}

/// Parts `red=4:5,9` into its name and its die. The `=` of `4d6>=5` belongs to the die.
fn split_off_name(word: &str) -> (&str, &str) {
    match word.rsplit_once('=') {
        Some((name, _)) if name.ends_with(['<', '>']) && notation::has_dice_form(name) => {
            ("", word)
        }
        parts => parts.unwrap_or(("", word)),
    }
}

/// As a spreadsheet names its columns.
fn letters(place: usize) -> String {
    let last = char::from(b'A' + (place % 26) as u8);
    (place / 26).checked_sub(1).map(letters).unwrap_or_default() + last.encode_utf8(&mut [0; 4])
}

/// Says which die an error is about.
fn about(name: &str, error: Error) -> Error {
    if name.is_empty() {
        return error;
    }
    let problem = error.problem();
    let cause = format!("in the die `{}`, {}", quote(name), problem.cause);
    Error::Notation { cause, remedy: problem.remedy.to_string() }
}
