//! The wins of every pair, for dice whose numbers of rolls fit in a machine word.
//!
//! A die's wins are the sum, over its sides, of how many of the opponent's sides are lower. Those
//! counts are prefix sums. They are laid out side by side for a block of opponents, so that each
//! face of a die takes one multiply-add of SIMD vectors against the whole block.

use std::ops::{Add, Mul};

use bytemuck::Pod;
use fearless_simd::{Level, dispatch};

use super::buffer::Buffer;
use super::strength::Strength;
use crate::die::sum::Size;
use crate::support::parallel;
use crate::support::progress::Meter;
use crate::{Beats, Count, Die, Error};

/// The number of opponents in a block.
const BLOCK: usize = 64;
/// Faces are added several at a time, since storing the sums takes longer than adding a face.
const FACES_AT_ONCE: usize = 4;
/// With more different faces than this on a die, a block's prefix sums would take too much memory.
const MOST_FACES: f64 = 4096.0;

/// An unsigned integer that holds one pair's wins.
pub(super) trait Word:
    Pod + Default + Send + Sync + Add<Output = Self> + Mul<Output = Self> + Into<u64> + TryFrom<u64>
{
}

impl Word for u16 {}
impl Word for u32 {}
impl Word for u64 {}

/// A choice of [`Word`]. A narrower one takes less memory, and a vector holds more of them.
#[derive(Clone, Copy)]
pub(super) enum Width {
    U16,
    U32,
    U64,
}

impl Width {
    /// The narrowest word that holds any pair's wins, or `None` if words don't suit these dice.
    pub(super) fn narrowest_for(sizes: &[Size]) -> Option<Self> {
        if sizes.iter().any(|size| size.faces > MOST_FACES) {
            return None;
        }
        // A pair's rolls have twice as many bits as one die's sides. The logarithms are rough, so
        // each bound stops short of the true one.
        match Size::most_bits(sizes) {
            ..7.99 => Some(Self::U16),
            ..15.99 => Some(Self::U32),
            ..30.0 => Some(Self::U64),
            _ => None,
        }
    }

    pub(super) fn bytes(self) -> f64 {
        match self {
            Self::U16 => 2.0,
            Self::U32 => 4.0,
            Self::U64 => 8.0,
        }
    }
}

/// Every die's wins against every die.
#[derive(Clone, Debug)]
pub(super) struct WordMatrix<T: Word> {
    /// Each die's number of sides.
    sides: Vec<i64>,
    /// The wins, by block of opponents, then by die, and then by opponent within the block.
    wins: Buffer<T>,
}

impl<T: Word> WordMatrix<T> {
    /// `nanos` is the estimated time.
    pub(super) fn new(dice: &[Die], nanos: f64, meter: &Meter) -> Result<Self, Error> {
        let (ranked, rank_count) = rank_faces(dice);
        let block_count = dice.len().div_ceil(BLOCK);
        let block_length = dice.len() * BLOCK;
        let mut wins = Buffer::zeroed(block_count * block_length);
        let blocks = ranked.chunks(BLOCK).zip(wins.as_mut_slice().chunks_mut(block_length));
        parallel::try_map(blocks.collect(), nanos, |(opponents, wins)| {
            dispatch!(Level::new(), _ => count_wins(&ranked, opponents, rank_count, wins));
            meter.advance(nanos / block_count as f64)
        })?;
        Ok(Self { sides: dice.iter().map(|die| to_word(&die.sides)).collect(), wins })
    }

    /// The rolls in which `a` is higher than `b`.
    #[inline]
    pub(super) fn wins(&self, a: usize, b: usize) -> T {
        let row = b / BLOCK * self.sides.len() + a;
        self.wins.as_slice()[row * BLOCK + b % BLOCK]
    }

    #[inline]
    pub(super) fn strength(&self, a: usize, b: usize, rule: Beats) -> Strength {
        let wins = self.wins(a, b).into() as i64;
        let rolls = self.sides[a] * self.sides[b];
        let margin = match rule {
            Beats::MoreOften => wins - self.wins(b, a).into() as i64,
            Beats::OverHalf => 2 * wins - rolls,
        };
        Strength::Word { margin, rolls }
    }
}

fn to_word<T: TryFrom<u64>>(count: &Count) -> T {
    let word = count.to_u64().and_then(|count| count.try_into().ok());
    word.expect("the width was chosen to hold it")
}

#[derive(Clone, Copy, Default)]
struct RankedFace<T> {
    /// The face's place among the different faces of all the dice, from the lowest.
    rank: u32,
    /// How many of the die's sides show it.
    sides: T,
}

/// A die's faces, padded to a multiple of [`FACES_AT_ONCE`] with faces that no side shows.
type RankedDie<T> = Vec<RankedFace<T>>;

/// Replaces the dice's faces with their ranks, and gives the number of ranks too.
fn rank_faces<T: Word>(dice: &[Die]) -> (Vec<RankedDie<T>>, usize) {
    let mut all_faces = Vec::from_iter(dice.iter().flat_map(Die::counts).map(|(face, _)| face));
    all_faces.sort_unstable();
    all_faces.dedup();

    let mut ranked_dice = Vec::with_capacity(dice.len());
    for die in dice {
        let padded_length = die.counts.len().next_multiple_of(FACES_AT_ONCE);
        let mut ranked = Vec::with_capacity(padded_length);
        ranked.extend(die.counts().map(|(face, count)| RankedFace {
            rank: all_faces.partition_point(|&other| other < face) as u32,
            sides: to_word(count),
        }));
        ranked.resize(padded_length, RankedFace::default());
        ranked_dice.push(ranked);
    }
    (ranked_dice, all_faces.len())
}

/// Fills `wins` with a row for each of the `dice`, which holds its wins against one block.
///
/// This and its helpers are always inlined, so that they are compiled for each level of SIMD.
#[inline(always)]
fn count_wins<T: Word>(
    dice: &[RankedDie<T>],
    opponents: &[RankedDie<T>],
    rank_count: usize,
    wins: &mut [T],
) {
    let sides_under = SidesUnder::new(opponents, rank_count);
    for (die, row) in dice.iter().zip(wins.as_chunks_mut().0) {
        let mut sums = [T::default(); BLOCK];
        for faces in die.as_chunks::<FACES_AT_ONCE>().0 {
            let terms = faces.map(|face| (face.sides, sides_under.rank(face.rank)));
            for (opponent, sum) in sums.iter_mut().enumerate() {
                *sum =
                    terms.iter().fold(*sum, |sum, &(sides, under)| sum + sides * under[opponent]);
            }
        }
        *row = sums;
    }
}

/// For each rank, how many sides of each opponent in a block are under it.
///
/// The counts change only at the block's own faces. So there is a row for each of those rather
/// than for each rank, which keeps the rows in cache.
struct SidesUnder<T> {
    /// A rank's row is the number of the block's different faces that are under it.
    row_of_rank: Vec<u32>,
    rows: Vec<[T; BLOCK]>,
}

impl<T: Word> SidesUnder<T> {
    #[inline(always)]
    fn new(opponents: &[RankedDie<T>], rank_count: usize) -> Self {
        // Mark the block's faces with ones, and then replace each entry with the sum before it.
        let mut row_of_rank = vec![0_u32; rank_count];
        for face in opponents.iter().flatten() {
            row_of_rank[face.rank as usize] = 1;
        }
        let mut faces_under = 0;
        for entry in &mut row_of_rank {
            let mark = *entry;
            *entry = faces_under;
            faces_under += mark;
        }

        // Put each face's sides in the first row above it, and then add up the rows.
        let mut rows = vec![[T::default(); BLOCK]; faces_under as usize + 1];
        for (opponent, die) in opponents.iter().enumerate() {
            for face in die {
                let row_above = row_of_rank[face.rank as usize] as usize + 1;
                let sides = &mut rows[row_above][opponent];
                *sides = *sides + face.sides;
            }
        }
        for row in 1..rows.len() {
            rows[row] =
                std::array::from_fn(|opponent| rows[row][opponent] + rows[row - 1][opponent]);
        }
        Self { row_of_rank, rows }
    }

    #[inline(always)]
    fn rank(&self, rank: u32) -> &[T; BLOCK] {
        &self.rows[self.row_of_rank[rank as usize] as usize]
    }
}
