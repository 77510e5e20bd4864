//! What is each position worth in a sum, and who wins one?

use std::sync::Arc;

use loopwise_games::Outcome;
use loopwise_games::grundy::GrundyValue;
use serde::{Serialize, Serializer};

use super::count::{Counts, Csv};
use crate::games::solution::{GrundyProbes, Tally};
use crate::games::words::shown;
use crate::games::{Choice, Error, Filter, Solution};
use crate::json::as_text;
use crate::{Column, Report};

/// Greater values share the last row of a table.
const MOST_ROWS: usize = 20;

/// The Grundy value of every position, from [`Solution::grundy`]. Clones share them.
#[derive(Clone)]
pub struct Grundy {
    solution: Solution,
    probes: Arc<dyn GrundyProbes>,
}

impl Solution {
    /// Finds the Grundy values, unless the game has an extra turn, or an ending that is won or drawn.
    pub fn grundy(&self) -> Result<Grundy, Error> {
        self.check_moves_to_list("Grundy values")?;
        Ok(Grundy { solution: self.clone(), probes: self.probes.clone().grundy()? })
    }
}

impl Grundy {
    /// A position's value.
    pub fn value(&self, position: &str) -> Result<GrundyValue, Error> {
        self.probes.value(position)
    }

    /// As [`Solution::count`], and it also counts the positions of each value.
    pub fn count(&self, filter: Filter) -> Result<GrundyCounts, Error> {
        let from = self.solution.reaching_from(filter)?;
        Ok(GrundyCounts {
            counts: self.solution.count(filter)?,
            start: self.solution.start()?.map(|start| self.value(&start)).transpose()?,
            tally: self.probes.tally(from.as_deref(), filter)?,
        })
    }

    /// As [`Solution::csv`], with a last column of the values.
    pub fn csv(&self, filter: Filter) -> Result<Csv<'_>, Error> {
        self.probes.rows(self.solution.reaching_from(filter)?.as_deref(), filter).map(Csv)
    }

    /// Solves the sum of some positions, in which a turn is a move in any one of them.
    pub fn sum(&self, positions: &[&str]) -> Result<GrundySum, Error> {
        let part = |name: &&str| Ok((self.solution.entry(name)?.position, self.value(name)?));
        let parts = positions.iter().map(part).collect::<Result<Vec<_>, Error>>()?;
        let mut best = None;
        if let Some((part, to)) = self.probes.best_in_sum(positions)? {
            let moves = self.solution.moves(positions[part])?;
            best = moves.into_iter().find(|choice| choice.to == to).map(|choice| (part, choice));
        }
        Ok(GrundySum { value: parts.iter().map(|(_, value)| value.clone()).sum(), parts, best })
    }
}

/// The answer of [`Grundy::count`].
#[derive(Clone, Debug)]
pub struct GrundyCounts {
    counts: Counts,
    start: Option<GrundyValue>,
    tally: Tally,
}

impl GrundyCounts {
    /// What [`Counts::report`] says, and then the Grundy values.
    pub fn report(&self) -> Report {
        let mut report = self.counts.report();
        let Tally { finite, infinite } = &self.tally;
        if let Some(start) = &self.start {
            report.gap();
            report.line(format!("The start's Grundy value is {start}."));
        }
        let mut rows = Vec::from_iter(
            finite.iter().take(MOST_ROWS).map(|(value, count)| (value.to_string(), *count)),
        );
        let rest = finite.iter().skip(MOST_ROWS);
        if let (Some((least, _)), Some((greatest, _))) =
            (rest.clone().next(), finite.last_key_value())
        {
            rows.push((format!("{least}..{greatest}"), rest.map(|(_, count)| count).sum()));
        }
        rows.extend((*infinite > 0).then(|| ("inf".to_owned(), *infinite)));
        let cells = |(value, count): (String, u64)| vec![value, count.to_string()];
        report
            .table(["Grundy value", "Positions"].map(Column::numbers), rows.into_iter().map(cells));
        report
    }
}

/// A finite value is a number, and any other is its text.
struct ValueJson<'a>(&'a GrundyValue);

impl Serialize for ValueJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            GrundyValue::Finite(value) => serializer.serialize_u32(*value),
            infinite => serializer.collect_str(infinite),
        }
    }
}

impl Serialize for GrundyCounts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            #[serde(flatten)]
            counts: &'a Counts,
            grundy: GrundyFields<'a>,
        }
        #[derive(Serialize)]
        struct GrundyFields<'a> {
            start: Option<ValueJson<'a>>,
            finite: Vec<u64>,
            infinite: u64,
        }
        let Tally { finite, infinite } = &self.tally;
        let values = 0..finite.last_key_value().map_or(0, |(greatest, _)| greatest + 1);
        let grundy = GrundyFields {
            start: self.start.as_ref().map(ValueJson),
            finite: values.map(|value| finite.get(&value).copied().unwrap_or(0)).collect(),
            infinite: *infinite,
        };
        Fields { counts: &self.counts, grundy }.serialize(serializer)
    }
}

/// The answer of [`Grundy::sum`].
#[derive(Clone, Debug)]
pub struct GrundySum {
    parts: Vec<(String, GrundyValue)>,
    value: GrundyValue,
    best: Option<(usize, Choice)>,
}

impl GrundySum {
    /// The sum's value, which also tells its outcome.
    pub fn value(&self) -> &GrundyValue {
        &self.value
    }

    /// A move that wins or keeps the draw, unless the sum is lost: the index of a part, and where it goes.
    pub fn best(&self) -> Option<(usize, &str)> {
        self.best.as_ref().map(|(part, choice)| (*part, choice.to.as_str()))
    }

    /// The answer for people.
    pub fn report(&self) -> Report {
        let (fate, purpose) = match self.value.outcome() {
            Outcome::Win => ("wins", "To win"),
            Outcome::Lose => ("loses", ""),
            Outcome::Draw => ("draws", "To keep the draw"),
        };
        let mut report = Report::default();
        report.line(format!(
            "The player to move {fate} this sum, whose Grundy value is {}.",
            self.value
        ));
        if let Some((part, choice)) = &self.best {
            let name = choice
                .name
                .as_ref()
                .map(|name| format!(", by {}", shown(name)))
                .unwrap_or_default();
            let (from, to) = (shown(&self.parts[*part].0), shown(&choice.to));
            report.line(format!("{purpose}, move part {} from {from} to {to}{name}.", part + 1));
        }
        let columns =
            [Column::numbers("Part"), Column::text("Position"), Column::numbers("Grundy value")];
        let row = |(number, (name, value)): (u32, &(String, GrundyValue))| {
            vec![number.to_string(), shown(name), value.to_string()]
        };
        report.table(columns, (1..).zip(&self.parts).map(row));
        report
    }
}

impl Serialize for GrundySum {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            #[serde(serialize_with = "as_text")]
            outcome: Outcome,
            grundy: ValueJson<'a>,
            parts: Vec<Part<'a>>,
            best: Option<Best<'a>>,
        }
        #[derive(Serialize)]
        struct Part<'a> {
            position: &'a str,
            grundy: ValueJson<'a>,
        }
        #[derive(Serialize)]
        struct Best<'a> {
            part: usize,
            r#move: Option<&'a str>,
            to: &'a str,
        }
        let fields = Fields {
            outcome: self.value.outcome(),
            grundy: ValueJson(&self.value),
            parts: self
                .parts
                .iter()
                .map(|(position, value)| Part { position, grundy: ValueJson(value) })
                .collect(),
            best: self.best.as_ref().map(|(part, choice)| Best {
                part: *part,
                r#move: choice.name.as_deref(),
                to: &choice.to,
            }),
        };
        fields.serialize(serializer)
    }
}
