//! Dice for any chart with no search, after Angel and Davis.
//!
//! Each die has one face in each of some bands of values. Rolls in different bands
//! cancel out, so a die beats another just when it is higher in most bands.

use std::collections::HashSet;

use super::brief::{Draft, Link};

/// The fewest faces that [`construct`] can give so many dice.
pub(super) fn least_faces(dice: usize) -> usize {
    dice | 1
}

/// Dice with so many faces, if that is an odd number from the least, or an even one from twice that.
///
/// Stand the dice on a ring of an odd number of places, and let each place have a band
/// that ranks them by their distance from it. Two dice are equally far from just one place,
/// and the chart ranks them there. A reflection shows that they split the other bands evenly.
pub(super) fn construct(dice: usize, links: &[Link], faces: usize) -> Option<Draft> {
    let places = least_faces(dice);
    let ranked = if faces % 2 == 1 { places } else { 2 * places };
    if faces < ranked {
        return None;
    }
    let links = HashSet::<&Link>::from_iter(links);
    let rank = |die: usize, band: usize| {
        if band >= ranked {
            // Further bands come in opposite pairs.
            return if band.is_multiple_of(2) { die } else { places - die };
        }
        let place = band % places;
        let opposite = (2 * place + places - die) % places;
        let distance = die.abs_diff(place).min(places - die.abs_diff(place));
        let wins = links.contains(&(die, opposite));
        2 * distance + usize::from(wins)
    };
    let die = |die| (0..faces).map(|band| (band * (places + 1) + rank(die, band)) as i64).collect();
    Some((0..dice).map(die).collect())
}
