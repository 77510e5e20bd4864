//! Writes a table a column at a time. Each block is compressed alone, so the bytes
//! don't depend on which thread did it.

use std::io::{self, BufWriter, Seek, Write};
use std::ops::Range;

use super::compress::Compressor;
use super::format::{self, BLOCK, COLUMNS, ENTRY, Entry, HEADER, Header, PAGE};
use super::{Destination, Error, Kind};
use crate::support::parallel;

/// The blocks that are compressed side by side, and so held at once.
const BATCH: usize = 256;
/// A rough time to compress a block, in nanoseconds.
const BLOCK_COST: u64 = 20_000;

/// What every kind of table starts with.
#[derive(Clone, Copy)]
pub(crate) struct Head<'a> {
    pub(crate) kind: Kind,
    pub(crate) title: &'a str,
    pub(crate) facts: &'a [u32],
}

/// Adds the numbers at some indexes of a column to an empty list.
type Fill<'a> = dyn Fn(Range<u64>, &mut Vec<u32>) -> Result<(), Error> + Sync + 'a;

pub(crate) trait Output: Write + Seek {}

impl<T: Write + Seek> Output for T {}

pub(crate) struct Writer<'a> {
    output: BufWriter<&'a mut dyn Output>,
    offset: u64,
    directory: Vec<u8>,
    lengths: Vec<u64>,
}

/// `columns` adds the columns that follow the title and the facts.
pub(crate) fn save<'a>(
    destination: impl Into<Destination<'a>>,
    head: Head<'_>,
    columns: impl FnOnce(&mut Writer<'_>) -> Result<(), Error>,
) -> Result<(), Error> {
    destination.into().fill(|output| write(output, head, columns))
}

/// Writes a table from the start of `output`.
pub(crate) fn write(
    output: &mut dyn Output,
    head: Head<'_>,
    columns: impl FnOnce(&mut Writer<'_>) -> Result<(), Error>,
) -> Result<(), Error> {
    let output = BufWriter::with_capacity(1 << 16, output);
    let mut writer = Writer { output, offset: 0, directory: Vec::new(), lengths: Vec::new() };
    // The header holds the checksum of all the rest, so it is filled in last.
    writer.append(&[0; HEADER]).map_err(Error::Write)?;
    writer.numbers(head.title.as_bytes())?;
    writer.numbers(head.facts)?;
    columns(&mut writer)?;
    writer.finish(head.kind).map_err(Error::Write)
}

impl Writer<'_> {
    /// Adds a column that is in memory.
    pub(crate) fn numbers<T: Copy + Into<u32> + Sync>(&mut self, all: &[T]) -> Result<(), Error> {
        self.column(all.len() as u64, &|Range { start, end }, block| {
            block.extend(all[start as usize..end as usize].iter().map(|&number| number.into()));
            Ok(())
        })
    }

    /// Adds a column whose numbers are made a block at a time.
    pub(crate) fn column(&mut self, length: u64, fill: &Fill<'_>) -> Result<(), Error> {
        self.lengths.push(length);
        let pack = |packer: &mut Packer, start: u64| {
            packer.pack(start..length.min(start + BLOCK as u64), fill)
        };
        for first in (0..length).step_by(BATCH * BLOCK) {
            let starts = Vec::from_iter((first..length).step_by(BLOCK).take(BATCH));
            let cost = BLOCK_COST * starts.len() as u64;
            for frame in parallel::map(cost, starts, Packer::default, pack) {
                self.add_block(&frame?).map_err(Error::Write)?;
            }
        }
        Ok(())
    }

    fn add_block(&mut self, frame: &[u8]) -> io::Result<()> {
        let checksum = crc32fast::hash(frame);
        let entry = Entry { offset: self.offset, length: frame.len() as u32, checksum };
        self.directory.extend(entry.to_bytes());
        self.append(frame)
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.offset += bytes.len() as u64;
        self.output.write_all(bytes)
    }

    fn finish(mut self, kind: Kind) -> io::Result<()> {
        let directory = std::mem::take(&mut self.directory);
        let page_checksums = directory.chunks(PAGE * ENTRY).map(crc32fast::hash);
        let root = Vec::from_iter(page_checksums.flat_map(u32::to_le_bytes));
        self.append(&directory)?;
        self.append(&root)?;

        let mut lengths = [0; COLUMNS];
        lengths[..self.lengths.len()].copy_from_slice(&self.lengths);
        let root_checksum = crc32fast::hash(&root);
        let header = Header { file_length: self.offset, kind, root_checksum, lengths };
        self.output.rewind()?;
        self.output.write_all(&header.to_bytes())?;
        self.output.flush()
    }
}

/// What a thread reuses from one block to the next.
#[derive(Default)]
struct Packer {
    compressor: Option<Compressor>,
    numbers: Vec<u32>,
    planes: Vec<u8>,
}

impl Packer {
    fn pack(&mut self, indexes: Range<u64>, fill: &Fill<'_>) -> Result<Vec<u8>, Error> {
        self.numbers.clear();
        fill(indexes, &mut self.numbers)?;
        format::to_planes(&self.numbers, &mut self.planes);
        let compressor = match &mut self.compressor {
            Some(compressor) => compressor,
            None => self.compressor.insert(Compressor::new().map_err(Error::Write)?),
        };
        compressor.compress(&self.planes).map_err(Error::Write)
    }
}
