//! Renumbers the ring's cells so that each player's steps lie close together.
//!
//! Multiplying every cell and step by a number that is coprime to the ring's size gives the
//! same game. So does dividing out a factor that the size and all the steps share, since only
//! its multiples can reach the hole. Steps that lie close together touch few blocks and few tiles.
//!
//! The multiplier is found by trying each one on a sample of the gaps between steps.

use fearless_simd::{Level, dispatch, f32x16, i32x16, prelude::*, u32x16};
use num_integer::{Integer, gcd};

use super::COST_A_CELL;
use super::half::Half;
use crate::ring::cell_set::CellSet;
use crate::ring::{Outcomes, Player, Ring, Steps};
use crate::support::parallel;

/// How many gaps a multiplier is judged by. They fill two vectors.
const SAMPLES: usize = 32;
/// A logarithm is kept in fixed point, with this many bits after the point.
const FRACTION_BITS: u32 = 15;
/// What doubling every gap adds to their [`spread`].
const DOUBLING: u32 = (SAMPLES as u32) << FRACTION_BITS;
/// A multiplier must make the gaps eight times shorter, which even the luckiest one doesn't
/// manage for random steps.
const WORTHWHILE: u32 = 3 * DOUBLING;

/// Cell `c` becomes `c / factor * multiplier`, on a ring that is `factor` times smaller.
#[derive(Debug, PartialEq)]
pub(super) struct Renumbering {
    /// The size of the original ring.
    cells: u32,
    factor: u32,
    multiplier: u32,
    /// The original number of the new cell 1. Multiplying by it undoes the renumbering.
    inverse: u32,
}

impl Renumbering {
    /// A clearly better numbering than the ring's own, if there is one.
    pub(super) fn find(ring: &Ring, simd: Level) -> Option<Self> {
        let factor = common_factor(ring);
        let new_cells = ring.cells / factor;
        let gaps = sample_gaps(ring).map(|gap| gap / factor);
        let least = least_spread(ring);
        let multiplier = dispatch!(simd, simd => best_multiplier(simd, new_cells, &gaps, least));
        if factor == 1 && multiplier == 1 {
            return None;
        }
        let inverse = inverse_mod(multiplier, new_cells) * factor;
        Some(Self { cells: ring.cells, factor, multiplier, inverse })
    }

    /// The same game, under the new numbers.
    pub(super) fn apply(&self, ring: &Ring) -> Ring {
        let cells = self.cells / self.factor;
        let renumber = |step| multiply_mod(step / self.factor, self.multiplier, cells);
        let steps = parallel::both(u64::from(cells), |player| {
            Steps::new(cells, ring.steps[player].forward().map(renumber).collect())
        });
        Ring { cells, steps }
    }

    /// The original number of a cell of the renumbered ring.
    #[inline]
    pub(super) fn original(&self, cell: u32) -> u32 {
        multiply_mod(cell, self.inverse, self.cells)
    }

    /// Puts the outcomes of the renumbered ring back in the original order. The cells that
    /// were divided out are draws.
    pub(super) fn restore(&self, renumbered: &Outcomes) -> Outcomes {
        let cost = COST_A_CELL * u64::from(self.cells);
        let halves = parallel::both(cost, |attacker| {
            let mut unwon = CellSet::full(self.cells);
            let won = renumbered.unwon[attacker].complement();
            won.iter().for_each(|cell| unwon.toggle(self.original(cell)));

            let defender = 1 - attacker;
            let lost = renumbered.lost[defender].iter().map(|cell| self.original(cell));
            Half { unwon, lost: CellSet::of(self.cells, lost) }
        });
        Half::join(halves)
    }
}

/// The greatest common divisor of the ring's size and all the steps.
fn common_factor(ring: &Ring) -> u32 {
    let mut factor = ring.cells;
    for &step in ring.steps.iter().flat_map(Steps::back) {
        if factor == 1 {
            break;
        }
        if step % factor != 0 {
            factor = gcd(factor, step);
        }
    }
    factor
}

#[inline]
fn multiply_mod(a: u32, b: u32, cells: u32) -> u32 {
    (u64::from(a) * u64::from(b) % u64::from(cells)) as u32
}

/// The modular inverse of a number that is coprime to `cells`, by Euclid's extended algorithm.
fn inverse_mod(number: u32, cells: u32) -> u32 {
    let cells = i64::from(cells);
    i64::from(number).extended_gcd(&cells).x.rem_euclid(cells) as u32
}

/// Gaps between two random steps of the same player. Whoever has more steps gives more gaps.
fn sample_gaps(ring: &Ring) -> [u32; SAMPLES] {
    let one = ring.back_steps(Player::One);
    let two = ring.back_steps(Player::Two);
    let mut random = fastrand::Rng::with_seed(0);
    std::array::from_fn(|_| {
        let steps = if random.usize(..one.len() + two.len()) < one.len() { one } else { two };
        let mut any_step = || steps[random.usize(..steps.len())];
        any_step().abs_diff(any_step())
    })
}

/// A spread that is hard to beat, so that the search can stop there. However k steps are
/// numbered, two of them are typically about k / 4 apart or more.
fn least_spread(ring: &Ring) -> u32 {
    let most_steps = ring.steps(Player::One).len().max(ring.steps(Player::Two).len());
    DOUBLING * most_steps.ilog2().saturating_sub(2)
}

/// The multiplier that gives the gaps the least spread, or 1 if none is worthwhile. It stops
/// early once the spread is down to `least_spread`.
#[inline(always)]
fn best_multiplier<S: Simd>(simd: S, cells: u32, gaps: &[u32; SAMPLES], least_spread: u32) -> u32 {
    let (low, high) = gaps.split_at(SAMPLES / 2);
    let gaps = [u32x16::from_slice(simd, low), u32x16::from_slice(simd, high)];
    let size = u32x16::splat(simd, cells);
    let mut best = 1;
    let mut to_beat = spread(gaps, size).saturating_sub(WORTHWHILE);
    let mut multiples = gaps;
    // A multiplier and its negative give mirror images, so half of them are enough.
    for multiplier in 2..=cells / 2 {
        if to_beat <= least_spread {
            break;
        }
        for (multiple, gap) in multiples.iter_mut().zip(gaps) {
            // This is `add_mod` in every lane.
            let sum = *multiple + gap;
            *multiple = sum.min(sum - size);
        }
        let spread = spread(multiples, size);
        if spread < to_beat && gcd(multiplier, cells) == 1 {
            best = multiplier;
            to_beat = spread;
        }
    }
    best
}

/// The sum of the gaps' logarithms. Unlike their mean, it is barely moved by a few stray steps.
#[inline(always)]
fn spread<S: Simd>([low, high]: [u32x16<S>; 2], size: u32x16<S>) -> u32 {
    (logarithms(low, size) + logarithms(high, size)).reduce_sum()
}

/// Roughly the binary logarithm of each gap, taken the shorter way round the ring.
#[inline(always)]
fn logarithms<S: Simd>(gaps: u32x16<S>, size: u32x16<S>) -> u32x16<S> {
    const FLOAT_FRACTION_BITS: u32 = f32::MANTISSA_DIGITS - 1;
    // Adding 1 gives a gap of 0 a logarithm too.
    let lengths: i32x16<S> = (gaps.min(size - gaps) + 1).bitcast();
    // A float's bits are its exponent and then its fraction, which is nearly its logarithm in
    // fixed point, once the bits of 1.0 are taken off.
    let bits: u32x16<S> = lengths.to_float::<f32x16<S>>().bitcast();
    (bits - 1_f32.to_bits()) >> (FLOAT_FRACTION_BITS - FRACTION_BITS)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Renumbers a ring whose steps are two bands times `factor`, with some stray steps added.
    fn renumbered(cells: usize, factor: usize, strays: &[usize]) -> Option<Ring> {
        let band = |width| (1..=width).map(move |step| step * factor % cells);
        let ring = Ring::new(cells, band(200).chain(strays.iter().copied()), band(90)).unwrap();
        Renumbering::find(&ring, Level::new()).map(|renumbering| renumbering.apply(&ring))
    }

    /// Player 2's longest step, taken the shorter way round.
    fn width(ring: &Ring) -> Option<usize> {
        ring.steps(Player::Two).map(|step| step.min(ring.cells() - step)).max()
    }

    #[test]
    fn gathers_a_scrambled_band() {
        for strays in [&[][..], &[17, 40_000, 77_777]] {
            assert_eq!(width(&renumbered(100_000, 31_417, strays).unwrap()), Some(90));
        }
    }

    #[test]
    fn divides_out_a_common_factor() {
        let ring = renumbered(120_000, 6 * 7919, &[]).unwrap();
        assert_eq!(ring.cells(), 20_000);
        assert_eq!(width(&ring), Some(90));
    }

    #[test]
    fn leaves_close_steps_and_random_steps_alone() {
        assert_eq!(renumbered(100_000, 1, &[]), None);
        let mut random = fastrand::Rng::with_seed(1);
        let one = random.choose_multiple(1..100_000, 100);
        let two = random.choose_multiple(1..100_000, 100);
        assert_eq!(Renumbering::find(&Ring::new(100_000, one, two).unwrap(), Level::new()), None);
    }
}
