//! Draws a diagram's cells, their names and their pieces.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use loopwise_games::diagram::{self, Diagram, Labels, Piece, Shade, Shape};
use loopwise_text::fit;

use crate::svg::{Anchor, FAINT, Font, INK, MARGIN, MUTED, PALE, Point, Size, Stroke, Svg};

/// How far apart neighbouring cells are.
pub(super) const CELL: f64 = 60.0;
/// The room at the left for the rows' numbers.
const GUTTER: f64 = 18.0;
const LABEL: Font = Font { size: 15.0, colour: MUTED, anchor: Anchor::Middle, ..Font::PLAIN };

/// A diagram, with where each of its cells is in the picture.
pub(super) struct Frame<'a> {
    pub(super) diagram: &'a Diagram,
    pub(super) centres: Vec<Point>,
}

impl<'a> Frame<'a> {
    pub(super) fn new(diagram: &'a Diagram) -> Self {
        let least = |along: fn(&diagram::Point) -> f64| {
            diagram.points.iter().map(along).fold(f64::INFINITY, f64::min)
        };
        let (left, top) = (least(|point| point.x), least(|point| point.y));
        let gutter = if diagram.labels == Labels::Coordinates { GUTTER } else { 0.0 };
        let first = Point::new(MARGIN + gutter + CELL / 2.0, MARGIN + CELL / 2.0);
        let centre =
            |point: &diagram::Point| first.offset(CELL * (point.x - left), CELL * (point.y - top));
        Self { diagram, centres: diagram.points.iter().map(centre).collect() }
    }

    pub(super) fn piece_radius(&self) -> f64 {
        CELL * if self.diagram.shape == Shape::Points { 0.3 } else { 0.36 }
    }

    pub(super) fn draw(&self, svg: &mut Svg) {
        for &[one, other] in &self.diagram.lines {
            svg.line(&self.line_between(one, other), Stroke::solid(INK, 1.5));
        }
        let is_chequered = self.is_chequered();
        if is_chequered {
            self.draw_border(svg);
        }
        for &centre in &self.centres {
            draw_cell(svg, centre, self.diagram.shape, if is_chequered { "#cfcfcf" } else { PALE });
        }
        for &rosette in &self.diagram.rosettes {
            draw_rosette(svg, self.centres[rosette]);
        }
        for (point, &centre) in self.diagram.points.iter().zip(&self.centres) {
            if let Some(piece) = point.piece {
                draw_piece(svg, centre, self.piece_radius(), piece);
            }
        }
        match self.diagram.labels {
            Labels::None => {}
            Labels::Coordinates => self.draw_coordinates(svg),
            Labels::BesideEach => self.draw_names(svg),
        }
    }

    /// Whether play is on the dark squares alone, as in draughts.
    fn is_chequered(&self) -> bool {
        let colour = |point: &diagram::Point| (point.x + point.y).rem_euclid(2.0);
        let [first, others @ ..] = &self.diagram.points[..] else { return false };
        self.diagram.shape == Shape::Squares
            && !others.is_empty()
            && others.iter().all(|point| colour(point) == colour(first))
    }

    fn draw_border(&self, svg: &mut Svg) {
        let left = self.centres.iter().map(|centre| centre.x).fold(f64::INFINITY, f64::min);
        let corner = Point::new(left - CELL / 2.0, MARGIN);
        let last =
            self.centres.iter().copied().fold(corner, Point::max).offset(CELL / 2.0, CELL / 2.0);
        let size = Size::new(last.x - corner.x, last.y - corner.y);
        svg.rectangle(corner, size, &format!(r#"fill="white" stroke="{INK}" stroke-width="1.2""#));
    }

    /// A line that would run through another point bends round it, or it would look like two.
    fn line_between(&self, one: usize, other: usize) -> Vec<Point> {
        const PIECES: u32 = 16;
        let (from, to) = (self.centres[one], self.centres[other]);
        let length = from.distance_to(to);
        let is_in_the_way = |(cell, &centre): (usize, &Point)| {
            let detour = from.distance_to(centre) + centre.distance_to(to) - length;
            cell != one && cell != other && detour < 0.5
        };
        if !self.centres.iter().enumerate().any(is_in_the_way) {
            return vec![from, to];
        }
        let on_the_bend = |piece| {
            let share = f64::from(piece) / f64::from(PIECES);
            let aside = 1.8 * CELL * share * (1.0 - share) / length;
            from.towards(to, share).offset(aside * (from.y - to.y), aside * (to.x - from.x))
        };
        (0..=PIECES).map(on_the_bend).collect()
    }

    fn draw_coordinates(&self, svg: &mut Svg) {
        // These are each row's leftmost cell, and each column's lowest.
        let mut rows = BTreeMap::<&str, Point>::new();
        let mut columns = BTreeMap::<&str, Point>::new();
        for (point, &centre) in self.diagram.points.iter().zip(&self.centres) {
            let Some((letter, number)) = point.name.split_at_checked(1) else { continue };
            let leftmost = rows.entry(number).or_insert(centre);
            *leftmost = if centre.x < leftmost.x { centre } else { *leftmost };
            let lowest = columns.entry(letter).or_insert(centre);
            *lowest = if centre.y > lowest.y { centre } else { *lowest };
        }
        let is_slanted = self.diagram.shape == Shape::Hexagons;
        let bottom = self.centres.iter().map(|centre| centre.y).fold(0.0, f64::max);
        for (number, cell) in rows {
            let x = if is_slanted { cell.x - 0.7 * CELL } else { MARGIN + GUTTER / 3.0 };
            svg.text(Point::new(x, cell.y), LABEL, number);
        }
        for (letter, cell) in columns {
            let at = match is_slanted {
                true => cell.offset(-0.36 * CELL, 0.66 * CELL),
                false => Point::new(cell.x, bottom + 0.72 * CELL),
            };
            svg.text(at, LABEL, letter);
        }
    }

    fn draw_names(&self, svg: &mut Svg) {
        let font = Font { size: 12.0, ..LABEL };
        for (point, &centre) in self.diagram.points.iter().zip(&self.centres) {
            // No line of a grid leaves a point at this angle.
            svg.label(centre.offset(0.2 * CELL, 0.47 * CELL), font, &fit(&point.name, 7));
        }
    }
}

fn draw_cell(svg: &mut Svg, centre: Point, shape: Shape, fill: &str) {
    let outline = format!(r#"fill="{fill}" stroke="{INK}" stroke-width="1.2""#);
    match shape {
        Shape::Squares => {
            let size = Size::square(CELL);
            svg.rectangle(size.top_left_around(centre), size, &outline);
        }
        Shape::Hexagons => {
            let radius = CELL / 3_f64.sqrt();
            let corner = |corner: u32| {
                let (sine, cosine) = (TAU * f64::from(corner) / 6.0).sin_cos();
                centre.offset(radius * sine, radius * cosine)
            };
            svg.polygon(&Vec::from_iter((0..6).map(corner)), &outline);
        }
        Shape::Points => svg.circle(centre, 4.0, &format!(r#"fill="{INK}""#)),
    }
}

/// Its petals reach past any piece that stands on it.
fn draw_rosette(svg: &mut Svg, centre: Point) {
    const CORNERS: u32 = 16;
    let corner = |corner: u32| {
        let reach = if corner.is_multiple_of(2) { 0.47 } else { 0.2 };
        centre.at_angle(TAU * f64::from(corner) / f64::from(CORNERS), reach * CELL)
    };
    svg.polygon(&Vec::from_iter((0..CORNERS).map(corner)), &format!(r#"fill="{FAINT}""#));
}

pub(super) fn draw_piece(svg: &mut Svg, centre: Point, radius: f64, piece: Piece) {
    let (fill, colour) = match piece.shade {
        Shade::Dark => (INK, "white"),
        Shade::Light => ("white", INK),
        Shade::Neutral => (FAINT, INK),
    };
    svg.circle(centre, radius, &format!(r#"fill="{fill}" stroke="{INK}" stroke-width="1.8""#));
    if let Some(letter) = piece.letter {
        let font =
            Font { size: (1.1 * radius).round(), colour, anchor: Anchor::Middle, ..Font::BOLD };
        svg.text(centre, font, &letter.to_string());
    }
}
