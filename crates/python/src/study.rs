//! Reports, in each of the forms that the package's `Report` has.

use loopwise_answers::games::{Comparison, RandomPlayMethod};
use loopwise_answers::{Report, write_json};
use pyo3::prelude::*;
use serde::Serialize;

use crate::error::{Fallible, bad_value};
use crate::naming::NamedGame;
use crate::{job, terms};

/// An answer as JSON, as text, as an element of HTML and as a page.
pub(crate) type Forms = (String, String, String, String);

pub(crate) fn json(answer: &impl Serialize) -> Fallible<String> {
    let mut json = Vec::new();
    write_json(answer, &mut json).map_err(bad_value)?;
    Ok(String::from_utf8_lossy(&json).into_owned())
}

pub(crate) fn forms(json: String, report: &Report) -> Forms {
    (
        json,
        report.text(terms::argument),
        report.html(terms::argument),
        report.html_page(terms::argument),
    )
}

pub(crate) fn method(name: &str) -> Fallible<RandomPlayMethod> {
    match name {
        "auto" => Ok(RandomPlayMethod::Auto),
        "exact" => Ok(RandomPlayMethod::Exact),
        "sample" => Ok(RandomPlayMethod::Sample),
        "off" => Ok(RandomPlayMethod::Off),
        _ => Err(bad_value(format!(
            r#"random_play can't be {name:?}; use "auto", "exact", "sample" or "off""#
        ))),
    }
}

#[pyfunction]
pub(crate) fn compare(
    py: Python<'_>,
    game: NamedGame,
    key: String,
    values: Vec<String>,
    random_play: &str,
) -> Fallible<Forms> {
    let method = method(random_play)?;
    let game = game.open()?;
    let variants =
        values.iter().map(|value| game.varied(&key, value)).collect::<Result<Vec<_>, _>>()?;
    job::run(py, move |stop| {
        let mut studies = Vec::new();
        for (value, variant) in values.into_iter().zip(variants) {
            let name = variant.name().unwrap_or_default().to_owned();
            studies.push((
                value,
                variant.solve(stop.settings())?.study(&name, method, stop.settings())?,
            ));
        }
        let comparison = Comparison::new(&key, studies);
        Ok(forms(json(&comparison)?, &comparison.report()))
    })
}
