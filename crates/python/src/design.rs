//! Designing dice, and counting them.

use std::time::Duration;

use loopwise_dice::{Census, Chart, Design, Designer, Error};
use pyo3::prelude::*;

use crate::dice::{Die, Ends, rule};
use crate::error::{Fallible, bad_value};
use crate::job;
use crate::numbers::{Big, Ratio, Small, ratio};

/// The rule, the seconds and the seed.
type Settings = (String, f64, Small<u64>);
/// The status, the dice and the weakest link.
type Answer = (String, Vec<Die>, Option<Ratio>);

fn search(
    py: Python<'_>,
    (beats, seconds, seed): Settings,
    ask: impl FnOnce(Designer) -> Result<Design, Error> + Send + 'static,
) -> Fallible<Answer> {
    if seconds.is_nan() || seconds < 0.0 {
        return Err(bad_value(format!("the time can't be {seconds}; give a number of seconds")));
    }
    let time = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
    let designer = Designer::new().beats(rule(&beats)?).time(time).seed(seed.0);
    job::run(py, move |stop| {
        let design = ask(designer.on_progress(move |_| stop.check()))?;
        let dice = design.dice().iter().cloned().map(Die::from).collect();
        Ok((design.status().to_string(), dice, design.weakest_link().map(ratio)))
    })
}

#[pyfunction]
pub(crate) fn design_cycle(
    py: Python<'_>,
    faces: Vec<Small<usize>>,
    ends: Option<Ends>,
    settings: Settings,
) -> Fallible<Answer> {
    let faces = Vec::from_iter(faces.into_iter().map(|faces| faces.0));
    search(py, settings, move |designer| match ends {
        Some((low, high)) => designer.cycle_within(&faces, low.0..=high.0),
        None => designer.cycle(&faces),
    })
}

#[pyfunction]
pub(crate) fn cycle_ceiling(dice: Small<usize>) -> Fallible<f64> {
    match dice.0 {
        3.. => Ok(loopwise_dice::cycle_ceiling(dice.0)),
        dice => Err(bad_value(format!("there is no cycle of {dice}; use 3 dice or more"))),
    }
}

#[pyfunction]
pub(crate) fn paley(order: Small<usize>) -> Fallible<Vec<(usize, usize)>> {
    Ok(Chart::paley(order.0)?.links().to_vec())
}

/// `links` are by places among the `names`.
#[pyfunction]
pub(crate) fn design_tournament(
    py: Python<'_>,
    names: Vec<String>,
    links: Vec<(usize, usize)>,
    faces: Option<Small<usize>>,
    settings: Settings,
) -> Fallible<Answer> {
    let chart = Chart::new(names.len(), links.iter().copied()).map_err(|error| match error {
        Error::Contradiction { first, .. } => {
            let [winner, loser] =
                <[usize; 2]>::from(links[first]).map(|die| loopwise_text::quote(&names[die]));
            bad_value(format!("`{winner}` can't both beat `{loser}` and lose to it: {error}"))
        }
        error => error.into(),
    })?;
    search(py, settings, move |designer| match faces {
        Some(faces) => designer.tournament_with_faces(&chart, faces.0),
        None => designer.tournament(&chart),
    })
}

/// The dice and the cycles. With no range, they are the proper dice.
#[pyfunction]
pub(crate) fn census(
    py: Python<'_>,
    faces: Small<usize>,
    ends: Option<Ends>,
    beats: &str,
) -> Fallible<(Big, Big)> {
    let census =
        ends.map_or(Census::proper(faces.0), |(low, high)| Census::new(faces.0, low.0..=high.0));
    let census = census?.beats(rule(beats)?);
    let tally = job::run(py, |stop| Ok(census.on_progress(stop.callback()).count()?))?;
    Ok((Big(tally.dice().clone()), Big(tally.cycles().clone())))
}
