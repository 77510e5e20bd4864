//! An exact branch-and-bound search for a cycle with no ties, whose links all pass a threshold.
//!
//! Deal the faces from the lowest value up. A face of die i loses to every face that die i + 1 has
//! yet to be dealt. That number is the face's *price*, and it is paid from the link's *budget* of
//! losses. Once any die is complete, the others can be finished at no cost.
//!
//! Prices only fall, so a face of die i may as well wait until die i − 1 needs it out of the way.
//! The dice thus take turns in round-robin order, backwards: some faces of die i, then some of die
//! i − 1, and so on round the cycle. The search tries each amount for each turn, and two bounds
//! prune it. `docs/dice-methods.md` proves them.

use super::threshold::Threshold;
use crate::design::session::Session;
use crate::design::spec::{Draft, Spec, Verdict};

/// A deal in progress.
pub(super) struct RoundRobin {
    /// For each die, the faces that it has yet to be dealt.
    faces_left: Vec<i64>,
    /// For each die, the rolls that it may yet lose to the next.
    budgets: Vec<i64>,
    /// The turns so far. Each takes one value.
    turns: Vec<Turn>,
    most_values: usize,
}

/// A die is dealt so many faces, which all get the same value.
#[derive(Clone, Copy)]
struct Turn {
    die: usize,
    faces: i64,
}

/// How a round ends in which each die in turn takes all the faces that it can pay for.
enum GreedyRound {
    /// A die is complete after so many turns.
    Completes { turns: usize },
    /// No die is complete, and the first would pay this price in the next round.
    LeavesPrice(i64),
}

impl RoundRobin {
    pub(super) fn new(spec: &Spec<'_>, threshold: Threshold, most_values: usize) -> Self {
        Self {
            faces_left: spec.faces.iter().map(|&faces| faces as i64).collect(),
            budgets: threshold.most_losses(spec),
            turns: Vec::new(),
            most_values,
        }
    }

    /// The dice, if one greedy round from some die is enough to complete a die.
    pub(super) fn in_one_round(mut self) -> Option<Draft> {
        let first = (0..self.dice()).find(|&die| self.can_finish(die))?;
        Some(self.finish(first))
    }

    /// Searches depth first. It gives `None` if the time runs out.
    ///
    /// If the values are few, it may say that there is no such deal though there is a cycle.
    pub(super) fn search(mut self, session: &Session<'_>) -> Option<Verdict> {
        // A step takes time that is quadratic in the dice.
        let steps_between_checks = 1 + 100_000 / (self.dice() * self.dice());
        let mut steps = 0_usize;
        for first in 0..self.period() {
            loop {
                let die = self.turns.last().map_or(first, |turn| self.previous(turn.die));
                if self.can_finish(die) {
                    return Some(Verdict::Found(self.finish(die)));
                }
                steps += 1;
                if steps.is_multiple_of(steps_between_checks) && session.is_over() {
                    return None;
                }
                let affordable = self.budgets[die] / self.price(die);
                if affordable > 0 && self.is_promising(die) {
                    self.take_turn(Turn { die, faces: affordable });
                } else if !self.backtrack() {
                    break;
                }
            }
        }
        Some(Verdict::Impossible)
    }

    fn dice(&self) -> usize {
        self.faces_left.len()
    }

    /// The least rotation of the cycle that leaves the question as it is. Starting the deal at a
    /// later die than that would find nothing new.
    fn period(&self) -> usize {
        let dice = self.dice();
        for shift in (1..dice).filter(|&shift| dice.is_multiple_of(shift)) {
            let repeats = |list: &[i64]| list[shift..] == list[..dice - shift];
            if repeats(&self.faces_left) && repeats(&self.budgets) {
                return shift;
            }
        }
        dice
    }

    /// The die that must beat `die`, which is the one whose turn comes after its turn.
    fn previous(&self, die: usize) -> usize {
        if die == 0 { self.dice() - 1 } else { die - 1 }
    }

    /// What `die` would pay for a face now: the faces that the next die has left.
    fn price(&self, die: usize) -> i64 {
        *self.faces_left.get(die + 1).unwrap_or(&self.faces_left[0])
    }

    fn take_turn(&mut self, turn: Turn) {
        self.faces_left[turn.die] -= turn.faces;
        self.budgets[turn.die] -= turn.faces * self.price(turn.die);
        self.turns.push(turn);
    }

    fn undo_turn(&mut self) -> Option<Turn> {
        let turn = self.turns.pop()?;
        self.faces_left[turn.die] += turn.faces;
        self.budgets[turn.die] += turn.faces * self.price(turn.die);
        Some(turn)
    }

    /// Goes back to the last turn that dealt several faces, and deals one fewer. It tells whether
    /// there was such a turn.
    fn backtrack(&mut self) -> bool {
        while let Some(Turn { die, faces }) = self.undo_turn() {
            if faces > 1 {
                self.take_turn(Turn { die, faces: faces - 1 });
                return true;
            }
        }
        false
    }

    /// Imagines a greedy round from the die `first`, which pays `price` a face.
    fn greedy_round(&self, first: usize, mut price: i64) -> GreedyRound {
        let mut die = first;
        for earlier_turns in 0..self.dice() {
            // What this die has left is the price for the die before it.
            price = self.faces_left[die] - self.budgets[die] / price;
            if price <= 0 {
                return GreedyRound::Completes { turns: earlier_turns + 1 };
            }
            die = self.previous(die);
        }
        GreedyRound::LeavesPrice(price)
    }

    /// Whether a greedy round from `first` completes a die, and leaves a value for each other die.
    fn can_finish(&self, first: usize) -> bool {
        match self.greedy_round(first, self.price(first)) {
            GreedyRound::Completes { turns } => {
                self.turns.len() + turns + (self.dice() - 1) <= self.most_values
            }
            GreedyRound::LeavesPrice(_) => false,
        }
    }

    /// Whether there are values to spare for a turn of `die`, and neither bound rules it out.
    fn is_promising(&self, die: usize) -> bool {
        self.turns.len() + self.dice() < self.most_values
            && self.could_finish_with_refilled_budgets(die)
            && self.could_finish_with_split_faces()
    }

    /// The first bound: whether a die would be completed if every die could spend its budget anew
    /// each time that its price fell.
    fn could_finish_with_refilled_budgets(&self, first: usize) -> bool {
        let mut price = self.price(first);
        loop {
            match self.greedy_round(first, price) {
                GreedyRound::Completes { .. } => return true,
                GreedyRound::LeavesPrice(next_price) if next_price < price => price = next_price,
                GreedyRound::LeavesPrice(_) => return false,
            }
        }
    }

    /// The second bound: whether a die would be completed if faces could be split. One greedy
    /// round from the right die is then as good as any deal.
    fn could_finish_with_split_faces(&self) -> bool {
        /// This is far more than any rounding error, so that no branch is ever wrongly pruned.
        const MARGIN: f64 = 1e-9;

        for first in 0..self.dice() {
            let mut die = first;
            let mut price = self.price(first) as f64;
            for _ in 0..self.dice() {
                price = self.faces_left[die] as f64 - self.budgets[die] as f64 / price - MARGIN;
                if price <= 0.0 {
                    return true;
                }
                die = self.previous(die);
            }
        }
        false
    }

    /// Deals the rest greedily, starting with `die`, and gives each turn's faces the next value.
    fn finish(&mut self, mut die: usize) -> Draft {
        while self.faces_left.iter().any(|&faces| faces > 0) {
            let affordable = self.budgets[die].checked_div(self.price(die)).unwrap_or(i64::MAX);
            self.take_turn(Turn { die, faces: affordable.min(self.faces_left[die]) });
            die = self.previous(die);
        }
        let mut draft = vec![Vec::new(); self.dice()];
        for (value, turn) in (0..).zip(&self.turns) {
            draft[turn.die].extend(std::iter::repeat_n(value, turn.faces as usize));
        }
        draft
    }
}
