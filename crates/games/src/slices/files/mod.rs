//! A table for each slice and, in a folder, a manifest. `docs/table-format.md` describes them.

pub(super) mod manifest;
mod slice;
mod store;
mod tally;

use std::io::ErrorKind;
use std::sync::OnceLock;

pub(super) use slice::SliceFile;
pub(super) use store::Store;
pub(super) use tally::Tally;

use super::Sliced;
use super::plan::Plan;
use super::span::{Layout, Span};
use crate::table::Error;
use crate::tablebase::saving::fingerprint_of_first;

/// A game, and the store that has its slices or is to have them.
pub(super) struct Files<G> {
    pub(super) game: G,
    pub(super) plan: Plan,
    pub(super) store: Store,
    /// The indexes of all the slices, which no distance can pass by much.
    indexes: u64,
    /// Each group's [`stamp`](Self::stamp), once it is known.
    stamps: Vec<OnceLock<u32>>,
}

impl<G: Sliced> Files<G> {
    pub(super) fn new(game: G, store: Store) -> Result<Self, Error> {
        let plan = Plan::new(&game)?;
        let stamps = vec![OnceLock::new(); plan.groups.len()];
        let indexes = plan.groups.iter().map(|group| group.indexes()).sum();
        Ok(Self { game, plan, store, indexes, stamps })
    }

    pub(super) fn span<'a>(&'a self, layout: &'a Layout) -> Span<'a, G> {
        Span { game: &self.game, layout }
    }

    fn file_name(&self, slice: usize) -> String {
        self.game.slice_name(slice) + ".lw"
    }

    /// The name of a slice's file, if it has one of its own.
    fn own_file(&self, slice: usize) -> Option<String> {
        matches!(self.store, Store::Folder(_)).then(|| self.file_name(slice))
    }

    /// A checksum of the rules at some of a group's positions, and of the stamps of the groups that
    /// it leads to. So a change to the rules is noticed in every slice whose values it could change.
    fn stamp(&self, group: usize) -> u32 {
        let is_unknown = |group: usize| self.stamps[group].get().is_none();
        if is_unknown(group) {
            for group in self.plan.closure(group, is_unknown) {
                self.stamps[group].get_or_init(|| self.make_stamp(group));
            }
        }
        *self.stamps[group].wait()
    }

    /// The stamps of the groups that it leads to must be known.
    fn make_stamp(&self, group: usize) -> u32 {
        let task = &self.plan.groups[group];
        let layout = Layout::new(&self.game, task.slices().iter().chain(&task.exits).copied());
        let own = fingerprint_of_first(&self.span(&layout), task.indexes());
        let later = task.exits.iter().map(|&exit| *self.stamps[self.plan.group_of[exit]].wait());
        crc32fast::hash(&Vec::from_iter([own].into_iter().chain(later).flat_map(u32::to_le_bytes)))
    }
}

/// Says which of a folder's files an error is about. A failure of the system stays as it is.
fn about_file(file: Option<&str>, error: Error) -> Error {
    let Some(file) = file else {
        // The slices are all in one table, which is then at fault as a whole.
        let Error::Read(error) = error else { return error };
        return error.downcast().unwrap_or_else(Error::Read);
    };
    let cause = match error {
        Error::Read(error) if error.kind() == ErrorKind::NotFound => "it is missing".to_owned(),
        Error::Read(_)
        | Error::Write(_)
        | Error::Game(_)
        | Error::Newer { .. }
        | Error::InFolder { .. } => return error,
        _ => error.problem().cause,
    };
    Error::InFolder { file: file.to_owned(), cause }
}
