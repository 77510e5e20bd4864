//! What a search is asked for, and what it comes back with.

use crate::Beats;

/// Each die's faces, in any order. Only how they compare matters.
pub(super) type Draft = Vec<Vec<i64>>;

/// A die, and one that it must beat.
pub(super) type Link = (usize, usize);

pub(super) struct Brief<'a> {
    /// How many each die has.
    pub(super) faces: Vec<usize>,
    pub(super) links: &'a [Link],
    pub(super) rule: Beats,
    /// How many different values there may be, if that is limited.
    pub(super) values: Option<usize>,
}

impl Brief<'_> {
    pub(super) fn rolls(&self, (winner, loser): Link) -> usize {
        self.faces[winner] * self.faces[loser]
    }
}

pub(super) enum Verdict {
    Dice(Draft),
    Impossible,
}

/// Lowers the faces, to `least` and up, as far as leaves the odds of each link as they are.
pub(super) fn relabel(draft: &mut Draft, links: &[Link], least: i64) {
    let mut rivals = vec![Vec::new(); draft.len()];
    for &(winner, loser) in links {
        rivals[winner].push(loser);
        rivals[loser].push(winner);
    }
    let mut floors = vec![least; draft.len()];
    let faces = draft.iter_mut().enumerate();
    let mut faces = Vec::from_iter(
        faces.flat_map(|(die, faces)| faces.iter_mut().map(move |face| (face, die))),
    );
    faces.sort_unstable();
    for tied in faces.chunk_by_mut(|a, b| a.0 == b.0) {
        let label = tied.iter().map(|&(_, die)| floors[die]).fold(least, i64::max);
        for (face, die) in tied {
            (**face, floors[*die]) = (label, floors[*die].max(label));
            rivals[*die].iter().for_each(|&rival| floors[rival] = floors[rival].max(label + 1));
        }
    }
}
