//! The cells of an index, cut into *shards* so that each thread can change one of its own.
//!
//! A level may decide only a few of billions of cells, and the next level must find them. So
//! each *line* of 64 cells has a dirty bit, its *mark*, which is set when one of them is decided.
//! The 64 lines whose marks share a word make a *page*.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::legend::ONE_MOVE_LEFT;
use crate::explicit::link::Verdict;
use crate::support::bits::ones;
use crate::support::memory::reserve;

/// The cells in a line.
const LINE: usize = 64;
/// The lines in a page.
const PAGE_LINES: usize = 64;
/// The cells in a page.
pub(super) const PAGE: usize = PAGE_LINES * LINE;

/// With about this many shards or more, threads can share them evenly.
const ENOUGH_SHARDS: u64 = 128;
/// A shard has at most 2 to this power of cells, so that it stays in cache while it changes.
const MOST_SHARD_BITS: u32 = 18;

/// The codes that are needed to deliver one level's messages.
#[derive(Clone, Copy)]
pub(super) struct LevelCodes {
    /// How many codes, from [`ONE_MOVE_LEFT`] on, are counts of moves.
    pub(super) counts: u32,
    /// The code of a cell that a message makes a win.
    pub(super) win: u32,
    /// The code of a cell that a message makes a loss.
    pub(super) lose: u32,
}

/// A page that has at least one marked line.
#[derive(Clone, Copy)]
pub(super) struct MarkedPage {
    /// The index of its first cell.
    pub(super) start: u64,
    marks: u64,
}

impl MarkedPage {
    pub(super) fn marked_lines(self) -> u32 {
        self.marks.count_ones()
    }

    /// The first index of each marked line.
    #[inline(always)]
    pub(super) fn line_starts(self) -> impl Iterator<Item = u64> {
        ones(self.marks).map(move |line| self.start + (line * LINE) as u64)
    }
}

/// All the cells of an index.
pub(super) struct Shards {
    /// How many indexes there are.
    pub(super) size: u64,
    /// Each shard but the last has 2 to this power of cells.
    pub(super) bits: u32,
    pub(super) list: Vec<Shard>,
}

/// The cells of some consecutive indexes.
pub(super) struct Shard {
    cells: Cells,
    /// For each page, a bit for each line in which this level has decided a cell.
    marks: Vec<u64>,
    /// When this is false, there is no need to look at the marks.
    may_have_marks: bool,
}

/// Cells start at one byte, and are widened when the codes outgrow them.
enum Cells {
    OneByte(Vec<u8>),
    TwoBytes(Vec<u16>),
    FourBytes(Vec<u32>),
}

/// Evaluates `$work` with `$name` bound to the vector inside `$cells`, whatever its width.
macro_rules! at_any_width {
    ($cells:expr, $name:ident => $work:expr) => {
        match $cells {
            Cells::OneByte($name) => $work,
            Cells::TwoBytes($name) => $work,
            Cells::FourBytes($name) => $work,
        }
    };
}

/// An unsigned integer that holds a code.
trait Cell: Copy + Eq {
    /// The code must fit.
    fn from_code(code: u32) -> Self;
    fn code(self) -> u32;
}

macro_rules! impl_cell {
    ($($integer:ty),*) => {$(
        impl Cell for $integer {
            #[inline(always)]
            fn from_code(code: u32) -> Self {
                code as Self
            }

            #[inline(always)]
            fn code(self) -> u32 {
                self.into()
            }
        }
    )*};
}
impl_cell!(u8, u16, u32);

/// The bytes that a cell needs to hold this code.
pub(super) fn width(code: u32) -> u64 {
    match code {
        ..0x100 => 1,
        0x100..0x1_0000 => 2,
        _ => 4,
    }
}

impl Shards {
    /// The binary logarithm of a shard's length, for an index of this size.
    pub(super) fn bits(size: u64) -> u32 {
        let even_share = (size / ENOUGH_SHARDS).max(1);
        even_share.ilog2().clamp(PAGE.ilog2(), MOST_SHARD_BITS)
    }

    /// Makes shards that have no cells yet, but room for them all. `None` if the system refuses it.
    pub(super) fn new(size: u64) -> Option<Self> {
        let bits = Self::bits(size);
        let mut list = Vec::new();
        for number in 0..size.div_ceil(1 << bits) {
            let first_index = number << bits;
            let length = (size - first_index).min(1 << bits) as usize;
            list.push(Shard {
                cells: Cells::OneByte(reserve(length)?),
                marks: vec![0; length.div_ceil(PAGE)],
                may_have_marks: false,
            });
        }
        Some(Self { size, bits, list })
    }

    /// The indexes of the shard with this number.
    pub(super) fn range(size: u64, number: usize) -> Range<u64> {
        let bits = Self::bits(size);
        let start = (number as u64) << bits;
        start..size.min(start + (1 << bits))
    }

    /// The cells of an index's shard, and the index's offset among them.
    #[inline(always)]
    fn locate(&self, index: u64) -> (&Cells, usize) {
        let shard = &self.list[(index >> self.bits) as usize];
        (&shard.cells, index as usize % (1 << self.bits))
    }

    #[inline]
    pub(super) fn code(&self, index: u64) -> u32 {
        let (cells, offset) = self.locate(index);
        at_any_width!(cells, cells => cells[offset].code())
    }

    /// Appends to `codes` those of a range of indexes, which must lie within one shard.
    #[cfg(feature = "tables")]
    pub(super) fn copy(&self, range: Range<u64>, codes: &mut Vec<u32>) {
        let (cells, offset) = self.locate(range.start);
        let end = offset + range.count();
        at_any_width!(cells, cells => append(codes, &cells[offset..end]));
    }

    /// The indexes whose cells hold `code`, in the line that begins at `line_start`.
    #[inline]
    pub(super) fn find_in_line(&self, line_start: u64, code: u32) -> impl Iterator<Item = u64> {
        let (cells, offset) = self.locate(line_start);
        let found =
            at_any_width!(cells, cells => match_mask(&cells[offset..], Cell::from_code(code)));
        ones(found).map(move |cell| line_start + cell as u64)
    }

    /// Fills `pages` with those that have marks, in order, and clears the marks.
    pub(super) fn take_marks(&mut self, pages: &mut Vec<MarkedPage>) {
        pages.clear();
        for (number, shard) in self.list.iter_mut().enumerate() {
            if !shard.may_have_marks {
                continue;
            }
            shard.may_have_marks = false;
            let first_index = (number as u64) << self.bits;
            for (page, marks) in shard.marks.iter_mut().enumerate() {
                if *marks != 0 {
                    let start = first_index + (page * PAGE) as u64;
                    pages.push(MarkedPage { start, marks: std::mem::take(marks) });
                }
            }
        }
    }
}

impl Shard {
    /// Appends cells, and widens the shard if their codes need it. `None` if the system refuses the room.
    pub(super) fn extend(&mut self, codes: &[u32]) -> Option<()> {
        // The union of the codes' bits is as wide as the greatest code, and is quicker to find.
        let all_bits = codes.iter().fold(0, |bits, code| bits | code);
        self.widen(width(all_bits))?;
        at_any_width!(&mut self.cells, cells => append(cells, codes));
        Some(())
    }

    /// Makes each cell at least so many bytes wide. `None` if the system refuses the room.
    pub(super) fn widen(&mut self, bytes: u64) -> Option<()> {
        match (&self.cells, bytes) {
            (Cells::OneByte(cells), 2) => self.cells = Cells::TwoBytes(widened(cells)?),
            (Cells::OneByte(cells), 4) => self.cells = Cells::FourBytes(widened(cells)?),
            (Cells::TwoBytes(cells), 4) => self.cells = Cells::FourBytes(widened(cells)?),
            _ => {}
        }
        Some(())
    }

    /// Marks every line.
    pub(super) fn mark_all(&mut self) {
        let lines = at_any_width!(&self.cells, cells => cells.len().div_ceil(LINE));
        for (page, marks) in self.marks.iter_mut().enumerate() {
            // Only the last page can be short of lines.
            let missing_lines = (PAGE_LINES * (page + 1)).saturating_sub(lines);
            *marks = u64::MAX >> missing_lines;
        }
        self.may_have_marks = true;
    }

    /// Delivers messages, whose positions are offsets within this shard.
    pub(super) fn receive(&mut self, messages: &[Verdict], codes: LevelCodes) {
        at_any_width!(&mut self.cells, cells => deliver(cells, &mut self.marks, messages, codes));
        self.may_have_marks = true;
    }
}

/// A copy in wider cells, with room for as many more as the original had.
fn widened<C: Cell>(cells: &Vec<impl Cell>) -> Option<Vec<C>> {
    let mut wider = reserve(cells.capacity())?;
    append(&mut wider, cells);
    Some(wider)
}

fn append<C: Cell>(cells: &mut Vec<C>, more: &[impl Cell]) {
    cells.extend(more.iter().map(|cell| C::from_code(cell.code())));
}

/// A bit for each of the first 64 `cells` that equals `wanted`.
#[inline]
fn match_mask<C: Cell>(cells: &[C], wanted: C) -> u64 {
    // Multiplying by this moves the lowest bit of each of a word's eight bytes into its top byte.
    const GATHER_LOW_BITS: u64 = 0x0102_0408_1020_4080;

    // The comparisons vectorise if each gives a byte, so the bytes are packed into bits afterwards.
    let mut hits = [0; LINE];
    for (hit, &cell) in hits.iter_mut().zip(cells) {
        *hit = u8::from(cell == wanted);
    }
    let (words, _) = hits.as_chunks();
    let mut mask = 0;
    for &bytes in words.iter().rev() {
        let eight_bits = u64::from_le_bytes(bytes).wrapping_mul(GATHER_LOW_BITS) >> 56;
        mask = (mask << 8) | eight_bits;
    }
    mask
}

/// Applies each message to its cell, if that still holds a count. A winning move decides the
/// cell. A losing move lowers the count, and decides the cell if it was the last.
///
/// Nothing here branches on a cell's code, so that one cache miss doesn't hold up the next.
fn deliver<C: Cell>(cells: &mut [C], marks: &mut [u64], messages: &[Verdict], codes: LevelCodes) {
    for message in messages {
        let offset = message.position() as usize;
        let wins = message.wins();
        let code = cells[offset].code();
        let is_count = code.wrapping_sub(ONE_MOVE_LEFT) < codes.counts;
        let decides = wins | (code == ONE_MOVE_LEFT);
        let value = select_unpredictable(wins, codes.win, codes.lose);
        let new_code = select_unpredictable(decides, value, code.wrapping_sub(1));
        cells[offset] = C::from_code(select_unpredictable(is_count, new_code, code));

        let line = offset / LINE % PAGE_LINES;
        marks[offset / PAGE] |= u64::from(is_count & decides) << line;
    }
}
