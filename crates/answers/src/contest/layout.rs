//! Reads an input as a judge's validator does: plain decimal numbers, one space apart, on lines that each end in LF.

use std::ops::RangeInclusive;

use loopwise_text::{ReadError, quote};

pub(super) struct Strict<'a> {
    rest: &'a [u8],
    line: u64,
    is_at_line_start: bool,
}

impl<'a> Strict<'a> {
    pub(super) fn new(input: &'a [u8]) -> Result<Self, ReadError> {
        let strict = Self { rest: input, line: 1, is_at_line_start: true };
        let marks: [&[u8]; 3] = [b"\xEF\xBB\xBF", b"\xFF\xFE", b"\xFE\xFF"];
        if marks.iter().any(|mark| input.starts_with(mark)) {
            return Err(strict.breach(
                "the file starts with a byte-order mark",
                "save it as ASCII, or as UTF-8 without one",
            ));
        }
        Ok(strict)
    }

    pub(super) fn breach(&self, cause: impl Into<String>, remedy: &str) -> ReadError {
        ReadError::at(self.line, cause, remedy.to_owned())
    }

    /// Reads the next number of this line. `name` says what it is, such as "step 2 of 3".
    pub(super) fn number(
        &mut self,
        name: impl Fn() -> String,
        range: RangeInclusive<i64>,
    ) -> Result<i64, ReadError> {
        if !std::mem::replace(&mut self.is_at_line_start, false) {
            self.rest = self.rest.strip_prefix(b" ").ok_or_else(|| self.stray(&name()))?;
        }
        let length = self.rest.iter().position(u8::is_ascii_whitespace).unwrap_or(self.rest.len());
        if length == 0 {
            return Err(self.stray(&name()));
        }
        let (word, rest) = self.rest.split_at(length);
        self.rest = rest;
        let word = String::from_utf8_lossy(word);
        let digits = word.strip_prefix('-').unwrap_or(&word);
        let is_plain = word == "0" || digits.starts_with(|first| ('1'..='9').contains(&first));
        if !is_plain || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
            let cause =
                format!("{} is `{}`, which is not a plain whole number", name(), quote(&word));
            return Err(
                self.breach(cause, "write only its digits, with no plus sign or leading zero")
            );
        }
        word.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let remedy = format!("keep it from {} to {}", range.start(), range.end());
            self.breach(
                format!("{} is {}, which is past its limits", name(), quote(&word)),
                &remedy,
            )
        })
    }

    /// `contents` says what the line has had, such as "its 3 steps".
    pub(super) fn end_line(&mut self, contents: &str) -> Result<(), ReadError> {
        match self.rest {
            [b'\n', rest @ ..] => self.rest = rest,
            [] => return Err(self.breach("the last line has no line end", "end it with one LF")),
            [b' ', next, ..] if !next.is_ascii_whitespace() => {
                return Err(self.breach(
                    format!("the line goes on after {contents}"),
                    "end it there, or correct the count",
                ));
            }
            _ => return Err(self.stray("the line's end")),
        }
        self.line += 1;
        self.is_at_line_start = true;
        Ok(())
    }

    pub(super) fn end_file(self) -> Result<(), ReadError> {
        match self.rest {
            [] => Ok(()),
            rest if rest.trim_ascii().is_empty() => {
                Err(self.breach("there is a blank line at the end", "remove it"))
            }
            _ => Err(self.breach(
                "the file goes on after its last line",
                "remove the rest, or correct the count",
            )),
        }
    }

    /// Names the blank, or the end, that stands where something else is `wanted`.
    fn stray(&self, wanted: &str) -> ReadError {
        match self.rest {
            [] => self.breach(
                format!("the file ends before {wanted}"),
                "add what is missing, or correct the count",
            ),
            [b'\n', ..] => self.breach(
                format!("the line ends before {wanted}"),
                "put it on this line, or correct the count",
            ),
            [b'\r', ..] => {
                self.breach("the line has a carriage return", "end each line with LF alone")
            }
            [b' ', ..] => {
                self.breach(format!("there is an extra space before {wanted}"), "remove it")
            }
            _ => self.breach(
                format!("there is a tab or the like before {wanted}"),
                "part numbers with one space",
            ),
        }
    }
}
