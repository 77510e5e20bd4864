//! The bytes of format 1, which `docs/table-format.md` describes.
//!
//! Checksums form a tree: the header's covers the root's, which covers those of the
//! directory's pages, which cover the blocks'. So any block can be checked alone.

use super::{Error, Kind};
use crate::Value;

/// As with PNG's signature, a transfer that changes line ends or high bits visibly spoils it.
const MAGIC: [u8; 8] = *b"\x89LOOP\r\n\0";
pub(super) const VERSION: u32 = 1;

/// The magic, the version and their checksum, which every format will start with.
const PRELUDE: usize = 16;
/// The prelude, the file's length, the kind, the root's checksum, the columns' lengths and a checksum.
pub(super) const HEADER: usize = LENGTHS_AT + 8 * COLUMNS + 4;

// Where each field of the header starts.
const VERSION_AT: usize = 8;
const FILE_LENGTH_AT: usize = 16;
const KIND_AT: usize = 24;
const ROOT_CHECKSUM_AT: usize = 28;
const LENGTHS_AT: usize = 32;

pub(super) const COLUMNS: usize = 11;
/// Numbers in a block. A query of the longest games reads about a thousand blocks.
pub(crate) const BLOCK: usize = 4096;
/// Entries in a page of the directory.
pub(super) const PAGE: usize = 128;
/// The bytes in an entry of the directory.
pub(super) const ENTRY: usize = 16;

/// Every kind starts with the same two columns.
pub(crate) const TITLE: usize = 0;
pub(crate) const FACTS: usize = 1;

const KINDS: [Kind; 10] = [
    Kind::Graph,
    Kind::Ring,
    Kind::Indexed,
    Kind::Checkpoint,
    Kind::Slice,
    Kind::Manifest,
    Kind::Sliced,
    Kind::ChanceGraph,
    Kind::ChanceIndexed,
    Kind::ChanceCheckpoint,
];

/// Whether a file that starts so is meant as a table, even if it is cut off or damaged.
pub fn is_table(start: &[u8]) -> bool {
    let alike = start.iter().zip(MAGIC).filter(|&(&byte, magic)| byte == magic).count();
    let has_one_bad_byte_at_most = alike >= MAGIC.len() - 1;
    let went_through_text = start.starts_with(b"\x89LOOP");
    let is_cut_off = alike > 0 && alike == start.len();
    has_one_bad_byte_at_most || went_through_text || is_cut_off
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

/// Appends the checksum of the bytes so far.
#[cfg(feature = "tables")]
fn seal(bytes: &mut Vec<u8>) {
    bytes.extend(crc32fast::hash(bytes).to_le_bytes());
}

/// Whether the bytes end with the checksum of the rest.
fn is_sealed(bytes: &[u8]) -> bool {
    bytes.split_last_chunk().is_some_and(|(rest, sum)| crc32fast::hash(rest).to_le_bytes() == *sum)
}

fn u32_at(bytes: &[u8], at: usize) -> u32 {
    u32::from_le_bytes(std::array::from_fn(|byte| bytes[at + byte]))
}

fn u64_at(bytes: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(std::array::from_fn(|byte| bytes[at + byte]))
}

impl Header {
    #[cfg(feature = "tables")]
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
        match u32_at(bytes, VERSION_AT) {
            VERSION if bytes.len() < HEADER => return Err(cut_off),
            VERSION if is_sealed(bytes) => {}
            0..=VERSION => return Err(Error::Damaged { offset: 0 }),
            version => return Err(Error::Newer { version }),
        }
        let kind = KINDS.get(u32_at(bytes, KIND_AT) as usize);
        let header = Self {
            file_length: u64_at(bytes, FILE_LENGTH_AT),
            kind: *kind.ok_or(Error::Malformed)?,
            root_checksum: u32_at(bytes, ROOT_CHECKSUM_AT),
            lengths: std::array::from_fn(|column| u64_at(bytes, LENGTHS_AT + 8 * column)),
        };
        match header.file_length {
            whole if whole > length => Err(Error::CutOff { length, whole: Some(whole) }),
            whole if whole < length => Err(Error::Damaged { offset: whole }),
            _ => Ok(header),
        }
    }
}

impl Entry {
    #[cfg(feature = "tables")]
    pub(super) fn to_bytes(self) -> impl Iterator<Item = u8> {
        let rest = [self.length, self.checksum].into_iter().flat_map(u32::to_le_bytes);
        self.offset.to_le_bytes().into_iter().chain(rest)
    }

    pub(super) fn from_bytes(bytes: &[u8; ENTRY]) -> Self {
        Self { offset: u64_at(bytes, 0), length: u32_at(bytes, 8), checksum: u32_at(bytes, 12) }
    }
}

/// Replaces `planes` with every number's low byte, then every second byte, and so on
/// while any is not zero. Bytes of one weight compress better together.
#[cfg(feature = "tables")]
pub(super) fn to_planes(numbers: &[u32], planes: &mut Vec<u8>) {
    let bits = numbers.iter().fold(1, |bits, number| bits | number).ilog2();
    planes.clear();
    for shift in (0..=bits).step_by(8) {
        planes.extend(numbers.iter().map(|number| (number >> shift) as u8));
    }
}

/// Puts together one of the `count` numbers in a block.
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

/// The number that stands for a value in a table.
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
