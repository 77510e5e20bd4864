//! Solutions kept in files.
//!
//! | [`Kind`] | Is saved by | And read by |
//! | --- | --- | --- |
//! | Any [`Named`](crate::Named) solution, with its moves | [`save_graph`] | [`Table::graph`] |
//! | A ring | [`save_ring`] | [`Table::ring`] |
//! | An indexed game, without its rules | [`Tablebase::save`], or [`Solver::solve_to`] | [`Table::tablebase`] |
//!
//! ```
//! use loopwise_games::catalog::TicTacToe;
//! use loopwise_games::table::{Table, save_graph};
//! use loopwise_games::{Named, Solved, Value, solve};
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("tic-tac-toe.lw");
//! save_graph(&solve(TicTacToe::default())?, "tic-tac-toe", &path)?;
//! let start = Table::open(&path)?.graph()?.read(|game| game.value(&game.start()?))?;
//! assert_eq!(start, Some(Value::Draw));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A file is replaced all at once, and a table saved by one release opens in every later one.
//!
//! [`Tablebase::save`]: crate::tablebase::Tablebase::save
//! [`Solver::solve_to`]: crate::tablebase::Solver::solve_to

pub(crate) mod atomic;
mod blocks;
mod column;
mod error;
pub(crate) mod format;
mod graph;
mod ring;
pub(crate) mod writer;

use std::fmt;
use std::fs::File;
use std::io::{Read, Seek};
use std::path::Path;
use std::sync::Arc;

use blocks::Blocks;
pub use column::Saved;
pub(crate) use column::{Column, attempt};
pub use error::Error;
pub use format::is_table;
use format::{COLUMNS, PAGE, TITLE};
pub use graph::{SavedGraph, save_graph};
use loopwise_text::quote;
pub use ring::{SavedRing, save_ring};

use crate::support::memory::Budget;
use crate::support::parallel;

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
}

/// A table's file. Each block is read and checked when it is first needed, and is then kept.
pub struct Table {
    blocks: Arc<Blocks>,
    title: String,
    pub(crate) budget: Budget,
}

impl Table {
    /// Reads the header and the title alone.
    ///
    /// # Errors
    ///
    /// If the file can't be read, or is foreign, newer, cut off or damaged in those parts.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::from_reader(File::open(path).map_err(Error::Read)?)
    }

    /// As [`open`](Self::open), for a table that is all of `reader`. It needs no buffer.
    pub fn from_reader(reader: impl Read + Seek + Send + 'static) -> Result<Self, Error> {
        let blocks = Arc::new(Blocks::open(Box::new(reader))?);
        let column = Column::new(&blocks, TITLE);
        let title = attempt(|| Ok(column.text(0..column.len())))?;
        Ok(Self { blocks, title, budget: Budget::default() })
    }

    /// Sets the memory budget, which is otherwise what the system has to spare.
    #[must_use]
    pub fn megabytes(self, megabytes: u64) -> Self {
        Self { budget: Budget(Some(megabytes)), ..self }
    }

    /// What it holds.
    pub fn kind(&self) -> Kind {
        self.blocks.header.kind
    }

    /// Which game it belongs to. It may be a user's text.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Reads and checks every block now. Call it before going through all the positions.
    ///
    /// # Errors
    ///
    /// If any byte is damaged, or there is too little memory.
    pub fn load(&self) -> Result<(), Error> {
        const BATCH: usize = 64 * PAGE;
        let (blocks, mut held) = (self.blocks.firsts[COLUMNS], 0);
        for first in (0..blocks).step_by(BATCH) {
            let left = self.blocks.least_bytes() / blocks * (blocks - first);
            self.budget.allow(held + left, held)?;
            let starts = (first..blocks).step_by(PAGE).take(BATCH / PAGE);
            let pages = Vec::from_iter(starts.map(|start| start..blocks.min(start + PAGE as u64)));
            let loaded = parallel::map(left, pages, || (), |(), page| self.blocks.load(page));
            held += loaded.into_iter().sum::<Result<u64, _>>()?;
        }
        Ok(())
    }

    pub(crate) fn column(&self, number: usize) -> Column {
        Column::new(&self.blocks, number)
    }

    /// Refuses any other kind, and any other title if one is given.
    pub(crate) fn expect(&self, kind: Kind, title: Option<&str>) -> Result<(), Error> {
        let describe = |kind, title: Option<&str>| match (kind, quote(title.unwrap_or_default())) {
            (Kind::Graph, _) => "a table of a graph".to_owned(),
            (Kind::Ring, _) => "a table of a ring".to_owned(),
            (Kind::Indexed, title) => format!("a table of `{title}`"),
            (Kind::Checkpoint, title) => format!("a checkpoint of `{title}`"),
        };
        if self.kind() == kind && title.is_none_or(|title| title == self.title) {
            return Ok(());
        }
        Err(Error::OtherGame {
            found: describe(self.kind(), Some(&self.title)),
            wanted: describe(kind, title),
        })
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Table");
        fields.field("kind", &self.kind()).field("title", &self.title).finish_non_exhaustive()
    }
}
