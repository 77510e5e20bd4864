//! The third dice in dictionary order, by a backtracking search that meets no dead ends.
//!
//! It takes a face only if the die can then be finished, which the [`Question`] tells it.

use super::points::Goal;
use super::question::Question;
use crate::{Count, Die};

/// An iterator over the dice that reach a goal.
pub(super) struct List<'a> {
    question: &'a Question,
    /// The faces of the die so far, from the lowest.
    runs: Vec<Run>,
    /// What the rest of its faces must reach.
    goal: Goal,
}

/// A face, and how many times the die has it.
struct Run {
    choice: Choice,
    times: i32,
}

/// A face, with the index of the point whose stretch it is in.
#[derive(Clone, Copy)]
struct Choice {
    face: i32,
    point: usize,
}

impl Choice {
    const LOWEST: Self = Self { face: i32::MIN, point: 0 };
}

impl<'a> List<'a> {
    pub(super) fn new(question: &'a Question, goal: Goal) -> Self {
        Self { question, runs: Vec::new(), goal }
    }

    /// Finishes the die with the lowest faces that will do, none of them under `least`. It tells
    /// whether the die could be finished.
    fn finish(&mut self, least: Choice) -> bool {
        let question = self.question;
        let mut first = least.point;
        while self.goal.faces > 0 {
            // This can fail only for the first face, since each is chosen so that the rest can't.
            let Some(index) = question.lowest_usable(first, self.goal) else { return false };
            let point = question.points()[index];
            let can_take = |times| question.reaches(index, self.goal.after(point, times));
            let times = greatest_that_holds(1, self.goal.faces, can_take);

            let choice = Choice { face: least.face.max(point.face), point: index };
            self.runs.push(Run { choice, times });
            self.goal = self.goal.after(point, times);
            first = index + 1;
        }
        true
    }

    /// Takes the highest face off the die, and returns the next higher one to try in its place.
    fn backtrack(&mut self) -> Option<Choice> {
        let Run { choice, times } = self.runs.pop()?;
        if times > 1 {
            self.runs.push(Run { choice, times: times - 1 });
        }
        self.goal = self.goal.after(self.question.points()[choice.point], -1);

        let ends_its_stretch = choice.face == self.question.last_face(choice.point);
        let point = if ends_its_stretch { choice.point + 1 } else { choice.point };
        Some(Choice { face: choice.face + 1, point })
    }
}

impl Iterator for List<'_> {
    type Item = Die;

    fn next(&mut self) -> Option<Die> {
        // Before the first die there is no face to take off.
        let mut least = self.backtrack().unwrap_or(Choice::LOWEST);
        while !self.finish(least) {
            least = self.backtrack()?;
        }
        let count = |run: &Run| (run.choice.face.into(), Count::from(run.times as u64));
        Some(Die::from_sorted(self.runs.iter().map(count).collect()))
    }
}

/// Finds, by bisection, the greatest number from `least` to `most` for which `holds` is true.
/// It is taken to be true for `least`, and once it is false it must stay so.
pub(super) fn greatest_that_holds(least: i32, most: i32, holds: impl Fn(i32) -> bool) -> i32 {
    let mut holding = least;
    let mut failing = most + 1;
    while failing - holding > 1 {
        let middle = holding.midpoint(failing);
        if holds(middle) {
            holding = middle;
        } else {
            failing = middle;
        }
    }
    holding
}
