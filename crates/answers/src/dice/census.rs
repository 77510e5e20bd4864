//! How many dice of one kind there are, and how many sets of three form a cycle.

use std::ops::{ControlFlow, RangeInclusive};

use loopwise_dice::{Beats, Census, Error, Tally};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::json::Digits;
use super::{rule, words};
use crate::Report;
use crate::words::counted;

/// Counts the dice with so many `faces` in `range`, and the cycles of three among them.
///
/// With no range it takes the [proper](Census::proper) dice. `on_progress` is as for
/// [`Census::on_progress`].
pub fn census(
    faces: usize,
    range: Option<RangeInclusive<i64>>,
    rule: Beats,
    on_progress: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'static,
) -> Result<CensusAnswer, Error> {
    let census = match range.clone() {
        Some(range) => Census::new(faces, range)?,
        None => Census::proper(faces)?,
    };
    let tally = census.beats(rule).on_progress(on_progress).count()?;
    Ok(CensusAnswer { faces, range, rule, tally })
}

/// The answer of a [`census`].
#[derive(Clone, Debug)]
pub struct CensusAnswer {
    faces: usize,
    range: Option<RangeInclusive<i64>>,
    rule: Beats,
    tally: Tally,
}

impl CensusAnswer {
    /// The counts.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// The answer for people.
    pub fn report(&self) -> Report {
        let mut report = Report::default();
        let sets = counted(self.tally.cycles(), "set of three forms", "sets of three form");
        report.line(format!("Among the {}, {sets} a cycle.", self.dice_in_words()));
        if let Some(share) = self.tally.share()
            && !share.is_zero()
        {
            report.line(format!("That is {} of all sets of three.", share.percent(2)));
        }
        report.line(rule::definition(self.rule));
        report
    }

    /// Such as `56 dice of 3 faces in 1..6`.
    fn dice_in_words(&self) -> String {
        let count = self.tally.dice();
        let faces = words::face_count(self.faces);
        match &self.range {
            Some(range) => {
                format!("{} of {faces} in {}", counted(count, "die", "dice"), words::range(range))
            }
            None => format!("{} of {faces}", counted(count, "proper die", "proper dice")),
        }
    }
}

impl Serialize for CensusAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Census", 2)?;
        object.serialize_field("dice", &Digits(self.tally.dice()))?;
        object.serialize_field("cycles", &Digits(self.tally.cycles()))?;
        object.end()
    }
}
