//! The linear relaxation: the easier question in which a die may have fractions of faces.
//!
//! The mean of such a die's points can be anywhere in their convex hull. So the best fractional
//! die mixes two neighbours on the upper hull, one on each side of the mean x that the goal needs.

use std::iter::successors;

use smallvec::{SmallVec, smallvec};

use super::points::{Goal, INLINE_POINTS, Point, Points};

/// The points, with the upper convex hull of each suffix of them.
#[derive(Clone, Debug)]
pub(super) struct Hulls {
    pub(super) points: Points,
    /// For each point, the index of the next on the hull that starts there. For the last point
    /// it is one past the end.
    next: SmallVec<[u16; INLINE_POINTS]>,
}

impl Hulls {
    /// This is Andrew's monotone chain, from the right, with a linked list for its stack.
    pub(super) fn new(points: Points) -> Self {
        let mut next: SmallVec<[u16; INLINE_POINTS]> = smallvec![0; points.len()];
        for (first, a) in points.iter().enumerate().rev() {
            let mut second = first + 1;
            while let Some(b) = points.get(second)
                && let Some(c) = points.get(usize::from(next[second]))
                && turns_left(a, b, c)
            {
                second = next[second].into();
            }
            next[first] = second as u16;
        }
        Self { points, next }
    }

    /// The upper hull of the points from index `first` on, from left to right.
    pub(super) fn starting_at(&self, first: usize) -> impl Iterator<Item = Point> + '_ {
        let next = |&index: &usize| self.next.get(index).map(|&next| usize::from(next));
        successors(Some(first), next).map_while(|index| self.points.get(index).copied())
    }

    /// The best fractional die of the points from index `first` on, if it reaches the goal.
    pub(super) fn relax(&self, first: usize, goal: Goal) -> Option<Relaxation> {
        // If the first point has enough x, it is the best die by itself, and is both neighbours.
        let mut left = *self.points.get(first)?;
        for right in self.starting_at(first) {
            if goal.faces * right.x >= goal.x {
                let relaxation = Relaxation { goal, left, right };
                let has_enough_y = goal.faces * left.y >= goal.y && relaxation.slack() >= 0;
                return has_enough_y.then_some(relaxation);
            }
            left = right;
        }
        None
    }
}

/// Whether the way from `a` by `b` to `c` turns left, which puts `b` under the upper hull.
#[inline]
fn turns_left(a: &Point, b: &Point, c: &Point) -> bool {
    (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x)
}

/// A goal, and the two neighbours on the upper hull that a fractional die mixes to reach it.
pub(super) struct Relaxation {
    pub(super) goal: Goal,
    left: Point,
    right: Point,
}

impl Relaxation {
    /// How far a sum `(x, y)` of so many points falls under the line through the two neighbours.
    /// No point is over that line, so a die's shortfall is at least that of any part of it.
    #[inline]
    pub(super) fn shortfall(&self, faces: i32, x: i32, y: i32) -> i64 {
        let Self { left, right, .. } = self;
        let run = i64::from(right.x - left.x);
        let fall = i64::from(left.y - right.y);
        run * i64::from(faces * left.y - y) + fall * i64::from(faces * left.x - x)
    }

    /// The greatest shortfall that a die can have and still reach the goal.
    #[inline]
    pub(super) fn slack(&self) -> i64 {
        self.shortfall(self.goal.faces, self.goal.x, self.goal.y)
    }

    /// Whether the fractional die can be rounded to a real one that reaches the goal. It tries
    /// the two neighbours alone, and then with one face from any of the `points`.
    pub(super) fn can_be_rounded(&self, points: &[Point]) -> bool {
        let mut odd_faces = [&self.right].into_iter().chain(points);
        odd_faces.any(|&odd_face| self.neighbours_reach(self.goal.after(odd_face, 1)))
    }

    /// Whether whole faces of the two neighbours reach `goal`. The right one has less y, so it is
    /// taken only as often as the goal's x needs.
    #[inline]
    fn neighbours_reach(&self, goal: Goal) -> bool {
        let Self { left, right, .. } = *self;
        let missing_x = (goal.x - goal.faces * left.x).max(0) as u32;
        let gain_a_face = (right.x - left.x).max(1) as u32;
        let right_faces = missing_x.div_ceil(gain_a_face) as i32;
        if right_faces > goal.faces {
            return false;
        }
        let left_faces = goal.faces - right_faces;
        goal.after(right, right_faces).after(left, left_faces).is_met()
    }
}
