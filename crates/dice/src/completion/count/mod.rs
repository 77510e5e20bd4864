//! The number of third dice, by dynamic programming in modular arithmetic.
//!
//! It takes the points in turn, and keeps how many dice of each size have each sum. Those counts
//! grow large, so they are held modulo a prime of 31 bits, which lets SIMD vectors add them. The
//! whole count is done for several primes, and the Chinese remainder theorem joins the answers.

mod modular;
mod steps;
mod sums;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::question::Question;
use crate::support::parallel;
use crate::support::progress::{Meter, Watcher};
use crate::support::work::Work;
use crate::{Count, Error};
use modular::ChineseRemainder;
use sums::SumCounts;

/// This many primes are worked on side by side, and each takes memory of its own.
const PRIMES_AT_ONCE: usize = 4;

pub(super) fn dice(question: &Question, watcher: &Watcher) -> Result<Count, Error> {
    // The product of the primes must be greater than the answer.
    let prime_count = all_dice(question).bit_len().div_ceil(modular::LEAST_PRIME_BITS);

    let costs = steps::costs(question);
    let prime_nanos: f64 = costs.iter().map(|work| work.nanos).sum();
    let prime_bytes = costs.last().map_or(0.0, |work| work.bytes);
    let work = Work {
        nanos: prime_count as f64 * prime_nanos,
        bytes: PRIMES_AT_ONCE as f64 * prime_bytes,
    };
    let meter = watcher.meter(work.check("use fewer faces, or a narrower range")?);

    let mut count = ChineseRemainder::new();
    for primes in modular::primes(prime_count).chunks(PRIMES_AT_ONCE) {
        let residues = parallel::try_map_indexes(primes.len(), work.nanos, |index| {
            count_modulo(question, primes[index], &costs, &meter)
        })?;
        for (&prime, residue) in primes.iter().zip(residues) {
            count.add(residue, prime);
        }
    }
    Ok(Count(count.into_number()))
}

/// The number of all the dice that have the right number of faces in the range.
fn all_dice(question: &Question) -> UBig {
    let points = question.points();
    let values = question.last_face(points.len() - 1).abs_diff(points[0].face) + 1;
    let mut by_size = steps::multisets(values, question.goal.faces as usize);
    by_size.pop().expect("there is a count for each size from zero")
}

/// A number that is congruent to the count modulo `prime`. `costs` has an estimate for each point.
fn count_modulo(
    question: &Question,
    prime: u32,
    costs: &[Work],
    meter: &Meter,
) -> Result<u64, Error> {
    let mut counts = SumCounts::new(question, prime);
    for (index, &point) in question.points().iter().enumerate() {
        let steps = steps::for_point(question, index);
        for step in &steps {
            meter.advance(costs[index].nanos / steps.len() as f64)?;
            counts.take_step(step, point);
        }
    }
    Ok(counts.whole_dice())
}
