//! An exact search for a cycle whose links each win so many rolls.
//!
//! Deal the faces from the lowest up. A face of die i loses to every face that die
//! i + 1 has yet to be dealt, and that is its *price*, paid from the link's budget of
//! losses. Once any die is whole, the others can be finished for nothing.
//!
//! Prices only fall, so a face may as well wait until die i − 1 needs it out of the way.
//! The deal is then a spiral: some faces of die i, some of die i − 1, and so on round.
//! `docs/dice-methods.md` proves the two bounds that cut it short.

use super::brief::{Draft, Verdict};
use super::session::Session;

pub(super) struct Spiral {
    /// For each die, the faces not yet dealt.
    left: Vec<i64>,
    /// For each die, the rolls that it may yet lose to the next.
    budgets: Vec<i64>,
    /// Each is a die and some of its faces, which share a value.
    deals: Vec<(usize, i64)>,
    most_values: usize,
}

impl Spiral {
    pub(super) fn new(faces: &[usize], losses: Vec<i64>, most_values: usize) -> Self {
        let left = faces.iter().map(|&faces| faces as i64).collect();
        Self { left, budgets: losses, deals: Vec::new(), most_values }
    }

    /// The dice from going round just once, if that is enough.
    pub(super) fn at_once(mut self) -> Option<Draft> {
        let first = (0..self.left.len()).find(|&die| self.can_finish(die))?;
        Some(self.finish(first))
    }

    /// It is `None` if the time runs out. With too few values, a spiral may be
    /// impossible though a cycle isn't.
    pub(super) fn search(mut self, session: &Session<'_>) -> Option<Verdict> {
        let dice = self.left.len();
        // Past a turn that leaves the question as it was, there is nothing new.
        let is_same = |turn: &usize| {
            [&self.left, &self.budgets].iter().all(|list| list[*turn..] == list[..dice - turn])
                && dice.is_multiple_of(*turn)
        };
        let (period, mut steps) = ((1..dice).find(is_same).unwrap_or(dice), 0_usize);
        for first in 0..period {
            loop {
                let die = self.deals.last().map_or(first, |&(die, _)| self.before(die));
                if self.can_finish(die) {
                    return Some(Verdict::Dice(self.finish(die)));
                }
                steps += 1;
                if steps.is_multiple_of(1 + 100_000 / (dice * dice)) && session.is_over() {
                    return None;
                }
                let most = self.budgets[die] / self.price(die);
                let has_room = self.deals.len() + dice < self.most_values;
                if most > 0 && has_room && !self.stalls(die) && self.could_finish_in_fractions() {
                    self.deal(die, most);
                } else if !self.backtrack() {
                    break;
                }
            }
        }
        Some(Verdict::Impossible)
    }

    fn before(&self, die: usize) -> usize {
        die.checked_sub(1).unwrap_or(self.left.len() - 1)
    }

    fn price(&self, die: usize) -> i64 {
        *self.left.get(die + 1).unwrap_or(&self.left[0])
    }

    /// Each die once, going backwards.
    fn round(&self, first: usize) -> impl Iterator<Item = usize> + use<> {
        (0..=first).rev().chain((first + 1..self.left.len()).rev())
    }

    /// A negative number of faces takes them back.
    fn pay(&mut self, die: usize, faces: i64) {
        self.left[die] -= faces;
        self.budgets[die] -= faces * self.price(die);
    }

    fn deal(&mut self, die: usize, faces: i64) {
        self.pay(die, faces);
        self.deals.push((die, faces));
    }

    /// Deals one face fewer, at the last deal that has more than one.
    fn backtrack(&mut self) -> bool {
        while let Some((die, faces)) = self.deals.pop() {
            self.pay(die, -faces);
            if faces > 1 {
                self.deal(die, faces - 1);
                return true;
            }
        }
        false
    }

    /// Has each die spend its budget in turn. That gives the last price, or how many deals made a die whole.
    fn spend(&self, first: usize, price: i64) -> Result<i64, usize> {
        self.round(first).zip(1..).try_fold(price, |price, (die, deals)| {
            let left = self.left[die] - self.budgets[die] / price;
            if left > 0 { Ok(left) } else { Err(deals) }
        })
    }

    fn can_finish(&self, first: usize) -> bool {
        let values = |deals| self.deals.len() + deals + self.left.len() - 1;
        self.spend(first, self.price(first)).is_err_and(|deals| values(deals) <= self.most_values)
    }

    /// Whether no die would be whole even if each could spend its budget anew at every lower price.
    fn stalls(&self, first: usize) -> bool {
        let mut price = self.price(first);
        loop {
            match self.spend(first, price) {
                Ok(lower) if lower < price => price = lower,
                end => return end.is_ok(),
            }
        }
    }

    /// If faces could be split, going round once from the right die would be as good as anything.
    fn could_finish_in_fractions(&self) -> bool {
        // Far more than any rounding, so that the error is always on the side of hope.
        const SLACK: f64 = 1e-9;
        (0..self.left.len()).any(|first| {
            let spend = |price: f64, die: usize| {
                let left = self.left[die] as f64 - self.budgets[die] as f64 / price - SLACK;
                (left > 0.0).then_some(left)
            };
            self.round(first).try_fold(self.price(first) as f64, spend).is_none()
        })
    }

    fn finish(&mut self, mut die: usize) -> Draft {
        while self.left.iter().any(|&left| left > 0) {
            let affordable = self.budgets[die].checked_div(self.price(die)).unwrap_or(i64::MAX);
            self.deal(die, affordable.min(self.left[die]));
            die = self.before(die);
        }
        let mut draft = vec![Vec::new(); self.left.len()];
        for (value, &(die, faces)) in (0..).zip(&self.deals) {
            draft[die].extend((0..faces).map(|_| value));
        }
        draft
    }
}
