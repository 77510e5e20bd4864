//! From lines to cells.

use std::borrow::Cow;

use csv_core::ReadFieldResult;
use memchr::{memchr3, memmem};

use super::comments::{Comments, IsName, is_remark};
use super::punctuation::Group;
use crate::words::is_blank;
use crate::{Message, ReadError};

/// In order of preference: a comma is often there for other reasons.
pub(super) const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];

type Take<'a> = dyn FnMut(u64, &[&str]) -> Result<(), ReadError> + 'a;

pub(super) struct Splitter {
    /// `None` if only blanks part the cells.
    pub(super) separator: Option<char>,
    /// The line that the next text starts on.
    pub(super) line: u64,
    /// About the first quotation that seems to hold rows.
    pub(super) note: Option<Message>,
    /// It is slow to build, so that waits for the first quotation.
    csv: Option<csv_core::Reader>,
}

impl Splitter {
    pub(super) fn new(separator: Option<char>) -> Self {
        Self { separator, line: 1, note: None, csv: None }
    }

    /// Tells the separator from the start of a text.
    pub(super) fn for_text(text: &str) -> Self {
        Self::new(text.lines().next().and_then(declared).or_else(|| commonest_separator(text)))
    }

    /// Splits whole lines, and returns how many bytes it used: all but a row whose quote stays open.
    #[inline]
    pub(super) fn split(
        &mut self,
        text: &str,
        comments: &mut Comments,
        is_name: IsName<'_>,
        take: &mut impl FnMut(u64, &[&str]) -> Result<(), ReadError>,
    ) -> Result<usize, ReadError> {
        let separator = self.separator.unwrap_or(' ') as u8;
        let mut at = 0;
        let mut cells = Vec::new();
        // Where the next bracket and the next `//` are. The first row may be `sep=;`, so is not plain.
        let mut bracket = 0;
        let mut slashes = 0;
        while at < text.len() {
            let rest = &text.as_bytes()[at..];
            if at > bracket {
                bracket = at + memchr3(b'(', b'[', b'{', rest).unwrap_or(rest.len());
            }
            if at > slashes {
                slashes = at + memmem::find(rest, b"//").unwrap_or(rest.len());
            }
            let plain = &text[..bracket.min(slashes)];
            // Most rows have no mark but their separators, and need no second look.
            while let Some(end) = plain_row(plain, at, separator, &mut cells) {
                take(self.line, &cells)?;
                at = end;
                self.line += 1;
            }
            let Some(length) = self.any_row(&text[at..], comments, is_name, take)? else { break };
            self.line += text[at..at + length].matches('\n').count() as u64;
            at += length;
        }
        Ok(at)
    }

    /// Reads the row or comment that `text` starts with, and returns its length.
    fn any_row(
        &mut self,
        text: &str,
        comments: &mut Comments,
        is_name: IsName<'_>,
        take: &mut Take<'_>,
    ) -> Result<Option<usize>, ReadError> {
        let Some(line) = text.split_inclusive('\n').next() else { return Ok(None) };
        let data = comments.strip(self.line, line, is_name);
        if self.line == 1 && declared(line.trim_end_matches('\n')).is_some() {
            return Ok(Some(line.len()));
        }
        // A row with no comment may run over more lines, inside quotes.
        let mut rest = if data.len() < line.len() { data } else { text };
        let mut cells = Vec::new();
        let mut has_groups = true;
        loop {
            rest = rest.trim_start_matches(|mark| is_blank(mark) && !self.is_hard_end(mark));
            if rest.starts_with('"') {
                let Some(cell) = self.quoted_cell(&mut rest)? else { return Ok(None) };
                cells.push(Cow::Owned(cell));
            } else {
                let (cell, after) = rest.split_at(cell_end(rest, self.separator, &mut has_groups));
                cells.push(Cow::Borrowed(cell.trim_end_matches(is_blank)));
                rest = after;
            }
            let mut after = rest.chars();
            let end = after.next();
            rest = after.as_str();
            if matches!(end, None | Some('\n')) {
                break;
            }
        }
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        if !cells.is_empty() {
            take(self.line, &Vec::from_iter(cells.iter().map(|cell| &cell[..])))?;
        }
        Ok(Some(if data.len() < line.len() { line.len() } else { text.len() - rest.len() }))
    }

    fn is_hard_end(&self, mark: char) -> bool {
        mark == '\n' || Some(mark) == self.separator
    }

    /// Takes the cell that `rest` starts with, up to its separator. `None` if its quote stays open.
    fn quoted_cell(&mut self, rest: &mut &str) -> Result<Option<String>, ReadError> {
        let delimiter = self.separator.unwrap_or(' ');
        let build = || csv_core::ReaderBuilder::new().delimiter(delimiter as u8).build();
        let csv = self.csv.get_or_insert_with(build);
        csv.reset();
        let mut cell = Vec::new();
        let mut length = 0;
        let mut buffer = [0; 256];
        loop {
            // A line end stands in for the end of the text, and closes no quotation.
            let at_end = length == rest.len();
            let input = if at_end { b"\n" } else { &rest.as_bytes()[length..] };
            let (result, read, written) = csv.read_field(input, &mut buffer);
            cell.extend_from_slice(&buffer[..written]);
            length += read;
            match result {
                ReadFieldResult::Field { .. } => break,
                _ if at_end => return Ok(None),
                _ => {}
            }
        }
        // The parser adds whatever follows the closing quote to the cell. It is read again here.
        let close = rest[..length - 1].rfind('"').unwrap_or(0) + 1;
        cell.truncate(cell.len() - (length - 1 - close));
        *rest = &rest[close..];
        let (tail, after) = rest.split_at(cell_end(rest, self.separator, &mut false));
        *rest = after;
        let cell = String::from_utf8_lossy(&cell).into_owned();
        self.check_quotation(&cell, tail)?;
        Ok(Some(cell + tail.trim_end_matches(is_blank)))
    }

    /// Two stray quotation marks swallow the rows between them.
    fn check_quotation(&mut self, cell: &str, tail: &str) -> Result<(), ReadError> {
        let last_line = self.line + cell.matches('\n').count() as u64;
        if last_line == self.line {
            return Ok(());
        }
        let cause = format!("a quotation mark makes one cell of the text up to line {last_line}");
        let remedy = "if that is not meant, close it or remove it";
        if tail.contains(|mark| !is_blank(mark)) {
            return Err(ReadError::at(self.line, cause, remedy));
        } else if cell.contains(self.separator.unwrap_or(' ')) && self.note.is_none() {
            self.note = Some(format!("on line {}, {cause}; {remedy}", self.line).into());
        }
        Ok(())
    }
}

/// The separator that a line such as `sep=;` names.
fn declared(line: &str) -> Option<char> {
    line.strip_prefix("sep=")?.parse().ok().filter(char::is_ascii)
}

/// Where an unquoted cell ends: at the first separator or line end outside brackets.
///
/// Brackets that never close, or hold only punctuation, are a name's own characters. They turn
/// off `has_groups` for the rest of the row.
fn cell_end(text: &str, separator: Option<char>, has_groups: &mut bool) -> usize {
    let mut at = 0;
    while let Some(mark) = text[at..].chars().next() {
        if mark == '\n' || separator.map_or(is_blank(mark), |separator| mark == separator) {
            break;
        }
        let mut length = mark.len_utf8();
        if *has_groups && matches!(mark, '(' | '[' | '{') {
            let group =
                Group::starting(&text[at..]).map_or("", |group| &text[at..][..group.length]);
            let is_content = |mark: char| mark.is_alphanumeric() || mark == '\'';
            *has_groups = group.len() == 2 || group.contains(is_content);
            length = if *has_groups { group.len() } else { length };
        }
        at += length;
    }
    at
}

/// A line's cells, quickly and with no regard for quotes or brackets.
pub(super) fn rough_cells(line: &str, separator: Option<char>) -> Vec<&str> {
    let line = line.trim_matches(is_blank);
    let Some(separator) = separator else { return line.split_whitespace().map(trim).collect() };
    line.trim_end_matches(separator).split(separator).map(trim).collect()
}

fn trim(cell: &str) -> &str {
    cell.trim_matches(|mark| is_blank(mark) || mark == '"')
}

/// The separator that the most lines have outside quotes, brackets and comments.
fn commonest_separator(text: &str) -> Option<char> {
    let mut lines = 0;
    let mut counts = [0; SEPARATORS.len()];
    let is_comment = |line: &str| is_remark(line) && line.contains(' ');
    for line in text.lines().filter(|line| !is_comment(line)).take(1000) {
        let unquoted = String::from_iter(line.split('"').step_by(2));
        // A tab after another separator only lines up the columns.
        let line = unquoted.trim_matches(is_blank).replace(",\t", ",").replace(";\t", ";");
        let is_parted = |separator| cell_end(&line, separator, &mut true) < line.len();
        let data = line.split(" # ").next().unwrap_or_default();
        let has = |mark| line.contains(mark) && is_parted(Some(mark));
        // A separator after ` # ` counts only where the line has no blanks to be parted by.
        let found =
            SEPARATORS.map(|mark| has(mark) && (data.contains(mark) || !data.contains(' ')));
        lines += usize::from(found.contains(&true) || is_parted(None));
        for (count, found) in counts.iter_mut().zip(found) {
            *count += usize::from(found);
        }
    }
    // A title may have a comma whatever the rest has, so a comma must lead by two lines.
    let weight = |&(separator, count): &(char, usize)| count + usize::from(separator != ',');
    let is_common = |&(_, count): &(char, usize)| 3 * count > lines || count > 1 && lines < 20;
    let candidates = SEPARATORS.into_iter().zip(counts).filter(is_common);
    candidates.rev().max_by_key(weight).map(|(separator, _)| separator)
}

/// Where the next line starts, if this one is only ASCII words with a separator between each two.
#[inline(always)]
fn plain_row<'a>(
    text: &'a str,
    mut start: usize,
    separator: u8,
    cells: &mut Vec<&'a str>,
) -> Option<usize> {
    let bytes = text.as_bytes();
    if !bytes.get(start)?.is_ascii_alphanumeric() {
        return None;
    }
    cells.clear();
    loop {
        let mut end = start;
        loop {
            let word = u64::from_le_bytes(*bytes.get(end..)?.first_chunk()?);
            let length = plain_length(word, separator);
            end += length;
            if length < 8 {
                break;
            }
        }
        if end == start {
            return None;
        }
        cells.push(text.get(start..end)?);
        start = end + 1;
        match bytes[end] {
            b'\n' => return Some(start),
            next if next == separator => {}
            _ => return None,
        }
    }
}

/// How many of eight bytes come before one that is `#` or under, over 0x7F or the separator.
#[inline(always)]
fn plain_length(word: u64, separator: u8) -> usize {
    const ONES: u64 = u64::MAX / 0xFF;
    let under = |word: u64, bound: u8| word.wrapping_sub(ONES * u64::from(bound)) & !word;
    let marks = under(word, b'#' + 1) | under(word ^ (ONES * u64::from(separator)), 1) | word;
    (marks & (ONES << 7)).trailing_zeros() as usize / 8
}
