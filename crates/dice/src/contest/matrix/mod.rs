//! The odds of every pair in a set.

mod matches;
mod pages;
mod strength;
mod table;

use dashu_int::{IBig, UBig};

use crate::die::odds;
use crate::die::sum::Size;
use crate::support::parallel;
use crate::support::progress::Meter;
use crate::support::work::{Work, number_bytes, product_nanos};
use crate::{Beats, Count, Die, Error, Odds};
pub use matches::Matches;
pub(crate) use strength::Strength;
use table::Table;

/// The odds of every pair of dice, from [`Contest::matrix`](crate::Contest::matrix).
#[derive(Clone, Debug)]
pub struct Matrix {
    rolls: u32,
    sides: Vec<Count>,
    /// Whether each die has more than one face.
    varies: Vec<bool>,
    wins: Wins,
}

/// A's losses are B's wins and the rest are ties, so wins are all there is to keep.
#[derive(Clone, Debug)]
enum Wins {
    U16(Table<u16>),
    U32(Table<u32>),
    U64(Table<u64>),
    /// A die's wins against itself are seldom wanted, and are left as zero. They
    /// come from the dice, when they are.
    Big(Vec<Vec<UBig>>, Vec<Die>),
}

impl Matrix {
    pub(crate) fn work(sizes: &[Size]) -> Work {
        let dice = sizes.len() as f64;
        let faces = sizes.iter().map(|size| size.faces).sum::<f64>();
        if let Some(bytes) = table::cell_bytes(sizes) {
            let nanos = faces * (50.0 + 0.04 * dice * bytes) + dice * dice * bytes;
            return Work { nanos, bytes: dice * dice * bytes };
        }
        let bits = sizes.iter().map(|size| size.bits).fold(0.0, f64::max);
        let nanos = (faces + 4.0 * dice) * dice * product_nanos(bits, bits);
        Work { nanos, bytes: dice * dice * number_bytes(2.0 * bits) }
    }

    /// `sizes` are the estimates that [`Self::work`] was given.
    pub(crate) fn new(
        [dice, sums]: [&[Die]; 2],
        sizes: &[Size],
        rolls: u32,
        meter: &Meter,
    ) -> Result<Self, Error> {
        let nanos = Self::work(sizes).nanos;
        let advance = |share: f64| meter.advance(share * nanos);
        let wins = match table::cell_bytes(sizes) {
            Some(2.0) => Wins::U16(Table::new(sums, nanos, advance)?),
            Some(4.0) => Wins::U32(Table::new(sums, nanos, advance)?),
            Some(_) => Wins::U64(Table::new(sums, nanos, advance)?),
            None => {
                let wins = |a: usize, b: usize| {
                    advance(1.0 / (sums.len() * sums.len()) as f64)?;
                    Ok(if a == b { UBig::ZERO } else { odds::wins(&sums[a], &sums[b]) })
                };
                let row = |a| (0..sums.len()).map(|b| wins(a, b)).collect();
                Wins::Big(parallel::map(sums.len(), nanos, row)?, dice.to_vec())
            }
        };
        Ok(Self {
            rolls,
            sides: sums.iter().map(|die| die.sides.clone()).collect(),
            varies: dice.iter().map(|die| die.counts.len() > 1).collect(),
            wins,
        })
    }

    /// The number of dice.
    pub fn dice_count(&self) -> usize {
        self.sides.len()
    }

    /// The number of rolls that each die's sum is of.
    pub fn rolls(&self) -> u32 {
        self.rolls
    }

    /// How die `a` fares against die `b`.
    ///
    /// # Panics
    ///
    /// If there is no such die.
    pub fn odds(&self, a: usize, b: usize) -> Odds {
        if let Wins::Big(_, dice) = &self.wins
            && a == b
        {
            let sum = dice[a].sum_of(self.rolls).expect("the matrix has made this sum before");
            return sum.odds(&sum);
        }
        let rolls = &self.sides[a].0 * &self.sides[b].0;
        Odds::new(self.wins(a, b), self.wins(b, a), rolls)
    }

    /// Whether die `a` beats die `b`.
    ///
    /// # Panics
    ///
    /// If there is no such die.
    #[inline]
    pub fn beats(&self, a: usize, b: usize, rule: Beats) -> bool {
        self.strength(a, b, rule) > Strength::LEVEL
    }

    pub(crate) fn sides(&self, die: usize) -> &UBig {
        &self.sides[die].0
    }

    /// Not to be trusted for a die against itself, except that it isn't over half.
    pub(crate) fn wins(&self, a: usize, b: usize) -> UBig {
        match &self.wins {
            Wins::U16(table) => table.wins(a, b).into(),
            Wins::U32(table) => table.wins(a, b).into(),
            Wins::U64(table) => table.wins(a, b).into(),
            Wins::Big(rows, _) => rows[a][b].clone(),
        }
    }

    /// The strength of the link from `a` to `b`, shifted so that it is positive
    /// just when `a` beats `b`.
    #[inline]
    pub(crate) fn strength(&self, a: usize, b: usize, rule: Beats) -> Strength {
        match &self.wins {
            Wins::U16(table) => table.strength(a, b, rule),
            Wins::U32(table) => table.strength(a, b, rule),
            Wins::U64(table) => table.strength(a, b, rule),
            Wins::Big(..) => self.big_strength(a, b, rule),
        }
    }

    fn big_strength(&self, a: usize, b: usize, rule: Beats) -> Strength {
        let (wins, rolls) = (IBig::from(self.wins(a, b)), self.sides(a) * self.sides(b));
        let margin = match rule {
            Beats::MoreOften => wins - self.wins(b, a),
            Beats::OverHalf => wins * 2_u8 - &rolls,
        };
        Strength::Big(Box::new((margin, rolls)))
    }
}
