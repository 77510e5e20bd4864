//! The exact search: a knapsack that is solved by repeated (max, +) convolution.
//!
//! It finds the greatest y for each x among dice of 1, 2, 4 and more faces, as square-and-multiply
//! finds a power. It needs only a narrow window of x for each size, for this reason. Call the
//! distance from the least x of a point to the greatest the *spread*. If any die reaches the goal,
//! then one does whose x passes the goal by less than the spread. Such a die can be halved, or
//! lose a face, again and again, and each part's x stays within the spread of its fair share of the
//! goal. `docs/third-die.md` has the proof.

use fearless_simd::{Level, dispatch};

use super::points::Point;
use super::relaxation::Relaxation;

/// This stands for the y of an x that no die has. Two of them add up without overflow.
const NO_DIE: i32 = i32::MIN / 2;

/// Whether a die made of the `points` reaches the relaxation's goal.
pub(super) fn reaches(points: &[Point], relaxation: &Relaxation) -> bool {
    let goal = relaxation.goal;
    let sums = BestSums::by_doubling(points, relaxation, goal.faces, 1);
    sums.iter().any(|(x, y)| x >= goal.x && y >= goal.y)
}

/// The index of the first of the `points` that is on any die which reaches the goal.
pub(super) fn lowest_usable(points: &[Point], relaxation: &Relaxation) -> Option<usize> {
    // One search, for all the faces but one, answers for every point. With a face set aside, the
    // others may be twice as far from their share.
    let goal = relaxation.goal;
    let BestSums { first_x, mut best_y, .. } =
        BestSums::by_doubling(points, relaxation, goal.faces - 1, 2);
    // More x does no harm, so let each entry hold the best y at its own x or any greater.
    for index in (1..best_y.len()).rev() {
        best_y[index - 1] = best_y[index - 1].max(best_y[index]);
    }
    points.iter().position(|&point| {
        let rest = goal.after(point, 1);
        let index = (rest.x - first_x).max(0) as usize;
        best_y.get(index).is_some_and(|&y| y >= rest.y)
    })
}

/// For each x in a window, the greatest y of a sum of so many points.
#[derive(Clone)]
struct BestSums {
    faces: i32,
    /// The x at which the window starts.
    first_x: i32,
    best_y: Vec<i32>,
}

impl BestSums {
    /// The sums of one or more `faces`, in a window of so many `spreads` each side of their share.
    fn by_doubling(points: &[Point], relaxation: &Relaxation, faces: i32, spreads: i32) -> Self {
        let singles = Self::of_one_face(points, relaxation);
        let radius = spreads * (singles.best_y.len() as i32 - 1);
        let mut sums = singles.clone();
        for bit in (0..faces.ilog2()).rev() {
            sums = Self::convolve(&sums, &sums, radius, relaxation);
            if (faces >> bit) & 1 == 1 {
                sums = Self::convolve(&singles, &sums, radius, relaxation);
            }
        }
        sums
    }

    /// The points themselves, but for those that fall too far under the hull to be of use.
    fn of_one_face(points: &[Point], relaxation: &Relaxation) -> Self {
        let mut first_x = None;
        let mut best_y = Vec::new();
        for point in points {
            if relaxation.shortfall(1, point.x, point.y) > relaxation.slack() {
                continue;
            }
            let index = (point.x - *first_x.get_or_insert(point.x)) as usize;
            best_y.resize(index + 1, NO_DIE);
            best_y[index] = best_y[index].max(point.y);
        }
        let first_x = first_x.expect("the relaxation's two neighbours have no shortfall");
        Self { faces: 1, first_x, best_y }
    }

    /// The best sums of one from `a` and one from `b`, within `radius` of their share of the goal.
    fn convolve(a: &Self, b: &Self, radius: i32, relaxation: &Relaxation) -> Self {
        let goal = relaxation.goal;
        let faces = a.faces + b.faces;
        let share = (i64::from(faces) * i64::from(goal.x) / i64::from(goal.faces)) as i32;
        let best_y = vec![NO_DIE; 2 * radius as usize + 1];
        let mut sums = Self { faces, first_x: share - radius, best_y };
        dispatch!(Level::new(), _ => sums.raise_to_sums_of(a, b));

        for (x, y) in (sums.first_x..).zip(&mut sums.best_y) {
            let came_from_no_die = *y < NO_DIE / 2;
            if came_from_no_die || relaxation.shortfall(faces, x, *y) > relaxation.slack() {
                *y = NO_DIE;
            }
        }
        sums
    }

    /// It is always inlined, so that it is compiled for each level of SIMD.
    #[inline(always)]
    fn raise_to_sums_of(&mut self, a: &Self, b: &Self) {
        for (a_x, a_y) in a.iter() {
            // Two equal halves may come in either order, so one order is enough.
            let least_b_x = if a.faces == b.faces { a_x } else { b.first_x };
            let b_x = least_b_x.max(self.first_x - a_x);
            let b_ys = b.best_y.get((b_x - b.first_x) as usize..).unwrap_or_default();
            let sum_index = (a_x + b_x - self.first_x) as usize;
            let sum_ys = self.best_y.get_mut(sum_index..).unwrap_or_default();
            for (sum_y, b_y) in sum_ys.iter_mut().zip(b_ys) {
                *sum_y = (*sum_y).max(a_y + b_y);
            }
        }
    }

    /// Each x that some die has, with its greatest y.
    fn iter(&self) -> impl Iterator<Item = (i32, i32)> + '_ {
        (self.first_x..).zip(self.best_y.iter().copied()).filter(|&(_, y)| y != NO_DIE)
    }
}
