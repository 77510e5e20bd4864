//! What it takes to play by pointing at a picture: where each cell is, and which cells a move touches.

use loopwise_games::diagram::{Diagram, Piece, Shade};

use super::Board;
use super::cells::{CELL, Frame};
use super::marks::leading_cells;

/// A cell's place in the picture of its board.
#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    /// Its name and what stands on it, for someone who can't see the picture.
    pub description: String,
    /// Its centre, in the picture's own units.
    pub centre: [f64; 2],
    /// How wide it is.
    pub size: f64,
}

impl Board {
    /// Only a diagram has any.
    pub fn spots(&self) -> Vec<Spot> {
        let Self::Diagram(diagram) = self else { return Vec::new() };
        let spot = |(cell, centre): (_, crate::svg::Point)| Spot {
            description: describe(diagram, cell),
            centre: [centre.x, centre.y],
            size: CELL,
        };
        Frame::new(diagram).centres.into_iter().enumerate().map(spot).collect()
    }

    /// The spots that a move's name lists, as in `a1a4xg7` and `b4c4d4d3+a4a1`. There may be none.
    pub fn spots_named_in(&self, name: &str) -> Vec<usize> {
        let Self::Diagram(diagram) = self else { return Vec::new() };
        let (mut cells, rest) = leading_cells(diagram, name);
        if let Some(rest) = rest.strip_prefix(['x', '+']).filter(|_| !cells.is_empty()) {
            cells.extend(self.spots_named_in(rest));
        }
        cells
    }

    /// The spots that differ on the board `after` a move, with those that a piece has left first.
    pub fn spots_changed_in(&self, after: &Self) -> Vec<usize> {
        let (Self::Diagram(before), Self::Diagram(after)) = (self, after) else {
            return Vec::new();
        };
        let pairs = before.points.iter().zip(&after.points).enumerate();
        let changes = pairs.filter(|(_, (old, new))| old.piece != new.piece);
        let mut cells = Vec::from_iter(changes.map(|(cell, _)| cell));
        cells.sort_by_key(|&cell| after.points[cell].piece.is_some());
        cells
    }
}

fn describe(diagram: &Diagram, cell: usize) -> String {
    let point = &diagram.points[cell];
    let mut content =
        point.piece.map_or("empty".to_owned(), |piece| describe_piece(diagram, piece));
    if diagram.rosettes.contains(&cell) {
        content.push_str(", a rosette");
    }
    if point.name.is_empty() {
        format!("row {:.0}, column {:.0}: {content}", point.y + 1.0, point.x + 1.0)
    } else {
        format!("{}: {content}", point.name)
    }
}

fn describe_piece(diagram: &Diagram, piece: Piece) -> String {
    let side = diagram.key.iter().find(|(sample, _)| sample.shade == piece.shade);
    let side = match (side, piece.shade) {
        (Some((_, name)), _) => name,
        (None, Shade::Dark) => "dark",
        (None, Shade::Light) => "light",
        (None, Shade::Neutral) => "neutral",
    };
    piece.letter.map_or(side.to_owned(), |letter| format!("{side} {letter}"))
}
