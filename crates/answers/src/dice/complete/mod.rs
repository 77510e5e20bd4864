//! The third die that closes a cycle with two others.

mod explanation;

use std::ops::{ControlFlow, RangeInclusive};

use loopwise_dice::{Beats, Completions, Count, Die, Error};
use loopwise_text::{Message, message};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::json::{self, Digits, streamed};
use super::{rule, words};
use crate::Report;
use crate::words::counted;

/// The question of which third dice close a cycle with two others.
///
/// A third die beats whichever of the two beats the other, and loses to the other. Each way of
/// asking has the limits of [`Completions::new`].
///
/// ```
/// use loopwise_answers::dice::ThirdDie;
///
/// let a = "4,5,6,7".parse()?;
/// let b = "2,4,5,10".parse()?;
/// let answer = ThirdDie::new(&a, &b).first()?;
/// assert_eq!(answer.die().unwrap().to_string(), "1,4,8,8");
/// # Ok::<(), loopwise_dice::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct ThirdDie<'a> {
    dice: [&'a Die; 2],
    names: [&'a str; 2],
    faces: usize,
    range: RangeInclusive<i64>,
    rule: Beats,
}

impl<'a> ThirdDie<'a> {
    /// Asks for as many faces as `a` has, in the [usual range](Completions::usual_range).
    pub fn new(a: &'a Die, b: &'a Die) -> Self {
        // A die whose sides overflow is refused later, like any other that has too many.
        let faces = a.sides().to_u64().and_then(|sides| usize::try_from(sides).ok());
        Self {
            dice: [a, b],
            names: ["A", "B"],
            faces: faces.unwrap_or(usize::MAX),
            range: Completions::usual_range(a, b),
            rule: Beats::default(),
        }
    }

    /// Says what a report calls the two dice, in place of A and B.
    pub fn names(self, a: &'a str, b: &'a str) -> Self {
        Self { names: [a, b], ..self }
    }

    /// Sets the third die's number of faces. `None` leaves it as it is.
    pub fn faces(self, faces: Option<usize>) -> Self {
        Self { faces: faces.unwrap_or(self.faces), ..self }
    }

    /// Sets the third die's lowest and highest face. `None` leaves them as they are.
    pub fn range(self, range: Option<RangeInclusive<i64>>) -> Self {
        Self { range: range.unwrap_or(self.range), ..self }
    }

    /// Says when one die beats another.
    pub fn beats(self, rule: Beats) -> Self {
        Self { rule, ..self }
    }

    /// Finds the first such die, in dictionary order of sorted faces.
    pub fn first(self) -> Result<ThirdDieAnswer<'a>, Error> {
        let thirds = self.completions()?;
        Ok(ThirdDieAnswer { die: thirds.first(), is_best: false, question: self, thirds })
    }

    /// Finds the die whose weaker new link is strongest.
    pub fn best(self) -> Result<ThirdDieAnswer<'a>, Error> {
        let thirds = self.completions()?;
        Ok(ThirdDieAnswer { die: thirds.best(), is_best: true, question: self, thirds })
    }

    /// Counts the dice. `on_progress` is as for [`Completions::on_progress`].
    pub fn count(
        self,
        on_progress: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Result<ThirdDieCount<'a>, Error> {
        let thirds = self.completions()?.on_progress(on_progress);
        Ok(ThirdDieCount { count: thirds.count()?, question: self, thirds })
    }

    /// Lists the dice, each of which is found only when it is wanted.
    pub fn list(self) -> Result<ThirdDieList<'a>, Error> {
        Ok(ThirdDieList { thirds: self.completions()?, question: self })
    }

    fn completions(&self) -> Result<Completions, Error> {
        let [a, b] = self.dice;
        Completions::new(a, b, self.faces, self.range.clone(), self.rule)
    }

    /// The kind of die that is wanted, such as `of 4 faces in 1..10`.
    fn kind(&self) -> String {
        format!("of {} in {}", words::face_count(self.faces), words::range(&self.range))
    }
}

/// The answer of [`ThirdDie::first`] or [`ThirdDie::best`].
#[derive(Clone, Debug)]
pub struct ThirdDieAnswer<'a> {
    question: ThirdDie<'a>,
    thirds: Completions,
    die: Option<Die>,
    is_best: bool,
}

impl ThirdDieAnswer<'_> {
    /// The third die, if there is one.
    pub fn die(&self) -> Option<&Die> {
        self.die.as_ref()
    }

    /// Sentences that give the three links with their counts, or say why there is no such die.
    pub(crate) fn proof(&self) -> Vec<String> {
        self.question.proof(self.thirds.obstacle(), self.die())
    }

    /// The answer for people. If there is no such die, it says why.
    pub fn report(&self) -> Report {
        let kind = self.question.kind();
        let mut report = Report::default();
        report.line(match &self.die {
            Some(die) if self.is_best => {
                format!("{die} closes the cycle most strongly, of the dice {kind}.")
            }
            Some(die) => format!("{die} closes the cycle. It is the first such die {kind}."),
            None => format!("No die {kind} closes the cycle."),
        });
        self.question.explain(&mut report, self.thirds.obstacle(), self.die());
        report
    }
}

impl Serialize for ThirdDieAnswer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("ThirdDie", 1)?;
        object.serialize_field("die", &self.die().map(json::faces))?;
        object.end()
    }
}

/// The answer of [`ThirdDie::count`].
#[derive(Clone, Debug)]
pub struct ThirdDieCount<'a> {
    question: ThirdDie<'a>,
    thirds: Completions,
    count: Count,
}

impl ThirdDieCount<'_> {
    /// How many dice close the cycle.
    pub fn count(&self) -> &Count {
        &self.count
    }

    /// The answer for people. If there is no such die, it says why.
    pub fn report(&self) -> Report {
        let dice = counted(&self.count, "die", "dice");
        let close = if self.count == 1 { "closes" } else { "close" };
        let mut report = Report::default();
        report.line(format!("{dice} {} {close} the cycle.", self.question.kind()));
        self.question.explain(&mut report, self.thirds.obstacle(), None);
        report
    }
}

impl Serialize for ThirdDieCount<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("ThirdDieCount", 1)?;
        object.serialize_field("count", &Digits(&self.count))?;
        object.end()
    }
}

/// The answer of [`ThirdDie::list`].
///
/// It may be far too long to hold, so it has a caption and an iterator in place of a report.
#[derive(Clone, Debug)]
pub struct ThirdDieList<'a> {
    question: ThirdDie<'a>,
    thirds: Completions,
}

impl ThirdDieList<'_> {
    /// The dice, in dictionary order of their sorted faces.
    pub fn dice(&self) -> impl Iterator<Item = Die> + '_ {
        self.thirds.iter()
    }

    /// Says which dice these are, or why there are none. It starts in lower case.
    pub fn caption(&self) -> Message {
        let kind = self.question.kind();
        match self.thirds.obstacle() {
            Some(obstacle) => {
                message![
                    format!("no die {kind} closes the cycle. "),
                    self.question.why_not(obstacle)
                ]
            }
            None => {
                let rule = rule::setting(self.question.rule);
                message![format!("these are the dice {kind}, under "), rule]
            }
        }
    }
}

impl Serialize for ThirdDieList<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let dice = streamed(|| self.dice().map(|die| json::faces(&die)));
        let mut object = serializer.serialize_struct("ThirdDieList", 1)?;
        object.serialize_field("dice", &dice)?;
        object.end()
    }
}
