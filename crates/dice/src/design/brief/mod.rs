//! Dice made to a [`Brief`].
//!
//! A brief and a shape make a [`task`]. The [`search`] runs several methods on that side by side:
//! [`annealing`] finds dice, while SAT and the [`catalogue`] can also prove that there are none.
//! Whatever they find must pass the [`check`], which shares no code with them. [`goals`] decides
//! which tasks to set.

mod annealing;
mod catalogue;
mod ceiling;
mod check;
mod goals;
mod search;
mod sums;
mod task;
mod tidy;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use loopwise_text::quote;

use crate::limits::{MAX_FACES, MAX_REVERSAL};
use crate::support::checks::checked_range;
use crate::{DiceSet, Die, Error, Fraction};
pub(super) use goals::{Request, advise, design};
pub(super) use task::{Target, Task};

/// What designed dice must be like, beyond who beats whom. The constraints combine.
///
/// ```
/// use loopwise_dice::{Brief, Designer, Status};
///
/// let brief = Brief::new().range(1..=6).equal_means().no_constant();
/// let design = Designer::new().with_brief(brief).cycle(&[6, 6, 6])?;
/// assert_eq!(design.status(), Status::Optimal);
/// assert_eq!(design.dice()[0].mean(), design.dice()[1].mean());
/// # Ok::<(), loopwise_dice::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Brief {
    pub(super) range: Option<RangeInclusive<i64>>,
    pub(super) is_strongest: bool,
    pub(super) link: Option<RangeInclusive<Fraction>>,
    pub(super) has_no_ties: bool,
    pub(super) has_no_constant: bool,
    pub(super) has_equal_means: bool,
    pub(super) has_each_once: bool,
    pub(super) reversals: Vec<u32>,
    pub(super) kept: BTreeMap<usize, Die>,
}

/// One of the things that are asked of a design.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Constraint {
    /// The number of faces on each die.
    Faces,
    /// See [`Brief::range`].
    Range(RangeInclusive<i64>),
    /// See [`Brief::link`].
    Link(RangeInclusive<Fraction>),
    /// See [`Brief::no_ties`].
    NoTies,
    /// See [`Brief::no_constant`].
    NoConstant,
    /// See [`Brief::equal_means`].
    EqualMeans,
    /// See [`Brief::each_once`].
    EachOnce,
    /// See [`Brief::reverses_at`].
    ReversesAt(u32),
    /// The die at this index is [kept](Brief::keep).
    Keep(usize),
}

impl Brief {
    /// One that asks for nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Every face is in `range`. Without one, faces start at 1, or at a lower face that is kept.
    pub fn range(self, range: RangeInclusive<i64>) -> Self {
        Self { range: Some(range), ..self }
    }

    /// The weakest link is as strong as possible. That is always so for a cycle.
    pub fn strongest(self) -> Self {
        Self { is_strongest: true, ..self }
    }

    /// Each link wins a percentage of all rolls that is in this range.
    pub fn link(self, percent: RangeInclusive<Fraction>) -> Self {
        Self { link: Some(percent), ..self }
    }

    /// No two dice share a value.
    pub fn no_ties(self) -> Self {
        Self { has_no_ties: true, ..self }
    }

    /// Each die has two values or more.
    pub fn no_constant(self) -> Self {
        Self { has_no_constant: true, ..self }
    }

    /// All the dice have the same mean.
    pub fn equal_means(self) -> Self {
        Self { has_equal_means: true, ..self }
    }

    /// The faces of all the dice are consecutive numbers from the range's low end, each used once.
    pub fn each_once(self) -> Self {
        Self { has_each_once: true, ..self }
    }

    /// Every link runs the other way when each die is rolled so many times, from 2 to 10, and the
    /// sums are compared. This may be asked for several numbers of rolls.
    pub fn reverses_at(mut self, rolls: u32) -> Self {
        if !self.reversals.contains(&rolls) {
            self.reversals.push(rolls);
        }
        self
    }

    /// The die at `index` is this one, whatever number of faces the others have.
    pub fn keep(mut self, index: usize, die: Die) -> Self {
        self.kept.insert(index, die);
        self
    }

    /// Keeps each die of `set`, in the place that its name has among `names`.
    ///
    /// # Errors
    ///
    /// If a name is not among them.
    pub fn keep_by_name(mut self, set: &DiceSet, names: &[String]) -> Result<Self, Error> {
        for (name, die) in set.names().iter().zip(set.dice()) {
            let Some(index) = names.iter().position(|other| other == name) else {
                let example = quote(names.first().map_or("A", String::as_str));
                let cause = format!("there is no die called `{}` to keep", quote(name));
                return Err(Error::brief(
                    cause,
                    &format!("name one of the design's, such as `{example}`"),
                ));
            };
            self = self.keep(index, die.clone());
        }
        Ok(self)
    }

    /// How many faces each die will have, if so many are `asked` for. A kept die has its own number.
    pub fn face_counts(&self, asked: &[usize]) -> Vec<usize> {
        let own = |die: usize| self.kept.get(&die).map_or(asked[die], |kept| kept.faces().count());
        (0..asked.len()).map(own).collect()
    }

    /// Whether it asks for the [strongest](Self::strongest) dice.
    pub fn is_strongest(&self) -> bool {
        self.is_strongest
    }

    /// All else that it asks for.
    pub fn constraints(&self) -> Vec<Constraint> {
        let mut constraints = Vec::from_iter(self.range.clone().map(Constraint::Range));
        constraints.extend(self.link.clone().map(Constraint::Link));
        constraints.extend(self.has_no_ties.then_some(Constraint::NoTies));
        constraints.extend(self.has_no_constant.then_some(Constraint::NoConstant));
        constraints.extend(self.has_equal_means.then_some(Constraint::EqualMeans));
        constraints.extend(self.has_each_once.then_some(Constraint::EachOnce));
        constraints.extend(self.reversals.iter().copied().map(Constraint::ReversesAt));
        constraints.extend(self.kept.keys().copied().map(Constraint::Keep));
        constraints
    }

    fn without(&self, constraint: &Constraint) -> Self {
        let mut brief = self.clone();
        match constraint {
            Constraint::Faces => {}
            Constraint::Range(_) => brief.range = None,
            Constraint::Link(_) => brief.link = None,
            Constraint::NoTies => brief.has_no_ties = false,
            Constraint::NoConstant => brief.has_no_constant = false,
            Constraint::EqualMeans => brief.has_equal_means = false,
            Constraint::EachOnce => brief.has_each_once = false,
            Constraint::ReversesAt(rolls) => brief.reversals.retain(|other| other != rolls),
            Constraint::Keep(index) => drop(brief.kept.remove(index)),
        }
        brief
    }

    /// Whether two dice may not share a value, for either reason.
    pub(super) fn forbids_ties(&self) -> bool {
        self.has_no_ties || self.has_each_once
    }

    /// Whether the sizes of the faces matter, and not only their order.
    fn needs_arithmetic(&self) -> bool {
        self.has_equal_means || !self.reversals.is_empty()
    }

    /// Refuses a brief that makes no sense for so many `dice`.
    pub(super) fn validate(&self, dice: usize) -> Result<(), Error> {
        if let Some(range) = &self.range {
            checked_range(range.clone())?;
        }
        if let Some((low, high)) = self.link.clone().map(RangeInclusive::into_inner) {
            if low > high || low < 0.into() || high > 100.into() {
                let cause = format!("a link can't win {low}% to {high}% of rolls");
                return Err(Error::brief(
                    cause,
                    "give two percentages, the lower first, such as 55..65",
                ));
            } else if high <= 1.into() {
                let cause = format!("a link that wins at most {high}% of rolls is too weak to see");
                return Err(Error::brief(
                    cause,
                    "give percentages, such as 55..65 for 0.55 to 0.65",
                ));
            }
        }
        if let Some(rolls) = self.reversals.iter().find(|rolls| !(2..=MAX_REVERSAL).contains(rolls))
        {
            let cause = format!("can't design a reversal at {rolls}");
            return Err(Error::brief(cause, &format!("use 2 to {MAX_REVERSAL} rolls")));
        }
        for (&index, die) in &self.kept {
            if index >= dice {
                let cause = format!("there is no die at index {index} to keep");
                return Err(Error::brief(cause, &format!("use an index under {dice}")));
            } else if die.denominator() > 1 {
                return Err(Error::NotWhole);
            } else if die.faces().nth(MAX_FACES).is_some() {
                return Err(Error::TooManyFaces);
            }
            checked_range(die.range())?;
        }
        Ok(())
    }
}
