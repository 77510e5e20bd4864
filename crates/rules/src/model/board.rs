//! The cells, and the straight lines that lead from each.

use super::{Cell, CellSet};

#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub(crate) shape: Shape,
    pub(crate) points: Vec<Point>,
    /// Those that leave each cell.
    pub(crate) rays: Vec<Vec<Ray>>,
    /// Where the file lists lines of its own, if it does. A picture then shows the lines.
    pub(crate) lines_at: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Grid,
    /// A rhombus of hexagons. Each row lies half a cell to the right of the one below.
    Hex,
    /// Points whose places are known.
    Points,
    /// Points whose places are not, so that there is no up or left. They are kept in one row.
    Graph,
}

#[derive(Clone, Debug)]
pub(crate) struct Point {
    pub(crate) name: String,
    /// Its column from the left, and its row from the bottom, each from 0.
    pub(crate) x: i32,
    pub(crate) y: i32,
}

/// The cells that lie one way from a cell, nearest first. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ray {
    pub(crate) direction: Direction,
    pub(crate) cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    /// One of eight, in turns of 45 degrees clockwise from up.
    Compass(u8),
    Knight,
    /// Along a line of a [`Shape::Graph`].
    Unknown,
}

pub(crate) type Directions = Vec<Direction>;

impl Direction {
    /// The step in x and y of each point of the compass.
    pub(crate) const STEPS: [(i32, i32); 8] =
        [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
    pub(crate) const NAMES: [&str; 8] =
        ["up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"];
    pub(crate) const DOWN: Self = Self::Compass(4);

    /// Every direction but the knight's.
    pub(crate) fn all() -> Directions {
        (0..8).map(Self::Compass).chain([Self::Unknown]).collect()
    }

    /// The one that a step is seen to take.
    pub(crate) fn of_step(shape: Shape, x: i32, y: i32) -> Self {
        let across = if shape == Shape::Hex { 2 * x + y } else { x };
        let step = (across.signum(), y.signum());
        match Self::STEPS.iter().position(|&other| other == step) {
            Some(point) if shape != Shape::Graph => Self::Compass(point as u8),
            _ => Self::Unknown,
        }
    }

    /// What it becomes after so many turns of 45 degrees clockwise.
    pub(crate) fn turned(self, turns: u8) -> Self {
        match self {
            Self::Compass(point) => Self::Compass((point + turns) % 8),
            other => other,
        }
    }
}

impl Point {
    /// The column and the row that a name like `c12` stands for.
    pub(crate) fn coordinates_in(name: &str) -> Option<(i32, i32)> {
        let (&letter @ b'a'..=b'z', [b'1'..=b'9', ..]) = name.as_bytes().split_first()? else {
            return None;
        };
        let row: i32 = name[1..].parse().ok().filter(|&row| row <= 26)?;
        Some((i32::from(letter - b'a'), row - 1))
    }

    /// The point with such a name.
    pub(crate) fn at(x: i32, y: i32) -> Self {
        Self { name: format!("{}{}", Self::column_letter(x), y + 1), x, y }
    }

    pub(crate) fn column_letter(x: i32) -> char {
        char::from(b'a' + x as u8)
    }
}

impl Board {
    pub(crate) fn len(&self) -> usize {
        self.points.len()
    }

    pub(crate) fn all(&self) -> CellSet {
        CellSet::under(self.len())
    }

    pub(crate) fn name(&self, cell: Cell) -> &str {
        &self.points[cell].name
    }

    pub(crate) fn cell_at(&self, x: i32, y: i32) -> Option<Cell> {
        self.points.iter().position(|point| (point.x, point.y) == (x, y))
    }

    /// Whether every cell is named by its column and row.
    pub(crate) fn has_coordinates(&self) -> bool {
        let fits = |point: &Point| Point::coordinates_in(&point.name) == Some((point.x, point.y));
        self.points.iter().all(fits)
    }

    /// A cell that lies straight between two others, if any does.
    pub(crate) fn cell_between(&self, one: Cell, other: Cell) -> Option<Cell> {
        let offset = |from: Cell, to: Cell| {
            (self.points[to].x - self.points[from].x, self.points[to].y - self.points[from].y)
        };
        let is_between = |&cell: &Cell| {
            let [(x, y), (next_x, next_y)] = [offset(one, cell), offset(cell, other)];
            x * next_y == y * next_x && x * next_x + y * next_y > 0
        };
        (0..self.len()).find(is_between).filter(|_| self.shape != Shape::Graph)
    }

    /// Each cell, with each neighbour that a line joins it to.
    pub(crate) fn links(&self) -> impl Iterator<Item = (Cell, Cell)> {
        (0..self.len()).flat_map(|cell| {
            let rays = self.rays[cell].iter().filter(|ray| ray.direction != Direction::Knight);
            rays.map(move |ray| (cell, ray.cells[0]))
        })
    }

    /// The cells of each row that has any, from the top.
    pub(crate) fn rows(&self) -> Vec<Vec<Cell>> {
        let cells = Vec::from_iter(0..self.len());
        let rows = cells.chunk_by(|&one, &next| self.points[one].y == self.points[next].y);
        rows.map(<[Cell]>::to_vec).collect()
    }

    /// The cells along each ray that leaves a cell in one of some directions.
    pub(crate) fn rays_from<'a>(
        &'a self,
        cell: Cell,
        directions: &'a [Direction],
    ) -> impl Iterator<Item = &'a [Cell]> {
        let rays = self.rays[cell].iter().filter(|ray| directions.contains(&ray.direction));
        rays.map(|ray| &ray.cells[..])
    }

    /// Each longest line that runs in a direction, from its first cell to its last.
    pub(crate) fn columns(&self, direction: Direction) -> Vec<Vec<Cell>> {
        let is_first = |&cell: &Cell| self.rays_from(cell, &[direction.turned(4)]).next().is_none();
        let column = |first| {
            let directions = [direction];
            let rest = self.rays_from(first, &directions).next().unwrap_or_default();
            [&[first], rest].concat()
        };
        (0..self.len()).filter(is_first).map(column).collect()
    }
}
