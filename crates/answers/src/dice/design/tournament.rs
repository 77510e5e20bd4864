//! Dice that beat each other as a chart says.

use loopwise_dice::{Beats, Design, Designer, DiceSet, Error, Status};

use super::{DesignAnswer, Goal, NamedChart};
use crate::Report;
use crate::dice::words::{chance, face_count};

/// Finds dice that beat each other under `rule` as `chart` says.
///
/// With no number of `faces` there is always an answer, with as few as can be found in the time.
pub fn design_tournament(
    designer: Designer,
    rule: Beats,
    chart: &NamedChart,
    faces: Option<usize>,
) -> Result<DesignAnswer, Error> {
    let NamedChart { chart, names } = chart;
    let designer = designer.beats(rule);
    let design = match faces {
        Some(faces) => designer.tournament_with_faces(chart, faces)?,
        None => designer.tournament(chart)?,
    };
    let set = DiceSet::new(names.iter().zip(design.dice().iter().cloned()))?;
    let goal = Goal::Chart(ChartGoal { dice: names.len(), faces });
    Ok(DesignAnswer { goal, rule, design, set, links: chart.links().to_vec() })
}

#[derive(Clone, Debug)]
pub(super) struct ChartGoal {
    dice: usize,
    faces: Option<usize>,
}

impl ChartGoal {
    pub(super) fn describe(&self, report: &mut Report, design: &Design) {
        let faces = match design.dice().first() {
            Some(die) => face_count(die.sides()),
            None => self.faces.map(face_count).unwrap_or_default(),
        };
        let dice = format!("{} dice with {faces}", self.dice);
        report.line(match design.status() {
            Status::Optimal => {
                format!("These {dice} fit the chart. It is proved that fewer faces can't.")
            }
            Status::Found if self.faces.is_some() => format!("These {dice} fit the chart."),
            Status::Found => format!("These {dice} fit the chart. Fewer faces may be possible."),
            Status::Impossible => format!("No {dice} fit the chart. That is proved."),
            Status::Unknown => {
                format!("No {dice} were found in time, nor a proof that there are none.")
            }
        });
        if let Some(link) = design.weakest_link() {
            report.line(format!("The weakest link wins {}.", chance(link)));
        }
    }
}
