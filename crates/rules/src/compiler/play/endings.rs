//! Whether the game is over.

use loopwise_games::Outcome;

use super::Scene;
use crate::compiler::program::Check;
use crate::model::{Condition, Count};

impl Scene<'_> {
    /// The outcome for the player to move, if an ending holds that doesn't depend on the moves.
    #[inline(always)]
    pub(super) fn ending(&self) -> Option<Outcome> {
        let detectors = &self.tables.ground.detectors;
        for check in &self.program.endings {
            if detectors[check.ending].holds(&self.board) && self.meets_conditions(check) {
                return Some(check.outcome);
            }
        }
        None
    }

    /// The outcome if the player has no move.
    pub(super) fn stalemate(&self) -> Outcome {
        let found = self.program.stalemates.iter().find(|check| self.meets_conditions(check));
        found.map_or(Outcome::Lose, |check| check.outcome)
    }

    #[inline]
    fn meets_conditions(&self, check: &Check) -> bool {
        check.conditions.iter().all(|&condition| match condition {
            Condition::Compare(left, relation, right) => {
                relation.holds(self.count(left), self.count(right))
            }
            // The stock has decided this for the waiting side.
            Condition::InCheck(_, is_wanted) => self.is_mover_in_check(&self.board) == is_wanted,
            Condition::Turn(side) => side == self.program.stock.turn,
        })
    }

    fn count(&self, count: Count) -> usize {
        match count {
            Count::Number(number) => number,
            Count::Of { contents, region, adds_hands } => {
                let in_hand =
                    if adds_hands { self.program.stock.count_in_hand(contents) } else { 0 };
                (self.board.holding(contents) & region).len() + in_hand
            }
        }
    }
}
