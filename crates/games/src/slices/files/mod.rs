//! The files of a folder: a manifest, and a table for each slice. `docs/table-format.md` describes them.

pub(super) mod manifest;
mod slice;
mod tally;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

pub(super) use slice::SliceFile;
pub(super) use tally::Tally;

use super::Sliced;
use super::plan::Plan;
use super::span::{Layout, Span};
use crate::table::Error;
use crate::tablebase::saving::fingerprint_of_first;

/// A game, and the folder that has its slices or is to have them.
pub(super) struct Files<G> {
    pub(super) game: G,
    pub(super) plan: Plan,
    pub(super) folder: PathBuf,
    /// The indexes of all the slices, which no distance can pass by much.
    indexes: u64,
    /// Each group's [`stamp`](Self::stamp), once it is known.
    stamps: Vec<OnceLock<u32>>,
}

impl<G: Sliced> Files<G> {
    pub(super) fn new(game: G, folder: &Path) -> Result<Self, Error> {
        let plan = Plan::new(&game)?;
        let stamps = vec![OnceLock::new(); plan.groups.len()];
        let indexes = plan.groups.iter().map(|group| group.indexes()).sum();
        // A folder that is open must still be found if the process changes its directory.
        let folder = std::path::absolute(folder).map_err(Error::Read)?;
        Ok(Self { game, plan, folder, indexes, stamps })
    }

    pub(super) fn span<'a>(&'a self, layout: &'a Layout) -> Span<'a, G> {
        Span { game: &self.game, layout }
    }

    fn file_name(&self, slice: usize) -> String {
        self.game.slice_name(slice) + ".lw"
    }

    pub(super) fn path(&self, slice: usize) -> PathBuf {
        self.folder.join(self.file_name(slice))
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
fn about_file(file: &str, error: Error) -> Error {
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
