//! Reads each block when it is first wanted, checks it, and keeps it.

use std::cell::RefCell;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::sync::{Mutex, OnceLock, PoisonError};

use zstd::bulk::Decompressor;

use super::Error;
use super::format::{BLOCK, COLUMNS, ENTRY, Entry, HEADER, Header, PAGE, numbers_in};
use crate::support::memory::{reserve, shortage};

pub(super) trait Source: Read + Seek + Send {}

impl<T: Read + Seek + Send> Source for T {}

pub(super) struct Blocks {
    source: Mutex<Box<dyn Source>>,
    pub(super) header: Header,
    /// The number of each column's first block, and then of all the blocks.
    pub(super) firsts: [u64; COLUMNS + 1],
    /// Where the directory starts, and the blocks end.
    directory: u64,
    /// Each with its checksum.
    pages: Vec<(u32, OnceLock<Page>)>,
}

type Page = Box<[Slot]>;
/// A block's entry, and its planes once they have been read.
type Slot = (Entry, OnceLock<Box<[u8]>>);

/// As `OnceLock::get_or_try_init` will be.
#[inline(always)]
fn cached<T>(cell: &OnceLock<T>, make: impl FnOnce() -> Result<T, Error>) -> Result<&T, Error> {
    match cell.get() {
        Some(made) => Ok(made),
        None => make().map(|made| cell.get_or_init(|| made)),
    }
}

impl Blocks {
    pub(super) fn open(mut source: Box<dyn Source>) -> Result<Self, Error> {
        let mut start = Vec::with_capacity(HEADER);
        let mut read_start = || {
            let length = source.seek(SeekFrom::End(0))?;
            source.rewind()?;
            source.by_ref().take(HEADER as u64).read_to_end(&mut start).map(|_| length)
        };
        let length = read_start().map_err(Error::Read)?;
        let header = Header::from_bytes(&start, length)?;

        let mut firsts = [0; COLUMNS + 1];
        for (column, length) in header.lengths.iter().enumerate() {
            firsts[column + 1] = firsts[column] + length.div_ceil(BLOCK as u64);
        }
        let root_length = 4 * firsts[COLUMNS].div_ceil(PAGE as u64);
        let directory = length
            .checked_sub(ENTRY as u64 * firsts[COLUMNS] + root_length)
            .ok_or(Error::Malformed)?;
        let mut blocks =
            Self { source: Mutex::new(source), header, firsts, directory, pages: Vec::new() };
        let root = blocks.checked(
            length - root_length,
            root_length as usize,
            blocks.header.root_checksum,
        )?;
        blocks.pages = root
            .as_chunks()
            .0
            .iter()
            .map(|&sum| (u32::from_le_bytes(sum), OnceLock::new()))
            .collect();
        Ok(blocks)
    }

    fn checked(&self, offset: u64, length: usize, checksum: u32) -> Result<Vec<u8>, Error> {
        let mut bytes = vec![0; length];
        let mut source = self.source.lock().unwrap_or_else(PoisonError::into_inner);
        let read = source.seek(SeekFrom::Start(offset)).and_then(|_| source.read_exact(&mut bytes));
        drop(source);
        match read {
            // The file has shrunk since it was opened.
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                Err(Error::Damaged { offset })
            }
            Err(error) => Err(Error::Read(error)),
            Ok(()) if crc32fast::hash(&bytes) == checksum => Ok(bytes),
            Ok(()) => Err(Error::Damaged { offset }),
        }
    }

    /// The planes of a block that holds `count` numbers.
    #[inline]
    pub(super) fn get(&self, block: u64, count: usize) -> Result<&[u8], Error> {
        let (entry, planes) = self.slot(block)?;
        cached(planes, || self.read_block(*entry, count)).map(|planes| &planes[..])
    }

    /// The same, but they aren't kept.
    pub(super) fn get_once(&self, block: u64, count: usize) -> Result<Box<[u8]>, Error> {
        self.read_block(self.slot(block)?.0, count)
    }

    #[inline]
    fn slot(&self, block: u64) -> Result<&Slot, Error> {
        let number = (block / PAGE as u64) as usize;
        Ok(&cached(&self.pages[number].1, || self.read_page(number))?[block as usize % PAGE])
    }

    #[cold]
    fn read_page(&self, number: usize) -> Result<Page, Error> {
        let first = (number * PAGE) as u64;
        let entries = (self.firsts[COLUMNS] - first).min(PAGE as u64) as usize;
        let bytes = self.checked(
            self.directory + ENTRY as u64 * first,
            ENTRY * entries,
            self.pages[number].0,
        )?;
        Ok(bytes
            .as_chunks()
            .0
            .iter()
            .map(|entry| (Entry::from_bytes(entry), OnceLock::new()))
            .collect())
    }

    #[cold]
    fn read_block(&self, entry: Entry, count: usize) -> Result<Box<[u8]>, Error> {
        thread_local! {
            /// Making one takes longer than a block does.
            static DECOMPRESSOR: RefCell<(Decompressor<'static>, Vec<u8>)> =
                RefCell::new((Decompressor::default(), Vec::with_capacity(4 * BLOCK)));
        }
        let Entry { offset, length, checksum } = entry;
        if length as usize > 5 * BLOCK || offset.saturating_add(length.into()) > self.directory {
            return Err(Error::Malformed);
        }
        let frame = self.checked(offset, length as usize, checksum)?;
        DECOMPRESSOR.with_borrow_mut(|(decompressor, planes)| {
            let bytes =
                decompressor.decompress_to_buffer(&frame, planes).map_err(|_| Error::Malformed)?;
            if !(1..=4).any(|width| bytes == width * count) {
                return Err(Error::Malformed);
            }
            let mut kept = reserve(bytes).ok_or_else(|| shortage(self.least_bytes(), None))?;
            kept.extend_from_slice(planes);
            Ok(kept.into())
        })
    }

    /// The memory for all the blocks, if every number fits in a byte.
    pub(super) fn least_bytes(&self) -> u64 {
        self.firsts[COLUMNS] * (BLOCK as u64 + 64)
    }

    /// Reads some blocks, and says how many bytes they hold.
    pub(super) fn load(&self, mut blocks: Range<u64>) -> Result<u64, Error> {
        blocks.try_fold(0, |bytes, block| {
            let column = self.firsts.partition_point(|&first| first <= block) - 1;
            let count = numbers_in(block - self.firsts[column], self.header.lengths[column]);
            Ok(bytes + self.get(block, count)?.len() as u64)
        })
    }
}
