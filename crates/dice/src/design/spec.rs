//! What a search is asked for, and what it comes back with.

use crate::Beats;

/// A winner and a loser: the index of a die, and that of a die which it must beat.
pub(super) type Link = (usize, usize);

/// The specification of some dice.
pub(super) struct Spec<'a> {
    /// How many faces each die has.
    pub(super) faces: Vec<usize>,
    pub(super) links: &'a [Link],
    pub(super) rule: Beats,
    /// How many different values the faces may have, if that is limited.
    pub(super) most_values: Option<usize>,
}

impl Spec<'_> {
    /// The number of equally likely rolls of a link's two dice.
    pub(super) fn rolls(&self, (winner, loser): Link) -> usize {
        self.faces[winner] * self.faces[loser]
    }

    /// The number of faces on all the dice together.
    pub(super) fn total_faces(&self) -> usize {
        self.faces.iter().sum()
    }
}

/// Dice as a search finds them: a list of faces for each, in any order. Only how the faces
/// compare matters, since they get their final values later.
pub(super) type Draft = Vec<Vec<i64>>;

/// How a search ended, if it didn't run out of time.
pub(super) enum Verdict {
    Found(Draft),
    Impossible,
}
