//! What is a position worth, and what is each of its moves or outcomes worth?

use loopwise_games::chance::Value;
use serde::{Serialize, Serializer};

use super::ValueFields;
use crate::games::Error;
use crate::games::chance::words::{difference, ending, in_a_column, proof, prospect};
use crate::games::chance::{Choice, Next, Solution};
use crate::games::words::shown;
use crate::{Column, Report};

/// A position's value and what happens there, from [`Solution::query`].
#[derive(Clone, Debug)]
pub struct Query {
    pub(super) position: String,
    pub(super) value: Value,
    pub(super) board: Option<String>,
    pub(super) next: Next,
    most: usize,
}

impl Solution {
    /// Looks at a position, or at the start. The report lists up to `most` of its moves or outcomes.
    pub fn query(&self, position: Option<&str>, most: usize) -> Result<Query, Error> {
        let (position, value) = self.named_or_start(position)?;
        Ok(Query {
            board: self.board(&position)?,
            next: self.next(&position)?,
            position,
            value,
            most,
        })
    }
}

impl Query {
    /// The value and the board, and then the moves or the outcomes unless the game is over.
    pub fn report(&self) -> Report {
        let position = shown(&self.position);
        let mut report = Report::default();
        if let Next::Over(payoff) = self.next {
            report.line(format!("At {position} {}.", ending(payoff)));
        } else {
            report.line(format!("At {position} the player to move {}.", prospect(&self.value)));
            report.line(proof(&self.value));
        }
        if let Some(board) = &self.board {
            report.gap();
            report.board(board);
        }
        self.add_steps(&mut report);
        report
    }

    /// A table of the moves or the outcomes, unless the game is over.
    pub(super) fn add_steps(&self, report: &mut Report) {
        match &self.next {
            Next::Over(_) => {}
            Next::Roll(outcomes) => {
                let chance = |outcome: &Choice| {
                    outcome.chance.as_ref().map(ToString::to_string).unwrap_or_default()
                };
                self.add_table(report, "Roll", Column::numbers("Chance"), chance);
                report.note_omissions(self.most, outcomes.len(), "outcomes");
            }
            Next::Moves(moves) => {
                self.add_table(report, "Move", Column::text(""), |choice| {
                    verdict(choice, &moves[0], &self.position)
                });
                report.note_omissions(self.most, moves.len(), "moves");
            }
        }
    }

    fn add_table(
        &self,
        report: &mut Report,
        heading: &str,
        last: Column,
        last_cell: impl Fn(&Choice) -> String,
    ) {
        let worth = if self.value.win_chance().is_some() { "Mover wins" } else { "For the mover" };
        let row = |choice: &Choice| {
            let turn = if choice.again { "" } else { ", and the turn passes" };
            vec![
                choice.shown(),
                shown(&choice.to) + turn,
                in_a_column(&choice.value),
                last_cell(choice),
            ]
        };
        let columns =
            [Column::text(heading), Column::text("Leads to"), Column::numbers(worth), last];
        report.table(columns, self.next.choices().iter().take(self.most).map(row));
    }
}

fn verdict(choice: &Choice, best: &Choice, position: &str) -> String {
    let is_known_exactly = |value: &Value| value.exact().is_some() || value.bounds().width() == 0.0;
    if choice.index == best.index {
        "best".to_owned()
    } else if !choice.may_be_best {
        let cost = best.value.estimate() - choice.value.estimate();
        format!("costs {}", difference(cost, best.value.win_chance().is_none()))
    } else if choice.to == position && choice.again && best.value.bounds().low() > 0.0 {
        "harmless once, but makes no progress".to_owned()
    } else if is_known_exactly(&choice.value) && is_known_exactly(&best.value) {
        "worth the same".to_owned()
    } else {
        "too close to tell from the best".to_owned()
    }
}

impl Serialize for Query {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            position: &'a str,
            #[serde(flatten)]
            value: ValueFields,
            roll: bool,
            moves: &'a [Choice],
        }
        let roll = matches!(self.next, Next::Roll(_));
        Fields {
            position: &self.position,
            value: (&self.value).into(),
            roll,
            moves: self.next.choices(),
        }
        .serialize(serializer)
    }
}

impl Serialize for Choice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            r#move: &'a str,
            to: &'a str,
            #[serde(flatten)]
            value: ValueFields,
            again: bool,
            points: String,
            chance: Option<String>,
            may_be_best: bool,
        }
        let fields = Fields {
            r#move: self.label(),
            to: &self.to,
            value: (&self.value).into(),
            again: self.again,
            points: format!("{}/{}", self.points.numerator(), self.points.denominator()),
            chance: self.chance.as_ref().map(ToString::to_string),
            may_be_best: self.may_be_best,
        };
        fields.serialize(serializer)
    }
}
