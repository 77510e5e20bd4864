//! The *shape* of a case: a canonical form that keeps only what can affect its answer.
//!
//! As a value rises, it gains on a die twice at each face: first when it ties the face, and then
//! when it passes it. Call those two values *thresholds*. All that matters to the third die is the
//! order of the two dice's thresholds, and where the ends of the range fall among them. That order
//! is the shape, and small dice have few shapes.
//!
//! Where both dice have a threshold at one value, the loser's counts as the first. That is as if
//! there were a face between the two, but both of its neighbours would be better, so no answer
//! changes.
//!
//! Shapes are worked out for 64 cases at once, with one case in each SIMD lane.

use std::array::from_fn;
use std::ops::RangeInclusive;

use fearless_simd::{Level, dispatch};

use super::verdicts::CASES_A_WORD;

/// The shapes of bigger dice don't fit in a word, and seldom come up twice.
const MOST_FACES: usize = 6;

const LANES: usize = CASES_A_WORD;
/// One number for each case.
type Lanes = [i32; LANES];

/// A shape, packed into counters of four bits.
///
/// The *rank* of a value is how many of the loser's thresholds it has reached. For each rank from
/// 0 to 12, a counter holds how many of the winner's thresholds have that rank and are within the
/// range. Another holds how many of the loser's faces are at the bottom of the range.
#[derive(Clone, Copy)]
pub(super) struct Shape(u64);

impl Shape {
    const EMPTY: Self = Self(0);
    /// All the pairs in which neither die beats the other have this one shape.
    const LEVEL: Self = Self(1 << 62);
    /// The index of the counter for the loser's faces at the bottom of the range.
    const LOSER_AT_BOTTOM: i32 = 14;

    /// A number from 1 to 2^62 that no other shape has.
    pub(super) fn number(self) -> u64 {
        self.0
    }

    /// Adds one to a counter. It takes the condition as an argument so that it needs no branch.
    #[inline(always)]
    fn count_if(&mut self, counter: i32, condition: bool) {
        self.0 += u64::from(condition) << (4 * counter);
    }
}

/// The shapes of up to 64 cases, or `None` if their dice have too many faces.
pub(super) fn of_cases(
    cases: &[i32],
    faces: usize,
    range: &RangeInclusive<i32>,
) -> Option<[Shape; LANES]> {
    if faces > MOST_FACES {
        return None;
    }
    // Transpose the cases, so that each column holds one face of every case.
    let mut columns = [[0; LANES]; 2 * MOST_FACES];
    let columns = &mut columns[..2 * faces];
    for (index, column) in columns.iter_mut().enumerate() {
        for (face, case) in column.iter_mut().zip(cases.chunks_exact(2 * faces)) {
            *face = case[index];
        }
    }
    let (a, b) = columns.split_at_mut(faces);
    Some(dispatch!(Level::new(), _ => of_columns(a, b, *range.start(), *range.end())))
}

/// This and its helpers are always inlined, so that they are compiled for each level of SIMD.
#[inline(always)]
fn of_columns(a: &mut [Lanes], b: &mut [Lanes], bottom: i32, top: i32) -> [Shape; LANES] {
    let margins = margins(a, b);
    put_winners_first(a, b, &margins);
    let winner = &*a;
    let loser = &*b;

    let mut shapes = [Shape::EMPTY; LANES];
    for (winner_face, loser_face) in winner.iter().zip(loser) {
        let mut tying_rank = [0; LANES];
        add_ranks(&mut tying_rank, winner_face, loser);
        let mut passing_rank = [0; LANES];
        add_ranks(&mut passing_rank, &from_fn(|lane| winner_face[lane] + 1), loser);
        for (lane, shape) in shapes.iter_mut().enumerate() {
            // Every face can be tied, but a face at the top of the range can't be passed.
            shape.count_if(tying_rank[lane], true);
            shape.count_if(passing_rank[lane], winner_face[lane] < top);
            shape.count_if(Shape::LOSER_AT_BOTTOM, loser_face[lane] == bottom);
        }
    }
    from_fn(|lane| if margins[lane] == 0 { Shape::LEVEL } else { shapes[lane] })
}

/// The wins of `a` against `b`, minus its losses.
#[inline(always)]
fn margins(a: &[Lanes], b: &[Lanes]) -> Lanes {
    // The ranks count each win twice and each tie once, which is one too many for every roll.
    let rolls = (a.len() * b.len()) as i32;
    let mut margins = [-rolls; LANES];
    for face in a {
        add_ranks(&mut margins, face, b);
    }
    margins
}

/// Swaps the two dice in each case where `a` isn't the winner.
#[inline(always)]
fn put_winners_first(a: &mut [Lanes], b: &mut [Lanes], margins: &Lanes) {
    for (a_column, b_column) in a.iter_mut().zip(b) {
        for lane in 0..LANES {
            // Rust 1.95 miscompiles the plain form, a choice for each of the two faces, for AVX2.
            let difference = if margins[lane] > 0 { 0 } else { a_column[lane] ^ b_column[lane] };
            a_column[lane] ^= difference;
            b_column[lane] ^= difference;
        }
    }
}

/// Adds to `sums` how many of the thresholds of `die` each of the `values` has reached.
#[inline(always)]
fn add_ranks(sums: &mut Lanes, values: &Lanes, die: &[Lanes]) {
    for face in die {
        for lane in 0..LANES {
            let has_tied = values[lane] >= face[lane];
            let has_passed = values[lane] > face[lane];
            sums[lane] += i32::from(has_tied) + i32::from(has_passed);
        }
    }
}
