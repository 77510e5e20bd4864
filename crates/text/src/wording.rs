//! Sentences that mention a setting, for each front end to word in its own terms.
//!
//! A library can't know whether its user types `--no-header` or writes `header=False`. So it
//! puts a [`Setting`] in its [`Message`], and the front end says how that is spelled.

use std::fmt;

/// Something that a user can set or ask for, with its value where one is meant.
///
/// It displays in plain words, for a program that has no terms of its own for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// Whether a file's first row is a header.
    Header(bool),
    /// A file of dice has a die in each row.
    DiceInRows,
    /// A file of dice has a die in each column.
    DiceInColumns,
    /// The columns of an edge list to read, such as `1,2`.
    Columns(String),
    /// Whether `#` and `//` start comments.
    Comments(bool),
    /// A file's encoding.
    Encoding,
    /// A graph file is an adjacency list.
    Adjacency,
    /// A graph file is a contest's list: the two counts, and then the moves.
    Contest,
    /// Each link of a graph file may be walked either way.
    Undirected,
    /// A die beats another when it wins more often than it loses.
    BeatsMoreOften,
    /// A die beats another when it wins over half of all rolls.
    BeatsOverHalf,
    /// Where play starts.
    Start,
    /// Counting only the positions that play can reach.
    Reachable,
    /// The most memory to use.
    Memory,
    /// The most rows to show in a table.
    Show,
    /// The answer as JSON.
    Json,
    /// The solver for games with dice or scores.
    Bounds,
    /// The solver for wins, losses and draws.
    Outcomes,
    /// The way to find the chances of random play, such as `exact`.
    RandomPlay(String),
    /// How many puzzles to pick.
    Count,
    /// Which sheet of a workbook to read.
    Sheet,
}

impl fmt::Display for Setting {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Header(true) => write!(formatter, "the header setting on"),
            Self::Header(false) => write!(formatter, "the header setting off"),
            Self::DiceInRows => write!(formatter, "the layout in rows"),
            Self::DiceInColumns => write!(formatter, "the layout in columns"),
            Self::Columns(columns) => write!(formatter, "the columns set to {columns}"),
            Self::Comments(true) => write!(formatter, "comments on"),
            Self::Comments(false) => write!(formatter, "comments off"),
            Self::Encoding => write!(formatter, "the encoding setting"),
            Self::Adjacency => write!(formatter, "the adjacency format"),
            Self::Contest => write!(formatter, "the contest format"),
            Self::Undirected => write!(formatter, "the undirected setting"),
            Self::BeatsMoreOften => write!(formatter, "the more-often rule"),
            Self::BeatsOverHalf => write!(formatter, "the over-half rule"),
            Self::Start => write!(formatter, "a start"),
            Self::Reachable => write!(formatter, "finding what is reachable"),
            Self::Memory => write!(formatter, "the memory limit"),
            Self::Show => write!(formatter, "a longer table"),
            Self::Json => write!(formatter, "the JSON"),
            Self::Bounds => write!(formatter, "the solver that gives bounds"),
            Self::Outcomes => write!(formatter, "the solver that gives wins, losses and draws"),
            Self::RandomPlay(method) => write!(formatter, "random play set to {method}"),
            Self::Sheet => write!(formatter, "the sheet setting"),
            Self::Count => write!(formatter, "a count"),
        }
    }
}

/// How a front end spells each setting, such as `--header`.
pub type Terms = fn(&Setting) -> String;

/// Text for a user, which may mention settings. It displays with their plain words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Part {
    Text(String),
    Setting(Setting),
}

/// Joins texts, settings and other messages into a [`Message`].
///
/// ```
/// use loopwise_text::{Setting, message};
///
/// let remedy = message!["skip it with ", Setting::Header(true)];
/// assert_eq!(remedy.worded(|_| "--header".to_owned()), "skip it with --header");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! message {
    ($($part:expr),* $(,)?) => {
        $crate::Message::default()$(.then($part))*
    };
}

impl Message {
    /// This message, followed by `more`.
    #[must_use]
    pub fn then(mut self, more: impl Into<Self>) -> Self {
        self.parts.extend(more.into().parts);
        self
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.to_string().is_empty()
    }

    /// The text, with each setting in a front end's own terms.
    pub fn worded(&self, terms: Terms) -> String {
        let word = |part: &Part| match part {
            Part::Text(text) => text.clone(),
            Part::Setting(setting) => terms(setting),
        };
        self.parts.iter().map(word).collect()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.worded(Setting::to_string))
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self { parts: vec![Part::Text(text)] }
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Setting> for Message {
    fn from(setting: Setting) -> Self {
        Self { parts: vec![Part::Setting(setting)] }
    }
}

/// Remarks on anything doubtful in how a file was read, both as messages and in plain words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    messages: Vec<Message>,
    texts: Vec<String>,
}

impl Notes {
    /// Adds one at the end.
    pub fn push(&mut self, note: impl Into<Message>) {
        let note = note.into();
        self.texts.push(note.to_string());
        self.messages.push(note);
    }

    /// Adds all of `more`.
    pub fn append(&mut self, more: Self) {
        self.messages.extend(more.messages);
        self.texts.extend(more.texts);
    }

    /// Each with its settings left for a front end to word.
    pub fn messages(&self) -> &[Message] {
        &self.messages
    }

    /// Each in plain words.
    pub fn texts(&self) -> &[String] {
        &self.texts
    }
}

impl<T: Into<Message>> FromIterator<T> for Notes {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut notes = Self::default();
        items.into_iter().for_each(|note| notes.push(note));
        notes
    }
}
