//! The strongest cycle of dice with given numbers of faces.

use std::ops::RangeInclusive;

use loopwise_dice::{Beats, Design, Designer, DiceSet, Error, Odds, Status, cycle_ceiling};

use super::{DesignAnswer, Goal};
use crate::Report;
use crate::dice::{pairs, words};
use crate::words::listed;

/// Finds dice, each beating the next under `rule`, whose weakest link wins as often as possible.
///
/// `faces` has a number for each die. With no `range`, faces start at 1 and go as high as is
/// needed. The limits are those of [`Designer::cycle_within`].
pub fn design_cycle(
    designer: Designer,
    rule: Beats,
    faces: &[usize],
    range: Option<RangeInclusive<i64>>,
) -> Result<DesignAnswer, Error> {
    let designer = designer.beats(rule);
    let design = match range.clone() {
        Some(range) => designer.cycle_within(faces, range)?,
        None => designer.cycle(faces)?,
    };
    // A set gives a letter to each die that has no name.
    let set = DiceSet::new(design.dice().iter().map(|die| ("", die.clone())))?;
    let cycle = Vec::from_iter(0..set.dice().len());
    let links = pairs::links(&cycle).collect();
    let goal = Goal::Cycle(CycleGoal { faces: faces.to_vec(), range });
    Ok(DesignAnswer { goal, rule, design, set, links })
}

#[derive(Clone, Debug)]
pub(super) struct CycleGoal {
    faces: Vec<usize>,
    range: Option<RangeInclusive<i64>>,
}

impl CycleGoal {
    pub(super) fn ceiling(&self) -> f64 {
        cycle_ceiling(self.faces.len())
    }

    pub(super) fn describe(&self, report: &mut Report, design: &Design, links: &[(usize, usize)]) {
        let cycle = self.in_words();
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
        report.line(format!(
            "The ceiling for {} dice, with any number of faces, is {:.2}%.",
            self.faces.len(),
            100.0 * self.ceiling()
        ));
    }

    /// Such as `cycle of 3 dice with 4, 6 and 8 faces in 1..10`.
    fn in_words(&self) -> String {
        let are_alike = self.faces.iter().all(|&faces| faces == self.faces[0]);
        let faces = if are_alike {
            words::face_count(self.faces[0])
        } else {
            format!("{} faces", listed(self.faces.iter().map(usize::to_string)))
        };
        let cycle = format!("cycle of {} dice with {faces}", self.faces.len());
        match &self.range {
            Some(range) => format!("{cycle} in {}", words::range(range)),
            None => cycle,
        }
    }
}

/// Such as `21 rolls of 36 (58.33%)`.
fn weakest_link(design: &Design, links: &[(usize, usize)]) -> Option<String> {
    let dice = design.dice();
    let all_odds = links.iter().map(|&(winner, loser)| dice[winner].odds(&dice[loser]));
    let odds = all_odds.min_by_key(Odds::win_chance)?;
    Some(format!("{} rolls of {} ({})", odds.wins(), odds.total(), odds.win_chance().percent(2)))
}
