//! Questions about a whole set of dice.

mod matrix;
mod pick;
mod together;
mod tournament;
mod trend;

use std::ops::{ControlFlow, RangeInclusive};

use crate::die::sum::{Plan, Size};
use crate::limits::{MAX_DICE, MAX_DICE_TO_PICK, MAX_ROLLS};
use crate::support::parallel;
use crate::support::progress::{Meter, Watcher};
use crate::support::work::Work;
use crate::{Die, Error};
pub use matrix::{Matches, Matrix};
pub use pick::Strategy;
pub use together::{Orders, Together};
pub use tournament::{LongestCycle, Tournament};
pub use trend::{Fate, Trend};

const REMEDY: &str = "use fewer rolls, dice or different faces";

/// Some dice that are rolled against each other. Answers refer to them by index.
///
/// Every question takes 2 to 10,000 dice and 1 to 100,000 rolls. It fails at
/// once if its work is [past the limits](crate#limits).
///
/// ```
/// use loopwise_dice::{Beats, Contest, DiceSet};
///
/// let set = DiceSet::parse(["2,4,9", "1,6,8", "3,5,7"])?;
/// let matrix = Contest::new(set.dice()).matrix()?;
/// assert_eq!(matrix.odds(0, 1).win_chance().to_string(), "5/9");
/// assert_eq!(matrix.tournament(Beats::MoreOften).strongest_cycle(), Some(vec![0, 1, 2]));
/// # Ok::<(), loopwise_dice::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Contest<'a> {
    dice: &'a [Die],
    rolls: u32,
    watcher: Watcher,
}

impl<'a> Contest<'a> {
    /// A contest of one roll each.
    pub fn new(dice: &'a [Die]) -> Self {
        Self { dice, rolls: 1, watcher: Watcher::default() }
    }

    /// Compares the sums of so many rolls of each die.
    pub fn rolls(self, rolls: u32) -> Self {
        Self { rolls, ..self }
    }

    /// Tells `callback`, on any thread, roughly what share of a long answer is
    /// done. If it breaks, the answer is [`Error::Stopped`].
    pub fn on_progress(
        self,
        callback: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        Self { watcher: Watcher::new(callback), ..self }
    }

    /// The odds of every pair.
    pub fn matrix(&self) -> Result<Matrix, Error> {
        let work = self.matrix_work(self.rolls)?;
        self.matrix_at(self.rolls, &self.watcher.meter(work))
    }

    /// The odds of every pair at each number of `rolls`, in place of the contest's own.
    pub fn trend(&self, rolls: RangeInclusive<u32>) -> Result<Trend, Error> {
        let (first, last) = (*rolls.start(), *rolls.end());
        if first > last {
            return Err(Error::EmptyRange { low: first.into(), high: last.into() });
        } else if first == 0 || last > MAX_ROLLS {
            return Err(Error::Rolls { rolls: if first == 0 { first } else { last } });
        }
        // Sums are dropped as their matrices are made, so the largest stand for all.
        let mut work = self.matrix_work(last)?;
        for rolls in (first..last).rev() {
            let plans = self.plans(rolls)?;
            let sums = Work { nanos: plans.iter().map(|plan| plan.work.nanos).sum(), bytes: 0.0 };
            let each = sums + Matrix::work(&sizes(&plans));
            work = work + each;
            if work.check(REMEDY).is_err() {
                // Costs grow as about the square of the rolls, which gives the rest of the estimate.
                let rest =
                    (f64::from(rolls) - f64::from(first).powi(3) / f64::from(rolls).powi(2)) / 3.0;
                (work + Work { nanos: rest * each.nanos, bytes: rest * each.bytes })
                    .check(REMEDY)?;
            }
        }
        let meter = self.watcher.meter(work);
        let matrices = rolls.map(|rolls| self.matrix_at(rolls, &meter));
        Ok(Trend::new(matrices.collect::<Result<_, _>>()?))
    }

    /// Every pair's chances in a match, as [`Odds::best_of`](crate::Odds::best_of)
    /// gives them. `games` must be odd, and at most 100,001.
    pub fn best_of(&self, games: u32) -> Result<Matches, Error> {
        let work = Matches::work(&sizes(&self.plans(self.rolls)?), games)?;
        let whole = (self.matrix_work(self.rolls)? + work)
            .check("play a shorter match, or use fewer dice")?;
        let meter = self.watcher.meter(whole);
        Matches::new(self.matrix_at(self.rolls, &meter)?, games, work, &meter)
    }

    /// The best way to pick one of up to 1,000 dice when both players choose in
    /// secret, may choose the same die, and score their wins minus their losses.
    ///
    /// The whole of its cost is known only after a first guess at the answer.
    pub fn pick(&self) -> Result<Strategy, Error> {
        if self.dice.len() > MAX_DICE_TO_PICK {
            return Err(Error::Dice { dice: self.dice.len(), most: MAX_DICE_TO_PICK });
        }
        pick::strategy(self.matrix()?, &self.watcher)
    }

    /// What happens when all the dice are rolled at once.
    pub fn together(&self) -> Result<Together, Error> {
        let plans = self.plans(self.rolls)?;
        let work = plans.iter().map(|plan| plan.work).sum::<Work>() + Together::work(&plans);
        let meter = self.watcher.meter(work.check(REMEDY)?);
        Together::new(&sums(&plans, &meter)?, &meter)
    }

    fn plans(&self, rolls: u32) -> Result<Vec<Plan<'a>>, Error> {
        if !(2..=MAX_DICE).contains(&self.dice.len()) {
            return Err(Error::Dice { dice: self.dice.len(), most: MAX_DICE });
        }
        self.dice.iter().map(|die| Plan::new(die, rolls)).collect()
    }

    fn matrix_work(&self, rolls: u32) -> Result<Work, Error> {
        let plans = self.plans(rolls)?;
        (plans.iter().map(|plan| plan.work).sum::<Work>() + Matrix::work(&sizes(&plans)))
            .check(REMEDY)
    }

    fn matrix_at(&self, rolls: u32, meter: &Meter) -> Result<Matrix, Error> {
        let plans = self.plans(rolls)?;
        let matrix = |sums| Matrix::new([self.dice, sums], &sizes(&plans), rolls, meter);
        if rolls == 1 { matrix(self.dice) } else { matrix(&sums(&plans, meter)?) }
    }
}

fn sizes(plans: &[Plan<'_>]) -> Vec<Size> {
    plans.iter().map(|plan| plan.size).collect()
}

fn sums(plans: &[Plan<'_>], meter: &Meter) -> Result<Vec<Die>, Error> {
    let nanos = plans.iter().map(|plan| plan.work.nanos).sum();
    parallel::map(plans.len(), nanos, |die| plans[die].run(meter))
}
