//! A range of indexes that is cut into runs of any lengths, kept as prefix sums.
//!
//! A game's index gives a run to each way of placing some of its pieces, and numbers the ways
//! of placing the rest within that run.

#[derive(Clone)]
pub(super) struct Runs {
    /// Where each run starts, and then where the last one ends.
    starts: Vec<u64>,
    /// The run of each index that is a multiple of `1 << hint_bits`. A search starts from the
    /// nearest of these, since a binary search would take longer than the rest of a decoding.
    hints: Vec<u32>,
    hint_bits: u32,
}

/// Where an index lies among the runs.
pub(super) struct Location {
    pub(super) run: usize,
    /// How far it is from the start of that run.
    pub(super) offset: u64,
}

impl Runs {
    /// There must be at least one run, and none may be empty.
    pub(super) fn new(lengths: impl IntoIterator<Item = u64>) -> Self {
        let mut starts = vec![0];
        let mut total = 0;
        for length in lengths {
            total += length;
            starts.push(total);
        }
        // This makes about one hint for each run.
        let mean_length = total / starts.len() as u64;
        let hint_bits = mean_length.max(1).ilog2();
        let mut hints = Vec::new();
        for (run, end) in starts[1..].iter().enumerate() {
            hints.resize(end.div_ceil(1 << hint_bits) as usize, run as u32);
        }
        Self { starts, hints, hint_bits }
    }

    /// How many indexes there are in all.
    #[inline(always)]
    pub(super) fn total(&self) -> u64 {
        self.starts[self.starts.len() - 1]
    }

    #[inline(always)]
    pub(super) fn start(&self, run: usize) -> u64 {
        self.starts[run]
    }

    #[inline(always)]
    pub(super) fn length(&self, run: usize) -> u64 {
        self.starts[run + 1] - self.starts[run]
    }

    /// `None` if the index is past the last run.
    #[inline(always)]
    pub(super) fn locate(&self, index: u64) -> Option<Location> {
        let mut run = *self.hints.get((index >> self.hint_bits) as usize)? as usize;
        while *self.starts.get(run + 1)? <= index {
            run += 1;
        }
        Some(Location { run, offset: index - self.starts[run] })
    }
}
