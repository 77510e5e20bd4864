//! The inputs of Codeforces 786A.

mod random;
mod refutation;
mod shrinking;
mod suite;

use std::fmt;
use std::io::Read;

use loopwise_games::ring::{Player, Ring};
use loopwise_text::ReadError;

use super::layout::Strict;
use super::{LimitError, spaced};
use crate::words::counted;

const PLAYERS: [Player; 2] = [Player::One, Player::Two];
/// A package for more cells than this would take gigabytes.
const MOST_CELLS: usize = 1_000_000;

#[derive(Clone, Copy, Debug)]
pub(super) struct RingLimits {
    cells: usize,
}

impl RingLimits {
    pub(super) const JUDGES: Self = Self { cells: 7000 };

    pub(super) fn new(cells: usize) -> Result<Self, LimitError> {
        if !(2..=MOST_CELLS).contains(&cells) {
            return Err(LimitError(format!(
                "the limit on cells can't be {cells}; use 2 to {MOST_CELLS}"
            )));
        }
        Ok(Self { cells })
    }

    pub(super) fn validate(self, input: &[u8]) -> Result<RingInput, ReadError> {
        let mut strict = Strict::new(input)?;
        let cells = strict.number(|| "n".to_owned(), 2..=self.cells as i64)?;
        strict.end_line("n")?;
        let mut steps = [Vec::new(), Vec::new()];
        for (player, steps) in PLAYERS.iter().zip(&mut steps) {
            let count =
                strict.number(|| format!("player {player}'s count of steps"), 1..=cells - 1)?;
            let mut is_used = vec![false; cells as usize];
            for place in 1..=count {
                let step =
                    strict.number(|| format!("step {place} of {count}"), 1..=cells - 1)? as usize;
                if std::mem::replace(&mut is_used[step], true) {
                    return Err(strict.breach(
                        format!("player {player} has the step {step} twice"),
                        "make the steps distinct",
                    ));
                }
                steps.push(step);
            }
            strict.end_line(&format!("its {}", counted(count, "step", "steps")))?;
        }
        strict.end_file()?;
        Ok(RingInput { cells: cells as usize, steps })
    }
}

/// Unlike a [`Ring`], it keeps the order of the steps, on which a wrong solution may depend.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct RingInput {
    cells: usize,
    steps: [Vec<usize>; 2],
}

impl RingInput {
    /// Leaves out any step that is repeated, or too long for the ring. A player who then has none gets the step 1.
    fn new(
        cells: usize,
        one: impl IntoIterator<Item = usize>,
        two: impl IntoIterator<Item = usize>,
    ) -> Self {
        let mut steps = [Vec::from_iter(one), Vec::from_iter(two)];
        for steps in &mut steps {
            let mut is_used = vec![false; cells];
            steps.retain(|&step| {
                (1..cells).contains(&step) && !std::mem::replace(&mut is_used[step], true)
            });
            if steps.is_empty() {
                steps.push(1);
            }
        }
        Self { cells, steps }
    }

    /// The same steps, changed by `change`, on a ring of so many `cells`.
    fn mapped(&self, cells: usize, change: impl Fn(usize) -> usize) -> Self {
        let [one, two] = self.steps.each_ref().map(|steps| steps.iter().map(|&step| change(step)));
        Self::new(cells, one, two)
    }

    fn swapped(mut self) -> Self {
        self.steps.reverse();
        self
    }

    pub(super) fn read(input: impl Read) -> Result<Self, ReadError> {
        let ring = Ring::read_judge_input(input)?;
        Ok(Self { cells: ring.cells(), steps: PLAYERS.map(|player| ring.steps(player).collect()) })
    }

    fn ring(&self) -> Ring {
        let [one, two] = self.steps.clone();
        Ring::new(self.cells, one, two).expect("an input is within the solver's limits")
    }

    pub(super) fn answer(&self) -> String {
        let mut output = Vec::new();
        self.ring().solve().write_judge_output(&mut output).expect("a vector takes any bytes");
        String::from_utf8_lossy(&output).into_owned()
    }
}

impl fmt::Display for RingInput {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{}", self.cells)?;
        self.steps
            .iter()
            .try_for_each(|steps| writeln!(formatter, "{} {}", steps.len(), spaced(steps)))
    }
}
