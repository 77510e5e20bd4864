//! A histogram for each die, one above another on the same axes.

use std::ops::RangeInclusive;

use loopwise_dice::{CommonScale, DiceSet, Die};
use num_integer::Integer;

use super::axes::round_step;
use super::words::name;
use super::{MOST_DICE, TOP};
use crate::svg::{Anchor, BLUE, FAINT, Font, INK, MARGIN, Point, Size, Stroke, Svg};

const PLOT_WIDTH: f64 = 620.0;
const MOST_BARS: i64 = 124;
/// With more bars than this, tails too thin to see are cut off.
const MOST_BARS_WITH_TAILS: i64 = 40;
const TAIL_CHANCE: f64 = 0.001;
/// The axis is written again under every so many dice.
const DICE_AN_AXIS: usize = 6;
const SMALL: Font = Font { size: 10.5, anchor: Anchor::Middle, ..Font::NOTE };

/// Returns the notes that go under the title.
pub(super) fn draw(svg: &mut Svg, set: &DiceSet, scale: &CommonScale<'_>) -> String {
    let dice = &scale.dice()[..scale.dice().len().min(MOST_DICE)];
    let slots = Slots::new(dice);
    let rows = Vec::from_iter((0..dice.len()).map(|die| Row::new(set, die, &dice[die], &slots)));

    let tallest = rows.iter().flat_map(|row| &row.percentages).copied().fold(0.0, f64::max);
    let step = round_step(tallest / 5.0);
    let widest = rows.iter().map(Row::caption_width).fold(0.0, f64::max);
    let chart = Chart {
        scale,
        left: MARGIN + widest + 56.0,
        height: (300.0 / dice.len() as f64).clamp(44.0, 190.0),
        top_percentage: (tallest / step).ceil() * step,
        slots,
    };

    let mut base = TOP - 22.0;
    for (place, row) in rows.iter().enumerate() {
        base += chart.height + 26.0;
        chart.draw_row(svg, row, base);
        if (place + 1).is_multiple_of(DICE_AN_AXIS) || place + 1 == rows.len() {
            chart.draw_axis(svg, base + 22.0);
            base += 26.0;
        }
    }
    let mut notes = chart.slots.notes;
    if dice.len() < set.dice().len() {
        notes.push(format!("Only {} of the {} dice are drawn.", dice.len(), set.dice().len()));
    }
    notes.join(" ")
}

/// The faces that each bar stands for, from left to right.
struct Slots {
    faces: Vec<RangeInclusive<i64>>,
    /// The gap between the faces of neighbouring slots, if that is always the same.
    pitch: Option<i64>,
    notes: Vec<String>,
}

impl Slots {
    fn new(dice: &[Die]) -> Self {
        let mut faces = Vec::from_iter(dice.iter().flat_map(Die::counts).map(|(face, _)| face));
        faces.sort_unstable();
        faces.dedup();
        let spacing = faces.iter().fold(0, |gap: i64, face| gap.gcd(&(face - faces[0]))).max(1);
        let (mut low, mut high) = (faces[0], faces[faces.len() - 1]);
        let mut notes = vec!["A triangle marks the mean.".to_owned()];

        let steps = (high - low) / spacing;
        if steps >= MOST_BARS && faces.len() as i64 <= MOST_BARS_WITH_TAILS {
            let notes = vec!["The faces are not spaced to scale.".to_owned()];
            return Self {
                faces: faces.iter().map(|&face| face..=face).collect(),
                pitch: None,
                notes,
            };
        } else if steps >= MOST_BARS_WITH_TAILS {
            let bulk = bulk(dice, &faces);
            if bulk != (low..=high) {
                notes.push("Tails of under 0.1% are cut off.".to_owned());
            }
            (low, high) = bulk.into_inner();
        }
        let steps_a_bar = (high - low) / spacing / MOST_BARS + 1;
        if steps_a_bar > 1 {
            notes.push(format!("Each bar adds up {steps_a_bar} values, from the one named."));
        }
        let pitch = steps_a_bar * spacing;
        let starts = (0..=(high - low) / pitch).map(|bar| low + bar * pitch);
        let faces = starts.map(|start| start..=start + pitch - spacing).collect();
        Self { faces, pitch: Some(pitch), notes }
    }
}

/// The part of the sorted `faces` that leaves out no more than a tail of any die, at either end.
fn bulk(dice: &[Die], faces: &[i64]) -> RangeInclusive<i64> {
    let is_tail = |faces: RangeInclusive<i64>| {
        dice.iter().all(|die| die.chance_of(faces.clone()).to_f64() < TAIL_CHANCE)
    };
    let first = faces.partition_point(|&face| is_tail(i64::MIN..=face));
    let past_last = faces.partition_point(|&face| !is_tail(face..=i64::MAX));
    faces[first]..=faces[past_last - 1]
}

struct Row {
    name: String,
    summary: String,
    /// Its chance of each slot.
    percentages: Vec<f64>,
    /// This is on the common scale, as the slots are.
    mean: f64,
}

impl Row {
    fn new(set: &DiceSet, index: usize, scaled: &Die, slots: &Slots) -> Self {
        let percentage =
            |faces: &RangeInclusive<i64>| 100.0 * scaled.chance_of(faces.clone()).to_f64();
        Self {
            name: name(set, index),
            summary: format!("mean {}", set.dice()[index].mean().to_decimal(2)),
            percentages: slots.faces.iter().map(percentage).collect(),
            mean: scaled.mean().to_f64(),
        }
    }

    fn caption_width(&self) -> f64 {
        Font::NAME.width(&self.name).max(Font::NOTE.width(&self.summary))
    }
}

struct Chart<'a> {
    scale: &'a CommonScale<'a>,
    slots: Slots,
    left: f64,
    /// The height of a row, at which a bar stands for `top_percentage`.
    height: f64,
    top_percentage: f64,
}

impl Chart<'_> {
    fn slot_width(&self) -> f64 {
        (PLOT_WIDTH / self.slots.faces.len() as f64).min(56.0)
    }

    /// The middle of a slot.
    fn x(&self, slot: f64) -> f64 {
        self.left + (slot + 0.5) * self.slot_width()
    }

    fn draw_row(&self, svg: &mut Svg, row: &Row, base: f64) {
        let middle = Point::new(MARGIN, base - self.height / 2.0);
        svg.text(middle.offset(0.0, -8.0), Font::NAME, &row.name);
        svg.text(middle.offset(0.0, 8.0), Font::NOTE, &row.summary);

        let width = self.slot_width();
        let has_figures = width >= SMALL.width("00.0") + 3.0;
        let start = Point::new(self.left, base);
        let across =
            |start: Point| [start, start.offset(width * row.percentages.len() as f64, 0.0)];
        let top = start.offset(0.0, -self.height);
        if !has_figures {
            svg.line(&across(top), Stroke::solid(FAINT, 0.5));
        }
        let top_label = format!("{}%", (100.0 * self.top_percentage).round() / 100.0);
        svg.line(&[top.offset(-3.0, 0.0), top, start], Stroke::solid(FAINT, 0.8));
        svg.text(top.offset(-6.0, 0.0), SMALL.anchored(Anchor::End), &top_label);
        svg.text(start.offset(-6.0, 0.0), SMALL.anchored(Anchor::End), "0");

        for (slot, &percentage) in
            row.percentages.iter().enumerate().filter(|(_, share)| **share > 0.0)
        {
            let height = (self.height * percentage / self.top_percentage).max(0.8);
            let peak = Point::new(self.x(slot as f64), base - height);
            svg.fill(peak.offset(-0.41 * width, 0.0), Size::new(0.82 * width, height), BLUE);
            if has_figures {
                let figure =
                    if percentage < 0.05 { "<0.1".to_owned() } else { format!("{percentage:.1}") };
                svg.text(peak.offset(0.0, -7.0), SMALL, figure.trim_end_matches(".0"));
            }
        }
        svg.line(&across(start), Stroke::solid(INK, 0.8));
        self.draw_mean(svg, row.mean, base);
    }

    fn draw_mean(&self, svg: &mut Svg, mean: f64, base: f64) {
        let Some(pitch) = self.slots.pitch else { return };
        let first = &self.slots.faces[0];
        let slot = (mean - (*first.start() as f64).midpoint(*first.end() as f64)) / pitch as f64;
        // A long tail that was cut off can take the mean with it.
        if (-0.5..self.slots.faces.len() as f64 - 0.5).contains(&slot) {
            let tip = Point::new(self.x(slot), base + 1.5);
            let corners = [tip, tip.offset(5.0, 8.0), tip.offset(-5.0, 8.0)];
            svg.polygon(&corners, &format!(r#"fill="{INK}""#));
        }
    }

    /// Names as many slots as there is room for, and round numbers where it can.
    fn draw_axis(&self, svg: &mut Svg, y: f64) {
        let font = Font { size: 12.0, anchor: Anchor::Middle, ..Font::PLAIN };
        let value = |faces: &RangeInclusive<i64>| self.scale.value(*faces.start());
        let labels =
            Vec::from_iter(self.slots.faces.iter().map(value).map(|face| face.to_string()));
        let widest = labels.iter().map(|label| font.width(label)).fold(0.0, f64::max);
        let every = round_step(((widest + 6.0) / self.slot_width()).max(1.0)) as i64;
        let first =
            self.slots.pitch.map_or(0, |pitch| self.slots.faces[0].start().div_euclid(pitch));
        for (slot, label) in (0..).zip(&labels).filter(|(slot, _)| (first + slot) % every == 0) {
            let at = Point::new(self.x(slot as f64), y);
            if every > 1 {
                svg.line(&[at.offset(0.0, -22.0), at.offset(0.0, -9.0)], Stroke::solid(FAINT, 0.6));
            }
            svg.text(at, font, label);
        }
    }
}
