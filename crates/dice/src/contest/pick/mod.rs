//! The best mix of dice when both players pick in secret.
//!
//! This is a symmetric zero-sum game, so a mix is optimal just when no die does better than break
//! even against it. The [`simplex`] method finds such a mix twice. The first run is in floating
//! point, and is only a guess at which dice matter: the *contenders*. The second is in integers, on
//! the contenders alone. Every other die is then tested against the result. Any that breaks even or
//! does better becomes a contender, and the second run is repeated. So a bad guess costs only time.
//!
//! The guess is usually right, so a short cut tries to prove that before the second run: a [`direct`]
//! solution if it picks every contender, and otherwise a tableau of only its tight constraints.

mod direct;
mod entry;
mod mix;
mod simplex;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use dashu_int::{IBig, UBig};

use super::Matrix;
use crate::support::progress::Watcher;
use crate::support::work::{Work, bits, number_bytes, product_nanos};
use crate::{Chance, Error};
use mix::Mix;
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

    /// The odds of every pair, from which the mix was worked out.
    pub fn matrix(&self) -> &Matrix {
        &self.matrix
    }
}

/// A die that seems to be this near to breaking even is a contender, for the integers to judge.
const NEARLY_EVEN: f64 = 1e-7;
/// How to ask for less, when the exact answer is too much work.
const REMEDY: &str = "use fewer dice or rolls";

/// Where the exact search starts.
struct Guess {
    /// The dice that seem to break even against the best mix, from the lowest index.
    contenders: Vec<usize>,
    /// The vertex that seems to be the best mix.
    basis: Basis,
}

pub(super) fn best_strategy(matrix: Matrix, watcher: &Watcher) -> Result<Strategy, Error> {
    let guess = guess(&matrix, watcher)?;
    solve_from(matrix, guess, watcher)
}

/// Tries to prove the guess right, and otherwise starts from it.
fn solve_from(matrix: Matrix, guess: Guess, watcher: &Watcher) -> Result<Strategy, Error> {
    let picks_every_contender = guess.contenders.len() == guess.basis.picked.len();
    let short_cut = if picks_every_contender { solve_directly } else { solve_at_vertex };
    match short_cut(&matrix, &guess, watcher)? {
        Some(mix) => {
            let unique = mix.is_unique(&mix.unbeaten(&guess.basis.picked, &matrix));
            Ok(Strategy { mix: mix.chances(&matrix), matrix, unique })
        }
        None => solve_exactly(matrix, guess, watcher),
    }
}

/// The mix that picks every contender, if it beats all the other dice. No other mix is then
/// optimal, since it too could pick only contenders, and would have to let each break even.
fn solve_directly(matrix: &Matrix, guess: &Guess, watcher: &Watcher) -> Result<Option<Mix>, Error> {
    let picked = &guess.contenders;
    let (work, pivot_nanos) = exact_work(matrix, guess);
    // Elimination updates a third as many entries as pivoting does.
    let meter = watcher.meter(Work { nanos: work.nanos / 3.0, ..work }.check(REMEDY)?);
    let Some(found) = direct::weights(matrix, picked, || meter.advance(pivot_nanos / 3.0))? else {
        return Ok(None);
    };
    let mut weights = vec![UBig::ZERO; matrix.dice_count()];
    for (&die, weight) in picked.iter().zip(found) {
        weights[die] = weight;
    }
    let mix = Mix::new(weights, matrix);
    let mut others = (0..matrix.dice_count()).filter(|&die| mix.weights[die].is_zero());
    let beats_the_others = others.all(|die| mix.result_of(die, picked, matrix).is_lt());
    Ok(beats_the_others.then_some(mix))
}

/// The mix at the guessed vertex, if that is the optimum. It is if it is the optimum under its
/// tight constraints alone, and meets the others too.
fn solve_at_vertex(
    matrix: &Matrix,
    guess: &Guess,
    watcher: &Watcher,
) -> Result<Option<Mix>, Error> {
    let Guess { contenders, basis } = guess;
    let (work, pivot_nanos) = exact_work(matrix, guess);
    let share = basis.tight.len() as f64 / contenders.len() as f64;
    let meter = watcher.meter(Work { nanos: share * work.nanos, ..work }.check(REMEDY)?);
    let mut tableau = exact_tableau(matrix, contenders, &basis.tight);
    if !tableau.jump_to(basis, || meter.advance(share * pivot_nanos))? || !tableau.is_optimal() {
        return Ok(None);
    }
    let mix = Mix::at_vertex(&tableau, matrix);
    let holds = |die: usize| match mix.result_of(die, &basis.picked, matrix) {
        Ordering::Less => true,
        Ordering::Equal => contenders.binary_search(&die).is_ok(),
        Ordering::Greater => false,
    };
    Ok((0..matrix.dice_count()).all(holds).then_some(mix))
}

fn exact_tableau(matrix: &Matrix, dice: &[usize], opponents: &[usize]) -> Tableau<IBig> {
    let sides = |die| IBig::from(matrix.sides(die).clone());
    Tableau::new(dice, opponents, |a, b| IBig::from(payoff(matrix, a, b)), sides)
}

/// The cost of pivoting to the guess in integers, and the time of each pivot.
fn exact_work(matrix: &Matrix, guess: &Guess) -> (Work, f64) {
    let dice = 0..matrix.dice_count();
    let payoff_bits = dice.map(|die| 2.0 * bits(matrix.sides(die))).fold(1.0, f64::max);
    let entries = guess.contenders.len().pow(2) as f64;
    let pivots = guess.basis.picked.len() as f64 + 1.0;
    // An entry is a determinant, which grows by the length of a payoff with each pivot.
    let mean_bits = pivots * payoff_bits / 2.0;
    let pivot_nanos = 3.0 * entries * product_nanos(mean_bits, mean_bits);
    let work = Work { nanos: pivots * pivot_nanos, bytes: entries * number_bytes(2.0 * mean_bits) };
    (work, pivot_nanos)
}

/// What `a` scores against `b` over all their rolls, at 2 for a win and 1 for a tie. That is its
/// wins minus its losses, raised by the number of rolls so that it is never negative.
fn payoff(matrix: &Matrix, a: usize, b: usize) -> UBig {
    matrix.sides(a) * matrix.sides(b) + matrix.wins(a, b) - matrix.wins(b, a)
}

/// Solves the game in floating point.
fn guess(matrix: &Matrix, watcher: &Watcher) -> Result<Guess, Error> {
    let dice = Vec::from_iter(0..matrix.dice_count());
    // Counts may be too big for a float, so each die is scaled to have one side.
    let payoff_a_roll = |a, b| {
        let rolls = matrix.sides(a) * matrix.sides(b);
        2.0 * Chance::new(payoff(matrix, a, b), rolls * 2_u8).to_f64()
    };
    let mut tableau = Tableau::new(&dice, &dice, payoff_a_roll, |_| 1.0);

    // Rounding could keep the method from ending, so it gets ten times the pivots that it should need.
    let most_pivots = 50 * dice.len();
    let pivot_nanos = (dice.len() * dice.len()) as f64 / 2.0;
    let meter = watcher.meter(Work::time_only(most_pivots as f64 * pivot_nanos / 10.0));
    tableau.optimise(most_pivots, || meter.advance(pivot_nanos))?;

    let basis = tableau.basis();
    let mut contenders = dice;
    contenders.retain(|&die| tableau.slack(die) < NEARLY_EVEN || basis.picked.contains(&die));
    Ok(Guess { contenders, basis })
}

/// Finds the exact answer, however bad the guess is.
fn solve_exactly(matrix: Matrix, mut guess: Guess, watcher: &Watcher) -> Result<Strategy, Error> {
    let mut spent = Work::default();
    loop {
        let tableau = solve_among_contenders(&matrix, &guess, &mut spent, watcher)?;
        guess.basis = tableau.basis();
        let mix = Mix::at_vertex(&tableau, &matrix);

        let breaking_even = mix.unbeaten(&guess.basis.picked, &matrix);
        if breaking_even.iter().all(|die| guess.contenders.binary_search(die).is_ok()) {
            let unique = mix.is_unique(&breaking_even);
            return Ok(Strategy { mix: mix.chances(&matrix), matrix, unique });
        }
        guess.contenders.extend(breaking_even);
        guess.contenders.sort_unstable();
        guess.contenders.dedup();
    }
}

/// Solves the game among the contenders in integers, starting from the guessed vertex if that is
/// feasible. It adds its work to `spent`, and fails if the total passes the limits.
fn solve_among_contenders(
    matrix: &Matrix,
    guess: &Guess,
    spent: &mut Work,
    watcher: &Watcher,
) -> Result<Tableau<IBig>, Error> {
    let (work, pivot_nanos) = exact_work(matrix, guess);
    let meter = watcher.meter(work.check(REMEDY)?);
    let mut before_pivot = || {
        *spent = (*spent + Work::time_only(pivot_nanos)).check(REMEDY)?;
        meter.advance(pivot_nanos)
    };

    let new_tableau = || exact_tableau(matrix, &guess.contenders, &guess.contenders);
    let mut tableau = new_tableau();
    let is_feasible = tableau.jump_to(&guess.basis, &mut before_pivot)?;
    if !is_feasible {
        tableau = new_tableau();
    }
    tableau.optimise(usize::MAX, &mut before_pivot)?;
    Ok(tableau)
}
