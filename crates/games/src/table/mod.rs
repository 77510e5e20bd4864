//! Solutions kept in files.
//!
//! | [`Kind`] | Is saved by | And read by |
//! | --- | --- | --- |
//! | Any [`Named`](crate::Named) solution, with its moves | [`save_graph`] | [`Table::try_graph`] |
//! | A ring | [`save_ring`] | [`Table::try_ring`] |
//! | An indexed game, without its rules | [`Tablebase::save`], or [`Solver::solve_to`] | [`Table::try_tablebase`] |
//! | A game with dice or scores | `chance::Solution::save` | [`chance::Solution::in_table`](crate::chance::Solution::in_table) |
//! | A game in slices | `slices::Solution::save` | `slices::Solution::in_table` |
//!
//! A table is read as it is needed, so it answers through [`TrySolved`](crate::TrySolved), whose
//! every probe returns a `Result`.
//!
//! ```
//! use loopwise_games::catalog::TicTacToe;
//! use loopwise_games::table::{Table, save_graph};
//! use loopwise_games::{TryNamed, TrySolved, Value, solve};
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("tic-tac-toe.lw");
//! save_graph(&solve(TicTacToe::default())?, "tic-tac-toe", &path)?;
//! let game = Table::open(&path)?.try_graph()?;
//! let start = game.try_find(".../.../...")?;
//! assert_eq!(game.try_value(&start)?, Some(Value::Draw));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A file is replaced all at once, and a table saved by one release opens in every later one.
//! Saving a table and opening a path need the `tables` feature, which is on by default.
//!
//! [`Tablebase::save`]: crate::tablebase::Tablebase::save
//! [`Solver::solve_to`]: crate::tablebase::Solver::solve_to

#[cfg(feature = "tables")]
pub(crate) mod checkpoints;
#[cfg(feature = "tables")]
mod compress;
#[cfg(feature = "tables")]
mod destination;
mod error;
pub(crate) mod format;
mod graph;
mod ring;
mod storage;
pub(crate) mod unwinding;
#[cfg(feature = "tables")]
pub(crate) mod writer;

use std::fmt;
use std::io::{Read, Seek};
use std::sync::{Arc, Mutex};

pub use error::Error;
use format::TITLE;
pub use format::is_table;
pub use graph::GraphTable;
#[doc(hidden)]
pub use graph::GraphTableWithRules;
use loopwise_text::quote;
pub use ring::RingTable;
#[cfg(feature = "tables")]
pub(crate) use storage::CACHE_BYTES;
pub(crate) use storage::Column;
pub use storage::ReadAt;
use storage::{Seeking, Storage};
pub use unwinding::{Saved, SavedGraph, SavedRing};
#[cfg(feature = "tables")]
#[doc(hidden)]
pub use {destination::Destination, graph::try_save_graph, ring::save_ring_to};
#[cfg(feature = "tables")]
pub use {graph::save_graph, ring::save_ring};

use crate::support::memory::Budget;

/// What a table holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Positions with their names, moves and values.
    Graph,
    /// A ring's steps and values.
    Ring,
    /// A value for each index of a game whose rules are elsewhere.
    Indexed,
    /// An indexed game's solve, part done.
    Checkpoint,
    /// A value for each index of one of a [folder's](crate::slices) slices.
    Slice,
    /// Which game such a folder holds.
    Manifest,
    /// All the slices of a game, in one file.
    Sliced,
    /// A game with [dice or scores](crate::chance): its positions, names, steps and bounds.
    ChanceGraph,
    /// Bounds for each index of such a game, whose rules are elsewhere.
    ChanceIndexed,
    /// Such a game's solve, part done.
    ChanceCheckpoint,
}

/// A table's file. Each block is read and checked when it is needed, and up to 256 MB are cached.
///
/// Any number of threads may probe one table at once.
pub struct Table {
    storage: Arc<Storage>,
    title: String,
    pub(crate) budget: Budget,
}

impl Table {
    /// Reads the header and the title alone.
    ///
    /// # Errors
    ///
    /// If the file can't be read, or is foreign, newer, cut off or damaged in those parts.
    #[cfg(feature = "tables")]
    pub fn open(path: impl AsRef<std::path::Path>) -> Result<Self, Error> {
        Self::from_source(std::fs::File::open(path).map_err(Error::Read)?)
    }

    /// As [`open`](Self::open), for a table that is all of `source`, such as a `Vec<u8>`.
    pub fn from_source(source: impl ReadAt + 'static) -> Result<Self, Error> {
        let storage = Arc::new(Storage::open(Box::new(source))?);
        let title = Column::new(&storage, TITLE);
        let title = title.text(0..title.len())?;
        Ok(Self { storage, title, budget: Budget::default() })
    }

    /// As [`from_source`](Self::from_source), but threads must take turns with `reader`.
    pub fn from_reader(reader: impl Read + Seek + Send + 'static) -> Result<Self, Error> {
        Self::from_source(Seeking(Mutex::new(reader)))
    }

    /// Sets the bound on the cache, and the memory budget for going through the whole table.
    /// That budget is otherwise what the system has to spare.
    #[must_use]
    pub fn megabytes(self, megabytes: u64) -> Self {
        self.bound_cache(megabytes.saturating_mul(1_000_000));
        Self { budget: Budget::of_megabytes(Some(megabytes)), ..self }
    }

    /// What it holds.
    pub fn kind(&self) -> Kind {
        self.storage.header.kind
    }

    /// Which game it belongs to. It may be a user's text.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Reads, checks and keeps every block. Call it before going through all the positions.
    ///
    /// # Errors
    ///
    /// If any byte is damaged, or there is too little memory.
    pub fn load(&self) -> Result<(), Error> {
        self.storage.load(self.budget)
    }

    /// Reads and checks every byte, and keeps none.
    #[cfg(feature = "tables")]
    pub(crate) fn check(&self) -> Result<(), Error> {
        self.storage.check()
    }

    pub(crate) fn bound_cache(&self, bytes: u64) {
        self.storage.bound_cache(bytes);
    }

    pub(crate) fn column(&self, number: usize) -> Column {
        Column::new(&self.storage, number)
    }

    /// All the numbers of a column, if there is the memory for them and for what is made of them.
    pub(crate) fn read_whole(&self, number: usize) -> Result<Vec<u32>, Error> {
        let column = self.column(number);
        self.budget.allow(column.len().saturating_mul(8), 0)?;
        column.read_once(0..column.len())
    }

    /// The same for a column of text.
    pub(crate) fn read_text(&self, number: usize) -> Result<String, Error> {
        let bytes: Result<_, _> = self.read_whole(number)?.into_iter().map(u8::try_from).collect();
        bytes.ok().and_then(|bytes| String::from_utf8(bytes).ok()).ok_or(Error::Malformed)
    }

    /// Refuses any other kind, and any other title if one is given.
    pub(crate) fn expect(&self, kind: Kind, title: Option<&str>) -> Result<(), Error> {
        if self.kind() == kind && title.is_none_or(|title| title == self.title) {
            return Ok(());
        }
        if self.kind() == kind && title.map(name_in) == Some(name_in(&self.title)) {
            return Err(Error::OtherRules { title: self.title.clone() });
        }
        Err(Error::OtherGame {
            found: describe(self.kind(), &self.title),
            wanted: describe(kind, title.unwrap_or_default()),
        })
    }
}

/// A title's first line names the game. Any more lines are its rules.
fn name_in(title: &str) -> &str {
    title.split('\n').next().unwrap_or(title)
}

fn describe(kind: Kind, title: &str) -> String {
    let title = name_in(title);
    match kind {
        Kind::Graph => "a table of a graph".to_owned(),
        Kind::Ring => "a table of a ring".to_owned(),
        Kind::ChanceGraph => "a table of a graph with dice or scores".to_owned(),
        Kind::Indexed | Kind::Sliced | Kind::ChanceIndexed => {
            format!("a table of `{}`", quote(title))
        }
        Kind::Slice => format!("a slice of `{}`", quote(title)),
        Kind::Manifest if title.is_empty() => "a folder's manifest".to_owned(),
        Kind::Manifest => format!("a folder of `{}`", quote(title)),
        Kind::Checkpoint | Kind::ChanceCheckpoint => format!("a checkpoint of `{}`", quote(title)),
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Table");
        fields.field("kind", &self.kind()).field("title", &self.title).finish_non_exhaustive()
    }
}
