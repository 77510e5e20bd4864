//! From text to words: the runs of characters between blanks.

use std::io::Read;
use std::ops::RangeInclusive;

use fearless_simd::{Level, dispatch};

use crate::digits::{plain_number, short_line};
use crate::{Decoder, ReadError};

/// Longer words are cut here, so that endless junk is refused at once.
pub(crate) const LONGEST_WORD: usize = 40;

/// What comes after the blanks.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Next {
    Word,
    LineEnd,
    End,
}

/// Streams words, and keeps count of the lines.
pub(crate) struct Words<R> {
    decoder: Decoder<R>,
    /// The piece of the input that is being read, and the offset of its next byte.
    text: String,
    at: usize,
    line: u64,
}

impl<R: Read> Words<R> {
    pub(crate) fn new(source: R) -> Self {
        Self { decoder: Decoder::new(source), text: String::new(), at: 0, line: 1 }
    }

    pub(crate) fn line(&self) -> u64 {
        self.line
    }

    /// The fast path: takes up to `most` plain numbers in `range` that come
    /// next on this line, and returns how many. It stops at anything unusual,
    /// and leaves that for [`Self::take_word`].
    #[inline]
    pub(crate) fn take_plain(
        &mut self,
        most: u64,
        range: &RangeInclusive<i64>,
        mut take: impl FnMut(i64),
    ) -> u64 {
        // Local copies stay in registers while `take` writes to memory.
        let bytes = self.text.as_bytes();
        let low = *range.start();
        let high = *range.end();
        let mut at = self.at;
        let mut taken = 0;
        at += usize::from(matches!(bytes.get(at), Some(b' ' | b'\t')));
        while taken < most
            && let Some(ahead) = bytes[at..].first_chunk()
            && let Some((value, length)) = plain_number(ahead)
            && (low <= value && value <= high)
        {
            take(value);
            taken += 1;
            at += length + 1;
            if !matches!(ahead[length], b' ' | b'\t') {
                // A line end is left for `skip_lines` to count.
                at -= 1;
                break;
            }
        }
        self.at = at;
        taken
    }

    /// At the end of a line, fills `rows` from the short lines of `length`
    /// small numbers that come next, and returns how many lines that took.
    pub(crate) fn take_short_lines(
        &mut self,
        length: usize,
        range: RangeInclusive<u8>,
        rows: &mut [i32],
    ) -> usize {
        let bytes = self.text.as_bytes();
        let mut at = self.at;
        let mut taken = 0;
        dispatch!(Level::new(), simd => {
            for row in rows.chunks_exact_mut(length) {
                let Some(text @ [b'\n', ..]) = bytes[at..].first_chunk::<33>() else { break };
                let Some(end) = short_line(simd, text, &range, row) else { break };
                at += end;
                taken += 1;
            }
        });
        self.at = at;
        self.line += taken as u64;
        taken
    }

    /// Takes the next word, up to one character past [`LONGEST_WORD`].
    pub(crate) fn take_word(&mut self) -> Result<String, ReadError> {
        let mut word = String::new();
        for _ in 0..=LONGEST_WORD {
            match self.peek()? {
                Some(character) if !is_blank(character) => {
                    word.push(character);
                    self.at += character.len_utf8();
                }
                _ => break,
            }
        }
        Ok(word)
    }

    /// Skips blanks, staying on this line.
    #[inline]
    pub(crate) fn skip_blanks(&mut self) -> Result<Next, ReadError> {
        loop {
            match self.peek()? {
                None => return Ok(Next::End),
                Some('\n') => return Ok(Next::LineEnd),
                Some(character) if is_blank(character) => self.at += character.len_utf8(),
                Some(_) => return Ok(Next::Word),
            }
        }
    }

    /// Skips blanks and line ends, and tells whether a word follows.
    #[inline]
    pub(crate) fn skip_lines(&mut self) -> Result<bool, ReadError> {
        loop {
            match self.skip_blanks()? {
                Next::LineEnd => {
                    self.at += 1;
                    self.line += 1;
                }
                next => return Ok(next == Next::Word),
            }
        }
    }

    #[inline]
    fn peek(&mut self) -> Result<Option<char>, ReadError> {
        if self.at == self.text.len() {
            self.at = 0;
            self.decoder.next_piece(&mut self.text)?;
        }
        Ok(self.text[self.at..].chars().next())
    }
}

/// Joining files with `cat` leaves byte-order marks inside, and DOS's `copy`
/// ends a file with Ctrl-Z.
#[inline]
pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{FEFF}' | '\u{1A}')
}
