//! Subtraction games, whose Grundy values always come to repeat.
//!
//! If the largest step is m, each value follows from the *window* of the m values before it. So once a
//! window comes up a second time, it is proved that all the values from there on repeat.

use super::value::Mex;

const MOST_STEPS: usize = 10_000;
const LARGEST_STEP: usize = 1_000_000;
const MOST_HEAPS: usize = 50_000_000;
/// Going through more moves than this would take over a few seconds.
const MOST_MOVES: usize = 2_000_000_000;

/// The Grundy values of a game in which a move takes one of some numbers of counters from a heap.
///
/// ```
/// let game = loopwise_games::grundy::Subtraction::new([2, 4, 7])?;
/// assert_eq!((game.preperiod(), game.period()), (8, 3));
/// assert_eq!(game.value(1_000_000_000_000), 2);
/// # Ok::<(), loopwise_games::grundy::SubtractionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subtraction {
    steps: Vec<usize>,
    preperiod: usize,
    values: Vec<u32>,
}

/// Why there is no [`Subtraction`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SubtractionError {
    /// There are no steps, or over 10,000.
    #[error("a subtraction game takes 1 to {MOST_STEPS} different steps; list them, as in 2,5,7")]
    Steps,
    /// This step is zero, or over 1,000,000.
    #[error("a step can't be {0}; use 1 to {LARGEST_STEP}")]
    Step(usize),
    /// No window came up twice among so many heaps, which is the limit for this many steps.
    #[error(
        "the values don't repeat within {0} heaps, which is the limit; use fewer steps or smaller ones"
    )]
    TooLong(usize),
}

impl Subtraction {
    /// Finds the values until they are proved to repeat. Steps may come in any order, and repeated ones count once.
    ///
    /// # Errors
    ///
    /// If the steps are past their limits, or the proof takes over 50,000,000 heaps or 2,000,000,000 moves.
    pub fn new(steps: impl IntoIterator<Item = usize>) -> Result<Self, SubtractionError> {
        let steps = checked(steps)?;
        let window = steps[steps.len() - 1];
        let most_heaps = MOST_HEAPS.min(MOST_MOVES / steps.len());
        let mut values = Vec::new();
        let mut mex = Mex::default();
        let period = loop {
            if values.len() == most_heaps {
                return Err(SubtractionError::TooLong(most_heaps));
            }
            for heap in values.len()..most_heaps.min(2 * values.len().max(window)) {
                let allowed = &steps[..steps.partition_point(|&step| step <= heap)];
                values.push(mex.of(allowed.iter().map(|step| values[heap - step])));
            }
            if let Some(period) = gap_since_last_window(&values, window) {
                break period;
            }
        };
        let last_mismatch =
            (0..values.len() - period).rfind(|&heap| values[heap] != values[heap + period]);
        let preperiod = last_mismatch.map_or(0, |heap| heap + 1);
        values.truncate(preperiod + period);
        values.shrink_to_fit();
        Ok(Self { steps, preperiod, values })
    }

    /// The different steps, from the smallest.
    pub fn steps(&self) -> &[usize] {
        &self.steps
    }

    /// The least heap from which the values repeat.
    pub fn preperiod(&self) -> usize {
        self.preperiod
    }

    /// The least number of heaps after which they repeat.
    pub fn period(&self) -> usize {
        self.values.len() - self.preperiod
    }

    /// The values of the heaps from 0 to the end of the first period.
    pub fn values(&self) -> &[u32] {
        &self.values
    }

    /// The value of a heap of any size. The player to move loses just when it is 0.
    pub fn value(&self, heap: u64) -> u32 {
        match heap.checked_sub(self.preperiod as u64) {
            Some(further) => {
                self.values[self.preperiod + (further % self.period() as u64) as usize]
            }
            None => self.values[heap as usize],
        }
    }
}

fn checked(steps: impl IntoIterator<Item = usize>) -> Result<Vec<usize>, SubtractionError> {
    let mut distinct = std::collections::BTreeSet::new();
    for step in steps {
        if !(1..=LARGEST_STEP).contains(&step) {
            return Err(SubtractionError::Step(step));
        } else if distinct.insert(step) && distinct.len() > MOST_STEPS {
            return Err(SubtractionError::Steps);
        }
    }
    if distinct.is_empty() { Err(SubtractionError::Steps) } else { Ok(Vec::from_iter(distinct)) }
}

/// How far back the last `window` values came up before, if they did. That gap is the least period.
///
/// This is the search of Knuth, Morris and Pratt, run backwards from the end.
fn gap_since_last_window(values: &[u32], window: usize) -> Option<usize> {
    let back = |place: usize| values[values.len() - 1 - place];
    // For each start of the window, the length of the longest shorter start that it ends with.
    let mut borders = vec![0];
    let mut matched = 0;
    for place in 1..values.len() {
        while matched > 0 && back(place) != back(matched) {
            matched = borders[matched - 1];
        }
        matched += usize::from(back(place) == back(matched));
        if matched == window {
            return Some(place + 1 - window);
        } else if place < window {
            borders.push(matched);
        }
    }
    None
}
