//! Questions about a whole set of dice.
//!
//! A [`Contest`] answers each in the same three steps. It plans every die's sum of rolls, refuses
//! the question if the estimated work is too much, and then does that work. All but [`together`]
//! start from the [`matrix`] of every pair's odds.

mod matches;
mod matrix;
mod pick;
mod together;
mod tournament;
mod trend;

use std::borrow::Cow;
use std::ops::{ControlFlow, RangeInclusive};

use crate::die::sum::{Plan, Size, most_ties};
use crate::limits::{MAX_DICE, MAX_DICE_TO_PICK, MAX_ROLLS};
use crate::support::parallel;
use crate::support::progress::{Meter, Watcher};
use crate::support::work::Work;
use crate::{CommonScale, Die, Error};
pub use matches::Matches;
pub use matrix::Matrix;
pub use pick::Strategy;
pub use together::{Orders, Together};
pub use tournament::{LongestCycle, Standing, Tournament};
pub use trend::{Fate, Trend};

/// How to ask for less, when a question is too much work.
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
    /// Any error is kept for the first question.
    scale: Result<CommonScale<'a>, Error>,
    rolls: u32,
    watcher: Watcher,
}

impl<'a> Contest<'a> {
    /// A contest of one roll each.
    pub fn new(dice: &'a [Die]) -> Self {
        Self { scale: CommonScale::new(dice), rolls: 1, watcher: Watcher::default() }
    }

    /// Compares the sums of so many rolls of each die.
    pub fn rolls(self, rolls: u32) -> Self {
        Self { rolls, ..self }
    }

    /// Tells `callback`, on any thread, roughly what share of a long answer is
    /// done. If the callback breaks, the answer is [`Error::Stopped`].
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
        let first = *rolls.start();
        let last = *rolls.end();
        if first > last {
            return Err(Error::EmptyRange { low: first.into(), high: last.into() });
        }
        if first == 0 {
            return Err(Error::Rolls { rolls: first });
        }
        if last > MAX_ROLLS {
            return Err(Error::Rolls { rolls: last });
        }
        let meter = self.watcher.meter(self.trend_work(first, last)?);
        let mut matrices = Vec::new();
        for rolls in first..=last {
            matrices.push(self.matrix_at(rolls, &meter)?);
        }
        Ok(Trend::new(matrices))
    }

    /// Every pair's chances in a match, as [`Odds::best_of`](crate::Odds::best_of)
    /// gives them. `games` must be odd, and at most 100,001.
    pub fn best_of(&self, games: u32) -> Result<Matches, Error> {
        let plans = self.plans(self.rolls)?;
        let matches_work = Matches::work(&sizes(&plans), games)?;
        let work = self.matrix_work(self.rolls)? + matches_work;
        let meter = self.watcher.meter(work.check("play a shorter match, or use fewer dice")?);
        let matrix = self.matrix_at(self.rolls, &meter)?;
        Matches::new(matrix, games, matches_work, &meter)
    }

    /// The best way to pick one of up to 1,000 dice when both players choose in
    /// secret, may choose the same die, and score their wins minus their losses.
    ///
    /// Its full cost is known only after a first guess at the answer, so it may be
    /// refused after that guess rather than at once.
    pub fn pick(&self) -> Result<Strategy, Error> {
        let dice = self.dice()?.len();
        if dice > MAX_DICE_TO_PICK {
            return Err(Error::Dice { dice, most: MAX_DICE_TO_PICK });
        }
        pick::best_strategy(self.matrix()?, &self.watcher)
    }

    /// What happens when all the dice are rolled at once.
    pub fn together(&self) -> Result<Together, Error> {
        let plans = self.plans(self.rolls)?;
        let work = sums_work(&plans) + Together::work(&sizes(&plans), most_ties(&plans));
        let meter = self.watcher.meter(work.check(REMEDY)?);
        Together::new(&sums(&plans, &meter)?, &meter)
    }

    /// The dice, with whole faces.
    fn dice(&self) -> Result<&[Die], Error> {
        self.scale.as_ref().map(CommonScale::dice).map_err(Error::clone)
    }

    /// Plans each die's sum of so many rolls, having checked the numbers of dice and of rolls.
    fn plans(&self, rolls: u32) -> Result<Vec<Plan<'_>>, Error> {
        let dice = self.dice()?;
        if !(2..=MAX_DICE).contains(&dice.len()) {
            return Err(Error::Dice { dice: dice.len(), most: MAX_DICE });
        }
        dice.iter().map(|die| Plan::new(die, rolls)).collect()
    }

    /// The cost of the sums and their matrix, unless it is past the limits.
    fn matrix_work(&self, rolls: u32) -> Result<Work, Error> {
        let plans = self.plans(rolls)?;
        let work = sums_work(&plans) + Matrix::work(&sizes(&plans));
        work.check(REMEDY)
    }

    /// The cost of a matrix for each number of rolls, unless it is past the limits.
    fn trend_work(&self, first: u32, last: u32) -> Result<Work, Error> {
        let mut work = self.matrix_work(last)?;
        for rolls in (first..last).rev() {
            let plans = self.plans(rolls)?;
            // Sums are dropped once their matrix is made, so only the last ones' memory counts.
            let step = Work::time_only(sums_work(&plans).nanos) + Matrix::work(&sizes(&plans));
            work = work + step;
            if work.check(REMEDY).is_err() {
                // The refusal should be quick, so the steps that are left aren't planned. A step
                // costs about the square of its rolls, and this is the integral of that.
                let rolls = f64::from(rolls);
                let steps_left = (rolls - f64::from(first).powi(3) / rolls.powi(2)) / 3.0;
                (work + step.times(steps_left)).check(REMEDY)?;
            }
        }
        Ok(work)
    }

    fn matrix_at(&self, rolls: u32, meter: &Meter) -> Result<Matrix, Error> {
        let plans = self.plans(rolls)?;
        let dice = self.dice()?;
        let sums = if rolls == 1 { Cow::Borrowed(dice) } else { Cow::Owned(sums(&plans, meter)?) };
        Matrix::new(dice, &sums, &sizes(&plans), rolls, meter)
    }
}

fn sizes(plans: &[Plan<'_>]) -> Vec<Size> {
    plans.iter().map(|plan| plan.size).collect()
}

fn sums_work(plans: &[Plan<'_>]) -> Work {
    plans.iter().map(|plan| plan.work).sum()
}

/// Makes the planned sums.
fn sums(plans: &[Plan<'_>], meter: &Meter) -> Result<Vec<Die>, Error> {
    parallel::try_map_indexes(plans.len(), sums_work(plans).nanos, |die| plans[die].run(meter))
}
