//! The famous sets, which the dice notation knows by name.

use loopwise_dice::{Die, FamousSet};
use serde::Serialize;

use super::{json, words};
use crate::Report;

/// Lists the famous sets, with their dice and who found them.
pub fn famous_sets() -> SetsAnswer {
    SetsAnswer { sets: FamousSet::all().iter().map(Entry::new).collect() }
}

/// The answer of [`famous_sets`].
#[derive(Clone, Debug, Serialize)]
pub struct SetsAnswer {
    sets: Vec<Entry>,
}

#[derive(Clone, Debug, Serialize)]
struct Entry {
    name: &'static str,
    credit: &'static str,
    about: &'static str,
    dice: Vec<NamedDie>,
}

#[derive(Clone, Debug, Serialize)]
struct NamedDie {
    name: String,
    faces: Vec<i64>,
    #[serde(skip)]
    notation: String,
}

impl Entry {
    fn new(famous: &FamousSet) -> Self {
        let set = famous.set();
        let dice = set.names().iter().zip(set.dice());
        Self {
            name: famous.name(),
            credit: famous.credit(),
            about: famous.about(),
            dice: dice.map(|(name, die)| NamedDie::new(name, die)).collect(),
        }
    }
}

impl NamedDie {
    fn new(name: &str, die: &Die) -> Self {
        Self { name: name.to_owned(), faces: json::faces(die), notation: words::faces(die) }
    }
}

impl SetsAnswer {
    /// The answer for people.
    pub fn report(&self) -> Report {
        let mut report = Report::default();
        report.line("Give a set by its name, such as efron, or one of its dice as grime:red.");
        for set in &self.sets {
            report.gap();
            report.line(format!("{}, from {}", set.name, set.credit));
            report.line(format!("  {}", set.about));
            for die in &set.dice {
                report.line(format!("  {}={}", die.name, die.notation));
            }
        }
        report
    }
}
