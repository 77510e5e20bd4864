//! A range of indexes, cut into runs of any lengths.

#[derive(Clone)]
pub(super) struct Runs {
    /// Where each starts, and then where the last ends.
    starts: Vec<u64>,
    /// The run of each index whose low `hint_bits` are zero. A binary search would take longer than the rest of a decoding.
    hints: Vec<u32>,
    hint_bits: u32,
}

impl Runs {
    /// There must be at least one, and none may be empty.
    pub(super) fn new(lengths: impl IntoIterator<Item = u64>) -> Self {
        let mut starts = vec![0];
        lengths.into_iter().for_each(|length| starts.push(starts[starts.len() - 1] + length));
        let (hint_bits, mut hints) =
            ((starts[starts.len() - 1] / starts.len() as u64).max(1).ilog2(), Vec::new());
        for (run, end) in (0..).zip(&starts[1..]) {
            hints.resize(end.div_ceil(1 << hint_bits) as usize, run);
        }
        Self { starts, hints, hint_bits }
    }

    #[inline(always)]
    pub(super) fn total(&self) -> u64 {
        self.starts[self.starts.len() - 1]
    }

    #[inline(always)]
    pub(super) fn start(&self, run: usize) -> u64 {
        self.starts[run]
    }

    /// An index's run, and its place in that.
    #[inline(always)]
    pub(super) fn find(&self, index: u64) -> Option<(usize, u64)> {
        let mut run = *self.hints.get((index >> self.hint_bits) as usize)? as usize;
        while *self.starts.get(run + 1)? <= index {
            run += 1;
        }
        Some((run, index - self.starts[run]))
    }
}
