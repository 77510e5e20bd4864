//! The axes of charts.

use std::ops::RangeInclusive;

use loopwise_dice::Trend;

use crate::svg::{Anchor, FAINT, Font, Point, Stroke, Svg};

const AXIS_STROKE: Stroke = Stroke::solid(FAINT, 1.0);
const GRID_STROKE: Stroke = Stroke::solid("#e4e4e4", 1.0);

/// A horizontal axis, on which each number of rolls has a slot of the same width.
pub(super) struct RollsAxis {
    pub(super) rolls: RangeInclusive<u32>,
    pub(super) left: f64,
    pub(super) slot_width: f64,
}

impl RollsAxis {
    pub(super) fn new(trend: &Trend, left: f64, width: f64) -> Self {
        let matrices = trend.matrices();
        let rolls = matrices[0].rolls()..=matrices[matrices.len() - 1].rolls();
        Self { rolls, left, slot_width: width / matrices.len() as f64 }
    }

    /// The middle of the slot for so many rolls.
    pub(super) fn x(&self, rolls: u32) -> f64 {
        self.left + (f64::from(rolls - self.rolls.start()) + 0.5) * self.slot_width
    }

    /// Draws ticks, downwards from `top`, at the first number of rolls and at round numbers.
    pub(super) fn draw(&self, svg: &mut Svg, top: f64) {
        const LEAST_TICK_SPACING: f64 = 42.0;
        const LEAST_GAP_AFTER_FIRST: f64 = 30.0;

        let first = *self.rolls.start();
        let step = round_step(LEAST_TICK_SPACING / self.slot_width).max(1.0) as u32;
        for rolls in self.rolls.clone() {
            let tick = Point::new(self.x(rolls), top);
            let is_clear_of_first = tick.x - self.x(first) > LEAST_GAP_AFTER_FIRST;
            if rolls == first || (rolls.is_multiple_of(step) && is_clear_of_first) {
                svg.line(&[tick, tick.offset(0.0, 4.0)], AXIS_STROKE);
                let font = Font::NOTE.anchored(Anchor::Middle);
                svg.text(tick.offset(0.0, 13.0), font, &rolls.to_string());
            }
        }
        svg.text(
            Point::new(self.left - 8.0, top + 13.0),
            Font::NOTE.anchored(Anchor::End),
            "rolls",
        );
    }
}

/// A vertical axis of percentages, which starts and ends at round numbers.
pub(super) struct PercentAxis {
    lowest: f64,
    highest: f64,
    step: f64,
    bottom: f64,
    height: f64,
}

impl PercentAxis {
    /// An axis of about five steps that takes in all the `percentages`, and 50% too.
    pub(super) fn new(percentages: impl Iterator<Item = f64>, bottom: f64, height: f64) -> Self {
        let mut least = 50.0_f64;
        let mut most = 50.0_f64;
        for percentage in percentages {
            least = least.min(percentage);
            most = most.max(percentage);
        }
        let step = round_step(((most - least) / 5.0).max(1.0));
        let lowest = (least / step).floor() * step;
        let highest = ((most / step).ceil() * step).max(least + step);
        Self { lowest, highest, step, bottom, height }
    }

    pub(super) fn y(&self, percentage: f64) -> f64 {
        self.bottom - self.height * (percentage - self.lowest) / (self.highest - self.lowest)
    }

    /// Draws a line across the chart at each step, and a darker one at 50%.
    pub(super) fn draw(&self, svg: &mut Svg, left: f64, width: f64) {
        let steps = ((self.highest - self.lowest) / self.step) as u32;
        for step in 0..=steps {
            let percentage = self.lowest + f64::from(step) * self.step;
            let start = Point::new(left, self.y(percentage));
            svg.line(&[start, start.offset(width, 0.0)], GRID_STROKE);
            let font = Font::NOTE.anchored(Anchor::End);
            svg.text(start.offset(-6.0, 0.0), font, &format!("{percentage}%"));
        }
        let start = Point::new(left, self.y(50.0));
        svg.line(&[start, start.offset(width, 0.0)], AXIS_STROKE);
    }
}

/// The least number that is 1, 2 or 5 times a power of ten, and is no less than `least`.
pub(super) fn round_step(least: f64) -> f64 {
    let power = 10_f64.powf(least.log10().floor());
    for digit in [1.0, 2.0, 5.0] {
        if digit * power >= least {
            return digit * power;
        }
    }
    10.0 * power
}
