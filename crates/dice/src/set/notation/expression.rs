//! An expression such as `4d6dl1+2`, and the die that it stands for.

use super::{EXAMPLES, list};
use crate::die::pool::Pool;
use crate::die::sum::Plan;
use crate::set::number::face;
use crate::support::progress::Meter;
use crate::{Die, Error};

/// Reading shows no progress, so an expression must be quick.
const MOST_NANOS: f64 = 1e9;

pub(super) struct Expression<'a> {
    pub(super) text: &'a str,
    /// There is at least one.
    pub(super) terms: Vec<Term<'a>>,
    /// The greatest of its rolls' limits.
    pub(super) explosion_limit: Option<u32>,
}

pub(super) struct Term<'a> {
    pub(super) is_subtracted: bool,
    pub(super) roll: Roll<'a>,
}

/// The sum of some rolls of one die.
pub(super) struct Roll<'a> {
    pub(super) count: u32,
    pub(super) die: Shape<'a>,
    /// How often each die may be rolled again, if it explodes.
    pub(super) explosion_limit: Option<u32>,
    pub(super) selection: Option<Selection>,
}

impl<'a> Roll<'a> {
    pub(super) fn one(die: Shape<'a>) -> Self {
        Self { count: 1, die, explosion_limit: None, selection: None }
    }
}

pub(super) enum Shape<'a> {
    /// The faces from 1 up to these digits.
    Sides(&'a str),
    /// A list of faces. A plain number is a list of one.
    Faces(&'a str),
    /// The result of another roll, as in `3d[explode d6]`.
    Result(Box<Roll<'a>>),
}

/// Which dice count, as in "drop the lowest 2".
#[derive(Clone, Copy)]
pub(super) struct Selection {
    pub(super) action: Action,
    pub(super) end: End,
    pub(super) dice: u32,
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    Keep,
    Drop,
}

#[derive(Clone, Copy)]
pub(super) enum End {
    Highest,
    Lowest,
}

impl Expression<'_> {
    pub(super) fn to_die(&self) -> Result<Die, Error> {
        let mut evaluation = Evaluation { text: self.text, spent_nanos: 0.0 };
        let mut total = evaluation.term(&self.terms[0])?;
        for term in &self.terms[1..] {
            let die = evaluation.term(term)?;
            evaluation.spend(total.plus_nanos(&die))?;
            total = total.plus(die)?;
            // A face that is too big is refused before more terms can make it overflow.
            total = total.checked()?;
        }
        total.checked()
    }
}

struct Evaluation<'a> {
    text: &'a str,
    spent_nanos: f64,
}

impl Evaluation<'_> {
    /// Counts work that is about to be done, and refuses it if the total is too much.
    fn spend(&mut self, nanos: f64) -> Result<(), Error> {
        self.spent_nanos += nanos;
        if self.spent_nanos > MOST_NANOS {
            return Err(too_many_rolls(self.text));
        }
        Ok(())
    }

    fn term(&mut self, term: &Term<'_>) -> Result<Die, Error> {
        let die = self.roll(&term.roll)?;
        Ok(if term.is_subtracted { die.negated() } else { die })
    }

    fn roll(&mut self, roll: &Roll<'_>) -> Result<Die, Error> {
        let mut die = self.shape(&roll.die)?;
        if let Some(limit) = roll.explosion_limit {
            self.spend(die.explosion_nanos(limit))?;
            die = die.exploded(limit)?;
        }
        match roll.selection {
            Some(selection) => self.select(die, roll.count, selection),
            None => self.sum(&die, roll.count),
        }
    }

    fn shape(&mut self, shape: &Shape<'_>) -> Result<Die, Error> {
        match shape {
            Shape::Sides(digits) => match face(digits)? {
                0 => Err(Error::notation(self.text, "is not a die", EXAMPLES)),
                sides => Die::new(1..=sides),
            },
            Shape::Faces(faces) => list::read(faces),
            Shape::Result(roll) => self.roll(roll),
        }
    }

    fn sum(&mut self, die: &Die, rolls: u32) -> Result<Die, Error> {
        let plan = Plan::new(die, rolls)?;
        self.spend(plan.work.nanos)?;
        plan.run(&Meter::default())
    }

    fn select(&mut self, die: Die, rolls: u32, selection: Selection) -> Result<Die, Error> {
        let Selection { action, end, dice } = selection;
        let (kept, kept_end) = match (action, end) {
            (Action::Keep, _) => (dice, end),
            (Action::Drop, End::Lowest) => (rolls.saturating_sub(dice), End::Highest),
            (Action::Drop, End::Highest) => (rolls.saturating_sub(dice), End::Lowest),
        };
        if kept == 0 || kept > rolls {
            let fault = format!("would keep {kept} of its {rolls} dice");
            return Err(Error::notation(self.text, &fault, "keep at least one, and at most all"));
        } else if kept == rolls {
            return self.sum(&die, rolls);
        }
        match kept_end {
            End::Highest => self.highest(&die, rolls, kept),
            End::Lowest => Ok(self.highest(&die.negated(), rolls, kept)?.negated()),
        }
    }

    fn highest(&mut self, die: &Die, rolls: u32, kept: u32) -> Result<Die, Error> {
        let pool = Pool::new(die, rolls, kept)?;
        self.spend(pool.nanos())?;
        Ok(pool.sum())
    }
}

pub(super) fn too_many_rolls(text: &str) -> Error {
    Error::notation(text, "sums too many rolls", "give one die, and the rolls apart from it")
}
