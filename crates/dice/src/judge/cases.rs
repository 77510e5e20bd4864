//! The judge's input.

use std::io::Read;
use std::ops::RangeInclusive;

use loopwise_text::{Field, Lists, Numbers, ReadError};

const COUNT: Field = Field {
    name: "number of cases",
    range: 0..=i64::MAX,
    remedy: "start with the number of cases that follow",
};

/// Streams the cases, each of which is the faces of two dice.
pub(super) struct Cases<R> {
    numbers: Numbers<R>,
    lists: Lists,
    /// Numbers in a case.
    length: usize,
    declared: u64,
    read: u64,
}

impl<R: Read> Cases<R> {
    pub(super) fn open(
        input: R,
        faces: usize,
        range: RangeInclusive<i64>,
    ) -> Result<Self, ReadError> {
        let mut numbers = Numbers::new(input);
        let declared = numbers.opening(&COUNT)? as u64;
        let remedy = "correct it, or judge another range of faces";
        let lists = Lists {
            name: |case| format!("case {case}"),
            item: Field { name: "face", range, remedy },
            if_wrong_length: format!(
                "give each case two {faces}-sided dice, or judge another number of faces"
            ),
            if_missing: format!("add the rest of the {declared} cases, or correct that number"),
        };
        Ok(Self { numbers, lists, length: 2 * faces, declared, read: 0 })
    }

    /// Replaces `faces` with those of the next cases, `most` of them or fewer.
    pub(super) fn read(&mut self, most: usize, faces: &mut Vec<i32>) -> Result<(), ReadError> {
        let wanted = (self.declared - self.read).min(most as u64);
        faces.resize(wanted as usize * self.length, 0);
        let mut filled = 0;
        loop {
            let cases = self.numbers.short_lists(&self.lists, self.length, &mut faces[filled..]);
            filled += cases * self.length;
            if filled == faces.len() {
                self.read += wanted;
                return Ok(());
            }
            self.numbers.start_list(&self.lists)?;
            self.numbers.finish_list(&self.lists, self.length as u64, |face| {
                faces[filled] = face as i32;
                filled += 1;
            })?;
        }
    }

    /// Checks that the input ends with the last case, and returns their number.
    pub(super) fn close(self) -> Result<usize, ReadError> {
        let plural = if self.read == 1 { "" } else { "s" };
        let last = format!("{} case{plural}", self.read);
        self.numbers.end(&self.lists, &last, "remove it, or correct the number of cases")?;
        Ok(self.read as usize)
    }
}
