//! The faces that the third die could have, as points in the plane.

use std::ops::RangeInclusive;

use smallvec::SmallVec;

use crate::Beats;

/// A stretch of faces that all do the same for the third die, and what each of them adds to the
/// scores of the two new links.
#[derive(Clone, Copy, Debug)]
pub(super) struct Point {
    /// The lowest face of the stretch.
    pub(super) face: i32,
    /// What it adds to the third die's score against the winner.
    pub(super) x: i32,
    /// What it adds to the loser's score against the third die.
    pub(super) y: i32,
}

/// Two six-sided dice give at most this many points, so everyday dice need no allocation.
pub(super) const INLINE_POINTS: usize = 25;

pub(super) type Points = SmallVec<[Point; INLINE_POINTS]>;

/// What is asked for: so many `faces` whose points add up to at least `x` and at least `y`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Goal {
    pub(super) faces: i32,
    pub(super) x: i32,
    pub(super) y: i32,
}

impl Goal {
    /// What is left of the goal once `point` has been taken so many times.
    pub(super) fn after(self, point: Point, times: i32) -> Self {
        Self { faces: self.faces - times, x: self.x - times * point.x, y: self.y - times * point.y }
    }

    /// Whether the scores are enough with no more faces.
    pub(super) fn is_met(self) -> bool {
        self.x <= 0 && self.y <= 0
    }
}

/// Whether the die with the sorted faces `a` beats the one with the sorted faces `b`.
pub(super) fn beats(a: &[i32], b: &[i32], rule: Beats) -> bool {
    let mut cursor = Cursor::new(b);
    let mut score = 0;
    for &face in a {
        cursor.rise_to(face);
        score += rule.score(cursor.faces_under(), cursor.faces_over());
    }
    score >= rule.winning_score((a.len() * b.len()) as i64)
}

/// The different points of the faces in `range`, from the lowest face. Along them `x` never falls
/// and `y` never rises.
///
/// The scores change only at or just after a face of the two dice. So this jumps from one such
/// value to the next, and the width of the range costs nothing.
#[inline]
pub(super) fn in_range(
    winner: &[i32],
    loser: &[i32],
    range: RangeInclusive<i32>,
    rule: Beats,
) -> Points {
    let mut winner = Cursor::new(winner);
    let mut loser = Cursor::new(loser);
    let mut points = Points::new();
    let mut face = *range.start();
    while face <= *range.end() {
        winner.rise_to(face);
        loser.rise_to(face);
        let x = rule.score(winner.faces_under(), winner.faces_over()) as i32;
        let y = rule.score(loser.faces_over(), loser.faces_under()) as i32;
        if points.last().is_none_or(|last| last.x != x || last.y != y) {
            points.push(Point { face, x, y });
        }
        face = winner.next_change(face).min(loser.next_change(face));
    }
    points
}

/// Where a rising value stands among a die's sorted faces.
struct Cursor<'a> {
    faces: &'a [i32],
    /// How many faces are less than the value.
    under: usize,
    /// How many faces are less than the value or equal to it.
    not_over: usize,
}

impl<'a> Cursor<'a> {
    #[inline]
    fn new(faces: &'a [i32]) -> Self {
        Self { faces, under: 0, not_over: 0 }
    }

    #[inline]
    fn rise_to(&mut self, value: i32) {
        while self.faces.get(self.under).is_some_and(|&face| face < value) {
            self.under += 1;
        }
        while self.faces.get(self.not_over).is_some_and(|&face| face <= value) {
            self.not_over += 1;
        }
    }

    #[inline]
    fn faces_under(&self) -> i64 {
        self.under as i64
    }

    #[inline]
    fn faces_over(&self) -> i64 {
        (self.faces.len() - self.not_over) as i64
    }

    /// The next value after the present one, `value`, at which those counts change.
    #[inline]
    fn next_change(&self, value: i32) -> i32 {
        let is_at_a_face = self.under < self.not_over;
        if is_at_a_face {
            value + 1
        } else {
            self.faces.get(self.not_over).copied().unwrap_or(i32::MAX)
        }
    }
}
