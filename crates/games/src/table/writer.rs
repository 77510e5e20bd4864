//! Writes a table a column at a time. Each block is compressed alone, so the bytes
//! don't depend on which thread did it.

use std::fs::File;
use std::io::{self, BufWriter, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;

use zstd::bulk::Compressor;
use zstd::zstd_safe::CParameter;

use super::format::{self, BLOCK, COLUMNS, ENTRY, Entry, HEADER, Header, PAGE};
use super::{Error, Kind, atomic};
use crate::support::parallel;

/// The blocks that are compressed side by side, and so held at once.
const BATCH: usize = 1024;

pub(crate) struct Writer<'a> {
    output: BufWriter<&'a mut File>,
    offset: u64,
    directory: Vec<u8>,
    lengths: Vec<u64>,
}

/// `columns` adds those that follow the title and the facts.
pub(crate) fn save(
    path: &Path,
    (kind, title, facts): (Kind, &str, &[u32]),
    columns: impl FnOnce(&mut Writer<'_>) -> io::Result<()>,
) -> Result<(), Error> {
    let fill = |file: &mut File| {
        let output = BufWriter::with_capacity(1 << 16, file);
        let mut writer =
            Writer { output, offset: HEADER as u64, directory: Vec::new(), lengths: Vec::new() };
        writer.output.write_all(&[0; HEADER])?;
        writer.numbers(title.as_bytes())?;
        writer.numbers(facts)?;
        columns(&mut writer)?;
        writer.finish(kind)
    };
    atomic::write(path, fill).map_err(Error::Write)
}

impl Writer<'_> {
    pub(crate) fn numbers<T: Copy + Into<u32> + Sync>(&mut self, numbers: &[T]) -> io::Result<()> {
        self.column(numbers.len() as u64, &|Range { start, end }, block| {
            block.extend(numbers[start as usize..end as usize].iter().map(|&number| number.into()));
        })
    }

    /// `fill` adds a block's numbers to an empty list.
    pub(crate) fn column(
        &mut self,
        length: u64,
        fill: &(dyn Fn(Range<u64>, &mut Vec<u32>) + Sync),
    ) -> io::Result<()> {
        self.lengths.push(length);
        let compress = |(compressor, numbers, planes): &mut (Option<_>, Vec<_>, Vec<_>),
                        start: u64| {
            numbers.clear();
            fill(start..length.min(start + BLOCK as u64), numbers);
            format::to_planes(numbers, planes);
            match compressor {
                Some(compressor) => compressor,
                None => compressor.insert(new_compressor()?),
            }
            .compress(planes)
        };
        for first in (0..length).step_by(BATCH * BLOCK) {
            let starts = Vec::from_iter((first..length).step_by(BLOCK).take(BATCH));
            for block in
                parallel::map(20_000 * starts.len() as u64, starts, Default::default, compress)
            {
                let block = block?;
                let (length, checksum) = (block.len() as u32, crc32fast::hash(&block));
                self.directory.extend(Entry { offset: self.offset, length, checksum }.to_bytes());
                self.append(&block)?;
            }
        }
        Ok(())
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.offset += bytes.len() as u64;
        self.output.write_all(bytes)
    }

    fn finish(mut self, kind: Kind) -> io::Result<()> {
        let directory = std::mem::take(&mut self.directory);
        let root =
            directory.chunks(PAGE * ENTRY).flat_map(|page| crc32fast::hash(page).to_le_bytes());
        let root = Vec::from_iter(root);
        self.append(&directory)?;
        self.append(&root)?;
        let mut lengths = [0; COLUMNS];
        lengths[..self.lengths.len()].copy_from_slice(&self.lengths);
        let header = Header {
            file_length: self.offset,
            kind,
            root_checksum: crc32fast::hash(&root),
            lengths,
        };
        self.output.seek(SeekFrom::Start(0))?;
        self.output.write_all(&header.to_bytes())?;
        self.output.flush()
    }
}

/// Among a few distinct values, short matches are chance, and cost more than they save.
fn new_compressor() -> io::Result<Compressor<'static>> {
    let mut compressor = Compressor::new(3)?;
    compressor.set_parameter(CParameter::MinMatch(5))?;
    Ok(compressor)
}
