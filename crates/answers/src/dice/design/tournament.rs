//! Dice that beat each other as a chart says.

use loopwise_dice::{Beats, Brief, Designer, Error, Status};

use super::{DesignAnswer, Goal, NamedChart};
use crate::Report;
use crate::dice::words::{chance, face_counts};

/// Finds dice that beat each other under `rule` as `chart` says.
///
/// With no number of `faces` it takes as few as can be found in the time. There is then always an
/// answer, unless the designer has a [brief](Designer::with_brief).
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
    let brief = designer.brief().clone();
    let goal = Goal::Chart(ChartGoal { faces });
    DesignAnswer::new(goal, rule, brief, design, names.clone(), chart.links().to_vec())
}

#[derive(Clone, Debug)]
pub(super) struct ChartGoal {
    faces: Option<usize>,
}

impl ChartGoal {
    pub(super) fn describe(&self, report: &mut Report, answer: &DesignAnswer) {
        let DesignAnswer { design, brief, .. } = answer;
        let dice = self.dice_in_words(answer);
        let fit = if brief.constraints().is_empty() {
            "fit the chart"
        } else {
            "fit the chart and the brief"
        };
        report.line(match design.status() {
            Status::Optimal => format!("These {dice} {fit}.{}", self.what_is_proved(brief)),
            Status::Found => format!("These {dice} {fit}.{}", self.what_is_open(brief)),
            Status::Impossible => format!("No {dice} {fit}. That is proved."),
            Status::Unknown => {
                format!("No {dice} were found in time, nor a proof that there are none.")
            }
        });
        answer.describe_brief(report, &[]);
        if let Some(link) = design.weakest_link() {
            report.line(format!("The weakest link wins {}.", chance(link)));
            if brief.is_strongest() && self.faces.is_none() {
                report.line("Ask for more faces to see whether they make it stronger.");
            }
        }
    }

    /// Such as `5 dice with 6 faces`.
    fn dice_in_words(&self, answer: &DesignAnswer) -> String {
        let dice = answer.names.len();
        let faces = match (answer.design.dice(), self.faces) {
            ([], None) => return format!("{dice} dice"),
            ([], Some(faces)) => answer.brief.face_counts(&vec![faces; dice]),
            (found, _) => found.iter().map(|die| die.faces().count()).collect(),
        };
        format!("{dice} dice with {}", face_counts(&faces))
    }

    fn what_is_proved(&self, brief: &Brief) -> &'static str {
        match (self.faces, brief.is_strongest()) {
            (Some(_), true) => " It is proved that none are stronger.",
            (None, true) => {
                " It is proved that fewer faces can't, and that none with so few are stronger."
            }
            (_, false) => " It is proved that fewer faces can't.",
        }
    }

    fn what_is_open(&self, brief: &Brief) -> &'static str {
        match (self.faces, brief.is_strongest()) {
            (Some(_), true) => " There may be stronger ones.",
            (None, true) => " Fewer faces, or stronger links, may be possible.",
            (Some(_), false) => "",
            (None, false) => " Fewer faces may be possible.",
        }
    }
}
