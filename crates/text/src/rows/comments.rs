//! Which lines, and which ends of lines, are not data.
//!
//! A *mark* is `#` or `//`. Names may have marks too, so wherever the other reading of a line would
//! give it a name, that name is kept. If the file has the same name elsewhere, it is refused.

use super::splitter::rough_cells;
use crate::words::is_blank;
use crate::{Message, ReadError, Setting, message, quote};

/// Whether a text is one of the names that a reader knows.
pub(super) type IsName<'a> = &'a dyn Fn(&str) -> bool;

const MOST_DOUBTS: usize = 10_000;

#[derive(Default)]
pub(super) struct Comments {
    /// What the user said.
    setting: Option<bool>,
    separator: Option<char>,
    /// Whether a row starts with a number, so that `#1,2` is such a row commented out.
    has_numbered_rows: bool,
    /// Whether the last line had a letter in it, as the header above a Markdown rule does.
    is_under_words: bool,
    has_had_a_rule: bool,
    /// Each line that could be read another way, with the name that it would then have.
    doubts: Vec<(u64, String)>,
    /// The first comment that has the shape of a row.
    pub(super) first_skipped: Option<u64>,
    /// The first comment of one word after a cell, which could be the end of a name.
    first_cut: Option<u64>,
}

impl Comments {
    pub(super) fn new(setting: Option<bool>) -> Self {
        Self { setting, ..Self::default() }
    }

    /// Looks over the start of the file for what its rows are like.
    pub(super) fn survey(&mut self, head: &str, separator: Option<char>) {
        let is_numbered_row = |line: &str| {
            line.trim_start().starts_with(char::is_numeric)
                && rough_cells(line, separator).len() > 1
        };
        self.separator = separator;
        self.has_numbered_rows = head.lines().any(is_numbered_row);
    }

    /// The part of a line that is data.
    pub(super) fn strip<'a>(&mut self, number: u64, line: &'a str, is_name: IsName<'_>) -> &'a str {
        let text = line.trim_matches(is_blank);
        let is_ornament = text.starts_with("```") || self.is_rule(number, text);
        self.is_under_words = text.contains(char::is_alphabetic);
        if is_ornament {
            ""
        } else if self.setting == Some(false) || !text.contains(['#', '/']) {
            line
        } else if after_mark(text).is_some() && self.is_comment(number, text, is_name) {
            ""
        } else {
            &line[..self.late_comment(number, line, is_name).unwrap_or(line.len())]
        }
    }

    /// Whether it is a line drawn across a table, such as `|---|---|` or `+---+`.
    fn is_rule(&mut self, number: u64, text: &str) -> bool {
        if !text.bytes().all(|byte| b"-:|+ ".contains(&byte)) || !text.contains("--") {
            return false;
        }
        let cells = rough_cells(text.trim_start_matches('|'), Some('|'));
        if cells.len() == 1 {
            return text.contains("---") && !cells[0].contains(' ');
        }
        // Dashes may be a board too, so a spaced row of them is a rule only under a header.
        let is_dashes = |cell: &&str| cell.contains('-') && !cell.contains('+');
        let is_rule = cells.iter().all(is_dashes) && (self.is_under_words || !text.contains(' '));
        if is_rule && (self.has_had_a_rule || !self.is_under_words) {
            self.doubt(number, cells[0]);
        }
        self.has_had_a_rule |= is_rule;
        is_rule
    }

    /// A line that starts with a mark is a comment, unless its first cell is plainly a name.
    fn is_comment(&mut self, number: u64, text: &str, is_name: IsName<'_>) -> bool {
        let cells = rough_cells(text, self.separator);
        let first = cells.first().copied().unwrap_or_default();
        let word = after_mark(first).unwrap_or_default().trim_start_matches('#');
        // Where only blanks part the cells, `## Title` and `# ----` are not boards.
        let is_pair = cells.len() == 2 && first != "#" && !text.contains(char::is_alphanumeric);
        let is_board = !first.contains(char::is_alphanumeric)
            && (self.separator.is_some() || is_pair || first.contains('.'));
        let is_serial_number = word.starts_with(char::is_numeric) && !self.has_numbered_rows;
        let is_known = first != "#" && is_name(first);
        let is_row = cells.len() > 1 && (is_board || is_serial_number || is_known);
        if self.setting.is_some() {
            return true;
        } else if is_row || is_spreadsheet_value(first) {
            return false;
        }
        let is_heading = word.is_empty() && (first == "#" || cells.len() > 2);
        if cells.len() > 1 && !is_heading {
            self.doubt(number, first);
        }
        if cells.len() > 1 && !word.is_empty() && !word.starts_with(is_blank) {
            self.first_skipped.get_or_insert(number);
        }
        true
    }

    /// Where a comment starts after a row's cells. It is a mark between blanks, and then words.
    fn late_comment(&mut self, number: u64, line: &str, is_name: IsName<'_>) -> Option<usize> {
        // A row needs more than one cell, so a mark in the first is part of it.
        let second_cell = self.separator.and_then(|separator| line.find(separator));
        let indent = line.len() - line.trim_start().len();
        let at = find_late_mark(line, second_cell.unwrap_or(0).max(indent))?;
        let comment = after_mark(&line[at + 1..])?;
        let is_spaced = comment.starts_with(is_blank);
        if self.setting.is_some() {
            return Some(at);
        } else if !comment.contains(char::is_alphanumeric) {
            return None;
        }
        let Some(separator) = self.separator else { return is_spaced.then_some(at) };

        // This is the cell that the mark is in, without the comment and with it.
        let short = line[..at].rsplit(separator).next()?.trim();
        let start = line[..=at].rfind(separator).map_or(0, |separator| separator + 1);
        let long = line[start..].split(separator).next()?.trim();
        let words = Vec::from_iter(comment.split(separator).next()?.split_whitespace());
        let is_number =
            matches!(words[..], [word] if word.len() == 1 || word.contains(char::is_numeric));
        if is_name(long) || is_number && !is_spaced {
            return None;
        } else if is_number || !is_spaced {
            self.doubt(number, short);
            return None;
        } else if words.len() == 1 && !short.is_empty() {
            self.first_cut.get_or_insert(number);
        }
        self.doubt(number, long);
        Some(at)
    }

    fn doubt(&mut self, number: u64, name: &str) {
        if self.setting.is_none() && self.doubts.len() < MOST_DOUBTS {
            self.doubts.push((number, name.to_owned()));
        }
    }

    /// Refuses a line whose other reading has a name of the file's, and otherwise gives notes.
    pub(super) fn finish(self, is_name: IsName<'_>) -> Result<Vec<Message>, ReadError> {
        let on = Setting::Comments(true);
        let off = Setting::Comments(false);
        if let Some((line, name)) = self.doubts.iter().find(|(_, name)| is_name(name)) {
            let name = quote(name);
            let cause = format!("this could be a comment or data, as `{name}` is also a name");
            let remedy = message!["put names in quotes, or say which with ", on, " or ", off];
            return Err(ReadError::at(*line, cause, remedy));
        }
        let note = |line: Option<u64>, reading: &str| {
            let reading = format!("line {} is taken {reading}, as is any like it", line?);
            Some(message![reading, "; if not, use ", off.clone()])
        };
        let skipped = note(self.first_skipped, "for a comment");
        let cut = note(self.first_cut, "to end in a comment");
        Ok(skipped.into_iter().chain(cut).collect())
    }
}

/// What follows the mark that a text starts with.
fn after_mark(text: &str) -> Option<&str> {
    text.strip_prefix('#').or_else(|| text.strip_prefix("//"))
}

/// The first blank that is before a mark, outside quotes, and not before the byte `start`.
fn find_late_mark(line: &str, start: usize) -> Option<usize> {
    let mut is_quoted = false;
    for (at, found) in line.match_indices([' ', '\t', '"']) {
        if found == "\"" {
            is_quoted = !is_quoted;
        } else if !is_quoted && at >= start && after_mark(&line[at + 1..]).is_some() {
            return Some(at);
        }
    }
    None
}

/// Whether a cell is a colour such as `#ff0000`, or an error such as `#DIV/0!`.
fn is_spreadsheet_value(cell: &str) -> bool {
    let rest = cell.strip_prefix('#').unwrap_or_default();
    let is_colour = rest.len() == 6 && rest.bytes().all(|byte| byte.is_ascii_hexdigit());
    let is_error = rest.ends_with(['!', '?'])
        && !rest.contains(|mark: char| mark.is_lowercase() || mark == ' ');
    is_colour || is_error || rest == "N/A"
}

/// Whether a line is blank, a comment, or a Markdown fence or rule, going by that line alone.
pub fn is_remark(line: &str) -> bool {
    let line = line.trim_matches(is_blank);
    line.trim_start_matches("---").is_empty()
        || line.starts_with("```")
        || after_mark(line).is_some()
}
