//! The odds of every pair in a set.
//!
//! Only the wins are kept, since A's losses are B's wins and the other rolls are ties. Wins that
//! fit in machine [`words`] are counted many at a time. Bigger ones are counted pair by pair.

mod buffer;
mod strength;
mod words;

use dashu_int::{IBig, UBig};

use crate::die::odds;
use crate::die::sum::Size;
use crate::support::parallel;
use crate::support::progress::Meter;
use crate::support::work::{Work, number_bytes, product_nanos};
use crate::{Beats, Count, Die, Error, Odds};
pub(super) use strength::Strength;
use words::{Width, WordMatrix};

/// The odds of every pair of dice, from [`Contest::matrix`](crate::Contest::matrix).
#[derive(Clone, Debug)]
pub struct Matrix {
    rolls: u32,
    /// The number of sides of each die's sum.
    sides: Vec<Count>,
    /// Whether each die shows the same face on all its sides.
    has_one_face: Vec<bool>,
    wins: Wins,
}

/// Each die's wins against each other die.
#[derive(Clone, Debug)]
enum Wins {
    U16(WordMatrix<u16>),
    U32(WordMatrix<u32>),
    U64(WordMatrix<u64>),
    /// A die's wins against itself are seldom wanted, so `rows` has zero for them. They are
    /// worked out from the `dice` on request.
    Big {
        rows: Vec<Vec<UBig>>,
        dice: Vec<Die>,
    },
}

impl Matrix {
    /// The cost of the matrix of dice that have these sizes.
    pub(super) fn work(sizes: &[Size]) -> Work {
        let dice = sizes.len() as f64;
        let faces = Size::total_faces(sizes);
        if let Some(width) = Width::narrowest_for(sizes) {
            let bytes = dice * dice * width.bytes();
            let face_nanos = 50.0 + 0.04 * dice * width.bytes();
            return Work { nanos: faces * face_nanos + bytes, bytes };
        }
        let bits = Size::most_bits(sizes);
        let products = (faces + 4.0 * dice) * dice;
        Work {
            nanos: products * product_nanos(bits, bits),
            bytes: dice * dice * number_bytes(2.0 * bits),
        }
    }

    /// Compares the `sums` of so many `rolls` of the `dice`. The `sizes` are the estimates of
    /// those sums that [`Self::work`] was given.
    pub(super) fn new(
        dice: &[Die],
        sums: &[Die],
        sizes: &[Size],
        rolls: u32,
        meter: &Meter,
    ) -> Result<Self, Error> {
        let nanos = Self::work(sizes).nanos;
        let wins = match Width::narrowest_for(sizes) {
            Some(Width::U16) => Wins::U16(WordMatrix::new(sums, nanos, meter)?),
            Some(Width::U32) => Wins::U32(WordMatrix::new(sums, nanos, meter)?),
            Some(Width::U64) => Wins::U64(WordMatrix::new(sums, nanos, meter)?),
            None => Wins::Big { rows: big_wins(sums, nanos, meter)?, dice: dice.to_vec() },
        };
        Ok(Self {
            rolls,
            sides: sums.iter().map(|sum| sum.sides.clone()).collect(),
            has_one_face: dice.iter().map(|die| die.counts.len() == 1).collect(),
            wins,
        })
    }

    /// The number of dice.
    pub fn dice_count(&self) -> usize {
        self.sides.len()
    }

    /// How many rolls of each die are summed.
    pub fn rolls(&self) -> u32 {
        self.rolls
    }

    /// How die `a` fares against die `b`.
    ///
    /// # Panics
    ///
    /// If there is no such die.
    pub fn odds(&self, a: usize, b: usize) -> Odds {
        if let Wins::Big { dice, .. } = &self.wins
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

    /// The number of sides of a die's sum.
    pub(super) fn sides(&self, die: usize) -> &UBig {
        &self.sides[die].0
    }

    pub(super) fn has_one_face(&self, die: usize) -> bool {
        self.has_one_face[die]
    }

    /// The rolls in which `a` is higher than `b`. For a die against itself it may give zero
    /// instead, which is harmless to a caller that asks who beats whom, or for wins minus losses.
    pub(super) fn wins(&self, a: usize, b: usize) -> UBig {
        match &self.wins {
            Wins::U16(words) => words.wins(a, b).into(),
            Wins::U32(words) => words.wins(a, b).into(),
            Wins::U64(words) => words.wins(a, b).into(),
            Wins::Big { rows, .. } => rows[a][b].clone(),
        }
    }

    /// The strength of the link from `a` to `b`.
    #[inline]
    pub(super) fn strength(&self, a: usize, b: usize, rule: Beats) -> Strength {
        match &self.wins {
            Wins::U16(words) => words.strength(a, b, rule),
            Wins::U32(words) => words.strength(a, b, rule),
            Wins::U64(words) => words.strength(a, b, rule),
            Wins::Big { .. } => self.big_strength(a, b, rule),
        }
    }

    fn big_strength(&self, a: usize, b: usize, rule: Beats) -> Strength {
        let wins = IBig::from(self.wins(a, b));
        let rolls = self.sides(a) * self.sides(b);
        let margin = match rule {
            Beats::MoreOften => wins - self.wins(b, a),
            Beats::OverHalf => wins * 2_u8 - &rolls,
        };
        Strength::big(margin, rolls)
    }
}

/// Counts the wins of each pair of different dice in big numbers. `nanos` is the estimated time.
fn big_wins(dice: &[Die], nanos: f64, meter: &Meter) -> Result<Vec<Vec<UBig>>, Error> {
    let pair_nanos = nanos / (dice.len() * dice.len()) as f64;
    parallel::try_map_indexes(dice.len(), nanos, |a| {
        let mut row = Vec::with_capacity(dice.len());
        for b in 0..dice.len() {
            meter.advance(pair_nanos)?;
            row.push(if a == b { UBig::ZERO } else { odds::wins(&dice[a], &dice[b]) });
        }
        Ok(row)
    })
}
