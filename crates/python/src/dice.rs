//! Dice, their odds and their cycles.

use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;

use loopwise_dice::{self as library, Beats, Completions, Contest, DiceSet, Layout, Odds};
use loopwise_pictures::dice::{cycle_in_order, who_beats_whom};
use loopwise_text::quote;
use pyo3::prelude::*;

use crate::error::{Fallible, bad_value, of_system, of_text};
use crate::job::{self, Stop};
use crate::numbers::{Big, Ratio, Small, ratio};

/// The lowest face and the highest.
pub(crate) type Ends = (Small<i64>, Small<i64>);
/// Wins, ties and losses.
type Counts = (Big, Big, Big);
/// Names, dice, and notes on how they were read.
type Named = (Vec<String>, Vec<Die>, Vec<String>);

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

#[pyclass(frozen, eq, hash, from_py_object, module = "loopwise._native")]
#[derive(Clone, PartialEq, Hash)]
pub(crate) struct Die(Arc<library::Die>);

impl From<library::Die> for Die {
    fn from(die: library::Die) -> Self {
        Self(Arc::new(die))
    }
}

impl Die {
    fn is_small(&self) -> bool {
        self.0.counts().len() <= 10_000 && self.0.sides().to_u64().is_some()
    }
}

#[pymethods]
impl Die {
    /// From pairs of a face and its count, taken one at a time in case they are endless.
    #[new]
    fn new(counts: Bound<'_, PyAny>) -> Fallible<Self> {
        let (py, mut failure) = (counts.py(), Ok(()));
        let pair = |pair: PyResult<Bound<'_, PyAny>>| {
            py.check_signals()?;
            pair?.extract().map(|(Small(face), Big(count))| (face, count))
        };
        let pairs = counts
            .try_iter()?
            .map(pair)
            .map_while(|pair| pair.map_err(|error| failure = Err(error)).ok());
        let die = library::Die::from_counts(pairs);
        failure?;
        Ok(die?.into())
    }

    fn counts(&self) -> Vec<(i64, Big)> {
        self.0.counts().map(|(face, count)| (face, Big(count.clone()))).collect()
    }

    fn sum_of(&self, py: Python<'_>, rolls: Small<u32>) -> Fallible<Self> {
        let die = self.0.clone();
        job::run(py, move |_| Ok(die.sum_of(rolls.0)?.into()))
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
    (
        set.names().to_vec(),
        set.dice().iter().cloned().map(Die::from).collect(),
        set.notes().to_vec(),
    )
}

#[pyfunction]
pub(crate) fn parse_dice(py: Python<'_>, words: Vec<String>) -> Fallible<Named> {
    // A sum or a range can stand for a million faces.
    let is_plain = |word: &String| word.len() < 10_000 && !word.contains(['d', 'D', '.']);
    job::run_unless(words.len() < 100 && words.iter().all(is_plain), py, || {
        Ok(named(&DiceSet::parse(words)?))
    })
}

#[pyfunction]
pub(crate) fn read_dice(
    py: Python<'_>,
    path: PathBuf,
    in_columns: Option<bool>,
) -> Fallible<Named> {
    let layout = in_columns
        .map_or(Layout::Detect, |columns| if columns { Layout::Columns } else { Layout::Rows });
    job::run(py, move |_| {
        let file = File::open(&path).map_err(|error| of_system(&path, error))?;
        Ok(named(&DiceSet::read(file, layout).map_err(|error| of_text(&path, error))?))
    })
}

/// Fills in the names that are empty.
#[pyfunction]
pub(crate) fn name_dice(names: Vec<String>, dice: Vec<Die>) -> Fallible<Vec<String>> {
    Ok(DiceSet::new(names.iter().zip(owned(&dice)))?.names().to_vec())
}

fn ask<T: Send + 'static>(
    py: Python<'_>,
    dice: Vec<Die>,
    rolls: u32,
    question: impl FnOnce(Contest<'_>) -> Result<T, library::Error> + Send + 'static,
) -> Fallible<T> {
    job::run(py, move |stop: Stop| {
        Ok(question(Contest::new(&owned(&dice)).rolls(rolls).on_progress(stop.callback()))?)
    })
}

fn pair(py: Python<'_>, a: Die, b: Die, rolls: u32) -> Fallible<Odds> {
    if rolls == 1 {
        return job::run_unless(a.is_small() && b.is_small(), py, move || Ok(a.0.odds(&b.0)));
    }
    ask(py, vec![a, b], rolls, |contest| Ok(contest.matrix()?.odds(0, 1)))
}

#[pyfunction]
pub(crate) fn odds(py: Python<'_>, a: Die, b: Die, rolls: Small<u32>) -> Fallible<Counts> {
    let odds = pair(py, a, b, rolls.0)?;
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
    let odds = pair(py, a, b, rolls.0)?;
    job::run(py, move |_| Ok(odds.best_of(games.0)?.as_ref().map(ratio)))
}

/// The best mix, and whether it is the only one.
#[pyfunction]
pub(crate) fn pick(
    py: Python<'_>,
    dice: Vec<Die>,
    rolls: Small<u32>,
) -> Fallible<(Vec<Ratio>, bool)> {
    ask(py, dice, rolls.0, |contest| {
        contest.pick().map(|best| (best.mix().iter().map(ratio).collect(), best.is_unique()))
    })
}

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
        Ok(Self {
            matrix: Arc::new(ask(py, dice.clone(), rolls.0, |contest| contest.matrix())?),
            dice,
            rule,
        })
    }

    fn cycles(&self, py: Python<'_>) -> Fallible<Cycles> {
        let (matrix, rule) = (self.matrix.clone(), self.rule);
        job::run(py, move |_| {
            let tournament = matrix.tournament(rule);
            let longest =
                tournament.longest_cycle().map(|cycle| (cycle.dice().to_vec(), cycle.is_proved()));
            Ok((tournament.strongest_cycle(), longest, tournament.unbeaten()))
        })
    }

    fn svg(&self, py: Python<'_>, names: Vec<String>, in_order: bool) -> Fallible<String> {
        let (matrix, rule, set) =
            (self.matrix.clone(), self.rule, DiceSet::new(names.iter().zip(owned(&self.dice)))?);
        let picture = if in_order { cycle_in_order } else { who_beats_whom };
        job::run(py, move |_| Ok(picture(&set, &matrix, rule)))
    }
}

/// Two dice, and the third's faces and range if they are given.
type Question = (Die, Die, Option<Small<usize>>, Option<Ends>);

fn completions((Die(a), Die(b), faces, ends): Question, rule: Beats) -> Fallible<Completions> {
    let faces = faces.map_or_else(
        || a.sides().to_u64().map_or(usize::MAX, |sides| sides as usize),
        |faces| faces.0,
    );
    let range = ends.map_or_else(|| Completions::usual_range(&a, &b), |(low, high)| low.0..=high.0);
    Ok(Completions::new(&a, &b, faces, range, rule)?)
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
        let thirds = completions(question, rule)?;
        Ok(if best { thirds.best() } else { thirds.first() }.map(Die::from))
    })
}

#[pyfunction]
pub(crate) fn count_completions(py: Python<'_>, question: Question, beats: &str) -> Fallible<Big> {
    let rule = rule(beats)?;
    job::run(py, move |stop| {
        Ok(Big(completions(question, rule)?.on_progress(stop.callback()).count()?))
    })
}
