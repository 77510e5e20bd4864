//! A pair of dice as points and a goal, and whether that goal can be reached.

use std::ops::RangeInclusive;

use super::doubling;
use super::points::{self, Goal, Point};
use super::relaxation::Hulls;
use crate::Beats;

/// The search for a third die. Its methods refer to points by their index.
#[derive(Clone, Debug)]
pub(super) struct Question {
    pub(super) hulls: Hulls,
    pub(super) goal: Goal,
    /// The top of the range.
    highest_face: i32,
    /// The numbers of sides of the two given dice, of which the winner beats the loser.
    pub(super) winner_sides: i32,
    pub(super) loser_sides: i32,
    pub(super) rule: Beats,
}

impl Question {
    /// `a` and `b` are the sorted faces of the given dice. It is `None` if neither beats the other.
    pub(super) fn new(
        a: &[i32],
        b: &[i32],
        faces: usize,
        range: RangeInclusive<i32>,
        rule: Beats,
    ) -> Option<Self> {
        let (winner, loser) = if points::beats(a, b, rule) {
            (a, b)
        } else if points::beats(b, a, rule) {
            (b, a)
        } else {
            return None;
        };
        let winning_score = |die: &[i32]| rule.winning_score((faces * die.len()) as i64) as i32;
        Some(Self {
            goal: Goal { faces: faces as i32, x: winning_score(winner), y: winning_score(loser) },
            highest_face: *range.end(),
            hulls: Hulls::new(points::in_range(winner, loser, range, rule)),
            winner_sides: winner.len() as i32,
            loser_sides: loser.len() as i32,
            rule,
        })
    }

    pub(super) fn points(&self) -> &[Point] {
        &self.hulls.points
    }

    /// The highest face in the stretch of a point.
    pub(super) fn last_face(&self, point: usize) -> i32 {
        match self.points().get(point + 1) {
            Some(next) => next.face - 1,
            None => self.highest_face,
        }
    }

    /// Whether there is a third die.
    pub(super) fn has_answer(&self) -> bool {
        self.reaches(0, self.goal)
    }

    /// Whether some choice of the points from `first` on reaches `goal`.
    pub(super) fn reaches(&self, first: usize, goal: Goal) -> bool {
        if goal.faces == 0 {
            return goal.is_met();
        }
        let points = &self.points()[first..];
        let Some(relaxation) = self.hulls.relax(first, goal) else { return false };
        relaxation.can_be_rounded(points) || doubling::reaches(points, &relaxation)
    }

    /// The lowest point that is in any choice, of the points from `first` on, that reaches `goal`.
    pub(super) fn lowest_usable(&self, first: usize, goal: Goal) -> Option<usize> {
        let points = self.points();
        // If not even a fractional die reaches the goal, no point need be tried.
        self.hulls.relax(first, goal)?;
        let goal_after = |point: usize| goal.after(points[point], 1);
        if goal.faces == 1 {
            return (first..points.len()).find(|&point| goal_after(point).is_met());
        }
        for point in first..points.len() {
            let Some(rest) = self.hulls.relax(point, goal_after(point)) else { continue };
            if rest.can_be_rounded(&points[point..]) {
                return Some(point);
            }
            // This point is in doubt. One exact search settles it and all the later ones.
            let whole = self.hulls.relax(point, goal)?;
            return Some(point + doubling::lowest_usable(&points[point..], &whole)?);
        }
        None
    }

    /// The goal of a die whose two new links both have at least this `strength`, and both hold.
    /// The strength is a numerator over the product of all three dice's sides.
    pub(super) fn goal_for_strength(&self, strength: i32) -> Goal {
        let x = (strength + self.loser_sides - 1) / self.loser_sides;
        let y = (strength + self.winner_sides - 1) / self.winner_sides;
        Goal { x: x.max(self.goal.x), y: y.max(self.goal.y), ..self.goal }
    }
}
