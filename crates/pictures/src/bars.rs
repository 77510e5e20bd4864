//! A chart of stacked bars, for a report. Its shades differ in lightness, so it reads in black and white.
//!
//! It serves the other loopwise crates, and may change.

use crate::svg::{Anchor, BLUE, FAINT, Font, INK, MARGIN, PALE, Point, Size, Stroke, Svg};

const PLOT: Size = Size::new(560.0, 150.0);
const WIDEST_BAR: f64 = 48.0;
/// The fills of the series in turn, which are a dark, a middling and a light one.
const FILLS: [&str; 3] = [BLUE, "#eba25a", PALE];

/// Counts for some labels, each in up to three series.
pub struct Bars<'a> {
    /// What a screen reader says for it.
    pub title: &'a str,
    /// What the labels are.
    pub axis: &'a str,
    pub series: &'a [&'a str],
    /// Each bar's label, and its count in each series.
    pub bars: &'a [(String, Vec<u64>)],
    /// Whether every bar is stretched to the full height, so that it shows shares.
    pub shows_shares: bool,
}

impl Bars<'_> {
    /// Draws it.
    pub fn svg(&self) -> String {
        let mut svg = Svg::default();
        let totals = self.bars.iter().map(|(_, counts)| counts.iter().sum::<u64>());
        let top = if self.shows_shares { 100 } else { round_up(totals.max().unwrap_or(0)) };
        let unit = if self.shows_shares { "%" } else { "" };
        let left = MARGIN + Font::NOTE.width(&format!("{top}{unit}")) + 6.0;
        let origin = Point::new(left, MARGIN + 22.0 + PLOT.height);
        let pitch = (PLOT.width / self.bars.len().max(1) as f64).min(WIDEST_BAR);
        let width = pitch * self.bars.len() as f64;

        self.draw_key(&mut svg, Point::new(left, MARGIN));
        for halves in 0..=2 {
            let at = origin.offset(0.0, -PLOT.height * halves as f64 / 2.0);
            svg.line(&[at, at.offset(width, 0.0)], Stroke::solid(FAINT, 0.6));
            let label = format!("{}{unit}", top * halves / 2);
            svg.text(at.offset(-6.0, 0.0), Font::NOTE.anchored(Anchor::End), &label);
        }

        let widest_label =
            self.bars.iter().map(|(label, _)| Font::NOTE.width(label)).fold(0.0, f64::max);
        let label_every = ((widest_label + 6.0) / pitch).ceil() as usize;
        for (place, (label, counts)) in self.bars.iter().enumerate() {
            let foot = origin.offset(pitch * (place as f64 + 0.5), 0.0);
            let full = if self.shows_shares { counts.iter().sum() } else { top };
            draw_stack(&mut svg, foot, 0.8 * pitch, counts, full);
            if place % label_every == 0 {
                svg.text(foot.offset(0.0, 12.0), Font::NOTE.anchored(Anchor::Middle), label);
            }
        }
        let under_the_axis =
            origin.offset((width / 2.0).max(Font::PLAIN.width(self.axis) / 2.0), 32.0);
        svg.text(under_the_axis, Font::PLAIN.anchored(Anchor::Middle), self.axis);
        svg.finish(self.title)
    }

    fn draw_key(&self, svg: &mut Svg, mut at: Point) {
        for (name, fill) in self.series.iter().zip(FILLS) {
            svg.rectangle(at.offset(0.0, -6.0), Size::square(12.0), &outlined(fill));
            svg.text(at.offset(18.0, 0.0), Font::PLAIN, name);
            at.x += Font::PLAIN.width(name) + 34.0;
        }
    }
}

/// A count of `full` would reach the top of the plot.
fn draw_stack(svg: &mut Svg, foot: Point, width: f64, counts: &[u64], full: u64) {
    let mut corner = foot.offset(-width / 2.0, 0.0);
    for (&count, fill) in counts.iter().zip(FILLS).filter(|(count, _)| **count > 0) {
        let height = PLOT.height * count as f64 / full as f64;
        corner.y -= height;
        svg.rectangle(corner, Size::new(width, height), &outlined(fill));
    }
}

fn outlined(fill: &str) -> String {
    format!(r#"fill="{fill}" stroke="{INK}" stroke-width="0.6""#)
}

/// The least round number that is no smaller, and whose half is round too.
fn round_up(count: u64) -> u64 {
    let step = 2 * 10_u64.pow((count / 4).max(1).ilog10());
    count.max(1).next_multiple_of(step)
}
