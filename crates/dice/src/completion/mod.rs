//! The third dice that close a cycle.
//!
//! Say A beats B. Each face of C adds a fixed amount to C's score against A and
//! to B's score against C, so C is a choice of [`points`] whose sum reaches a
//! goal. The [`relaxation`] to fractions of faces tells whether there is one in
//! nearly every case, and [`doubling`] tells for the rest. The [`list`] asks them
//! about one face after another, and [`count`] works without them.

mod count;
mod doubling;
mod list;
mod points;
mod question;
mod relaxation;
#[cfg(test)]
mod tests;

use std::ops::{ControlFlow, RangeInclusive};

use crate::limits::{MAX_FACES, MAX_VALUE};
use crate::support::checks::checked_face;
use crate::support::checks::{check_faces, checked_range};
use crate::support::progress::Watcher;
use crate::{Beats, Count, Die, Error};
use list::List;
use points::Goal;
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

/// Every die that makes a cycle with two others: it beats whichever of them
/// beats the other, and loses to the other.
///
/// They are in dictionary order of their sorted faces. Except in counting them,
/// the width of the range costs nothing.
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

/// Why no die makes a cycle with two others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Obstacle {
    /// Neither of the two beats the other.
    Level,
    /// No die in the range beats the winner of the two.
    TooLow,
    /// The loser of the two beats no die in the range.
    TooHigh,
    /// Some dice in the range do each, but none does both, whatever its number of faces.
    TradeOff,
    /// Only dice with some other number of faces do both.
    Faces,
}

impl Completions {
    /// The third dice with `faces` faces, all in `range`, which doesn't bind `a` and `b`.
    ///
    /// # Errors
    ///
    /// If `faces` is 0, any of the dice has over 1,000 faces, or `range` is empty.
    /// Also if it or a face is beyond ±1,000,000,000.
    pub fn new(
        a: &Die,
        b: &Die,
        faces: usize,
        range: RangeInclusive<i64>,
        rule: Beats,
    ) -> Result<Self, Error> {
        check_faces(faces)?;
        let list = |die: &Die| {
            let faces = die.faces().take(MAX_FACES + 1).map(checked_face);
            let faces = faces.collect::<Result<Vec<_>, _>>()?;
            check_faces(faces.len()).map(|()| faces)
        };
        let question = Question::new(&list(a)?, &list(b)?, faces, checked_range(range)?, rule);
        Ok(Self { question, watcher: Watcher::default() })
    }

    /// From one under the lowest face of `a` and `b` to one over the highest, but
    /// not under 1 if every face is positive, nor beyond ±1,000,000,000.
    pub fn usual_range(a: &Die, b: &Die) -> RangeInclusive<i64> {
        let low = *a.range().start().min(b.range().start());
        let high = *a.range().end().max(b.range().end());
        (low - 1).max(if low > 0 { 1 } else { -MAX_VALUE })..=(high + 1).min(MAX_VALUE)
    }

    /// Tells `callback`, on any thread, roughly what share of a long
    /// [`count`](Self::count) is done. If it breaks, the answer is [`Error::Stopped`].
    #[must_use]
    pub fn on_progress(
        self,
        callback: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        Self { watcher: Watcher::new(callback), ..self }
    }

    /// The first of them.
    pub fn first(&self) -> Option<Die> {
        self.iter().next()
    }

    /// All of them, found one at a time. No search runs into a dead end.
    pub fn iter(&self) -> impl Iterator<Item = Die> + '_ {
        self.question.iter().flat_map(|question| List::new(question, question.goal))
    }

    /// The one whose weaker new link is [strongest](Beats), and the first of several.
    pub fn best(&self) -> Option<Die> {
        let question = self.question.as_ref()?;
        let (goal, [winner, loser]) = (question.goal, question.sides);
        // Both links' strengths are whole numbers over the product of all three dice's sides.
        let at_least = |strength: i32| Goal {
            x: goal.x.max((strength + loser - 1) / loser),
            y: goal.y.max((strength + winner - 1) / winner),
            ..goal
        };
        let (mut reached, mut missed) = (0, goal.faces * winner * loser + 1);
        while missed - reached > 1 {
            let middle = reached.midpoint(missed);
            *if question.reaches(0, at_least(middle)) { &mut reached } else { &mut missed } =
                middle;
        }
        List::new(question, at_least(reached)).next()
    }

    /// How many there are, without listing them.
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

    /// Why there are none, if there are none.
    pub fn obstacle(&self) -> Option<Obstacle> {
        self.question.as_ref().map_or(Some(Obstacle::Level), Question::obstacle)
    }
}

/// Whether [`complete`] would find a die, for sorted faces within its limits.
pub(crate) fn exists(a: &[i32], b: &[i32], faces: usize, range: RangeInclusive<i32>) -> bool {
    Question::new(a, b, faces, range, Beats::MoreOften)
        .is_some_and(|question| question.has_answer())
}
