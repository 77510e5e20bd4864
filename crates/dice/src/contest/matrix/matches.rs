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
    /// For each die, its chance against itself and those before it.
    rows: Vec<Vec<Option<Chance>>>,
}

impl Matches {
    pub(crate) fn work(sizes: &[Size], games: u32) -> Result<Work, Error> {
        let bits = sizes.iter().map(|size| size.bits).fold(0.0, f64::max);
        let (each, pairs) = (match_work(2.0 * bits, games)?, pairs(sizes.len()));
        Ok(Work { nanos: pairs * each.nanos, bytes: pairs * each.bytes })
    }

    pub(crate) fn new(
        matrix: Matrix,
        games: u32,
        work: Work,
        meter: &Meter,
    ) -> Result<Self, Error> {
        let dice = matrix.dice_count();
        let chance = |a, b| {
            meter.advance(work.nanos / pairs(dice))?;
            if a != b {
                return matrix.odds(a, b).best_of(games);
            }
            Ok(matrix.varies[a].then(|| Chance::new(1_u8.into(), 2_u8.into())))
        };
        let row = |a| (0..=a).map(|b| chance(a, b)).collect();
        Ok(Self { rows: parallel::map(dice, work.nanos, row)?, matrix })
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

fn pairs(dice: usize) -> f64 {
    (dice * (dice + 1) / 2) as f64
}
