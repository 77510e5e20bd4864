//! Dice designed to a brief.

use std::time::Duration;

use loopwise_answers::dice::{
    DesignAnswer, NamedChart, cycle_names, design_cycle, design_go_first, design_tournament,
};
use loopwise_dice::{Brief, Design, Designer, DiceSet, Fraction};
use loopwise_games::graph::Reader;
use serde::Deserialize;
use serde_json::json;

use crate::dice::{Rule, as_text, filled_lines};
use crate::reply::{MOST_ROWS, blocks, json};
use crate::{Failure, Reply, host};

#[derive(Deserialize)]
pub(crate) struct Request {
    goal: Goal,
    dice: u8,
    /// A chart needs none, and then gets as few as can be found.
    faces: Option<usize>,
    chart: String,
    beats: Rule,
    seconds: u16,
    range: Option<[i64; 2]>,
    /// Two percentages, as they were typed.
    link: Option<[String; 2]>,
    demands: Vec<Demand>,
    reverses_at: Option<u32>,
    keep: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Goal {
    Cycle,
    Chart,
    GoFirst,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Demand {
    Strongest,
    NoTies,
    NoConstant,
    EqualMeans,
    EachOnce,
}

impl Request {
    pub(crate) fn answer(self) -> Reply {
        let (answer, names) = self.design()?;
        let dice = answer.design().dice();
        let text = match dice {
            [] => None,
            _ => Some(as_text(&DiceSet::new(names.iter().zip(dice.iter().cloned()))?)?),
        };
        json(
            &json!({"blocks": blocks(&answer.report(MOST_ROWS)), "svg": answer.svg()?, "text": text}),
        )
    }

    /// The design comes with its dice's names.
    fn design(&self) -> Result<(DesignAnswer, Vec<String>), Failure> {
        let time = Duration::from_secs(self.seconds.into());
        let designer =
            Designer::new().time(time).on_progress(|best| host::progress(so_far(best), None));
        let letters = cycle_names(self.dice.into());
        let shapes = || {
            let faces = self.faces.map(|faces| vec![faces; self.dice.into()]);
            faces.ok_or_else(|| Failure::new("the number of faces is missing; give one, such as 6"))
        };
        Ok(match self.goal {
            Goal::Cycle => {
                let designer = designer.with_brief(self.brief(&letters)?);
                (design_cycle(designer, self.beats.into(), &shapes()?, None)?, letters)
            }
            Goal::GoFirst => (design_go_first(designer, &shapes()?)?, letters),
            Goal::Chart => {
                let chart =
                    NamedChart::from_links(&Reader::default().read_links(self.chart.as_bytes())?)?;
                let designer = designer.with_brief(self.brief(chart.names())?);
                (
                    design_tournament(designer, self.beats.into(), &chart, self.faces)?,
                    chart.names().to_vec(),
                )
            }
        })
    }

    fn brief(&self, names: &[String]) -> Result<Brief, Failure> {
        let mut brief =
            Brief::new().keep_by_name(&DiceSet::parse(filled_lines(&self.keep))?, names)?;
        if let Some([low, high]) = self.range {
            brief = brief.range(low..=high);
        }
        if let Some([low, high]) = &self.link {
            brief = brief.link(percentage(low)?..=percentage(high)?);
        }
        if let Some(rolls) = self.reverses_at {
            brief = brief.reverses_at(rolls);
        }
        Ok(self.demands.iter().fold(brief, |brief, demand| match demand {
            Demand::Strongest => brief.strongest(),
            Demand::NoTies => brief.no_ties(),
            Demand::NoConstant => brief.no_constant(),
            Demand::EqualMeans => brief.equal_means(),
            Demand::EachOnce => brief.each_once(),
        }))
    }
}

fn percentage(text: &str) -> Result<Fraction, Failure> {
    text.parse()
        .map_err(|_| Failure::new("a link's bound is not a percentage; write one such as 52.5"))
}

fn so_far(best: &Design) -> String {
    match best.weakest_link() {
        Some(link) => format!("Searching, with a weakest link of {} so far", link.percent(2)),
        None => "Searching".to_owned(),
    }
}
