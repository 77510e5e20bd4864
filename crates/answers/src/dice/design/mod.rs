//! Dice made to order: the strongest cycle, or dice that fit a chart.

mod chart;
mod cycle;
mod tournament;

use loopwise_dice::{Beats, Chance, Contest, Design, DiceSet, Error};
use loopwise_pictures::dice::{cycle_in_order, who_beats_whom};
use loopwise_text::{Setting, message};
use serde::ser::{Error as _, Serialize, SerializeStruct, Serializer};
use serde_json::value::RawValue;

use super::json::{self, streamed};
use super::rule;
use super::words::{self, name};
use crate::Report;
pub use chart::{ChartError, NamedChart};
use cycle::CycleGoal;
pub use cycle::design_cycle;
use tournament::ChartGoal;
pub use tournament::design_tournament;

/// The answer of [`design_cycle`] or [`design_tournament`].
#[derive(Clone, Debug)]
pub struct DesignAnswer {
    goal: Goal,
    rule: Beats,
    design: Design,
    /// The design's dice with their names. It is empty if none were found.
    set: DiceSet,
    /// Each die with one that it was to beat.
    links: Vec<(usize, usize)>,
}

/// What was asked for.
#[derive(Clone, Debug)]
enum Goal {
    Cycle(CycleGoal),
    Chart(ChartGoal),
}

impl DesignAnswer {
    /// The dice, and what is proved about them.
    pub fn design(&self) -> &Design {
        &self.design
    }

    /// A picture of who beats whom, unless no dice were found.
    pub fn svg(&self) -> Result<Option<String>, Error> {
        if self.set.dice().is_empty() {
            return Ok(None);
        }
        let matrix = Contest::new(self.set.dice()).matrix()?;
        Ok(Some(match self.goal {
            Goal::Cycle(_) => cycle_in_order(&self.set, &matrix, self.rule),
            Goal::Chart(_) => who_beats_whom(&self.set, &matrix, self.rule),
        }))
    }

    /// The answer for people, with all the dice and at most `most_rows` of their links.
    pub fn report(&self, most_rows: usize) -> Report {
        let mut report = Report::default();
        match &self.goal {
            Goal::Cycle(goal) => goal.describe(&mut report, &self.design, &self.links),
            Goal::Chart(goal) => goal.describe(&mut report, &self.design),
        }
        report.line(rule::definition(self.rule));
        if !self.set.dice().is_empty() {
            self.dice_table(&mut report);
            self.link_table(&mut report, most_rows);
        }
        report
    }

    /// The dice are the answer, so none is left out or cut short.
    fn dice_table(&self, report: &mut Report) {
        let dice = self.set.dice();
        let row = |die: usize| vec![name(&self.set, die), dice[die].to_string()];
        report.table(words::die_columns(), (0..dice.len()).map(row));
    }

    fn link_table(&self, report: &mut Report, most_rows: usize) {
        let dice = self.set.dice();
        let row = |&(winner, loser): &(usize, usize)| {
            let pair = format!("{} beats {}", name(&self.set, winner), name(&self.set, loser));
            words::odds_row(pair, &dice[winner].odds(&dice[loser]))
        };
        report.table(words::odds_columns(), self.links.iter().take(most_rows).map(row));
        // The JSON has no links, so this doesn't point to it as other tables do.
        if most_rows < self.links.len() {
            let shown = format!("Those are {most_rows} of the {} links; ", self.links.len());
            report.line(message![shown, Setting::Show, " lists more."]);
        }
    }
}

impl Serialize for DesignAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let dice = streamed(|| self.set.dice().iter().map(json::faces));
        let weakest_link = self.design.weakest_link().map(Chance::to_string);

        let mut object = serializer.serialize_struct("Design", 4)?;
        object.serialize_field("status", &self.design.status().to_string())?;
        object.serialize_field("dice", &dice)?;
        object.serialize_field("weakest_link", &weakest_link)?;
        match &self.goal {
            Goal::Cycle(goal) => {
                // A float's last digits differ between machines, so twelve decimals are given.
                let ceiling = RawValue::from_string(format!("{:.12}", goal.ceiling()));
                object.serialize_field("ceiling", &ceiling.map_err(S::Error::custom)?)?;
            }
            Goal::Chart(_) => object.serialize_field("names", self.set.names())?,
        }
        object.end()
    }
}
