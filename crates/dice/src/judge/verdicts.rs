//! The judge's answers, kept at one bit a case.

use std::io::{self, Write};

pub(super) const CASES_A_WORD: usize = u64::BITS as usize;

/// Whether each case has a third die, from [`Judge::answer`](super::Judge::answer).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdicts {
    /// Each word holds 64 cases, with the first in its lowest bit.
    words: Vec<u64>,
    cases: usize,
}

impl Verdicts {
    pub(super) fn new(words: Vec<u64>, cases: usize) -> Self {
        Self { words, cases }
    }

    /// For each case in order, whether it has a third die.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = bool> + '_ {
        (0..self.cases).map(|case| {
            let word = self.words[case / CASES_A_WORD];
            (word >> (case % CASES_A_WORD)) & 1 == 1
        })
    }

    /// Writes the judge's output: `yes` or `no`, a line a case. `output` needs
    /// no buffer.
    ///
    /// # Errors
    ///
    /// If `output` fails.
    pub fn write_judge_output(&self, mut output: impl Write) -> io::Result<()> {
        // Both lines are copied as four bytes, which leaves no branch to mispredict. The spare
        // byte after a `no` is overwritten by the next line.
        const LINES: [&[u8; 4]; 2] = [b"no\n ", b"yes\n"];

        let mut buffer = vec![0; 32 * 1024];
        let mut end = 0;
        for is_yes in self.iter() {
            if end + 4 > buffer.len() {
                output.write_all(&buffer[..end])?;
                end = 0;
            }
            buffer[end..end + 4].copy_from_slice(LINES[usize::from(is_yes)]);
            end += 3 + usize::from(is_yes);
        }
        output.write_all(&buffer[..end])?;
        output.flush()
    }
}
