//! A sheet of a workbook, as the CSV that a spreadsheet would save for it.
//!
//! Each row is one line, so the line in an error is the row's number.

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets};

use crate::{Message, ReadError, Setting, message, quote};

/// The most that a workbook may hold, packed or unpacked.
const MOST_MEGABYTES: u64 = 200;
const MOST_BYTES: u64 = MOST_MEGABYTES * 1_000_000;
/// The first bytes of .xlsx and .ods, which are ZIP archives, and of .xls.
const MARKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];
pub(crate) const MARK_LENGTH: u64 = 4;

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

/// A cell that isn't empty. Rows and columns count from 0.
struct Cell {
    row: u32,
    column: u32,
    data: Data,
}

pub(crate) struct Sheet {
    pub(crate) csv: String,
    /// A sheet of one column holds typed lines, and has no separators of its own.
    pub(crate) has_columns: bool,
    /// It says which sheet was read, if there were others.
    pub(crate) note: Option<Message>,
}

pub(crate) fn starts(bytes: &[u8]) -> bool {
    MARKS.contains(&bytes)
}

/// Reads the sheet that has the `wanted` name or number, or else the first that isn't empty.
///
/// It isn't generic, so the large readers of workbooks are compiled just once.
pub(crate) fn read(source: &mut dyn Read, wanted: Option<&str>) -> Result<Sheet, ReadError> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    check_size(&bytes)?;
    let mut workbook =
        calamine::open_workbook_auto_from_rs(Cursor::new(&bytes[..])).map_err(|_| {
            let cause =
                "this is a ZIP archive, or an Excel or Word file, but no workbook that can be read";
            ReadError::at(
                1,
                cause,
                "unpack it, or save the sheet as .xlsx, .ods or CSV with no password",
            )
        })?;

    let (cells, note) = match wanted {
        Some(wanted) => {
            let name = find_sheet(&workbook.sheet_names(), wanted)?;
            (cells(&mut workbook, &name)?, None)
        }
        None => first_filled_sheet(&mut workbook)?,
    };
    refuse_dates(&cells)?;
    let has_columns = cells.iter().any(|cell| cell.column != cells[0].column);
    Ok(Sheet { csv: csv(&cells, has_columns)?, has_columns, note })
}

/// An archive may understate its sizes, so its parts are unpacked and counted.
fn check_size(bytes: &[u8]) -> Result<(), ReadError> {
    let mut unpacked = 0;
    if let Ok(mut archive) = zip::ZipArchive::new(Cursor::new(bytes)) {
        for index in 0..archive.len() {
            let part = archive.by_index(index).map_err(damaged)?;
            unpacked += io::copy(&mut part.take(MOST_BYTES + 1 - unpacked), &mut io::sink())
                .map_err(damaged)?;
        }
    }
    if unpacked.max(bytes.len() as u64) > MOST_BYTES { Err(too_big()) } else { Ok(()) }
}

fn too_big() -> ReadError {
    let cause = format!("this workbook is over {MOST_MEGABYTES} MB when unpacked");
    ReadError::at(1, cause, "save the one sheet as CSV")
}

fn damaged(error: impl ToString) -> ReadError {
    let cause = format!("this workbook can't be read ({})", quote(&error.to_string()));
    ReadError::at(1, cause, "save it again, or save the sheet as CSV")
}

fn find_sheet(names: &[String], wanted: &str) -> Result<String, ReadError> {
    let by_name =
        names.iter().find(|name| name.trim().to_lowercase() == wanted.trim().to_lowercase());
    let by_number = || names.get(wanted.parse::<usize>().ok()?.checked_sub(1)?);
    by_name.or_else(by_number).cloned().ok_or_else(|| {
        let cause = format!("there is no sheet called `{}`", quote(wanted));
        ReadError::at(1, cause, format!("choose from {}", listed(names)))
    })
}

fn listed(names: &[String]) -> String {
    const MOST: usize = 10;
    let shown = Vec::from_iter(names.iter().take(MOST).map(|name| format!("`{}`", quote(name))));
    shown.join(", ") + if names.len() > MOST { " and more" } else { "" }
}

fn first_filled_sheet(
    workbook: &mut Workbook<'_>,
) -> Result<(Vec<Cell>, Option<Message>), ReadError> {
    let shown = workbook.sheets_metadata().iter().filter(|sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
    });
    let mut first = Vec::new();
    let mut filled = Vec::new();
    for name in Vec::from_iter(shown.map(|sheet| sheet.name.clone())) {
        let cells = cells(workbook, &name)?;
        if !cells.is_empty() {
            filled.push(name);
        }
        if first.is_empty() {
            first = cells;
        }
    }
    let note =
        filled.split_first().filter(|(_, others)| !others.is_empty()).map(|(name, others)| {
            message![
                format!(
                    "the sheet `{}` is read, and not {}; pick another with ",
                    quote(name),
                    listed(others)
                ),
                Setting::Sheet
            ]
        });
    Ok((first, note))
}

/// A sheet's cells, in reading order.
fn cells(workbook: &mut Workbook<'_>, name: &str) -> Result<Vec<Cell>, ReadError> {
    let mut cells = Vec::new();
    if let Sheets::Xlsx(workbook) = workbook {
        // Streaming takes no memory for the empty cells between those that are far apart.
        let mut reader = workbook.worksheet_cells_reader(name).map_err(damaged)?;
        while let Some(cell) = reader.next_cell_with_formula().map_err(damaged)? {
            let (row, column) = cell.pos;
            let data = match (Data::from(cell.value), cell.formula) {
                // Left empty, it would lose a face without a word.
                (Data::Empty, Some(_)) => Data::String("#UNCALCULATED!".to_owned()),
                (data, _) => data,
            };
            cells.push(Cell { row, column, data });
        }
    } else {
        let range = workbook.worksheet_range(name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        cells.extend(range.used_cells().map(|(row, column, data)| Cell {
            row: top + row as u32,
            column: left + column as u32,
            data: data.clone(),
        }));
    }
    cells.retain(|cell| !text(&cell.data).trim().is_empty());
    cells.sort_by_key(|cell| (cell.row, cell.column));
    Ok(cells)
}

/// A spreadsheet takes `1/2`, `1-6` and `4:5` for dates and times, and what was typed is then lost.
/// A date is let through only where one is meant: under or after a label that says so, or alone at the top.
fn refuse_dates(cells: &[Cell]) -> Result<(), ReadError> {
    let is_label = |cell: &Cell| {
        let Data::String(text) = &cell.data else { return false };
        let is_about_time = |word: &str| ["date", "time", "timestamp", "submitted"].contains(&word);
        text.to_lowercase().split(|mark: char| !mark.is_alphabetic()).any(is_about_time)
    };
    let mut labelled_columns = std::collections::HashSet::new();
    let mut is_at_the_top = true;
    for row in cells.chunk_by(|a, b| a.row == b.row) {
        for (place, cell) in row.iter().enumerate() {
            let is_date = matches!(
                cell.data,
                Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_)
            );
            let follows_label =
                || is_at_the_top && (row.len() == 1 || place > 0 && is_label(&row[place - 1]));
            if is_date
                && !labelled_columns.contains(&cell.column)
                && !(follows_label() && cells.iter().any(|other| other.column != cell.column))
            {
                let cause = format!(
                    "the spreadsheet has turned cell {} into a date or a time, {}",
                    address(cell),
                    text(&cell.data)
                );
                let remedy =
                    "format it as text and type it again, or head its column `date` if it is one";
                return Err(ReadError::at(u64::from(cell.row) + 1, cause, remedy));
            } else if is_label(cell) && row.len() > 1 {
                labelled_columns.insert(cell.column);
            }
        }
        is_at_the_top &= row.len() == 1 || row.iter().any(is_label) && row.len() == 2;
    }
    Ok(())
}

/// Such as `C3`.
fn address(cell: &Cell) -> String {
    let columns = std::iter::successors(Some(cell.column), |column| (column / 26).checked_sub(1));
    let letters = Vec::from_iter(columns.map(|column| char::from(b'A' + (column % 26) as u8)));
    format!("{}{}", String::from_iter(letters.iter().rev()), u64::from(cell.row) + 1)
}

fn csv(cells: &[Cell], has_columns: bool) -> Result<String, ReadError> {
    let mut csv = String::new();
    let mut row = 0;
    let mut column = 0;
    for cell in cells {
        if cell.row > row {
            column = 0;
        }
        let line_ends = (cell.row - row) as usize;
        let commas = if has_columns { (cell.column - column) as usize } else { 0 };
        if (csv.len() + line_ends + commas) as u64 > MOST_BYTES {
            return Err(too_big());
        }
        csv.extend(std::iter::repeat_n('\n', line_ends).chain(std::iter::repeat_n(',', commas)));
        (row, column) = (cell.row, cell.column);

        let text = text(&cell.data).replace(['\r', '\n'], " ");
        let is_error =
            text.starts_with('#') && text.ends_with(['!', '?', 'A']) && !text.contains(' ');
        if is_error || has_columns && text.contains([',', ';', '|', '\t', '"', '(', '[', '{']) {
            csv += &format!("\"{}\"", text.replace('"', "\"\""));
        } else {
            csv += &text;
        }
    }
    Ok(csv + "\n")
}

fn text(data: &Data) -> String {
    match data {
        Data::Float(number) => number_text(*number),
        Data::DateTime(moment) => {
            let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
            match moment.as_f64() {
                ..1.0 => format!("{hour:02}:{minute:02}:{second:02}"),
                days if days.fract() == 0.0 => format!("{year}-{month:02}-{day:02}"),
                _ => format!("{year}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}"),
            }
        }
        other => other.to_string(),
    }
}

/// Spreadsheets keep 15 digits. A number that fills them and is a simple fraction was meant for that fraction.
fn number_text(number: f64) -> String {
    const MOST_DENOMINATOR: u16 = 1000;
    let rounded = |number: f64| format!("{number:.14e}").parse().unwrap_or(number);
    if number.fract() == 0.0 {
        return number.to_string();
    }
    let decimal = rounded(number).to_string();
    let fraction = || {
        (2..=MOST_DENOMINATOR).map(f64::from).find_map(|denominator| {
            let numerator = (number * denominator).round();
            (rounded(numerator / denominator) == rounded(number))
                .then(|| format!("{numerator}/{denominator}"))
        })
    };
    if decimal.len() > 14 { fraction().unwrap_or(decimal) } else { decimal }
}
