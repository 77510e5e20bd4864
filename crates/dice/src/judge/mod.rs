//! The judge for USACO's "Non-Transitive Dice": whether each of many pairs has a third die.
//!
//! One thread reads a batch of [`cases`] while the others solve the batch before it. Small dice
//! come in few [`shapes`], so each shape is solved once and its answer is kept in a [`memo`].

mod cases;
mod memo;
mod shapes;
mod verdicts;

use std::io::Read;
use std::ops::RangeInclusive;

use loopwise_text::ReadError;
use smallvec::SmallVec;

use crate::Error;
use crate::completion;
use crate::support::checks::{check_faces, checked_range};
use crate::support::parallel;
use cases::Cases;
use memo::Memo;
use verdicts::CASES_A_WORD;
pub use verdicts::Verdicts;

/// A batch of cases has about this many faces.
const BATCH_FACES: usize = 32 * 1024;

/// Answers USACO's question for each pair of dice in a file: is there a third
/// die, so that each of the three beats one of the others more often than not?
///
/// ```
/// use loopwise_dice::Judge;
///
/// let input = "2\n4 5 6 7 2 4 5 10\n2 2 2 2 1 1 1 1\n";
/// let verdicts = Judge::new(4, 1..=10)?.answer(input.as_bytes())?;
/// assert!(verdicts.iter().eq([true, false]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judge {
    faces: usize,
    range: RangeInclusive<i32>,
}

impl Judge {
    /// A judge for dice of `faces` faces in `range`. USACO's has 4 in `1..=10`.
    ///
    /// # Errors
    ///
    /// If either is past the limits of [`complete`](crate::complete).
    pub fn new(faces: usize, range: RangeInclusive<i64>) -> Result<Self, Error> {
        check_faces(faces)?;
        Ok(Self { faces, range: checked_range(range)? })
    }

    /// How many faces each die has.
    pub fn faces(&self) -> usize {
        self.faces
    }

    /// The lowest face that is allowed, and the highest.
    pub fn range(&self) -> RangeInclusive<i64> {
        i64::from(*self.range.start())..=i64::from(*self.range.end())
    }

    /// Reads what [`answer`](Self::answer) does, and gives the faces of each case's two dice as they were written.
    pub fn cases(&self, input: impl Read) -> Result<Vec<[Vec<i64>; 2]>, ReadError> {
        let mut cases = Cases::open(input, self.faces, self.range())?;
        let mut all = Vec::new();
        let mut batch = Vec::new();
        loop {
            cases.read(BATCH_FACES / (2 * self.faces), &mut batch)?;
            if batch.is_empty() {
                return cases.close().map(|_| all);
            }
            let pairs =
                batch.chunks(2 * self.faces).map(|case| <[_; 2]>::from(case.split_at(self.faces)));
            all.extend(
                pairs.map(|pair| pair.map(|faces| faces.iter().copied().map(i64::from).collect())),
            );
        }
    }

    /// Reads the number of cases and then two dice's faces for each, wrapped over lines in any way.
    ///
    /// It streams, keeping one bit a case. It reads UTF-8, UTF-16 and
    /// Windows-1252 with any line ends, and `input` needs no buffer.
    ///
    /// # Errors
    ///
    /// At the first number that is missing, extra or out of range, or if
    /// `input` fails.
    pub fn answer(&self, input: impl Read) -> Result<Verdicts, ReadError> {
        let mut cases = Cases::open(input, self.faces, self.range())?;
        let memo = Memo::new();
        let mut words = Vec::new();
        let mut current = Vec::new();
        let mut next = Vec::new();
        let batch = (BATCH_FACES / (2 * self.faces)).next_multiple_of(CASES_A_WORD);
        let faces_a_word = CASES_A_WORD * 2 * self.faces;
        cases.read(batch, &mut current)?;
        while !current.is_empty() {
            let solve = |cases: &[i32]| self.word_of_verdicts(cases, &memo);
            let read = || cases.read(batch, &mut next);
            parallel::extend_meanwhile(&mut words, &current, faces_a_word, solve, read)?;
            std::mem::swap(&mut current, &mut next);
        }
        Ok(Verdicts::new(words, cases.close()?))
    }

    /// Solves up to 64 cases, and gives a bit for each, with the first case in the lowest bit.
    fn word_of_verdicts(&self, cases: &[i32], memo: &Memo) -> u64 {
        let shapes = shapes::of_cases(cases, self.faces, &self.range);
        let mut word = 0;
        for (index, case) in cases.chunks_exact(2 * self.faces).enumerate() {
            let has_third = match &shapes {
                Some(shapes) => memo.answer(shapes[index], || self.has_third(case)),
                None => self.has_third(case),
            };
            word |= u64::from(has_third) << index;
        }
        word
    }

    /// Solves one case, which is the faces of one die and then those of the other.
    fn has_third(&self, case: &[i32]) -> bool {
        // Dice of up to 12 faces are sorted on the stack.
        let mut case = SmallVec::<[i32; 24]>::from_slice(case);
        let (a, b) = case.split_at_mut(self.faces);
        a.sort_unstable();
        b.sort_unstable();
        completion::exists(a, b, self.faces, self.range.clone())
    }
}
