//! The third dice that close a cycle.
//!
//! Of the two given dice, call the one that beats the other the *winner*, and the other the *loser*.
//! The third die must beat the winner and lose to the loser. Each of its faces adds a fixed amount
//! to the score of each of those two links, so a face is one of a few [`points`] in the plane, and a
//! third die is a choice of points whose sum reaches a goal.
//!
//! That is an integer programme with two constraints. Its linear [`relaxation`] tells whether it
//! has an answer in nearly every case, and [`doubling`] tells for the rest. A [`question`] tries
//! the two in turn. The [`list`] of the dice asks such a question for one face after another, and
//! their [`count`] has a method of its own.

mod count;
mod doubling;
mod list;
mod obstacle;
mod points;
mod question;
mod relaxation;
#[cfg(test)]
mod tests;

use std::ops::{ControlFlow, RangeInclusive};

use crate::limits::{MAX_FACES, MAX_VALUE};
use crate::support::checks::{check_faces, checked_face, checked_range};
use crate::support::progress::Watcher;
use crate::{Beats, Count, Die, Error};
use list::{List, greatest_that_holds};
pub use obstacle::Obstacle;
use question::Question;

/// Finds a die that makes a cycle with `a` and `b`, or proves that none does.
///
/// It is short for [`Completions::new`] and then [`first`](Completions::first),
/// and has their limits.
pub fn complete(
    a: &Die,
    b: &Die,
    faces: usize,
    range: RangeInclusive<i64>,
    rule: Beats,
) -> Result<Option<Die>, Error> {
    Ok(Completions::new(a, b, faces, range, rule)?.first())
}

/// Every die that makes a cycle with two others. Such a die beats the winner of the two,
/// and loses to the loser.
///
/// The dice are in dictionary order of their sorted faces. A wide range takes no longer
/// than a narrow one, except to count them.
///
/// ```
/// use loopwise_dice::{Beats, Completions};
///
/// let (a, b) = ("4,5,6,7".parse()?, "2,4,5,10".parse()?);
/// let thirds = Completions::new(&a, &b, 4, 1..=10, Beats::MoreOften)?;
/// assert_eq!(thirds.count()?, 3);
/// assert!(thirds.iter().map(|die| die.to_string()).eq(["1,4,8,8", "1,4,8,9", "1,4,9,9"]));
/// # Ok::<(), loopwise_dice::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Completions {
    /// `None` if neither die beats the other.
    question: Option<Question>,
    watcher: Watcher,
}

impl Completions {
    /// The third dice with `faces` faces, all in `range`. The faces of `a` and `b` may be outside it.
    ///
    /// # Errors
    ///
    /// If `faces` is 0, any of the dice has over 1,000 faces, or `range` is empty.
    /// Also if an end of `range` or a face is beyond ±1,000,000,000.
    pub fn new(
        a: &Die,
        b: &Die,
        faces: usize,
        range: RangeInclusive<i64>,
        rule: Beats,
    ) -> Result<Self, Error> {
        check_faces(faces)?;
        let a = checked_faces(a)?;
        let b = checked_faces(b)?;
        let question = Question::new(&a, &b, faces, checked_range(range)?, rule);
        Ok(Self { question, watcher: Watcher::default() })
    }

    /// The range from one under the lowest face of `a` and `b` to one over the highest. It
    /// doesn't go under 1 if every face is positive, nor beyond ±1,000,000,000.
    pub fn usual_range(a: &Die, b: &Die) -> RangeInclusive<i64> {
        let low = *a.range().start().min(b.range().start());
        let high = *a.range().end().max(b.range().end());
        let floor = if low > 0 { 1 } else { -MAX_VALUE };
        (low - 1).max(floor)..=(high + 1).min(MAX_VALUE)
    }

    /// Tells `callback`, on any thread, roughly what share of a long
    /// [`count`](Self::count) is done. If the callback breaks, the answer is [`Error::Stopped`].
    #[must_use]
    pub fn on_progress(
        self,
        callback: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        Self { watcher: Watcher::new(callback), ..self }
    }

    /// The first of the dice.
    pub fn first(&self) -> Option<Die> {
        self.iter().next()
    }

    /// All the dice, found one at a time. No search runs into a dead end.
    pub fn iter(&self) -> impl Iterator<Item = Die> + '_ {
        self.question.iter().flat_map(|question| List::new(question, question.goal))
    }

    /// The die whose weaker new link is [strongest](Beats). Of several, it is the first.
    pub fn best(&self) -> Option<Die> {
        let question = self.question.as_ref()?;
        let most_strength = question.goal.faces * question.winner_sides * question.loser_sides;
        let is_possible = |strength| question.reaches(0, question.goal_for_strength(strength));
        let strength = greatest_that_holds(0, most_strength, is_possible);
        List::new(question, question.goal_for_strength(strength)).next()
    }

    /// How many dice there are. It doesn't list them.
    ///
    /// # Errors
    ///
    /// If the work is [past the limits](crate#limits). For dice of m faces it grows
    /// as about m⁷, and reaches the limit at some 60 faces.
    pub fn count(&self) -> Result<Count, Error> {
        match &self.question {
            Some(question) if question.has_answer() => count::dice(question, &self.watcher),
            _ => Ok(Count::default()),
        }
    }

    /// Why there is no such die, or `None` if there is one.
    pub fn obstacle(&self) -> Option<Obstacle> {
        match &self.question {
            Some(question) => obstacle::find(question),
            None => Some(Obstacle::Level),
        }
    }
}

/// A die's faces from the lowest, each as often as the die has it, if they are within the limits.
fn checked_faces(die: &Die) -> Result<Vec<i32>, Error> {
    // A die may have too many sides to list, and one over the limit is enough to refuse it.
    let mut faces = Vec::new();
    if die.denominator() > 1 {
        return Err(Error::NotWhole);
    }
    for face in die.faces().take(MAX_FACES + 1) {
        faces.push(checked_face(face)?);
    }
    check_faces(faces.len())?;
    Ok(faces)
}

/// Whether [`complete`] would find a die. The faces must be sorted, and within its limits.
pub(crate) fn exists(a: &[i32], b: &[i32], faces: usize, range: RangeInclusive<i32>) -> bool {
    Question::new(a, b, faces, range, Beats::MoreOften)
        .is_some_and(|question| question.has_answer())
}
