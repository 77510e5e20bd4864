//! A board with its pieces, as data that a picture can be drawn from.
//!
//! It serves the other loopwise crates, and may change.

/// Any text in it may be a user's.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub shape: Shape,
    pub points: Vec<Point>,
    /// The pairs of points that a line joins.
    pub lines: Vec<[usize; 2]>,
    /// The points that are marked with a flower, as in Ur.
    pub rosettes: Vec<usize>,
    pub labels: Labels,
    /// A piece of each side, with what to call that side.
    pub key: Vec<(Piece, String)>,
    /// Lines of text to go under the board, such as who is to move.
    pub caption: Vec<String>,
}

/// How the cells are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Squares,
    /// Hexagons with a corner at the top, and with each row half a cell along from the next.
    Hexagons,
    /// Dots, which the pieces stand on.
    Points,
}

/// How the cells' names are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Labels {
    None,
    /// Each name is a column's letter and a row's number, and those go along the edges.
    Coordinates,
    BesideEach,
}

/// A cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Point {
    /// It may be empty.
    pub name: String,
    /// How far it is from the left and from the top. Neighbours are at least 1 apart.
    pub x: f64,
    pub y: f64,
    pub piece: Option<Piece>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub shade: Shade,
    /// What is written on it, if its shade doesn't say enough.
    pub letter: Option<char>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    Dark,
    Light,
    /// It belongs to neither side.
    Neutral,
}

impl Diagram {
    /// One with nothing in it yet.
    pub fn new(shape: Shape, labels: Labels) -> Self {
        Self {
            shape,
            points: Vec::new(),
            lines: Vec::new(),
            rosettes: Vec::new(),
            labels,
            key: Vec::new(),
            caption: Vec::new(),
        }
    }
}

impl Shape {
    /// How far apart the rows are, if neighbours in a row are 1 apart.
    pub fn row_height(self) -> f64 {
        if self == Self::Hexagons { 0.75_f64.sqrt() } else { 1.0 }
    }
}
