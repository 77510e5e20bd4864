//! Dice, their odds and their cycles.

use std::ops::RangeInclusive;
use std::sync::Arc;

use loopwise_answers::dice::{self as answers, Comparison, ThirdDie};
use loopwise_dice::{self as library, Beats, Contest, DiceSet, Odds, Standing};
use loopwise_pictures::dice::{cycle_in_order, who_beats_whom};
use loopwise_text::quote;
use pyo3::prelude::*;

use crate::die::{Die, owned, set_of};
use crate::error::{Fallible, bad_value};
use crate::job;
use crate::numbers::{Big, Ratio, Small, ratio};
use crate::study::{Forms, forms, json};

/// The lowest face and the highest.
pub(crate) type Ends = (Small<i64>, Small<i64>);
/// Wins, ties and losses.
type Counts = (Big, Big, Big);
/// A die, its place, how many it beats and loses to, and its best counter.
type LeagueRow = (usize, usize, usize, usize, Option<usize>);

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

/// The report on what the dice roll, and its chart.
#[pyfunction]
pub(crate) fn show(
    py: Python<'_>,
    names: Vec<String>,
    dice: Vec<Die>,
    rows: Small<usize>,
) -> Fallible<(Forms, String)> {
    job::run(py, move |_| {
        let set = set_of(&names, &dice)?;
        let answer = answers::show(&set)?;
        Ok((forms(json(&answer)?, &answer.report(rows.get().max(1))?), answer.svg()?))
    })
}

#[pyfunction]
pub(crate) fn printout(
    py: Python<'_>,
    names: Vec<String>,
    dice: Vec<Die>,
    beats: &str,
) -> Fallible<Forms> {
    let rule = rule(beats)?;
    job::run(py, move |_| {
        let set = set_of(&names, &dice)?;
        let sheets = answers::printout(&set, rule).map_err(bad_value)?;
        Ok(forms(json(&answers::show(&set)?)?, &sheets))
    })
}

fn matrix(py: Python<'_>, dice: Vec<Die>, rolls: u32) -> Fallible<library::Matrix> {
    job::run(py, move |stop| {
        let dice = owned(&dice);
        Ok(Contest::new(&dice).rolls(rolls).on_progress(stop.callback()).matrix()?)
    })
}

fn pair_odds(py: Python<'_>, a: Die, b: Die, rolls: u32) -> Fallible<Odds> {
    if rolls == 1 {
        return job::run_unless(a.is_small() && b.is_small(), py, move || Ok(a.die.odds(&b.die)));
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

    fn league(&self, py: Python<'_>) -> Fallible<Vec<LeagueRow>> {
        let matrix = self.matrix.clone();
        let rule = self.rule;
        job::run(py, move |_| {
            let tournament = matrix.tournament(rule);
            let row = |Standing { die, place, wins, losses, .. }| {
                (die, place, wins, losses, tournament.best_counter(die))
            };
            Ok(tournament.league().into_iter().map(row).collect())
        })
    }

    /// Draws who beats whom. `in_order` is for dice that each beat the next.
    fn svg(&self, py: Python<'_>, names: Vec<String>, in_order: bool) -> Fallible<String> {
        let set = set_of(&names, &self.dice)?;
        let matrix = self.matrix.clone();
        let rule = self.rule;
        let picture = if in_order { cycle_in_order } else { who_beats_whom };
        job::run(py, move |_| Ok(picture(&set, &matrix, rule)))
    }
}

/// Two dice, and the third's faces and range if they are given.
type Question = (Die, Die, Option<Small<usize>>, Option<Ends>);

fn third_die((a, b, faces, ends): &Question, rule: Beats) -> ThirdDie<'_> {
    ThirdDie::new(&a.die, &b.die).faces(faces.map(Small::get)).range(ends.map(range)).beats(rule)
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
