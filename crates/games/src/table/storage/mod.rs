//! Reads a table's blocks when they are wanted, and checks each one.

mod cache;
mod column;
mod decompress;
mod source;

use std::io::ErrorKind;
use std::panic::AssertUnwindSafe;

use cache::{Cache, Planes};
pub(crate) use column::Column;
pub use source::ReadAt;
pub(super) use source::Seeking;

use super::Error;
use super::format::{BLOCK, COLUMNS, ENTRY, Entry, HEADER, Header, PAGE, from_planes, numbers_in};
use crate::support::memory::{Budget, reserve, shortage};
use crate::support::parallel;

/// The bound on a table's cache, unless another is set. It holds the whole of Dōbutsu shōgi.
pub(crate) const CACHE_BYTES: u64 = 256_000_000;
/// Zstandard never makes a frame much longer than the four planes that it holds.
const LONGEST_FRAME: usize = 5 * BLOCK;

pub(super) struct Storage {
    /// It is only read, so a panic can't leave it half changed.
    source: AssertUnwindSafe<Box<dyn ReadAt>>,
    pub(super) header: Header,
    /// The number of each column's first block, and then the number of blocks in all.
    first_blocks: [u64; COLUMNS + 1],
    /// The offset at which the blocks end, and the directory starts.
    directory: u64,
    /// The checksum of each page of the directory.
    page_checksums: Vec<u32>,
    cache: Cache,
}

impl Storage {
    /// Reads the header and the root.
    pub(super) fn open(source: Box<dyn ReadAt>) -> Result<Self, Error> {
        let size = source.size().map_err(Error::Read)?;
        let mut start = vec![0; size.min(HEADER as u64) as usize];
        source.fill_at(0, &mut start).map_err(Error::Read)?;
        let header = Header::from_bytes(&start, size)?;

        let mut first_blocks = [0; COLUMNS + 1];
        for (column, length) in header.lengths.iter().enumerate() {
            first_blocks[column + 1] = first_blocks[column] + length.div_ceil(BLOCK as u64);
        }
        let blocks = first_blocks[COLUMNS];
        let root_length = 4 * blocks.div_ceil(PAGE as u64);
        let directory =
            size.checked_sub(ENTRY as u64 * blocks + root_length).ok_or(Error::Malformed)?;

        let root_offset = size - root_length;
        let root = read_checked(&*source, root_offset, root_length as usize, header.root_checksum)?;
        let page_checksums =
            Vec::from_iter(root.as_chunks().0.iter().copied().map(u32::from_le_bytes));
        let cache = Cache::new(page_checksums.len());
        let source = AssertUnwindSafe(source);
        Ok(Self { source, header, first_blocks, directory, page_checksums, cache })
    }

    pub(super) fn bound_cache(&self, bytes: u64) {
        self.cache.set_bound(bytes);
    }

    /// The number at `place` in a block that holds `count` numbers.
    #[inline]
    fn number(&self, block: u64, count: usize, place: usize) -> Result<u32, Error> {
        match self.cache.resident(block) {
            Some(planes) => Ok(from_planes(planes, count, place)),
            None => self.number_that_is_not_resident(block, count, place),
        }
    }

    #[cold]
    fn number_that_is_not_resident(
        &self,
        block: u64,
        count: usize,
        place: usize,
    ) -> Result<u32, Error> {
        let pick = |planes: &[u8]| from_planes(planes, count, place);
        if let Some(number) = self.cache.with_recent(block, pick) {
            return Ok(number);
        }
        let planes = self.read_block(block)?;
        let number = pick(&planes);
        self.cache.keep(block, planes);
        Ok(number)
    }

    /// Reading a block's page again costs little beside unpacking it, so pages aren't kept.
    fn read_block(&self, block: u64) -> Result<Planes, Error> {
        let page = self.read_page((block / PAGE as u64) as usize)?;
        self.unpack(block, Entry::from_bytes(&page.as_chunks().0[block as usize % PAGE]))
    }

    fn read_page(&self, page: usize) -> Result<Vec<u8>, Error> {
        let first = page as u64 * PAGE as u64;
        let entries = (self.blocks() - first).min(PAGE as u64) as usize;
        let offset = self.directory + ENTRY as u64 * first;
        read_checked(&**self.source, offset, ENTRY * entries, self.page_checksums[page])
    }

    fn read_frame(&self, entry: Entry) -> Result<Vec<u8>, Error> {
        let length = entry.length as usize;
        if length > LONGEST_FRAME || entry.offset.saturating_add(length as u64) > self.directory {
            return Err(Error::Malformed);
        }
        read_checked(&**self.source, entry.offset, length, entry.checksum)
    }

    /// Holds every page and every frame against its checksum.
    #[cfg(feature = "tables")]
    pub(super) fn check(&self) -> Result<(), Error> {
        let check_page = |(): &mut (), page: std::ops::Range<u64>| {
            let entries = self.read_page(page.start as usize)?;
            let mut entries = entries.as_chunks().0.iter().map(Entry::from_bytes);
            entries.try_for_each(|entry| self.read_frame(entry).map(drop))
        };
        let pages = self.page_checksums.len() as u64;
        parallel::try_over_ranges(self.header.file_length, pages, 1, check_page).map(drop)
    }

    fn unpack(&self, block: u64, entry: Entry) -> Result<Planes, Error> {
        let frame = self.read_frame(entry)?;
        let mut buffer = [0; 4 * BLOCK];
        let bytes = decompress::decompress(&frame, &mut buffer).ok_or(Error::Malformed)?;
        let count = self.numbers_in(block);
        if !(1..=4).any(|planes| bytes == planes * count) {
            return Err(Error::Malformed);
        }
        let mut planes =
            reserve(bytes).ok_or_else(|| shortage(least_bytes(self.blocks()), None))?;
        planes.extend_from_slice(&buffer[..bytes]);
        Ok(planes.into())
    }

    /// Reads every block and keeps it, within `budget` and whatever the cache's bound.
    pub(super) fn load(&self, budget: Budget) -> Result<(), Error> {
        // Blocks may have more planes than one, so the budget is checked again after so many pages.
        const PAGES_AT_ONCE: usize = 64;
        let pages = self.page_checksums.len();
        for first in (0..pages).step_by(PAGES_AT_ONCE) {
            let held = if first == 0 { 0 } else { self.cache.resident_bytes() };
            let to_come = least_bytes(self.blocks() - first as u64 * PAGE as u64);
            budget.allow(held + to_come, held)?;

            let batch = Vec::from_iter(first..pages.min(first + PAGES_AT_ONCE));
            let loaded = parallel::map(to_come, batch, || (), |(), page| self.load_page(page));
            loaded.into_iter().collect::<Result<(), _>>()?;
        }
        Ok(())
    }

    fn load_page(&self, page: usize) -> Result<(), Error> {
        let entries = self.read_page(page)?;
        for (block, entry) in (page as u64 * PAGE as u64..).zip(entries.as_chunks().0) {
            if self.cache.resident(block).is_none() {
                self.cache.make_resident(block, self.unpack(block, Entry::from_bytes(entry))?);
            }
        }
        Ok(())
    }

    fn blocks(&self) -> u64 {
        self.first_blocks[COLUMNS]
    }

    fn numbers_in(&self, block: u64) -> usize {
        let column = self.first_blocks.partition_point(|&first| first <= block) - 1;
        numbers_in(block - self.first_blocks[column], self.header.lengths[column])
    }
}

/// The memory for so many blocks, if every number fits in a byte.
fn least_bytes(blocks: u64) -> u64 {
    const OVERHEAD: u64 = 64;
    blocks * (BLOCK as u64 + OVERHEAD)
}

fn read_checked(
    source: &dyn ReadAt,
    offset: u64,
    length: usize,
    checksum: u32,
) -> Result<Vec<u8>, Error> {
    let mut bytes = vec![0; length];
    match source.fill_at(offset, &mut bytes) {
        Ok(()) if crc32fast::hash(&bytes) == checksum => Ok(bytes),
        Ok(()) => Err(Error::Damaged { offset }),
        // The file has shrunk since it was opened.
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Err(Error::Damaged { offset }),
        Err(error) => Err(Error::Read(error)),
    }
}
