//! Looks positions up in some of a folder's slices, each of which is opened when it is first needed.

use std::sync::OnceLock;

use crate::Value;
use crate::slices::Sliced;
use crate::slices::files::{Files, SliceFile};
use crate::slices::span::{Layout, Part};
use crate::table::Error;
use crate::tablebase::indexed::settled;

pub(super) struct OpenSlices {
    layout: Layout,
    files: Vec<OnceLock<Box<SliceFile>>>,
    /// The share of its blocks that each slice may cache.
    cached_share: f64,
}

impl OpenSlices {
    /// `cache_bytes` is shared out by size, among slices that have so many `indexes` in all.
    pub(super) fn new(layout: Layout, cache_bytes: u64, indexes: u64) -> Self {
        let files = layout.parts().iter().map(|_| OnceLock::new()).collect();
        Self { layout, files, cached_share: cache_bytes as f64 / indexes.max(1) as f64 }
    }

    pub(super) fn layout(&self) -> &Layout {
        &self.layout
    }

    /// A position's value, unless it is open and has no index in these slices.
    #[inline]
    pub(super) fn value<G: Sliced>(
        &self,
        files: &Files<G>,
        position: &G::Position,
    ) -> Result<Option<Value>, Error> {
        if let Some(value) = settled(&files.span(&self.layout), position) {
            return Ok(Some(value));
        }
        let game = &files.game;
        let Some(part) = game.slice_of(position).and_then(|slice| self.layout.part(slice)) else {
            return Ok(None);
        };
        let index = game.index_in(part.slice, position).filter(|&index| index < part.size);
        index.map(|index| self.file(files, part)?.value(index)).transpose()
    }

    #[inline]
    fn file<G: Sliced>(&self, files: &Files<G>, part: &Part) -> Result<&SliceFile, Error> {
        let slot = &self.files[part.place];
        if let Some(file) = slot.get() {
            return Ok(file);
        }
        let file = files.open(part.slice, (self.cached_share * part.size as f64) as u64)?;
        Ok(slot.get_or_init(|| Box::new(file)))
    }
}
