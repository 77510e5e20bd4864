//! The cells of an index, in runs that one thread at a time may change.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::legend::LAST_MOVE;
use crate::explicit::link::Verdict;
use crate::support::memory::reserve;

/// Cells that are marked, and later searched, as one.
pub(super) const LINE: usize = 64;
/// The lines whose marks share a word.
pub(super) const PAGE: usize = 64 * LINE;

/// The codes that one level's messages lead to.
#[derive(Clone, Copy)]
pub(super) struct Verdicts {
    pub(super) counts: u32,
    pub(super) win: u32,
    pub(super) lose: u32,
}

pub(super) struct Shards {
    pub(super) size: u64,
    /// Each shard but the last has 2 to this power of cells.
    pub(super) bits: u32,
    pub(super) list: Vec<Shard>,
}

pub(super) struct Shard {
    cells: Cells,
    /// A bit for each line with a cell that was decided at this level.
    marks: Vec<u64>,
    is_marked: bool,
}

enum Cells {
    Narrow(Vec<u8>),
    Wide(Vec<u16>),
    Widest(Vec<u32>),
}

/// Compiles `$work` once for each width.
macro_rules! at_any_width {
    ($cells:expr, $name:ident => $work:expr) => {
        match $cells {
            Cells::Narrow($name) => $work,
            Cells::Wide($name) => $work,
            Cells::Widest($name) => $work,
        }
    };
}

trait Cell: Copy + Eq {
    fn of(code: u32) -> Self;
    fn code(self) -> u32;
}

macro_rules! cells {
    ($($width:ty),*) => {$(
        impl Cell for $width {
            #[inline(always)]
            fn of(code: u32) -> Self {
                code as Self
            }

            #[inline(always)]
            fn code(self) -> u32 {
                self.into()
            }
        }
    )*};
}
cells!(u8, u16, u32);

/// The bytes that a cell needs for such a code.
pub(super) fn width(code: u32) -> u64 {
    match code {
        ..0x100 => 1,
        0x100..0x1_0000 => 2,
        _ => 4,
    }
}

impl Shards {
    /// Enough shards to share out evenly, each small enough to stay in cache.
    pub(super) fn bits(size: u64) -> u32 {
        (size / 128).max(1).ilog2().clamp(PAGE.ilog2(), 18)
    }

    /// Empty ones, unless the system refuses the room for their cells.
    pub(super) fn new(size: u64) -> Option<Self> {
        let bits = Self::bits(size);
        let shard = |number: u64| {
            let length = (size - (number << bits)).min(1 << bits) as usize;
            let (cells, marks) = (Cells::Narrow(reserve(length)?), vec![0; length.div_ceil(PAGE)]);
            Some(Shard { cells, marks, is_marked: false })
        };
        Some(Self {
            size,
            bits,
            list: (0..size.div_ceil(1 << bits)).map(shard).collect::<Option<_>>()?,
        })
    }

    /// The indexes of a shard.
    pub(super) fn range(size: u64, number: usize) -> Range<u64> {
        let bits = Self::bits(size);
        (number as u64) << bits..size.min((number as u64 + 1) << bits)
    }

    #[inline(always)]
    fn locate(&self, index: u64) -> (&Cells, usize) {
        (&self.list[(index >> self.bits) as usize].cells, index as usize % (1 << self.bits))
    }

    #[inline]
    pub(super) fn code(&self, index: u64) -> u32 {
        let (cells, offset) = self.locate(index);
        at_any_width!(cells, cells => cells[offset].code())
    }

    /// Adds the codes of a range that lies within one shard.
    #[cfg(feature = "tables")]
    pub(super) fn copy(&self, range: Range<u64>, codes: &mut Vec<u32>) {
        let ((cells, offset), length) = (self.locate(range.start), range.count());
        at_any_width!(cells, cells => codes.extend(cells[offset..][..length].iter().map(|cell| cell.code())));
    }

    /// A bit for each cell that has `code`, in the line that starts at `index`.
    #[inline]
    pub(super) fn search(&self, index: u64, code: u32) -> u64 {
        let (cells, offset) = self.locate(index);
        at_any_width!(cells, cells => matches(&cells[offset..], Cell::of(code)))
    }

    /// Clears the marks, and gives each page that had any: its first index and its marks.
    pub(super) fn take_marks(&mut self, pages: &mut Vec<(u64, u64)>) {
        pages.clear();
        for (number, shard) in (0..).zip(&mut self.list).filter(|(_, shard)| shard.is_marked) {
            let starts = (number << self.bits..).step_by(PAGE);
            let marks = shard.marks.iter_mut().map(std::mem::take);
            pages.extend(starts.zip(marks).filter(|&(_, marks)| marks != 0));
            shard.is_marked = false;
        }
    }
}

impl Shard {
    /// Adds cells, which get as wide as they must.
    pub(super) fn extend(&mut self, codes: &[u32]) -> Option<()> {
        self.widen(width(codes.iter().fold(0, |bits, code| bits | code)))?;
        at_any_width!(&mut self.cells, cells => append(cells, codes));
        Some(())
    }

    /// `None` if the system refuses the room.
    pub(super) fn widen(&mut self, bytes: u64) -> Option<()> {
        fn widened<C: Cell>(cells: &Vec<impl Cell>) -> Option<Vec<C>> {
            let mut wider = reserve(cells.capacity())?;
            append(&mut wider, cells);
            Some(wider)
        }
        match (&self.cells, bytes) {
            (Cells::Narrow(cells), 2) => self.cells = Cells::Wide(widened(cells)?),
            (Cells::Narrow(cells), 4) => self.cells = Cells::Widest(widened(cells)?),
            (Cells::Wide(cells), 4) => self.cells = Cells::Widest(widened(cells)?),
            _ => {}
        }
        Some(())
    }

    pub(super) fn mark_all(&mut self) {
        let lines = at_any_width!(&self.cells, cells => cells.len().div_ceil(LINE));
        for (page, marks) in self.marks.iter_mut().enumerate() {
            *marks = u64::MAX >> (64 * (page + 1)).saturating_sub(lines);
        }
        self.is_marked = true;
    }

    /// Each message is a cell's offset, and whether a move from it wins or else loses.
    pub(super) fn receive(&mut self, messages: &[Verdict], verdicts: Verdicts) {
        at_any_width!(&mut self.cells, cells => decide(cells, &mut self.marks, messages, verdicts));
        self.is_marked = true;
    }
}

fn append<C: Cell>(cells: &mut Vec<C>, more: &[impl Cell]) {
    cells.extend(more.iter().map(|cell| C::of(cell.code())));
}

#[inline]
fn matches<C: Cell>(cells: &[C], wanted: C) -> u64 {
    let mut hits = [0; LINE];
    hits.iter_mut().zip(cells).for_each(|(hit, &cell)| *hit = u8::from(cell == wanted));
    // The product gathers eight bytes' low bits in its top byte.
    let gather = |&bytes| u64::from_le_bytes(bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    hits.as_chunks().0.iter().rev().fold(0, |bits, bytes| bits << 8 | gather(bytes))
}

/// Nothing here branches on a cell, so no miss holds up the next.
fn decide<C: Cell>(cells: &mut [C], marks: &mut [u64], messages: &[Verdict], verdicts: Verdicts) {
    for message in messages {
        let offset = message.position() as usize;
        let wins = message.wins();
        let code = cells[offset].code();
        let (is_open, settles) =
            (code.wrapping_sub(LAST_MOVE) < verdicts.counts, wins | (code == LAST_MOVE));
        let verdict = select_unpredictable(wins, verdicts.win, verdicts.lose);
        let after = select_unpredictable(settles, verdict, code.wrapping_sub(1));
        cells[offset] = C::of(select_unpredictable(is_open, after, code));
        marks[offset / PAGE] |= u64::from(is_open & settles) << (offset / LINE % 64);
    }
}
