//! The strongest cycle of dice with given numbers of faces.

use std::ops::RangeInclusive;

use loopwise_dice::{
    Beats, Constraint, Design, Designer, DiceSet, Error, Odds, Status, cycle_ceiling,
};

use super::{DesignAnswer, Goal};
use crate::Report;
use crate::dice::{pairs, words};

/// Finds dice, each beating the next under `rule`, whose weakest link wins as often as possible.
///
/// `faces` has a number for each die. With no `range`, faces start at 1 and go as high as is
/// needed. It heeds the designer's [brief](Designer::with_brief), and has the limits of [`Designer::cycle_within`].
pub fn design_cycle(
    designer: Designer,
    rule: Beats,
    faces: &[usize],
    range: Option<RangeInclusive<i64>>,
) -> Result<DesignAnswer, Error> {
    let mut brief = designer.brief().clone();
    if let Some(range) = range {
        brief = brief.range(range);
    }
    let design = designer.beats(rule).with_brief(brief.clone()).cycle(faces)?;
    let links = pairs::links(&Vec::from_iter(0..faces.len())).collect();
    let range = brief
        .constraints()
        .into_iter()
        .find(|constraint| matches!(constraint, Constraint::Range(_)));
    let goal = Goal::Cycle(CycleGoal { faces: brief.face_counts(faces), range });
    DesignAnswer::new(goal, rule, brief, design, cycle_names(faces.len()), links)
}

/// What the dice of a cycle are called: A, B, C and so on.
pub fn cycle_names(dice: usize) -> Vec<String> {
    (0..dice).map(DiceSet::usual_name).collect()
}

#[derive(Clone, Debug)]
pub(super) struct CycleGoal {
    faces: Vec<usize>,
    /// This one constraint is part of the headline.
    pub(super) range: Option<Constraint>,
}

impl CycleGoal {
    pub(super) fn ceiling(&self) -> f64 {
        cycle_ceiling(self.faces.len())
    }

    pub(super) fn describe(&self, report: &mut Report, answer: &DesignAnswer) {
        let DesignAnswer { design, links, brief, .. } = answer;
        let mut cycle = self.in_words();
        if brief.constraints().len() > self.range.iter().len() {
            cycle += " to the brief";
        }
        report.line(match (design.status(), weakest_link(design, links)) {
            (Status::Optimal, Some(wins)) => {
                format!("The strongest {cycle} wins at least {wins} on every link. That is proved.")
            }
            (_, Some(wins)) => format!(
                "This {cycle} wins at least {wins} on every link. There may be a stronger one."
            ),
            (Status::Impossible, None) => format!("There is no {cycle}. That is proved."),
            (_, None) => format!("No {cycle} was found in time, nor a proof that there is none."),
        });
        answer.describe_brief(report, self.range.as_slice());
        report.line(format!(
            "The ceiling for {} dice, with any number of faces, is {:.2}%.",
            self.faces.len(),
            100.0 * self.ceiling()
        ));
    }

    /// Such as `cycle of 3 dice with 4, 6 and 8 faces in 1..10`.
    fn in_words(&self) -> String {
        let faces = words::face_counts(&self.faces);
        let cycle = format!("cycle of {} dice with {faces}", self.faces.len());
        match &self.range {
            Some(Constraint::Range(range)) => format!("{cycle} in {}", words::range(range)),
            _ => cycle,
        }
    }
}

/// Such as `21 rolls of 36 (58.33%)`.
fn weakest_link(design: &Design, links: &[(usize, usize)]) -> Option<String> {
    let dice = Some(design.dice()).filter(|dice| !dice.is_empty())?;
    let all_odds = links.iter().map(|&(winner, loser)| dice[winner].odds(&dice[loser]));
    let odds = all_odds.min_by_key(Odds::win_chance)?;
    Some(format!("{} rolls of {} ({})", odds.wins(), odds.total(), odds.win_chance().percent(2)))
}
