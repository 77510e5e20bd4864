//! Reads a board that is drawn in text, as `docs/studying.md` describes it.
//!
//! Whatever isn't plainly such a board is left as text, so nothing that was written is lost.

use loopwise_games::diagram::{Diagram, Labels, Piece, Point, Shade, Shape};

const EMPTY: &[char] = &['.', '·', '_', '+'];
/// Each stroke of a line, with the steps across and down that it may be part of.
const STROKES: [(char, (isize, isize)); 6] =
    [('-', (1, 0)), ('|', (0, 1)), ('\\', (1, 1)), ('/', (-1, 1)), ('X', (1, 1)), ('X', (-1, 1))];
/// So many blank columns set notes apart from the board.
const GUTTER: usize = 3;
/// A bigger text is no board that a diagram would suit.
const MOST_BYTES: usize = 10_000;

type Row = Vec<char>;

/// A cell's column and row in the text, and its letter.
#[derive(Clone, Copy)]
struct Cell {
    column: usize,
    row: usize,
    letter: char,
}

pub(super) fn read(text: &str) -> Option<Diagram> {
    let lines = Vec::from_iter(text.lines().map(str::trim_end).skip_while(|line| line.is_empty()));
    if text.len() > MOST_BYTES
        || text.contains(|letter: char| letter.is_control() && letter != '\n')
    {
        return None;
    }
    let height = board_height(&lines);
    let (mut rows, notes) = split_off_notes(&lines[..height]);
    let files = take_coordinates(&mut rows);
    if rows.iter().all(|row| !row.contains(&' ')) {
        rows.iter_mut().for_each(space_out);
    }

    let has_lines = rows.iter().flatten().any(|letter| "|/\\".contains(*letter));
    let cells = find_cells(&rows, has_lines)?;
    let (shape, mut points) = place(&cells, has_lines)?;
    let lines_between = if has_lines { find_lines(&rows, &cells)? } else { Vec::new() };

    let (names, mut caption) = read_notes(&notes)?;
    caption.extend(
        lines[height..].iter().filter(|line| !line.is_empty()).map(|line| line.trim().to_owned()),
    );
    let labels = match (files, names.len()) {
        (Some(files), 0) => name_by_coordinates(&mut points, &cells, &files, shape)?,
        (None, 0) => Labels::None,
        (None, count) if count == points.len() => {
            points.iter_mut().zip(names).for_each(|(point, name)| point.name = name);
            Labels::BesideEach
        }
        _ => return None,
    };
    Some(Diagram { points, lines: lines_between, caption, ..Diagram::new(shape, labels) })
}

fn is_a_word(text: &str) -> bool {
    text.chars().filter(|letter| letter.is_alphabetic()).count() > 1
}

/// The lines before the caption, which starts at a blank line or at one that begins with a phrase.
fn board_height(lines: &[&str]) -> usize {
    let is_caption = |line: &&str| {
        let first_part = line.trim_start().split(&" ".repeat(GUTTER)).next().unwrap_or_default();
        let words = Vec::from_iter(first_part.split_whitespace());
        words.is_empty() || words.len() > 1 && words.iter().any(|word| is_a_word(word))
    };
    lines.iter().position(is_caption).unwrap_or(lines.len())
}

/// Cuts the lines at the first gutter that runs down through them all.
fn split_off_notes(lines: &[&str]) -> (Vec<Row>, Vec<String>) {
    let mut rows = Vec::from_iter(lines.iter().map(|line| Row::from_iter(line.chars())));
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let is_blank =
        |column| rows.iter().all(|row: &Row| row.get(column).is_none_or(|&letter| letter == ' '));
    let used = (0..width).skip_while(|&column| is_blank(column));
    let cut =
        used.into_iter().find(|&column| (column..column + GUTTER).all(is_blank)).unwrap_or(width);
    let notes = rows.iter_mut().map(|row| row.drain(cut.min(row.len())..).collect()).collect();
    (rows, notes)
}

/// Sorts the notes into the names of the cells, in reading order, and phrases for the caption.
fn read_notes(notes: &[String]) -> Option<(Vec<String>, Vec<String>)> {
    let mut names = Vec::new();
    let mut phrases = Vec::new();
    let gutter = " ".repeat(GUTTER);
    for part in notes.iter().flat_map(|note| note.split(&gutter)).map(str::trim) {
        if part.split(' ').any(is_a_word) {
            phrases.push(part.to_owned());
        } else {
            names.extend(part.split_whitespace().map(str::to_owned));
        }
    }
    let is_repeated = |place: usize| names[..place].contains(&names[place]);
    (!(0..names.len()).any(is_repeated)).then_some((names, phrases))
}

/// If the last row has the letters from `a` on, and the others start with their numbers from the
/// bottom, takes both out. It gives the column of each letter.
fn take_coordinates(rows: &mut Vec<Row>) -> Option<Vec<usize>> {
    let (footer, above) = rows.split_last()?;
    let files = Vec::from_iter((0..footer.len()).filter(|&column| footer[column] != ' '));
    let first_file = *files.first()?;
    let is_lettered =
        files.len() <= 26 && files.iter().zip('a'..).all(|(&at, letter)| footer[at] == letter);
    let margins = above.iter().rev().map(|row| String::from_iter(row.iter().take(first_file)));
    let numbers = Vec::from_iter(margins.filter(|margin| !margin.trim().is_empty()));
    let is_numbered =
        numbers.iter().zip(1..).all(|(margin, rank)| margin.trim().parse() == Ok(rank));
    if !is_lettered || !is_numbered || numbers.is_empty() {
        return None;
    }
    rows.pop();
    rows.iter_mut()
        .for_each(|row| row.iter_mut().take(first_file).for_each(|letter| *letter = ' '));
    Some(files)
}

/// Makes `x.o` into `x . o`.
fn space_out(row: &mut Row) {
    *row = row.iter().flat_map(|&letter| [letter, ' ']).collect();
}

/// Each cell is one letter with no other beside it. On a board with lines, cells are on every other row.
fn find_cells(rows: &[Row], has_lines: bool) -> Option<Vec<Cell>> {
    let mut cells = Vec::<Cell>::new();
    for (row, letters) in rows.iter().enumerate() {
        for (column, &letter) in letters.iter().enumerate().filter(|(_, letter)| **letter != ' ') {
            let is_stroke = STROKES.iter().any(|&(stroke, _)| stroke == letter);
            if has_lines && is_stroke && (letter != 'X' || row % 2 == 1) {
                continue;
            }
            let is_crowded =
                cells.last().is_some_and(|last| (last.row, last.column + 1) == (row, column));
            if is_crowded || has_lines && row % 2 == 1 {
                return None;
            }
            cells.push(Cell { column, row, letter });
        }
    }
    (cells.last()?.row > 0 || cells.iter().any(|cell| EMPTY.contains(&cell.letter)))
        .then_some(cells)
}

fn place(cells: &[Cell], has_lines: bool) -> Option<(Shape, Vec<Point>)> {
    let left = cells.iter().map(|cell| cell.column).min()?;
    let step = cells.iter().fold(0, |step, cell| num_integer::gcd(step, cell.column - left)).max(1);
    let is_staggered = cells.iter().all(|cell| {
        ((cell.column - left) / step + cell.row) % 2
            == ((cells[0].column - left) / step + cells[0].row) % 2
    });
    let (shape, across, down) = match (has_lines, step) {
        (true, _) => (Shape::Points, step.max(2), 2),
        (false, 1) if is_staggered && cells.last()?.row > 0 => (Shape::Hexagons, 2, 1),
        (false, 1) if cells.iter().any(|cell| cell.column != left) => return None,
        (false, _) => (Shape::Squares, step, 1),
    };
    let point = |cell: &Cell| Point {
        name: String::new(),
        x: (cell.column - left) as f64 / across as f64,
        y: cell.row as f64 / f64::from(down) * shape.row_height(),
        piece: piece(cell.letter),
    };
    Some((shape, cells.iter().map(point).collect()))
}

/// Crosses and black are dark, and noughts and white are light. Otherwise capitals are light, as in chess.
fn piece(letter: char) -> Option<Piece> {
    let shade = match letter {
        _ if EMPTY.contains(&letter) || letter == '-' => return None,
        'x' | 'X' | 'B' | '#' | '●' => Shade::Dark,
        'o' | 'O' | 'w' | '○' => Shade::Light,
        _ if letter.is_uppercase() => Shade::Light,
        _ if letter.is_lowercase() => Shade::Dark,
        _ => Shade::Neutral,
    };
    Some(Piece { shade, letter: Some(letter).filter(|letter| !"●○".contains(*letter)) })
}

/// Follows the strokes from each cell to the next. There is no answer if any stroke joins nothing.
fn find_lines(rows: &[Row], cells: &[Cell]) -> Option<Vec<[usize; 2]>> {
    let letter_at = |(column, row): (usize, usize)| rows.get(row)?.get(column).copied();
    let mut used = Vec::from_iter(cells.iter().map(|cell| (cell.column, cell.row)));
    let mut lines = Vec::new();
    for (one, from) in cells.iter().enumerate() {
        for direction in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
            // A diagonal goes one column for each row, or two.
            let found = [1, 2].into_iter().find_map(|pace| {
                let pace = if direction.1 == 0 { 1 } else { pace };
                let mut strokes = Vec::new();
                let mut at = (from.column, from.row);
                loop {
                    at =
                        (at.0.checked_add_signed(pace * direction.0)?, at.1 + direction.1 as usize);
                    if let Some(other) = cells.iter().position(|cell| (cell.column, cell.row) == at)
                    {
                        return (!strokes.is_empty()).then_some((other, strokes));
                    }
                    match letter_at(at)? {
                        ' ' if direction.1 == 0 => {}
                        letter if STROKES.contains(&(letter, direction)) => strokes.push(at),
                        _ => return None,
                    }
                }
            });
            if let Some((other, strokes)) = found {
                lines.push([one, other]);
                used.extend(strokes);
            }
        }
    }
    used.sort_unstable();
    used.dedup();
    (used.len() == rows.iter().flatten().filter(|&&letter| letter != ' ').count()).then_some(lines)
}

/// A hexagon's column slants, half a cell to the right for each row up.
fn name_by_coordinates(
    points: &mut [Point],
    cells: &[Cell],
    files: &[usize],
    shape: Shape,
) -> Option<Labels> {
    let bottom = cells.last()?.row;
    for (point, cell) in points.iter_mut().zip(cells) {
        let rows_up = bottom - cell.row;
        let (slant, rank) = match shape {
            Shape::Squares => (0, rows_up + 1),
            Shape::Hexagons => (rows_up, rows_up + 1),
            Shape::Points => (0, rows_up / 2 + 1),
        };
        let file = files.iter().position(|&column| column + slant == cell.column)?;
        point.name = format!("{}{rank}", char::from(b'a' + file as u8));
    }
    Some(Labels::Coordinates)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The shape, the numbers of cells, pieces and lines, the first cell's name and the caption.
    fn outline(text: &str) -> Option<String> {
        let Diagram { shape, points, lines, caption, .. } = read(text)?;
        let pieces = points.iter().filter(|point| point.piece.is_some()).count();
        Some(format!(
            "{shape:?} {} {pieces} {} {} {caption:?}",
            points.len(),
            lines.len(),
            points[0].name
        ))
    }

    #[test]
    fn boards_as_people_write_them() {
        for (text, expected) in [
            ("x.o\n...\n.x.", "Squares 9 3 0  []"),
            ("x . o\n. . .\n\nx to move", r#"Squares 6 2 0  ["x to move"]"#),
            ("x x . o o", "Squares 5 4 0  []"),
            ("2  x .\n1  . o\n   a b   x to move", r#"Squares 4 2 0 a2 ["x to move"]"#),
            ("2  . x\n1 o .\n  a b\nx to move", r#"Hexagons 4 2 0 a2 ["x to move"]"#),
            (" . .\n. x .\n . o", "Hexagons 7 2 0  []"),
            ("x---.\n| X |\n.---o", "Points 4 2 6  []"),
            ("w - b     1 2\n| \\ |\n. - b     3 c   w to move", r#"Points 4 3 5 1 ["w to move"]"#),
        ] {
            assert_eq!(outline(text).as_deref(), Some(expected), "{text}");
        }
    }

    #[test]
    fn anything_else_stays_text() {
        for text in [
            "",
            "21 matches",
            "7",
            "12 4\n3 10",
            "x [####....] 40 of 100",
            "x | o\n--+--\n. | .",
            "x   o   .\n.   .   x",
            "x\u{1b}\n..",
        ] {
            assert_eq!(outline(text), None, "{text}");
        }
    }
}
