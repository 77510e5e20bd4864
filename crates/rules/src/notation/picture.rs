//! Draws a position as lines of text.

use crate::model::{Cell, Point, Shape};
use crate::{Rules, State};

/// Rows of characters, from the top.
struct Canvas(Vec<Vec<char>>);

impl Rules {
    pub(super) fn draw(&self, state: &State) -> String {
        let letter = |cell: Cell| self.letter(state.at(cell)).to_string();
        let board = &self.board;
        let mut lines = if board.shape == Shape::Graph {
            let pairs = Vec::from_iter(
                (0..board.len()).map(|cell| format!("{} {}", board.name(cell), letter(cell))),
            );
            pairs.chunks(6).map(|row| row.join("   ")).collect()
        } else if board.has_coordinates() {
            self.with_coordinates(self.paint(1, letter).lines())
        } else {
            let widest =
                board.points.iter().map(|point| point.name.chars().count()).max().unwrap_or(1);
            let names = self.paint(widest, |cell| board.name(cell).to_owned());
            self.paint(1, letter).beside(&names)
        };
        lines.push(self.caption(state));
        Vec::from_iter(lines.iter().map(|line| line.trim_end())).join("\n")
    }

    /// Who is to move, and what is in hand.
    pub(super) fn caption(&self, state: &State) -> String {
        let hand = |piece| format!("{} {}", state.hands[piece], self.letter(piece));
        let hands = Vec::from_iter(self.pieces_where(|piece| piece.has_hand).iter().map(hand));
        let hands = if hands.is_empty() {
            String::new()
        } else {
            format!(", with {} in hand", hands.join(" and "))
        };
        format!("{} to move{hands}", self.side_name(state.turn))
    }

    /// The columns and the rows of text from one point to the next, for labels of some width.
    fn spacing(&self, label_width: usize) -> (usize, usize) {
        if self.board.lines_at.is_some() {
            ((label_width + 3).next_multiple_of(2), 2)
        } else {
            ((label_width + 1).next_multiple_of(2), 1)
        }
    }

    fn top(&self) -> i32 {
        self.board.points[0].y
    }

    /// The board, with a label for each cell.
    fn paint(&self, label_width: usize, label: impl Fn(Cell) -> String) -> Canvas {
        let (across, down) = self.spacing(label_width);
        let place = |&Point { x, y, .. }: &Point| {
            let indent = if self.board.shape == Shape::Hex { y as usize * across / 2 } else { 0 };
            (x as usize * across + indent, (self.top() - y) as usize * down)
        };
        let mut canvas = Canvas(Vec::new());
        let board = &self.board;
        for (one, other) in board.links().filter(|_| board.lines_at.is_some()) {
            // A link that leaps a cell would look like two.
            if board.cell_between(one, other).is_none() {
                canvas.join(place(&board.points[one]), place(&board.points[other]), across);
            }
        }
        for (cell, point) in self.board.points.iter().enumerate() {
            let (column, row) = place(point);
            (column..)
                .zip(label(cell).chars())
                .for_each(|(column, character)| *canvas.at(column, row) = character);
        }
        canvas
    }

    fn with_coordinates(&self, lines: Vec<String>) -> Vec<String> {
        let (across, down) = self.spacing(1);
        let margin = (self.top() + 1).to_string().len();
        let number = |row: usize| match row % down {
            0 => (self.top() + 1 - (row / down) as i32).to_string(),
            _ => String::new(),
        };
        let mut lines = Vec::from_iter(
            lines.iter().enumerate().map(|(row, line)| format!("{:>margin$} {line}", number(row))),
        );
        let right = self.board.points.iter().map(|point| point.x).max().unwrap_or(0);
        let letters =
            String::from_iter((0..=right).map(|x| format!("{:across$}", Point::column_letter(x))));
        lines.push(format!("{:margin$} {letters}", ""));
        lines
    }
}

impl Canvas {
    fn at(&mut self, column: usize, row: usize) -> &mut char {
        self.0.resize(self.0.len().max(row + 1), Vec::new());
        let row = &mut self.0[row];
        row.resize(row.len().max(column + 1), ' ');
        &mut row[column]
    }

    /// Draws a line between two places, if it is level, upright or diagonal.
    fn join(&mut self, one: (usize, usize), other: (usize, usize), across: usize) {
        let (left, right) = (one.min(other), one.max(other));
        let width = right.0 - left.0;
        let height = left.1.abs_diff(right.1);
        if height == 0 {
            (left.0..right.0).for_each(|column| *self.at(column, left.1) = '-');
        } else if width == 0 {
            (left.1..right.1).for_each(|row| *self.at(left.0, row) = '|');
        } else if 2 * width == height * across {
            let (stroke, crossing) = if left.1 < right.1 { ('\\', '/') } else { ('/', '\\') };
            for step in 1..height {
                let row = if left.1 < right.1 { left.1 + step } else { left.1 - step };
                let drawn = self.at(left.0 + step * across / 2, row);
                *drawn = if [crossing, 'X'].contains(drawn) { 'X' } else { stroke };
            }
        }
    }

    fn lines(&self) -> Vec<String> {
        self.0.iter().map(String::from_iter).collect()
    }

    fn beside(&self, right: &Self) -> Vec<String> {
        let width = self.0.iter().map(Vec::len).max().unwrap_or(0);
        self.lines()
            .iter()
            .zip(right.lines())
            .map(|(left, right)| format!("{left:width$}     {right}"))
            .collect()
    }
}
