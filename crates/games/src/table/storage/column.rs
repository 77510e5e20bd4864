//! One of a table's lists of numbers.
//!
//! A forged table can have good checksums, so each number is checked before it is relied on.

use std::ops::Range;
use std::sync::Arc;

use super::Storage;
use crate::Value;
use crate::table::Error;
use crate::table::format::{BLOCK, decode, numbers_in};

pub(crate) struct Column {
    storage: Arc<Storage>,
    first_block: u64,
    length: u64,
}

impl Column {
    pub(in crate::table) fn new(storage: &Arc<Storage>, number: usize) -> Self {
        Self {
            storage: storage.clone(),
            first_block: storage.first_blocks[number],
            length: storage.header.lengths[number],
        }
    }

    pub(crate) fn len(&self) -> u64 {
        self.length
    }

    #[inline]
    pub(crate) fn get(&self, index: u64) -> Result<u32, Error> {
        if index >= self.length {
            return Err(Error::Malformed);
        }
        let block = index / BLOCK as u64;
        let place = index as usize % BLOCK;
        self.storage.number(self.first_block + block, numbers_in(block, self.length), place)
    }

    /// A number that must be under `limit`.
    #[inline]
    pub(crate) fn get_under(&self, limit: u64, index: u64) -> Result<u32, Error> {
        let number = self.get(index)?;
        if u64::from(number) < limit { Ok(number) } else { Err(Error::Malformed) }
    }

    /// A value in a game of so many positions. No distance can be greater than that.
    #[inline]
    pub(crate) fn value(&self, positions: u64, index: u64) -> Result<Value, Error> {
        let limit = positions.saturating_add(1).saturating_mul(2);
        self.get_under(limit, index).map(decode)
    }

    /// Where one list lies in `items`, given that this column says where each list ends.
    ///
    /// The range is checked here, since memory is reserved by its length.
    pub(crate) fn span(&self, list: u64, items: &Self) -> Result<Range<u64>, Error> {
        let end_of = |list| self.get_under(items.length + 1, list).map(u64::from);
        let start = if list == 0 { 0 } else { end_of(list - 1)? };
        Ok(start..end_of(list)?)
    }

    /// Some numbers that are the bytes of UTF-8.
    pub(crate) fn text(&self, range: Range<u64>) -> Result<String, Error> {
        let mut bytes = Vec::new();
        for index in range {
            bytes.push(self.get_under(0x100, index)? as u8);
        }
        String::from_utf8(bytes).map_err(|_| Error::Malformed)
    }

    /// The numbers of some whole blocks, which are not cached.
    pub(crate) fn read_once(&self, range: Range<u64>) -> Result<Vec<u32>, Error> {
        let mut numbers = Vec::new();
        for block in range.step_by(BLOCK).map(|start| start / BLOCK as u64) {
            let count = numbers_in(block, self.length);
            let planes = self.storage.read_block(self.first_block + block)?;
            if planes.len() == count {
                numbers.extend(planes.iter().map(|&byte| u32::from(byte)));
            } else {
                numbers.extend((0..count).map(|place| super::from_planes(&planes, count, place)));
            }
        }
        Ok(numbers)
    }
}
