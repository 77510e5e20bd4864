//! What is the start worth, and how close are all the bounds?

use loopwise_games::chance::Value;
use loopwise_text::{Setting, message};
use serde::{Serialize, Serializer};

use super::ValueFields;
use crate::Report;
use crate::games::chance::Solution;
use crate::games::chance::probes::Facts;
use crate::games::chance::words::{proof, prospect};
use crate::games::words::{positions, shown};
use crate::games::{Error, Filter};

/// The start's value, and the number of positions, from [`Solution::summary`].
#[derive(Clone, Debug)]
pub struct Summary {
    start: Option<(String, Value)>,
    positions: u64,
    facts: Facts,
}

impl Solution {
    /// Looks at the start, and counts the positions.
    pub fn summary(&self, filter: Filter) -> Result<Summary, Error> {
        Ok(Summary {
            start: self.start().map(|start| self.entry(&start)).transpose()?,
            positions: self.with_selection(filter, |selection| self.probes.count(selection))?,
            facts: self.probes.facts(),
        })
    }
}

impl Summary {
    /// The start's value with its bounds, and then a sentence on the rest.
    pub fn report(&self) -> Report {
        let mut report = Report::default();
        if let Some((start, value)) = &self.start {
            report.line(format!(
                "From the start, {}, the player to move {}.",
                shown(start),
                prospect(value)
            ));
            report.line(proof(value));
        } else {
            report.line(message![
                "This game has no start; for one position's value, give ",
                Setting::Start,
                "."
            ]);
        }
        let Facts { within, widest, is_exact, .. } = self.facts;
        let count = positions(self.positions);
        report.line(if is_exact {
            format!("The values of {count} are known exactly.")
        } else if widest <= within {
            format!("The bounds of {count} are at most {within:e} apart.")
        } else {
            format!("The bounds of {count} are up to {widest:.1e} apart, which is more than the {within:e} that was asked for.")
        });
        report
    }
}

impl Serialize for Summary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields {
            positions: u64,
            start: Option<ValueFields>,
            widest: f64,
        }
        let start = self.start.as_ref().map(|(_, value)| value.into());
        Fields { positions: self.positions, start, widest: self.facts.widest }.serialize(serializer)
    }
}
