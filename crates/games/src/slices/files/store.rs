//! Where the slices' tables are kept: in a folder, in memory, or all inside one table.

use std::fs::File;
use std::io::{self, Cursor, ErrorKind};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use loopwise_system::Replacement;

use super::Files;
use crate::slices::Sliced;
use crate::table::format::BLOCK;
use crate::table::writer::{self, Head, Writer};
use crate::table::{Column, Destination, Error, Kind, ReadAt, Table};

// The columns that follow the title and the facts, in a table that holds every slice.
const ENDS: usize = 2;
const BYTES: usize = 3;

/// A group of fewer indexes is solved again in under a second, and waiting for the disk would slow it.
const WORTH_FLUSHING: u64 = 2_000_000;

pub(in crate::slices) enum Store {
    Folder(PathBuf),
    /// Each slice's table, once it is solved.
    Memory(Vec<OnceLock<Arc<[u8]>>>),
    Table(Table),
}

/// The right to save a slice.
pub(in crate::slices) enum Claim<'a> {
    File(Replacement),
    Memory(&'a OnceLock<Arc<[u8]>>),
}

impl Store {
    pub(in crate::slices) fn folder(path: &Path) -> Result<Self, Error> {
        // A folder that is open must still be found if the process changes its directory.
        std::path::absolute(path).map(Self::Folder).map_err(Error::Read)
    }

    pub(in crate::slices) fn memory(slices: usize) -> Self {
        Self::Memory(vec![OnceLock::new(); slices])
    }

    pub(in crate::slices) fn table(table: Table, game: &impl Sliced) -> Result<Self, Error> {
        table.expect(Kind::Sliced, Some(&game.title()))?;
        if table.column(ENDS).len() != 2 * game.slices() as u64 {
            return Err(Error::OtherRules { title: game.title() });
        }
        Ok(Self::Table(table))
    }
}

impl Claim<'_> {
    pub(super) fn save(
        self,
        head: Head<'_>,
        columns: impl FnOnce(&mut Writer<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        match self {
            Self::File(file) => writer::save(file, head, columns),
            Self::Memory(slot) => {
                let mut bytes = Cursor::new(Vec::new());
                writer::write(&mut bytes, head, columns)?;
                slot.get_or_init(|| bytes.into_inner().into());
                Ok(())
            }
        }
    }
}

impl<G: Sliced> Files<G> {
    /// Whether anything is kept for a slice, fit or not.
    pub(in crate::slices) fn has(&self, slice: usize) -> bool {
        match &self.store {
            Store::Folder(folder) => folder.join(self.file_name(slice)).exists(),
            Store::Memory(tables) => tables[slice].get().is_some(),
            Store::Table(_) => true,
        }
    }

    /// Refuses a folder that can't be written, or a slice that another process is solving.
    pub(in crate::slices) fn claim(&self, slice: usize) -> Result<Claim<'_>, Error> {
        match &self.store {
            Store::Folder(folder) => {
                let path = folder.join(self.file_name(slice));
                let file = Replacement::begin(&path).map_err(Error::Write)?;
                let indexes = self.plan.groups[self.plan.group_of[slice]].indexes();
                Ok(Claim::File(if indexes < WORTH_FLUSHING {
                    file.without_flushing()
                } else {
                    file
                }))
            }
            Store::Memory(tables) => Ok(Claim::Memory(&tables[slice])),
            Store::Table(_) => Err(Error::Write(ErrorKind::Unsupported.into())),
        }
    }

    /// The bytes of a slice's table.
    pub(super) fn source(&self, slice: usize) -> Result<Box<dyn ReadAt>, Error> {
        Ok(match &self.store {
            Store::Folder(folder) => Box::new(Reopened(folder.join(self.file_name(slice)))),
            Store::Memory(tables) => {
                let missing = || Error::Read(ErrorKind::NotFound.into());
                Box::new(tables[slice].get().ok_or_else(missing)?.clone())
            }
            Store::Table(table) => Box::new(Nested::new(table, slice as u64)?),
        })
    }

    /// Saves every slice's table, end to end, inside one table.
    pub(in crate::slices) fn save_whole(&self, destination: Destination<'_>) -> Result<(), Error> {
        let slices = 0..self.game.slices();
        let sources = slices.map(|slice| self.source(slice)).collect::<Result<Vec<_>, _>>()?;
        let mut bounds = vec![0];
        for (slice, source) in sources.iter().enumerate() {
            bounds.push(bounds[slice] + source.size().map_err(Error::Read)?);
        }
        let halves = bounds[1..].iter().flat_map(|&end| [end as u32, (end >> 32) as u32]);

        let fill = |Range { mut start, end }: Range<u64>, block: &mut Vec<u32>| {
            while start < end {
                let slice = bounds.partition_point(|&bound| bound <= start) - 1;
                let mut bytes = vec![0; (end.min(bounds[slice + 1]) - start) as usize];
                sources[slice].fill_at(start - bounds[slice], &mut bytes).map_err(Error::Read)?;
                start += bytes.len() as u64;
                block.extend(bytes.into_iter().map(u32::from));
            }
            Ok(())
        };
        let head = Head { kind: Kind::Sliced, title: &self.game.title(), facts: &[] };
        writer::save(destination, head, |writer| {
            writer.numbers(&Vec::from_iter(halves))?;
            writer.column(bounds[sources.len()], &fill)
        })
    }
}

/// A file that is opened anew for each read. A folder may have more files than a process can keep open.
struct Reopened(PathBuf);

impl ReadAt for Reopened {
    fn size(&self) -> io::Result<u64> {
        Ok(self.0.metadata()?.len())
    }

    fn fill_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        File::open(&self.0)?.fill_at(offset, buffer)
    }
}

/// A slice's table inside another table. A fault of the outer one is passed on inside an I/O error.
struct Nested {
    bytes: Column,
    extent: Range<u64>,
}

impl Nested {
    fn new(table: &Table, slice: u64) -> Result<Self, Error> {
        let ends = table.column(ENDS);
        let end_of = |slice: u64| {
            let low = u64::from(ends.get(2 * slice)?);
            Ok::<_, Error>(u64::from(ends.get(2 * slice + 1)?) << 32 | low)
        };
        let start = if slice == 0 { 0 } else { end_of(slice - 1)? };
        let end = end_of(slice)?;
        let bytes = table.column(BYTES);
        if start > end || end > bytes.len() {
            return Err(Error::Malformed);
        }
        Ok(Self { bytes, extent: start..end })
    }
}

impl ReadAt for Nested {
    fn size(&self) -> io::Result<u64> {
        Ok(self.extent.end - self.extent.start)
    }

    fn fill_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        let start = self.extent.start.saturating_add(offset);
        let end = start.saturating_add(buffer.len() as u64);
        if end > self.extent.end {
            return Err(ErrorKind::UnexpectedEof.into());
        }
        let skipped = start % BLOCK as u64;
        let numbers = self.bytes.read_once(start - skipped..end).map_err(io::Error::other)?;
        for (byte, &number) in buffer.iter_mut().zip(&numbers[skipped as usize..]) {
            *byte = number as u8;
        }
        Ok(())
    }
}
