//! Every pair's chances in a match.

use super::Matrix;
use crate::die::odds::match_work;
use crate::die::sum::Size;
use crate::support::parallel;
use crate::support::progress::Meter;
use crate::support::work::Work;
use crate::{Chance, Error};

/// Every pair's chances in a match, from [`Contest::best_of`](crate::Contest::best_of).
#[derive(Clone, Debug)]
pub struct Matches {
    matrix: Matrix,
    /// For each die, its chances against the dice before it and against itself. The chances
    /// against later dice are the complements of theirs.
    rows: Vec<Vec<Option<Chance>>>,
}

impl Matches {
    /// The cost of all the matches between dice of these sizes, once their matrix is made.
    pub(super) fn work(sizes: &[Size], games: u32) -> Result<Work, Error> {
        let one_match = match_work(2.0 * Size::most_bits(sizes), games)?;
        Ok(one_match.times(pairs(sizes.len())))
    }

    /// `work` is the estimate that [`Self::work`] gave.
    pub(super) fn new(
        matrix: Matrix,
        games: u32,
        work: Work,
        meter: &Meter,
    ) -> Result<Self, Error> {
        let dice = matrix.dice_count();
        let rows = parallel::try_map_indexes(dice, work.nanos, |a| {
            let mut row = Vec::with_capacity(a + 1);
            for b in 0..=a {
                meter.advance(work.nanos / pairs(dice))?;
                row.push(match_chance(&matrix, a, b, games)?);
            }
            Ok(row)
        })?;
        Ok(Self { matrix, rows })
    }

    /// The odds of a single game.
    pub fn matrix(&self) -> &Matrix {
        &self.matrix
    }

    /// Die `a`'s chance of taking a match against die `b`. `None` if they always tie.
    ///
    /// # Panics
    ///
    /// If there is no such die.
    pub fn chance(&self, a: usize, b: usize) -> Option<Chance> {
        let chance = self.rows[a.max(b)][a.min(b)].as_ref()?;
        Some(if a < b { chance.complement() } else { chance.clone() })
    }
}

fn match_chance(matrix: &Matrix, a: usize, b: usize, games: u32) -> Result<Option<Chance>, Error> {
    if a != b {
        matrix.odds(a, b).best_of(games)
    } else if matrix.has_one_face(a) {
        // It always ties with itself, so the match never ends.
        Ok(None)
    } else {
        Ok(Some(Chance::new(1_u8.into(), 2_u8.into())))
    }
}

/// The number of pairs among so many dice, with each die also paired with itself.
fn pairs(dice: usize) -> f64 {
    (dice * (dice + 1) / 2) as f64
}
