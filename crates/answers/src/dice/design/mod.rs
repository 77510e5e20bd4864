//! Dice made to order: the strongest cycle, dice that fit a chart, or go-first dice.

mod brief;
mod chart;
mod cycle;
mod go_first;
mod tournament;

use loopwise_dice::{Beats, Brief, Chance, Constraint, Contest, Design, DiceSet, Error, Status};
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
pub use cycle::{cycle_names, design_cycle};
pub use go_first::design_go_first;
use tournament::ChartGoal;
pub use tournament::design_tournament;

/// The answer of [`design_cycle`], [`design_tournament`] or [`design_go_first`].
#[derive(Clone, Debug)]
pub struct DesignAnswer {
    goal: Goal,
    rule: Beats,
    brief: Brief,
    design: Design,
    /// What the dice are called, or would have been.
    names: Vec<String>,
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
    /// Each die has so many faces.
    GoFirst(Vec<usize>),
}

impl DesignAnswer {
    fn new(
        goal: Goal,
        rule: Beats,
        brief: Brief,
        design: Design,
        names: Vec<String>,
        links: Vec<(usize, usize)>,
    ) -> Result<Self, Error> {
        let set = DiceSet::new(names.iter().zip(design.dice().iter().cloned()))?;
        Ok(Self { goal, rule, brief, design, names, set, links })
    }

    /// The names that the JSON gives to the [constraints to loosen](Design::to_loosen).
    pub fn to_loosen(&self) -> Vec<String> {
        self.design
            .to_loosen()
            .iter()
            .map(|constraint| brief::key(constraint, &self.names))
            .collect()
    }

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
            Goal::Chart(_) | Goal::GoFirst(_) => who_beats_whom(&self.set, &matrix, self.rule),
        }))
    }

    /// The answer for people, with all the dice and at most `most_rows` of their links.
    pub fn report(&self, most_rows: usize) -> Report {
        let mut report = Report::default();
        match &self.goal {
            Goal::Cycle(goal) => goal.describe(&mut report, self),
            Goal::Chart(goal) => goal.describe(&mut report, self),
            Goal::GoFirst(faces) => go_first::describe(&mut report, faces, &self.design),
        }
        let has_links = !matches!(self.goal, Goal::GoFirst(_));
        if has_links {
            report.line(rule::definition(self.rule));
        }
        if !self.set.dice().is_empty() {
            self.dice_table(&mut report);
            if has_links {
                self.link_table(&mut report, most_rows);
            }
        }
        report
    }

    /// Gives the constraints that the headline has not `told`, and any that should be loosened.
    fn describe_brief(&self, report: &mut Report, told: &[Constraint]) {
        brief::describe(report, &self.brief, told, &self.names);
        brief::advise(report, &self.brief, &self.design, &self.names);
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
            Goal::Chart(_) | Goal::GoFirst(_) => {
                object.serialize_field("names", self.set.names())?
            }
        }
        if self.design.status() == Status::Impossible && !self.brief.constraints().is_empty() {
            object.serialize_field("loosen", &self.to_loosen())?;
        }
        object.end()
    }
}
