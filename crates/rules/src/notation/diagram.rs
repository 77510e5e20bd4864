//! Gives a position as a diagram, for a picture.

use std::f64::consts::TAU;

use loopwise_games::diagram::{self, Diagram, Labels, Shade};

use crate::model::{Cell, Piece, PieceType, Shape, Side};
use crate::{Rules, State};

impl Rules {
    /// The board with its pieces, and a caption that says who is to move.
    #[doc(hidden)]
    pub fn diagram(&self, state: &State) -> Diagram {
        let board = &self.board;
        let shape = match (board.shape, board.lines_at) {
            (Shape::Grid, None) => diagram::Shape::Squares,
            (Shape::Hex, None) => diagram::Shape::Hexagons,
            _ => diagram::Shape::Points,
        };
        let point = |cell: Cell| {
            let (x, y) = self.place_of(cell);
            diagram::Point {
                name: board.name(cell).to_owned(),
                x,
                y,
                piece: self.look_of(state.at(cell)),
            }
        };
        let links =
            board.links().filter(|(one, other)| shape == diagram::Shape::Points && one < other);
        let mut lines = Vec::from_iter(links.map(<[Cell; 2]>::from));
        lines.sort_unstable();
        lines.dedup();

        let plain = |side| diagram::Piece { shade: self.shade_of(Some(side)), letter: None };
        let has_coordinates = board.has_coordinates() && board.shape != Shape::Graph;
        Diagram {
            shape,
            points: (0..board.len()).map(point).collect(),
            lines,
            rosettes: Vec::new(),
            labels: if has_coordinates { Labels::Coordinates } else { Labels::BesideEach },
            key: Side::BOTH.map(|side| (plain(side), self.side_name(side).to_owned())).into(),
            caption: vec![self.caption(state)],
        }
    }

    /// How far a cell is to the right, and how far down. Points with no places of their own go round a circle.
    fn place_of(&self, cell: Cell) -> (f64, f64) {
        let point = &self.board.points[cell];
        let (x, y) = (f64::from(point.x), f64::from(point.y));
        match self.board.shape {
            Shape::Grid | Shape::Points => (x, -y),
            Shape::Hex => (x + y / 2.0, -y * diagram::Shape::Hexagons.row_height()),
            Shape::Graph => self.place_round_a_circle(cell),
        }
    }

    /// If just one point is joined to all the others, it goes in the middle.
    fn place_round_a_circle(&self, cell: Cell) -> (f64, f64) {
        let board = &self.board;
        let is_joined = |one: Cell, other| {
            one == other || board.rays[one].iter().any(|ray| ray.cells[0] == other)
        };
        let hubs =
            (0..board.len()).filter(|&hub| (0..board.len()).all(|other| is_joined(hub, other)));
        let hubs = Vec::from_iter(hubs);
        let on_the_circle = Vec::from_iter((0..board.len()).filter(|&other| hubs != [other]));
        let Some(place) = on_the_circle.iter().position(|&other| other == cell) else {
            return (0.0, 0.0);
        };

        let count = on_the_circle.len() as f64;
        let radius = (1.4 * count / TAU).max(1.5);
        let (sine, cosine) = (TAU * place as f64 / count).sin_cos();
        (radius * sine, -radius * cosine)
    }

    /// A piece has a letter only if its owner has several kinds.
    fn look_of(&self, piece: Piece) -> Option<diagram::Piece> {
        let &PieceType { owner, letter, .. } = self.pieces.get(piece)?;
        let has_others = self.pieces_where(|other| other.owner == owner).len() > 1;
        let letter = if self.uses_fen { letter.to_ascii_uppercase() } else { letter };
        Some(diagram::Piece {
            shade: self.shade_of(owner),
            letter: (has_others || self.uses_fen).then_some(letter),
        })
    }

    /// The first side is dark, unless the sides' names say that it is white.
    fn shade_of(&self, owner: Option<Side>) -> Shade {
        let is_named = |side, names: [&str; 2]| {
            names.iter().any(|name| self.side_name(side).eq_ignore_ascii_case(name))
        };
        let white_starts =
            is_named(Side::First, ["white", "w"]) || is_named(Side::Second, ["black", "b"]);
        match owner {
            None => Shade::Neutral,
            Some(side) if (side == Side::First) == white_starts => Shade::Light,
            Some(_) => Shade::Dark,
        }
    }
}
