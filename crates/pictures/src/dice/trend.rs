//! The odds against the number of rolls: a timeline for each cycle, and a small chart for each pair.

use std::ops::RangeInclusive;

use loopwise_dice::{Beats, DiceSet, Fate, Trend};

use super::axes::{PercentAxis, RollsAxis};
use super::words::{cycle_text, name};
use super::{TOP, links};
use crate::svg::{Anchor, BLUE, FAINT, Font, INK, MARGIN, ORANGE, PALE, Point, Size, Stroke, Svg};

const MOST_PAIRS: usize = 12;
const CHARTS_A_ROW: usize = 3;
/// The part of a chart that its lines are drawn in.
const PLOT: Size = Size::new(270.0, 140.0);
/// The room between plots, for their labels.
const GAP: Size = Size::new(76.0, 104.0);
/// The left edge of the timelines and of the first plot. Their labels go to the left of it.
const LEFT: f64 = MARGIN + 66.0;
/// A timeline is as wide as a row of charts.
const TIMELINE_WIDTH: f64 = CHARTS_A_ROW as f64 * (PLOT.width + GAP.width) - GAP.width;

/// Returns a sentence about the pairs that were left out, which is empty if none were.
pub(super) fn draw(svg: &mut Svg, set: &DiceSet, trend: &Trend, rule: Beats) -> String {
    let cycles = trend.first_cycles(rule);
    let mut top = TOP;
    for cycle in &cycles {
        let caption = format!("What becomes of {}", cycle_text(set, cycle));
        svg.text(Point::new(LEFT, top), Font::NAME, &caption);
        top = draw_timeline(svg, trend, &trend.fates(cycle, rule), top + 14.0);
    }

    let dice = trend.matrices()[0].dice_count();
    let first_cycle = cycles.first().map(Vec::as_slice).unwrap_or_default();
    for (place, (a, b)) in pairs(dice, first_cycle).take(MOST_PAIRS).enumerate() {
        let column = (place % CHARTS_A_ROW) as f64;
        let row = (place / CHARTS_A_ROW) as f64;
        let corner = Point::new(
            LEFT + column * (PLOT.width + GAP.width),
            top + row * (PLOT.height + GAP.height),
        );
        draw_chart(svg, set, trend, a, b, corner);
    }

    let all_pairs = dice * (dice - 1) / 2;
    if all_pairs <= MOST_PAIRS {
        return String::new();
    }
    format!(" Only {MOST_PAIRS} of the {all_pairs} pairs are drawn.")
}

/// Every pair of so many `dice`, starting with the links of `cycle`.
fn pairs(dice: usize, cycle: &[usize]) -> impl Iterator<Item = (usize, usize)> + '_ {
    let all_pairs = (0..dice).flat_map(move |a| (a + 1..dice).map(move |b| (a, b)));
    let is_link = |a, b| links(cycle).any(|link| link == (a, b) || link == (b, a));
    links(cycle).chain(all_pairs.filter(move |&(a, b)| !is_link(a, b)))
}

/// Draws a row for each fate that a cycle meets, with a bar over each stretch of rolls that has it.
/// It returns the y at which the next thing can start.
fn draw_timeline(
    svg: &mut Svg,
    trend: &Trend,
    fates: &[(RangeInclusive<u32>, Fate)],
    mut top: f64,
) -> f64 {
    const BAR_HEIGHT: f64 = 14.0;
    const LEAST_BAR_WIDTH: f64 = 1.5;

    let axis = RollsAxis::new(trend, LEFT, TIMELINE_WIDTH);
    let font = Font { size: 11.0, anchor: Anchor::End, ..Font::NOTE };
    for (row_fate, colour, label) in [
        (Fate::Holds, BLUE, "holds"),
        (Fate::Reversed, ORANGE, "reverses"),
        (Fate::Replaced, FAINT, "other cycle"),
        (Fate::Vanished, INK, "no cycle"),
    ] {
        let stretches = Vec::from_iter(fates.iter().filter(|(_, fate)| *fate == row_fate));
        if stretches.is_empty() {
            continue;
        }
        let corner = Point::new(axis.left, top);
        svg.fill(corner, Size::new(TIMELINE_WIDTH, BAR_HEIGHT), PALE);
        svg.text(corner.offset(-5.0, BAR_HEIGHT / 2.0), font, label);
        for (rolls, _) in stretches {
            let first_x = axis.x(*rolls.start());
            let last_x = axis.x(*rolls.end());
            let width = (last_x - first_x + axis.slot_width).max(LEAST_BAR_WIDTH);
            let bar_corner = Point::new(first_x - axis.slot_width / 2.0, top);
            svg.fill(bar_corner, Size::new(width, BAR_HEIGHT), colour);
        }
        top += BAR_HEIGHT + 3.0;
    }
    axis.draw(svg, top);
    top + 58.0
}

/// One line of a chart.
struct Series {
    name: String,
    /// The die's chance of winning at each number of rolls.
    percentages: Vec<f64>,
    stroke: Stroke,
}

impl Series {
    fn new(set: &DiceSet, trend: &Trend, die: usize, rival: usize, stroke: Stroke) -> Self {
        let chances = trend.matrices().iter().map(|matrix| matrix.odds(die, rival).win_chance());
        let percentages = chances.map(|chance| 100.0 * chance.to_f64()).collect();
        Self { name: name(set, die), percentages, stroke }
    }

    fn draw(&self, svg: &mut Svg, across: &RollsAxis, up: &PercentAxis) {
        const LEAST_SLOT_FOR_MARKERS: f64 = 10.0;

        let mut points = Vec::new();
        for (rolls, &percentage) in across.rolls.clone().zip(&self.percentages) {
            points.push(Point::new(across.x(rolls), up.y(percentage)));
        }
        svg.line(&points, self.stroke);
        if across.slot_width > LEAST_SLOT_FOR_MARKERS {
            let colour = self.stroke.colour;
            let fill = if self.stroke.dashed { "white" } else { colour };
            let attributes = format!(r#"stroke="{colour}" fill="{fill}""#);
            for point in points {
                svg.circle(point, 2.5, &attributes);
            }
        }
    }
}

/// Charts the chances of dice `a` and `b` against each other, under a legend that starts at `corner`.
fn draw_chart(svg: &mut Svg, set: &DiceSet, trend: &Trend, a: usize, b: usize, corner: Point) {
    let both = [
        Series::new(set, trend, a, b, Stroke::solid(BLUE, 2.0)),
        Series::new(set, trend, b, a, Stroke::dashed(ORANGE, 2.0)),
    ];
    let bottom = corner.y + 36.0 + PLOT.height;
    let percentages = both.iter().flat_map(|series| &series.percentages).copied();
    let up = PercentAxis::new(percentages, bottom, PLOT.height);
    let across = RollsAxis::new(trend, corner.x, PLOT.width);
    up.draw(svg, corner.x, PLOT.width);
    across.draw(svg, bottom + 4.0);

    let mut legend = corner;
    for series in &both {
        series.draw(svg, &across, &up);
        svg.line(&[legend, legend.offset(24.0, 0.0)], series.stroke);
        let font = Font::NAME.shrunk_to(PLOT.width + GAP.width - 44.0, &series.name);
        svg.text(legend.offset(29.0, 0.0), font, &series.name);
        legend.y += 17.0;
    }
}
