//! How the odds change over a range of rolls.

use std::ops::RangeInclusive;

use loopwise_dice::{Beats, DiceSet, Error, Fate, Matrix, Trend};
use loopwise_pictures::dice::odds_by_rolls;
use serde::Serialize;
use serde::ser::{SerializeStruct, Serializer};

use super::json::{named_dice, streamed};
use super::words::{self, name};
use super::{Comparison, OddsAnswer, pairs, rule};
use crate::words::{counted, listed};
use crate::{Column, Report};

/// Consecutive numbers of rolls, with what is true at all of them.
type Stretch<T> = (RangeInclusive<u32>, T);

/// What [`Trend::first_cycles`] gives, in its order.
const CYCLE_LABELS: [&str; 2] =
    ["The strongest of the first cycles", "The cycle in the order given"];

const FATE_SENTENCES: [(Fate, &str); 4] = [
    (Fate::Holds, "It holds"),
    (Fate::Reversed, "It reverses"),
    (Fate::Replaced, "It gives way to another cycle"),
    (Fate::Vanished, "It vanishes, leaving no cycle,"),
];

impl<'a> Comparison<'a> {
    /// Works out the odds at each number of `rolls`, in place of the comparison's own.
    pub fn trend(&self, rolls: RangeInclusive<u32>) -> Result<TrendAnswer<'a>, Error> {
        Ok(TrendAnswer { set: self.set, rule: self.rule, trend: self.contest.trend(rolls)? })
    }
}

/// The answer of [`Comparison::trend`].
#[derive(Clone, Debug)]
pub struct TrendAnswer<'a> {
    set: &'a DiceSet,
    rule: Beats,
    trend: Trend,
}

impl TrendAnswer<'_> {
    /// A chart of the odds against the number of rolls.
    pub fn svg(&self) -> String {
        odds_by_rolls(self.set, &self.trend, self.rule)
    }

    /// The answer for people, with at most `most_rows` in each table.
    pub fn report(&self, most_rows: usize) -> Report {
        let dice = self.dice_count();
        let cycles = self.trend.first_cycles(self.rule);
        let changing_pairs = pairs::all(dice).filter(|&pair| self.winner_changes(pair)).count();

        let mut report = Report::default();
        report.line(self.headline(changing_pairs));
        for (cycle, label) in cycles.iter().zip(CYCLE_LABELS) {
            report.line(format!("{label}: {}.", words::chain(self.set, cycle)));
            self.fates(&mut report, cycle);
        }
        if cycles.is_empty() && dice > 2 {
            report.line("The dice have no cycle at any of those.");
        }
        words::note_explosions(&mut report, self.set);
        report.line(rule::definition(self.rule));
        self.other_rule(&mut report);

        let rows = (0..dice).take(most_rows).map(|die| words::die_row(self.set, die));
        report.table(words::die_columns(), rows);
        report.note_omissions(most_rows, dice, "dice");

        let cycle = cycles.first().map(Vec::as_slice).unwrap_or_default();
        self.pair_table(&mut report, cycle, changing_pairs, most_rows);
        report
    }

    fn dice_count(&self) -> usize {
        self.set.dice().len()
    }

    fn winners(&self, (a, b): (usize, usize)) -> Vec<Stretch<Option<usize>>> {
        self.trend.winners(a, b, self.rule)
    }

    fn winner_changes(&self, pair: (usize, usize)) -> bool {
        self.winners(pair).len() > 1
    }

    fn headline(&self, changing_pairs: usize) -> String {
        let total = pairs::count(self.dice_count());
        let changes = match (changing_pairs, total) {
            (0, 1) => "the winner never changes".to_owned(),
            (0, _) => "no pair changes its winner".to_owned(),
            (_, 1) => {
                let times = self.winners((0, 1)).len() - 1;
                format!("the winner changes {}", counted(times, "time", "times"))
            }
            _ => format!("the winner changes in {changing_pairs} of the {total} pairs"),
        };
        let matrices = self.trend.matrices();
        let fewest = matrices[0].rolls();
        let most = matrices[matrices.len() - 1].rolls();
        format!("From {fewest} to {most} rolls, {changes}.")
    }

    fn fates(&self, report: &mut Report, cycle: &[usize]) {
        let fates = self.trend.fates(cycle, self.rule);
        for (fate, sentence) in FATE_SENTENCES {
            if let Some(rolls) = rolls_with(&fates, fate) {
                report.line(format!("  {sentence} at {rolls}."));
            }
        }
    }

    fn other_rule(&self, report: &mut Report) {
        let other_rule = rule::other(self.rule);
        let differing = pairs::all(self.dice_count())
            .filter(|&(a, b)| self.winners((a, b)) != self.trend.winners(a, b, other_rule))
            .count();
        if differing > 0 {
            let pairs = counted(differing, "pair", "pairs");
            let difference = format!(", {pairs} would differ at some of those.");
            report.line(rule::under_other(self.rule).then(difference));
        }
    }

    fn pair_table(
        &self,
        report: &mut Report,
        cycle: &[usize],
        changing_pairs: usize,
        most_rows: usize,
    ) {
        let total = pairs::count(self.dice_count());
        // If the pairs don't all fit, the cycle's links and the pairs that change say most.
        let is_selective = total > most_rows && changing_pairs > 0;
        let mut rows = Vec::new();
        for (place, pair) in pairs::cycle_first(cycle, self.dice_count()).enumerate() {
            if rows.len() == most_rows {
                break;
            }
            let is_link = place < cycle.len();
            if !is_selective || is_link || self.winner_changes(pair) {
                rows.push(self.pair_row(pair));
            }
        }
        let shown = rows.len();
        let headings = ["Pair", "The first wins at", "The second wins at", "Neither at"];
        report.table(headings.map(Column::text), rows);
        report.note_omissions(shown, total, "pairs");
    }

    fn pair_row(&self, (a, b): (usize, usize)) -> Vec<String> {
        let winners = self.winners((a, b));
        let mut row = vec![format!("{} against {}", name(self.set, a), name(self.set, b))];
        for winner in [Some(a), Some(b), None] {
            row.push(rolls_with(&winners, winner).unwrap_or_else(|| "-".to_owned()));
        }
        row
    }
}

/// The numbers of rolls at which `wanted` is true, such as `1, 3 and 5..50`, if there are any.
fn rolls_with<T: PartialEq>(stretches: &[Stretch<T>], wanted: T) -> Option<String> {
    let mut texts = Vec::new();
    for (rolls, value) in stretches {
        if *value == wanted {
            let rolls = i64::from(*rolls.start())..=i64::from(*rolls.end());
            texts.push(words::number_or_range(&rolls));
        }
    }
    if texts.is_empty() { None } else { Some(listed(texts.into_iter())) }
}

#[derive(Serialize)]
struct CycleJson<'a> {
    dice: &'a [usize],
    fates: Vec<FateJson>,
}

#[derive(Serialize)]
struct FateJson {
    from: u32,
    to: u32,
    fate: String,
}

impl TrendAnswer<'_> {
    fn cycle_json<'a>(&self, cycle: &'a [usize]) -> CycleJson<'a> {
        let fate_json = |(rolls, fate): Stretch<Fate>| FateJson {
            from: *rolls.start(),
            to: *rolls.end(),
            fate: format!("{fate:?}").to_lowercase(),
        };
        let fates = self.trend.fates(cycle, self.rule);
        CycleJson { dice: cycle, fates: fates.into_iter().map(fate_json).collect() }
    }

    fn odds_json<'a>(&'a self, matrix: &'a Matrix) -> impl Serialize {
        OddsAnswer::new(self.set, matrix, self.rule).without_names()
    }
}

impl Serialize for TrendAnswer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cycles = self.trend.first_cycles(self.rule);
        let cycles = Vec::from_iter(cycles.iter().map(|cycle| self.cycle_json(cycle)));
        let matrices = self.trend.matrices();
        let by_rolls = streamed(|| matrices.iter().map(|matrix| self.odds_json(matrix)));

        let mut object = serializer.serialize_struct("Trend", 3)?;
        object.serialize_field("dice", &named_dice(self.set))?;
        object.serialize_field("cycles", &cycles)?;
        object.serialize_field("by_rolls", &by_rolls)?;
        object.end()
    }
}
