//! Designing dice, and counting them.

use std::time::Duration;

use loopwise_answers::dice::{self as answers, DesignAnswer, NamedChart};
use loopwise_dice::{Beats, Brief, Chart, Designer, Error};
use pyo3::prelude::*;

use crate::dice::{Ends, range, rule};
use crate::die::{Die, set_of};
use crate::error::{Fallible, bad_value};
use crate::job;
use crate::numbers::{Big, Face, Ratio, Small, ratio};

/// The rule, the seconds and the seed.
type Settings = (String, f64, Small<u64>);
/// The status, the dice, the weakest link and what to loosen.
type Found = (String, Vec<Die>, Option<Ratio>, Vec<String>);

/// It comes as a dict.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct BriefOptions {
    ends: Option<Ends>,
    strongest: bool,
    link: Option<(Face, Face)>,
    no_ties: bool,
    no_constant: bool,
    equal_means: bool,
    each_once: bool,
    reverses_at: Vec<Small<u32>>,
    keep: (Vec<String>, Vec<Die>),
}

impl BriefOptions {
    /// `names` are those of the dice to be designed.
    fn brief(self, names: &[String]) -> Fallible<Brief> {
        let mut brief = Brief::new().keep_by_name(&set_of(&self.keep.0, &self.keep.1)?, names)?;
        if let Some(ends) = self.ends {
            brief = brief.range(range(ends));
        }
        if let Some((Face(low), Face(high))) = self.link {
            brief = brief.link(low..=high);
        }
        for (is_asked, ask) in [
            (self.strongest, Brief::strongest as fn(Brief) -> Brief),
            (self.no_ties, Brief::no_ties),
            (self.no_constant, Brief::no_constant),
            (self.equal_means, Brief::equal_means),
            (self.each_once, Brief::each_once),
        ] {
            if is_asked {
                brief = ask(brief);
            }
        }
        Ok(self.reverses_at.into_iter().map(Small::get).fold(brief, Brief::reverses_at))
    }
}

fn search(
    py: Python<'_>,
    (beats, seconds, Small(seed)): Settings,
    ask: impl FnOnce(Designer, Beats) -> Result<DesignAnswer, Error> + Send + 'static,
) -> Fallible<Found> {
    if seconds.is_nan() || seconds < 0.0 {
        return Err(bad_value(format!("the time can't be {seconds}; give a number of seconds")));
    }
    // A time too long to represent, such as infinity, is no limit at all.
    let time = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
    let rule = rule(&beats)?;
    job::run(py, move |stop| {
        let designer = Designer::new().time(time).seed(seed).on_progress(move |_| stop.check());
        let answer = ask(designer, rule)?;
        let design = answer.design();
        let dice = design.dice().iter().cloned().map(Die::from).collect();
        Ok((
            design.status().to_string(),
            dice,
            design.weakest_link().map(ratio),
            answer.to_loosen(),
        ))
    })
}

#[pyfunction]
pub(crate) fn design_cycle(
    py: Python<'_>,
    faces: Vec<Small<usize>>,
    brief: BriefOptions,
    settings: Settings,
) -> Fallible<Found> {
    let faces = Vec::from_iter(faces.into_iter().map(Small::get));
    let brief = brief.brief(&answers::cycle_names(faces.len()))?;
    search(py, settings, move |designer, rule| {
        answers::design_cycle(designer.with_brief(brief), rule, &faces, None)
    })
}

#[pyfunction]
pub(crate) fn design_go_first(
    py: Python<'_>,
    faces: Vec<Small<usize>>,
    settings: Settings,
) -> Fallible<Found> {
    let faces = Vec::from_iter(faces.into_iter().map(Small::get));
    search(py, settings, move |designer, _| answers::design_go_first(designer, &faces))
}

#[pyfunction]
pub(crate) fn cycle_ceiling(dice: Small<usize>) -> Fallible<f64> {
    let dice = dice.get();
    if dice < 3 {
        return Err(bad_value(format!("there is no cycle of {dice}; use 3 dice or more")));
    }
    Ok(loopwise_dice::cycle_ceiling(dice))
}

/// The links of Paley's tournament, each a winner and a loser.
#[pyfunction]
pub(crate) fn paley(order: Small<usize>) -> Fallible<Vec<(usize, usize)>> {
    Ok(Chart::paley(order.get())?.links().to_vec())
}

/// Each link is a winner and a loser, by their places among the `names`.
#[pyfunction]
pub(crate) fn design_tournament(
    py: Python<'_>,
    names: Vec<String>,
    links: Vec<(usize, usize)>,
    faces: Option<Small<usize>>,
    brief: BriefOptions,
    settings: Settings,
) -> Fallible<Found> {
    let chart = NamedChart::new(&names, &links).map_err(bad_value)?;
    let brief = brief.brief(&names)?;
    search(py, settings, move |designer, rule| {
        answers::design_tournament(designer.with_brief(brief), rule, &chart, faces.map(Small::get))
    })
}

/// Counts the dice and the cycles. With no range, it takes the proper dice.
#[pyfunction]
pub(crate) fn census(
    py: Python<'_>,
    faces: Small<usize>,
    ends: Option<Ends>,
    beats: &str,
) -> Fallible<(Big, Big)> {
    let rule = rule(beats)?;
    job::run(py, move |stop| {
        let answer = answers::census(faces.get(), ends.map(range), rule, stop.callback())?;
        let tally = answer.tally();
        Ok((Big(tally.dice().clone()), Big(tally.cycles().clone())))
    })
}
