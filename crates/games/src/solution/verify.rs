//! The checker. It uses forward moves only, and shares no logic with the solvers.
//!
//! Each position's claim must be just what its moves' claims imply. By induction
//! on the distance, the claims are then all true: a win that circles for ever has
//! no distance that fits, and a false draw lies next to a decided position.
//!
//! A wrong claim makes its neighbours look wrong too. Of all that don't fit, the
//! one with the least distance, claimed or implied, rests on true claims alone.

use std::fmt;

use crate::table::Error;
use crate::{Moves, Outcome, TrySolved, Value};

/// A position whose claimed value is wrong or missing, from [`Solved::verify`](crate::Solved::verify).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault<P> {
    /// Which it is.
    pub position: P,
    /// What was claimed for it, if anything.
    pub claimed: Option<Value>,
    /// What the rules and the other claims imply. `None` if the claim is missing.
    pub implied: Option<Value>,
    /// Where the move that implies it leads, unless the game is over.
    pub witness: Option<P>,
}

impl<P> Fault<P> {
    fn missing(position: P) -> Self {
        Self { position, claimed: None, implied: None, witness: None }
    }

    /// The least distance that is claimed or implied. Of several faults, the least is the one to name.
    pub(crate) fn level(&self) -> Option<u32> {
        [self.claimed, self.implied].iter().flatten().filter_map(|value| value.distance()).min()
    }
}

impl<P: fmt::Debug> fmt::Display for Fault<P> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.claimed.zip(self.implied) {
            Some((claimed, implied)) => {
                write!(
                    formatter,
                    "{:?} is claimed as {claimed}, but the rules imply {implied}",
                    self.position
                )
            }
            None => write!(formatter, "{:?} has no value", self.position),
        }
    }
}

impl<P: fmt::Debug> std::error::Error for Fault<P> {}

/// The number of positions if all their claims are right, or else one that is certainly wrong.
pub(crate) type Finding<P> = Result<usize, Fault<P>>;

/// Checks every position of a solution, and that its start has a claim.
pub(super) fn check_all<S: TrySolved + ?Sized>(
    solved: &S,
    claim: impl Fn(&S::Position) -> Result<Option<Value>, Error>,
) -> Result<Finding<S::Position>, Error> {
    if let Some(start) = solved.try_start()?
        && claim(&start)?.is_none()
    {
        return Ok(Err(Fault::missing(start)));
    }
    check(solved, solved.try_positions(), claim)
}

/// Checks some positions. It takes only the rules from `solved`, and none of its values.
pub(crate) fn check<S: TrySolved + ?Sized>(
    solved: &S,
    positions: impl Iterator<Item = Result<S::Position, Error>>,
    claim: impl Fn(&S::Position) -> Result<Option<Value>, Error>,
) -> Result<Finding<S::Position>, Error> {
    let mut count = 0;
    let mut moves = Moves::default();
    let mut least: Option<Fault<S::Position>> = None;
    for position in positions {
        let position = position?;
        count += 1;
        let Some(claimed) = claim(&position)? else { return Ok(Err(Fault::missing(position))) };

        moves.clear();
        let ending = solved.try_rules(&position, &mut moves)?;
        let mut options = Options::default();
        for (to, again) in moves.iter() {
            let Some(after) = claim(to)? else { return Ok(Err(Fault::missing(to.clone()))) };
            options.add(to, again, after);
        }
        let (implied, witness) = options.implied(ending);

        // Distances stop growing at the greatest number, where a circle of wins would fit itself.
        if claimed != implied || claimed.distance() == Some(u32::MAX) {
            let witness = witness.cloned();
            let fault = Fault { position, claimed: Some(claimed), implied: Some(implied), witness };
            if least.as_ref().is_none_or(|least| fault.level() < least.level()) {
                least = Some(fault);
            }
        }
    }
    Ok(least.map_or(Ok(count), Err))
}

/// The best move of each outcome so far, by where it leads and the plies that are then left.
struct Options<'a, P> {
    fastest_win: Option<(u32, &'a P)>,
    slowest_loss: Option<(u32, &'a P)>,
    draw: Option<&'a P>,
}

impl<P> Default for Options<'_, P> {
    fn default() -> Self {
        Self { fastest_win: None, slowest_loss: None, draw: None }
    }
}

impl<'a, P> Options<'a, P> {
    /// Adds a move to a position that is claimed to have the value `after`.
    #[inline]
    fn add(&mut self, to: &'a P, again: bool, after: Value) {
        match (after, again) {
            (Value::Draw, _) => self.draw = self.draw.or(Some(to)),
            (Value::Lose(left), false) | (Value::Win(left), true) => {
                if self.fastest_win.is_none_or(|(fastest, _)| left < fastest) {
                    self.fastest_win = Some((left, to));
                }
            }
            (Value::Win(left), false) | (Value::Lose(left), true) => {
                if self.slowest_loss.is_none_or(|(slowest, _)| left > slowest) {
                    self.slowest_loss = Some((left, to));
                }
            }
        }
    }

    /// The position's value, and where the move that gives it leads.
    #[inline]
    fn implied(self, ending: Option<Outcome>) -> (Value, Option<&'a P>) {
        match ending {
            Some(Outcome::Win) => return (Value::Win(0), None),
            Some(Outcome::Lose) => return (Value::Lose(0), None),
            Some(Outcome::Draw) => return (Value::Draw, None),
            None => {}
        }
        if let Some((left, to)) = self.fastest_win {
            (Value::Win(left.saturating_add(1)), Some(to))
        } else if let Some(to) = self.draw {
            (Value::Draw, Some(to))
        } else if let Some((left, to)) = self.slowest_loss {
            (Value::Lose(left.saturating_add(1)), Some(to))
        } else {
            (Value::Lose(0), None)
        }
    }
}
