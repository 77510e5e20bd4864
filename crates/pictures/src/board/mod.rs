//! Diagrams of boards, fit for a rule book. They are all in black, white and grey.
//!
//! It serves the other loopwise crates, and may change.

mod cells;
mod marks;
mod pointing;
mod race;
mod sketch;
mod track;

use cells::Frame;
use loopwise_games::diagram::Diagram;
use loopwise_text::fit;
pub use marks::Mark;
pub use pointing::Spot;
pub use race::Lane;

use crate::svg::{Font, MARGIN, Point, Svg};

/// The most of a board of text that is drawn.
const MOST_LINES: usize = 100;
const MOST_COLUMNS: usize = 200;
const LINE_HEIGHT: f64 = 22.0;

/// What there is to draw of a position.
#[derive(Clone, Debug, PartialEq)]
pub enum Board {
    Diagram(Diagram),
    /// Each player's score.
    Race(Vec<Lane>),
    /// Lines that are drawn as they are written.
    Text(String),
}

impl Board {
    /// A board that is given as text. It is a diagram if it shows a grid, hexagons, points and lines, or a track.
    pub fn of_text(text: &str) -> Self {
        let diagram = track::read(text).or_else(|| sketch::read(text)).map(Self::Diagram);
        let picture = diagram.or_else(|| race::read(text).map(Self::Race));
        picture.unwrap_or_else(|| Self::Text(text.to_owned()))
    }

    /// A ring of so many cells, with the token on one.
    pub fn of_ring(cells: usize, token: usize) -> Self {
        Self::Diagram(track::ring(cells, token))
    }

    /// What its picture shows apart from its cells, for someone who can't see it.
    pub fn caption(&self) -> Vec<String> {
        match self {
            Self::Diagram(diagram) => diagram.caption.clone(),
            Self::Race(lanes) => lanes.iter().map(Lane::words).collect(),
            Self::Text(_) => Vec::new(),
        }
    }

    /// Draws it, with the values of some moves, best first. `title` is what a screen reader says for it.
    pub fn svg(&self, title: &str, marks: &[Mark]) -> String {
        let mut svg = Svg::default();
        match self {
            Self::Diagram(diagram) => {
                let frame = Frame::new(diagram);
                frame.draw(&mut svg);
                marks::draw_on_the_board(&mut svg, &frame, marks);
                draw_caption(&mut svg, diagram);
            }
            Self::Race(lanes) => race::draw(&mut svg, lanes),
            Self::Text(text) => {
                for (row, line) in text.lines().take(MOST_LINES).enumerate() {
                    let at = Point::new(MARGIN, MARGIN + LINE_HEIGHT * (row as f64 + 0.5));
                    svg.verbatim(at, 18.0, &fit(line, MOST_COLUMNS));
                }
            }
        }
        marks::list_beside(&mut svg, marks);
        svg.finish(title)
    }
}

fn draw_caption(svg: &mut Svg, diagram: &Diagram) {
    const RADIUS: f64 = 8.0;
    let font = Font { size: 15.0, ..Font::PLAIN };
    let mut at = Point::new(MARGIN, svg.bottom() + LINE_HEIGHT);
    for line in &diagram.caption {
        svg.text(at, font, &fit(line, MOST_COLUMNS));
        at.y += LINE_HEIGHT;
    }
    for (piece, name) in &diagram.key {
        let name = fit(name, 24);
        cells::draw_piece(svg, at.offset(RADIUS, 0.0), RADIUS, *piece);
        svg.text(at.offset(2.0 * RADIUS + 6.0, 0.0), font, &name);
        at.x += 2.0 * RADIUS + font.width(&name) + 20.0;
    }
}
