//! How far some dice are from a brief, in rolls that would have to change. It is zero just when they meet it.

use super::Dice;
use crate::Beats;
use crate::design::brief::sums::Sums;
use crate::design::brief::task::{Rank, Target, Task};

/// Any breach costs at least this, however small it is.
const BREACH: f64 = 0.25;
const CONSTANT_DIE: f64 = 1.0;

#[derive(Default)]
pub(super) struct Costs {
    total: f64,
    /// What each link costs at one roll, and what it costs by failing to reverse.
    links: Vec<f64>,
    reversals: Vec<f64>,
    /// Each die's sums, if there are reversals.
    sums: Vec<Sums>,
    /// Whether each die differs from what it was before the last move.
    has_changed: Vec<bool>,
}

/// A move, in a run that uses so many values.
#[derive(Clone, Copy)]
pub(super) struct Change<'a> {
    pub(super) before: &'a [Vec<Rank>],
    pub(super) after: &'a Dice,
    pub(super) width: usize,
}

impl Costs {
    pub(super) fn new(task: &Task<'_>, targets: &[Target], dice: &Dice, width: usize) -> Self {
        let blank = || Self {
            total: 0.0,
            links: vec![0.0; targets.len()],
            reversals: vec![0.0; targets.len()],
            sums: vec![Sums::default(); dice.len()],
            has_changed: Vec::new(),
        };
        let mut costs = blank();
        costs.follow(
            &mut blank(),
            task,
            targets,
            Change { before: &[], after: dice, width },
            f64::INFINITY,
        );
        costs
    }

    pub(super) fn total(&self) -> f64 {
        self.total
    }

    /// Becomes the costs after a change, and tells whether they are within `limit`. If they are,
    /// it takes over the sums of the `old` costs. If not, it may be left half done.
    pub(super) fn follow(
        &mut self,
        old: &mut Self,
        task: &Task<'_>,
        targets: &[Target],
        change: Change<'_>,
        limit: f64,
    ) -> bool {
        let dice = change.after;
        self.has_changed.clear();
        self.has_changed
            .extend((0..dice.len()).map(|die| change.before.get(die) != Some(&dice[die])));

        self.links.clone_from(&old.links);
        for (link, &(winner, loser)) in task.links.iter().enumerate() {
            if self.has_changed[winner] || self.has_changed[loser] {
                self.links[link] = link_cost(&dice[winner], &dice[loser], targets[link], task.rule);
            }
        }
        self.total = self.links.iter().sum::<f64>() + dice_cost(task, dice, change.width);
        if self.total <= limit && !task.brief.reversals.is_empty() {
            self.follow_reversals(old, task, targets, dice, limit);
        }
        self.total <= limit
    }

    fn follow_reversals(
        &mut self,
        old: &mut Self,
        task: &Task<'_>,
        targets: &[Target],
        dice: &Dice,
        limit: f64,
    ) {
        self.sums.resize(dice.len(), Sums::default());
        for die in (0..dice.len()).filter(|&die| self.has_changed[die]) {
            self.sums[die] = Sums::new(task, &dice[die]);
        }
        let sums =
            |die: usize| if self.has_changed[die] { &self.sums[die] } else { &old.sums[die] };

        self.reversals.clone_from(&old.reversals);
        for (link, &(winner, loser)) in task.links.iter().enumerate() {
            if self.has_changed[winner] || self.has_changed[loser] {
                let shortfalls = sums(loser).shortfalls(sums(winner), task.rule);
                self.reversals[link] =
                    shortfalls.map(|share| BREACH + share * targets[link].rolls as f64).sum();
            }
        }
        self.total += self.reversals.iter().sum::<f64>();
        if self.total <= limit {
            for die in (0..dice.len()).filter(|&die| !self.has_changed[die]) {
                std::mem::swap(&mut self.sums[die], &mut old.sums[die]);
            }
        }
    }
}

fn link_cost(winner: &[Rank], loser: &[Rank], target: Target, rule: Beats) -> f64 {
    let won = wins(winner, loser);
    let mut lacking = target.least.saturating_sub(won);
    if rule == Beats::MoreOften && 2 * won <= target.rolls {
        lacking = lacking.max((wins(loser, winner) + 1).saturating_sub(won).div_ceil(2));
    }
    (lacking + won.saturating_sub(target.most)) as f64
}

fn wins(a: &[Rank], b: &[Rank]) -> usize {
    let mut wins = 0;
    let mut lower = 0;
    for &face in a {
        while lower < b.len() && b[lower] < face {
            lower += 1;
        }
        wins += lower;
    }
    wins
}

/// The cost of constant dice, and of unequal means.
fn dice_cost(task: &Task<'_>, dice: &Dice, width: usize) -> f64 {
    let mut cost = 0.0;
    if task.brief.has_no_constant {
        cost +=
            CONSTANT_DIE * dice.iter().filter(|faces| faces.first() == faces.last()).count() as f64;
    }
    if task.brief.has_equal_means {
        let mean = |faces: &[Rank]| {
            faces.iter().map(|&rank| task.values[rank]).sum::<i64>() as f64 / faces.len() as f64
        };
        let mut previous = mean(&dice[dice.len() - 1]);
        for faces in dice {
            let gap = (mean(faces) - std::mem::replace(&mut previous, mean(faces))).abs();
            // Shifting a die by the whole width would turn all of its rolls.
            let rolls = (faces.len() * faces.len()) as f64;
            cost += if gap > 0.0 { BREACH + gap * rolls / width as f64 } else { 0.0 };
        }
    }
    cost
}
