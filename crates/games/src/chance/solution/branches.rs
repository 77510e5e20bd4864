//! A position's moves or outcomes, each with what it is worth.

use std::cmp::Ordering;

use dashu_ratio::RBig;

use super::{Solution, Value};
use crate::chance::backup::{Estimate, MOST_WITHOUT_AN_INDEX};
use crate::chance::fraction::ExactBounds;
use crate::chance::rules::Turn;
use crate::chance::{Bounds, Fraction, Game, Payoff, Step};
use crate::table::Error;

/// What happens at a position, from [`Solution::branches`].
#[derive(Clone, Debug, PartialEq)]
pub enum Branches<P> {
    /// The game has ended.
    Over(Payoff),
    /// Dice are rolled. The outcomes are in the rules' order.
    Roll(Vec<Branch<P>>),
    /// A move is chosen. The best is first, and always making that one achieves the lower bound.
    Moves(Vec<Branch<P>>),
}

/// A move, or one outcome of a roll.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Branch<P> {
    /// Where it leads, and with what.
    pub step: Step<P>,
    /// Its place among the position's steps as the rules gave them, from 0.
    pub index: usize,
    /// What it is worth to the player who takes it, with its points.
    pub value: Value,
    /// How likely it is, if it is an outcome.
    pub chance: Option<Fraction>,
    /// Whether it is the best move, or too close to that to tell apart.
    pub may_be_best: bool,
}

/// A step's bounds, with their fractions if the solution has any.
struct Worth {
    bounds: Bounds,
    exact: Option<ExactBounds>,
    is_scored: bool,
}

impl Worth {
    /// Compares the lower bounds.
    fn compare(&self, other: &Self) -> Ordering {
        match (&self.exact, &other.exact) {
            (Some(one), Some(other)) => one.low.cmp(&other.low),
            _ => self.bounds.low().total_cmp(&other.bounds.low()),
        }
    }

    fn may_reach(&self, best: &Self) -> bool {
        match (&self.exact, &best.exact) {
            (Some(one), Some(best)) => one.high >= best.low,
            _ => self.bounds.high >= best.bounds.low,
        }
    }
}

impl<G: Game> Solution<G> {
    /// What a position is worth to the player to move.
    ///
    /// # Errors
    ///
    /// If the position was not solved, or a table can't be read.
    pub fn value(&self, position: &G::Position) -> Result<Value, Error> {
        Ok(self.value_of(&self.worth(&Step::again(position.clone()), self.values.facts.is_exact)?))
    }

    /// A position's moves or outcomes, with what each is worth. It fails as [`value`](Self::value) does.
    pub fn branches(&self, position: &G::Position) -> Result<Branches<G::Position>, Error> {
        self.check_solved(position)?;
        let branch = |index, step, worth: &Worth| Branch {
            step,
            index,
            value: self.value_of(worth),
            chance: None,
            may_be_best: false,
        };
        let mut branches = Vec::new();
        match Turn::at(&self.game, position) {
            Turn::Over(payoff) => Ok(Branches::Over(payoff)),
            Turn::Roll(outcomes) => {
                let total = total_weight(position, &outcomes)?;
                for (index, (weight, step)) in outcomes.into_iter().enumerate() {
                    let worth = self.worth(&step, self.values.facts.is_exact)?;
                    let chance = Some(Fraction(RBig::from(weight) / &total));
                    branches.push(Branch { chance, ..branch(index, step, &worth) });
                }
                Ok(Branches::Roll(branches))
            }
            Turn::Moves(moves) => {
                let worths = self.worths(&moves)?;
                let best = self.best_of(position, &worths)?;
                for (index, (step, worth)) in moves.into_iter().zip(&worths).enumerate() {
                    branches.push(Branch {
                        may_be_best: worth.may_reach(&worths[best]),
                        ..branch(index, step, worth)
                    });
                }
                branches.sort_by(|one, other| {
                    let by_value = other.value.estimate().total_cmp(&one.value.estimate());
                    (other.index == best).cmp(&(one.index == best)).then(by_value)
                });
                Ok(Branches::Moves(branches))
            }
        }
    }

    /// The place of the best move among a position's moves, if it has any. It fails as [`value`](Self::value) does.
    pub fn best_move(&self, position: &G::Position) -> Result<Option<usize>, Error> {
        self.check_solved(position)?;
        let Turn::Moves(moves) = Turn::at(&self.game, position) else { return Ok(None) };
        self.best_of(position, &self.worths(&moves)?).map(Some)
    }

    /// That move itself.
    pub(crate) fn best_step(
        &self,
        position: &G::Position,
    ) -> Result<Option<Step<G::Position>>, Error> {
        let Turn::Moves(mut moves) = Turn::at(&self.game, position) else { return Ok(None) };
        let best = self.best_of(position, &self.worths(&moves)?)?;
        Ok(Some(moves.swap_remove(best)))
    }

    /// Best play, as a strategy for a [`Matchup`](crate::chance::Matchup). It leaves the player free
    /// at any position that was not solved.
    ///
    /// # Errors
    ///
    /// If the solution is in a table, which is read whole, and that fails.
    pub fn strategy(&self) -> Result<impl Fn(&G::Position) -> Option<usize> + Copy, Error> {
        self.load()?;
        Ok(|position: &G::Position| self.best_move(position).ok().flatten())
    }

    fn best_of(&self, position: &G::Position, worths: &[Worth]) -> Result<usize, Error> {
        let stored =
            self.number(position).and_then(|number| self.values.details.best_moves.get(&number));
        let first_best =
            || (0..worths.len()).min_by(|&one, &other| worths[other].compare(&worths[one]));
        let best = stored.map(|&best| best as usize).or_else(first_best);
        best.filter(|&best| best < worths.len()).ok_or(Error::Malformed)
    }

    fn value_of(&self, worth: &Worth) -> Value {
        let exact = worth.exact.as_ref().filter(|exact| self.is_exact() && exact.low == exact.high);
        let bounds = exact.map_or(worth.bounds, Bounds::around);
        Value::new(bounds, exact.map(|exact| Fraction(exact.low.clone())), worth.is_scored)
    }

    fn worths(&self, moves: &[Step<G::Position>]) -> Result<Vec<Worth>, Error> {
        let has_fractions = !self.values.details.fractions.is_empty();
        moves.iter().map(|step| self.worth(step, has_fractions)).collect()
    }

    fn worth(&self, step: &Step<G::Position>, wants_fractions: bool) -> Result<Worth, Error> {
        let Estimate { bounds, is_scored } = self.estimate(&step.to)?;
        // A position with no index may lead to scores that the solver never met.
        let is_scored = is_scored || self.is_scored() || !step.points.is_zero();
        let exact = if wants_fractions { self.exact_worth(step, 0)? } else { None };
        Ok(Worth { bounds: bounds.through(step), exact, is_scored })
    }

    /// A step's bounds with no rounding, unless they are infinite.
    fn exact_worth(
        &self,
        step: &Step<G::Position>,
        depth: u32,
    ) -> Result<Option<ExactBounds>, Error> {
        let Some(ExactBounds { low, high }) = self.exact_bounds(&step.to, depth)? else {
            return Ok(None);
        };
        let (low, high) = if step.again { (low, high) } else { (-high, -low) };
        Ok(Some(ExactBounds {
            low: low + step.points.exactly(),
            high: high + step.points.exactly(),
        }))
    }

    fn exact_bounds(
        &self,
        position: &G::Position,
        depth: u32,
    ) -> Result<Option<ExactBounds>, Error> {
        if let Some(number) = self.number(position).filter(|_| self.game.ending(position).is_none())
        {
            let Bounds { low, high } = self.values.bounds(number)?;
            let of_floats =
                || Some(ExactBounds { low: low.try_into().ok()?, high: high.try_into().ok()? });
            return Ok(self.values.details.fractions.get(&number).cloned().or_else(of_floats));
        } else if depth > MOST_WITHOUT_AN_INDEX {
            return Err(crate::Error::too_far_from_an_index(position).into());
        }
        let mut all = None;
        match Turn::at(&self.game, position) {
            Turn::Over(payoff) => all = Some(ExactBounds::of(payoff.score())),
            Turn::Roll(outcomes) => {
                let total = total_weight(position, &outcomes)?;
                let sum = all.insert(ExactBounds::of(0.into()));
                for (weight, step) in outcomes {
                    let Some(term) = self.exact_worth(&step, depth + 1)? else { return Ok(None) };
                    let chance = RBig::from(weight) / &total;
                    sum.low += term.low * &chance;
                    sum.high += term.high * &chance;
                }
            }
            Turn::Moves(moves) => {
                for step in moves {
                    let Some(ExactBounds { low, high }) = self.exact_worth(&step, depth + 1)?
                    else {
                        return Ok(None);
                    };
                    all = Some(match all {
                        Some(best) => {
                            ExactBounds { low: low.max(best.low), high: high.max(best.high) }
                        }
                        None => ExactBounds { low, high },
                    });
                }
            }
        }
        Ok(all)
    }
}

fn total_weight<P: std::fmt::Debug>(
    position: &P,
    outcomes: &[(u128, Step<P>)],
) -> Result<RBig, crate::Error> {
    if outcomes.iter().any(|(weight, _)| *weight == 0) {
        return Err(crate::Error::zero_weight(position));
    }
    Ok(outcomes.iter().fold(RBig::ZERO, |total, (weight, _)| total + RBig::from(*weight)))
}
