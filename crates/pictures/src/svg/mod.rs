//! A small SVG writer, with the few shapes that the pictures are made of.
//!
//! All text passes through here, and is escaped. Lengths are in pixels, and y grows downwards.

mod geometry;
mod style;

use std::fmt::{self, Write};

use loopwise_text::printable;
use unicode_width::UnicodeWidthStr;

pub(crate) use geometry::{Point, Size};
pub(crate) use style::{Anchor, BLUE, FAINT, Font, INK, MUTED, ORANGE, PALE, Stroke};

/// The empty border round a picture.
pub(crate) const MARGIN: f64 = 24.0;

/// A picture that grows to hold whatever is drawn on it.
///
/// Where a method takes `attributes`, they are written as they are, so they must never hold a
/// user's text.
#[derive(Default)]
pub(crate) struct Svg {
    body: String,
    /// The furthest right and the furthest down that anything reaches.
    extent: Point,
}

impl Svg {
    /// The right edge of all that has been drawn.
    pub(crate) fn right(&self) -> f64 {
        self.extent.x
    }

    /// The bottom edge of all that has been drawn.
    pub(crate) fn bottom(&self) -> f64 {
        self.extent.y
    }

    /// Leaves room up to this x, even if nothing is drawn there.
    pub(crate) fn widen_to(&mut self, right: f64) {
        self.extent.x = self.extent.x.max(right);
    }

    /// Writes the picture's title at its top, with a line of notes under it.
    pub(crate) fn heading(&mut self, title: &str, notes: &str) {
        self.text(Point::new(MARGIN, 32.0), Font::TITLE, title);
        self.text(Point::new(MARGIN, 57.0), Font::NOTE, notes);
    }

    /// Writes a line of text whose middle is at the height of `at`.
    pub(crate) fn text(&mut self, at: Point, font: Font, text: &str) {
        let Point { x, y } = at;
        let Font { size, colour, .. } = font;
        let baseline = y + 0.35 * size;
        let anchor = font.anchor.name();

        let mut extras = String::new();
        if font.bold {
            extras += r#" font-weight="bold""#;
        }
        if font.monospace {
            extras += r#" font-family="monospace" letter-spacing="3""#;
        }
        if font.rotation != 0.0 {
            extras += &format!(r#" transform="rotate({} {x:.1} {y:.1})""#, -font.rotation);
        }

        let width = font.width(text) * font.rotation.to_radians().cos();
        let bottom_right = at.offset(width * font.anchor.share_on_right(), size / 2.0);
        let text = escape(text);
        self.add(
            bottom_right,
            format_args!(
                r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size}" fill="{colour}" text-anchor="{anchor}"{extras}>{text}</text>"#
            ),
        );
    }

    /// Writes a line in letters of one width, and keeps its spaces.
    pub(crate) fn verbatim(&mut self, at: Point, size: f64, text: &str) {
        let Point { x, y } = at.offset(0.0, 0.35 * size);
        let bottom_right = at.offset(0.61 * size * text.width() as f64, size / 2.0);
        let text = escape(text);
        self.add(
            bottom_right,
            format_args!(
                r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}" fill="{INK}" font-family="monospace" xml:space="preserve">{text}</text>"#
            ),
        );
    }

    /// Writes text on a white patch, so that it can be read on top of a line.
    pub(crate) fn label(&mut self, centre: Point, font: Font, text: &str) {
        let size = Size::new(font.width(text) + 6.0, 18.0);
        let border = if font.bold { INK } else { "none" };
        let attributes = format!(r#"rx="4" fill="white" stroke="{border}""#);
        self.rectangle(size.top_left_around(centre), size, &attributes);
        self.text(centre, font.anchored(Anchor::Middle), text);
    }

    pub(crate) fn rectangle(&mut self, top_left: Point, size: Size, attributes: &str) {
        let Point { x, y } = top_left;
        let Size { width, height } = size;
        self.add(
            top_left.offset(width, height),
            format_args!(
                r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" {attributes}/>"#
            ),
        );
    }

    /// Draws a rectangle of one colour, with no outline.
    pub(crate) fn fill(&mut self, top_left: Point, size: Size, colour: &str) {
        self.rectangle(top_left, size, &format!(r#"fill="{colour}""#));
    }

    pub(crate) fn circle(&mut self, centre: Point, radius: f64, attributes: &str) {
        let Point { x, y } = centre;
        self.add(
            centre.offset(radius, radius),
            format_args!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" {attributes}/>"#),
        );
    }

    pub(crate) fn polygon(&mut self, corners: &[Point], attributes: &str) {
        self.shape("polygon", corners, attributes);
    }

    pub(crate) fn line(&mut self, points: &[Point], stroke: Stroke) {
        let Stroke { colour, width, dashed } = stroke;
        let dashes = if dashed { r#" stroke-dasharray="6 3""# } else { "" };
        let attributes = format!(
            r#"fill="none" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round"{dashes}"#
        );
        self.shape("polyline", points, &attributes);
    }

    /// Draws an arrow along two or more points. Its last piece should be longer than its head.
    pub(crate) fn arrow(&mut self, path: &[Point], stroke: Stroke) {
        let [.., from, tip] = *path else { return };
        let length = from.distance_to(tip);
        let direction = Point::new((tip.x - from.x) / length, (tip.y - from.y) / length);
        let head_length = 7.0 + 2.5 * stroke.width;
        // This is a point on the base of the head, so many head lengths to one side of the line.
        let on_base = |side: f64| {
            Point::new(
                tip.x - head_length * (direction.x - side * direction.y),
                tip.y - head_length * (direction.y + side * direction.x),
            )
        };

        // The shaft stops at the base, so that it doesn't blunt the tip.
        let mut shaft = path.to_vec();
        shaft[path.len() - 1] = on_base(0.0);
        self.line(&shaft, stroke);
        let fill = format!(r#"fill="{}""#, stroke.colour);
        self.polygon(&[tip, on_base(0.4), on_base(-0.4)], &fill);
    }

    /// Gives the whole document. `title` is what a screen reader says for it.
    pub(crate) fn finish(self, title: &str) -> String {
        self.finish_with_margin(title, MARGIN)
    }

    pub(crate) fn finish_with_margin(self, title: &str, margin: f64) -> String {
        let width = (self.right() + margin).ceil();
        let height = (self.bottom() + margin).ceil();
        let title = escape(title);
        let body = self.body;
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="Helvetica, Arial, sans-serif">
<title>{title}</title>
<rect width="{width}" height="{height}" fill="white"/>
{body}</svg>
"#
        )
    }

    /// Draws a `polyline` or a `polygon`.
    fn shape(&mut self, element: &str, points: &[Point], attributes: &str) {
        let bottom_right = points.iter().copied().fold(Point::default(), Point::max);
        let pairs = Vec::from_iter(points.iter().map(|Point { x, y }| format!("{x:.1},{y:.1}")));
        let points = pairs.join(" ");
        self.add(bottom_right, format_args!(r#"<{element} points="{points}" {attributes}/>"#));
    }

    fn add(&mut self, bottom_right: Point, element: fmt::Arguments<'_>) {
        self.extent = self.extent.max(bottom_right);
        writeln!(self.body, "{element}").expect("a string takes any text");
    }
}

/// XML can't hold most control characters even as entities, so they are spelled out.
fn escape(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
