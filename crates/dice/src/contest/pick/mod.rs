//! The best mix of dice when both players pick in secret.
//!
//! The game is symmetric, so a mix is optimal just when no die does better than
//! break even against it. The [`simplex`] method finds one twice: first in
//! floating point, as a guess at which dice matter, and then in integers on
//! those dice alone. The result is held against every other die, and any that
//! would break even joins in. So a bad guess costs time, and nothing else.

mod simplex;
#[cfg(test)]
mod tests;

use dashu_int::ops::UnsignedAbs;
use dashu_int::{IBig, UBig};

use crate::support::progress::Watcher;
use crate::support::work::{Work, bits, number_bytes, product_nanos};
use crate::{Chance, Error, Matrix};
use simplex::{Basis, Tableau};

/// An optimal mixed strategy, from [`Contest::pick`](crate::Contest::pick).
///
/// ```
/// use loopwise_dice::{Contest, DiceSet};
///
/// let grime = DiceSet::parse(["grime"])?;
/// let strategy = Contest::new(grime.dice()).pick()?;
/// assert_eq!(strategy.mix()[1].to_string(), "23/65");
/// assert!(strategy.is_unique());
/// # Ok::<(), loopwise_dice::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Strategy {
    matrix: Matrix,
    mix: Vec<Chance>,
    unique: bool,
}

impl Strategy {
    /// How often to pick each die. Of several optimal mixes, it is the one that
    /// picks the first die most often, then the second, and so on.
    pub fn mix(&self) -> &[Chance] {
        &self.mix
    }

    /// Whether no other mix is optimal.
    pub fn is_unique(&self) -> bool {
        self.unique
    }

    /// The odds that it answers to.
    pub fn matrix(&self) -> &Matrix {
        &self.matrix
    }
}

/// Nearer than this to breaking even, a die is left for the integers to judge.
const DOUBT: f64 = 1e-7;

pub(crate) fn strategy(matrix: Matrix, watcher: &Watcher) -> Result<Strategy, Error> {
    let (contenders, basis) = guess(&matrix, watcher)?;
    settle(matrix, contenders, basis, watcher)
}

/// Twice a's wins against b, and its ties: its margin, shifted to be positive.
fn payoff(matrix: &Matrix, a: usize, b: usize) -> UBig {
    matrix.sides(a) * matrix.sides(b) + matrix.wins(a, b) - matrix.wins(b, a)
}

/// The dice that seem to break even against the best mix, and that mix's basis.
fn guess(matrix: &Matrix, watcher: &Watcher) -> Result<(Vec<usize>, Basis), Error> {
    let dice = Vec::from_iter(0..matrix.dice_count());
    let entry = |a, b| {
        let rolls = matrix.sides(a) * matrix.sides(b);
        2.0 * Chance::new(payoff(matrix, a, b), rolls * 2_u8).to_f64()
    };
    let mut tableau = Tableau::new(&dice, entry, |_| 1.0);
    let pivot_nanos = (dice.len() * dice.len()) as f64 / 2.0;
    let most = 50 * dice.len();
    let meter = watcher.meter(Work { nanos: most as f64 * pivot_nanos / 10.0, bytes: 0.0 });
    tableau.optimise(most, || meter.advance(pivot_nanos))?;

    let basis = tableau.basis();
    let matters = |&die: &usize| tableau.slack(die) < DOUBT || basis.picked.contains(&die);
    Ok((dice.iter().copied().filter(matters).collect(), basis))
}

/// The exact answer, from any start.
fn settle(
    matrix: Matrix,
    mut contenders: Vec<usize>,
    mut basis: Basis,
    watcher: &Watcher,
) -> Result<Strategy, Error> {
    const REMEDY: &str = "use fewer dice or rolls";
    let dice = 0..matrix.dice_count();
    let payoff_bits = dice.clone().map(|die| 2.0 * bits(matrix.sides(die))).fold(1.0, f64::max);
    let mut spent = Work::default();
    loop {
        // An entry is a determinant, and grows by a payoff's length with each die picked.
        let (cells, picked) = (contenders.len().pow(2) as f64, basis.picked.len() as f64 + 1.0);
        let bits = picked * payoff_bits / 2.0;
        let pivot = Work { nanos: 3.0 * cells * product_nanos(bits, bits), bytes: 0.0 };
        let work = Work { nanos: picked * pivot.nanos, bytes: cells * number_bytes(2.0 * bits) };
        let meter = watcher.meter(work.check(REMEDY)?);
        let mut advance = || {
            spent = (spent + pivot).check(REMEDY)?;
            meter.advance(pivot.nanos)
        };

        let sides = |die| IBig::from(matrix.sides(die).clone());
        let start = || Tableau::new(&contenders, |a, b| payoff(&matrix, a, b).into(), sides);
        let mut tableau = start();
        if !tableau.jump_to(&basis, &mut advance)? {
            tableau = start();
        }
        tableau.optimise(usize::MAX, &mut advance)?;
        basis = tableau.basis();

        let weights = Vec::from_iter(dice.clone().map(|die| tableau.weight(die).unsigned_abs()));
        let shares = Vec::from_iter(dice.clone().map(|die| &weights[die] * matrix.sides(die)));
        let total = shares.iter().sum::<UBig>();
        let breaks_even = |&a: &usize| {
            let score = basis.picked.iter().map(|&b| payoff(&matrix, a, b) * &weights[b]);
            score.sum::<UBig>() >= &total * matrix.sides(a)
        };
        let level = Vec::from_iter(dice.clone().filter(breaks_even));
        let known = contenders.len();
        contenders.extend(&level);
        contenders.sort_unstable();
        contenders.dedup();
        if contenders.len() == known {
            // By Tucker's theorem some optimal mix picks every die that breaks even
            // against it. If this vertex does, nothing is slack for another to use.
            let unique = level.iter().all(|&die| !weights[die].is_zero());
            let mix = shares.into_iter().map(|share| Chance::new(share, total.clone())).collect();
            return Ok(Strategy { matrix, mix, unique });
        }
    }
}
