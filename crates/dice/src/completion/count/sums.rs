//! How many dice of each size have each sum of points, modulo one prime.

use std::iter::repeat_n;

use fearless_simd::{Level, dispatch};

use super::modular::add_multiples;
use super::steps::Step;
use crate::completion::points::{Goal, Point};
use crate::completion::question::Question;

/// The counts of the dice that are made of the points so far, and that may yet reach the goal.
///
/// Every point's x is measured from the least, so that the x of a sum is the index of its row.
pub(super) struct SumCounts {
    /// For each number of faces, a row for each x.
    rows_by_size: Vec<Vec<Row>>,
    /// The goal, with its x measured in the same way.
    goal: Goal,
    least_x: i32,
    /// How far the greatest x of a point is from the least.
    spread: i32,
    prime: u32,
}

impl SumCounts {
    /// At the start there is one die, which has no faces.
    pub(super) fn new(question: &Question, prime: u32) -> Self {
        let points = question.points();
        let least_x = points[0].x;
        let spread = points[points.len() - 1].x - least_x;
        let goal = Goal { x: question.goal.x - question.goal.faces * least_x, ..question.goal };

        let mut rows_by_size = Vec::new();
        for size in 0..=goal.faces {
            rows_by_size.push(vec![Row::default(); (size * spread) as usize + 1]);
        }
        rows_by_size[0][0].counts.push(1);
        Self { rows_by_size, goal, least_x, spread, prime }
    }

    /// Adds the dice that `step` makes with faces of `point`.
    pub(super) fn take_step(&mut self, step: &Step, point: Point) {
        let faces_taken = (step.to_faces - step.from_faces) as i32;
        let added_x = faces_taken * (point.x - self.least_x);
        let added_y = faces_taken * point.y;

        // A die that starts under these sums can't reach the goal, even with the best faces that
        // are still to come. No later point has more y than this one.
        let faces_to_come = self.goal.faces - step.to_faces as i32;
        let least_x = self.goal.x - faces_to_come * self.spread - added_x;
        let least_y = self.goal.y - faces_to_come * point.y - added_y;

        let (smaller, larger) = self.rows_by_size.split_at_mut(step.to_faces);
        let sources = &smaller[step.from_faces];
        let targets = &mut larger[0][added_x as usize..];
        let prime = self.prime;
        let ways = &step.ways % prime;
        dispatch!(Level::new(), _ => {
            for (source, target) in sources.iter().zip(targets).skip(least_x.max(0) as usize) {
                let y = least_y.max(source.first_y);
                let counts = source.counts_from(y);
                if !counts.is_empty() {
                    add_multiples(target.make_room(y + added_y, counts.len()), counts, ways, prime);
                }
            }
        });
    }

    /// Adds up the dice that have all their faces. Only those that reach the goal were kept.
    pub(super) fn whole_dice(&self) -> u64 {
        let rows = &self.rows_by_size[self.goal.faces as usize];
        rows.iter().flat_map(|row| &row.counts).map(|&count| u64::from(count)).sum()
    }
}

/// The counts of the dice of one size and one x, for each y from `first_y` on.
#[derive(Clone, Default)]
struct Row {
    first_y: i32,
    counts: Vec<u32>,
}

impl Row {
    /// The counts from `y` on, which must be no less than `first_y`.
    fn counts_from(&self, y: i32) -> &[u32] {
        self.counts.get((y - self.first_y) as usize..).unwrap_or_default()
    }

    /// Gives `length` counts from `y` on, having grown at either end if it lacked any of them.
    fn make_room(&mut self, y: i32, length: usize) -> &mut [u32] {
        if self.counts.is_empty() {
            self.first_y = y;
        } else if y < self.first_y {
            self.counts.splice(..0, repeat_n(0, (self.first_y - y) as usize));
            self.first_y = y;
        }
        let start = (y - self.first_y) as usize;
        let end = start + length;
        if self.counts.len() < end {
            self.counts.resize(end, 0);
        }
        &mut self.counts[start..end]
    }
}
