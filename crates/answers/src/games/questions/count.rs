//! How many positions are won, lost and drawn, and which are they?

use std::io::Write;

use loopwise_games::{Summary, Value};
use loopwise_text::Setting;
use serde::{Serialize, Serializer};

use super::ValueFields;
use crate::games::solution::{Scope, WriteRows};
use crate::games::words::{fate, plies, positions, shown};
use crate::games::{Entry, Error, Filter, Solution};
use crate::{Column, Report};

/// The most rows in the histogram of distances, and the most marks in one of its bars.
const MOST_BARS: u32 = 12;
const LONGEST_BAR: u64 = 30;

/// How many of a game's positions have each value, from [`Solution::count`].
#[derive(Clone, Debug)]
pub struct Counts {
    summary: Summary,
    /// Each slice's name and counts, if the game has slices.
    slices: Option<Vec<(String, Summary)>>,
    start: Option<Entry>,
    scope: Scope,
    filter: Filter,
}

/// Some positions whose rows are ready to be written, from [`Solution::csv`].
pub struct Csv<'a>(pub(super) WriteRows<'a>);

impl Solution {
    /// Counts the wins, losses and draws.
    pub fn count(&self, filter: Filter) -> Result<Counts, Error> {
        let from = self.reaching_from(filter)?;
        let slices =
            self.slice_counter.as_ref().map(|count| count(from.as_deref(), filter)).transpose()?;
        let summary = match &slices {
            Some(slices) => slices.iter().map(|(_, summary)| summary).sum(),
            None => self.probes.count(from.as_deref(), filter)?,
        };
        let start = self.start()?.map(|start| self.entry(&start)).transpose()?;
        let scope = if filter.reachable { Scope::Reachable } else { self.scope };
        Ok(Counts { summary, slices, start, scope, filter })
    }

    /// Finds the positions for a list of each one's outcome, distance and best move.
    pub fn csv(&self, filter: Filter) -> Result<Csv<'_>, Error> {
        self.probes.rows(self.reaching_from(filter)?.as_deref(), filter).map(Csv)
    }

    /// The start, if the filter takes only what can be reached from there.
    pub(super) fn reaching_from(&self, filter: Filter) -> Result<Option<String>, Error> {
        if !filter.reachable {
            return Ok(None);
        }
        let start = self.start()?.ok_or(Error::NothingToReachFrom)?;
        self.check_moves_for(Setting::Reachable)?;
        Ok(Some(start))
    }
}

impl Csv<'_> {
    /// Writes a header and the rows, as they are made. `output` needs no buffer.
    ///
    /// # Errors
    ///
    /// If `output` fails, the error is a table's [`Write`](loopwise_games::table::Error::Write).
    pub fn write(self, mut output: impl Write) -> Result<(), Error> {
        (self.0)(&mut output)
    }
}

impl Counts {
    /// The counts themselves.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// The start's value, the totals, and a histogram of the distances.
    pub fn report(&self) -> Report {
        let summary = &self.summary;
        let mut report = Report::default();
        if let Some(Entry { position, value }) = &self.start {
            let start = shown(position);
            report.line(format!("From the start, {start}, the player to move {}.", fate(*value)));
        }
        let unended = if self.filter.unended { " that the rules leave open" } else { "" };
        let folded = if self.filter.folded { ", with symmetric ones counted once" } else { "" };
        report.line(format!(
            "Of {} {}{unended}{folded}, the player to move wins {}, loses {} and draws {}.",
            positions(summary.positions()),
            self.scope.words(),
            summary.wins(),
            summary.losses(),
            summary.draws(),
        ));
        if let Some(longest) = summary.longest() {
            report.line(format!("The longest win or loss takes {}.", plies(longest)));
            self.add_histogram(&mut report, longest);
        }
        report
    }

    fn add_histogram(&self, report: &mut Report, longest: u32) {
        let width = longest / MOST_BARS + 1;
        let bar_from = |first: u32| Bar::new(&self.summary, first, longest.min(first + width - 1));
        let bars = Vec::from_iter((0..=longest).step_by(width as usize).map(bar_from));
        // Small counts get a mark each, and are not stretched.
        let full_scale = bars.iter().map(Bar::total).fold(LONGEST_BAR, u64::max);

        let row = |bar: &Bar| {
            let marks = (LONGEST_BAR * bar.total()).div_ceil(full_scale);
            let marks = "#".repeat(marks as usize);
            vec![bar.distances.clone(), bar.wins.to_string(), bar.losses.to_string(), marks]
        };
        let counts = ["Plies", "Wins", "Losses"].map(Column::numbers);
        report.table(counts.into_iter().chain([Column::bars()]), bars.iter().map(row));
    }
}

/// The positions in a range of distances.
struct Bar {
    distances: String,
    wins: u64,
    losses: u64,
}

impl Bar {
    fn new(summary: &Summary, first: u32, last: u32) -> Self {
        Self {
            distances: if first == last { first.to_string() } else { format!("{first}..{last}") },
            wins: (first..=last).map(|distance| summary.count(Value::Win(distance))).sum(),
            losses: (first..=last).map(|distance| summary.count(Value::Lose(distance))).sum(),
        }
    }

    fn total(&self) -> u64 {
        self.wins + self.losses
    }
}

/// A summary's totals, as JSON has them.
#[derive(Serialize)]
struct Totals {
    positions: u64,
    win: u64,
    lose: u64,
    draw: u64,
}

impl From<&Summary> for Totals {
    fn from(summary: &Summary) -> Self {
        Self {
            positions: summary.positions(),
            win: summary.wins(),
            lose: summary.losses(),
            draw: summary.draws(),
        }
    }
}

impl Serialize for Counts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            #[serde(flatten)]
            totals: Totals,
            longest: Option<u32>,
            start: Option<ValueFields>,
            #[serde(skip_serializing_if = "Option::is_none")]
            slices: Option<Vec<Slice<'a>>>,
        }
        #[derive(Serialize)]
        struct Slice<'a> {
            name: &'a str,
            #[serde(flatten)]
            totals: Totals,
        }
        let slices = self.slices.as_ref().map(|slices| {
            slices.iter().map(|(name, summary)| Slice { name, totals: summary.into() }).collect()
        });
        let fields = Fields {
            totals: (&self.summary).into(),
            longest: self.summary.longest(),
            start: self.start.as_ref().map(|start| start.value.into()),
            slices,
        };
        fields.serialize(serializer)
    }
}
