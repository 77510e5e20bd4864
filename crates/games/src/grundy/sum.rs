//! Who wins several positions that are played side by side, and how.

use std::ops::Deref;

use super::{Grundy, GrundyValue, Position};
use crate::table::Error;
use crate::{Moves, Outcome, TrySolved};

/// The answer of [`Grundy::sum`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sum<P> {
    /// The sum of the parts' values.
    pub value: GrundyValue,
    /// A move that wins or keeps the draw, unless the sum is lost: the index of a part, and where it goes.
    ///
    /// Taking this move at each turn wins in the end, and never goes round in circles. The win may not be the quickest.
    pub best: Option<(usize, P)>,
}

impl<P> Sum<P> {
    /// The outcome for the player to move.
    pub fn outcome(&self) -> Outcome {
        self.value.outcome()
    }
}

impl<S: Deref<Target: TrySolved>> Grundy<S> {
    /// Solves the sum of some positions, unless one of them was not solved.
    pub fn sum(&self, parts: &[Position<S>]) -> Result<Option<Sum<Position<S>>>, Error> {
        let numbers: Result<Option<Vec<u32>>, _> =
            parts.iter().map(|part| self.number(part)).collect();
        let Some(numbers) = numbers? else { return Ok(None) };
        let values = Vec::from_iter(numbers.iter().map(|&number| self.labels.value(number)));
        let value: GrundyValue = values.iter().cloned().sum();
        let left_to_opponent = match value.outcome() {
            Outcome::Win => Outcome::Lose,
            Outcome::Draw => Outcome::Draw,
            Outcome::Lose => return Ok(Some(Sum { value, best: None })),
        };

        let mut candidates = Vec::new();
        for (part, others) in sums_of_the_others(&values).into_iter().enumerate() {
            let mut moves = Moves::default();
            self.solved.try_rules(&parts[part], &mut moves)?;
            for (to, _) in moves.0 {
                let number = self.number(&to)?.ok_or(Error::Malformed)?;
                if (others.clone() + self.labels.value(number)).outcome() == left_to_opponent {
                    let [before, after] =
                        [numbers[part], number].map(|at| self.labels.potential(at));
                    candidates.push(([after[0] - before[0], after[1] - before[1]], part, to));
                }
            }
        }
        // The opponent's move either lowers the total value, or can be undone at a lower rank. So
        // the move that lowers the totals most leaves them lower than they were a turn ago.
        let best = candidates.into_iter().min_by_key(|&(change, ..)| change);
        Ok(Some(Sum { value, best: best.map(|(_, part, to)| (part, to)) }))
    }
}

/// For each value, the sum of all the others.
fn sums_of_the_others(values: &[GrundyValue]) -> Vec<GrundyValue> {
    let mut sums = Vec::new();
    let mut before = GrundyValue::Finite(0);
    for value in values {
        sums.push(before.clone());
        before = before + value.clone();
    }
    let mut after = GrundyValue::Finite(0);
    for (sum, value) in sums.iter_mut().zip(values).rev() {
        *sum = sum.clone() + after.clone();
        after = after + value.clone();
    }
    sums
}
