//! Times designs to a brief against CP-SAT.

use std::time::{Duration, Instant};

use loopwise_benches::{Fallible, median};
use loopwise_dice::{Brief, Chart, Design, Designer, Die, Status};
use serde_json::{Value, json};

use crate::{Bench, Times};

/// Either side is stopped after so many seconds.
const LIMIT: u64 = 20;
const SEEDS: u64 = 5;

/// Each brief has a name, and the keyword arguments of `brief` in `brief_peer.py`.
fn briefs() -> [(&'static str, Value); 10] {
    let cycle = |dice: usize| Vec::from_iter((0..dice).map(|die| [die, (die + 1) % dice]));
    let chart = |dice: usize, steps: &[usize]| {
        Vec::from_iter(
            steps.iter().flat_map(|step| (0..dice).map(move |die| [die, (die + step) % dice])),
        )
    };
    let spock = chart(5, &[1, 3]);
    [
        (
            "Grime's chart",
            json!({"links": spock, "faces": 6, "range": [0, 9], "no_ties": true, "link": [55, 73]}),
        ),
        (
            "Grime's chart, strongest",
            json!({"links": spock, "faces": 6, "range": [0, 9], "no_ties": true, "strongest": true}),
        ),
        (
            "Seven d6, each number once",
            json!({"links": chart(7, &[1, 2, 4]), "faces": 6, "range": [1, 42], "each_once": true, "link": [55, 60]}),
        ),
        (
            "Five d8 of one mean",
            json!({"links": spock, "faces": 8, "range": [1, 12], "equal_means": true, "no_constant": true, "link": [51, 60]}),
        ),
        (
            "Three d6 of one mean",
            json!({"links": cycle(3), "faces": 6, "range": [1, 9], "equal_means": true, "no_constant": true, "strongest": true}),
        ),
        (
            "Three d6 of one mean, each number once",
            json!({"links": cycle(3), "faces": 6, "range": [1, 18], "equal_means": true, "each_once": true, "strongest": true}),
        ),
        (
            "Three d6 that reverse",
            json!({"links": cycle(3), "faces": 6, "range": [1, 6], "reverses_at": 2, "strongest": true}),
        ),
        (
            "Four d6, none constant",
            json!({"links": cycle(4), "faces": 6, "range": [1, 7], "no_constant": true, "strongest": true}),
        ),
        (
            "Four d8 round a kept die",
            json!({"links": cycle(4), "faces": 8, "range": [1, 12], "keep": [2, 2, 5, 5, 7, 7, 10, 10], "strongest": true}),
        ),
        (
            "Three d12, with no ties",
            json!({"links": cycle(3), "faces": 12, "range": [1, 36], "no_ties": true, "no_constant": true, "strongest": true}),
        ),
    ]
}

impl Bench {
    pub(crate) fn briefs(&self) -> Fallible {
        let mut logarithms = Vec::new();
        for (name, terms) in briefs() {
            let work = format!("Brief: {name}");
            if self.wants(&work) {
                logarithms.push(self.brief(&work, terms)?.ln());
            }
        }
        if !logarithms.is_empty() {
            let mean = logarithms.iter().sum::<f64>() / logarithms.len() as f64;
            println!("| The briefs, in the geometric mean | CP-SAT | | | {:.1} |", mean.exp());
        }
        Ok(())
    }

    /// It fails if the peer's design is stronger than ours with any seed. Otherwise it gives the ratio of the times.
    fn brief(&self, work: &str, mut terms: Value) -> Fallible<f64> {
        let mut seconds = Vec::new();
        let mut weakest = 1.0_f64;
        for seed in 0..SEEDS {
            let start = Instant::now();
            let design = design(&terms, seed)?;
            seconds.push(start.elapsed().as_secs_f64());
            weakest = weakest.min(design.weakest_link().ok_or("no dice were found")?.to_f64());
            if terms["strongest"] == true && design.status() != Status::Optimal {
                return Err(format!("{work}: the design was not proved the best").into());
            }
        }
        terms["limit"] = LIMIT.into();
        terms["to_match"] = weakest.into();
        let theirs: f64 = serde_json::from_value(self.run_script(
            "brief_peer.py",
            &json!(["brief", terms]),
            &json!(true),
        )?)?;
        let times = Times { theirs, ours: median(&seconds) };
        times.print_row(work, if theirs < LIMIT as f64 { "CP-SAT" } else { "CP-SAT, stopped" });
        Ok(times.ratio())
    }
}

fn design(terms: &Value, seed: u64) -> Fallible<Design> {
    let ends = |key: &str| serde_json::from_value::<(i64, i64)>(terms[key].clone());
    let (low, high) = ends("range")?;
    let mut brief = Brief::new().range(low..=high);
    if let Ok((low, high)) = ends("link") {
        brief = brief.link(low.into()..=high.into());
    }
    for (key, ask) in [
        ("strongest", Brief::strongest as fn(Brief) -> Brief),
        ("no_ties", Brief::no_ties),
        ("no_constant", Brief::no_constant),
        ("equal_means", Brief::equal_means),
        ("each_once", Brief::each_once),
    ] {
        if terms[key] == true {
            brief = ask(brief);
        }
    }
    if let Some(rolls) = terms["reverses_at"].as_u64() {
        brief = brief.reverses_at(rolls as u32);
    }
    if let Ok(faces) = serde_json::from_value::<Vec<i64>>(terms["keep"].clone()) {
        brief = brief.keep(0, Die::new(faces)?);
    }
    let links: Vec<(usize, usize)> = serde_json::from_value(terms["links"].clone())?;
    let dice = links.iter().map(|&(winner, _)| winner + 1).max().unwrap_or(0);
    let designer = Designer::new().seed(seed).time(Duration::from_secs(LIMIT)).with_brief(brief);
    Ok(designer.tournament_with_faces(
        &Chart::new(dice, links)?,
        serde_json::from_value(terms["faces"].clone())?,
    )?)
}
