//! Which lines of cells a level has changed.
//!
//! A level may decide only a few of billions of cells, and the next level must find them. So each
//! line has a dirty bit, its *mark*. The 64 lines whose marks share a word make a *page*.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::cells::LINE;
use crate::support::bits::ones;

/// The cells in a page.
pub(super) const PAGE: u64 = 64 * LINE;

/// A page that has at least one marked line.
#[derive(Clone, Copy)]
pub(super) struct MarkedPage {
    /// The index of its first cell.
    pub(super) start: u64,
    marks: u64,
}

impl MarkedPage {
    /// Every page of so many cells, with every line marked.
    pub(super) fn all(size: u64) -> impl Iterator<Item = Self> {
        (0..size).step_by(PAGE as usize).map(move |start| {
            let lines = (size - start).min(PAGE).div_ceil(LINE);
            Self { start, marks: u64::MAX >> (64 - lines) }
        })
    }

    pub(super) fn marked_lines(self) -> u32 {
        self.marks.count_ones()
    }

    /// The indexes of each marked line, among so many in all.
    #[inline(always)]
    pub(super) fn lines(self, size: u64) -> impl Iterator<Item = Range<u64>> {
        let starts = ones(self.marks).map(move |line| self.start + line as u64 * LINE);
        starts.map(move |start| start..size.min(start + LINE))
    }
}

pub(super) struct Marks {
    /// A word for each page, with a bit for each line.
    lines: Vec<AtomicU64>,
    /// A bit for each page that has a mark, so that a tiny level takes a tiny time.
    pages: Vec<AtomicU64>,
}

impl Marks {
    pub(super) fn new(size: u64) -> Self {
        let zeros = |words: u64| (0..words).map(|_| AtomicU64::default()).collect();
        let pages = size.div_ceil(PAGE);
        Self { lines: zeros(pages), pages: zeros(pages.div_ceil(64)) }
    }

    /// Marks an index's line.
    #[inline(always)]
    pub(super) fn mark(&self, index: u64) {
        let page = (index / PAGE) as usize;
        let bit = 1 << (index / LINE % 64);
        // Reading first keeps the threads from fighting over a word that needs no change.
        let is_new = self.lines[page].load(Relaxed) & bit == 0;
        if is_new && self.lines[page].fetch_or(bit, Relaxed) == 0 {
            self.pages[page / 64].fetch_or(1 << (page % 64), Relaxed);
        }
    }

    /// Adds the marked pages to a list, in order, and clears their marks.
    pub(super) fn take(&mut self, marked: &mut Vec<MarkedPage>) {
        for (number, word) in self.pages.iter_mut().enumerate() {
            for bit in ones(std::mem::take(word.get_mut())) {
                let page = 64 * number + bit;
                let marks = std::mem::take(self.lines[page].get_mut());
                marked.push(MarkedPage { start: page as u64 * PAGE, marks });
            }
        }
    }
}
