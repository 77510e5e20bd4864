//! Cycles of three among dice that are few enough to list, counted 64 at a time on rows of bits.

use std::f64::consts::PI;

use dashu_int::UBig;
use fearless_simd::{Level, dispatch};

use super::Tally;
use crate::support::parallel;
use crate::support::progress::Meter;
use crate::support::work::Work;
use crate::{Beats, Count, Error};

/// Dice that share each pass over the rows, so that those are read from cache.
const BLOCK: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct Population {
    pub(super) faces: usize,
    pub(super) values: u64,
    pub(super) is_proper: bool,
}

impl Population {
    pub(super) fn work(&self) -> Work {
        let (faces, values) = (self.faces as f64, self.values as f64);
        let dice = if self.is_proper {
            // The sum is near enough normal, and this is the height of its middle.
            3_f64.sqrt() * 4_f64.powf(faces) / (2.0 * PI * faces * faces)
        } else {
            (1..=self.faces).map(|face| (values - 1.0) / face as f64 + 1.0).product()
        };
        let pairs = dice * dice;
        Work {
            nanos: pairs * (dice / 700.0 + values / 2.0),
            bytes: pairs / 8.0 + 4.0 * dice * values,
        }
    }

    /// For each value, how many of each die's faces show it.
    fn columns(&self) -> Vec<Vec<i32>> {
        let (values, mut columns) = (self.values as usize, vec![Vec::new(); self.values as usize]);
        let mut die = vec![0; self.faces];
        loop {
            if !self.is_proper || 2 * die.iter().sum::<usize>() == self.faces * (values - 1) {
                let count = |value| die.iter().filter(|&&face| face == value).count() as i32;
                (0..).zip(&mut columns).for_each(|(value, column)| column.push(count(value)));
            }
            let Some(last) = die.iter().rposition(|&face| face + 1 < values) else {
                return columns;
            };
            let raised = die[last] + 1;
            die[last..].fill(raised);
        }
    }

    pub(super) fn count(&self, rule: Beats, meter: &Meter) -> Result<Tally, Error> {
        let (columns, nanos) = (self.columns(), self.work().nanos);
        let dice = columns[0].len();
        let row = |die, wins| dispatch!(Level::new(), _ => self.row(&columns, die, rule, wins));
        let victims = parallel::try_map_indexes(dice, nanos, |die| {
            meter.advance(1e4).map(|()| row(die, true))
        })?;
        let counts = parallel::try_map_indexes(dice.div_ceil(BLOCK), nanos, |block| {
            let first = block * BLOCK;
            let threats =
                Vec::from_iter((first..dice.min(first + BLOCK)).map(|die| row(die, false)));
            let share = |die: usize| (1.0 - die as f64 / dice as f64).max(0.0).powi(3);
            meter.advance(nanos * (share(first) - share(first + BLOCK)))?;
            Ok(dispatch!(Level::new(), _ => cycles_from(first, threats, &victims)))
        })?;
        Ok(Tally {
            dice: Count(dice.into()),
            cycles: Count(counts.into_iter().map(UBig::from).sum()),
        })
    }

    /// A bit for each die that `die` beats or, if not `wins`, is beaten by.
    #[inline(always)]
    fn row(&self, columns: &[Vec<i32>], die: usize, rule: Beats, wins: bool) -> Vec<u64> {
        let (faces, mut under) = (self.faces as i64, 0);
        let mut scores = vec![0; columns[0].len()];
        for column in columns {
            let over = faces - under - i64::from(column[die]);
            let each = if wins { rule.score(over, under) } else { rule.score(under, over) } as i32;
            scores.iter_mut().zip(column).for_each(|(score, count)| *score += each * count);
            under += i64::from(column[die]);
        }
        let least = rule.winning_score(faces * faces) as i32;
        let word = |scores: &[i32]| {
            (0..).zip(scores).fold(0, |word, (bit, &score)| word | u64::from(score >= least) << bit)
        };
        scores.chunks(64).map(word).collect()
    }
}

/// The cycles whose first die is in a block, given the dice that beat each of those.
#[inline(always)]
fn cycles_from(first: usize, mut threats: Vec<Vec<u64>>, victims: &[Vec<u64>]) -> u64 {
    let (word, mut cycles) = (first / 64, 0);
    (0..).zip(&mut threats).for_each(|(bit, threats)| threats[word] &= u64::MAX << bit);
    for (second, theirs) in victims.iter().enumerate().skip(first) {
        for (die, threats) in (first..second).zip(&threats) {
            if victims[die][second / 64] >> (second % 64) & 1 == 1 {
                let thirds = theirs[word..].iter().zip(&threats[word..]);
                cycles += thirds.map(|(a, b)| u64::from((a & b).count_ones())).sum::<u64>();
            }
        }
    }
    cycles
}
