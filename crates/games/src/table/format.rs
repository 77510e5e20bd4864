//! The bytes of format 1, which `docs/table-format.md` describes.
//!
//! Checksums form a tree: the header's covers the root's, which covers those of the
//! directory's pages, which cover the blocks'. So any block can be checked alone.

use super::{Error, Kind};
use crate::Value;

/// As in PNG, a transfer that takes it for text spoils it.
const MAGIC: [u8; 8] = *b"\x89LOOP\r\n\0";
pub(super) const VERSION: u32 = 1;

/// The magic, the version and their checksum, which every format will start with.
const PRELUDE: usize = 16;
pub(super) const HEADER: usize = PRELUDE + 16 + 8 * COLUMNS + 4;
pub(super) const COLUMNS: usize = 11;
/// Numbers in a block. A query of the longest games reads about a thousand blocks.
pub(crate) const BLOCK: usize = 4096;
/// Entries in a page of the directory.
pub(super) const PAGE: usize = 128;
pub(super) const ENTRY: usize = 16;

/// Every kind starts with the same two columns.
pub(crate) const TITLE: usize = 0;
pub(crate) const FACTS: usize = 1;

const KINDS: [Kind; 4] = [Kind::Graph, Kind::Ring, Kind::Indexed, Kind::Checkpoint];

/// Whether a file that starts so is meant as a table, even if it is cut off or damaged.
pub fn is_table(start: &[u8]) -> bool {
    let alike = start.iter().zip(MAGIC).filter(|&(&byte, magic)| byte == magic).count();
    alike >= 7 || start.starts_with(&MAGIC[..5]) || (alike > 0 && alike == start.len())
}

pub(super) struct Header {
    pub(super) file_length: u64,
    pub(super) kind: Kind,
    pub(super) root_checksum: u32,
    /// The numbers in each column.
    pub(super) lengths: [u64; COLUMNS],
}

/// Where a block is, and its checksum.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) offset: u64,
    pub(super) length: u32,
    pub(super) checksum: u32,
}

fn seal(bytes: &mut Vec<u8>) {
    bytes.extend(crc32fast::hash(bytes).to_le_bytes());
}

fn is_sealed(bytes: &[u8]) -> bool {
    bytes.split_last_chunk().is_some_and(|(rest, sum)| crc32fast::hash(rest).to_le_bytes() == *sum)
}

fn number<const N: usize>(bytes: &[u8], at: usize) -> [u8; N] {
    std::array::from_fn(|byte| bytes[at + byte])
}

impl Header {
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [&MAGIC[..], &VERSION.to_le_bytes()].concat();
        seal(&mut bytes);
        bytes.extend(self.file_length.to_le_bytes());
        bytes.extend((self.kind as u32).to_le_bytes());
        bytes.extend(self.root_checksum.to_le_bytes());
        bytes.extend(self.lengths.into_iter().flat_map(u64::to_le_bytes));
        seal(&mut bytes);
        bytes
    }

    /// `bytes` is as much of the header as there is in a file of `length` bytes.
    pub(super) fn from_bytes(bytes: &[u8], length: u64) -> Result<Self, Error> {
        let cut_off = Error::CutOff { length, whole: None };
        if !is_table(bytes) {
            return Err(Error::NotATable);
        } else if bytes.len() < PRELUDE {
            return Err(cut_off);
        } else if !bytes.starts_with(&MAGIC) || !is_sealed(&bytes[..PRELUDE]) {
            return Err(Error::Damaged { offset: 0 });
        }
        match u32::from_le_bytes(number(bytes, 8)) {
            VERSION if bytes.len() < HEADER => return Err(cut_off),
            VERSION if is_sealed(bytes) => {}
            0..=VERSION => return Err(Error::Damaged { offset: 0 }),
            version => return Err(Error::Newer { version }),
        }
        let kind = KINDS.get(u32::from_le_bytes(number(bytes, 24)) as usize);
        let header = Self {
            file_length: u64::from_le_bytes(number(bytes, 16)),
            kind: *kind.ok_or(Error::Malformed)?,
            root_checksum: u32::from_le_bytes(number(bytes, 28)),
            lengths: std::array::from_fn(|column| {
                u64::from_le_bytes(number(bytes, 32 + 8 * column))
            }),
        };
        match header.file_length {
            whole if whole > length => Err(Error::CutOff { length, whole: Some(whole) }),
            whole if whole < length => Err(Error::Damaged { offset: whole }),
            _ => Ok(header),
        }
    }
}

impl Entry {
    pub(super) fn to_bytes(self) -> impl Iterator<Item = u8> {
        let rest = [self.length, self.checksum].into_iter().flat_map(u32::to_le_bytes);
        self.offset.to_le_bytes().into_iter().chain(rest)
    }

    pub(super) fn from_bytes(bytes: &[u8; ENTRY]) -> Self {
        let [length, checksum] = [8, 12].map(|at| u32::from_le_bytes(number(bytes, at)));
        Self { offset: u64::from_le_bytes(number(bytes, 0)), length, checksum }
    }
}

/// Replaces `planes` with every number's low byte, then every second byte, and so on
/// while any is not zero. Bytes of one weight compress better together.
pub(super) fn to_planes(numbers: &[u32], planes: &mut Vec<u8>) {
    let bits = numbers.iter().fold(1, |bits, number| bits | number).ilog2();
    planes.clear();
    for shift in (0..=bits).step_by(8) {
        planes.extend(numbers.iter().map(|number| (number >> shift) as u8));
    }
}

/// One of the `count` numbers in a block.
#[inline]
pub(super) fn from_planes(planes: &[u8], count: usize, place: usize) -> u32 {
    if planes.len() == count {
        return planes[place].into();
    }
    planes[place..]
        .iter()
        .step_by(count)
        .rev()
        .fold(0, |number, &byte| number << 8 | u32::from(byte))
}

pub(crate) fn encode(value: Value) -> u32 {
    match value {
        Value::Draw => 0,
        Value::Lose(distance) => 2 * distance + 1,
        Value::Win(distance) => 2 * distance + 2,
    }
}

pub(crate) fn decode(number: u32) -> Value {
    match number {
        0 => Value::Draw,
        _ if number % 2 == 1 => Value::Lose(number / 2),
        _ => Value::Win(number / 2 - 1),
    }
}

/// How many numbers a block holds, in a column of some length.
#[inline]
pub(super) fn numbers_in(block: u64, length: u64) -> usize {
    (length - block * BLOCK as u64).min(BLOCK as u64) as usize
}
