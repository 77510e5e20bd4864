//! The distributions of some dice, side by side.

use std::ops::RangeInclusive;

use loopwise_dice::{Chance, CommonScale, Die, Fraction};
use num_integer::gcd;

use super::words::chance;
use crate::{Column, Report};

/// So many rows are kept for the two tails, and for rounding.
const SPARE_BINS: usize = 4;
/// A tail holds at most this much of the dice's probability.
const TAIL_CHANCE: f64 = 0.001;
const LONGEST_BAR: f64 = 16.0;

/// Some neighbouring faces, which share a row.
type Bin = RangeInclusive<i64>;

/// Adds the table. `heading` goes over the faces.
pub(super) fn add(
    report: &mut Report,
    heading: &str,
    names: &[String],
    scale: &CommonScale<'_>,
    most_rows: usize,
) {
    let dice = scale.dice();
    let bins = bins(dice, most_rows);
    let chances_of = |bin: &Bin| Vec::from_iter(dice.iter().map(|die| die.chance_of(bin.clone())));
    let chances = Vec::from_iter(bins.iter().map(chances_of));
    let tallest = chances.iter().flatten().map(Chance::to_f64).fold(0.0, f64::max);

    let mut columns = vec![Column::numbers(heading)];
    for name in names {
        columns.push(Column::numbers(name));
        columns.push(Column::bars());
    }
    // More than two columns of fractions would be too wide for a terminal.
    let words = |share: &Chance| if dice.len() <= 2 { chance(share) } else { share.percent(2) };
    let mut rows = Vec::new();
    for (bin, shares) in bins.iter().zip(&chances) {
        let mut row = vec![label(bin, |face| scale.value(face))];
        for share in shares {
            row.push(if share.is_zero() { String::new() } else { words(share) });
            row.push(bar(share.to_f64() / tallest, LONGEST_BAR));
        }
        rows.push(row);
    }
    report.table(columns, rows);
}

/// A bar that is this `share` of the longest.
pub(super) fn bar(share: f64, longest: f64) -> String {
    "#".repeat((longest * share).round() as usize)
}

/// `5`, or `5..9` if the ends differ.
pub(super) fn label(bin: &Bin, value: impl Fn(i64) -> Fraction) -> String {
    let (low, high) = (value(*bin.start()), value(*bin.end()));
    if low == high { low.to_string() } else { format!("{low}..{high}") }
}

/// A bin for each face if those fit, and otherwise equal bins for the bulk and one for each tail.
pub(super) fn bins(dice: &[Die], most: usize) -> Vec<Bin> {
    let mut faces = Vec::from_iter(dice.iter().flat_map(Die::counts).map(|(face, _)| face));
    faces.sort_unstable();
    faces.dedup();
    if faces.len() <= most {
        return faces.iter().map(|&face| face..=face).collect();
    }

    let lowest = faces[0];
    let highest = faces[faces.len() - 1];
    let bulk_start = first_past_tail(dice, faces.iter().copied());
    let bulk_end = first_past_tail(dice, faces.iter().copied().rev());
    let bins_in_the_bulk = most.saturating_sub(SPARE_BINS).max(1) as i64;
    let width = bin_width(dice, (bulk_end - bulk_start) / bins_in_the_bulk + 1);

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
fn first_past_tail(dice: &[Die], faces: impl Iterator<Item = i64>) -> i64 {
    let mut tail = 0.0;
    for face in faces {
        tail += dice.iter().map(|die| die.chance_of(face..=face).to_f64()).sum::<f64>();
        if tail > TAIL_CHANCE {
            return face;
        }
    }
    unreachable!("each die's chances add up to one")
}

/// Bins that held different numbers of a die's evenly spaced faces would look ragged. So the
/// width is a multiple of every die's spacing, unless that makes it over three times the `least`.
fn bin_width(dice: &[Die], least: i64) -> i64 {
    let common_multiple = |a: i64, b: i64| (a / gcd(a, b)).checked_mul(b);
    match dice.iter().map(spacing).try_fold(1, common_multiple) {
        Some(period) if period <= least.saturating_mul(3) => (least + period - 1) / period * period,
        _ => least,
    }
}

/// The greatest number that divides every gap between a die's faces.
fn spacing(die: &Die) -> i64 {
    let lowest = *die.range().start();
    die.counts().fold(0, |spacing, (face, _)| gcd(spacing, face - lowest)).max(1)
}
