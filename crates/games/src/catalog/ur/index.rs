//! Numbers the positions of Ur that are before a roll. It is part of the format of its tables.
//!
//! Pieces never come back from home, so each pair of numbers of pieces left is a slice. Within one,
//! the *major* side is the one with more left, or else the greater set of squares. Boards are ranked
//! by the major side's squares and then by the minor's, as binary numbers, and each board has two
//! ranks, for who is to move. Indexes run against the ranks. Every move but a capture raises the
//! rank, so a sweep carries values all the way back from the end.

use std::ops::Range;

use super::{HOME, SHARED, SQUARES, Side, Ur, UrPosition};
use crate::chance::Indexed;

/// How many sets of squares there are.
const SETS: usize = HOME as usize;
/// The squares before the shared ones.
const ENTRY_SQUARES: u32 = 4;
const ENTRY: u32 = (1 << ENTRY_SQUARES) - 1;

#[derive(Clone, Debug)]
pub(super) struct Index {
    /// In order of their indexes.
    slices: Vec<Slice>,
    /// For each slice and each set of the major side's squares, the highest index that they have.
    tops: Vec<u32>,
    /// For each number of pieces and each set, how many lower sets have no more squares than that.
    ranks: Vec<u16>,
    /// For each set of shared squares, every set beyond the entry with those squares squeezed out.
    squeezed: Vec<u16>,
}

#[derive(Clone, Debug)]
struct Slice {
    major_left: u32,
    minor_left: u32,
    indexes: Range<u32>,
}

/// The place of a slice among all of them.
#[inline(always)]
fn slice_number(major_left: u32, minor_left: u32) -> usize {
    (major_left * (major_left - 1) / 2 + minor_left - 1) as usize
}

/// Takes some squares out of a set, and moves the higher ones down to close the gaps.
fn squeeze(set: u32, taken: u32) -> u32 {
    let kept = (0..SQUARES).filter(|square| taken >> square & 1 == 0);
    kept.zip(0..).fold(0, |squeezed, (square, place)| squeezed | (set >> square & 1) << place)
}

/// Undoes [`squeeze`].
fn spread(squeezed: u32, taken: u32) -> u32 {
    let kept = (0..SQUARES).filter(|square| taken >> square & 1 == 0);
    kept.zip(0..).fold(0, |set, (square, place)| set | (squeezed >> place & 1) << square)
}

/// The greatest set of at most so many squares that is no greater than `set`.
#[inline(always)]
fn at_most(squares: u32, mut set: u32) -> u32 {
    while set.count_ones() > squares {
        set &= set - 1;
    }
    set
}

impl Index {
    pub(super) fn new(pieces: u32) -> Self {
        let mut ranks = Vec::new();
        for most in 0..=pieces {
            let mut lower_sets = 0;
            for set in 0..HOME {
                ranks.push(lower_sets);
                lower_sets += u16::from(set.count_ones() <= most);
            }
        }
        let mut squeezed = Vec::new();
        for taken in (0..=SHARED).step_by(1 << ENTRY_SQUARES) {
            squeezed.extend(
                (0..HOME).step_by(1 << ENTRY_SQUARES).map(|set| squeeze(set, taken) as u16),
            );
        }

        let mut index = Self { slices: Vec::new(), tops: Vec::new(), ranks, squeezed };
        for major_left in 1..=pieces {
            (1..=major_left).for_each(|minor_left| index.add_slice(major_left, minor_left));
        }
        index
    }

    fn add_slice(&mut self, major_left: u32, minor_left: u32) {
        let start = self.size();
        let mut end = start;
        let mut tops = vec![0; SETS];
        for major in (0..HOME).rev() {
            if major.count_ones() <= major_left {
                let greatest = greatest_minor(Side::new(major_left, major), minor_left);
                end += 2 * (self.rank(major, greatest) + 1);
            }
            tops[major as usize] = end.wrapping_sub(1);
        }
        self.tops.extend(tops);
        self.slices.push(Slice { major_left, minor_left, indexes: start..end });
    }

    fn size(&self) -> u32 {
        self.slices.last().map_or(0, |slice| slice.indexes.end)
    }

    /// How many lower sets the minor side could have, beside the major side's squares.
    #[inline(always)]
    fn rank(&self, major_squares: u32, minor: Side) -> u32 {
        let row = (major_squares & SHARED) << (SQUARES - 2 * ENTRY_SQUARES);
        let beyond_entry = self.squeezed[(row | minor.squares() >> ENTRY_SQUARES) as usize];
        self.ranks[(minor.0 & !(HOME - 1 - ENTRY)) as usize | usize::from(beyond_entry)].into()
    }

    #[inline(always)]
    fn index(&self, at: &UrPosition) -> u32 {
        let major = at.mover.max(at.other);
        let minor = at.mover.min(at.other);
        let top =
            self.tops[slice_number(major.left(), minor.left()) * SETS + major.squares() as usize];
        top - 2 * self.rank(major.squares(), minor) - u32::from(at.mover < at.other)
    }

    /// The two sides at an index, and whether the minor one is to move.
    fn cursor_at(&self, index: u32) -> Cursor {
        let number = self.slices.partition_point(|slice| slice.indexes.end <= index);
        let Slice { major_left, minor_left, .. } = self.slices[number];
        let tops = &self.tops[number * SETS..][..SETS];
        // Sets with too many squares have no indexes, and repeat the top of the next greater set.
        let major = tops.partition_point(|&top| top.wrapping_add(1) > index) - 1;
        let from_top = tops[major] - index;
        let ranks = &self.ranks[minor_left as usize * SETS..][..SETS];
        let squeezed = ranks.partition_point(|&rank| u32::from(rank) <= from_top / 2) - 1;
        Cursor {
            major: Side::new(major_left, major as u32),
            minor: Side::new(minor_left, spread(squeezed as u32, major as u32 & SHARED)),
            is_minors_turn: from_top % 2 == 1,
        }
    }
}

/// The greatest that the minor side can be, with so many pieces left.
fn greatest_minor(major: Side, left: u32) -> Side {
    let limit = if left == major.left() { major.squares() } else { HOME - 1 };
    Side::new(left, avoiding(major.squares() & SHARED, left, limit))
}

/// The greatest set of at most so many squares, none of them `taken`, that is no greater than `limit`.
#[inline(always)]
fn avoiding(taken: u32, squares: u32, limit: u32) -> u32 {
    let set = match (limit & taken).checked_ilog2() {
        // Once the highest clash is dropped, every lower square may be filled.
        Some(clash) => (limit | ((1 << clash) - 1)) & !taken,
        None => limit,
    };
    at_most(squares, set)
}

/// Walks through the positions in the order of their indexes.
struct Cursor {
    major: Side,
    minor: Side,
    is_minors_turn: bool,
}

impl Cursor {
    /// Where the sides are alike, both ranks stand for one position, which takes the first.
    #[inline(always)]
    fn position(&self) -> Option<UrPosition> {
        let (mover, other) =
            if self.is_minors_turn { (self.minor, self.major) } else { (self.major, self.minor) };
        (mover != other || !self.is_minors_turn).then_some(UrPosition { mover, other, roll: 0 })
    }

    #[inline(always)]
    fn advance(&mut self) {
        self.is_minors_turn = !self.is_minors_turn;
        if !self.is_minors_turn {
            return;
        }
        let left = self.minor.left();
        if let Some(lower) = self.minor.squares().checked_sub(1) {
            self.minor = Side::new(left, avoiding(self.major.squares() & SHARED, left, lower));
        } else if let Some(lower) = self.major.squares().checked_sub(1) {
            self.major = Side::new(self.major.left(), at_most(self.major.left(), lower));
            self.minor = greatest_minor(self.major, left);
        }
    }
}

impl Indexed for Ur {
    fn title(&self) -> String {
        format!("ur:{}", self.pieces)
    }

    fn size(&self) -> u64 {
        self.index.size().into()
    }

    #[inline(always)]
    fn index(&self, at: &UrPosition) -> Option<u64> {
        (at.roll == 0 && at.other.left() > 0).then(|| self.index.index(at).into())
    }

    fn position(&self, index: u64) -> Option<UrPosition> {
        (index < self.size()).then(|| self.index.cursor_at(index as u32))?.position()
    }

    #[inline(always)]
    fn positions(&self, indexes: Range<u64>) -> impl Iterator<Item = Option<UrPosition>> {
        let mut cursor = self.index.cursor_at(indexes.start.min(self.size() - 1) as u32);
        indexes.map(move |_| {
            let position = cursor.position();
            cursor.advance();
            position
        })
    }

    fn slice_ends(&self) -> Vec<u64> {
        self.index.slices.iter().map(|slice| slice.indexes.end.into()).collect()
    }
}
