//! The checker's own arithmetic in floats. A pair is a lower and an upper bound.

use dashu_ratio::RBig;

use super::{DEEPEST, Fault, Stop};
use crate::chance::rules::Turn;
use crate::chance::{Game, Solution, Step};

impl<G: Game> Solution<G> {
    /// One step of play in floats, with each operation rounded outward. It settles nearly every
    /// position, many times faster than fractions do.
    pub(super) fn rounded_step(
        &self,
        position: &G::Position,
        depth: u32,
    ) -> Result<(f64, f64), Stop<G::Position>> {
        if depth > DEEPEST {
            return Err(Stop::Wrong(Fault::Missing(position.clone())));
        }
        let worth = |step: &Step<G::Position>| {
            let (low, high) =
                match self.number(&step.to).filter(|_| self.game.ending(&step.to).is_none()) {
                    Some(number) => {
                        self.values.bounds(number).map(|bounds| (bounds.low, bounds.high))?
                    }
                    None => self.rounded_step(&step.to, depth + 1)?,
                };
            let after = if step.again { (low, high) } else { (-high, -low) };
            Ok::<_, Stop<_>>(if step.points.is_zero() {
                after
            } else {
                sum(after, around(&step.points.exactly()))
            })
        };
        match Turn::at(&self.game, position) {
            Turn::Over(payoff) => Ok(around(&payoff.score().exactly())),
            Turn::Moves(moves) => {
                moves.iter().try_fold((f64::NEG_INFINITY, f64::NEG_INFINITY), |best, step| {
                    worth(step).map(|(low, high)| (low.max(best.0), high.max(best.1)))
                })
            }
            Turn::Roll(outcomes) => {
                // Fractions take over from any weight that a float might not hold exactly.
                if outcomes.len() > 1 << 20
                    || outcomes.iter().any(|(weight, _)| !(1..1 << 32).contains(weight))
                {
                    return Ok((f64::NEG_INFINITY, f64::INFINITY));
                }
                let (mut total, mut all) = (0.0, (0.0, 0.0));
                for (weight, step) in &outcomes {
                    let (weight, (low, high)) = (f64::from(*weight as u32), worth(step)?);
                    total += weight;
                    all = sum(all, outward(weight * low, weight * high));
                }
                Ok(outward(all.0 / total, all.1 / total))
            }
        }
    }
}

fn outward(low: f64, high: f64) -> (f64, f64) {
    (low.next_down(), high.next_up())
}

fn sum(one: (f64, f64), other: (f64, f64)) -> (f64, f64) {
    outward(one.0 + other.0, one.1 + other.1)
}

fn around(exact: &RBig) -> (f64, f64) {
    let nearest = exact.to_f64().value();
    let (low, high) = outward(nearest, nearest);
    outward(low, high)
}
