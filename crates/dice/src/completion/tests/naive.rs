//! Brute force, on dice that are plain lists of faces.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::Beats;

/// A number that is positive just when `a` beats `b`.
pub(super) fn margin(a: &[i64], b: &[i64], rule: Beats) -> i64 {
    let mut margin = 0;
    for a_face in a {
        for b_face in b {
            if a_face > b_face {
                margin += 1;
            } else if a_face < b_face || rule == Beats::OverHalf {
                margin -= 1;
            }
        }
    }
    margin
}

pub(super) fn beats(a: &[i64], b: &[i64], rule: Beats) -> bool {
    margin(a, b, rule) > 0
}

/// The two dice with the winner first, if there is one.
pub(super) fn winner_and_loser<'a>(
    a: &'a [i64],
    b: &'a [i64],
    rule: Beats,
) -> (&'a [i64], &'a [i64]) {
    if beats(b, a, rule) { (b, a) } else { (a, b) }
}

/// Every die with so many faces in `range`, sorted, in dictionary order.
pub(super) fn all_dice(faces: usize, range: RangeInclusive<i64>) -> Vec<Vec<i64>> {
    let mut dice = vec![Vec::new()];
    for _ in 0..faces {
        for die in std::mem::take(&mut dice) {
            let lowest = die.last().copied().unwrap_or(*range.start());
            for face in lowest..=*range.end() {
                dice.push([&die[..], &[face]].concat());
            }
        }
    }
    dice
}

/// Adds a face at a time, and keeps the best margin of the second link for each of the first.
pub(super) fn has_third(
    a: &[i64],
    b: &[i64],
    faces: usize,
    range: RangeInclusive<i64>,
    rule: Beats,
) -> bool {
    let (winner, loser) = winner_and_loser(a, b, rule);
    let margins = |face| (margin(&[face], winner, rule), margin(loser, &[face], rule));
    let face_margins = Vec::from_iter(range.map(margins));
    let mut best_y = BTreeMap::from([(0, 0)]);
    for _ in 0..faces {
        for (x, y) in std::mem::take(&mut best_y) {
            for (face_x, face_y) in &face_margins {
                let best = best_y.entry(x + face_x).or_insert(i64::MIN);
                *best = (y + face_y).max(*best);
            }
        }
    }
    beats(winner, loser, rule) && best_y.range(1..).any(|(_, &y)| y > 0)
}
