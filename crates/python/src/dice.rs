//! Dice, their odds and their cycles.

use std::fs::File;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Arc;

use loopwise_answers::dice::{Comparison, ThirdDie};
use loopwise_dice::{self as library, Beats, Contest, DiceSet, Odds};
use loopwise_pictures::dice::{cycle_in_order, who_beats_whom};
use loopwise_text::quote;
use pyo3::prelude::*;

use crate::error::{Fallible, bad_value, of_system, of_text};
use crate::job;
use crate::numbers::{Big, Ratio, Small, ratio};
use crate::reading::DiceOptions;
use crate::terms::worded;

/// The lowest face and the highest.
pub(crate) type Ends = (Small<i64>, Small<i64>);
/// Wins, ties and losses.
type Counts = (Big, Big, Big);
/// Names, dice, and notes on how they were read.
type Named = (Vec<String>, Vec<Die>, Vec<String>);

pub(crate) fn range((lowest, highest): Ends) -> RangeInclusive<i64> {
    lowest.get()..=highest.get()
}

pub(crate) fn rule(name: &str) -> Fallible<Beats> {
    match name {
        "more-often" => Ok(Beats::MoreOften),
        "over-half" => Ok(Beats::OverHalf),
        _ => Err(bad_value(format!(
            r#"`{}` is not a rule; use "more-often" or "over-half""#,
            quote(name)
        ))),
    }
}

/// It is shared, so that handing it to a job on another thread copies nothing.
#[pyclass(frozen, eq, hash, from_py_object, module = "loopwise._native")]
#[derive(Clone, PartialEq, Hash)]
pub(crate) struct Die(pub(crate) Arc<library::Die>);

impl From<library::Die> for Die {
    fn from(die: library::Die) -> Self {
        Self(Arc::new(die))
    }
}

impl Die {
    /// Whether work on it is about as quick as starting a thread for that work.
    fn is_small(&self) -> bool {
        const MOST_FACES: usize = 10_000;
        self.0.counts().len() <= MOST_FACES && self.0.sides().to_u64().is_some()
    }
}

#[pymethods]
impl Die {
    /// From pairs of a face and its count, taken one at a time in case they are endless.
    #[new]
    fn new(counts: Bound<'_, PyAny>) -> Fallible<Self> {
        let py = counts.py();
        let extract = |pair: PyResult<Bound<'_, PyAny>>| {
            py.check_signals()?;
            pair?.extract().map(|(Small(face), Big(count))| (face, count))
        };
        // The library takes plain pairs, so an exception ends them and is raised afterwards.
        let mut exception = None;
        let pairs = counts.try_iter()?.map_while(|pair| match extract(pair) {
            Ok(pair) => Some(pair),
            Err(error) => {
                exception = Some(error);
                None
            }
        });
        let die = library::Die::from_counts(pairs);
        match exception {
            Some(exception) => Err(exception.into()),
            None => Ok(die?.into()),
        }
    }

    fn counts(&self) -> Vec<(i64, Big)> {
        self.0.counts().map(|(face, count)| (face, Big(count.clone()))).collect()
    }

    fn sum_of(&self, py: Python<'_>, rolls: Small<u32>) -> Fallible<Self> {
        let die = self.0.clone();
        job::run(py, move |_| Ok(die.sum_of(rolls.get())?.into()))
    }

    fn __str__(&self, py: Python<'_>) -> Fallible<String> {
        let die = self.0.clone();
        job::run_unless(self.is_small(), py, move || Ok(die.to_string()))
    }
}

fn owned(dice: &[Die]) -> Vec<library::Die> {
    dice.iter().map(|die| library::Die::clone(&die.0)).collect()
}

fn named(set: &DiceSet) -> Named {
    let dice = set.dice().iter().cloned().map(Die::from).collect();
    (set.names().to_vec(), dice, set.note_messages().iter().map(worded).collect())
}

#[pyfunction]
pub(crate) fn parse_dice(py: Python<'_>, words: Vec<String>) -> Fallible<Named> {
    let is_quick = are_quick_to_parse(&words);
    job::run_unless(is_quick, py, || Ok(named(&DiceSet::parse(words)?)))
}

fn are_quick_to_parse(words: &[String]) -> bool {
    const MANY_WORDS: usize = 100;
    const LONG_WORD: usize = 10_000;
    // A sum such as 9d1000, or a range such as 1..1000000, is short but has many faces.
    let is_short_list = |word: &String| word.len() < LONG_WORD && !word.contains(['d', 'D', '.']);
    words.len() < MANY_WORDS && words.iter().all(is_short_list)
}

#[pyfunction]
pub(crate) fn read_dice(py: Python<'_>, path: PathBuf, options: DiceOptions) -> Fallible<Named> {
    let reader = options.reader()?;
    job::run(py, move |_| {
        let file = File::open(&path).map_err(|error| of_system(&path, error))?;
        let set = reader.read(file).map_err(|error| of_text(&path, error))?;
        Ok(named(&set))
    })
}

/// Fills in the names that are empty.
#[pyfunction]
pub(crate) fn name_dice(names: Vec<String>, dice: Vec<Die>) -> Fallible<Vec<String>> {
    Ok(DiceSet::new(names.iter().zip(owned(&dice)))?.names().to_vec())
}

fn matrix(py: Python<'_>, dice: Vec<Die>, rolls: u32) -> Fallible<library::Matrix> {
    job::run(py, move |stop| {
        let dice = owned(&dice);
        Ok(Contest::new(&dice).rolls(rolls).on_progress(stop.callback()).matrix()?)
    })
}

fn pair_odds(py: Python<'_>, a: Die, b: Die, rolls: u32) -> Fallible<Odds> {
    if rolls == 1 {
        return job::run_unless(a.is_small() && b.is_small(), py, move || Ok(a.0.odds(&b.0)));
    }
    Ok(matrix(py, vec![a, b], rolls)?.odds(0, 1))
}

#[pyfunction]
pub(crate) fn odds(py: Python<'_>, a: Die, b: Die, rolls: Small<u32>) -> Fallible<Counts> {
    let odds = pair_odds(py, a, b, rolls.get())?;
    Ok((Big(odds.wins().clone()), Big(odds.ties().clone()), Big(odds.losses().clone())))
}

#[pyfunction]
pub(crate) fn best_of(
    py: Python<'_>,
    a: Die,
    b: Die,
    rolls: Small<u32>,
    games: Small<u32>,
) -> Fallible<Option<Ratio>> {
    let odds = pair_odds(py, a, b, rolls.get())?;
    job::run(py, move |_| Ok(odds.best_of(games.get())?.as_ref().map(ratio)))
}

/// The best mix, and whether it is the only one.
#[pyfunction]
pub(crate) fn pick(
    py: Python<'_>,
    dice: Vec<Die>,
    rolls: Small<u32>,
) -> Fallible<(Vec<Ratio>, bool)> {
    job::run(py, move |stop| {
        let set = DiceSet::new(owned(&dice).into_iter().map(|die| ("", die)))?;
        let answer =
            Comparison::new(&set).rolls(rolls.get()).on_progress(stop.callback()).pick()?;
        let strategy = answer.strategy();
        Ok((strategy.mix().iter().map(ratio).collect(), strategy.is_unique()))
    })
}

/// The odds of every pair of some dice.
#[pyclass(frozen, module = "loopwise._native")]
pub(crate) struct Matrix {
    matrix: Arc<library::Matrix>,
    dice: Vec<Die>,
    rule: Beats,
}

/// The strongest cycle, the longest with whether that is proved, and the unbeaten dice.
type Cycles = (Option<Vec<usize>>, Option<(Vec<usize>, bool)>, Vec<usize>);

#[pymethods]
impl Matrix {
    #[new]
    fn new(py: Python<'_>, dice: Vec<Die>, rolls: Small<u32>, beats: &str) -> Fallible<Self> {
        let rule = rule(beats)?;
        let matrix = Arc::new(matrix(py, dice.clone(), rolls.get())?);
        Ok(Self { matrix, dice, rule })
    }

    fn cycles(&self, py: Python<'_>) -> Fallible<Cycles> {
        let matrix = self.matrix.clone();
        let rule = self.rule;
        job::run(py, move |_| {
            let tournament = matrix.tournament(rule);
            let longest = tournament.longest_cycle();
            let longest = longest.map(|cycle| (cycle.dice().to_vec(), cycle.is_proved()));
            Ok((tournament.strongest_cycle(), longest, tournament.unbeaten()))
        })
    }

    /// Draws who beats whom. `in_order` is for dice that each beat the next.
    fn svg(&self, py: Python<'_>, names: Vec<String>, in_order: bool) -> Fallible<String> {
        let set = DiceSet::new(names.iter().zip(owned(&self.dice)))?;
        let matrix = self.matrix.clone();
        let rule = self.rule;
        let picture = if in_order { cycle_in_order } else { who_beats_whom };
        job::run(py, move |_| Ok(picture(&set, &matrix, rule)))
    }
}

/// Two dice, and the third's faces and range if they are given.
type Question = (Die, Die, Option<Small<usize>>, Option<Ends>);

fn third_die((Die(a), Die(b), faces, ends): &Question, rule: Beats) -> ThirdDie<'_> {
    ThirdDie::new(a, b).faces(faces.map(Small::get)).range(ends.map(range)).beats(rule)
}

#[pyfunction]
pub(crate) fn complete(
    py: Python<'_>,
    question: Question,
    beats: &str,
    best: bool,
) -> Fallible<Option<Die>> {
    let rule = rule(beats)?;
    job::run(py, move |_| {
        let question = third_die(&question, rule);
        let answer = if best { question.best()? } else { question.first()? };
        Ok(answer.die().cloned().map(Die::from))
    })
}

#[pyfunction]
pub(crate) fn count_completions(py: Python<'_>, question: Question, beats: &str) -> Fallible<Big> {
    let rule = rule(beats)?;
    job::run(py, move |stop| {
        let answer = third_die(&question, rule).count(stop.callback())?;
        Ok(Big(answer.count().clone()))
    })
}
