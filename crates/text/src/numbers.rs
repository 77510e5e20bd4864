//! From words to a stream of whole numbers, as a contest judge gives them.

use std::io::Read;
use std::ops::RangeInclusive;

use crate::words::{LONGEST_WORD, Next, Words};
use crate::{ReadError, quote};

/// What one number means, and the values that it may take.
#[derive(Debug)]
pub struct Field {
    /// A bare noun, such as "step".
    pub name: &'static str,
    /// The values that it may take.
    pub range: RangeInclusive<i64>,
    /// The remedy for any other value.
    pub remedy: &'static str,
}

impl Field {
    fn parse(&self, word: &str, line: u64) -> Result<i64, ReadError> {
        let Self { name, range, remedy } = self;
        let Some(digits) = digits_of(word) else {
            return Err(ReadError::at(
                line,
                format!("the {name} `{}` is not a whole number", quote(word)),
                "write whole numbers in digits, with only spaces between them",
            ));
        };
        if digits.len() >= LONGEST_WORD {
            let cause = format!("the {name} {} has too many digits", quote(word));
            return Err(ReadError::at(line, cause, *remedy));
        }
        match word.replace('\u{2212}', "-").parse() {
            Ok(value) if range.contains(&value) => Ok(value),
            _ => {
                let cause =
                    format!("the {name} {word} is outside {}..{}", range.start(), range.end());
                Err(ReadError::at(line, cause, *remedy))
            }
        }
    }
}

/// What the lists of numbers in an input hold, and the words for what can go wrong with them.
pub struct Lists {
    /// Names a list by its place from 1, as in "case 3".
    pub name: fn(u64) -> String,
    /// Each number of a list.
    pub item: Field,
    /// The remedy for a list with too few or too many numbers.
    pub if_wrong_length: String,
    /// The remedy for an input that ends where a list should start.
    pub if_missing: String,
}

/// Streams a judge's input: an opening number, and then lists of numbers.
///
/// Any wrapping of the same numbers reads the same. But people mostly give each list a line. So
/// if the input turns out to have too few numbers or too many, the error points at the list from
/// which on the lists and the lines disagree.
///
/// Every method fails if the input can't be decoded or is not what it expects.
///
/// ```
/// use loopwise_text::{Field, Lists, Numbers};
///
/// let length = Field { name: "length", range: 1..=8, remedy: "use 1 to 8 digits" };
/// let lists = Lists {
///     name: |_| "the code".to_owned(),
///     item: Field { name: "digit", range: 0..=9, remedy: "use 0 to 9" },
///     if_wrong_length: "give as many digits as the length says".to_owned(),
///     if_missing: "add the code".to_owned(),
/// };
/// let mut numbers = Numbers::new("3 4\r\n0\t7".as_bytes());
/// let length = numbers.opening(&length)?;
/// let mut code = Vec::new();
/// numbers.start_list(&lists)?;
/// numbers.finish_list(&lists, length as u64, |digit| code.push(digit))?;
/// numbers.end(&lists, "the code", "remove it")?;
/// assert_eq!(code, [4, 0, 7]);
/// # Ok::<(), loopwise_text::ReadError>(())
/// ```
pub struct Numbers<R> {
    words: Words<R>,
    layout: Layout,
}

impl<R: Read> Numbers<R> {
    /// Wraps a source, which needs no buffer of its own.
    pub fn new(source: R) -> Self {
        Self { words: Words::new(source), layout: Layout::default() }
    }

    /// Reads the number that opens the input.
    pub fn opening(&mut self, field: &Field) -> Result<i64, ReadError> {
        if !self.words.skip_lines()? {
            let remedy = format!("start it with the {}", field.name);
            return Err(ReadError::at(1, "the input is empty", remedy));
        }
        let value = self.number(field)?;
        if self.words.skip_blanks()? == Next::Word {
            self.layout.is_mid_line = true;
            self.layout.opening = Some(format!("taking the first {value} as the {}", field.name));
        }
        Ok(value)
    }

    /// Moves to the first number of the next list.
    #[inline]
    pub fn start_list(&mut self, lists: &Lists) -> Result<(), ReadError> {
        let line_before = self.words.line();
        if !self.words.skip_lines()? {
            return Err(self.layout.missing_list(lists, line_before));
        }
        let place = self.layout.latest.place + 1;
        self.layout.latest = Extent { place, first_line: self.words.line(), ..Extent::default() };
        Ok(())
    }

    /// Reads the number that a list starts with, such as its length.
    pub fn number(&mut self, field: &Field) -> Result<i64, ReadError> {
        let word = self.words.take_word()?;
        field.parse(&word, self.words.line()).map_err(|error| self.layout.with_opening(error))
    }

    /// Hands the list's remaining `length` numbers to `take`, as they arrive.
    #[inline]
    pub fn finish_list(
        &mut self,
        lists: &Lists,
        length: u64,
        mut take: impl FnMut(i64),
    ) -> Result<(), ReadError> {
        self.layout.latest.length = length;
        let mut found = 0;
        loop {
            found += self.words.take_plain(length - found, &lists.item.range, &mut take);
            if found == length {
                break;
            }
            if self.words.skip_blanks()? == Next::Word {
                take(self.item(lists)?);
                found += 1;
                continue;
            }
            self.layout.latest.wrap = Some(Wrap { line: self.words.line(), found });
            if !self.words.skip_lines()? {
                return Err(self.layout.short_list(lists));
            }
        }
        let is_mid_line = self.words.skip_blanks()? == Next::Word;
        self.layout.end_list(is_mid_line);
        Ok(())
    }

    /// Reads one number of a list, however it is written.
    fn item(&mut self, lists: &Lists) -> Result<i64, ReadError> {
        self.number(&lists.item).map_err(|error| self.layout.with_wrap(error, lists))
    }

    /// A shortcut through many short lists that have a line each. It fills `items` with as many
    /// lists of `length` numbers as it can take at a glance, and returns how many.
    ///
    /// What stops it may be no fault, so read the next list the long way.
    pub fn short_lists(&mut self, lists: &Lists, length: usize, items: &mut [i32]) -> usize {
        let range = &lists.item.range;
        if self.layout.is_mid_line || length == 0 || *range.end() < 0 {
            return 0;
        }
        // The shortcut takes numbers of one or two digits, so no bound past 100 matters.
        let low = (*range.start()).clamp(0, 100) as u8;
        let high = (*range.end()).clamp(0, 100) as u8;
        let taken = self.words.take_short_lines(length, low..=high, items);
        if taken > 0 {
            let place = self.layout.latest.place + taken as u64;
            self.layout.latest = Extent { place, ..Extent::default() };
        }
        taken
    }

    /// Checks that nothing comes after `last`, which names what was read.
    pub fn end(mut self, lists: &Lists, last: &str, remedy: &str) -> Result<(), ReadError> {
        if !self.words.skip_lines()? {
            return Ok(());
        }
        let word = self.words.take_word()?;
        let line = self.words.line();
        let cause = format!("`{}` is extra, after {last}", quote(&word));
        let error = match self.layout.slip {
            _ if digits_of(&word).is_none() => {
                ReadError::at(line, cause, "remove it, as the input holds numbers only")
            }
            Some(slip) => slip.error(lists, &format!("on line {line} {cause}")),
            None => ReadError::at(line, cause, remedy),
        };
        Err(self.layout.with_opening(error))
    }
}

/// How the lists have lain on the lines. It serves only to word errors.
#[derive(Default)]
struct Layout {
    /// The list that is being read, or was read last.
    latest: Extent,
    /// Whether the list before ended with more to come on its line.
    is_mid_line: bool,
    /// The latest list that started a line, if neither it nor any list since has ended one.
    slip: Option<Extent>,
    /// What the opening number was taken for, if more follows it on its line.
    opening: Option<String>,
}

impl Layout {
    #[inline]
    fn end_list(&mut self, is_mid_line: bool) {
        if !is_mid_line {
            self.slip = None;
        } else if !self.is_mid_line {
            self.slip = Some(self.latest);
        }
        self.is_mid_line = is_mid_line;
    }

    /// The error for an input that ends on `line`, where a list should start.
    #[cold]
    fn missing_list(&self, lists: &Lists, line: u64) -> ReadError {
        let name = (lists.name)(self.latest.place + 1);
        let cause = format!("the input ends here, without {name}");
        let error = ReadError::at(line, cause, lists.if_missing.as_str());
        self.with_opening(self.with_wrap(error, lists))
    }

    /// The error for an input that ends inside a list.
    #[cold]
    fn short_list(&self, lists: &Lists) -> ReadError {
        let error = match self.slip {
            Some(slip) => {
                let name = (lists.name)(self.latest.place);
                slip.error(lists, &format!("the input ends inside {name}"))
            }
            None => self.latest.error(lists, "the input ends there"),
        };
        self.with_opening(error)
    }

    /// An input whose first line was forgotten has a number of a list taken for its opening.
    fn with_opening(&self, error: ReadError) -> ReadError {
        match &self.opening {
            Some(remark) => error.adding(remark),
            None => error,
        }
    }

    /// A list that is short takes the numbers that were meant for the next.
    fn with_wrap(&self, error: ReadError, lists: &Lists) -> ReadError {
        if self.latest.wrap.is_none() {
            return error;
        }
        let name = (lists.name)(self.latest.place);
        error.adding(&format!("{name} runs on from line {}", self.latest.first_line))
    }
}

/// Where one list lies.
#[derive(Clone, Copy, Default)]
struct Extent {
    /// Its place among the lists, from 1.
    place: u64,
    length: u64,
    first_line: u64,
    /// The last line end that came before it was full.
    wrap: Option<Wrap>,
}

#[derive(Clone, Copy)]
struct Wrap {
    line: u64,
    /// The numbers that the list had by then.
    found: u64,
}

impl Extent {
    /// Blames this list for a `misfit` of the whole stream.
    fn error(&self, lists: &Lists, misfit: &str) -> ReadError {
        let Self { place, length, first_line, wrap } = *self;
        let has = match wrap {
            None => "this line has more".to_owned(),
            Some(Wrap { line, found }) if line == first_line => format!("this line has {found}"),
            Some(Wrap { line, found }) => format!("lines {first_line} to {line} have {found}"),
        };
        let name = (lists.name)(place);
        let item = lists.item.name;
        let plural = if length == 1 { "" } else { "s" };
        let cause = format!("{name} needs {length} {item}{plural}, but {has}, and {misfit}");
        ReadError::at(first_line, cause, lists.if_wrong_length.as_str())
    }
}

/// The digits of a word that is a whole number.
fn digits_of(word: &str) -> Option<&str> {
    let digits = word.strip_prefix(['-', '+', '\u{2212}']).unwrap_or(word);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then_some(digits)
}
