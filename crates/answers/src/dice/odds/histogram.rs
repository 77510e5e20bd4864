//! The distributions of two dice, side by side.

use std::ops::RangeInclusive;

use loopwise_dice::{Chance, Die};
use num_integer::gcd;

use crate::dice::words::{chance, number_or_range};
use crate::{Column, Report};

const MOST_BINS: usize = 24;
/// This leaves room for the two tails, and for rounding.
const BINS_IN_THE_BULK: i64 = 20;
/// A tail holds at most this much of the two dice's probability.
const TAIL_CHANCE: f64 = 0.001;
const LONGEST_BAR: f64 = 16.0;

/// Adds the table. `heading` goes over the faces.
pub(super) fn add(report: &mut Report, heading: &str, names: &[String; 2], dice: &[Die; 2]) {
    let bins = bins(dice);
    let chances_of =
        |bin: &RangeInclusive<i64>| dice.each_ref().map(|die| die.chance_of(bin.clone()));
    let chances = Vec::from_iter(bins.iter().map(chances_of));
    let tallest = chances.iter().flatten().map(Chance::to_f64).fold(0.0, f64::max);

    let mut columns = vec![Column::numbers(heading)];
    for name in names {
        columns.push(Column::numbers(name));
        columns.push(Column::text(""));
    }
    let mut rows = Vec::new();
    for (bin, shares) in bins.iter().zip(&chances) {
        let mut row = vec![number_or_range(bin)];
        for share in shares {
            let bar = (LONGEST_BAR * share.to_f64() / tallest).round() as usize;
            row.push(if share.is_zero() { String::new() } else { chance(share) });
            row.push("#".repeat(bar));
        }
        rows.push(row);
    }
    report.table(columns, rows);
}

/// A bin for each face if those fit, and otherwise equal bins for the bulk and one for each tail.
fn bins(dice: &[Die; 2]) -> Vec<RangeInclusive<i64>> {
    let mut faces = Vec::from_iter(dice.iter().flat_map(Die::counts).map(|(face, _)| face));
    faces.sort_unstable();
    faces.dedup();
    if faces.len() <= MOST_BINS {
        return faces.iter().map(|&face| face..=face).collect();
    }

    let lowest = faces[0];
    let highest = faces[faces.len() - 1];
    let bulk_start = first_past_tail(dice, faces.iter().copied());
    let bulk_end = first_past_tail(dice, faces.iter().copied().rev());
    let width = bin_width(dice, bulk_end - bulk_start);

    let mut bins = Vec::new();
    bins.push(lowest..=bulk_start - 1);
    let mut start = bulk_start;
    while start <= bulk_end {
        bins.push(start..=highest.min(start + width - 1));
        start += width;
    }
    bins.push(start..=highest);
    bins.retain(|bin| !bin.is_empty());
    bins
}

/// The first of `faces` at which their chances add up to more than a tail's.
fn first_past_tail(dice: &[Die; 2], faces: impl Iterator<Item = i64>) -> i64 {
    let mut tail = 0.0;
    for face in faces {
        tail += dice.iter().map(|die| die.chance_of(face..=face).to_f64()).sum::<f64>();
        if tail > TAIL_CHANCE {
            return face;
        }
    }
    unreachable!("the chances of two dice add up to two")
}

/// Bins that held different numbers of a die's evenly spaced faces would look ragged. So the
/// width is a multiple of both dice's spacings, unless that makes it over three times as wide.
fn bin_width([a, b]: &[Die; 2], span: i64) -> i64 {
    let width = span / BINS_IN_THE_BULK + 1;
    let a_spacing = spacing(a);
    let b_spacing = spacing(b);
    match (a_spacing / gcd(a_spacing, b_spacing)).checked_mul(b_spacing) {
        Some(period) if period <= 3 * width => (width + period - 1) / period * period,
        _ => width,
    }
}

/// The greatest number that divides every gap between a die's faces.
fn spacing(die: &Die) -> i64 {
    let lowest = *die.range().start();
    die.counts().fold(0, |spacing, (face, _)| gcd(spacing, face - lowest)).max(1)
}
