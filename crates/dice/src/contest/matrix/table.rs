//! The wins of every pair, when they fit a machine word.
//!
//! A die's wins are the sum, over its faces, of the opponent's sides under that
//! face. With those counts laid out for a block of opponents, each face is one
//! multiply-add of vectors.

use std::ops::{Add, Mul};

use bytemuck::Pod;
use fearless_simd::{Level, dispatch};

use super::Strength;
use super::pages::Pages;
use crate::die::sum::Size;
use crate::support::parallel;
use crate::{Beats, Count, Die, Error};

/// Opponents in a block.
const LANES: usize = 64;
/// Faces that are added in one pass. Storing the sums takes longer than adding a face.
const AT_ONCE: usize = 4;
/// With more different faces on a die, a block's counts would take too much memory.
const MOST_FACES: f64 = 4096.0;

pub(super) trait Cell:
    Pod + Default + Send + Sync + Add<Output = Self> + Mul<Output = Self> + Into<u64> + TryFrom<u64>
{
}

impl Cell for u16 {}
impl Cell for u32 {}
impl Cell for u64 {}

/// The bytes that hold any pair's wins, if a table suits these dice.
pub(super) fn cell_bytes(sizes: &[Size]) -> Option<f64> {
    // The logarithms are rough, so each bound stops short of the true one.
    let bits = sizes.iter().map(|size| size.bits).fold(0.0, f64::max);
    let (_, bytes) =
        [(7.99, 2.0), (15.99, 4.0), (30.0, 8.0)].into_iter().find(|cell| bits < cell.0)?;
    sizes.iter().all(|size| size.faces <= MOST_FACES).then_some(bytes)
}

#[derive(Clone, Debug)]
pub(super) struct Table<T: Cell> {
    sides: Vec<i64>,
    /// For each block of opponents, every die's wins against them.
    cells: Pages<T>,
}

/// A die's faces as ranks among all the dice's, with their counts, and padding that has none.
type Ranked<T> = Vec<(u32, T)>;

impl<T: Cell> Table<T> {
    pub(super) fn new(
        dice: &[Die],
        nanos: f64,
        advance: impl Fn(f64) -> Result<(), Error> + Sync,
    ) -> Result<Self, Error> {
        let (ranked, ranks) = rank(dice);
        let blocks = dice.len().div_ceil(LANES);
        let mut cells = Pages::new(blocks * dice.len() * LANES);
        let outputs = cells.get_mut().chunks_mut(dice.len() * LANES);
        parallel::try_map(ranked.chunks(LANES).zip(outputs).collect(), nanos, |(block, wins)| {
            dispatch!(Level::new(), _ => wins_against(block, &ranked, ranks, wins));
            advance(1.0 / blocks as f64)
        })?;
        Ok(Self { sides: dice.iter().map(|die| narrow(&die.sides)).collect(), cells })
    }

    #[inline]
    pub(super) fn wins(&self, a: usize, b: usize) -> T {
        self.cells.get()[(b / LANES * self.sides.len() + a) * LANES + b % LANES]
    }

    #[inline]
    pub(super) fn strength(&self, a: usize, b: usize, rule: Beats) -> Strength {
        let (wins, rolls) = (self.wins(a, b).into() as i64, self.sides[a] * self.sides[b]);
        let margin = match rule {
            Beats::MoreOften => wins - self.wins(b, a).into() as i64,
            Beats::OverHalf => 2 * wins - rolls,
        };
        Strength::Word(margin, rolls)
    }
}

fn narrow<T: TryFrom<u64>>(count: &Count) -> T {
    count.to_u64().and_then(|count| count.try_into().ok()).expect("the cell was chosen to hold it")
}

/// The ranked dice, and the number of ranks.
fn rank<T: Cell>(dice: &[Die]) -> (Vec<Ranked<T>>, usize) {
    let mut values = Vec::from_iter(dice.iter().flat_map(Die::counts).map(|(face, _)| face));
    values.sort_unstable();
    values.dedup();
    let rank = |face| values.partition_point(|&value| value < face) as u32;
    let ranked = |die: &Die| {
        let mut ranked = Vec::with_capacity(die.counts.len().next_multiple_of(AT_ONCE));
        ranked.extend(die.counts().map(|(face, count)| (rank(face), narrow(count))));
        ranked.resize(ranked.len().next_multiple_of(AT_ONCE), (0, T::default()));
        ranked
    };
    (dice.iter().map(ranked).collect(), values.len())
}

#[inline(always)]
fn wins_against<T: Cell>(block: &[Ranked<T>], dice: &[Ranked<T>], ranks: usize, wins: &mut [T]) {
    // Only the block's own faces get a row, so that the rows stay in cache.
    let mut row_of = vec![0_u32; ranks];
    for &(rank, _) in block.iter().flatten() {
        row_of[rank as usize] = 1;
    }
    let rows = row_of.iter_mut().fold(0, |rows, row| rows + std::mem::replace(row, rows));

    let mut under = vec![[T::default(); LANES]; rows as usize + 1];
    for (lane, die) in block.iter().enumerate() {
        for &(rank, count) in die {
            let above = &mut under[row_of[rank as usize] as usize + 1][lane];
            *above = *above + count;
        }
    }
    for row in 1..under.len() {
        under[row] = std::array::from_fn(|lane| under[row][lane] + under[row - 1][lane]);
    }

    for (die, wins) in dice.iter().zip(wins.as_chunks_mut().0) {
        let mut sums = [T::default(); LANES];
        for faces in die.as_chunks::<AT_ONCE>().0 {
            let rows = faces.map(|(rank, count)| (count, &under[row_of[rank as usize] as usize]));
            for (lane, sum) in sums.iter_mut().enumerate() {
                *sum = rows.iter().fold(*sum, |sum, &(count, under)| sum + count * under[lane]);
            }
        }
        *wins = sums;
    }
}
