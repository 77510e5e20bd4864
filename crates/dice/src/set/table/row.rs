//! A table's rows, and which of them are titles.

use loopwise_text::{ReadError, Rows, after_bullet};

use super::labels::*;
use crate::set::Builder;
use crate::set::notation::{has_dice_form, join_last_phrase};
use crate::set::number::is_digits;

pub(super) struct Row {
    pub(super) line: u64,
    pub(super) cells: Vec<String>,
    /// Whether only spaces parted its cells.
    pub(super) typed: bool,
    /// Whether `=` or `:` marked its first cell as a name.
    pub(super) named: bool,
}

/// The file's rows, without any empty columns or bullets that they all start with.
pub(super) fn read(file: &mut Rows<'_>) -> Result<Vec<Row>, ReadError> {
    let typed = file.separator().is_none();
    let mut rows = Vec::new();
    file.each(&|_| false, |line, cells| {
        let mut cells = Vec::from_iter(cells.iter().map(|cell| cell.trim().to_owned()));
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        rows.extend((!cells.is_empty()).then_some(Row { line, cells, typed, named: false }));
        Ok(())
    })?;
    let indent = |row: &Row| row.cells.iter().take_while(|cell| cell.is_empty()).count();
    let margin = rows.iter().map(indent).min().unwrap_or(0);
    let has_bullet = |row: &Row| after_bullet(row.cell(margin)).is_some();
    let is_list = rows.iter().skip_while(|row| !has_bullet(row)).all(has_bullet);
    for row in &mut rows {
        row.cells.drain(..margin);
        if !typed && row.cells.len() == 1 {
            row.typed = true;
            row.cells = words(&row.cells[0]);
        }
        if row.typed {
            join_last_phrase(&mut row.cells);
        }
        if is_list {
            row.drop_bullet();
        }
        row.split_off_name();
    }
    Ok(rows)
}

/// A cell's words. From its first bracket on, it is one word.
fn words(cell: &str) -> Vec<String> {
    let bracket = cell.find(['(', '[', '{']).unwrap_or(cell.len());
    let (before, last) = cell.split_at(cell[..bracket].rfind(' ').unwrap_or(0));
    before.split_whitespace().chain([last.trim()]).map(str::to_owned).collect()
}

impl Row {
    /// A list's number names the die, if nothing else does.
    fn drop_bullet(&mut self) {
        let Some(rest) = after_bullet(&self.cells[0]).map(str::to_owned) else { return };
        let next = if rest.is_empty() { self.cell(1) } else { &rest };
        let number = self.cells[0].split_once(['.', ')']).map(|(number, _)| number);
        // In `-,1,2` the dash is a name, and `1. 2. 3.` is three faces.
        if rest.is_empty() && !self.typed || next.is_empty() || next.ends_with('.') {
            return;
        }
        match number.filter(|number| is_digits(number)) {
            Some(number) if is_numeric(next) => self.cells[0] = format!("{number}: {rest}"),
            Some(_) if !self.typed => {}
            _ if rest.is_empty() => drop(self.cells.remove(0)),
            _ => self.cells[0] = rest,
        }
    }

    /// Makes one cell of all that comes before `=` or `:`.
    fn split_off_name(&mut self) {
        if self.cells[0].starts_with("Unnamed: ") && self.cells.len() > 1 {
            // This is pandas' word for no heading.
            self.cells[0].clear();
        }
        let searched = if self.typed { self.cells.len() } else { 1 };
        for place in 0..searched {
            let Some(at) = name_end(&self.cells[place]) else { continue };
            let rest = self.cells[place][at + 1..].trim().to_owned();
            if self.typed || !is_word(&rest) || has_dice_form(&rest) {
                self.cells[place].truncate(at);
                let name = self.cells[..=place].join(" ").trim().to_owned();
                let rest = (!rest.is_empty()).then_some(rest);
                self.cells.splice(..=place, [name].into_iter().chain(rest));
                self.named = true;
                return;
            }
        }
    }

    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn numbers(&self) -> usize {
        self.cells[usize::from(self.named)..].iter().filter(|cell| is_numeric(cell)).count()
    }

    fn leading_words(&self) -> usize {
        self.cells.iter().take_while(|cell| is_word(cell) && !cell.contains('{')).count()
    }

    /// Whether it is a die like `d6` or `d{1,2}`, with no name.
    pub(super) fn is_notation(&self) -> bool {
        !self.named && self.cells.len() == 1 && has_dice_form(&self.cells[0])
    }

    fn could_be_a_die(&self) -> bool {
        if let [name, die] = &self.cells[..]
            && has_dice_form(die)
            && (self.named || !has_dice_form(name))
        {
            return true;
        }
        let later_words = self.cells[self.leading_words()..].iter().filter(|cell| is_word(cell));
        self.is_notation() || self.numbers() > if self.typed { later_words.count() } else { 0 }
    }

    /// Whether it is like `name,1,2,3`, or like `name,2,3,8` above counts with gaps in them.
    fn is_header_of_numbers(&self, below: &[Row]) -> bool {
        let labels = self.cells[1..].iter().map(String::as_str);
        let has_gaps =
            |row: &Row| is_word(row.cell(0)) && row.cells.iter().any(|cell| is_none(cell));
        let heads_counts = || self.numbers() > 1 && below.first().is_some_and(has_gaps);
        let has_corner = heads_names(&self.cells[0]) || heads_an_index(&self.cells[0]);
        has_corner && !self.named && (counts(labels) || heads_counts())
    }

    fn is_header_of_words(&self, separator: Option<char>) -> bool {
        self.cells.len() > 1
            && !self.named
            && self.numbers() == 0
            && self.typed == separator.is_none()
    }
}

/// Where `=` or `:` ends a name. The colons of `4:5`, `d{4:5}` and `2026-03-12T09:10` don't.
fn name_end(cell: &str) -> Option<usize> {
    let ends_a_name = |&at: &usize| {
        let is_spaced = at + 1 == cell.len() || cell[at..].starts_with(": ");
        let is_number = is_numeric(&cell[..at])
            || cell.starts_with(char::is_numeric) && cell[..at].ends_with(char::is_numeric);
        !cell[..at].contains('{') && (is_spaced || !is_number)
    };
    let is_comparison = |at: usize| cell[..at].ends_with(['<', '>']) && has_dice_form(&cell[..at]);
    cell.find('=').filter(|&at| !is_comparison(at)).or_else(|| cell.find(':').filter(ends_a_name))
}

/// Removes the rows above the first die, and returns the one that is the header.
pub(super) fn take_header(
    rows: &mut Vec<Row>,
    separator: Option<char>,
    builder: &mut Builder,
) -> Result<Option<Row>, ReadError> {
    let mut count = count_titles(rows)?;
    let is_last_a_header = count.checked_sub(1).is_some_and(|last| {
        rows[last].is_header_of_words(separator) || rows[last].is_header_of_numbers(&rows[count..])
    });
    // Under a header that numbers the faces, a name alone is a die with none.
    let numbers_faces = |row: &Row| {
        row.is_header_of_words(separator) && row.cells.iter().any(|cell| numbers_a_face(cell))
    };
    let earlier = rows[..count].iter().rposition(numbers_faces).filter(|_| !is_last_a_header);
    count = earlier.map_or(count, |header| header + 1);
    let mut titles = Vec::from_iter(rows.drain(..count));
    let header = titles.pop_if(|_| is_last_a_header || earlier.is_some());
    let is_like_a_die =
        |title: &&Row| !title.typed || title.cells.concat().contains(char::is_numeric);
    for title in titles.iter().filter(is_like_a_die) {
        builder.note(format!("line {} is taken for a title, not a die", title.line));
    }
    Ok(header)
}

/// The rows before the first die.
fn count_titles(rows: &[Row]) -> Result<usize, ReadError> {
    let last_wide = rows.iter().rposition(|row| row.numbers() > 1);
    for (place, row) in rows.iter().enumerate() {
        let below = &rows[place + 1..];
        if !below.is_empty() && row.is_header_of_numbers(below) {
            return Ok(place + 1);
        } else if !row.could_be_a_die() {
            continue;
        }
        // `Set 2`, or a count of the dice, would pass for a die of one face.
        let is_suspect = row.typed && !row.named && row.numbers() == 1 && last_wide > Some(place);
        let lone = row.cells.iter().find(|cell| is_digits(cell));
        let Some(lone) = lone.filter(|_| is_suspect) else { return Ok(place) };
        match row.leading_words() {
            0 if *lone != below.len().to_string() => return Ok(place),
            1 if !(below[0].typed && below[0].could_be_a_die()) => {}
            2.. => {}
            _ => {
                let cause = "this could be a title, or a die with one face";
                let remedy = format!("start a title with `# `, or write the die as `name={lone}`");
                return Err(ReadError::at(row.line, cause, remedy));
            }
        }
    }
    Ok(rows.len())
}

/// With only spaces to go by, a name is all the words before the faces, and
/// the number after them too if the rows go `Die 1`, `Die 2` and so on.
pub(super) fn join_names(rows: &mut [Row]) {
    let alike = rows.iter().all(|row| row.leading_words() == 1 && row.cell(0) == rows[0].cell(0));
    let serial = alike && counts(rows.iter().map(|row| row.cell(1)));
    for row in rows.iter_mut().filter(|row| row.typed && !row.named) {
        let words = (row.leading_words() + usize::from(serial)).min(row.cells.len() - 1);
        if words > 1 {
            let name = row.cells[..words].join(" ");
            row.cells.splice(..words, [name]);
        }
    }
}

/// Moves a later column of names to the front, over any that only numbers the rows.
pub(super) fn put_names_first(header: &mut Row, rows: &mut [Row]) {
    let corner = header.cell(0);
    let is_index = heads_an_index(corner) || corner.eq_ignore_ascii_case("id");
    let is_nameless = is_index || names_one_face(corner);
    let holds_names = |&column: &usize| {
        let heading = header.cell(column);
        (is_nameless && heads_names(heading) || asks_for_a_name(heading))
            && rows.iter().all(|row| is_word(row.cell(column)))
    };
    let columns = (1..header.cells.len()).filter(holds_names);
    let best = columns.min_by_key(|&column| !heads_names(header.cell(column)));
    let Some(column) = best.filter(|_| is_nameless || !heads_names(corner)) else { return };
    for row in rows.iter_mut().chain([header]) {
        row.cells[..=column].rotate_right(1);
        if is_index {
            row.cells.remove(1);
        }
    }
}
