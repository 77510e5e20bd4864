//! Renumbers the ring so that each player's steps lie close together.
//!
//! Multiplying every cell and step by a number coprime to the ring's size
//! gives the same game. So does dividing out a factor that the size and all the
//! steps share, since no other cell can reach the hole. Steps that lie close
//! together touch few blocks and few tiles.

use fearless_simd::{Level, dispatch, f32x16, prelude::*, u32x16};
use num_integer::{Integer, gcd};

use crate::ring::cell_set::CellSet;
use crate::ring::{Outcomes, Ring, Steps};
use crate::support::parallel;

/// Gaps between steps by which a multiplier is judged.
const SAMPLES: usize = 32;
/// One bit of one gap's length, in the units of [`spread`].
const BIT: u32 = 1 << 15;
/// Gaps must shrink eightfold, which the luckiest multiplier does not manage
/// for random steps.
const WORTHWHILE: u32 = 3 * BIT * SAMPLES as u32;

/// Cell `c` becomes `c / factor * multiplier`, on a ring `factor` times smaller.
#[derive(Debug, PartialEq)]
pub(super) struct Numbering {
    cells: u32,
    factor: u32,
    multiplier: u32,
    /// The original number of the new cell 1.
    unit: u32,
}

impl Numbering {
    /// A clearly better numbering than the ring's own, if there is one.
    pub(super) fn find(ring: &Ring, simd: Level) -> Option<Self> {
        let steps = ring.steps.iter().flat_map(Steps::back);
        let factor = steps.fold(ring.cells, |factor, &step| match factor {
            2.. if step % factor != 0 => gcd(factor, step),
            _ => factor,
        });
        let cells = ring.cells / factor;
        let gaps = sample_gaps(ring).map(|gap| gap / factor);
        // However they are numbered, k steps are typically k / 8 apart or more.
        let most = ring.steps[0].back().len().max(ring.steps[1].back().len()) as u32;
        let tightest = SAMPLES as u32 * BIT * most.ilog2().saturating_sub(2);
        let multiplier = dispatch!(simd, simd => best_multiplier(simd, cells, &gaps, tightest));
        let inverse = i64::from(multiplier).extended_gcd(&i64::from(cells)).x;
        (factor > 1 || multiplier > 1).then_some(Self {
            cells: ring.cells,
            factor,
            multiplier,
            unit: inverse.rem_euclid(i64::from(cells)) as u32 * factor,
        })
    }

    pub(super) fn apply(&self, ring: &Ring) -> Ring {
        let cells = self.cells / self.factor;
        let renumber = |step| multiply(step / self.factor, self.multiplier, cells);
        let steps = parallel::both(u64::from(cells), |player| {
            Steps::new(cells, ring.steps[player].forward().map(renumber).collect())
        });
        Ring { cells, steps }
    }

    #[inline]
    pub(super) fn original(&self, cell: u32) -> u32 {
        multiply(cell, self.unit, self.cells)
    }

    /// Puts the outcomes of the renumbered ring back in the original order.
    pub(super) fn restore(&self, renumbered: &Outcomes) -> Outcomes {
        let [(unwon_one, lost_two), (unwon_two, lost_one)] =
            parallel::both(4 * u64::from(self.cells), |attacker| {
                let mut unwon = CellSet::full(self.cells);
                let won = renumbered.unwon[attacker].complement();
                won.iter().for_each(|cell| unwon.toggle(self.original(cell)));
                let lost = renumbered.lost[1 - attacker].iter();
                (unwon, CellSet::of(self.cells, lost.map(|cell| self.original(cell))))
            });
        Outcomes { unwon: [unwon_one, unwon_two], lost: [lost_one, lost_two] }
    }
}

#[inline]
fn multiply(a: u32, b: u32, cells: u32) -> u32 {
    (u64::from(a) * u64::from(b) % u64::from(cells)) as u32
}

/// Gaps between random steps of the same player, more from whoever has more.
fn sample_gaps(ring: &Ring) -> [u32; SAMPLES] {
    let [one, two] = ring.steps.each_ref().map(Steps::back);
    let mut random = fastrand::Rng::with_seed(0);
    std::array::from_fn(|_| {
        let steps = if random.usize(..one.len() + two.len()) < one.len() { one } else { two };
        let mut any = || steps[random.usize(..steps.len())];
        any().abs_diff(any())
    })
}

/// Tries every multiplier up to sign, and returns 1 unless one is worthwhile.
#[inline(always)]
fn best_multiplier<S: Simd>(simd: S, cells: u32, gaps: &[u32; SAMPLES], tightest: u32) -> u32 {
    let gaps = [&gaps[..16], &gaps[16..]].map(|gaps| u32x16::from_slice(simd, gaps));
    let size = u32x16::splat(simd, cells);
    let mut to_beat = spread(gaps, size).saturating_sub(WORTHWHILE);
    let (mut best, mut multiples) = (1, gaps);
    for multiplier in 2..=cells / 2 {
        if to_beat <= tightest {
            break;
        }
        for (multiple, gap) in multiples.iter_mut().zip(gaps) {
            *multiple = (*multiple + gap).min(*multiple + gap - size);
        }
        let spread = spread(multiples, size);
        if spread < to_beat && gcd(multiplier, cells) == 1 {
            (best, to_beat) = (multiplier, spread);
        }
    }
    best
}

/// The sum of the gaps' logarithms, which a few stray steps barely disturb.
/// A float's bits are its logarithm, near enough.
#[inline(always)]
fn spread<S: Simd>([low, high]: [u32x16<S>; 2], size: u32x16<S>) -> u32 {
    (logarithms(low, size) + logarithms(high, size)).reduce_sum()
}

#[inline(always)]
fn logarithms<S: Simd>(gaps: u32x16<S>, size: u32x16<S>) -> u32x16<S> {
    let lengths: fearless_simd::i32x16<S> = (gaps.min(size - gaps) + 1).bitcast();
    let bits: u32x16<S> = lengths.to_float::<f32x16<S>>().bitcast();
    (bits - 1_f32.to_bits()) >> 8
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ring::Player;

    fn renumbered(cells: usize, factor: usize, strays: &[usize]) -> Option<Ring> {
        let band = |width| (1..=width).map(move |step| step * factor % cells);
        let ring = Ring::new(cells, band(200).chain(strays.iter().copied()), band(90)).unwrap();
        Numbering::find(&ring, Level::new()).map(|numbering| numbering.apply(&ring))
    }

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
        assert_eq!((ring.cells(), width(&ring)), (20_000, Some(90)));
    }

    #[test]
    fn leaves_close_steps_and_random_steps_alone() {
        assert_eq!(renumbered(100_000, 1, &[]), None);
        let mut random = fastrand::Rng::with_seed(1);
        let [one, two] = [(); 2].map(|()| random.choose_multiple(1..100_000, 100));
        assert_eq!(Numbering::find(&Ring::new(100_000, one, two).unwrap(), Level::new()), None);
    }
}
