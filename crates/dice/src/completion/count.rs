//! The number of third dice, without listing them.
//!
//! It takes the points in turn, and keeps how many dice of each size have each
//! sum. The counts are held modulo a prime of 31 bits, which makes them vector
//! lanes, and the Chinese remainder theorem joins the answers of enough primes.

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use fearless_simd::{Level, dispatch};

use super::question::Question;
use crate::support::parallel;
use crate::support::progress::{Meter, Watcher};
use crate::support::work::Work;
use crate::{Count, Error};

pub(super) fn dice(question: &Question, watcher: &Watcher) -> Result<Count, Error> {
    let points = &question.hulls.points;
    let values = question.last_face(points.len() - 1).abs_diff(points[0].face) + 1;
    let all_dice = multisets(values, question.goal.faces as usize).pop().unwrap_or_default();
    let primes = all_dice.bit_len().div_ceil(30);

    let each = Vec::from_iter(costs(question));
    let bytes = each.last().map_or(0.0, |work| work.bytes);
    let nanos = each.iter().map(|work| work.nanos).sum::<f64>() * primes as f64;
    let work = Work { nanos, bytes: AT_ONCE as f64 * bytes };
    let meter = watcher.meter(work.check("use fewer faces, or a narrower range")?);

    let is_prime = |n: &u32| (3..=n.isqrt()).step_by(2).all(|divisor| !n.is_multiple_of(divisor));
    let primes = Vec::from_iter((1 << 30..1 << 31).rev().step_by(2).filter(is_prime).take(primes));
    let (mut count, mut modulus) = (UBig::ZERO, UBig::ONE);
    for primes in primes.chunks(AT_ONCE) {
        let job = |index| count_modulo(question, primes[index], &each, &meter);
        for (&prime, residue) in
            primes.iter().zip(parallel::try_map_indexes(primes.len(), nanos, job)?)
        {
            let ring = dashu_int::fast_div::ConstDivisor::new(prime.into());
            let lift =
                (ring.reduce(residue) - ring.reduce(count.clone())) / ring.reduce(modulus.clone());
            count += lift.residue() * &modulus;
            modulus *= prime;
        }
    }
    Ok(Count(count))
}

/// Primes that are worked on side by side. Each has tables of its own.
const AT_ONCE: usize = 4;

/// The number of ways to choose from so many `values` with repeats, for 0 to `most` choices.
fn multisets(values: u32, most: usize) -> Vec<UBig> {
    let mut ways = vec![UBig::ONE];
    for size in 1..=most {
        ways.push(&ways[size - 1] * (values as usize + size - 1) / size);
    }
    ways
}

/// Add to the dice of `to` faces those of `from` faces, filled up from one
/// point in so many `ways`.
struct Step {
    to: usize,
    from: usize,
    ways: UBig,
}

/// The steps that let dice take any number of faces from a point.
fn steps(question: &Question, point: usize) -> Vec<Step> {
    let faces = question.goal.faces as usize;
    let values = values(question, point);
    if is_narrow(values, faces) {
        let one_value = |_| (1..=faces).map(|to| Step { to, from: to - 1, ways: UBig::ONE });
        return (0..values).flat_map(one_value).collect();
    }
    let ways = &multisets(values, faces);
    let into = |to| (0..to).map(move |from| Step { to, from, ways: ways[to - from].clone() });
    (1..=faces).rev().flat_map(into).collect()
}

fn values(question: &Question, point: usize) -> u32 {
    question.last_face(point).abs_diff(question.hulls.points[point].face) + 1
}

/// Whether a pass for each value takes less time than one for each number of faces.
fn is_narrow(values: u32, faces: usize) -> bool {
    values as usize <= faces / 4 + 1
}

/// For each point, the time that its steps take and the tables' size after them.
fn costs(question: &Question) -> impl Iterator<Item = Work> {
    let (points, faces) = (&question.hulls.points, question.goal.faces as usize);
    let (first, last) = (points[0], points[points.len() - 1]);
    // Points lie in a band along their chord, and sums in as many times that.
    let slope = f64::from(first.y - last.y) / f64::from(last.x - first.x).max(1.0);
    let (mut least, mut most) = (f64::MAX, f64::MIN);
    points.iter().enumerate().map(move |(place, point)| {
        let height = f64::from(point.y) + slope * f64::from(point.x);
        (least, most) = (least.min(height), most.max(height));
        let (width, band) =
            (f64::from(point.x - first.x), f64::from(first.y - point.y).min(most - least));
        let cells = |size: usize| (size as f64 * width + 1.0) * (size as f64 * band + 60.0);
        let values = values(question, place);
        let reads = |from| if is_narrow(values, faces) { values as usize } else { faces - from };
        let nanos = (0..faces).map(|from| 0.15 * reads(from) as f64 * cells(from)).sum();
        Work { nanos, bytes: (0..=faces).map(|size| 2.0 * cells(size)).sum() }
    })
}

/// The counts for one `x`, for each `y` from `first` on.
#[derive(Default)]
struct Row {
    first: i32,
    counts: Vec<u32>,
}

impl Row {
    fn from(&self, y: i32) -> (i32, &[u32]) {
        let y = y.max(self.first);
        (y, self.counts.get((y - self.first) as usize..).unwrap_or_default())
    }

    /// Grows to hold `length` counts from `y` on.
    fn at(&mut self, y: i32, length: usize) -> &mut [u32] {
        if self.counts.is_empty() {
            self.first = y;
        } else if y < self.first {
            self.counts.splice(..0, (y..self.first).map(|_| 0));
            self.first = y;
        }
        let start = (y - self.first) as usize;
        self.counts.resize(self.counts.len().max(start + length), 0);
        &mut self.counts[start..start + length]
    }
}

fn count_modulo(
    question: &Question,
    prime: u32,
    costs: &[Work],
    meter: &Meter,
) -> Result<u64, Error> {
    let (points, goal) = (&question.hulls.points, question.goal);
    // Each x is taken relative to the least, so that it is a row's index.
    let (least, spread) = (points[0].x, points[points.len() - 1].x - points[0].x);
    let goal_x = goal.x - goal.faces * least;
    let table = |size| Vec::from_iter((0..=size * spread).map(|_| Row::default()));
    let mut tables = Vec::from_iter((0..=goal.faces).map(table));
    tables[0][0].counts.push(1);

    for (place, point) in points.iter().enumerate() {
        let steps = steps(question, place);
        for Step { to, from, ways } in &steps {
            meter.advance(costs[place].nanos / steps.len() as f64)?;
            let (taken, left) = ((to - from) as i32, goal.faces - *to as i32);
            let (shift_x, shift_y) = (taken * (point.x - least), taken * point.y);
            // Under these, not even the best of the faces still to come would do.
            let (low_x, low_y) = (goal_x - left * spread, goal.y - left * point.y);
            let (smaller, larger) = tables.split_at_mut(*to);
            let rows = smaller[*from].iter().zip(&mut larger[0][shift_x as usize..]);
            let ways = ways % prime;
            dispatch!(Level::new(), _ => {
                for (source, target) in rows.skip((low_x - shift_x).max(0) as usize) {
                    let (y, counts) = source.from(low_y - shift_y);
                    if !counts.is_empty() {
                        add_multiple(target.at(y + shift_y, counts.len()), counts, ways, prime);
                    }
                }
            });
        }
    }
    // With no faces left, those bounds are the goal itself.
    let counts = tables[goal.faces as usize].iter().flat_map(|row| &row.counts);
    Ok(counts.map(|&count| u64::from(count)).sum())
}

/// Shoup's multiplication: a quotient that is worked out once is off by at most one.
#[inline(always)]
fn add_multiple(sums: &mut [u32], counts: &[u32], factor: u32, prime: u32) {
    let reduce = |value: u32| value.min(value.wrapping_sub(prime));
    let ratio = ((u64::from(factor) << 32) / u64::from(prime)) as u32;
    for (sum, &count) in sums.iter_mut().zip(counts) {
        let quotient = ((u64::from(count) * u64::from(ratio)) >> 32) as u32;
        let product = count.wrapping_mul(factor).wrapping_sub(quotient.wrapping_mul(prime));
        *sum = reduce(*sum + reduce(product));
    }
}
