//! Diagrams of boards, fit for a rule book. They are all in black, white and grey.
//!
//! It serves the other loopwise crates, and may change.

mod cells;
mod marks;
mod sketch;

use cells::Frame;
use loopwise_games::diagram::Diagram;
use loopwise_text::fit;
pub use marks::Mark;

use crate::svg::{Font, MARGIN, Point, Svg};

/// The most of a board of text that is drawn.
const MOST_LINES: usize = 100;
const MOST_COLUMNS: usize = 200;
const LINE_HEIGHT: f64 = 22.0;

/// What there is to draw of a position.
#[derive(Clone, Debug, PartialEq)]
pub enum Board {
    Diagram(Diagram),
    /// Lines that are drawn as they are written.
    Text(String),
}

impl Board {
    /// A board that is given as text. It is a diagram if it shows a grid, hexagons, or points and lines.
    pub fn of_text(text: &str) -> Self {
        sketch::read(text).map_or_else(|| Self::Text(text.to_owned()), Self::Diagram)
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
