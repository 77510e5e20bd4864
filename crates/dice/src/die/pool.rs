//! The sum of the highest few of many rolls, without listing the rolls.
//!
//! Rolls are sorted by their *threshold*, which is the lowest face that is kept. If j dice are above
//! it, the kept sum is the threshold for every kept die, plus the excess of those j. As in
//! [`sum`](super::sum), a die is a polynomial, so that excess is Qʲ, where Q has the faces above the
//! threshold. Horner's rule then adds up every j with one multiplication by Q for each kept die.

use dashu_int::UBig;
use num_integer::Integer;

use super::Die;
use crate::support::work::{bits, product_nanos};
use crate::{Count, Error};

/// So many rolls of a die, of which the highest are kept.
pub(crate) struct Pool<'a> {
    die: &'a Die,
    rolls: usize,
    kept: usize,
    /// The greatest common divisor of the gaps between faces.
    step: i64,
    /// The die's polynomial, in which an exponent is a face's steps from the lowest face.
    runs: Vec<Run<'a>>,
}

/// Consecutive exponents with the same coefficient. An ordinary die is one run.
#[derive(Clone, Copy)]
struct Run<'a> {
    first: usize,
    last: usize,
    count: &'a UBig,
}

impl<'a> Pool<'a> {
    /// At least one die is kept, and at most all.
    pub(crate) fn new(die: &'a Die, rolls: u32, kept: u32) -> Result<Self, Error> {
        super::sum::check_rolls(die, rolls)?;
        let lowest = *die.range().start();
        let step = die.counts().fold(0, |step: i64, (face, _)| step.gcd(&(face - lowest))).max(1);
        let exponent = |face: i64| usize::try_from((face - lowest) / step).unwrap_or(usize::MAX);
        let runs = die.counts.chunk_by(|(a, count), (b, next)| a + step == *b && count == next);
        let runs = runs.map(|run| Run {
            first: exponent(run[0].0),
            last: exponent(run[run.len() - 1].0),
            count: &run[0].1.0,
        });
        Ok(Self { die, rolls: rolls as usize, kept: kept as usize, step, runs: runs.collect() })
    }

    fn degree(&self) -> usize {
        self.runs[self.runs.len() - 1].last
    }

    /// Roughly how long [`sum`](Self::sum) takes.
    pub(crate) fn nanos(&self) -> f64 {
        let kept = self.kept as f64;
        let thresholds = self.die.counts.len() as f64;
        let all_bits = self.rolls as f64 * bits(&self.die.sides.0);
        let additions = kept * (kept - 1.0) * self.degree() as f64 / 2.0 * self.runs.len() as f64;
        let multiplications = 6.0 * kept * product_nanos(all_bits, all_bits);
        let reading_out = 100.0 * kept * self.degree() as f64;
        thresholds * (additions * product_nanos(all_bits, 1.0) + multiplications) + reading_out
    }

    /// The die with a side for every sequence of rolls, showing the sum of those that are kept.
    pub(crate) fn sum(&self) -> Die {
        let mut sums = vec![UBig::ZERO; self.kept * self.degree() + 1];
        let mut sides_below = UBig::ZERO;
        for run in &self.runs {
            for threshold in run.first..=run.last {
                let excess = self.excess(threshold, run.count, &sides_below);
                for (sum, ways) in sums[self.kept * threshold..].iter_mut().zip(excess) {
                    *sum += ways;
                }
                sides_below += run.count;
            }
        }
        let lowest_sum = self.die.range().start() * self.kept as i64;
        let sums = (0..).zip(sums).filter(|(_, ways)| !ways.is_zero());
        let counts = sums.map(|(steps, ways)| (lowest_sum + steps * self.step, Count(ways)));
        Die::from_sorted(counts.collect()).over(self.die.denominator)
    }

    /// Counts the rolls that have this `threshold`, by how far the kept dice exceed it in all.
    fn excess(&self, threshold: usize, sides_at: &UBig, sides_below: &UBig) -> Vec<UBig> {
        let above =
            Vec::from_iter(self.runs.iter().filter(|run| run.last > threshold).map(|run| Run {
                first: run.first.max(threshold + 1) - threshold,
                last: run.last - threshold,
                count: run.count,
            }));
        let mut excess = vec![UBig::ZERO];
        for (step, ways) in self.ways_for_the_rest(sides_at, sides_below).into_iter().enumerate() {
            if step > 0 {
                excess = multiply(&excess, &above);
            }
            excess[0] += ways;
        }
        excess
    }

    /// For each number of dice above the threshold, from the most down to none: the ways to choose
    /// them, and to roll the rest so that all those below the threshold are dropped.
    fn ways_for_the_rest(&self, sides_at: &UBig, sides_below: &UBig) -> Vec<UBig> {
        let dropped = self.rolls - self.kept;
        let sides_up_to = sides_at + sides_below;
        // These three start out for as many dice as are dropped, and gain a die with each step.
        let mut choices = binomial(self.rolls, dropped);
        let mut allowed = sides_up_to.pow(dropped);
        let mut with_no_room_below = sides_below.pow(dropped);

        let mut ways = Vec::with_capacity(self.kept);
        for rest in dropped + 1..=self.rolls {
            allowed = allowed * &sides_up_to - &with_no_room_below * sides_below;
            with_no_room_below = with_no_room_below * sides_at * rest / (rest - dropped);
            choices = choices * (self.rolls - rest + 1) / rest;
            ways.push(&choices * &allowed);
        }
        ways
    }
}

/// Multiplies two polynomials. A run adds up a window of coefficients, which slides along them.
fn multiply(coefficients: &[UBig], runs: &[Run<'_>]) -> Vec<UBig> {
    let degree = runs.last().map_or(0, |run| run.last);
    let mut product = vec![UBig::ZERO; coefficients.len() + degree];
    for run in runs {
        let width = run.last - run.first + 1;
        let terms = &mut product[run.first..run.last + coefficients.len()];
        let mut window = UBig::ZERO;
        for (place, term) in terms.iter_mut().enumerate() {
            if let Some(entering) = coefficients.get(place) {
                window += entering;
            }
            if place >= width {
                window -= &coefficients[place - width];
            }
            if run.count.is_one() {
                *term += &window;
            } else {
                *term += &window * run.count;
            }
        }
    }
    product
}

fn binomial(n: usize, k: usize) -> UBig {
    (1..=k.min(n - k)).fold(UBig::ONE, |ways, chosen| ways * (n - chosen + 1) / chosen)
}
