//! Checks bounds against the rules, a position at a time. Its arithmetic is its own, and
//! from the solution it takes only the claims: the bounds and the best moves.
//!
//! Each bound is a player's *guarantee*: the lower one is the mover's, and minus the upper one is
//! the other player's. Guarantees are true if two things hold, as `docs/bounds.md` shows:
//!
//! 1. None is greater than what one step of play makes of the next ones, with that player making
//!    the solution's best move and the other making any.
//! 2. Play can't then stay for ever among guarantees above 0, since that would be worth just 0.

mod rounded;

use std::collections::HashMap;

use dashu_ratio::RBig;

use super::Solution;
use crate::chance::rules::Turn;
use crate::chance::{Game, Step};
use crate::support::parallel;
use crate::table::Error;

/// The most positions in a row that may have no bounds of their own.
const DEEPEST: u32 = 128;

/// A position at which a solution's proof fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault<P> {
    /// Its bounds don't follow from those of the next positions, or are wider than is said.
    Unsupported(P),
    /// A player is promised more than 0 here, but play can circle for ever.
    Circles(P),
    /// It has no bounds, or it shares them with another position.
    Missing(P),
}

impl<P> Fault<P> {
    /// The same, with its position in another form.
    pub fn map<Q>(self, convert: impl FnOnce(P) -> Q) -> Fault<Q> {
        match self {
            Self::Unsupported(position) => Fault::Unsupported(convert(position)),
            Self::Circles(position) => Fault::Circles(convert(position)),
            Self::Missing(position) => Fault::Missing(convert(position)),
        }
    }
}

/// A position, and whether the player whose guarantee is meant is the one to move.
type Claim<P> = (P, bool);
/// An exact number, or `None` for minus infinity.
type Guarantee = Option<RBig>;

enum Stop<P> {
    Wrong(Fault<P>),
    Unreadable(Error),
}

impl<P> From<Error> for Stop<P> {
    fn from(error: Error) -> Self {
        Self::Unreadable(error)
    }
}

impl<G: Game<Position: Send + Sync> + Sync> Solution<G> {
    /// Proves every bound and every best move afresh, and counts the positions.
    /// The outer error is a table's.
    pub fn verify(&self) -> Result<Result<u64, Fault<G::Position>>, Error> {
        let size = self.values.size();
        let check_range = |(count, tight): &mut (u64, Vec<_>),
                           mut numbers: std::ops::Range<u64>| {
            numbers.try_for_each(|number| {
                let Some(position) = self.position(number) else { return Ok(()) };
                *count += 1;
                self.check_one_step(number, position, tight)
            })
        };
        let verdict = parallel::try_over_ranges(size.saturating_mul(200), size, 4096, check_range)
            .and_then(|parts| {
                let count = parts.iter().map(|(count, _)| count).sum();
                let mut tight = Vec::from_iter(parts.into_iter().flat_map(|(_, tight)| tight));
                tight.sort_by_cached_key(|(position, is_mover)| (self.number(position), *is_mover));
                self.check_progress(tight).map(|()| count)
            });
        match verdict {
            Ok(count) => Ok(Ok(count)),
            Err(Stop::Wrong(fault)) => Ok(Err(fault)),
            Err(Stop::Unreadable(error)) => Err(error),
        }
    }
}

impl<G: Game> Solution<G> {
    /// Checks the first condition, and adds to `tight` any guarantee above 0 that only just meets it.
    fn check_one_step(
        &self,
        number: u64,
        position: G::Position,
        tight: &mut Vec<Claim<G::Position>>,
    ) -> Result<(), Stop<G::Position>> {
        if self.number(&position) != Some(number) {
            return Err(Stop::Wrong(Fault::Missing(position)));
        } else if self.game.ending(&position).is_some() {
            return Ok(());
        }
        let bounds = self.values.bounds(number)?;
        let details = &self.values.details;
        let is_exact = details.fractions.get(&number).is_some_and(|exact| exact.low == exact.high);
        if bounds.high - bounds.low > self.widest() || self.is_exact() && !is_exact {
            return Err(Stop::Wrong(Fault::Unsupported(position)));
        }
        if !details.fractions.contains_key(&number) && !details.best_moves.contains_key(&number) {
            let (low, high) = self.rounded_step(&position, 0)?;
            if bounds.low < low && high < bounds.high {
                return Ok(());
            }
        }
        for (is_mover, float) in [(true, bounds.low), (false, -bounds.high)] {
            let claim = (position.clone(), is_mover);
            let claimed = self.guarantee(&claim, 0)?;
            let supported = self.exact_step(&claim, 0)?.guarantee;
            if RBig::try_from(float).ok() > claimed || claimed > supported {
                return Err(Stop::Wrong(Fault::Unsupported(position)));
            } else if claimed == supported && claimed > Some(RBig::ZERO) {
                tight.push(claim);
            }
        }
        Ok(())
    }

    /// Checks the second condition. Play can circle only among `tight` guarantees, so those from
    /// which it must leave are struck out, until none is left.
    fn check_progress(&self, mut tight: Vec<Claim<G::Position>>) -> Result<(), Stop<G::Position>> {
        let mut places: HashMap<_, _> = tight.iter().cloned().zip(0..).collect();
        // For each one, how many more of its ways to stay must be struck out before it is.
        let mut lives = Vec::new();
        let mut sources = HashMap::<usize, Vec<usize>>::new();
        while let Some(claim) = tight.get(lives.len()).cloned() {
            let ExactStep { level_steps, needed, .. } = self.exact_step(&claim, 0)?;
            let mut ways_to_stay = 0_usize;
            for next in level_steps {
                // A position with no bounds of its own is worth just what one step makes it.
                if self.number(&next.0).is_none() && !places.contains_key(&next) {
                    places.insert(next.clone(), tight.len());
                    tight.push(next.clone());
                }
                if let Some(&place) = places.get(&next) {
                    sources.entry(place).or_default().push(lives.len());
                    ways_to_stay += 1;
                }
            }
            lives.push((ways_to_stay + 1).saturating_sub(needed));
        }

        let mut struck = Vec::from_iter((0..lives.len()).filter(|&place| lives[place] == 0));
        while let Some(place) = struck.pop() {
            for source in sources.remove(&place).unwrap_or_default() {
                if lives[source] == 1 {
                    struck.push(source);
                }
                lives[source] = lives[source].saturating_sub(1);
            }
        }
        match lives.iter().position(|&lives| lives > 0) {
            Some(place) => Err(Stop::Wrong(Fault::Circles(tight.swap_remove(place).0))),
            None => Ok(()),
        }
    }

    /// What the solution says that a player can be sure of.
    fn guarantee(
        &self,
        claim: &Claim<G::Position>,
        depth: u32,
    ) -> Result<Guarantee, Stop<G::Position>> {
        let (position, is_mover) = claim;
        let Some(number) = self.number(position).filter(|_| self.game.ending(position).is_none())
        else {
            return Ok(self.exact_step(claim, depth + 1)?.guarantee);
        };
        let bounds = self.values.bounds(number)?;
        Ok(match (self.values.details.fractions.get(&number), is_mover) {
            (Some(exact), true) => Some(exact.low.clone()),
            (Some(exact), false) => Some(-&exact.high),
            (None, true) => bounds.low.try_into().ok(),
            (None, false) => (-bounds.high).try_into().ok(),
        })
    }

    /// One step of play, in fractions.
    fn exact_step(
        &self,
        claim: &Claim<G::Position>,
        depth: u32,
    ) -> Result<ExactStep<G::Position>, Stop<G::Position>> {
        let &(ref position, is_mover) = claim;
        let wrong = |fault: fn(_) -> _| Stop::Wrong(fault(position.clone()));
        if depth > DEEPEST {
            return Err(wrong(Fault::Missing));
        }
        let for_us = |gain: RBig| if is_mover { gain } else { -gain };
        let (weights, mut steps): (Vec<_>, Vec<_>) = match Turn::at(&self.game, position) {
            Turn::Over(payoff) => {
                let guarantee = Some(for_us(payoff.score().exactly()));
                return Ok(ExactStep { guarantee, level_steps: Vec::new(), needed: 1 });
            }
            Turn::Roll(outcomes) => {
                outcomes.into_iter().map(|(weight, step)| (RBig::from(weight), step)).unzip()
            }
            Turn::Moves(moves) => (Vec::new(), moves),
        };
        let next = |step: &Step<G::Position>| (step.to.clone(), is_mover == step.again);
        let mut worths = Vec::new();
        for step in &steps {
            worths.push(
                self.guarantee(&next(step), depth)?
                    .map(|after| after + for_us(step.points.exactly())),
            );
        }

        let mut needed = 1;
        let guarantee = if !weights.is_empty() {
            if weights.contains(&RBig::ZERO) {
                return Err(wrong(Fault::Unsupported));
            }
            needed = steps.len();
            let total = weights.iter().fold(RBig::ZERO, |total, weight| total + weight);
            let sum = weights
                .iter()
                .zip(&worths)
                .try_fold(RBig::ZERO, |sum, (weight, worth)| Some(sum + weight * worth.as_ref()?));
            sum.map(|sum| sum / total)
        } else if is_mover {
            let best = self.best_move(position)?.ok_or_else(|| wrong(Fault::Unsupported))?;
            steps = vec![steps.swap_remove(best)];
            worths = vec![worths.swap_remove(best)];
            worths[0].clone()
        } else {
            worths.iter().min().cloned().flatten()
        };
        let is_level =
            |(step, worth): &(&Step<_>, &Guarantee)| step.points.is_zero() && **worth == guarantee;
        let level_steps =
            steps.iter().zip(&worths).filter(is_level).map(|(step, _)| next(step)).collect();
        Ok(ExactStep { guarantee, level_steps, needed })
    }
}

struct ExactStep<P> {
    /// What the player can be sure of, by the guarantees that follow.
    guarantee: Guarantee,
    /// Where those steps lead that may be taken, and that leave it as it is.
    level_steps: Vec<Claim<P>>,
    /// How many of those must circle, for play to circle here: one of a choice, or all of a roll.
    needed: usize,
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::chance::solution::{Details, Facts, Values};
    use crate::chance::{Bounds, Graph};
    use crate::graph::{AnyGraph, Reader};

    /// The mover may wait and keep the turn, or roll with one chance in four to lose.
    const WAIT_OR_ROLL: &str = r#"{"positions": {
        "choice": [{"to": "choice", "again": true}, {"to": "roll", "again": true}],
        "roll": {"roll": [{"to": "won", "weight": 3}, {"to": "lost"}]},
        "won": "win", "lost": "lose"}}"#;

    fn verdict(choice: (f64, f64), roll: (f64, f64), best: u32) -> Result<u64, Fault<u32>> {
        let Ok(AnyGraph::Chance(graph)) = Reader::new().read_any(WAIT_OR_ROLL.as_bytes()) else {
            panic!()
        };
        let bounds =
            [choice, roll, (1.0, 1.0), (-1.0, -1.0)].map(|(low, high)| Bounds { low, high });
        let details = Details { best_moves: [(0, best)].into(), ..Details::default() };
        let values =
            Arc::new(Values::new(bounds.into(), details, Facts { widest: 1.0, ..Facts::new(1.0) }));
        Solution::<Graph>::of_graph(graph, values).verify().unwrap()
    }

    #[test]
    fn only_true_bounds_and_moves_that_make_progress_pass() {
        let half = (0.5, 0.5);
        assert_eq!(verdict(half, half, 1), Ok(4));
        assert_eq!(verdict((0.25, 0.75), (0.3, 0.6), 1), Ok(4));
        assert_eq!(verdict(half, half, 0), Err(Fault::Circles(0)));
        assert_eq!(verdict((0.75, 0.75), half, 0), Err(Fault::Circles(0)));
        assert_eq!(verdict((0.75, 0.75), half, 1), Err(Fault::Unsupported(0)));
        assert_eq!(verdict((0.0, 0.25), half, 0), Err(Fault::Unsupported(0)));
        let just_under = (0.0, 0.5_f64.next_down());
        assert_eq!(verdict((0.0, 1.0), just_under, 1), Err(Fault::Unsupported(1)));
    }
}
