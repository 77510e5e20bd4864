//! Dice for any chart with no search, by a construction after Angel and Davis.
//!
//! The values are cut into bands, and each die has one face in each band. Rolls whose faces are in
//! different bands cancel out, so a die beats another just when it is higher in most of the bands.
//!
//! Stand the dice on a ring with an odd number of places. Give each place a band, which ranks the
//! dice by their distance from that place. Any two dice are equally far from exactly one place, and
//! in that place's band the chart decides which is higher. Reflecting the ring swaps the two dice,
//! which shows that they split the other bands evenly.

use std::collections::HashSet;

use crate::design::spec::{Draft, Link};

/// The fewest faces that [`construct`] can give so many dice: one for each place of the ring.
pub(super) fn fewest_faces(dice: usize) -> usize {
    if dice.is_multiple_of(2) { dice + 1 } else { dice }
}

/// Builds dice with so many `faces`. That must be an odd number that is at least [`fewest_faces`],
/// or an even number that is at least twice as many. For any other it gives `None`.
pub(super) fn construct(dice: usize, links: &[Link], faces: usize) -> Option<Draft> {
    let places = fewest_faces(dice);
    // Going round the ring twice gives an even number of bands.
    let ring_bands = if faces.is_multiple_of(2) { 2 * places } else { places };
    if faces < ring_bands {
        return None;
    }
    let ring = Ring { places, links: links.iter().collect() };
    let band_width = places + 1;

    let mut draft = vec![Vec::new(); dice];
    for (die, die_faces) in draft.iter_mut().enumerate() {
        for band in 0..faces {
            // The bands after the ring's come in pairs of opposite orders, which cancel out.
            let rank = if band < ring_bands {
                ring.rank(die, band % places)
            } else if band.is_multiple_of(2) {
                die
            } else {
                places - die
            };
            die_faces.push((band * band_width + rank) as i64);
        }
    }
    Some(draft)
}

struct Ring<'a> {
    places: usize,
    links: HashSet<&'a Link>,
}

impl Ring<'_> {
    /// The rank of a die in the band of `place`, from 0 to the number of places.
    fn rank(&self, die: usize, place: usize) -> usize {
        let one_way = die.abs_diff(place);
        let distance = one_way.min(self.places - one_way);
        let equally_far_die = (2 * place + self.places - die) % self.places;
        let must_beat_it = self.links.contains(&(die, equally_far_die));
        2 * distance + usize::from(must_beat_it)
    }
}
