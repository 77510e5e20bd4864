//! Boards that are a row or a track of cells in brackets, as in Ur and Shut the Box, and rings.

use std::f64::consts::TAU;

use loopwise_games::diagram::{Diagram, Labels, Piece, Point, Shade, Shape};

/// A tile is written as `[7]`, or as `[ ]` once it is gone.
const TILE_WIDTH: usize = 3;
/// A square is written as `[12 ]` or `[ x*]`: its number or its piece, and then a star for a rosette.
const SQUARE_WIDTH: usize = 5;

/// Reads lines of tiles or of squares. Whatever follows a line's last cell goes into the caption.
pub(super) fn read(text: &str) -> Option<Diagram> {
    let side = |shade, name: &str| (Piece { shade, letter: None }, name.to_owned());
    let key = vec![side(Shade::Dark, "x"), side(Shade::Light, "o")];
    let track = read_cells(text, SQUARE_WIDTH).map(|track| Diagram { key, ..track });
    track.or_else(|| read_cells(text, TILE_WIDTH))
}

fn read_cells(text: &str, width: usize) -> Option<Diagram> {
    let mut diagram = Diagram::new(Shape::Squares, Labels::None);
    for (row, line) in text.lines().enumerate() {
        let (cells, note) = line.split_at(line.rfind(']')? + 1);
        for (column, cell) in cells.as_bytes().chunks(width).enumerate() {
            if cell.trim_ascii().is_empty() {
                continue;
            }
            let piece = piece_in(cell)?;
            if cell.contains(&b'*') {
                diagram.rosettes.push(diagram.points.len());
            }
            let name = String::from_iter(piece.and_then(|piece| piece.letter));
            diagram.points.push(Point { name, x: column as f64, y: row as f64, piece });
        }
        diagram.caption.extend(Some(note.trim().to_owned()).filter(|note| !note.is_empty()));
    }
    (!diagram.points.is_empty()).then_some(diagram)
}

/// There is no answer at all if it is not a cell.
fn piece_in(cell: &[u8]) -> Option<Option<Piece>> {
    let piece = |shade, letter| Some(Piece { shade, letter });
    Some(match *cell {
        [b'[', b' ', b']'] | [b'[', b' ' | b'0'..=b'9', b'0'..=b'9', b' ' | b'*', b']'] => None,
        [b'[', digit @ b'0'..=b'9', b']'] => piece(Shade::Light, Some(digit.into())),
        [b'[', b' ', b'x', b' ' | b'*', b']'] => piece(Shade::Dark, None),
        [b'[', b' ', b'o', b' ' | b'*', b']'] => piece(Shade::Light, None),
        _ => return None,
    })
}

/// So many cells in a circle, clockwise from the hole at the top, with the token on one.
pub(super) fn ring(cells: usize, token: usize) -> Diagram {
    let radius = (cells as f64 / TAU * 1.1).max(1.3);
    let point = |cell: usize| {
        let (sine, cosine) = (TAU * cell as f64 / cells as f64).sin_cos();
        Point {
            name: if cell == 0 { "hole".to_owned() } else { cell.to_string() },
            x: radius * sine,
            y: -radius * cosine,
            piece: (cell == token).then_some(Piece { shade: Shade::Dark, letter: None }),
        }
    };
    Diagram {
        points: (0..cells).map(point).collect(),
        lines: (0..cells).map(|cell| [cell, (cell + 1) % cells]).collect(),
        caption: vec!["The token moves clockwise.".to_owned()],
        ..Diagram::new(Shape::Points, Labels::BesideEach)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pieces(diagram: &Diagram) -> Vec<Option<Shade>> {
        diagram.points.iter().map(|point| point.piece.map(|piece| piece.shade)).collect()
    }

    #[test]
    fn a_track_has_gaps_rosettes_and_a_caption() {
        let track = read("[ 4*]     [ x ]  roll 2\n[ o*]").unwrap();
        assert_eq!(pieces(&track), [None, Some(Shade::Dark), Some(Shade::Light)]);
        assert_eq!(track.points[1].x, 2.0);
        assert_eq!(track.rosettes, [0, 2]);
        assert_eq!(track.caption, ["roll 2"]);
    }

    #[test]
    fn a_tile_is_named_by_its_number() {
        let tiles = read("[1][ ][3]").unwrap();
        assert_eq!(pieces(&tiles), [Some(Shade::Light), None, Some(Shade::Light)]);
        assert_eq!(tiles.points[2].name, "3");
        assert_eq!(read("[1, 2]"), None);
    }
}
