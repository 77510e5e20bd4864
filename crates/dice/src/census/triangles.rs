//! Cycles of three among dice that are few enough to list, by counting triangles in a bit matrix.
//!
//! Each die gets a row of bits for the dice that it beats. If A beats B, the dice that close the
//! cycle are those that B beats and that beat A. An AND and a count of bits finds 64 at a time.

use std::f64::consts::PI;

use dashu_int::UBig;
use fearless_simd::{Level, dispatch};

use super::population::{Population, Tally};
use crate::support::parallel;
use crate::support::progress::Meter;
use crate::support::work::Work;
use crate::{Beats, Error};

const WORD_BITS: usize = u64::BITS as usize;
/// This many dice share each pass over the rows, so that those are read from cache. A block's dice
/// have their bits in one word.
const BLOCK: usize = WORD_BITS;

pub(super) fn work(population: &Population) -> Work {
    let faces = population.faces as f64;
    let values = population.values as f64;
    let dice = if population.is_proper {
        // The sum of a die's faces is nearly normal, and this is the height of its peak.
        3_f64.sqrt() * 4_f64.powf(faces) / (2.0 * PI * faces * faces)
    } else {
        // This is the number of multisets of the values.
        (1..=population.faces).map(|face| (values - 1.0) / face as f64 + 1.0).product()
    };
    let pairs = dice * dice;
    Work { nanos: pairs * (dice / 700.0 + values / 2.0), bytes: pairs / 8.0 + 4.0 * dice * values }
}

pub(super) fn count(population: &Population, rule: Beats, meter: &Meter) -> Result<Tally, Error> {
    const ROW_NANOS: f64 = 1e4;

    let list = DiceList::of(population, rule);
    let dice = list.len();
    let nanos = work(population).nanos;
    let beats = parallel::try_map_indexes(dice, nanos, |die| {
        meter.advance(ROW_NANOS)?;
        Ok(list.row(die, Relation::Beats))
    })?;

    // Each cycle is counted at its first die, so the work falls as the cube of the dice left.
    let share_left = |die: usize| (1.0 - die as f64 / dice as f64).max(0.0).powi(3);
    let cycles_by_block = parallel::try_map_indexes(dice.div_ceil(BLOCK), nanos, |block| {
        let start = block * BLOCK;
        let end = dice.min(start + BLOCK);
        let beaten_by = Vec::from_iter((start..end).map(|die| list.row(die, Relation::IsBeatenBy)));
        meter.advance(nanos * (share_left(start) - share_left(end)))?;
        Ok(dispatch!(Level::new(), _ => cycles_from_block(start, beaten_by, &beats)))
    })?;
    Ok(Tally::new(dice.into(), cycles_by_block.into_iter().map(UBig::from).sum()))
}

/// Counts the cycles whose first die is in the block that begins at `start`. `beaten_by` has a
/// row for each die of the block, and `beats` has one for every die.
///
/// It is always inlined, so that it is compiled for each level of SIMD.
#[inline(always)]
fn cycles_from_block(start: usize, mut beaten_by: Vec<BitRow>, beats: &[BitRow]) -> u64 {
    for (first, row) in (start..).zip(&mut beaten_by) {
        row.clear_word_before(first);
    }
    let mut cycles = 0;
    for (second, beaten_by_second) in beats.iter().enumerate().skip(start) {
        for (first, beating_first) in (start..second).zip(&beaten_by) {
            if beats[first].contains(second) {
                cycles += beaten_by_second.count_common(beating_first, start);
            }
        }
    }
    cycles
}

/// A set of dice, with a bit for each.
struct BitRow(Vec<u64>);

impl BitRow {
    #[inline(always)]
    fn contains(&self, die: usize) -> bool {
        (self.0[die / WORD_BITS] >> (die % WORD_BITS)) & 1 == 1
    }

    /// Removes the dice that come before `die` in its own word.
    #[inline(always)]
    fn clear_word_before(&mut self, die: usize) {
        self.0[die / WORD_BITS] &= u64::MAX << (die % WORD_BITS);
    }

    /// How many dice are in both sets, from `start` on, which must be the first of a word.
    #[inline(always)]
    fn count_common(&self, other: &Self, start: usize) -> u64 {
        let first_word = start / WORD_BITS;
        let words = self.0[first_word..].iter().zip(&other.0[first_word..]);
        words.map(|(a, b)| u64::from((a & b).count_ones())).sum()
    }
}

/// How a die stands to those in its row.
#[derive(Clone, Copy)]
enum Relation {
    Beats,
    IsBeatenBy,
}

/// Every die of a population, stored by value so that one die is scored against all at once.
struct DiceList {
    /// For each value, how many faces of each die show it.
    columns: Vec<Vec<i32>>,
    faces: i64,
    rule: Beats,
}

impl DiceList {
    fn of(population: &Population, rule: Beats) -> Self {
        let &Population { faces, values, is_proper } = population;
        let top = values as usize - 1;
        let mut columns = vec![Vec::new(); top + 1];
        // Go through the sorted dice in dictionary order.
        let mut die = vec![0; faces];
        loop {
            if !is_proper || 2 * die.iter().sum::<usize>() == faces * top {
                for (value, column) in columns.iter_mut().enumerate() {
                    column.push(die.iter().filter(|&&face| face == value).count() as i32);
                }
            }
            let Some(last_under_top) = die.iter().rposition(|&face| face < top) else { break };
            let raised = die[last_under_top] + 1;
            die[last_under_top..].fill(raised);
        }
        Self { columns, faces: faces as i64, rule }
    }

    fn len(&self) -> usize {
        self.columns[0].len()
    }

    /// The dice that `die` beats, or those that it is beaten by.
    fn row(&self, die: usize, relation: Relation) -> BitRow {
        dispatch!(Level::new(), _ => self.winning_bits(&self.scores(die, relation)))
    }

    /// For each other die, the score of whichever of the two is to be the winner.
    #[inline(always)]
    fn scores(&self, die: usize, relation: Relation) -> Vec<i32> {
        let mut scores = vec![0; self.len()];
        // These count the faces of `die` under and over each value in turn.
        let mut under = 0;
        for column in &self.columns {
            let equal = i64::from(column[die]);
            let over = self.faces - under - equal;
            let score_a_face = match relation {
                Relation::Beats => self.rule.score(over, under) as i32,
                Relation::IsBeatenBy => self.rule.score(under, over) as i32,
            };
            for (score, faces) in scores.iter_mut().zip(column) {
                *score += score_a_face * faces;
            }
            under += equal;
        }
        scores
    }

    #[inline(always)]
    fn winning_bits(&self, scores: &[i32]) -> BitRow {
        let winning_score = self.rule.winning_score(self.faces * self.faces) as i32;
        let mut words = vec![0; scores.len().div_ceil(WORD_BITS)];
        for (word, scores) in words.iter_mut().zip(scores.chunks(WORD_BITS)) {
            let mut bits = 0;
            for (bit, &score) in scores.iter().enumerate() {
                bits |= u64::from(score >= winning_score) << bit;
            }
            *word = bits;
        }
        BitRow(words)
    }
}
